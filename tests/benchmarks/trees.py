"""Deeper trees beside scikit-learn's, and the stump search beside the general grower."""

from functools import partial

import numpy as np
from sklearn.datasets import make_classification, make_friedman1
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingRegressor
from sklearn.tree import DecisionTreeClassifier

from adaboost_gui import fit
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.criteria import LeastError
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.run.history import History
from tests.benchmarks.timing import milliseconds, report
from tests.support import document, noisy

ROUNDS = 100


def run():
    for points, features in ((500, 2), (569, 30), (5_000, 10)):
        wide, targets = make_friedman1(points, max(features, 5), noise=1, random_state=3)
        x, labels = make_classification(
            points,
            features,
            n_informative=min(features, 5),
            n_redundant=0,
            flip_y=0.1,
            random_state=3,
        )
        for depth in (1, 3, 6):
            gradient = GradientBoostingRegressor(n_estimators=ROUNDS, max_depth=depth)
            samme = AdaBoostClassifier(DecisionTreeClassifier(max_depth=depth), n_estimators=ROUNDS)
            for name, peer, data in (
                ("gbdt", gradient, (wide[:, :features], targets)),
                ("samme", samme, (x, labels)),
            ):
                work = partial(fit, *data, name, ROUNDS, depth=depth)
                assert len(work().rounds) == ROUNDS
                ours, theirs = milliseconds(work, 5), milliseconds(partial(peer.fit, *data), 3)
                what = f"{name}, depth {depth}, {points:,} × {features}"
                report(what, ours, "scikit-learn", theirs)

    for points in (1_000, 100_000):
        history = History.start(document(*noisy(points)))
        grower = TreeGrower(history.columns, LeastError(history.algorithm.data), 1)
        problem = Problem(np.full(points, 1 / points))
        ours, general = (
            1000 * milliseconds(partial(each.fit, problem, 1), 99)
            for each in (history.trainer, grower)
        )
        print(f"One stump, {points:,} points: {ours:,.0f} µs; the general grower {general:,.0f} µs")
