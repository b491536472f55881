"""The model against answers that were worked out without it."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from adaboost_gui import fit
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.model.algorithms.brute_force import brute_force_round
from tests.support import EXACT, SKLEARN_RUNS, document, load, noisy


@pytest.mark.parametrize("name", EXACT)
def test_every_round_of_the_exact_runs(name):
    expected = EXACT[name]
    run = TrainedSnapshot.of(document(*load(name), rounds=expected["rounds_asked"]))
    assert run.stop == expected["stop"]
    for m, (got, want) in enumerate(zip(run.rounds, expected["rounds"], strict=True), 1):
        assert (got.feature, got.threshold) == (want["feature"], want["threshold"])
        assert int(run.ensemble.classes[got.learner.votes[0]]) == want["left"]
        assert got.error == pytest.approx(float(Fraction(want["error"])), abs=1e-15)
        assert got.perfect == (want["error"] == "0")
        if not got.perfect:
            assert (got.alpha, got.z) == pytest.approx((want["alpha"], want["z"]), abs=1e-9)
            assert got.training_mistakes == want["mistakes"]
            weights = [float(Fraction(w)) for w in want["weights_after"].split()]
            assert run.weights_after(m) == pytest.approx(weights, abs=1e-15)


@pytest.mark.parametrize(
    "run", SKLEARN_RUNS, ids=lambda r: "{data}-{algorithm}-{depth}".format(**r)
)
def test_the_runs_of_scikit_learn_1_5(run):
    x, y = load(run["data"])
    model = fit(x, y, run["algorithm"], run["rounds"], run["learning_rate"], run["depth"])
    assert [r.error for r in model.rounds] == pytest.approx(run["errors"], abs=1e-7)
    assert "".join(map(str, model.predict(x))) == run["predictions"]
    assert len(y) - model.rounds[-1].training_mistakes == run["correct"]


@pytest.mark.parametrize(("classes", "depth"), [(2, 1), (4, 1), (3, 3), (6, 4), (2, 8)])
def test_samme_with_initial_weights_against_the_installed_scikit_learn(classes, depth):
    x, y = noisy(3000, classes, seed=depth)
    x = x.astype(np.float32)  # what scikit-learn's trees see
    weights = np.random.default_rng(1).uniform(0.5, 2, len(y))
    theirs = AdaBoostClassifier(
        DecisionTreeClassifier(max_depth=depth), n_estimators=8, learning_rate=0.7, random_state=0
    ).fit(x, y, weights)
    ours = fit(x, y, "samme", 8, 0.7, depth, sample_weight=weights)
    assert [r.error for r in ours.rounds] == pytest.approx(theirs.estimator_errors_, abs=1e-9)
    assert [r.alpha for r in ours.rounds] == pytest.approx(theirs.estimator_weights_, abs=1e-9)


@pytest.mark.parametrize("thresholds", [None, [-0.5, 0.5, 2.0, 2.25, 9.0]])
@pytest.mark.parametrize("classes", [2, 3, 4])
def test_stumps_equal_a_brute_force_search_in_fractions(classes, thresholds):
    for seed in range(60):  # a coarse grid, so that ties and repeated points abound
        random = np.random.default_rng(seed)
        x = random.integers(0, 4, (9, 1 + seed % 2)).tolist()
        y = [*range(classes), *random.integers(0, classes, 9 - classes).tolist()]
        given = random.integers(1, 3, 9).tolist()
        model = fit(x, y, rounds=5, sample_weight=given, thresholds=thresholds)

        weights = [Fraction(w, sum(given)) for w in given]
        for got in model.rounds:
            rule, error, weights = brute_force_round(x, y, weights, classes, thresholds)
            assert (got.feature, got.threshold, got.learner.votes[0], got.learner.votes[-1]) == rule
            assert got.error == pytest.approx(float(error), abs=1e-14)
        if model.stop == "chance":
            next_error = brute_force_round(x, y, weights, classes, thresholds)[1]
            assert next_error == Fraction(classes - 1, classes)
        else:
            assert len(model.rounds) == 5 or model.rounds[-1].error == 0
