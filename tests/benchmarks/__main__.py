"""Prints the figures of docs/performance.md: `python -m tests.benchmarks [PART]`."""

import os
import subprocess
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from adaboost_gui.model.analysis.warm_up import compile_now

PARTS = {
    "stumps": "training.stumps",
    "train": "training.every_algorithm",
    "binned": "training.binned",
    "growth": "training.growth",
    "predict": "interfaces.predicting",
    "commands": "interfaces.commands",
    "steps": "window.steps",
    "pauses": "pauses.run",
    "first": "pauses.first_start",
    "start": "window.start_up",
}

if len(sys.argv) > 1:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.argv[1] not in ("start", "first"):
        compile_now()
    module, _, function = PARTS[sys.argv[1]].partition(".")
    with TemporaryDirectory() as folder:
        os.environ["ADABOOST_GUI_HOME"] = folder
        getattr(import_module(f"tests.benchmarks.{module}"), function)()
else:
    for part in PARTS:  # each in a process of its own, so that none inherits another's memory
        subprocess.run([sys.executable, "-m", "tests.benchmarks", part], check=True)
