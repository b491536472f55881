"""Training through the API, beside scikit-learn, XGBoost and LightGBM."""

import tracemalloc
from functools import cache, partial

import numpy as np
from lightgbm import LGBMClassifier

from adaboost_gui import fit
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.criteria import ERROR, Criterion
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.run.history import History
from tests.benchmarks.cases import CASES, DEPTHS, SIZES, adaboost, table, xgboost
from tests.benchmarks.timing import milliseconds, report, row
from tests.support import document


@cache
def peers_round(peer, size, classes, depth, rounds):
    """The peer's milliseconds a round. On many points, scikit-learn's are timed over three."""
    is_large = size[0] > 10_000
    rounds = 3 if is_large and peer is not xgboost else rounds
    model = peer(rounds, None if depth == "pure" else depth, classes)
    time = milliseconds(partial(model.fit, *table(*size, classes)), 1 if size[0] > 1000 else 3)
    return time / len(getattr(model, "estimators_", range(rounds)))


def ratio(case, size, depth, rounds):
    """How many times as fast a round is. Either side may stop before its last."""
    work = partial(fit, *table(*size, case.classes), rounds=rounds, depth=depth, **case.settings)
    models = []
    time = milliseconds(lambda: models.append(work()), 1 if size[0] > 10_000 else 3)
    return peers_round(case.peer, size, case.classes, depth, rounds) / time * len(models[0].rounds)


def every_algorithm():
    row(f"Times as fast as the peer, at depths {DEPTHS}", *(f"{n:,} × {d}" for n, d in SIZES))
    for name, case in CASES.items():
        cells = (
            ", ".join(f"{ratio(case, size, depth, rounds):.1f}" for depth in DEPTHS)
            for size, rounds in SIZES.items()
        )
        row(name, *cells)
    for name in (name for name in CASES if name.startswith(("bagging", "random"))):
        ratios = (ratio(CASES[name], size, "pure", min(n, 30)) for size, n in SIZES.items())
        row(f"{name}, pure", *(f"{each:.1f}" for each in ratios))
    for size in list(SIZES)[:3]:
        ratios = (f"{ratio(CASES['adaboost.r2'], size, depth, 400):.1f}" for depth in DEPTHS)
        row(f"adaboost.r2, 400 rounds, {size}", *ratios)


def stumps():
    row("200 stumps", "ms", "Times as fast as scikit-learn", "As LightGBM")
    for size in ((500, 2), (569, 30), (5_000, 10), (10_000, 2), (100_000, 2), (100_000, 10)):
        x, y = table(*size, 2)
        ours = milliseconds(partial(fit, x, y, rounds=200), 5)
        binned = LGBMClassifier(n_estimators=200, num_leaves=2, n_jobs=1, verbose=-1)
        peers = (
            200 * peers_round(adaboost, size, 2, 1, 200),
            milliseconds(partial(binned.fit, x, y), 3),
        )
        row(size, f"{ours:,.0f}", *(f"{each / ours:.1f}" for each in peers))

    for points in (1_000, 100_000):
        history = History.start(document(*table(points, 2, 2)))
        grower = TreeGrower(history.columns, history.algorithm.data, Criterion(ERROR), 1)
        problem = Problem(np.full(points, 1 / points))
        ours, general = (
            1000 * milliseconds(partial(each.fit, problem, 1), 99)
            for each in (history.trainer, grower)
        )
        report(f"1,000 stump searches, {points:,} points", ours, "the general grower", general)


def binned():
    row("xgboost at depth 6, 100 rounds: ms", "Ours", "Exact", "XGBoost binned", "LightGBM")
    for size in SIZES:
        x, y = table(*size, 2)
        fits = (
            partial(fit, algorithm="xgboost", rounds=100, depth=6),
            xgboost(100, 6, 2).fit,
            xgboost(100, 6, 2).set_params(tree_method="hist").fit,
            LGBMClassifier(max_depth=6, num_leaves=64, learning_rate=0.3, n_jobs=1, verbose=-1).fit,
        )
        repeats = 1 if size[0] > 10_000 else 5
        row(size, *(f"{milliseconds(partial(each, x, y), repeats):,.0f}" for each in fits))

    random = np.random.default_rng(0)
    x = np.column_stack([random.integers(1000, size=50_000), random.normal(size=50_000)])
    y = random.normal(size=1000)[x[:, 0].astype(int)] + x[:, 1] > 0
    work = partial(fit, x, y, "xgboost", depth=3, categories=[0])
    report("50 rounds on 50,000 rows with 1,000 levels", milliseconds(work, 3))


def growth():
    def cost(case, points, features, rounds):
        x, y = table(points, features, case.classes)
        work = partial(fit, x, y, rounds=rounds, depth=3, **case.settings)
        tracemalloc.start()
        work()
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return np.array([milliseconds(work, 1), memory])

    row("Time and memory, against 5,000 × 10 for 20 rounds", "10× points", "features", "rounds")
    for name in ("samme", "gbdt, squared", "xgboost", "random-forest", "adaboost.r2"):
        base = cost(CASES[name], 5_000, 10, 20)
        larger = ((50_000, 10, 20), (5_000, 100, 20), (5_000, 10, 200))
        row(name, *("{:.1f}, {:.1f}".format(*cost(CASES[name], *each) / base) for each in larger))
