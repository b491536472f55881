import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.generators import SHAPES, generate
from tests.support import load, noisy


def test_the_staircase_of_example_8_1():
    model = fit(*load("li_hang_8_1"), rounds=3)
    found = regions(model.combiner, Axes((0,), (None,), (0.0,)), [(-1, 10)], [500])
    a1, a2, a3 = np.log([7 / 3, 11 / 3, 9 / 2]) / 2
    assert found.edges[0].tolist() == [-1, 2.5, 5.5, 8.5, 10]
    expected = [a1 + a2 - a3, -a1 + a2 - a3, -a1 + a2 + a3, -a1 - a2 + a3]
    assert model.f(found.scores) == pytest.approx(expected)


@pytest.mark.parametrize("resolution", [1000, 7])
def test_every_cell_holds_the_models_own_scores(resolution):
    model = fit(*noisy(300, 3), "samme.r", rounds=20, depth=3)
    found = regions(
        model.combiner,
        Axes((0, 1), (None, None), (0.0, 0.0)),
        [(-1, 0.7), (-3, 3)],
        [resolution] * 2,
    )
    assert max(found.scores.shape) <= resolution + 1
    corners = np.stack(np.meshgrid(found.edges[0][1:], found.edges[1][1:], indexing="ij"), -1)
    expected = model.decision_function(corners.reshape(-1, 2)).T
    assert found.scores.reshape(3, -1) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("shape", SHAPES)
def test_generated_data_is_seeded_balanced_and_learnable(shape):
    data, fresh = generate(shape, 1000, 0.02, 1), generate(shape, 1000, 0.02, 2)
    assert (data.x == generate(shape, 1000, 0.02, 1).x).all()
    assert (data.x != generate(shape, 1000, 0.2, 1).x).any()
    assert not (data.x == fresh.x).all()
    assert np.bincount(data.y).tolist() == [500, 500]
    assert (fit(data.x, data.y, depth=5, rounds=30).predict(fresh.x) == fresh.y).mean() > 0.88


@pytest.mark.parametrize("task", ["classification", "regression"])
def test_huge_leaves_do_not_swamp_the_small_ones(task):
    x, y = load("two_gaussians")
    if task == "regression":
        y = np.where(np.arange(len(y)) == x[:, 0].argmin(), 1e30, y)
    model = fit(x, y, "gbdt", 200, 2 if task == "classification" else 1, 4, task=task)
    assert max(np.abs(each.leaf_scores).max() for each in model.rounds) > 1e20
    found = regions(
        model.combiner, Axes((0, 1), (None, None), (0.0, 0.0)), [(-6, 8), (-6, 8)], [90, 60]
    )
    corners = np.stack(np.meshgrid(found.edges[0][1:], found.edges[1][1:], indexing="ij"), -1)
    expected = model.scores(corners.reshape(-1, 2))
    assert (found.scores.reshape(expected.shape) == expected).all()


@pytest.mark.parametrize("options", [{"depth": 3}, {"algorithm": "adaboost.r2", "depth": 3}])
def test_a_slice_through_five_features_is_what_the_model_says_there(options):
    x = np.random.default_rng(0).normal(size=(80, 5))
    model = fit(x, (x.sum(axis=1) > 0) + 0.0, rounds=12, **options)
    found = regions(
        model.combiner, Axes((3, 1), (None, None), tuple(x[0])), [(-2, 2), (-1, 2)], [400, 400]
    )
    assert np.ptp(found.scores) > 0
    for i, j in np.ndindex(found.scores.shape[1:]):
        point = [x[0, 0], found.edges[1][j + 1], x[0, 2], found.edges[0][i + 1], x[0, 4]]
        assert found.scores[:, i, j] == pytest.approx(model.scores([point])[:, 0])
