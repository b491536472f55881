"""The rest of the family, round by round against scikit-learn or a plain loop round its trees."""

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeRegressor

from adaboost_gui import InputError, fit
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.analysis.diagnostics import point_history
from adaboost_gui.model.learners.logistic import PENALTY
from adaboost_gui.model.learners.mlp import gradients
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import (
    FAMILY,
    TABLES,
    each_round,
    family_document,
    is_by_weight,
    load,
    noisy,
    unpenalised,
    wavy,
)

ROUNDS = 12


def single_precision(x):
    """scikit-learn's trees round their input, so both are given the rounded numbers."""
    return x.astype(np.float32).astype(float)


def staged(x, y, *settings, **options):
    algorithm, *rest = settings
    return [fit(x, y, algorithm, m, *rest, **options) for m in range(1, ROUNDS + 1)]


def tree(x, targets, weights, depth):
    return (
        DecisionTreeRegressor(max_depth=depth, random_state=0).fit(x, targets, weights).predict(x)
    )


def test_example_8_2():
    model = fit(*load("li_hang_8_2", float), "boosting-tree", 6)
    assert [r.threshold for r in model.rounds] == [6.5, 3.5, 6.5, 4.5, 6.5, 2.5]
    losses = [1.930008, 0.800675, 0.478008, 0.305559, 0.228915, 0.172178]
    assert [r.loss for r in model.rounds] == pytest.approx(losses, abs=1e-6)
    assert model.rounds[0].leaf_scores[0] == pytest.approx([6.236667, 8.9125])
    assert model.rounds[-1].training_error == pytest.approx(0.0172178, abs=1e-7)


@pytest.mark.parametrize(("rate", "depth"), [(1.0, 1), (0.3, 3)])
@pytest.mark.parametrize("loss", ["squared", None], ids=["squared", "from 0"])
def test_regression_trees_against_scikit_learn(loss, rate, depth):
    x, y = wavy(201, 2)
    x = single_precision(x)
    theirs = GradientBoostingRegressor(
        init=None if loss else "zero",
        n_estimators=ROUNDS,
        learning_rate=rate,
        max_depth=depth,
    ).fit(x, y)
    ours = staged(x, y, "gbdt" if loss else "boosting-tree", rate, depth, loss=loss)
    for model, expected in zip(ours, theirs.staged_predict(x), strict=True):
        assert model.predict(x) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("rate", "depth"), [(1.0, 1), (0.3, 3)])
def test_absolute_loss_against_a_plain_loop(rate, depth):
    # Signs tie often, and scikit-learn settles a tie between features at random, so use one.
    x, y = wavy(201, 1)
    x = single_precision(x)
    f = np.full(len(y), np.median(y))
    for model in staged(x, y, "gbdt", rate, depth, loss="absolute"):
        residuals = y - f
        leaves = (
            DecisionTreeRegressor(max_depth=depth).fit(x, np.sign(residuals.round(12))).apply(x)
        )
        f = f + rate * np.array([np.median(residuals[leaves == leaf]) for leaf in leaves])
        assert model.predict(x) == pytest.approx(f, abs=1e-9)


def test_absolute_loss_goes_on_past_a_residual_of_0():
    x, y = np.loadtxt(TABLES / "absolute_stall.csv", delimiter=",", skiprows=1).T
    model = fit(x, y, "gbdt", 3, 1.0, loss="absolute")
    assert model.predict(x).tolist() == [10, 13, 41, 41, 95.5]


@pytest.mark.parametrize(
    ("classes", "rate", "depth"), [(2, 1.0, 1), (2, 0.3, 2), (3, 0.5, 1), (4, 0.2, 2)]
)
def test_gradient_boosting_of_classes_against_scikit_learn(classes, rate, depth):
    x, y = noisy(401, classes)
    x = single_precision(x)
    theirs = GradientBoostingClassifier(
        n_estimators=ROUNDS, learning_rate=rate, max_depth=depth, random_state=0
    )
    expected = theirs.fit(x, y).staged_predict_proba(x)
    for model, shares in zip(staged(x, y, "gbdt", rate, depth), expected, strict=True):
        assert model.predict_proba(x) == pytest.approx(shares, abs=1e-9)
        assert model.rounds[-1].loss == pytest.approx(-np.log(shares[np.arange(len(y)), y]).mean())


@pytest.mark.parametrize(("rate", "depth"), [(1.0, 1), (0.5, 2)])
@pytest.mark.parametrize("algorithm", ["gentle", "logitboost"])
def test_friedman_hastie_and_tibshirani_against_a_plain_loop(algorithm, rate, depth):
    x, y = noisy(300)
    x, f, signs = single_precision(x), np.zeros(300), 2 * y - 1
    for model in staged(x, y, algorithm, rate, depth):
        if algorithm == "gentle":
            f += rate * tree(x, signs, np.exp(-signs * f), depth)
        else:
            p = 1 / (1 + np.exp(-2 * f))
            f += rate / 2 * tree(x, np.clip((y - p) / (p * (1 - p)), -4, 4), p * (1 - p), depth)
        assert model.decision_function(x) == pytest.approx(f, abs=1e-9)
        assert model.predict_proba(x)[:, 1] == pytest.approx(1 / (1 + np.exp(-2 * f)))


@pytest.mark.parametrize("rate", [1.0, 0.4])
@pytest.mark.parametrize("loss", ["linear", "square", "exponential"])
def test_adaboost_r2_against_a_plain_loop(loss, rate):
    x, y = wavy(150, 2)
    x, w, said, votes = single_precision(x), np.full(150, 1 / 150), [], []
    for model in staged(x, y, "adaboost.r2", rate, 3, loss=loss):
        said.append(tree(x, y, w, 3))
        share = abs(y - said[-1]) / abs(y - said[-1]).max()
        losses = {"linear": share, "square": share**2, "exponential": 1 - np.exp(-share)}[loss]
        beta = (w @ losses) / (1 - w @ losses)
        votes.append(rate * np.log(1 / beta))
        w = w * beta ** (rate * (1 - losses))
        w /= w.sum()
        medians = [
            min(v for v in column if np.sum(votes, where=column <= v) >= sum(votes) / 2)
            for column in np.array(said).T
        ]
        assert model.rounds[-1].alpha == pytest.approx(votes[-1])
        assert model.predict(x) == pytest.approx(medians)


@pytest.mark.parametrize("classes", [2, 3])
def test_each_line_is_scikit_learns_weighted_logistic_regression(classes):
    x, y = noisy(200, classes)
    y = np.where(x[:, 0] + x[:, 1] > 0.5, 0, y)
    snapshot = TrainedSnapshot.of(family_document("adaboost line", x, y, rounds=3))
    standard = (x - x.mean(axis=0)) / x.std(axis=0)
    assert len(snapshot.rounds) == 3
    for m, round_ in enumerate(snapshot.rounds):
        strength = (2 if classes == 2 else 1) / PENALTY  # with two classes it has one set of slopes
        theirs = LogisticRegression(C=strength, tol=1e-12, max_iter=1000)
        theirs.fit(standard, y, snapshot.weights_after(m))
        assert (round_.learner.predict(x) == theirs.predict(standard)).all()
        (layer,) = round_.learner.layers
        ours = layer[1:] - layer[0] if classes == 2 else layer
        assert ours[:, 1:] == pytest.approx(theirs.coef_, abs=1e-4)


def test_the_networks_gradient_against_finite_differences():
    random = np.random.default_rng(0)
    layers = [random.normal(size=(4, 3)), random.normal(size=(3, 5))]
    inputs, y = np.vstack([np.ones(20), random.normal(size=(2, 20))]), np.arange(20) % 3
    weights = random.dirichlet(np.ones(20))

    def loss():
        logits = layers[1] @ np.vstack([np.ones(20), np.maximum(layers[0] @ inputs, 0)])
        return weights @ (np.log(np.exp(logits).sum(axis=0)) - logits[y, np.arange(20)])

    for layer, gradient in zip(
        layers, gradients(layers, inputs, np.eye(3)[:, y], weights), strict=True
    ):
        for place in np.ndindex(layer.shape):
            before = loss()
            layer[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(gradient[place], abs=1e-5)
            layer[place] -= 1e-7


def test_networks_follow_their_seed_and_boost_as_the_textbook_says():
    x, y = noisy(200)
    first, again, other = (fit(x, y, rounds=8, learner="mlp", seed=s) for s in (1, 1, 2))
    assert (
        [r.alpha for r in first.rounds]
        == [r.alpha for r in again.rounds]
        != [r.alpha for r in other.rounds]
    )
    w = np.full(200, 1 / 200)
    for round_ in first.rounds:
        wrong = round_.learner.predict(x) != y
        assert round_.alpha == pytest.approx(0.5 * np.log((1 - w @ wrong) / (w @ wrong)))
        w = np.where(wrong, w / (2 * w @ wrong), w / (2 * w @ ~wrong))
    assert first.rounds[0].error < 0.2  # a ring, where the best line gets over 0.4


@pytest.mark.parametrize("member", FAMILY)
def test_replay_equals_training_and_a_trail_equals_both(member):
    start = family_document(member, rounds=25)
    whole = TrainedSnapshot.of(start)
    middle = TrainedSnapshot.of(start.with_rounds(min(23, whole.number)))
    assert (whole.weights_after(middle.number) == middle.weights).all()
    assert whole.scores == pytest.approx(whole.ensemble.scores(start.dataset.x), abs=1e-12)
    replayed = [whole.weights_after(m)[7] for m in range(whole.number + 1)]
    if (
        whole.kind.family is Family.AVERAGING
    ):  # its weights never change, so its trail is of the draws
        replayed = [1] + [shown.draws[7] for shown in each_round(whole)]
    assert point_history(whole, 7) == pytest.approx(replayed, rel=1e-9, abs=1e-15)


@pytest.mark.parametrize("member", [name for name, (_, own) in FAMILY.items() if is_by_weight(own)])
def test_a_point_of_weight_two_is_two_copies_in_any_row_order(member):
    start, settings = family_document(member).dataset, unpenalised(FAMILY[member][1])
    x, y = start.x, start.targets if start.regression else start.y
    rows = np.random.default_rng(0).permutation(np.r_[np.arange(len(y)), np.arange(10)])
    weighted = fit(x, y, rounds=6, sample_weight=1 + (np.arange(len(y)) < 10), **settings)
    copied = fit(x[rows], y[rows], rounds=6, **settings)
    assert weighted.decision_function(x) == pytest.approx(copied.decision_function(x), abs=1e-8)


@pytest.mark.parametrize("algorithm", ["boosting-tree", "gbdt", "adaboost.r2"])
@pytest.mark.parametrize(
    "y", [[0.1, 0.1, 0.1, 0.7], [5.5] * 4, [1e100, 1e100, 1e100, -1e100], [1e-300] * 3 + [0]]
)
def test_a_regression_that_is_fitted_exactly_stops(algorithm, y):
    model = fit(
        [1, 2, 3, 4], y, algorithm, learning_rate=1, loss="squared" if algorithm == "gbdt" else None
    )
    assert (model.stop in ("fitted", "perfect"), len(model.rounds) <= 1) == (True, True)
    assert model.predict([1, 2, 3, 4]) == pytest.approx(y, rel=1e-12, abs=1e-312)


@pytest.mark.parametrize("member", [name for name in FAMILY if not FAMILY[name][0]])
@pytest.mark.parametrize(
    "x", [[1, 2, 3, 4], [1e-300, 2e-300, 3e-300, 4e-300], [-1e308, -1e307, 1e307, 1e308]]
)
def test_separable_points_at_any_size_and_the_greatest_rate(member, x):
    own = FAMILY[member][1]
    rate = {} if own.get("algorithm") == "bagging" else {"learning_rate": 2}
    model = fit(x, [0, 0, 1, 1], rounds=500, **own | rate)
    assert model.predict(x).tolist() == [0, 0, 1, 1]
    assert np.isfinite(model.predict_proba(x)).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "gentle"}, "takes two classes, but there are 3"),
        ({"algorithm": "gbdt", "learner": "mlp"}, "only trees"),
        ({"algorithm": "gbdt", "criterion": "gini"}, "“criterion” does not apply"),
        ({"learner": "line", "depth": 2}, "“depth” does not apply"),
        ({"loss": "square"}, "has no loss"),
        ({"algorithm": "adaboost.r2", "loss": "absolute"}, "Choose from linear, square"),
    ],
)
def test_a_setting_that_cannot_apply_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        fit(*noisy(30, 3), **options)


def test_gbdt_tells_numbers_from_classes_unless_its_loss_does():
    x = [1, 2, 3, 4]
    assert fit(x, [0.3, 1.7, 2.2, 0.9], "gbdt").classes == ()
    assert fit(x, [0, 1, 2, 1], "gbdt").classes == (0, 1, 2)
    assert fit(x, [0, 1, 2, 1], "gbdt", loss="squared_error").classes == ()
    assert fit(x, [0.5, 1.5, 2.5, 0.5], "gbdt", loss="log").classes == (0.5, 1.5, 2.5)


def test_under_samme_r_a_lines_sides_vote_as_their_scores_do():
    for round_ in fit(*load("two_gaussians"), "samme.r", 4, 0.8, learner="line").rounds:
        assert list(round_.learner.votes) == round_.leaf_scores.argmax(axis=0).tolist()
        assert round_.error <= 0.5


def test_measurements_are_never_taken_for_classes():
    with pytest.raises(InputError, match="y holds measurements"):
        fit(*load("li_hang_8_2", float))
    assert fit(range(5), [100, 120, 150, 170, 200], "gbdt").classes == ()


@pytest.mark.parametrize("heavy", [0, 2, 5])
@pytest.mark.parametrize("weight", [1e10, 1e16, 1e40])
def test_one_very_heavy_point_does_not_move_a_regression_stump(heavy, weight):
    weights = np.where(np.arange(6) == heavy, weight, 1)
    model = fit(range(6), [0, 0, 0, 10, 10, 10], "boosting-tree", 1, sample_weight=weights)
    assert model.rounds[0].threshold == 2.5
