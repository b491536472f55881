"""A document "at round m". Every view, and the command line, reads its numbers from here.

Every array here is in the dataset's row order.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.arrays import Bools, Floats, Ints, read_only
from adaboost_gui.model.cache import RunCache
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.learners.base import Fit, Learner, Problem
from adaboost_gui.model.rounds import Phase, Round, State, Stop
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.exact import ExactRun, exact_run
from adaboost_gui.model.run.history import History
from adaboost_gui.progress import tracked


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A document at one round. This base class is one that has not been trained, or cannot be."""

    document: Document
    number: int = 0  # m
    phase: Phase | None = None  # in slow motion, how far round m has got
    pinned: "tuple[Snapshot, ...]" = ()  # the document's pinned runs, once they have been begun

    @property
    def dataset(self) -> Dataset:
        return self.document.dataset

    @property
    def kind(self) -> type[Algorithm]:
        return self.document.kind

    @property
    def runs(self) -> "tuple[Snapshot, ...]":
        """This run and the pinned ones, as they stand side by side."""
        document = self.document
        pinned = self.pinned or tuple(
            Snapshot(Document(self.dataset, each)) for each in document.pinned
        )
        return *pinned[: document.own_index], self, *pinned[document.own_index :]

    @property
    def previous_number(self) -> int:
        """The round whose weights this one's learner saw. Round 0 stands for itself."""
        return max(self.number - 1, 0)

    @property
    def position(self) -> int:
        """The round shown. Of runs that are compared, one may stop while the others go on."""
        return max(run.number for run in self.runs)

    @property
    def draws(self) -> Ints | None:
        """How often this round drew each point, if it drew a sample."""
        return None

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All the rounds run so far, including any after the one shown."""
        return ()

    @property
    def round(self) -> Round | None:
        return self.rounds[self.number - 1] if self.number else None

    @property
    def stop(self) -> Stop | None:
        """Why no round follows this one, if none does."""
        return None

    @property
    def last_round(self) -> int:
        return self.document.settings.rounds

    @property
    def start(self) -> Floats:
        """The starting score f_0 of each output."""
        return np.zeros(self.dataset.outputs)

    @property
    def cache(self) -> RunCache:
        return RunCache()

    @property
    def was_offered_a_stump(self) -> bool:
        """Whether the user chose a stump for round m, even one that has since been set aside."""
        document = self.document
        return "played" in document.applicable and self.number in dict(document.settings.played)

    @cached_property
    def ensemble(self) -> Ensemble:
        """The model f_m."""
        dataset = self.dataset
        rounds = self.rounds[: self.number]
        classes = tuple(dataset.classes[k] for k in dataset.trained_classes)
        return Ensemble(
            self.kind.name,
            dataset.features,
            dataset.levels,
            classes,
            self.start,
            rounds,
            self.stop,
            dataset.layout,
            test_only_levels=dataset.test_only_levels,
            takes_gaps=True,
        )

    @cached_property
    def weights(self) -> Floats:
        """The weights D_{m+1}, or where there are no weights, the residuals."""
        return self._weights_after(self.number)

    @cached_property
    def weights_before(self) -> Floats:
        """The weights D_m, which this round's learner was fitted to."""
        return self._weights_after(self.number - 1) if self.number else self.weights

    @cached_property
    def weights_in_phase(self) -> Floats:
        """The weights as far as the round has got. Before normalising they add up to Z."""
        if self.round is None or self.has_done(Phase.NORMALISE):
            return self.weights
        return self.unnormalised_weights if self.phase is Phase.REWEIGHT else self.weights_before

    @property
    def unnormalised_weights(self) -> Floats:
        """The new weights before they are divided by Z. A perfect learner leaves none."""
        return self.weights * self.round.z if self.round and self.round.z else self.weights_before

    @cached_property
    def scores(self) -> Floats:
        """f_m for the training and test points, shaped (outputs, rows); 0 for other rows."""
        return np.zeros((self.dataset.outputs, len(self.dataset)))

    @cached_property
    def mistakes(self) -> Bools:
        """The training points that this round's learner gets wrong.

        A tree that is fitted to residuals names no class, so there they are the ensemble's.
        """
        if self.round and self.kind.learners_classify:
            return self.mistakes_of(self.round.learner)
        return self.ensemble_mistakes & self.dataset.in_training

    @cached_property
    def ensemble_mistakes(self) -> Bools:
        """The points that f_m gets wrong, test points too. There are none in regression."""
        dataset = self.dataset
        if self.round is None or dataset.regression:
            return np.zeros(len(dataset), dtype=np.bool_)
        wrong = self.ensemble.winners(self.scores) != dataset.ranks
        return np.asarray(wrong & (dataset.in_training | dataset.held_out))

    @cached_property
    def exact(self) -> ExactRun | None:
        return exact_run(self.document, self.rounds)

    def has_done(self, phase: Phase) -> bool:
        """Whether round m has got that far."""
        return self.phase is None or self.phase >= phase

    def reveals(self, number: int, phase: Phase) -> bool:
        """Whether that phase of a round may be shown. Slow motion holds back part of round m."""
        return number != self.number or self.has_done(phase)

    def has_reached(self, target: int) -> bool:
        """Whether this run and the pinned ones are at round `target`, or have stopped short."""
        here = self.number >= min(target, self.last_round) or bool(self.document.obstacle)
        return here and all(each.has_reached(target) for each in self.pinned)

    def mistakes_of(self, learner: Learner) -> Bools:
        dataset = self.dataset
        return np.asarray((learner.predict(dataset.x) != dataset.ranks) & dataset.in_training)

    def weights_after(self, number: int) -> Floats:
        if number == self.number - 1:
            return self.weights_before
        return self.weights if number == self.number else self._weights_after(number)

    def scores_after(self, number: int) -> Floats:
        """As `scores`, for any round that has been run."""
        return self.scores

    def sorted_values(self, feature: int) -> Floats:
        """The values that the training points have of one feature, ascending."""
        values = self.dataset.x[self.dataset.in_training, feature]
        return np.sort(values[~np.isnan(values)])

    def _weights_after(self, number: int) -> Floats:
        if self.kind.has_weights:
            return self.dataset.normalised_weights
        return np.zeros(len(self.dataset))


@dataclass(frozen=True, eq=False, kw_only=True)
class TrainedSnapshot(Snapshot):
    """A document with its run, at round 0 or later."""

    history: History
    state: State  # at round m
    state_before: State  # what this round began with

    @classmethod
    def at(cls, document: Document, history: History, number: int) -> Self:
        """The run at round `number`, or at the last round of `history` if that comes first."""
        number = min(number, len(history.rounds))
        before = state = history.state_at(max(number - 1, 0))
        if number == len(history.rounds):
            state = history.latest
        elif number:  # one more round, where `state_at` would replay them all again
            state = history.algorithm.replay(before, history.rounds[number - 1 : number])
        return cls(document, number, history=history, state=state, state_before=before)

    @classmethod
    def of(cls, document: Document) -> Self:
        """Train the document to its last round."""
        rounds = document.settings.rounds
        steps = tracked(range(rounds), Phrase("Training"))
        history = History.start(document).extended(rounds, lambda: next(steps, None) is None)
        return cls.at(document, history, rounds)

    @property
    def algorithm(self) -> Algorithm:
        return self.history.algorithm

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.history.rounds

    @property
    def stop(self) -> Stop | None:
        return self.history.stop if self.number == len(self.rounds) else None

    @property
    def last_round(self) -> int:
        return len(self.rounds) if self.history.stop else self.document.settings.rounds

    @property
    def start(self) -> Floats:
        return self.history.start_scores

    @property
    def cache(self) -> RunCache:
        return self.history.cache

    @cached_property
    def scores(self) -> Floats:
        return self._scores_of(self.state)

    def scores_after(self, number: int) -> Floats:
        return self.scores if number == self.number else self._scores_of(self._state_at(number))

    @cached_property
    def problems(self) -> list[Problem]:
        """What this round's learners were fitted to; at round 0, what the first will be."""
        return self.algorithm.drawn_problems(
            self.state_before, self.round.redraws if self.round else 0
        )

    @cached_property
    def grown(self) -> list[Fit]:
        """This round's trees as they were before any pruning."""
        return self.cache.latest("grown", self.number, lambda: self.history.fit(self.state_before))

    @cached_property
    def draws(self) -> Ints | None:
        if self.round is None or self.round.played or Phase.DRAW not in self.document.phases:
            return None
        draws: Ints = self.in_rows(self.problems[0].draws)
        return draws

    def draws_in(self, number: int) -> Ints:
        """How often that round of bagging drew each point. No earlier round has a say in it."""
        (problem,) = self.algorithm.drawn_problems(self.state._replace(number=number - 1))
        draws: Ints = self.in_rows(problem.draws)
        return draws

    def in_rows(self, values: Any) -> Any:
        """Values for the training set, in the dataset's row order and with 0 for the other rows."""
        result = np.zeros(len(self.dataset), values.dtype)
        result[self.algorithm.data.rows] = values
        return read_only(result)

    def sorted_values(self, feature: int) -> Floats:
        return self.history.columns[feature].values

    def _weights_after(self, number: int) -> Floats:
        weights: Floats = self.in_rows(self.algorithm.weights_or_residuals(self._state_at(number)))
        return weights

    def _state_at(self, number: int) -> State:
        if number == self.number - 1:
            return self.state_before
        return self.state if number == self.number else self.history.state_at(number)

    def _scores_of(self, state: State) -> Floats:
        scores = np.zeros((self.dataset.outputs, len(self.dataset)))
        scores[:, self.algorithm.data.rows] = state.scores
        scores[:, self.dataset.held_out] = state.test_scores
        return read_only(scores)
