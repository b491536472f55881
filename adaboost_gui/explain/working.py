"""The arithmetic of the round shown, gathered for whichever algorithm writes it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from adaboost_gui.explain.formatting.markup import indexed, number, summed, term, total
from adaboost_gui.explain.formatting.numbers import counted, exact, subscript
from adaboost_gui.explain.quantities import Equation, Quantity, shown_vote, worked
from adaboost_gui.explain.rules import condition, voted_name
from adaboost_gui.explain.style import Style
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import TrainedSnapshot

Cell = str | int | float | Fraction


_MOST_SUMMANDS = _MOST_LEAVES = 4


@dataclass(frozen=True)
class LossCurve:
    """What a round's vote minimises, as the mistakes' part plus the other points' part."""

    variable: str
    name: str
    formula: Equation
    parts: Callable[[Floats], tuple[Floats, Floats]]
    best: float
    taken: float
    reach: float  # the end of the range worth plotting
    reason: str


class Working:
    def __init__(self, snapshot: TrainedSnapshot, style: Style) -> None:
        assert snapshot.round is not None
        self.snapshot = snapshot
        self.style = style
        self.round = snapshot.round
        self.algorithm = snapshot.algorithm
        self.m = snapshot.number
        self.classes = len(snapshot.dataset.trained_classes)
        self.rate = snapshot.document.settings.rate
        self.points = counted(snapshot.dataset.training_size, "point")
        self.wrong = snapshot.mistakes
        self.right = snapshot.dataset.in_training & ~self.wrong
        self.exact = snapshot.exact.round(self.m) if style.fractions and snapshot.exact else None

        # This round's symbols, as markup.
        notation = style.notation
        self.error_symbol = indexed(notation.error, self.m)
        self.w = notation.weight(self.m)
        self.learner = indexed(style.learner(snapshot), self.m)
        self.nu, self.nu_value = ("", "") if self.rate == 1 else ("ν ", f"{exact(self.rate)} × ")

        # The numbers that most algorithms have. A wording's equations hold any others.
        fraction = style.readable(self.exact.error if self.exact else None)
        self.error = Quantity("error", term("wrong", self.error_symbol), self.round.error, fraction)
        self.alpha = Quantity("alpha", indexed("α", self.m), shown_vote(self.round))
        self.z = Quantity("z", term("all", indexed("Z", self.m)), self.round.z or 0.0)

    @cached_property
    def leaves(self) -> Ints:
        return self.round.learner.leaves_of(self.snapshot.dataset.x)

    @cached_property
    def factors(self) -> Floats:
        """What each training point's weight is multiplied by, before normalising."""
        assert self.round.factors is not None
        return self.round.factors[self.snapshot.dataset.ranks, self.leaves]

    def weights_for(self, scale: float) -> Floats:
        """The weights that the round would leave, if its vote were `scale` times as large."""
        weights = self.snapshot.weights_before
        exponents = np.where(weights > 0, scale * np.log(self.factors), -np.inf)
        weights = weights * np.exp(exponents - exponents.max())
        return np.asarray(weights / weights.sum())

    def points_of(self, name: str) -> Bools:
        """The points that a term of a formula is about."""
        snapshot = self.snapshot
        kind, _, index = name.partition(" ")
        training = snapshot.dataset.in_training
        if kind == "point":
            return np.asarray(np.arange(len(training)) == int(index))
        if kind == "leaf":
            return np.asarray(training & (self.leaves == int(index)))
        if kind == "round":  # the points that this round's learner gets right
            return training & ~snapshot.mistakes_of(snapshot.rounds[int(index) - 1].learner)
        if kind == "like":  # the mistakes that weigh what this row does
            return self.wrong & self._weighs_like(int(index))
        return {"wrong": self.wrong, "right": self.right, "all": training}[kind]

    def round_of(self, name: str) -> int | None:
        """The round whose learner a term is about, if it is about one."""
        kind, _, index = name.partition(" ")
        if not self.algorithm.learners_classify:
            return None  # its trees do not name classes
        return None if kind == "all" else int(index) if kind == "round" else self.m

    def meaning_of(self, name: str) -> str:
        """Those points, in words."""
        kind = name.partition(" ")[0]
        count = int(self.points_of(name).sum())
        letter = self.style.learner(self.snapshot)
        learner = letter + subscript(self.round_of(name) or self.m)
        points = counted(count, "point")
        return {
            "wrong": tr("The {} that {} gets wrong", points, learner),
            "right": tr("The {} that {} gets right", points, learner),
            "round": tr("The {} that {} gets right", points, learner),
            "like": tr("The {} of that weight that {} got wrong", points, learner),
            "point": tr("The {} that it misses by most", points),
            "leaf": tr("The {} in that leaf", points),
            "all": tr("The {} used in training", points),
        }[kind]

    def by_leaf(
        self, chunks: Callable[[int], list[str]], values: Sequence[float] = ()
    ) -> list[Equation]:
        """An equation for each of the learner's first few leaves, ending in any `values`."""
        learner = self.round.learner
        equations = []
        for leaf in range(min(len(learner.votes), _MOST_LEAVES)):
            caption = tr("In leaf {} of {}", leaf + 1, len(learner.votes))
            if not isinstance(learner, Tree):
                caption = tr("Where its fit favours {}", voted_name(self.snapshot.dataset, leaf))
            elif (
                len(learner.votes) == 2
                and (split := self.round.split)
                and (split.is_level or self.snapshot.dataset.lanes[split.feature])
            ):
                caption = (
                    tr("Elsewhere") if leaf else tr("Where {}", condition(self.snapshot, split))
                )
            elif len(learner.votes) == 2:
                caption = tr("Above it") if leaf else tr("At or below the threshold")
            equation = Equation(caption, tuple(chunks(leaf)))
            if values:
                quantity = Quantity(f"leaf_{leaf + 1}", "", values[leaf])
                equation = worked(caption, quantity, *equation.chunks)
            marked = tuple(chunk and term(f"leaf {leaf}", chunk) for chunk in equation.chunks)
            equations.append(replace(equation, chunks=marked))
        return equations

    def in_leaves(self, values: Floats) -> Floats:
        """The sum over each leaf of `values`, which are in the training set's order."""
        leaves = self.leaves[self.algorithm.data.rows]
        return np.asarray(np.bincount(leaves, values, len(self.round.learner.votes)), np.float64)

    def error_equation(self, condition: str) -> Equation:
        steps = ["= " + term("wrong", f"{total(condition)} {self.w}")]
        if self.round.mistakes > 1 and (summands := self._summands()):
            steps += summed(summands)
        return worked(tr("Error: the weight of its mistakes"), self.error, *steps, about="wrong")

    def ensemble_equation(self, left: str, summand: Callable[[int], str]) -> Equation:
        numbers: list[int | None] = list(range(1, self.m + 1))
        if self.m > _MOST_SUMMANDS:
            numbers[1:-2] = [None]
        terms = [term(f"round {n}", summand(n)) if n else "…" for n in numbers]
        return Equation(tr("The ensemble"), (term("all", left), *summed(terms)))

    def _weighs_like(self, row: int) -> Bools:
        weights = self.snapshot.weights_before
        return np.asarray(np.isclose(weights, weights[row], rtol=1e-12, atol=0))

    def _summands(self) -> list[str]:
        """The mistakes' weights, equal ones counted together; none if they are too many."""
        left = self.wrong.copy()
        summands: list[str] = []
        while left.any():
            if len(summands) == _MOST_SUMMANDS and not self.style.on_paper:
                return []
            row = int(left.argmax())
            count = int((left & self._weighs_like(row)).sum())
            left &= ~self._weighs_like(row)
            weight = number(self.style.weight(self.snapshot, self.m - 1, [row]))
            summands.append(term(f"like {row}", weight if count == 1 else f"{count} × {weight}"))
        return summands


@dataclass(frozen=True)
class TableColumn:
    heading: str
    meaning: str
    cell: Callable[[int], Cell]  # from a round's number
    phase: Phase = Phase.ADD  # in slow motion, when it becomes known
    charted: bool = False
