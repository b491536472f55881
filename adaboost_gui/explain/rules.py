"""Classes and weak learners in words."""

import re

from adaboost_gui.explain.numbers import threshold_text, with_minus_sign
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.snapshot import Snapshot
from adaboost_gui.model.tree import Leaf, Node, Split, Tree


def one_line(name: str) -> str:
    """Without line breaks or control characters, which XML and LaTeX would choke on."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f\ufffe\uffff]", " ", name).split())


def class_name(dataset: Dataset, label: int) -> str:
    """The user's own name for a class, with the pair -1 and 1 set as a textbook sets them."""
    name = dataset.classes[label]
    if "-1" in dataset.classes:
        name = {"-1": "−1", "1": "+1"}.get(name, name)
    return one_line(name)


def voted_name(dataset: Dataset, vote: int) -> str:
    return class_name(dataset, dataset.trained_classes[vote])


def learner_noun(snapshot: Snapshot) -> str:
    played = snapshot.round is not None and snapshot.round.played
    return "stump" if played or snapshot.document.settings.depth == 1 else "tree"


def condition(snapshot: Snapshot, split: Split) -> str:
    assert snapshot.history is not None
    threshold = threshold_text(split.threshold, snapshot.history.columns[split.feature].values)
    return f"{one_line(snapshot.dataset.features[split.feature])} ≤ {with_minus_sign(threshold)}"


def short_rule(snapshot: Snapshot, tree: Tree) -> str:
    """For a table cell. It opens with our own word, so no spreadsheet takes it for a formula."""
    names = [voted_name(snapshot.dataset, vote) for vote in tree.votes[:2]]
    if isinstance(tree.root, Leaf):
        return f"always {names[0]}"
    if len(tree.votes) > 2:
        return f"tree, {len(tree.votes)} leaves, from {condition(snapshot, tree.root)}"
    return f"if {condition(snapshot, tree.root)}: {names[0]}, else {names[1]}"


def rule_sentence(snapshot: Snapshot, tree: Tree) -> str:
    names = [voted_name(snapshot.dataset, vote) for vote in tree.votes[:2]]
    if isinstance(tree.root, Leaf):
        return f"Always vote {names[0]}: no split does better."
    test = condition(snapshot, tree.root)
    if len(tree.votes) > 2:
        return f"A tree with {len(tree.votes)} leaves, first asking whether {test}."
    if names[0] == names[1]:
        return f"Split at {test}; both sides vote {names[0]}."
    return f"If {test}, vote {names[0]}, else {names[1]}."


def outline(snapshot: Snapshot, tree: Tree) -> str:
    """Every question of a tree, indented as a program would be."""

    def lines(node: Node, opening: str) -> list[str]:
        if isinstance(node, Leaf):
            return [f"{opening} {voted_name(snapshot.dataset, tree.votes[node.number])}"]
        below = lines(node.left, f"if {condition(snapshot, node)}:") + lines(node.right, "else:")
        return [opening, *(f"    {line}" for line in below)] if opening else below

    return "\n".join(lines(tree.root, "" if isinstance(tree.root, Split) else "always"))
