"""A document "at round m". Every view, and the command line, reads its numbers from here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, read_only
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.document import Document
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.history import History
from adaboost_gui.model.rounds import Round, Stop


@dataclass(frozen=True, eq=False)
class Snapshot:
    document: Document
    history: History | None  # None while there is nothing to train
    number: int  # m
    weights: Floats  # D_{m+1}, in the dataset's row order

    @classmethod
    def untrained(cls, document: Document) -> Self:
        return cls(document, None, 0, document.dataset.normalised_weights)

    @classmethod
    def at(cls, document: Document, history: History, number: int) -> Self:
        """At round `number`, or at the last round of `history` if that comes first."""
        number = min(number, len(history.rounds))
        return cls(document, history, number, _weights_by_row(document.dataset, history, number))

    @classmethod
    def trained(cls, document: Document) -> Self:
        """At the document's last round."""
        rounds = document.settings.rounds
        return cls.at(document, History.start(document).extended(rounds), rounds)

    @property
    def dataset(self) -> Dataset:
        return self.document.dataset

    @property
    def rounds(self) -> tuple[Round, ...]:
        """All the rounds run so far, including any after the one shown."""
        return self.history.rounds if self.history else ()

    @property
    def round(self) -> Round | None:
        return self.rounds[self.number - 1] if self.number else None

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
        return Ensemble(algorithm, dataset.features, classes, self.rounds[: self.number], self.stop)

    @cached_property
    def mistakes(self) -> Bools:
        """The rows that this round's learner gets wrong."""
        wrong = np.zeros(len(self.dataset), dtype=np.bool_)
        if self.history and self.round:
            data = self.history.algorithm.data
            wrong[data.rows] = self.round.tree.predict(data.x) != data.y
        return read_only(wrong)

    def weights_after(self, number: int) -> Floats:
        assert self.history is not None
        return _weights_by_row(self.dataset, self.history, number)


def _weights_by_row(dataset: Dataset, history: History, number: int) -> Floats:
    weights = np.zeros(len(dataset))
    weights[history.algorithm.data.rows] = history.state_at(number).weights
    return read_only(weights)
