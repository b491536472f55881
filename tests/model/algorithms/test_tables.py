"""Category features, entropy and importance, against the books and scikit-learn."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingRegressor
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from adaboost_gui import InputError, fit
from adaboost_gui.api import train
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.importance import (
    importance,
    importance_by_round,
    informative_pair,
    terms_of,
)
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import level_asked
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.model.algorithms.brute_force import brute_force_round
from tests.support import COLOURS, SIZES, mixed_rows, mixed_table, one_hot

ROWS, TARGET = mixed_rows(200)
LABELS = np.searchsorted(np.quantile(TARGET, [0.35, 0.7]), TARGET)
NEW = mixed_rows(300, seed=1)[0]
EXAMPLE = {each.name: each for each in EXAMPLES}


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_words_split_as_scikit_learn_splits_their_0_1_columns(criterion):
    ours = fit(ROWS, LABELS, "samme", 15, depth=2, criterion=criterion)
    tree = DecisionTreeClassifier(max_depth=2, criterion=criterion)
    theirs = AdaBoostClassifier(tree, n_estimators=15, random_state=0).fit(one_hot(ROWS), LABELS)
    assert [each.error for each in ours.rounds] == pytest.approx(theirs.estimator_errors_)
    assert (ours.predict(ROWS) == theirs.predict(one_hot(ROWS))).all()


def test_least_error_on_words_is_the_first_best_of_every_rule():
    rows, labels = ROWS[:25], (LABELS[:25] > 0).astype(int).tolist()
    x, weights = one_hot(rows).tolist(), [Fraction(1, 25)] * 25
    names = [None, *COLOURS, None, "large"]
    model, asked = fit(rows, labels, rounds=20), set()
    for round_ in model.rounds:
        (column, *_), error, weights = brute_force_round(x, labels, weights, 2, None)
        assert round_.error == pytest.approx(float(error))
        if column is not None:
            assert level_asked(round_.split, model.levels) == names[column]
            asked.add(names[column])
    assert len(asked) > 2


@pytest.mark.filterwarnings("ignore:Training never saw")
def test_a_gap_is_a_level_and_an_unseen_level_takes_the_is_not_side():
    model = fit(["b", None, "a", float("nan"), "c", ""], [0, 1, 0, 1, 0, 1])
    assert model.levels == (("a", "b", "c", ""),)
    assert model.predict(["", None, pd.NA, "a", "never seen"]).tolist() == [1, 1, 1, 0, 0]
    two = fit(["no", "yes"], [0, 1])  # the one candidate is "is no"
    assert two.predict(["no", "yes", "maybe"]).tolist() == [0, 1, 1]


@pytest.mark.parametrize("learner", ["tree", "line", "mlp"])
def test_a_level_that_only_test_points_have_changes_nothing(learner):
    tested = TrainedSnapshot.of(Document(mixed_table(60), Settings(rounds=5, learner=learner)))
    more = mixed_table(60).with_levels(1, ["pink"]).with_points(np.array([[0, 4, 0, 0.0]]))
    more = more.with_held_out(np.array([60]), True)
    run = TrainedSnapshot.of(Document(more, Settings(rounds=5, learner=learner)))
    assert (run.scores[:, :60] == tested.scores).all()
    assert np.isfinite(run.scores).all()


def test_a_line_sees_one_input_a_level():
    labels = LABELS > 0
    model = fit(ROWS, labels, rounds=1, learner="line")
    theirs = LogisticRegression(C=1e6, max_iter=2000, tol=1e-9).fit(one_hot(ROWS), labels)
    assert (model.predict(NEW) == theirs.predict(one_hot(NEW))).all()
    assert len(model.rounds[0].learner.inputs) == 2 + len(COLOURS) + len(SIZES)


def test_a_frame_with_words_codes_and_booleans():
    frame = pd.DataFrame(ROWS, columns=["a", "colour", "b", "size"])
    frame["code"] = pd.Categorical(np.where(LABELS == 1, 20, np.where(LABELS, 100, 3)))
    model = fit(frame, LABELS == 1)
    assert model.levels[1::3] == (COLOURS, ("3", "20", "100"))
    assert (len(model.rounds), model.rounds[0].threshold) == (1, None)
    assert (model.predict(frame[frame.columns[::-1]]) == (LABELS == 1)).all()
    numbers = frame.astype({"code": float})
    assert fit(numbers, LABELS == 1).levels[4] is None
    assert fit(numbers, LABELS == 1, categories=["code"]).levels == model.levels
    assert fit(["TRUE", "FALSE"], [1, 0]).predict([False, True]).tolist() == [0, 1]
    with pytest.raises(InputError, match="“colour” is a category"):
        fit(frame, LABELS, thresholds=[None, [0.5], None, None, None])
    assert fit(frame, LABELS, thresholds=[0.5], rounds=1).rounds


def test_each_round_has_its_error_on_the_test_rows():
    labels = mixed_rows(300, seed=1)[1] > 0
    model = fit(ROWS, TARGET > 0, rounds=8, test=(NEW, labels))
    direct = [(said != labels).mean() for said in model.staged_predict(NEW)]
    assert [each.test_error for each in model.rounds] == direct
    assert direct[-1] == (fit(ROWS, TARGET > 0, rounds=8).predict(NEW) != labels).mean()


def test_li_hangs_exercise_8_1():
    run = TrainedSnapshot.of(EXAMPLE["li_hang_exercise_8_1"].load())
    errors = [str(each.error) for each in run.exact.rounds]
    assert errors == ["1/5", "3/16", "7/26", "5/21", "39/152", "2273/9040"]
    assert [m for m, each in enumerate(run.rounds, 1) if each.split is None] == [1, 5]
    assert run.rounds[-1].training_mistakes == 0


def test_the_examples_hold_scikit_learns_numbers():
    for name, theirs in (("iris", load_iris()), ("breast_cancer", load_breast_cancer())):
        ours = EXAMPLE[name].load().dataset
        assert (ours.x == theirs.data).all()
        assert (np.take(ours.classes, ours.y) == theirs.target_names[theirs.target]).all()


def test_the_ten_gaussians_come_near_the_printed_errors():
    rounds = TrainedSnapshot.of(EXAMPLE["ten_gaussians"].load()).rounds
    assert [rounds[0].test_error, rounds[-1].test_error] == pytest.approx([0.458, 0.058], abs=0.006)


def test_importance_is_scikit_learns():
    x, y = load_breast_cancer(return_X_y=True)
    x = x[:, :8].astype(np.float32).astype(float)
    theirs = AdaBoostClassifier(n_estimators=25, random_state=0).fit(x, y)
    assert importance(train(x, y, "samme", rounds=25)[1]) == pytest.approx(
        theirs.feature_importances_
    )
    theirs = GradientBoostingRegressor(n_estimators=10, max_depth=2, random_state=0).fit(
        one_hot(ROWS), TARGET
    )
    by_feature = np.add.reduceat(theirs.feature_importances_, [0, 1, 5, 6])
    assert importance(train(ROWS, TARGET, "gbdt", rounds=10, depth=2)[1]) == pytest.approx(
        by_feature
    )


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_a_deep_trees_credit_is_its_fall_in_impurity_times_alpha(criterion):
    run = train(ROWS, LABELS, "samme", rounds=6, depth=2, criterion=criterion)[1]
    tree = DecisionTreeClassifier(max_depth=2, criterion=criterion)
    theirs = AdaBoostClassifier(tree, n_estimators=6, random_state=0).fit(one_hot(ROWS), LABELS)
    falls = np.array([each.tree_.compute_feature_importances(False) for each in theirs.estimators_])
    credits = np.add.reduceat(
        falls * theirs.estimator_weights_[:, None], [0, 1, 5, 6], axis=1
    ).cumsum(axis=0)
    shares = credits / credits.sum(axis=1, keepdims=True)
    assert np.transpose([importance_by_round(run, j) for j in range(4)]) == pytest.approx(shares)


@pytest.mark.parametrize("algorithm", ["adaboost", "samme.r", "gbdt"])
def test_the_staircases_add_up_to_the_scores(algorithm):
    run = train(ROWS, LABELS, algorithm, rounds=30)[1]
    terms, x = terms_of(run), run.dataset.x
    total = np.tile(terms.constant[:, None], len(x))
    for feature, term in terms.by_feature.items():
        alone = np.zeros_like(x)
        alone[:, feature] = x[:, feature]
        total += term.scores(alone)
    assert total == pytest.approx(run.scores)


@pytest.mark.parametrize("criterion", ["error", "gini", "entropy"])
def test_the_best_candidate_is_the_stump_that_training_chose(criterion):
    run = TrainedSnapshot.of(Document(mixed_table(50), Settings(rounds=12, criterion=criterion)))
    for m, round_ in enumerate(run.rounds):
        candidates = Candidates.on_weights(run.history, run.weights_after(m), criterion)
        best = candidates.best_of(candidates.ranking[0])
        assert round_.split is None or best == round_.learner


@pytest.mark.parametrize("features", [(1, 0), (3, 1), (2, 0)])
def test_a_slice_through_words_is_what_the_model_says_there(features):
    run = TrainedSnapshot.of(Document(mixed_table(150), Settings(rounds=15, depth=3)))
    axes, combiner = Axes.of(run.dataset, features, through=5), run.ensemble.combiner
    found = regions(combiner, axes, [(-5, 5)] * 2, [500, 500])
    x = np.tile(run.dataset.x[5], (150, 1))
    x[:, features] = run.dataset.x[:, features]
    i, j = (edges.searchsorted(x[:, k]) - 1 for edges, k in zip(found.edges, features, strict=True))
    assert found.scores[:, i, j] == pytest.approx(combiner.scores(x))


def test_the_informative_pair_skips_noise_and_copies():
    x = np.random.default_rng(0).normal(size=(500, 12))
    x[:, 5] = x[:, 4] * 2
    y = (x[:, 4] + 0.7 * x[:, 9] > 0).astype(int)
    assert informative_pair(Dataset.of(x, y, ("a", "b"))) == (4, 9)


@pytest.mark.parametrize(
    ("threshold", "fits"), [(1.0, True), (2.0, False), (0.5, False), (-1.0, False)]
)
def test_a_stump_that_was_placed_on_other_points_fits_only_a_level(threshold, fits):
    dataset = Dataset.of(
        np.array([[0.0], [1.0]]), np.array([0, 1]), ("a", "b"), levels=(("p", "q"),)
    )
    assert (UserStump(0, threshold, 0, 1).tree(dataset) is not None) == fits
