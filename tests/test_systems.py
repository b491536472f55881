"""Starting up as other systems start the program, and the app's own check."""

import runpy
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from adaboost_gui.cli import main
from tests.support import ROOT


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300)


def test_the_self_check_runs_the_commands_and_reports_a_fault():
    code = """
import sys
from adaboost_gui.cli import main
from adaboost_gui.gui.commands import help
from adaboost_gui.gui import self_check, window
help.platform = None  # which only About uses
application = self_check.start_qt()
self_check._NEED_A_FILE = set(window.MainWindow().commands) - {"about", "step"}  # to be quick
sys.exit(main(["--self-check"]))
"""
    result = python("-c", code)
    assert (result.returncode, "in about" in result.stderr) == (1, True)
    assert result.stdout.endswith("Ran 2 commands, with 1 fault(s).\n")


def test_qt_is_given_the_real_arguments(tmp_path):
    """On macOS, Qt takes any argument that it was not given for a file to open."""
    launcher = tmp_path / "launcher"
    launcher.write_text("from adaboost_gui.gui.app import start_qt\nprint(start_qt().arguments())")
    assert python(launcher, "t.csv").stdout.strip() == str(["adaboost-gui", str(launcher), "t.csv"])


@pytest.mark.parametrize(("arguments", "status"), [(["--version"], 0), (["fit", "absent.csv"], 1)])
def test_a_program_with_no_console_exits_cleanly(monkeypatch, arguments, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(arguments) == status


def test_the_macos_bundle_is_sharp_and_has_an_identifier(monkeypatch, tmp_path):
    (tmp_path / "build" / "app").mkdir(parents=True)
    for name in ("PyInstaller", "PyInstaller.utils", "PyInstaller.utils.hooks"):
        monkeypatch.setitem(sys.modules, name, MagicMock())
    monkeypatch.setattr(sys, "platform", "darwin")
    found = SimpleNamespace(binaries=[], datas=[], pure=[], scripts=[])
    builders = {name: MagicMock() for name in ("PYZ", "EXE", "COLLECT", "BUNDLE")}
    builders |= {"Analysis": lambda *_, **__: found, "SPECPATH": tmp_path / "packaging"}
    runpy.run_path(str(ROOT / "packaging" / "app.spec"), builders)
    bundle = builders["BUNDLE"].call_args.kwargs
    assert bundle["info_plist"]["NSHighResolutionCapable"] is True
    assert all(
        part.replace("-", "").isalnum() for part in bundle["bundle_identifier"].split(".", 2)
    )
