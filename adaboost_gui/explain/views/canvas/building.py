"""The steps that a picture is built up by."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.model.combiners import Combiner, Sum
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.rounds import Member, Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def combiner_after(snapshot: Snapshot, number: int) -> Combiner | None:
    """The ensemble after that round. At round 0 only a regression's start is worth showing."""
    kind = snapshot.kind.combiner
    cache = snapshot.cache
    begun = isinstance(snapshot, TrainedSnapshot) and snapshot.dataset.regression and kind.adds
    if not (number or begun):
        return None
    return cache.latest(
        "combiner", number, lambda: kind.of(snapshot.rounds[:number], snapshot.start, cache)
    )


def combiner_of(snapshot: Snapshot, round_: Round) -> Combiner:
    """One round's vote, by itself."""
    return Sum(round_.members, np.zeros(snapshot.dataset.outputs), abs(round_.contribution))


def with_draws(picture: Picture, is_sized: bool) -> Picture:
    """Show the round's sample, if it has one, and if `is_sized`, by the markers' sizes."""
    if (draws := picture.snapshot.draws) is None:
        return picture
    is_sized = is_sized and picture.snapshot.kind.has_weights
    weights = draws / draws.sum() if is_sized else picture.weights
    return replace(picture, draws=draws, is_sized_by_draws=is_sized, weights=weights)


def with_verdicts(picture: Picture, learner: Learner, name: str) -> Picture:
    """A classifier alone, its votes as ±1 and not yet scaled by any α."""
    snapshot = picture.snapshot
    classes = len(snapshot.ensemble.classes)
    unit = 1 / float(snapshot.ensemble.f(np.array([0.0, 1.0]))) if classes == 2 else 1.0
    combiner = Sum(
        [Member(learner, learner.table_of_votes(classes, unit, 0.0))], np.zeros(classes), unit
    )
    mistakes = snapshot.mistakes_of(learner)
    return replace(
        picture,
        combiner=combiner,
        score_name=name,
        alone=True,
        learners=(learner,),
        mistakes=mistakes,
    )
