"""The script that sets the program up."""

import subprocess
import sys

import pytest

import run as script


@pytest.mark.skipif(sys.platform == "win32", reason="there the environment holds no link")
def test_an_environment_whose_python_has_moved_is_rebuilt(tmp_path, monkeypatch):
    folder, python = tmp_path / ".venv", tmp_path / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.symlink_to(tmp_path / "gone")
    (python.parent / "python3").symlink_to(tmp_path / "gone")
    monkeypatch.setattr(script, "VENV", folder)
    monkeypatch.setattr(script, "PYTHON", python)
    run_step = script.run_step
    monkeypatch.setattr(script, "run_step", lambda *step: "pip" in step or run_step(*step))
    script.install("")
    prefix = subprocess.check_output([python, "-c", "import sys; print(sys.prefix)"], text=True)
    assert prefix.strip() == str(folder)
