"""Finds the edges and the leaves of a learner that can only be asked about points."""

from functools import partial

import numpy as np

from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Learner

_SPACING = 8  # pixels


def _leaves_at(learner: Learner, context: PaintContext, pixels: Floats) -> Ints:
    places = context.projection.values(pixels).reshape(-1, 2)
    return learner.leaves_of(context.axes.points(places)).reshape(pixels.shape[:-1])


def _lattice(projection: Projection) -> Floats:
    axes = (np.arange(0, side + _SPACING, _SPACING, dtype=float) for side in projection[1:])
    return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)


def crossings(learner: Learner, context: PaintContext) -> Floats:
    """Pixels on the learner's edges, a few apart."""
    key = context.axes, context.projection
    return context.snapshot.cache.latest(learner, key, partial(_crossings, learner, context))


def _crossings(learner: Learner, context: PaintContext) -> Floats:
    """Find by halving where its edges cross a lattice."""
    lattice = _lattice(context.projection)
    leaves = _leaves_at(learner, context, lattice)
    across, down = leaves[:-1] != leaves[1:], leaves[:, :-1] != leaves[:, 1:]
    low = np.concatenate([lattice[:-1][across], lattice[:, :-1][down]])
    high = np.concatenate([lattice[1:][across], lattice[:, 1:][down]])
    own = _leaves_at(learner, context, low)
    for _ in range(5):
        middle = (low + high) / 2
        same = (_leaves_at(learner, context, middle) == own)[:, None]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    # A slanting edge crosses both ways close together, so keep the dots apart.
    near = np.triu(np.abs(low[:, None] - low).max(axis=2) < 0.6 * _SPACING, 1)
    return np.asarray(((low + high) / 2)[~near.any(axis=0)])


def places_in_leaves(learner: Learner, context: PaintContext) -> dict[int, Floats]:
    """For each leaf in view, some pixels that lie well inside it, nearest its edge first."""
    lattice = _lattice(context.projection)[7:-8:4, 3:-4:3]
    if context.axes.is_number_line:
        lattice = lattice[:, :1]
    places = lattice.reshape(-1, 2)
    edge = crossings(learner, context)
    if len(edge):
        distances = np.abs((places[:, None] - edge) / (2, 1)).max(axis=2).min(axis=1)
        places = places[np.argsort(distances, kind="stable")][np.sort(distances) > 24]
    leaves = _leaves_at(learner, context, places)
    return {leaf: places[leaves == leaf][:40] for leaf in np.unique(leaves).tolist()}
