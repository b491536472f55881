"""Rows with missing numbers, against XGBoost, scikit-learn and sums that were done by hand."""

import numpy as np
import pandas as pd
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from adaboost_gui import fit
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.tree import Split
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import document, gapped

NAN = np.nan


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("task", ["regression", "classification"])
def test_xgboost_matches_the_library(task, seed):
    xgboost = pytest.importorskip("xgboost")
    x, y = gapped(400, seed)
    settings = {"tree_method": "exact", "max_depth": 3, "n_estimators": 8, "base_score": 0.5}
    if task == "regression":
        ours = fit(x, y, "xgboost", 8, depth=3, start=0.5).predict(x)
        theirs = xgboost.XGBRegressor(**settings).fit(x, y).predict(x)
    else:
        ours = fit(x, y > 0, "xgboost", 8, depth=3, start=0.0).predict_proba(x)
        theirs = xgboost.XGBClassifier(**settings).fit(x, y > 0).predict_proba(x)
    assert ours == pytest.approx(theirs, abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("min_leaf", [12, 30])
def test_a_tree_matches_scikit_learns_on_new_rows_too(min_leaf, seed):
    x, y = gapped(500, seed)
    new = gapped(500, seed + 50)[0]
    new[::5, 3] = NAN  # training has no gap in this feature
    tree = DecisionTreeRegressor(max_depth=3, min_samples_leaf=min_leaf).fit(x, y)
    model = fit(x, y, "boosting-tree", 1, depth=3, min_leaf=min_leaf)
    assert model.predict(new) == pytest.approx(tree.predict(new))
    weights = np.random.default_rng(seed).uniform(1, 2, 500)  # so that no two cuts tie
    for criterion in ("gini", "entropy"):
        settings = {"criterion": criterion, "sample_weight": weights, "min_leaf": min_leaf}
        tree = DecisionTreeClassifier(criterion=criterion, max_depth=3, min_samples_leaf=min_leaf)
        theirs = tree.fit(x, y > 0, weights).predict(x)
        assert (fit(x, y > 0, "samme", 1, depth=3, **settings).predict(x) == theirs).all()


def test_is_it_missing_is_a_question_and_comes_after_the_thresholds():
    split = fit([1, 2, 3, NAN, NAN], [0, 0, 0, 1, 1]).rounds[0].split
    assert split.asks_if_missing
    # One mistake either way: "x ≤ 1.5 or missing", and "x is missing".
    split = fit([1, 2, 3, 4, NAN, NAN], [1, 0, 1, 0, 1, 1], rounds=1).rounds[0].split
    assert (split.threshold, split.gaps_right) == (1.5, False)
    split = fit([1, 1, 2, 2, NAN], [0, 1, 0, 1, 0], rounds=1).rounds[0].split
    assert split.threshold == 1.5


@pytest.mark.parametrize("criterion", ["error", "gini"])
@pytest.mark.parametrize(("weights", "answer"), [((1, 1, 1), 0), ((1, 1, 3), 1), ((1, 1, 2), 1)])
def test_a_gap_that_training_never_met_goes_to_the_heavier_side(criterion, weights, answer):
    model = fit([1, 2, 3], [0, 0, 1], sample_weight=weights, criterion=criterion)
    assert model.predict([NAN]).tolist() == [answer]


@pytest.mark.parametrize("sign", ["<", "<=", ">", ">=", "=", "!="])
def test_a_given_rule_does_not_hold_at_a_gap(sign):
    model = fit(
        [1, 2, 3, 4, NAN], [1, 1, 1, -1, -1], rounds=1, rules=f"x {sign} 2", pick="furthest"
    )
    assert model.rounds[0].learner.predict(np.array([[NAN]])).tolist() == [0]


@pytest.mark.parametrize("learner", ["line", "mlp"])
def test_a_line_or_a_network_sees_the_mean(learner):
    x, y = gapped(120)
    filled = np.where(np.isnan(x), np.nanmean(x, axis=0), x)
    with_gaps, with_means = (fit(each, y > 0, rounds=3, learner=learner) for each in (x, filled))
    assert with_gaps.decision_function(x) == pytest.approx(with_means.decision_function(filled))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_order_of_the_rows_changes_no_bit(algorithm):
    x, y = gapped(60)
    y = y > 0 if ALGORITHMS[algorithm].most_classes else y
    order = np.random.default_rng(1).permutation(60)
    one, other = (fit(x[rows], y[rows], algorithm, 4, depth=2) for rows in (slice(None), order))
    assert len(one.rounds) > 1
    assert one.scores(x).tolist() == other.scores(x).tolist()


@pytest.mark.parametrize(
    "column",
    [
        [1, 2, None, 4],
        ["1", "2", "?", "4"],
        pd.Series([1, 2, pd.NA, 4], dtype="Int64"),
        pd.Series([1, 2, pd.NA, 4], dtype="Float64"),
        np.ma.array([1, 2, 3, 4], mask=[0, 0, 1, 0]),
        np.array([1, 2, "NaT", 4], "datetime64[s]"),
    ],
)
def test_every_way_of_writing_a_gap(column):
    model = fit(column, [0, 0, 1, 0])
    assert model.rounds[0].split.asks_if_missing
    assert model.predict(column).tolist() == [0, 0, 1, 0]


@pytest.mark.parametrize("criterion", ["error", "gini", "entropy"])
@pytest.mark.parametrize("classes", [2, 3])
def test_every_candidate_has_the_value_of_its_own_stump(criterion, classes):
    x, y = gapped(25)
    y = y.argsort().argsort() * classes // 25
    run = TrainedSnapshot.of(document(x.round(), y, rounds=2, criterion=criterion))
    weights = run.weights_before
    candidates = Candidates.on_weights(run.history, weights, criterion)
    listed = [each for feature in range(4) for each in candidates.listed(feature)]
    assert sum(tree.root.asks_if_missing for tree, _ in listed) >= 3
    for tree, value in listed:
        sides = run.dataset.y + classes * tree.leaves_of(run.dataset.x)
        sums = np.bincount(sides, weights, 2 * classes).reshape(2, classes)
        shares = sums / sums.sum(axis=1, keepdims=True)
        expected = {
            "error": weights @ run.mistakes_of(tree),
            "gini": (sums * (1 - shares)).sum(),
            "entropy": -(sums * np.log2(np.where(shares > 0, shares, 1))).sum(),
        }
        assert value == pytest.approx(expected[criterion], abs=1e-12)
    assert candidates.best_of(candidates.ranking[0]) == run.round.learner


@pytest.mark.parametrize("settings", [{"depth": 1}, {"depth": 4}, {"learner": "line"}])
def test_the_shading_under_each_point_is_the_models_answer_there(settings):
    x, y = gapped(150)
    run = TrainedSnapshot.of(document(x[:, :2], y > 0, rounds=12, **settings))
    axes = Axes.of(run.dataset)
    places = axes.spread(run.dataset)
    found = regions(run.ensemble.combiner, axes, [(-9, 9)] * 2, [2000, 2000])
    cells = [edges.searchsorted(own) - 1 for edges, own in zip(found.edges, places.T, strict=True)]
    is_right = np.isclose(found.scores[:, *cells], run.scores).all(axis=0)
    assert is_right.mean() >= (1 if found.exact else 0.85)


def test_the_least_leaf_moves_a_cut_that_would_leave_one_point_alone():
    x, y = range(1, 9), [1.0, 1, 1, 1, 1, 1, 1, 50]
    cuts = [fit(list(x), y, "boosting-tree", 1, min_leaf=n).rounds[0].threshold for n in (1, 3, 5)]
    assert cuts == [7.5, 5.5, None]


def test_a_forest_that_is_offered_every_feature_is_bagging():
    x, y = gapped(80)
    forests = [fit(x, y, "random-forest", 20, depth=2, max_features=n) for n in (1, 4, 99)]
    bagged = fit(x, y, "bagging", 20, depth=2).predict(x).tolist()
    assert [each.predict(x).tolist() == bagged for each in forests] == [False, True, True]
    roots = {
        each.learner.root.feature
        for each in forests[0].rounds
        if isinstance(each.learner.root, Split)
    }
    assert roots == {0, 1, 2, 3}
