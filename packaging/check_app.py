"""Uses the built app's command line, away from the checkout."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PROGRAM = Path(__file__).resolve().parents[1] / "dist" / "AdaBoost GUI" / "adaboost-gui"
BEGINNINGS = {
    "m.onnx": ("fit", "t.csv", b"\x08"),
    "m.json": ("fit", "t.csv", b"{"),
    "sheet.pdf": ("worksheet", "t.csv", b"%PDF"),
    "slides.pdf": ("export", "t.csv", b"%PDF"),
    "page.html": ("export", "t.csv", b"<!doctype html>"),
}

with TemporaryDirectory() as name:
    folder, labels = Path(name), ["yes", "yes", "no", "no", "yes"]
    (folder / "t.csv").write_text(
        "x,class\n" + "".join(f"{x}.5,{y}\n" for x, y in enumerate(labels))
    )
    for output, (command, table, beginning) in BEGINNINGS.items():
        words = [str(PROGRAM), command, table, "--rounds=3", f"--output={output}"]
        subprocess.run(words, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        if not (folder / output).read_bytes().startswith(beginning):
            sys.exit(f"{output} is not of its kind.")
    said = subprocess.check_output(
        [str(PROGRAM), "predict", "m.json", "t.csv"], cwd=folder, text=True
    )
    if said.split() != labels:
        sys.exit(f"The app predicted {said!r}.")
print("The app's commands work.")
