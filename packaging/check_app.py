"""Uses the built app away from the checkout: its command line, and every command of its window."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

APP = Path(__file__).resolve().parents[1] / "dist" / "AdaBoost GUI"
PROGRAM = str(APP / "adaboost-gui")
BEGINNINGS = {
    "m.onnx": ("fit", b"\x08"),
    "m.py": ("fit", b'"""'),
    "m.json": ("fit", b"{"),
    "sheet.pdf": ("worksheet", b"%PDF"),
    "slides.pdf": ("export", b"%PDF"),
    "page.html": ("export", b"<!doctype html>"),
}

with TemporaryDirectory() as name:
    folder, labels = Path(name), ["yes", "yes", "no", "no", "yes"]
    rows = (f"{x}.5,{'ab'[x % 2]},{y}\n" for x, y in enumerate(labels))
    (folder / "t.csv").write_text("x,kind,class\n" + "".join(rows))
    for output, (command, beginning) in BEGINNINGS.items():
        words = [PROGRAM, command, "t.csv", "--rounds=3", f"--output={output}"]
        subprocess.run(words, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        if not (folder / output).read_bytes().startswith(beginning):
            sys.exit(f"{output} is not of its kind.")
    said = subprocess.check_output([PROGRAM, "predict", "m.json", "t.csv"], cwd=folder, text=True)
    if said.split() != labels:
        sys.exit(f"The app predicted {said!r}.")
    # So many rows need the compiled loops, where the app has Numba.
    rows = (f"{x},{x * x % 11},{x % 7 > 2}\n" for x in range(3000))
    (folder / "large.csv").write_text("a,b,class\n" + "".join(rows))
    for words in (["--compile"], ["fit", "large.csv", "--algorithm=xgboost", "--depth=3"]):
        said = subprocess.check_output([PROGRAM, *words], cwd=folder, encoding="utf-8")
        if find_spec("numba") and "uncompiled" in said:
            sys.exit("The app lacks Numba.")
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    said = subprocess.check_output([PROGRAM, "--self-check"], cwd=folder, text=True, timeout=600)
if (missing := APP / "licences" / "MISSING.txt").exists():
    sys.exit(f"These libraries have no notice: {missing.read_text('utf-8')}")
print(f"The app's command line works. Its window: {said.strip()}")
