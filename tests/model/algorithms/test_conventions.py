"""The conventions that docs/algorithms.md promises."""

import math
from dataclasses import replace

import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.files.model_json import round_figures
from adaboost_gui.model.analysis.slices import slice_of
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from adaboost_gui.model.voting import winners
from tests.support import document, load, noisy

ALGORITHMS = ["adaboost", "samme", "samme.r"]


def numbers(model):
    return [(r.learner, round_figures(r)) for r in model.rounds]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("decimals", [0, 9])
def test_row_order_changes_no_bit(algorithm, decimals):
    x, y = noisy(200, 3)
    x, order = x.round(decimals), np.random.default_rng(0).permutation(200)
    shuffled = fit(x[order], y[order], algorithm, 20, depth=2)
    assert numbers(shuffled) == numbers(fit(x, y, algorithm, 20, depth=2))


def test_a_point_of_weight_zero_moves_no_threshold_and_adds_no_class():
    x, y = load("li_hang_8_1")
    padded = fit([*x[:, 0], 2.2, 8.1], [*y, -1, 7], rounds=4, sample_weight=[1] * 10 + [0, 0])
    assert numbers(padded) == numbers(fit(x, y, rounds=4))
    assert padded.classes == (-1, 1)


def test_weight_two_equals_two_copies():
    x, y = noisy(30)
    doubled = fit(x, y, rounds=10, sample_weight=[2] * 5 + [1] * 25)
    copied = fit(np.vstack([x, x[:5]]), [*y, *y[:5]], rounds=10)
    assert [r.learner for r in doubled.rounds] == [r.learner for r in copied.rounds]
    assert [r.alpha for r in doubled.rounds] == pytest.approx([r.alpha for r in copied.rounds])


@pytest.mark.parametrize(
    ("low", "high"),
    [
        (16777216, 16777217),
        (1e-9, 3e-9),
        (1.0000000000000002, 1.0000000000000004),  # the midpoint rounds up
        (1.6e308, 1.7e308),
        (-1.7e308, 1.7e308),
        (5e-324, 1e-323),
    ],
)
def test_any_two_floats_are_separable(low, high):
    model = fit([low, high], ["a", "b"])
    assert low <= model.rounds[0].threshold < high
    assert model.predict([low, high]).tolist() == ["a", "b"]


def test_the_criteria_disagree_where_a_pencil_says_they_do():
    # Of 400 points a class, x1 splits them (300, 100 | 100, 300): error 1/4 and Gini 3/8.
    # x2 splits them (210, 400 | 190, 0): error 21/80, which is worse, but Gini 0.344.
    x = [[0, 1], [0, 0], [1, 0], [0, 0], [1, 0]]
    y, weights = [0, 0, 0, 1, 1], [190, 110, 100, 100, 300]
    by_error = fit(x, y, rounds=1, criterion="error", sample_weight=weights).rounds[0]
    by_gini = fit(x, y, rounds=1, criterion="gini", sample_weight=weights).rounds[0]
    assert (by_error.feature, by_error.error) == (0, pytest.approx(1 / 4))
    assert (by_gini.feature, by_gini.error) == (1, pytest.approx(21 / 80))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("rate", [0.3, 1, 2])
def test_the_bound_is_the_exponential_loss_and_lies_above_the_error(algorithm, rate):
    x, y = noisy(200)
    model = fit(x, y, algorithm, 1 if (algorithm, rate) == ("samme.r", 2) else 6, rate)
    f = model.decision_function(x) / (2 if algorithm == "samme" else 1)
    assert model.rounds[-1].bound == pytest.approx(np.exp(-(2 * y - 1) * f).mean())
    assert model.predict_proba(x)[:, 1] == pytest.approx(1 / (1 + np.exp(-2 * f)))
    assert all(r.training_error <= r.bound for r in model.rounds)


def test_samme_r_probabilities_after_one_round_are_the_leaf_shares():
    model = fit([0] * 4 + [1] * 6, [0, 0, 1, 2, 0, 1, 1, 2, 2, 2], "samme.r", 1)
    shares = [[1 / 2, 1 / 4, 1 / 4], [1 / 6, 1 / 3, 1 / 2]]
    assert model.predict_proba([0, 1]) == pytest.approx(np.array(shares))


def test_samme_r_reports_the_mean_size_of_its_vote():
    first = fit([0] * 4 + [1] * 6, [0, 0, 0, 1, 0, 0, 1, 1, 1, 1], "samme.r", 1, 0.5).rounds[0]
    assert first.alpha is None
    assert first.contribution == pytest.approx(0.5 * (0.4 * math.log(3) + 0.6 * math.log(2)) / 2)


def test_adaboost_and_samme_differ_only_by_a_factor_of_two():
    x, y = noisy(200, 4)
    textbook, samme = fit(x, y, criterion="gini"), fit(x, y, "samme")
    assert [2 * r.alpha for r in textbook.rounds] == pytest.approx([r.alpha for r in samme.rounds])
    assert textbook.predict_proba(x) == pytest.approx(samme.predict_proba(x))


def test_votes_that_cancel_on_paper_go_to_the_first_class():
    dust = 0.1 + 0.2
    assert winners(np.array([[0.3], [dust]]), 0.6).tolist() == [0]
    assert winners(np.array([[0.0], [0.3], [dust]]), 0.6).tolist() == [1]
    assert winners(np.array([[0.3], [0.3 + 1e-9]]), 0.6).tolist() == [1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_perfect_tree_in_a_later_round_decides_alone(algorithm):
    for seed in range(200):
        x, y = noisy(12, seed=seed)
        model = fit(x, y, algorithm, 10, depth=3)
        if model.stop == "perfect" and len(model.rounds) > 1:
            break
    assert (model.stop, len(model.rounds) > 1) == ("perfect", True)
    grid = np.random.default_rng(0).normal(size=(500, 2))
    assert (model.predict(grid) == model.rounds[-1].learner.predict(grid)).all()
    assert model.predict_proba(grid).max(axis=1).min() == 1


@pytest.mark.parametrize("criterion", ["error", "gini"])
def test_xor_defeats_stumps_and_depth_two_solves_it(criterion):
    x, y = load("xor")
    stumps = fit(x, y, criterion=criterion)
    assert (stumps.stop, stumps.rounds, stumps.predict(x).tolist()) == ("chance", (), [-1] * 4)
    assert fit(x, y, depth=2, criterion=criterion).stop == "perfect"


def test_an_error_of_one_half_beats_chance_among_four_classes():
    first = fit([1, 2, 3, 4], list("abcd"), rounds=1).rounds[0]
    assert (first.error, first.alpha) == pytest.approx((0.5, math.log(3) / 2))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("rate", [1, 2])
def test_long_runs_stay_finite_and_call_no_stump_perfect(algorithm, rate):
    y = [1, 1, -1, -1, 1, -1]
    run = TrainedSnapshot.of(
        document(range(6), y, algorithm=algorithm, rounds=3000, learning_rate=rate)
    )
    assert run.stop != "perfect"
    assert np.isfinite([(r.error, r.contribution, r.z, r.bound) for r in run.rounds]).all()
    assert (run.weights > 0).all()
    assert run.weights.sum() == pytest.approx(1)


def test_deep_trees_keep_to_the_users_thresholds():
    x, y = noisy(200)
    model = fit(x, y, rounds=5, depth=8, thresholds=[[-1, 0, 1, 50], [0.5]])
    plane = Axes((0, 1), (None, None), (0.0, 0.0))
    used = np.concatenate([slice_of(r.learner, plane).boxes for r in model.rounds])
    assert set(used[:, :, 0].flat) == {-np.inf, -1, 0, 1, np.inf}
    assert set(used[:, :, 1].flat) == {-np.inf, 0.5, np.inf}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("room", "spacing"), [(10**8, 16), (0, 32)])
def test_replay_and_resuming_equal_training_bit_for_bit(algorithm, room, spacing, monkeypatch):
    monkeypatch.setattr("adaboost_gui.model.run.history._CHECKPOINT_BYTES", room)
    start = History.start(document(*noisy(300, 3), algorithm=algorithm))
    history = start.extended(100)
    assert (history.spacing, len(history.checkpoints)) == (spacing, 100 // spacing + 1)
    for m in (0, 1, 15, 16, 17, 64, 98, 99):
        assert (history.state_at(m).weights == start.extended(m).latest.weights).all()
        assert (history.truncated(m).extended(100).latest.scores == history.latest.scores).all()


def test_renaming_a_class_keeps_its_sign_unless_all_names_are_numbers():
    original = document(*load("li_hang_8_1"), rounds=3)

    def classes_when_renamed(name):
        renamed = replace(original, dataset=original.dataset.with_class_renamed(0, name))
        return TrainedSnapshot.of(renamed).ensemble.classes

    assert classes_when_renamed("spam") == ("spam", "1")
    assert classes_when_renamed("10") == ("1", "10")
