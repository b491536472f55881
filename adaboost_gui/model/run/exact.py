"""Textbook AdaBoost's errors and weights in rational arithmetic.

At rate 1 the logarithms cancel: a mistake's weight is multiplied by (K − 1)/(K·e), and any other by
1/(K·(1 − e)). Only the learners are taken from the floating-point run.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from adaboost_gui.model.algorithms.adaboost import AdaBoost
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.run.document import Document

MOST_POINTS = 30
# Denominators can double in length every round, and by this size nobody would read them.
_LARGEST_DENOMINATOR = 10**24


@dataclass(frozen=True)
class ExactRound:
    error: Fraction
    mistake_factor: Fraction | None  # None for a perfect learner
    other_factor: Fraction


@dataclass(frozen=True)
class ExactRun:
    """A run in fractions, for as many rounds as they stay short enough to follow."""

    rounds: list[ExactRound]
    weights: list[list[Fraction]]  # after rounds 0, 1, …, in the dataset's row order

    def round(self, number: int) -> ExactRound | None:
        return self.rounds[number - 1] if 0 < number <= len(self.rounds) else None

    def weights_after(self, number: int) -> list[Fraction] | None:
        return self.weights[number] if number < len(self.weights) else None


def has_fractions(document: Document) -> bool:
    settings = document.settings
    small = len(document.dataset) <= MOST_POINTS
    return small and settings.algorithm == AdaBoost.name and settings.rate == 1


def exact_run(document: Document, rounds: Sequence[Round]) -> ExactRun | None:
    dataset = document.dataset
    if not has_fractions(document) or not dataset.in_training.any():
        return None
    given = [as_typed(weight) for weight in (dataset.weights * dataset.in_training).tolist()]
    weights = [w / sum(given) for w in given]
    classes = len(dataset.trained_classes)
    run = ExactRun([], [weights])
    for round_ in rounds:
        if max(w.denominator for w in weights) > _LARGEST_DENOMINATOR:
            break
        pairs = list(zip(weights, round_.learner.predict(dataset.x) != dataset.ranks, strict=True))
        error = sum((w for w, wrong in pairs if wrong), Fraction())
        if error == 0:
            run.rounds.append(ExactRound(error, None, Fraction(1)))
        else:
            up, down = (classes - 1) / (classes * error), 1 / (classes * (1 - error))
            run.rounds.append(ExactRound(error, up, down))
            weights = [w * (up if wrong else down) for w, wrong in pairs]
        run.weights.append(weights)
    return run


def exact_gini(dataset: Dataset, weights: Sequence[Fraction], learner: Learner) -> Fraction:
    """The weighted Gini impurity of a learner's leaves: Σ W·(1 − Σ_k p_k²)."""
    class_weights: dict[int, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for leaf, label, weight in zip(learner.leaves_of(dataset.x), dataset.y, weights, strict=True):
        if weight:
            class_weights[leaf][label] += weight
    leaves = [list(by_class.values()) for by_class in class_weights.values()]
    return Fraction(sum(w * (1 - w / sum(own)) for own in leaves for w in own))


def as_typed(number: float) -> Fraction:
    """A number as it was entered: 1/6 if it is the float of 1/6, else its decimal."""
    simple = Fraction(number).limit_denominator(10_000)
    return simple if float(simple) == number else Fraction(repr(number))
