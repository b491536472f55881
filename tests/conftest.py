import gc
import os
import sys
from pathlib import Path

import pytest

from adaboost_gui.cli import main
from adaboost_gui.gui.qt.application import configure
from adaboost_gui.language import translate_with

pytest.register_assert_rewrite("tests.files.export.exported", "tests.gui.state.lesson_reader")

# Before Qt starts: the tests need no display, and must not use one that happens to be there.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
# Each core has a worker already, and a library's idle threads would spin on them.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
if sys.platform == "win32":  # where that platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"]) / "Fonts")


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """A process has one, and the kind that `worksheet` would make cannot show widgets."""
    configure(qapp)
    gc.freeze()  # or the sweep after each window would go through all the libraries' objects


@pytest.fixture(autouse=True)
def own_folder(tmp_path_factory, monkeypatch):
    """Keeps the user's real preferences and autosaves out of reach."""
    folder = tmp_path_factory.mktemp("own")
    monkeypatch.setenv("ADABOOST_GUI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translate_with(str)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False, remarks=False):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status != 0, bool(err)) == (fails, fails or remarks)
        return err if fails else out

    return run
