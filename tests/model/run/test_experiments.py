"""Fractions, candidates, played stumps, test points, noise and margins."""

from dataclasses import replace
from fractions import Fraction
from itertools import chain

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

from adaboost_gui import fit
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.diagnostics import confusion, margins, point_history
from adaboost_gui.model.data.sampling import RandomShare, flip_labels, hold_out
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import EXACT, document, load, noisy

ALGORITHMS = ["adaboost", "samme", "samme.r"]


@pytest.mark.parametrize("name", EXACT)
def test_fractions_and_ties_match_the_reference(name):
    snapshot = TrainedSnapshot.of(document(*load(name), rounds=EXACT[name]["rounds_asked"]))
    for m, expected in enumerate(EXACT[name]["rounds"], 1):
        assert snapshot.exact.round(m).error == Fraction(expected["error"])
        if expected.get("weights_after"):
            assert " ".join(map(str, snapshot.exact.weights_after(m))) == expected["weights_after"]
        candidates = Candidates.on_weights(snapshot.history, snapshot.weights_after(m - 1))
        assert candidates.tied == expected.get("tied", 0)


def test_fractions_with_three_classes_and_typed_weights():
    start = document([1, 2, 3, 4], [0, 1, 2, 2], [1 / 6, 0.5, 1 / 6, 1 / 6], rounds=3)
    snapshot = TrainedSnapshot.of(start)
    assert snapshot.exact.round(1).error == Fraction(1, 6)
    assert list(map(str, snapshot.exact.weights_after(1))) == ["2/3", "1/5", "1/15", "1/15"]
    assert list(map(float, snapshot.exact.weights_after(3))) == pytest.approx(snapshot.weights)


@pytest.mark.parametrize("classes", [2, 4])
def test_each_candidates_error_is_the_weight_of_its_mistakes(classes):
    snapshot = TrainedSnapshot.of(document(*noisy(25, classes), rounds=3))
    candidates = Candidates.on_weights(snapshot.history, snapshot.weights)
    for family in chain.from_iterable(candidates.by_feature):
        trees = [candidates.tree(family, i) for i in range(24)]
        direct = [snapshot.weights[snapshot.mistakes_of(tree)].sum() for tree in trees]
        assert family.values == pytest.approx(direct)


def test_later_rounds_build_on_a_played_stump():
    x, y = load("li_hang_8_1")
    snapshot = TrainedSnapshot.of(document(x, y, rounds=3, played=((1, UserStump(0, 5.5, 0, 1)),)))
    assert [r.played for r in snapshot.rounds] == [True, False, False]
    assert snapshot.rounds[0].error == pytest.approx(0.4)
    wrong = np.where(x[:, 0] <= 5.5, -1, 1) != y
    rest = fit(x, y, rounds=2, sample_weight=np.where(wrong, 1 / 8, 1 / 12))
    assert [r.alpha for r in snapshot.rounds[1:]] == pytest.approx([r.alpha for r in rest.rounds])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_test_points_never_affect_training(algorithm):
    x, y = noisy(200, 3)
    start = document(x, y, rounds=15, algorithm=algorithm)
    dataset = hold_out(start.dataset, RandomShare(30, seed=5))
    held = dataset.held_out
    assert np.bincount(y[held]).tolist() == [20, 20, 20]
    assert (held == hold_out(dataset, RandomShare(30, seed=5)).held_out).all()
    assert (held != hold_out(dataset, RandomShare(30, seed=6)).held_out).any()

    snapshot = TrainedSnapshot.of(replace(start, dataset=dataset))
    alone = fit(x[~held], y[~held], algorithm, 15)
    assert [(r.threshold, r.error) for r in snapshot.rounds] == [
        (r.threshold, r.error) for r in alone.rounds
    ]
    predicted = alone.predict(x[held])
    assert snapshot.round.test_error == (predicted != y[held]).mean()
    assert (confusion(snapshot, held) == confusion_matrix(y[held], predicted)).all()


def test_holding_out_leaves_every_class_a_point_to_train_on():
    dataset = hold_out(document([1, 2, 3], [0, 0, 1]).dataset, RandomShare(90))
    assert dataset.y[dataset.in_training].tolist() == [0, 1]


def test_flipping_changes_just_that_share_of_the_training_labels():
    clean = hold_out(document(*noisy(200, 3)).dataset, RandomShare(50))
    flipped = flip_labels(clean, RandomShare(20))
    assert ((flipped.y != clean.y) == flipped.flipped).all()
    assert flipped.flipped.sum() == 20
    assert not (flipped.flipped & flipped.held_out).any()


def test_the_margins_of_example_8_1():
    snapshot = TrainedSnapshot.of(document(*load("li_hang_8_1"), rounds=3))
    f = np.repeat([0.3213, 0.5260, 0.9780, 0.3213], [3, 3, 3, 1])
    assert margins(snapshot.history, 3) == pytest.approx(f / 1.8253, abs=1e-4)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_points_trail_is_its_weight_in_every_round(algorithm):
    snapshot = TrainedSnapshot.of(document(*noisy(80, 3), rounds=30, algorithm=algorithm, depth=2))
    for row in (0, 41):
        replayed = [snapshot.weights_after(m)[row] for m in range(31)]
        assert point_history(snapshot, row) == pytest.approx(replayed, rel=1e-9, abs=0)
