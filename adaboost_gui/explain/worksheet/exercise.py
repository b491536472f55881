"""The symbols and exact numbers of one exercise, as markup."""

import math
from functools import cached_property
from typing import NamedTuple

from adaboost_gui.explain.formatting.markup import indexed, number, summed, word
from adaboost_gui.explain.formatting.numbers import decimal, exact, threshold_text, with_minus_sign
from adaboost_gui.explain.rules import PRINTED_SIGNS, one_line, value_text
from adaboost_gui.explain.style import Notation, Style
from adaboost_gui.explain.working import Working
from adaboost_gui.language import shortened, tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.exercises import new_point
from adaboost_gui.model.learners.given import GivenTree, Rule
from adaboost_gui.model.learners.tree import Split, Tree, as_tree
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.snapshot import TrainedSnapshot

_LONGEST = 24  # letters of a name


class Asked(NamedTuple):
    point: list[float]
    f: float
    vote: int


class Exercise:
    def __init__(self, run: TrainedSnapshot, notation: Notation) -> None:
        assert run.exact is not None
        self.run = run
        self.exact = run.exact
        self.history = run.history
        self.notation = notation
        self.dataset = run.dataset
        self.numbers = range(1, run.number + 1)
        self.rules = run.document.options["rules"]
        self.axes = ["x"] if self.dataset.dimensions == 1 else ["x_{1}", "x_{2}"]
        if not self.dataset.is_plain:  # there is no plot, and the table has the features' own names
            self.axes = [
                word(shortened(one_line(name), _LONGEST)) for name in self.dataset.features
            ]

    def learner(self, m: object) -> str:
        return indexed(self.notation.learner, m)

    def error(self, m: object) -> str:
        return indexed(self.notation.error, m)

    def working(self, m: int) -> Working:
        """Round m's quantities."""
        return self._workings[m - 1]

    @cached_property
    def _workings(self) -> list[Working]:
        style = Style(self.notation, fractions=True, on_paper=True)
        rounds = (TrainedSnapshot.at(self.run.document, self.history, m) for m in self.numbers)
        return [Working(each, style) for each in rounds]

    def tree(self, m: int) -> Tree:
        return as_tree(self.run.rounds[m - 1].learner)

    def has_tie(self, m: int) -> bool:
        return Candidates.on_weights(self.history, self.run.weights_after(m - 1)).tied > 0

    def alpha(self, m: int) -> str:
        return decimal(self.working(m).alpha.value)

    def value(self, feature: int, value: float) -> str:
        if self.dataset.levels[feature]:
            return word(shortened(value_text(self.dataset, feature, value), _LONGEST))
        return printed(exact(value))

    def threshold(self, feature: int, threshold: float) -> str:
        if self.dataset.levels[feature]:
            return self.value(feature, threshold)
        return printed(threshold_text(threshold, self.run.sorted_values(feature)))

    def question(self, feature: int, threshold: str = "") -> str:
        """A stump's question; with no `threshold`, its beginning."""
        if self.dataset.levels[feature]:
            return tr("{} is {}", self.axes[feature], threshold).rstrip()
        return f"{self.axes[feature]} ≤ {threshold}".rstrip()

    def given(self, rule: Rule) -> str:
        sign = PRINTED_SIGNS.get(rule.sign, rule.sign)
        return f"{self.axes[rule.feature]} {sign} {self.value(rule.feature, rule.value)}"

    def rule(self, m: int) -> str:
        tree = self.tree(m)
        if isinstance(tree, GivenTree):
            votes = (sign(vote ^ tree.is_reversed) for vote in (1, 0))
            return tr("if {}: {}, else {}", self.given(tree.rule), *votes)
        if not isinstance(split := tree.root, Split):
            return tr("always {}", sign(tree.votes[0]))
        question = self.question(split.feature, self.threshold(split.feature, split.threshold))
        return tr("if {}: {}, else {}", question, *map(sign, tree.votes))

    @cached_property
    def asked(self) -> Asked:
        """The new point of the last question, with its answer."""
        point = new_point(self.run)
        model = self.run.ensemble
        scores = model.combiner.scores(point[None])
        f = float(model.f(scores)[0])
        f = math.copysign(math.inf, f) if self.run.stop is Stop.PERFECT else f
        return Asked(point.tolist(), f, int(model.winners(scores)[0]))

    def point_numbers(self) -> list[str]:
        return ["i", *(str(row + 1) for row in range(len(self.dataset)))]

    def labels(self) -> list[str]:
        return ["y", *map(sign, self.dataset.ranks.tolist())]

    def weights(self, m: int) -> list[str]:
        """The row of D_m."""
        return [indexed("D", m), *map(number, self.exact.weights[m - 1])]

    def ensemble(self) -> list[str]:
        return summed([f"{self.alpha(m)} {self.learner(m)}(x)" for m in self.numbers])


def printed(typed: str) -> str:
    """A number as markup. On a sheet where e is the error, 1e-05 would mislead."""
    digits, _, power = with_minus_sign(typed).partition("e")
    return f"{digits} × 10^{{{with_minus_sign(str(int(power)))}}}" if power else digits


def sign(vote: int) -> str:
    return "+1" if vote else "−1"
