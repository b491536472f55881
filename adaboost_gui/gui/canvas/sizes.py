"""How a weight becomes a marker's size."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.dataset import Dataset


@dataclass(frozen=True)
class SizeScale:
    """Area in proportion to weight. It depends on the number of points alone, never the round."""

    points: int

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        return cls(max(1, int(np.count_nonzero(dataset.in_training))))

    @property
    def base(self) -> float:
        """The diameter at the uniform weight 1/N."""
        return float(np.clip(62 / self.points**0.33, 4.5, 22))

    @property
    def hollow(self) -> float:
        """The diameter of a test point, which has no weight."""
        return max(6.0, 0.85 * self.base)

    @property
    def floor(self) -> float:
        return max(3.5, 0.3 * self.base)

    @property
    def cap(self) -> float:
        return max(26.0, 3.2 * self.base)

    def diameters(self, weights: Floats) -> Floats:
        return np.clip(self.base * np.sqrt(weights * self.points), self.floor, self.cap)
