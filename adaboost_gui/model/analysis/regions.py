"""An ensemble's scores over a grid: for trees, exactly, on the grid of their own thresholds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.analysis.slices import kept_slice
from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.combiners import Combiner, Joining, Sum
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Member

_MOST_SAMPLED = 60_000  # cells in which every learner has to be asked, one by one
_FINELY_SAMPLED = 100  # learners. With more, the cells are larger.
_MOST_VALUES = 6_000_000  # of features, over all the cells that are asked about
_MOST_SORTED = 2_000_000  # answers, over all cells, that a median has to sort


@dataclass(frozen=True, eq=False)
class Regions:
    edges: tuple[Floats, ...]  # for each feature, the cells' edges from one end to the other
    scores: Floats  # (outputs, cells along feature 0, cells along feature 1, …)
    exact: bool = True  # if not, the cells are even samples of slanting boundaries


def regions(
    combiner: Combiner, axes: Axes, ranges: Sequence[tuple[float, float]], resolution: Sequence[int]
) -> Regions:
    """The scores in every cell within `ranges` along `axes`.

    Where an axis has more thresholds in range than its `resolution` (a screen's pixels), the
    cells along it are that many even steps instead.
    """
    if isinstance(combiner, Joining):
        return _joining(combiner, axes, ranges, resolution)
    members = combiner.members
    count = len(axes.features)
    ranges = ranges[:count]
    resolution = resolution[:count]
    most_cells = _MOST_VALUES // len(axes.anchor)
    if members and not isinstance(members[0].learner, Tree):
        is_small = math.prod(resolution) < _MOST_SAMPLED / 4
        # The grid changes only when the members double, so that a Step can reuse the last one's.
        halvings = ((len(members) - 1) // _FINELY_SAMPLED).bit_length()
        resolution = _coarser(resolution, min(_MOST_SAMPLED >> min(halvings, 4), most_cells))
        return _sampled_regions(combiner, axes, ranges, resolution, is_small)
    is_summed = isinstance(combiner, Sum) and len(members) > 0
    if not is_summed:
        resolution = _coarser(resolution, min(_MOST_SORTED // max(1, len(members)), most_cells))

    slices = combiner.cache.part("slices", axes)

    def boxes_and_scores(index: int) -> Floats:
        member = members[index]
        found = kept_slice(member, axes, slices)
        return np.hstack([found.boxes.reshape(-1, 2 * count), member.leaf_scores.T[found.leaves]])

    table = slices.rows("leaves", len(members), boxes_and_scores)
    table = table.reshape(-1, 2 * count + len(combiner.start))
    boxes = table[:, : 2 * count].reshape(-1, 2, count)
    leaf_scores = table[:, 2 * count :].T
    edges = tuple(_edges(boxes[:, 1, j], *ranges[j], resolution[j]) for j in range(count))
    # A cell is represented by its upper edge, which is inside it because x ≤ t goes left.
    if not is_summed:
        scores = combiner.scores(axes.points(_grid([e[1:] for e in edges])))
        return Regions(edges, scores.reshape(-1, *(len(e) - 1 for e in edges)))
    return Regions(edges, _summed_boxes(combiner, boxes, leaf_scores, edges) / combiner.divisor)


def _joining(
    combiner: Joining, axes: Axes, ranges: Sequence[tuple[float, float]], resolution: Sequence[int]
) -> Regions:
    def both() -> tuple[Floats, Regions]:
        """The scores before the round, on the grid that the round leaves, and that grid."""
        before, after = (
            regions(each, axes, ranges, resolution) for each in (combiner.before, combiner.after)
        )
        cells = (
            np.minimum(old[1:].searchsorted(new[1:]), len(old) - 2)
            for old, new in zip(before.edges, after.edges, strict=True)
        )
        return before.scores[np.ix_(np.arange(len(before.scores)), *cells)], after

    key = combiner.after, axes, tuple(ranges), tuple(resolution)
    before, after = combiner.cache.part("joining", combiner.after).latest(key, None, both)
    return Regions(after.edges, combiner.mixed(before, after.scores), after.exact)


def _summed_boxes(
    combiner: Combiner, boxes: Floats, leaf_scores: Floats, edges: Sequence[Floats]
) -> Floats:
    """Mark only each leaf's corners; running sums along every axis then fill the boxes in."""
    spans = [np.searchsorted(e[1:], boxes[:, :, j], side="right") for j, e in enumerate(edges)]
    scores = np.zeros((len(leaf_scores), *(len(e) for e in edges)))
    flat = scores.reshape(len(scores), -1)
    flat[:, 0] = combiner.start
    for corner in product((0, 1), repeat=len(edges)):
        at = tuple(span[:, end] for span, end in zip(spans, corner, strict=True))
        cells = np.ravel_multi_index(at, scores.shape[1:])
        for class_scores, amounts in zip(flat, leaf_scores, strict=True):
            np.add.at(class_scores, cells, (-1) ** sum(corner) * amounts)
    for axis in range(1, scores.ndim):
        np.cumsum(scores, axis=axis, out=scores)
    scores = scores[(slice(None), *[slice(-1)] * len(edges))]

    # A huge leaf leaves rounding error in cells far outside its box, where it swamps small scores.
    rounding_error = 1e-14 * float(np.abs(leaf_scores).max())
    harmless = TIE * combiner.total_vote if len(scores) > 1 else 1e-6 * float(np.abs(scores).min())
    if rounding_error <= harmless:
        return scores
    scores[...] = combiner.start.reshape(-1, *[1] * len(edges))
    for leaf, amounts in enumerate(leaf_scores.T):  # in the model's own order, so bit for bit
        cells_inside = tuple(slice(*span[leaf]) for span in spans)
        for output in np.flatnonzero(amounts):
            scores[output][cells_inside] += amounts[output]
    return scores


def _sampled_regions(
    combiner: Combiner,
    axes: Axes,
    ranges: Sequence[tuple[float, float]],
    resolution: Sequence[int],
    is_small: bool,
) -> Regions:
    """Ask every member about the middle of every cell. After a Step, only the new one is asked.

    A thumbnail's grid `is_small`, and is kept apart so that it does not oust the canvas's.
    """
    edges = tuple(_even(*each, cells) for each, cells in zip(ranges, resolution, strict=True))
    middles = axes.points(_grid([e[:-1] / 2 + e[1:] / 2 for e in edges]))
    scores = np.repeat(combiner.start[:, None], len(middles), axis=1)
    grid = axes, tuple(ranges), tuple(resolution)

    def leaves_of(member: Member) -> NDArray[np.uint8]:
        return member.learner.leaves_of(middles).astype(np.uint8)

    for index, member in enumerate(combiner.members):
        leaves = combiner.cache.latest((index, is_small), grid, partial(leaves_of, member))
        scores += member.leaf_scores.take(leaves, axis=1)
    return Regions(edges, scores.reshape(-1, *resolution), exact=False)


def _coarser(resolution: Sequence[int], most_cells: int) -> list[int]:
    shrink = min(1.0, (most_cells / float(np.prod(resolution))) ** (1 / len(resolution)))
    return [max(1, int(cells * shrink)) for cells in resolution]


def _grid(axes: Sequence[Floats]) -> Floats:
    return np.stack([each.ravel() for each in np.meshgrid(*axes, indexing="ij")]).T


def _even(low: float, high: float, cells: int) -> Floats:
    shares = np.linspace(0, 1, cells + 1)
    return np.asarray(low * (1 - shares) + high * shares)


def _edges(thresholds: Floats, low: float, high: float, resolution: int) -> Floats:
    inside = np.unique(thresholds[(thresholds > low) & (thresholds < high)])
    if len(inside) > resolution:
        return _even(low, high, resolution)
    return np.concatenate([[low], inside, [high]])
