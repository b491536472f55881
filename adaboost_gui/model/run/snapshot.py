"""A document "at round m". Every view, and the command line, reads its numbers from here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.arrays import Bools, Floats, read_only
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.rounds import Phase, Round, State, Stop
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.exact import ExactRun, exact_run
from adaboost_gui.model.run.history import History


@dataclass(frozen=True, eq=False)
class Snapshot:
    document: Document
    history: History | None  # None while there is nothing to train
    number: int  # m
    state: State | None  # at round m
    phase: Phase | None = None  # in slow motion, how far round m has got
    pinned: "Snapshot | None" = None  # the run that this one is compared with

    @classmethod
    def untrained(cls, document: Document) -> Self:
        return cls(document, None, 0, None)

    @classmethod
    def at(cls, document: Document, history: History, number: int) -> Self:
        """At round `number`, or at the last round of `history` if that comes first."""
        number = min(number, len(history.rounds))
        return cls(document, history, number, history.state_at(number))

    @classmethod
    def trained(cls, document: Document) -> Self:
        """At the document's last round."""
        rounds = document.settings.rounds
        return cls.at(document, History.start(document).extended(rounds), rounds)

    def advanced(
        self, document: Document, target: int, keep: int | None, should_pause: Callable[[], bool]
    ) -> "Snapshot":
        """`document` and its pinned run at round `target`, or as near as they get before a pause.

        Rounds that this snapshot has run are reused where they still hold, up to round `keep`.
        """

        def run(
            wanted: Document, last: int, keep: int | None, *known: "Snapshot | None"
        ) -> Snapshot:
            alike = (each for each in known if each and wanted.trains_like(each.document))
            history = next((each.history for each in alike), None) or History.start(wanted)
            if keep is not None:
                history = history.truncated(keep)
            return Snapshot.at(wanted, history.extended(last, should_pause), last)

        pinned = None
        if document.pinned and not (other := Document(document.dataset, document.pinned)).obstacle:
            own = document.pinned.rounds  # it goes no further than it was pinned with
            kept = own if keep is None else min(keep, own)
            pinned = run(other, min(target, own), kept, self.pinned, self)
        return replace(run(document, target, keep, self, self.pinned), pinned=pinned)

    def has_reached(self, target: int) -> bool:
        here = self.number >= target or self.stop is not None
        if self.pinned is None:
            return here
        return here and self.pinned.has_reached(min(target, self.pinned.last_round))

    def has_done(self, phase: Phase) -> bool:
        """Whether round m has got that far."""
        return self.phase is None or self.phase >= phase

    @property
    def dataset(self) -> Dataset:
        return self.document.dataset

    @property
    def kind(self) -> type[Algorithm]:
        return self.document.settings.kind

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All the rounds run so far, including any after the one shown."""
        return self.history.rounds if self.history else ()

    @property
    def round(self) -> Round | None:
        return self.rounds[self.number - 1] if self.number else None

    @property
    def was_offered_a_stump(self) -> bool:
        """Whether the user chose a stump for round m, even one that has since been set aside."""
        document = self.document
        return "played" in document.applicable and self.number in dict(document.settings.played)

    @property
    def stop(self) -> Stop | None:
        """Why no round follows this one, if none does."""
        return self.history.stop if self.history and self.number == len(self.rounds) else None

    @property
    def last_round(self) -> int:
        stopped = self.history is not None and self.history.stop is not None
        return len(self.rounds) if stopped else self.document.settings.rounds

    @cached_property
    def ensemble(self) -> Ensemble:
        """f_m."""
        dataset = self.dataset
        classes = tuple(dataset.classes[k] for k in dataset.trained_classes)
        algorithm = self.document.settings.algorithm
        start = self.history.algorithm.first_scores() if self.history else np.zeros(dataset.outputs)
        return Ensemble(
            algorithm, dataset.features, classes, start, self.rounds[: self.number], self.stop
        )

    @cached_property
    def weights(self) -> Floats:
        """D_{m+1}, or where there are no weights, the residuals.

        Like every array here, it is in the dataset's row order.
        """
        if self.state is None:
            return self.dataset.normalised_weights * self.kind.weighs
        return self._by_row(self.state)

    @cached_property
    def state_before(self) -> State:
        """What this round began with; at round 0, what the first will."""
        assert self.history is not None
        return self.history.state_at(max(self.number - 1, 0))

    @cached_property
    def weights_before(self) -> Floats:
        """D_m, which this round's learner was fitted to."""
        return self._by_row(self.state_before) if self.number else self.weights

    @cached_property
    def weights_in_phase(self) -> Floats:
        if self.round is None or self.has_done(Phase.NORMALISE):
            return self.weights
        if self.phase is Phase.REWEIGHT and self.round.z:
            return self.weights * self.round.z
        return self.weights_before

    @cached_property
    def mistakes(self) -> Bools:
        """The training points that this round's learner gets wrong.

        A tree that is fitted to residuals names no class, so there they are the ensemble's.
        """
        dataset = self.dataset
        if self.round is None or dataset.regression:
            return np.zeros(len(dataset), dtype=np.bool_)
        if Phase.MISTAKES in self.kind.phases:
            return self.mistakes_of(self.round.learner)
        return np.asarray(
            (self.ensemble.winners(self.scores) != dataset.ranks) & dataset.in_training
        )

    @cached_property
    def scores(self) -> Floats:
        """f_m for the training and test points, shaped (outputs, rows); 0 for other rows."""
        scores = np.zeros((self.dataset.outputs, len(self.dataset)))
        if self.history and self.state:
            scores[:, self.history.algorithm.data.rows] = self.state.scores
            scores[:, self.dataset.held_out] = self.state.test_scores
        return read_only(scores)

    @cached_property
    def exact(self) -> ExactRun | None:
        return exact_run(self.document, self.rounds)

    def mistakes_of(self, learner: Learner) -> Bools:
        dataset = self.dataset
        return np.asarray((learner.predict(dataset.x) != dataset.ranks) & dataset.in_training)

    def weights_after(self, number: int) -> Floats:
        if number == self.number:
            return self.weights
        assert self.history is not None
        return self._by_row(self.history.state_at(number))

    def _by_row(self, state: State) -> Floats:
        assert self.history is not None
        weights = np.zeros(len(self.dataset))
        weights[self.history.algorithm.data.rows] = self.history.algorithm.weights_or_residuals(
            state
        )
        return read_only(weights)
