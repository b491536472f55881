"""Runs every compiled loop once, so that it is compiled or fetched from the cache."""

import numpy as np

from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.compiled import compile_from_now_on
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot


def compile_now() -> None:
    compile_from_now_on()
    use_every_loop()


def use_every_loop() -> None:
    x = np.arange(24.0).reshape(12, 2)
    dataset = Dataset.of_targets(x, x[:, 0] ** 2)
    losses = {"bagging": None, "adaboost.r2": None, "xgboost": None, "gbdt": "absolute"}
    for algorithm, loss in losses.items():
        run = TrainedSnapshot.of(Document(dataset, Settings(algorithm, 2, loss=loss, depth=3)))
        run.ensemble.scores(x)
        Candidates(run.history, run.problems[0])
