"""Rules that the user gives as the only weak classifiers, as exam questions do."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.tree import Leaf, Split, Tree, table_of

SIGNS = ("<", "<=", ">", ">=", "=", "!=")
MOST_RULES = 200


class Rule(NamedTuple):
    """A condition on one feature. It votes for the second class, +1, where it holds."""

    feature: int
    sign: str
    value: float  # or the number of a level

    def fits(self, levels: Levels) -> bool:
        if self.sign not in SIGNS or not (
            0 <= self.feature < len(levels) and math.isfinite(self.value)
        ):
            return False
        own = levels[self.feature]
        return own is None or (self.sign in ("=", "!=") and self.value in range(len(own)))

    def tree(self, levels: Levels) -> "GivenTree":
        """The rule in a tree's terms. x < t is x ≤ the float just below t."""
        j = self.feature
        value = self.value
        below = math.nextafter(self.value, -math.inf)
        votes: tuple[int, ...] = (1, 0) if self.sign in ("<", "<=", "=") else (0, 1)
        # It does not hold at a gap, so gaps go to a leaf that votes −1.
        at = below if self.sign in ("<", ">=") else value
        root = Split(j, at, Leaf(0), Leaf(1), bool(levels[j]), bool(levels[j] or votes[0]))
        if self.sign in ("=", "!=") and not levels[j]:  # below it, at it, and above it
            root = Split(
                j, value, Split(j, below, Leaf(0), Leaf(1)), Leaf(2), False, bool(votes[0])
            )
            votes = votes[1], *votes
        return GivenTree(votes, len(levels), table_of(root), self)


@dataclass(frozen=True, eq=False)
class GivenTree(Tree):
    rule: Rule
    is_reversed: bool = False  # it votes −1 where its rule holds


def picked(errors: Floats, pick: str) -> Bools:
    """Which rules are the best: those with the least error, or the furthest from ½."""
    merits = np.abs(errors - 0.5) if pick == "furthest" else -errors
    return np.asarray(merits >= merits.max() - TIE)


class RuleTrainer:
    def __init__(self, data: TrainingSet, rules: Sequence[Rule], pick: str) -> None:
        self._pick = pick
        self._fits = [Fit.of(rule.tree(data.levels), data.x) for rule in rules]
        self._wrong = np.array([tree.votes_in(leaves) != data.y for tree, leaves in self._fits])

    def fit(self, problem: Problem, number: int) -> Fit:
        first = int(picked(self._wrong @ problem.weights, self._pick).argmax())
        tree, leaves = self._fits[first]
        assert isinstance(tree, GivenTree)
        if self._pick == "furthest" and self._wrong[first].all():
            # α = −∞ for this rule is the same model as α = ∞ for its reverse.
            tree = replace(tree, votes=tuple(1 - vote for vote in tree.votes), is_reversed=True)
        return Fit(tree, leaves)
