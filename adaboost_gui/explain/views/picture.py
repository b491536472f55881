"""What the canvas is to show: a whole round, one phase of it, or a page's spotlight."""

from dataclasses import dataclass, replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.rules import leaf_values
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.maths import phase_caption
from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.combiners import Combiner, Sum
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.rounds import Member, Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot
from adaboost_gui.model.voting import winners


@dataclass(frozen=True, eq=False)
class Highlight:
    """A page's request that the canvas show something other than the whole round."""

    snapshot: Snapshot  # it lapses when the window moves on from this
    caption: str = ""
    lit: Bools | None = None  # the other points are dimmed
    tree: Learner | None = None  # shown alone, with its mistakes
    rival: Learner | None = None  # only its splits are shown
    weights_after: int | None = None  # the round whose weights size the markers
    probe: Floats | None = None  # a spot to mark


@dataclass(frozen=True, eq=False)
class Picture:
    snapshot: Snapshot
    weights: Floats  # or residuals, for the markers' sizes
    weights_after: int | None  # the round that left them; None before normalising
    combiner: Combiner | None = None  # what gives the regions, the staircase or the curve
    score_name: str = "f"
    infinite: bool = False  # its last member is perfect, and decides alone
    alone: bool = False  # it is one learner, whose own edges are the only boundary
    numbered: bool = False  # the weights are written out, whatever the user's choice
    learners: tuple[Learner, ...] = ()
    named: bool = True  # a lone learner's leaves are tagged, with `values` if any, else classes
    values: Floats | None = None
    mistakes: Bools | None = None
    earlier: tuple[Round, ...] = ()
    pinned: "Picture | None" = None
    rival: Learner | None = None
    lit: Bools | None = None
    probe: Floats | None = None
    caption: str = ""

    def winners(self, scores: Floats) -> Ints:
        return winners(scores, self.combiner.total_vote if self.combiner else 0.0)

    def weight_text(self, row: int, style: Style, places: int = 4) -> str:
        if self.weights_after is None or not (style.fractions and self.snapshot.exact):
            return written(float(self.weights[row]), places)
        return written(style.weight(self.snapshot, self.weights_after, [row]), places)


def picture_of(snapshot: Snapshot, style: Style, highlight: Highlight | None) -> Picture:
    picture = _phase(snapshot, style)
    if highlight is None or highlight.snapshot is not snapshot:
        return picture
    if (after := highlight.weights_after) is not None:
        picture = Picture(snapshot, snapshot.weights_after(after), after, numbered=True)
        if snapshot.kind.fits_numbers:
            picture = replace(picture, combiner=combiner_after(snapshot, after))
    if highlight.tree is not None:
        picture = _with_verdicts(picture, highlight.tree, style.learner(snapshot))
    caption = highlight.caption or picture.caption
    return replace(
        picture, rival=highlight.rival, lit=highlight.lit, probe=highlight.probe, caption=caption
    )


def combiner_after(snapshot: Snapshot, number: int) -> Combiner | None:
    """Before the first round, only a regression that adds to its start has anything to show."""
    combiner = snapshot.kind.combiner.of(snapshot.rounds[:number], snapshot.start, snapshot.cache)
    begun = isinstance(snapshot, TrainedSnapshot) and snapshot.dataset.regression and combiner.adds
    return combiner if number or begun else None


def combiner_of(snapshot: Snapshot, round_: Round) -> Combiner:
    """One round's say, by itself."""
    return Sum(round_.members, np.zeros(snapshot.dataset.outputs), round_.contribution)


def whole_round(snapshot: Snapshot) -> Picture:
    picture = Picture(
        snapshot, snapshot.weights, snapshot.number, combiner_after(snapshot, snapshot.number)
    )
    if snapshot.pinned and snapshot.pinned.round:
        picture = replace(picture, pinned=whole_round(snapshot.pinned))
    if snapshot.round is None:
        return picture
    return replace(
        picture,
        infinite=snapshot.round.perfect,
        learners=tuple(member.learner for member in snapshot.round.members),
        values=leaf_values(snapshot, snapshot.round),
        mistakes=snapshot.mistakes,
        earlier=snapshot.ensemble.rounds[:-1],
    )


def _with_verdicts(picture: Picture, learner: Learner, name: str) -> Picture:
    """A classifier alone, its votes as ±1 and not yet scaled by any α."""
    snapshot, classes = picture.snapshot, len(picture.snapshot.ensemble.classes)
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


def _phase(snapshot: Snapshot, style: Style) -> Picture:
    round_, phase, number = snapshot.round, snapshot.phase, snapshot.number
    whole = whole_round(snapshot)
    if round_ is None or phase is None or not isinstance(snapshot, TrainedSnapshot):
        return whole
    caption = phase_caption(snapshot, phase, style)
    if phase is Phase.ADD:
        return replace(whole, caption=caption)

    after = {Phase.REWEIGHT: None, Phase.NORMALISE: number}.get(phase, number - 1)
    picture = Picture(snapshot, snapshot.weights_in_phase, after, numbered=True, caption=caption)
    if snapshot.kind.fits_residuals:
        learners, named = whole.learners if phase >= Phase.CHOOSE else (), phase is Phase.VOTE
        before = combiner_after(snapshot, number - 1)
        return replace(
            picture, combiner=before, learners=learners, named=named, values=whole.values
        )
    if snapshot.dataset.regression:
        own = combiner_of(snapshot, round_)
        return replace(
            picture, combiner=own, alone=True, learners=whole.learners, values=whole.values
        )

    name = style.learner(snapshot) + subscript(number)
    picture = _with_verdicts(picture, round_.learner, name)
    if phase < Phase.VOTE:
        return replace(picture, mistakes=None) if phase is Phase.CHOOSE else picture
    name, own = wording_of(snapshot).scaled_learner(name, number), combiner_of(snapshot, round_)
    return replace(
        picture, combiner=own, score_name=name, infinite=round_.perfect, values=whole.values
    )
