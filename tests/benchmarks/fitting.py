"""Training, beside scikit-learn and LightGBM."""

import tracemalloc
from functools import partial

from lightgbm import LGBMClassifier
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from adaboost_gui import fit
from tests.benchmarks.timing import milliseconds, report
from tests.support import noisy

ROUNDS = 200


def scikit_learn(x, y, depth):
    model = AdaBoostClassifier(DecisionTreeClassifier(max_depth=depth), n_estimators=ROUNDS)
    return milliseconds(partial(model.fit, x, y), 3)


def megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def run():
    for points in (1_000, 10_000, 100_000, 1_000_000):
        x, y = noisy(points)
        what = f"{ROUNDS} stumps, {points:,} points"
        ours = milliseconds(partial(fit, x, y, rounds=ROUNDS), 9 if points < 10**6 else 3)
        print(f"{what}: {megabytes(partial(fit, x, y, rounds=ROUNDS)):,.1f} MB at most")
        if points == 10**6:
            report(what, ours)
            continue
        report(what, ours, "scikit-learn", scikit_learn(x, y, 1))
        binned = LGBMClassifier(n_estimators=ROUNDS, num_leaves=2, n_jobs=1, verbose=-1)
        report(what, ours, "LightGBM", milliseconds(partial(binned.fit, x, y), 9))

    x, y = noisy(10_000)
    for what, algorithm, depth in (("samme.r stumps", "samme.r", 1), ("depth 3", "samme", 3)):
        ours = milliseconds(partial(fit, x, y, algorithm, ROUNDS, depth=depth), 5)
        report(f"{what}, 10,000 points", ours, "scikit-learn", scikit_learn(x, y, depth))
