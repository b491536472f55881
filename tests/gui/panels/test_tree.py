"""The diagram of a tree, and what it lights."""

from itertools import combinations

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from adaboost_gui.model.algorithms.base import Family
from tests.support import FAMILY, document, family_document, noisy


@pytest.fixture
def tree(app):
    app.workspace.start_over("open", document(*noisy(200, 3), algorithm="samme", depth=3))
    app.keys("Space")
    return app.find("tree_diagram")


def in_order(node):
    return [node, *(each for child in node.children for each in in_order(child))]


def test_each_node_has_the_rule_weight_and_vote_of_scikit_learns_tree(app, tree):
    assert tree.isVisible()
    theirs = DecisionTreeClassifier(max_depth=3, random_state=0).fit(*noisy(200, 3)).tree_
    nodes = in_order(tree.root)
    assert [float(node.weight) for node in nodes] == pytest.approx(theirs.n_node_samples / 200)
    assert [node.label for node in nodes] == theirs.value[:, 0].argmax(axis=1).tolist()
    thresholds = [float(node.rule.split()[-1].replace("−", "-")) for node in nodes if node.rule]
    assert thresholds == pytest.approx(theirs.threshold[theirs.feature >= 0], abs=1e-3)
    assert not any(a.intersects(b) for a, b in combinations(tree.boxes().values(), 2))


def test_pointing_at_a_node_lights_its_region_and_points(app, tree):
    split, yes = app.workspace.snapshot.round.split, tree.root.children[0]
    before = app.picture()
    app.point_at(tree, tree.boxes()[yes].center().toPoint())
    picture = app.canvas.item.picture
    assert (picture.lit == (app.dataset.x[:, split.feature] <= split.threshold)).all()
    x = np.random.default_rng(0).uniform(app.dataset.x.min(), app.dataset.x.max(), (200, 2))
    inside = np.isin(picture.region.tree.leaves_of(x), list(picture.region.leaves))
    assert (inside == (x[:, split.feature] <= split.threshold)).all()
    assert (app.picture() != before).any()
    app.point_at(tree, tree.rect().bottomRight())
    assert app.canvas.item.picture.region is None


def test_inspecting_a_point_lights_its_path(app, tree):
    app.keys("I")
    app.click(*app.dataset.x[app.dataset.x[:, 0].argmax()])
    (row,) = app.workspace.selection
    assert set(tree.path()) == {node for node in in_order(tree.root) if node.points[row]}
    assert len(tree.path()) > 1


@pytest.mark.parametrize(
    "member", [name for name, (_, own) in FAMILY.items() if "learner" not in own]
)
def test_every_kind_of_tree_is_drawn_and_its_leaves_share_all_the_weight(app, member):
    app.workspace.start_over("open", family_document(member, depth=8))
    app.keys("Space")
    if (
        app.workspace.snapshot.kind.family is Family.AVERAGING
    ):  # one tree of many is shown only on request
        app.choose("view_tree")
    app.window.grab()
    leaves = [node for node in in_order(app.find("tree_diagram").root) if not node.children]
    assert np.sum([float(node.weight) for node in leaves]) == pytest.approx(1, abs=0.005)
    app.fill("depth", "1")
    assert app.find("tree_diagram" if "xgboost" in member else "sum_strip").isVisible()
