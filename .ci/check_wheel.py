"""Builds the wheel, installs it in a new environment, and uses it outside the checkout."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

OPEN_EVERY_EXAMPLE = """
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow

application, window = start_qt(), MainWindow()
window.show()
for example in EXAMPLES:
    window.commands[f"example_{example.name}"].trigger()
    window.commands["step"].trigger()
    while window.workspace.busy:
        application.processEvents()
    assert window.workspace.snapshot.number == 1, example.name
    window.grab()
window.commands["language_zh_CN"].trigger()
window.commands["lesson_by_hand"].trigger()
assert window.lessons.lesson and not window.commands["step"].text().isascii()
icon = window.commands["step"].icon().pixmap(18).toImage()
assert any(icon.pixelColor(x, 9).alpha() for x in range(18)), "the Step icon is blank"
window.close()
"""


def run(*command: object, folder: Path) -> str:
    words = [str(word) for word in command]
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "ADABOOST_GUI_HOME": str(folder)}
    result = subprocess.run(words, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    if result.returncode or "Traceback" in result.stderr:
        sys.exit(f"This failed: {' '.join(words)}\n{result.stdout}{result.stderr}")
    return result.stdout


def main(scratch: Path) -> None:
    run(sys.executable, "-m", "build", "--outdir", scratch, ROOT, folder=scratch)
    (wheel,) = scratch.glob("*.whl")
    tracked = run("git", "ls-files", "adaboost_gui", "resources", folder=ROOT).splitlines()
    wanted = {f"adaboost_gui/{name.removeprefix('adaboost_gui/')}" for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        if missing := wanted - set(archive.namelist()):
            sys.exit(f"The wheel lacks {sorted(missing)}. Add them to pyproject.toml.")

    run(sys.executable, "-m", "venv", "venv", folder=scratch)
    programs = scratch / "venv" / "bin"
    run(programs / "pip", "install", wheel, folder=scratch)
    (scratch / "t.csv").write_text("x,label\n1,no\n2,yes\n")
    for model in ("m.json", "m.py", "m.onnx"):
        run(programs / "adaboost-gui", "fit", "t.csv", "--output", model, folder=scratch)
    predicted = run(programs / "adaboost-gui", "predict", "m.json", "t.csv", folder=scratch)
    if predicted != "no\nyes\n":
        sys.exit(f"The installed program predicted {predicted!r}.")
    run(programs / "adaboost-gui", "worksheet", "--output", "s.pdf", folder=scratch)
    run(programs / "python", "-c", OPEN_EVERY_EXAMPLE, folder=scratch)
    print(f"{wheel.name} is whole and works outside the checkout.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
