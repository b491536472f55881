"""An ensemble of trees is constant between its own thresholds, so its picture can be exact."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Member


@dataclass(frozen=True, eq=False)
class Regions:
    edges: tuple[Floats, ...]  # for each feature, the cells' edges from one end to the other
    scores: Floats  # (classes, cells along feature 0, cells along feature 1, …)


def regions(
    members: Sequence[Member], ranges: Sequence[tuple[float, float]], resolution: Sequence[int]
) -> Regions:
    """The scores of a non-empty ensemble in every cell within `ranges`.

    Where a feature has more thresholds in range than its `resolution` (a screen's pixels), the
    cells along it are that many even steps instead.
    """
    boxes = np.concatenate([member.tree.leaf_boxes for member in members])
    leaf_scores = np.concatenate([member.leaf_scores for member in members], axis=1)
    edges = tuple(_edges(boxes[:, 1, j], *ranges[j], resolution[j]) for j in range(len(ranges)))

    # A cell is represented by its upper edge, which is inside it because x ≤ t goes left.
    spans = [np.searchsorted(e[1:], boxes[:, :, j], side="right") for j, e in enumerate(edges)]

    # Mark only each leaf's corners; running sums along every axis then fill the boxes in.
    shape = tuple(len(e) for e in edges)
    scores = np.zeros((len(leaf_scores), *shape))
    for corner in product((0, 1), repeat=len(edges)):
        cells = tuple(span[:, end] for span, end in zip(spans, corner, strict=True))
        for class_scores, amounts in zip(scores, leaf_scores, strict=True):
            np.add.at(class_scores, cells, (-1) ** sum(corner) * amounts)
    for axis in range(1, scores.ndim):
        np.cumsum(scores, axis=axis, out=scores)
    return Regions(edges, scores[(slice(None), *[slice(-1)] * len(edges))])


def _edges(thresholds: Floats, low: float, high: float, resolution: int) -> Floats:
    inside = np.unique(thresholds[(thresholds > low) & (thresholds < high)])
    if len(inside) > resolution:
        return np.linspace(low, high, resolution + 1)
    return np.concatenate([[low], inside, [high]])
