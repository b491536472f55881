"""A tree as a diagram: each node's rule, its share of the weight, and its vote."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import NodeNote
from adaboost_gui.explain.formatting.numbers import counted, signed
from adaboost_gui.explain.rules import condition, leaf_values, voted_name
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.canvas.picture import Region
from adaboost_gui.explain.working import Working
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Bools, Floats
from adaboost_gui.model.learners.tree import (
    PURE_DEPTH,
    Leaf,
    Node,
    Split,
    Tree,
    as_tree,
    leaves_under,
)
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot
from adaboost_gui.model.voting import heaviest_classes

_DEEPEST = 4  # that are drawn of a large tree which was grown until pure


@dataclass(frozen=True, eq=False)
class DiagramNode:
    rule: str  # its question; a leaf has none
    weight: str
    vote: str
    label: int | None  # the dataset's class that it votes for, if it names one
    region: Region
    points: Bools  # the training points that reach it
    children: tuple["DiagramNode", ...]  # for yes and for no
    note: NodeNote | None = None  # the algorithm's own words, in place of the vote and the weight

    @property
    def height(self) -> int:
        """How many rows of nodes it has."""
        return 1 + max((child.height for child in self.children), default=0)

    def holds(self, position: Floats) -> bool:
        return int(self.region.tree.leaves_of(position[None])[0]) in self.region.leaves

    @property
    def caption(self) -> str:
        points = counted(int(np.count_nonzero(self.points)), "point")
        if self.note:
            return tr("{}: {}", points, self.note.caption)
        if self.rule:
            return tr(
                "The node that asks whether {}: {}, of weight {}", self.rule, points, self.weight
            )
        return tr("A leaf that predicts {}: {}, of weight {}", self.vote, points, self.weight)


def has_deep_trees(snapshot: Snapshot) -> bool:
    settings = snapshot.document.settings
    return settings.learner == "tree" and (
        settings.depth > 1 or Phase.PRUNE in snapshot.kind.phases
    )


def chosen_tree(snapshot: Snapshot, trees: int, label: int, is_live: bool) -> tuple[int, str]:
    """The index and name of the tree to show: of several, that of the toolbar's class."""
    classes = snapshot.dataset.trained_classes
    if trees == 1:
        return 0, tr("tree")
    which = classes.index(label) if label in classes else 0
    name = voted_name(snapshot.dataset, which)
    if not is_live:
        return which, tr("tree for class {}", name)
    return which, tr("tree for class {} (choose another in the toolbar)", name)


class Diagram(NamedTuple):
    root: DiagramNode
    names: list[str]  # the longest first


def round_diagram(snapshot: Snapshot, style: Style, label: int, is_live: bool) -> Diagram | None:
    """The tree of the round shown, if it has one and has got far enough to show it."""
    is_worked = Phase.PRUNE in snapshot.kind.phases  # its diagram fills in phase by phase
    is_known = snapshot.has_done(Phase.CHOOSE if is_worked else snapshot.kind.phase_of_rule())
    round_ = snapshot.round if is_known else None
    if not (round_ and isinstance(snapshot, TrainedSnapshot) and isinstance(round_.learner, Tree)):
        return None
    which, name = chosen_tree(snapshot, len(round_.members), label, is_live)
    names = [tr("Round {:,}’s {}", snapshot.number, name)]
    if not is_worked:
        names.insert(
            0, tr("Round {:,}’s {}: each node’s prediction and weight", snapshot.number, name)
        )
    return Diagram(diagram(snapshot, style, which), names)


def diagram(snapshot: TrainedSnapshot, style: Style, which: int = 0) -> DiagramNode:
    """The round's tree, on the weights that it saw.

    An inner node's vote is its heaviest class, or for numbers the mean of its leaves' values.
    """
    dataset = snapshot.dataset
    round_ = snapshot.rounds[snapshot.number - 1]
    member = round_.members[which]
    tree = as_tree(member.learner)
    values = leaf_values(snapshot, round_)
    if len(round_.members) > 1:
        values = member.leaf_scores[which]
    weights = snapshot.weights_before if snapshot.kind.has_weights else dataset.normalised_weights
    if (draws := snapshot.draws) is not None:
        weights = snapshot.in_rows(snapshot.problems[0].weights)
    notes = wording_of(snapshot).node_notes(Working(snapshot, style), which)
    if notes is not None:
        tree = as_tree(snapshot.grown[which].learner)
        values = np.zeros(len(tree.votes))
    leaves = tree.leaves_of(dataset.x)
    is_used = dataset.in_training if draws is None else draws > 0
    is_large = snapshot.document.settings.depth == PURE_DEPTH and len(tree.votes) > 2**_DEEPEST

    def describe_node(node: Node, depth: int) -> DiagramNode:
        children: tuple[DiagramNode, ...] = ()
        under = leaves_under(node)
        points = (leaves >= under.start) & (leaves < under.stop) & is_used
        if isinstance(node, Split) and not (is_large and depth == _DEEPEST):
            children = describe_node(node.left, depth + 1), describe_node(node.right, depth + 1)
        weight: float | Fraction = float(weights @ points)
        if style.fractions and snapshot.exact and draws is None:
            weight = style.total_weight(snapshot, snapshot.number - 1, points)
        label = None
        if values is not None:
            mean = float((weights * points) @ values[leaves]) / (float(weight) or 1.0)
            value = values[node.number] if isinstance(node, Leaf) else mean
            value = value if abs(value) > 1e-9 * np.abs(values).max() else 0.0  # rounding error
            vote = signed(float(value), plus=snapshot.kind.combiner.adds)
        else:
            class_weights = np.bincount(
                dataset.ranks[points], weights[points], minlength=dataset.outputs
            )
            voted = (
                tree.votes[node.number]
                if isinstance(node, Leaf)
                else heaviest_classes(class_weights[:, None].astype(float))[0]
            )
            label = dataset.trained_classes[voted]
            vote = voted_name(dataset, voted)
        rule = "" if isinstance(node, Leaf) else condition(snapshot, node)
        if isinstance(node, Split) and not children:
            vote = tr("{:,} leaves", len(under))
            label = None
        return DiagramNode(
            rule,
            written(weight),
            vote,
            label,
            Region(tree, frozenset(under)),
            points,
            children,
            notes[node] if notes else None,
        )

    return describe_node(tree.root, 0)
