"""The quick ways of finding a median and a leaf, against the plain ones."""

import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.model.learners.tree import Split
from adaboost_gui.model.running_median import RunningMedian, medians_of
from adaboost_gui.model.voting import half_of

AWKWARD = np.array([-5, -0.0, 0.0, 0.1, np.nextafter(0.1, 1), 1e-300, -1e300, 1e300, 7])


@pytest.mark.parametrize("seed", range(4))
def test_a_running_median_is_that_of_a_sort(seed):
    random = np.random.default_rng(seed)
    answers = random.choice(AWKWARD, (60, 50)) if seed % 2 else random.normal(size=(60, 50))
    votes = random.integers(1, 4 if seed < 2 else 400, 60)  # whole, so that halves are exact
    medians, running_sums = RunningMedian(50), [None]
    for index in range(60):
        running_sums.append(
            medians.joined(running_sums[-1], index, answers[index], float(votes[index]))
        )
        ballots = np.sort(answers[: index + 1].repeat(votes[: index + 1], axis=0), axis=0)
        assert running_sums[-1][0].tolist() == ballots[(len(ballots) - 1) // 2].tolist()
    at_once = medians_of(answers, votes.astype(float), half_of(float(votes.sum())))
    assert at_once.tolist() == running_sums[-1][0].tolist()
    replayed = medians.joined(running_sums[20], 20, answers[20], float(votes[20]))
    assert replayed.tolist() == running_sums[21].tolist()


@pytest.mark.parametrize("depth", [2, 5, 8, "pure"])
@pytest.mark.parametrize("rows", [3, 4_000, 16_000])
def test_points_reach_the_leaves_that_their_questions_lead_to(depth, rows):
    random = np.random.default_rng(0)
    x = np.column_stack([random.normal(size=(16_000, 2)).round(1), random.integers(0, 5, 16_000)])
    y = x[:, 0] * (x[:, 2] == 2) + random.normal(size=16_000)
    model = fit(x[:1500], y[:1500], "boosting-tree", 1, depth=depth, categories=[2])
    tree, expected = model.rounds[0].learner, []
    for point in x[:rows].tolist():
        node = tree.root
        while isinstance(node, Split):
            value = point[node.feature]
            is_yes = value == node.threshold if node.is_level else value <= node.threshold
            node = node.left if is_yes else node.right
        expected.append(node.number)
    assert tree.leaves_of(x[:rows]).tolist() == expected


def test_a_draw_of_one_class_is_not_split():
    model = fit([1, 2, 3, 4], [0, 0, 0, 1], "bagging", 40)
    assert {each.learner.votes for each in model.rounds} - {(1,)} == {(0,), (0, 1)}
