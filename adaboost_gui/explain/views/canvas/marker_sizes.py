"""How a weight becomes a marker's size."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.ticks import nice_above
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.run.snapshot import Snapshot

_USUAL_GAP = 0.4  # between a label and its probability


@dataclass(frozen=True)
class SizeScale:
    """Area in proportion to weight, or to a residual's size. It never depends on the round."""

    points: int
    test_points: int
    unit: float  # the amount that gets the base size
    name: str
    has_weights: bool
    most: float  # that an amount can be

    @classmethod
    def of(cls, snapshot: Snapshot) -> Self:
        dataset = snapshot.dataset
        points = max(1, dataset.training_size)
        unit = 1 / points if snapshot.kind.has_weights else _USUAL_GAP
        unbounded = dataset.regression and not snapshot.kind.has_weights
        if unbounded and len(dataset):
            unit = max(float(np.abs(dataset.targets - dataset.targets.mean()).mean()) / 2, 1e-300)
            unit = unit if np.ptp(dataset.targets) else 1.0
        most = math.inf if unbounded else 1.0
        tested = int(np.count_nonzero(dataset.held_out))
        return cls(
            points,
            tested,
            unit,
            family_of(snapshot).size_name(snapshot),
            snapshot.kind.has_weights,
            most,
        )

    @staticmethod
    def base_for(points: int) -> float:
        """The diameter for the usual amount, among so many training points."""
        return float(min(max(68 / max(points, 1) ** 0.33, 4.5), 26))

    @property
    def base(self) -> float:
        return self.base_for(self.points)

    @property
    def sample(self) -> float:
        """A round amount whose marker is small enough for the key."""
        amount = nice_above(self.unit * (21 / self.base) ** 2 / 2.5)
        return min(amount, self.most)

    @property
    def hollow(self) -> float:
        """The diameter of a test point, which has no weight."""
        return max(6.0, 0.85 * self.base_for(max(self.points, self.test_points)))

    @property
    def floor(self) -> float:
        """The least diameter. Most residuals end near 0, yet must still show their colours."""
        return max(3.5, (0.3 if self.has_weights else 0.45) * self.base)

    @property
    def cap(self) -> float:
        return max(26.0, min(3.2 * self.base, 72.0))

    def diameters(self, weights: Floats) -> Floats:
        wanted = self.base * np.sqrt(np.abs(weights)) / np.sqrt(self.unit)
        return np.asarray(np.clip(wanted, self.floor, self.cap))
