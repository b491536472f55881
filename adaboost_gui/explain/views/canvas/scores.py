"""Where the points lie in the picture of a wide table, which places each by its own score.

With two classes that is f, with more it is the margin, and with numbers it is the prediction.
"""

import numpy as np

from adaboost_gui.explain.charts.ranges import Range, range_around
from adaboost_gui.explain.formatting.ticks import nice_above
from adaboost_gui.explain.views.canvas.building import combiner_after
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import GOLDEN, Bools, Floats, snapped_to_zero
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.model.voting import winners

_MARGIN = 1.2  # times the reach, so that a marker at the very end is whole
_WIDEST_SPREAD = 0.07  # of the range, to each side of a score that several points share


def score_title(snapshot: Snapshot, number: int) -> str:
    dataset = snapshot.dataset
    if dataset.regression:
        return tr("the ensemble’s prediction f")
    if _is_infinite(snapshot, number):
        return tr("sign of f, which is infinite")
    return tr("score f") if dataset.outputs <= 2 else tr("margin: the own class’s lead in score")


def reach_of(snapshot: Snapshot, needed: float) -> float:
    """How far from 0 an axis of scores goes. It leaves room to grow, so that it seldom changes."""
    if not snapshot.kind.combiner.adds:
        return nice_above(max(1.0, needed))
    first = snapshot.rounds[0] if snapshot.number else None
    soon = 2.5 * abs(first.contribution) if first and not first.perfect else 0.0
    needed = max(2.0 if snapshot.document.settings.rate >= 0.5 else 1.0, soon, needed)
    reach = nice_above(needed)
    return 3 * reach / 5 if f"{reach:e}"[0] == "5" and needed <= 0.6 * reach else reach


def score_range(snapshot: Snapshot) -> Range:
    """The range across, which holds the points both before the round shown and after it."""
    numbers = snapshot.previous_number, snapshot.number
    values = np.concatenate([_scores(snapshot, number)[0] for number in numbers])
    dataset = snapshot.dataset
    if not dataset.regression:
        reach = _MARGIN * reach_of(snapshot, float(np.abs(values).max(initial=0)))
        return -reach, reach
    low, high = range_around(dataset.targets)
    if ((low < values) & (values < high)).all():
        return low, high
    return range_around(np.concatenate([dataset.targets, values]))


def spread_scores(snapshot: Snapshot, number: int, heights: Floats, across: Range) -> Floats:
    """The scores after that round, with equal ones spread out, but never across the boundary."""
    values, is_above = _scores(snapshot, number)
    span = across[1] - across[0]
    kinds, kind = np.unique(np.round(values / span, 9), return_inverse=True)
    gaps = np.diff(kinds, prepend=-np.inf, append=np.inf)
    widths = span * np.minimum(0.42 * np.minimum(gaps[:-1], gaps[1:]), _WIDEST_SPREAD)[kind]
    if number and not snapshot.dataset.regression:
        # A tie is on the boundary, so it moves to the side that the ensemble gives it.
        values = np.where(values == 0, np.where(is_above, 0.6, -0.6) * widths, values)
        widths = np.minimum(widths, 0.7 * np.abs(values))
    if len(values) > MOST_POINTS:
        shares = np.arange(len(values)) * GOLDEN % 1
        return np.asarray(values + widths * (2 * shares - 1) * (np.bincount(kind)[kind] > 1))
    # A pencil can check a few points, so only those that would hide each other move.
    same = (kind == kind[:, None]) & (heights == heights[:, None])
    seats, counts = np.tril(same, -1).sum(axis=1), same.sum(axis=1)
    return np.asarray(values + widths * (2 * seats - counts + 1) / np.maximum(counts - 1, 3))


def _scores(snapshot: Snapshot, number: int) -> tuple[Floats, Bools]:
    """Each point's score after that round, and whether the ensemble puts it right of 0."""
    dataset = snapshot.dataset
    scores = snapshot.scores_after(number)
    unused = ~(dataset.in_training | dataset.held_out)
    if unused.any() and (combiner := combiner_after(snapshot, number)):
        scores = scores.copy()
        scores[:, unused] = combiner.scores(dataset.x[unused])
    if dataset.regression or len(scores) < 2:
        values = scores[0] if len(scores) else np.zeros(len(dataset))
        return values, values > 0
    total_vote = snapshot.rounds[number - 1].total_vote if number else 0.0
    chosen = winners(scores, total_vote)
    if len(scores) == 2:
        values, is_above = snapshot.ensemble.f(scores), chosen == 1
    else:
        is_own = dataset.ranks == np.arange(len(scores))[:, None]
        own = np.where(is_own, scores, scores.min(axis=0)).max(axis=0)
        values = own - np.where(is_own, -np.inf, scores).max(axis=0)
        is_above = chosen == dataset.ranks
    values = snapped_to_zero(values, total_vote)
    return np.sign(values) if _is_infinite(snapshot, number) else values, is_above


def _is_infinite(snapshot: Snapshot, number: int) -> bool:
    return number > 0 and snapshot.rounds[number - 1].perfect
