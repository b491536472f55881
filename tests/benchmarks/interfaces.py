"""Prediction, the estimators, the whole commands and the table reader."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np

from adaboost_gui import fit
from adaboost_gui.estimators import BoostingClassifier
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.layout import read_table
from adaboost_gui.files.tables.points import labelled_points
from tests.benchmarks.cases import CASES, SIZES, table
from tests.benchmarks.timing import milliseconds, report, row

PEER_FIT = """
import sys, joblib, pandas
from sklearn.ensemble import GradientBoostingClassifier
x = pandas.read_csv(sys.argv[1])
y = x.pop("class")
joblib.dump(GradientBoostingClassifier(n_estimators=int(sys.argv[2])).fit(x, y), sys.argv[3])
"""
PEER_PREDICT = """
import sys, joblib, pandas
x = pandas.read_csv(sys.argv[2]).drop(columns="class")
print(*joblib.load(sys.argv[1]).predict(x), sep="\\n")
"""


def csv_file(points, features):
    x, y = table(points, features, 2)
    path = Path(os.environ["ADABOOST_GUI_HOME"]) / f"{points}.csv"
    header = ",".join([*(f"x{j}" for j in range(features)), "class"])
    formats = ["%.6f"] * features + ["%d"]
    np.savetxt(path, np.column_stack([x, y]), formats, ",", header=header, comments="")
    return path


def predicting():
    depths = (1, 3, 6, 8)
    row("predict on 100,000 × 10, 50 rounds: times as fast at depth", *depths)
    for name in (
        "samme",
        "gbdt, squared",
        "gbdt, 5 classes",
        "adaboost.r2",
        "xgboost",
        "bagging",
        "random-forest",
    ):
        case, ratios = CASES[name], []
        x, y = table(100_000, 10, case.classes)
        for depth in depths:
            ours = fit(x[:3000], y[:3000], depth=depth, **case.settings)
            peer = case.peer(50, depth, case.classes).fit(x[:3000], y[:3000])
            times = [milliseconds(partial(each.predict, x), 3) for each in (peer, ours)]
            ratios.append(f"{times[0] / times[1]:.1f}")
        row(name, *ratios)


def python(*arguments):
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # an installed program is compiled once
    command = [sys.executable, *map(str, arguments)]
    return partial(subprocess.run, command, env=env, check=True, capture_output=True)


def commands():
    row("gbdt at depth 3: ms (times as fast)", "Estimator's fit", "fit command", "predict command")
    for size, rounds in SIZES.items():
        rounds = min(rounds, 10) if size[0] > 10_000 else rounds
        path, data = csv_file(*size), table(*size, 2)
        model, pickled = path.with_suffix(".json"), path.with_suffix(".pkl")
        options = "--algorithm", "gbdt", "--depth", 3, "--rounds", rounds, "--output", model
        pairs = (
            (
                partial(BoostingClassifier("gbdt", rounds, depth=3).fit, *data),
                partial(CASES["gbdt"].peer(rounds, 3, 2).fit, *data),
            ),
            (
                python("-m", "adaboost_gui", "fit", path, *options),
                python("-c", PEER_FIT, path, rounds, pickled),
            ),
            (
                python("-m", "adaboost_gui", "predict", model, path),
                python("-c", PEER_PREDICT, pickled, path),
            ),
        )
        times = [
            [milliseconds(each, 1 if size[0] > 10_000 else 3) for each in pair] for pair in pairs
        ]
        row(size, *(f"{ours:,.0f} ({theirs / ours:.1f})" for ours, theirs in times))

    os.environ["NUMBA_CACHE_DIR"] = str(Path(os.environ["ADABOOST_GUI_HOME"]) / "empty")
    for what in ("Compiling every loop", "Starting and loading them from the cache"):
        report(what, milliseconds(python("-m", "adaboost_gui", "--compile"), 1))

    def read(path):
        found = read_table(path)
        labelled_points(found, choose_columns(found))

    report("Reading 1,000,000 × 2", milliseconds(partial(read, csv_file(10**6, 2)), 3))
