"""The ways in which an ensemble's members combine into scores."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.cache import RunCache
from adaboost_gui.model.rounds import Member, Round
from adaboost_gui.model.running_median import RunningMedian, medians_of
from adaboost_gui.model.voting import half_of, softmax
from adaboost_gui.progress import breathe

_MOST_CELLS = 2_000_000  # answers, that a median holds at once


@dataclass(frozen=True, eq=False)
class Combiner(ABC):
    members: Sequence[Member]
    start: Floats  # the scores before any member has spoken
    total_vote: float = 0.0  # the widest lead that the members could give a class
    rounds: Sequence[Round] = ()  # that the members come from
    cache: RunCache = field(default_factory=RunCache)

    adds: ClassVar[bool] = False  # each member adds a term, so the scores are a running sum
    word: ClassVar[str] = ""  # for how they combine, if they do not add

    @classmethod
    def of(cls, rounds: Sequence[Round], start: Floats, cache: RunCache | None = None) -> Self:
        """Combine a run's first rounds. `cache` is that run's."""
        members = [member for round_ in rounds for member in round_.members]
        total_vote = rounds[-1].total_vote if rounds else 0.0
        return cls(members, start, total_vote, rounds, cache or RunCache())

    @abstractmethod
    def scores(self, x: Floats) -> Floats:
        """The scores of the rows of `x`, shaped (outputs, points)."""

    @abstractmethod
    def staged_scores(self, x: Floats) -> Iterator[Floats]:
        """The scores of the rows of `x` after each round in turn."""

    @property
    def divisor(self) -> int:
        """What the members' scores are divided by."""
        return 1

    @staticmethod
    def probabilities(logits: Floats) -> Floats:
        return softmax(logits)

    def _starting_scores(self, x: Floats) -> Floats:
        return np.repeat(self.start[:, None], len(x), axis=1)


class Sum(Combiner):
    """The start plus every member's scores."""

    adds = True

    def scores(self, x: Floats) -> Floats:
        scores = self._starting_scores(x)
        x = np.asfortranarray(x)  # trees read whole columns
        for member in self.members:
            breathe()
            leaves = member.learner.leaves_of(x)
            for total, own in zip(scores, member.leaf_scores, strict=True):
                if own.any():  # of several classes, a tree may speak to only one
                    total += own.take(leaves)
        return scores

    def staged_scores(self, x: Floats) -> Iterator[Floats]:
        scores = self._starting_scores(x)
        x = np.asfortranarray(x)
        for round_ in self.rounds:
            scores = scores + round_.scores(x)
            yield scores


class Mean(Sum):
    """The mean of the members' scores. For classes, that is each one's share of the votes."""

    adds = False
    word = Phrase("mean")

    @property
    def divisor(self) -> int:
        return max(1, len(self.members))

    def scores(self, x: Floats) -> Floats:
        return super().scores(x) / self.divisor

    def staged_scores(self, x: Floats) -> Iterator[Floats]:
        return (sums / count for count, sums in enumerate(super().staged_scores(x), 1))

    @staticmethod
    def probabilities(logits: Floats) -> Floats:
        return logits


@dataclass(frozen=True, eq=False, kw_only=True)
class Joining(Combiner):
    """An ensemble that has taken in only a share of its last round, for a film to show."""

    before: Combiner
    after: Combiner
    share: float

    @classmethod
    def between(cls, before: Combiner, after: Combiner, share: float) -> Self:
        fields = after.members, after.start, after.total_vote, before.rounds, after.cache
        return cls(*fields, before=before, after=after, share=share)

    def scores(self, x: Floats) -> Floats:
        return self.mixed(self.before.scores(x), self.after.scores(x))

    def staged_scores(self, x: Floats) -> Iterator[Floats]:
        yield from self.before.staged_scores(x)
        yield self.scores(x)

    def mixed(self, before: Floats, after: Floats) -> Floats:
        return (1 - self.share) * before + self.share * after


class WeightedMedian(Combiner):
    """The median of the members' answers, weighted by their votes."""

    word = Phrase("median")

    @cached_property
    def votes(self) -> Floats:
        return np.array([round_.contribution for round_ in self.rounds])

    def scores(self, x: Floats) -> Floats:
        scores = self._starting_scores(x)
        if self.members:
            size = max(1, _MOST_CELLS // len(self.members))
            for first in range(0, len(x), size):
                breathe()
                part = np.asfortranarray(x[first : first + size])
                answers = np.concatenate([member.scores(part) for member in self.members])
                half = half_of(float(self.votes.sum()))
                scores[0, first : first + size] = medians_of(answers, self.votes, half)
        return scores

    def staged_scores(self, x: Floats) -> Iterator[Floats]:
        medians = RunningMedian(len(x))
        tally = None
        x = np.asfortranarray(x)
        for index, round_ in enumerate(self.rounds):
            tally = medians.joined(tally, index, round_.scores(x)[0], round_.contribution)
            yield tally[:1]
