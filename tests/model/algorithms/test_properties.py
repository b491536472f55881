"""What must hold of any run. EXAMPLES=5000 makes a long search of it."""

import os
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from adaboost_gui import InputError, fit
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.criteria import ERROR, Criterion
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.files.export.exported import check_exports
from tests.model.algorithms.brute_force import brute_force_round
from tests.support import FAMILY, document, is_by_weight, unpenalised

seeded = settings(
    max_examples=int(os.environ.get("EXAMPLES", "60")),
    derandomize=True,
    database=None,
    deadline=None,
)
GRID = st.integers(-3, 3).map(float)  # so that ties and repeated points abound
ANY_FLOAT = st.floats(allow_nan=False, allow_infinity=False)
CLASSIC = st.fixed_dictionaries(
    {
        "algorithm": st.sampled_from(["adaboost", "samme", "samme.r"]),
        "depth": st.integers(1, 3),
        "criterion": st.sampled_from(["error", "gini"]),
        "learning_rate": st.sampled_from([0.1, 1.0, 2.0]),
    }
)
TREES = st.one_of(
    CLASSIC, st.sampled_from([own for _, own in FAMILY.values() if "learner" not in own])
)
ANYTHING = st.one_of(TREES, st.sampled_from([own for _, own in FAMILY.values()]))


@st.composite
def points(draw, values=GRID, most_classes=4):
    classes, dimensions = draw(st.integers(2, most_classes)), draw(st.integers(1, 5))
    y = [*range(classes), *draw(st.lists(st.integers(0, classes - 1), max_size=8))]
    row = st.lists(values, min_size=dimensions, max_size=dimensions)
    return draw(st.lists(row, min_size=len(y), max_size=len(y))), y


def numbers_of(model):
    return [(r.feature, r.threshold, r.error, r.contribution) for r in model.rounds]


@seeded
@given(points(), st.data())
def test_the_stump_is_the_one_that_brute_force_finds_in_fractions(data, more):
    x, y = data
    given = more.draw(st.lists(st.integers(1, 4), min_size=len(y), max_size=len(y)))
    weights = [Fraction(w, sum(given)) for w in given]
    for got in fit(x, y, rounds=4, sample_weight=given).rounds:
        rule, error, weights = brute_force_round(x, y, weights, max(y) + 1, None)
        assert (got.feature, got.threshold, got.learner.votes[0], got.learner.votes[-1]) == rule
        assert got.error == pytest.approx(float(error), abs=1e-14)


@seeded
@given(points(most_classes=2), st.lists(GRID.map(lambda t: 1.5 * t), max_size=3))
def test_the_stump_search_chooses_as_the_tree_grower_does(data, given):
    thresholds = (tuple(given) or None,) * len(data[0][0])
    run = TrainedSnapshot.of(document(*data, rounds=5, thresholds=thresholds))
    grower = TreeGrower(run.history.columns, run.history.algorithm.data, Criterion(ERROR), 1)
    for m, round_ in enumerate(run.rounds):
        assert grower.fit(Problem(run.history.state_at(m).weights)).learner == round_.learner


@seeded
@given(points(st.one_of(GRID, ANY_FLOAT)), TREES)
def test_the_grower_knows_the_leaf_of_every_training_point(data, options):
    assume(max(data[1]) == 1 or "criterion" in options)
    regresses = options["algorithm"] in ("boosting-tree", "adaboost.r2") or "loss" in options
    dataset = (
        Dataset.of_targets(*(np.array(each, float) for each in data))
        if regresses
        else document(*data).dataset
    )
    history = History.start(Document(dataset, Settings(**options | {"depth": 4})))
    for tree, leaves in history.fit(history.latest, 1):
        assert (tree.leaves_of(history.algorithm.data.x) == leaves).all()


@seeded
@given(points(st.one_of(GRID, ANY_FLOAT)), CLASSIC)
def test_weights_stay_a_distribution_the_bound_holds_and_replay_is_exact(data, options):
    start = document(*data, rounds=40, **options)
    run = TrainedSnapshot.of(start)
    for m, round_ in enumerate(run.rounds, 1):
        weights = run.weights_after(m)
        assert (weights > 0).all()
        assert weights.sum() == pytest.approx(1, abs=1e-12)
        assert round_.bound is None or round_.training_error <= round_.bound + 1e-12
    middle = TrainedSnapshot.of(start.with_rounds(max(1, run.number // 2)))
    replayed = run.history.algorithm.replay(run.history.checkpoints[0], middle.rounds)
    assert (replayed.scores == middle.state.scores).all()
    assert (replayed.weights == middle.state.weights).all()


@seeded
@given(points(most_classes=2), ANYTHING, st.randoms(use_true_random=False))
def test_row_order_the_labels_names_and_weightless_points_change_nothing(data, options, random):
    x, y = np.array(data[0]), np.array(data[1])
    model, order = fit(x, y, rounds=4, **options), random.sample(range(len(y)), len(y))
    assert numbers_of(fit(x[order], y[order], rounds=4, **options)) == numbers_of(model)
    weights = [1] * len(y) + [0]
    extra = fit([*x, x[0] + 0.25], [*y, 1], rounds=4, sample_weight=weights, **options)
    assert numbers_of(extra) == numbers_of(model)
    if model.classes:
        renamed = fit(x, np.array(["ant", "bee"])[y], rounds=4, **options)
        assert numbers_of(renamed) == numbers_of(model)


@seeded
@given(points(most_classes=2), TREES)
def test_a_point_of_weight_two_is_two_copies(data, options):
    # SAMME.R's floor is the same for a point and for each copy, and a leaf's vote can hang on it.
    assume(is_by_weight(options) and options["algorithm"] != "samme.r")
    (x, y), options = data, unpenalised(options)
    weighted = fit(x, y, rounds=3, sample_weight=[2] + [1] * (len(y) - 1), **options)
    copied = fit([x[0], *x], [y[0], *y], rounds=3, **options)
    assert [r.threshold for r in weighted.rounds] == [r.threshold for r in copied.rounds]
    assert weighted.decision_function(x) == pytest.approx(copied.decision_function(x), abs=1e-9)


@seeded
@given(points(st.one_of(GRID, st.floats(-1e300, 1e300)), most_classes=2), ANYTHING)
def test_every_export_equals_the_model(tmp_path_factory, data, options):
    check_exports(fit(*data, rounds=3, **options), tmp_path_factory.mktemp("exports"))


@pytest.mark.parametrize(
    "options", [{}, *(own for regresses, own in FAMILY.values() if not regresses)]
)
def test_the_awkward_sets_that_have_broken_other_programs(options):
    for x, y, cause in (([1, 2], [0, 0], "only one"), ([], [], "none")):
        with pytest.raises(InputError, match=cause):
            fit(x, y, **options)
    same_spot = fit([[1, 1]] * 3, ["a", "b", "b"], rounds=5, **options)
    assert same_spot.predict([[1, 1]]).tolist() == ["b"]
    constant_feature = fit([[7, 1], [7, 2], [7, 3], [7, 4]], [0, 0, 1, 1], rounds=5, **options)
    assert constant_feature.predict([[7, 1.5], [7, 3.5]]).tolist() == [0, 1]
    two_labels = fit([1, 1, 1, 5, 5], [0, 0, 1, 1, 1], rounds=20, **options)
    assert two_labels.predict([1, 5]).tolist() == [0, 1]
    assert two_labels.stop != "perfect"
