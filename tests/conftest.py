import os

import pytest

from adaboost_gui.language import translate_with

pytest.register_assert_rewrite("tests.files.exported", "tests.gui.lesson_reader")

# Before Qt loads: the tests need no display, and must not use one that happens to be there.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"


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
