"""A tree as a diagram: each node's rule, its share of the weight, and its vote."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted, signed
from adaboost_gui.explain.rules import condition, leaf_values, voted_name
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.picture import Region
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Bools, Floats
from adaboost_gui.model.learners.criteria import heaviest_class
from adaboost_gui.model.learners.tree import Leaf, Node, as_tree
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True, eq=False)
class DiagramNode:
    rule: str  # its question; a leaf has none
    weight: str
    vote: str
    label: int | None  # the dataset's class that it votes for, if it names one
    region: Region
    points: Bools  # the training points that reach it
    children: tuple["DiagramNode", ...]  # for yes and for no

    @property
    def levels(self) -> int:
        return 1 + max((child.levels for child in self.children), default=0)

    def holds(self, position: Floats) -> bool:
        return int(self.region.tree.leaves_of(position[None])[0]) in self.region.leaves

    @property
    def caption(self) -> str:
        points = counted(int(np.count_nonzero(self.points)), "point")
        if self.rule:
            return tr(
                "The node that asks whether {}: {}, of weight {}", self.rule, points, self.weight
            )
        return tr("A leaf that says {}: {}, of weight {}", self.vote, points, self.weight)


def has_deep_trees(snapshot: Snapshot) -> bool:
    settings = snapshot.document.settings
    return settings.learner == "tree" and settings.depth > 1


def chosen_tree(snapshot: Snapshot, trees: int, label: int) -> tuple[int, str]:
    """The index and name of the tree to show: of several, that of the toolbar's class."""
    classes = snapshot.dataset.trained_classes
    if trees == 1:
        return 0, tr("tree")
    which = classes.index(label) if label in classes else 0
    name = voted_name(snapshot.dataset, which)
    return which, tr("tree for class {} (choose another in the toolbar)", name)


def diagram(snapshot: TrainedSnapshot, style: Style, which: int = 0) -> DiagramNode:
    """The round's tree, on the weights that it saw.

    An inner node's vote is its heaviest class, or for numbers the mean of its leaves' values.
    """
    dataset, round_ = snapshot.dataset, snapshot.rounds[snapshot.number - 1]
    member = round_.members[which]
    tree, values = as_tree(member.learner), leaf_values(snapshot, round_)
    if len(round_.members) > 1:
        values = member.leaf_scores[which]
    weights = snapshot.weights_before if snapshot.kind.has_weights else dataset.normalised_weights
    leaves = tree.leaves_of(dataset.x)

    def describe_node(node: Node) -> DiagramNode:
        children: tuple[DiagramNode, ...] = ()
        if isinstance(node, Leaf):
            points = (leaves == node.number) & dataset.in_training
            under = frozenset([node.number])
        else:
            children = describe_node(node.left), describe_node(node.right)
            points = children[0].points | children[1].points
            under = children[0].region.leaves | children[1].region.leaves
        weight: float | Fraction = float(weights @ points)
        if style.fractions and snapshot.exact:
            weight = style.total_weight(snapshot, snapshot.number - 1, points)
        label = None
        if values is not None:
            mean = float((weights * points) @ values[leaves]) / (float(weight) or 1.0)
            value = values[node.number] if isinstance(node, Leaf) else mean
            value = value if abs(value) > 1e-9 * np.abs(values).max() else 0.0  # rounding error
            vote = signed(float(value), plus=snapshot.kind.combiner.adds)
        else:
            held = np.bincount(dataset.ranks[points], weights[points], minlength=dataset.outputs)
            voted = (
                tree.votes[node.number]
                if isinstance(node, Leaf)
                else heaviest_class(held[:, None].astype(float))[0]
            )
            label, vote = dataset.trained_classes[voted], voted_name(dataset, voted)
        rule = "" if isinstance(node, Leaf) else condition(snapshot, node)
        return DiagramNode(
            rule, written(weight), vote, label, Region(tree, under), points, children
        )

    return describe_node(tree.root)
