"""Given rules, resampling, bagging and XGBoost, against published answers and the libraries."""

import math
from fractions import Fraction

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from adaboost_gui import InputError, fit
from adaboost_gui.api import train
from adaboost_gui.explain.rules import first_question
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.views.setbacks import describe_setback
from adaboost_gui.explain.working import Working
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.importance import importance
from adaboost_gui.model.analysis.setbacks import Cause, setback_at
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.files.export.exported import check_exports
from tests.support import TABLES, document, each_round, load

QUIZ = "x < 2; x < 4; x < 6; x > 2; x > 4; x > 6"


def exact_in_float32(points, features, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(points, features)).astype(np.float32).astype(float)
    signal = x[:, 0] - x[:, -1] ** 2 + random.normal(0, 0.5, points)
    return x, signal.astype(np.float32).astype(float)


def classes_of(signal, count):
    return np.searchsorted(np.quantile(signal, np.arange(1, count) / count), signal)


@pytest.mark.parametrize(
    ("pick", "third", "error"),
    [("least", "x > 4", Fraction(1, 6)), ("furthest", "x < 4", Fraction(5, 6))],
)
def test_the_mit_quiz(pick, third, error):
    run = train(*load("mit_2012_quiz4"), rounds=3, rules=QUIZ, pick=pick)[1]
    assert [first_question(run, each.learner) for each in run.rounds] == ["x < 6", "x < 2", third]
    assert [each.error for each in run.exact.rounds] == [Fraction(1, 5), Fraction(1, 4), error]
    assert run.round.alpha == pytest.approx(math.copysign(0.804719, 0.5 - error), abs=1e-6)
    assert run.round.training_mistakes == 0


@pytest.mark.parametrize("sign", ["<", "<=", ">", ">=", "=", "!="])
def test_each_sign_on_and_beside_its_value_and_in_every_export(sign, tmp_path):
    x = [1, np.nextafter(2, 0), 2, np.nextafter(2, 3), 3]
    holds = [eval(f"{float(each)!r} {'==' if sign == '=' else sign} 2") for each in x]
    model = fit(x, holds, rules=f"x {sign} 2")
    assert (model.stop, model.predict(x).tolist(), model.rounds[0].threshold) == (
        "perfect",
        holds,
        2,
    )
    check_exports(model, tmp_path)


def test_rules_on_words_and_when_they_stop():
    rows, labels = [["Y"], ["Y"], ["N"], ["?"]], [1, 0, 0, 0]
    about = {"feature_names": ["evil"]}
    assert fit(rows, labels, rules="evil = y", rounds=1, **about).rounds[0].error == 0.25
    assert fit(rows, labels, rules=["evil != Y"], **about).stop == "chance"
    reverse = fit(rows, labels, rules="evil != Y", pick="furthest", **about)
    assert (reverse.rounds[0].alpha, reverse.stop) == (pytest.approx(-math.log(3) / 2), "chance")
    always_wrong = fit(rows, [1, 1, 0, 0], rules="evil != Y", pick="furthest", **about)
    assert (always_wrong.stop, always_wrong.predict(rows).tolist()) == ("perfect", [1, 1, 0, 0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "x 2"}, "needs one of the signs"),
        ({"rules": "z < 2"}, "must begin with a feature: x"),
        ({"rules": "x < two"}, "not a number"),
        ({"rules": "x < 2, x > 4"}, "semicolon"),
        ({"rules": QUIZ, "algorithm": "gbdt"}, "only trees"),
        ({"rules": QUIZ, "depth": 2}, "“depth” does not apply"),
        ({"pick": "furthest"}, "“pick” does not apply"),
        ({"learner": "rules"}, "Give the rules"),
        ({"gamma": 1}, "“gamma” does not apply"),
        ({"algorithm": "xgboost", "reg_lambda": -1}, "from 0"),
        ({"algorithm": "gbdt", "subsample": 0}, "above 0"),
    ],
)
def test_what_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        fit(*load("mit_2012_quiz4"), **options)


def test_resampling_is_a_plain_loop_over_scikit_learns_stumps():
    x, signal = exact_in_float32(300, 3)
    y = classes_of(signal, 2)
    run, weights = train(x, y, "samme", rounds=25, resample=True)[1], np.full(300, 1 / 300)
    for shown in each_round(run):
        rows = np.repeat(np.arange(300), shown.draws)
        assert len(rows) == 300
        wrong = DecisionTreeClassifier(max_depth=1).fit(x[rows], y[rows]).predict(x) != y
        error = weights @ wrong
        assert shown.round.error == pytest.approx(error)
        weights = weights * np.where(wrong, (1 - error) / error, 1)
        weights /= weights.sum()
    assert run.weights == pytest.approx(weights)
    # Heavy points are drawn more often.
    assert np.corrcoef(run.weights_before, run.draws)[0, 1] > 0.6


def test_a_bad_draw_is_drawn_again_and_replayed_as_it_was():
    x, y = load("li_hang_8_1")
    run = train(x, y, rounds=200, resample=True)[1]
    again = [each for each in each_round(run) if each.round.redraws]
    assert len(again) > 3
    for shown in again:
        assert shown.round.error < 0.5
        first = shown.history.fit(shown.state_before)[0].learner
        assert shown.weights_before @ shown.mistakes_of(first) >= 0.5 - 1e-12
        assert shown.history.trainer.fit(shown.problems[0], 1).learner == shown.round.learner


@pytest.mark.parametrize(
    ("classes", "features", "depth"), [(0, 1, None), (3, 1, None), (0, 4, 2), (2, 4, 1)]
)
def test_bagging_is_a_plain_loop_over_scikit_learns_trees(classes, features, depth):
    """scikit-learn settles a tie between features at random, so one of its seeds must agree."""
    x, y = exact_in_float32(600, features)
    y, new = classes_of(y, classes) if classes else y, exact_in_float32(300, features, seed=1)[0]
    model, run = train(x, y, "bagging", rounds=12, depth=depth)
    kind = DecisionTreeClassifier if classes else DecisionTreeRegressor

    def said(tree, rows):
        return np.eye(classes)[tree.predict(rows)] if classes else tree.predict(rows)[:, None]

    trees, outs, every = [], [], np.concatenate([x, new])
    for shown in each_round(run):
        rows = np.repeat(np.arange(600), shown.draws)
        fitted = (kind(max_depth=depth, random_state=s).fit(x[rows], y[rows]) for s in range(20))
        ours = shown.round.scores(every).T
        trees.append(next(each for each in fitted if np.allclose(said(each, every), ours)))
        outs.append(shown.draws == 0)
        sums = sum(said(tree, x) * out[:, None] for tree, out in zip(trees, outs, strict=True))
        judged = np.any(outs, axis=0)
        means = sums[judged] / np.sum(outs, axis=0)[judged, None]
        misses = means.argmax(axis=1) != y[judged] if classes else (means[:, 0] - y[judged]) ** 2
        assert shown.round.out_of_bag_error == pytest.approx(misses.mean())
    mean = np.mean([said(tree, new) for tree in trees], axis=0)
    assert (model.predict_proba(new) if classes else model.predict(new)[:, None]) == pytest.approx(
        mean
    )
    assert np.mean(outs) == pytest.approx((1 - 1 / 600) ** 600, abs=0.02)


def test_a_forest_offers_each_node_the_root_of_its_features_and_still_grows_pure():
    x, signal = exact_in_float32(150, 10)
    run = train(x, classes_of(signal, 2), "random-forest", rounds=40)[1]
    for shown in each_round(run):
        assert not shown.mistakes[shown.draws > 0].any()
        candidates = Candidates(run.history, shown.problems[0])
        assert candidates.offered.sum() == 3
        rows = np.repeat(np.arange(150), shown.draws)
        theirs = (
            DecisionTreeClassifier(max_depth=1)
            .fit(x[rows][:, candidates.offered], run.dataset.y[rows])
            .tree_
        )
        impurity = theirs.impurity[1:] @ theirs.n_node_samples[1:] / 150
        assert candidates.best[shown.round.feature] == pytest.approx(impurity)
    assert len({each.feature for each in run.rounds}) >= 5


def test_a_very_deep_tree_is_exported_whole(tmp_path):
    x, y = np.arange(150.0), np.arange(150) % 2
    for rows in (x, -x):
        model = fit(rows, y, depth="pure")
        assert (model.stop, len(model.rounds[0].learner.votes)) == ("perfect", 150)
        check_exports(model, tmp_path)


def test_the_seed_decides_the_draws_and_row_order_does_not():
    x, y = exact_in_float32(50, 2)
    said = [
        fit(x[rows], y[rows], "random-forest", 5, seed=seed).predict(x)
        for rows, seed in ((np.s_[:], 1), (np.s_[::-1], 1), (np.s_[:], 2))
    ]
    assert (said[0] == said[1]).all()
    assert (said[0] != said[2]).any()


def test_the_xgboost_exercise():
    x, y = load("app_usage", float)
    model = fit(x, y, "xgboost", 3, 0.7, 2, task="regression", start=0.5, reg_lambda=0, gamma=1)
    printed = [6.6425, 5.2425, 6.057611, *[1.507611] * 3, *[4.389278] * 2]
    assert model.predict(x) == pytest.approx(printed, abs=1e-6)


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize(
    ("reg_lambda", "gamma", "least"), [(1, 0, 1), (0.5, 1.5, 2.2), (4, 0.3, 0.3)]
)
def test_xgboost_is_the_library_round_by_round(classes, reg_lambda, gamma, least):
    xgboost = pytest.importorskip("xgboost")
    x, y = exact_in_float32(400, 3, seed=2)
    y = classes_of(y, classes) if classes else y
    objective = {0: "reg:squarederror", 2: "binary:logistic", 3: "multi:softprob"}[classes]
    shared = {"reg_lambda": reg_lambda, "gamma": gamma, "min_child_weight": least}
    options = {"objective": objective, "tree_method": "exact", "nthread": 1, "max_depth": 3}
    options |= {"num_class": 3} if classes == 3 else {}
    data = xgboost.DMatrix(x, y, base_margin=np.full((400, 3) if classes == 3 else 400, 0.25))
    theirs = xgboost.train(options | shared, data, 12)
    run = train(x, y, "xgboost", rounds=12, depth=3, start=0.25, **shared)[1]
    for shown in each_round(run):
        margins = theirs.predict(data, output_margin=True, iteration_range=(0, shown.number))
        assert shown.ensemble.decision_function(x) == pytest.approx(margins, abs=2e-5)
    gains = theirs.get_score(importance_type="total_gain")
    assert importance(run) == pytest.approx(
        np.array([gains.get(f"f{j}", 0) for j in range(3)]) / sum(gains.values()), abs=1e-5
    )


@pytest.mark.parametrize("algorithm", ["gbdt", "xgboost"])
def test_a_subsample_fits_each_tree_to_a_share_of_the_points(algorithm):
    x, y = exact_in_float32(101, 2)
    run, f = (
        train(x, y, algorithm, rounds=8, learning_rate=0.3, subsample=0.5)[1],
        np.full(101, y.mean()),
    )
    for shown in each_round(run):
        drawn = shown.draws == 1
        assert (drawn.sum(), shown.draws.max()) == (50, 1)
        left = x[:, shown.round.feature] <= shown.round.threshold
        if algorithm == "gbdt":
            theirs = DecisionTreeRegressor(max_depth=1).fit(x[drawn], (y - f)[drawn])
            assert shown.round.threshold == pytest.approx(theirs.tree_.threshold[0])
        for side in (left, ~left):
            f[side] += (
                0.3
                * (y - f)[side & drawn].sum()
                / ((side & drawn).sum() + (algorithm == "xgboost"))
            )
        assert shown.scores[0] == pytest.approx(f)


def test_a_least_child_weight_that_stops_every_split_is_named_and_cured():
    run = train([1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 1], "xgboost", rounds=2)[1]
    setback = setback_at(run)
    assert (run.round.split, setback.cause) == (None, Cause.CHILD_WEIGHT)
    assert "H ≥ 1, and all the points together have H = 1.5" in describe_setback(run, setback)
    cured = TrainedSnapshot.of(Document(run.dataset, setback.cure))
    assert (cured.round.threshold, setback_at(cured)) == (3.5, None)


def test_light_points_alone_give_no_out_of_bag_error():
    *x, y, weights = np.loadtxt(TABLES / "rare_weighted.csv", delimiter=",", skiprows=1).T
    run = TrainedSnapshot.of(document(np.transpose(x), y, weights, algorithm="random-forest"))
    assert {each.out_of_bag_error for each in run.rounds} == {None}
    assert "hold 50% of the weight" in show_working(Working(run, Style())).sentence
    mild = 1 + np.arange(len(y)) % 2  # on noise, with classes of one size
    model = fit(np.transpose(x), np.arange(len(y)) // 2 % 2, "random-forest", sample_weight=mild)
    assert model.rounds[-1].out_of_bag_error == pytest.approx(0.5, abs=0.1)
