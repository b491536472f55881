"""What a canvas is to show: a round, one part or phase of it, or a page's highlight."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import capitalised, leaf_values, learner_noun
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.maths import phase_caption
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Bools, Floats, Ints, largest
from adaboost_gui.model.combiners import Combiner, Sum
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Member, Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot
from adaboost_gui.model.voting import winners

MOST_RINGS = 30  # in a crowd


class Layer(StrEnum):
    REGIONS = "regions"
    BOUNDARY = "boundary"
    LEARNER = "learner"
    EARLIER = "earlier"
    MISTAKES = "mistakes"
    WEIGHTS = "weights"
    NUMBERS = "numbers"
    CHANGES = "changes"


class Moment(Enum):
    """The parts of a round that can have a canvas to themselves."""

    WHOLE = auto()  # the vote after the round, with its learner drawn over it
    LEARNER = auto()  # the learner, on the weights that it saw
    VOTE = auto()  # the vote after the round, and its own mistakes


class Region(NamedTuple):
    """The part of the space that leads to some of a tree's leaves."""

    tree: Tree
    leaves: frozenset[int]


@dataclass(frozen=True, eq=False)
class Highlight:
    """A page's request that the canvas show something other than the whole round."""

    snapshot: Snapshot  # it lapses when the window moves on from this
    caption: str = ""
    lit: Bools | None = None  # the other points are dimmed
    tree: Learner | None = None  # shown alone, with its mistakes
    rival: Learner | None = None  # only its splits are shown
    weights_after: int | None = None  # the round whose weights size the markers
    weights: Floats | None = None  # or these, which the user is trying
    probe: Floats | None = None  # a spot to mark
    region: Region | None = None  # to light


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
    mistaken: str = ""  # who made those
    earlier: tuple[Round, ...] = ()
    pinned: "Picture | None" = None
    rival: Learner | None = None
    lit: Bools | None = None
    probe: Floats | None = None
    region: Region | None = None
    title: str = ""
    is_preview: bool = False  # its weights and learner are a page's, and not the round's own
    is_trial: bool = False  # the weights are the user's experiment, and no round's

    @cached_property
    def heaviest_mistakes(self) -> Bools:
        assert self.mistakes is not None
        rows = np.flatnonzero(self.mistakes)
        if len(rows) <= MOST_RINGS:
            return self.mistakes
        heaviest = np.zeros_like(self.mistakes)
        heaviest[rows[largest(np.abs(self.weights[rows]), MOST_RINGS)]] = True
        return heaviest

    def winners(self, scores: Floats) -> Ints:
        return winners(scores, self.combiner.total_vote if self.combiner else 0.0)

    def weight_text(self, row: int, style: Style, places: int = 4) -> str:
        if self.weights_after is None or not (style.fractions and self.snapshot.exact):
            return written(float(self.weights[row]), places)
        return written(style.weight(self.snapshot, self.weights_after, [row]), places)

    def change_text(self, row: int, style: Style) -> str:
        """A weight before and after the round, as in 1/10 → 1/6, if the round has changed it."""
        number, now = self.snapshot.number, self.weight_text(row, style)
        if number == 0 or self.weights_after not in (None, number):
            return now
        return f"{written(style.weight(self.snapshot, number - 1, [row]))} → {now}"


def picture_of(
    snapshot: Snapshot, style: Style, highlight: Highlight | None, moment: Moment = Moment.WHOLE
) -> Picture:
    """The picture of that moment. A phase or a highlight takes over any but the vote's."""
    if moment is Moment.VOTE:
        return _vote(snapshot)
    if snapshot.round and snapshot.phase and isinstance(snapshot, TrainedSnapshot):
        picture = _phase(snapshot, snapshot.phase, style)
        picture = replace(picture, title=phase_caption(snapshot, snapshot.phase, style))
    elif snapshot.round and moment is Moment.LEARNER:
        picture = _learner(snapshot, style)
    else:
        picture = whole_round(snapshot)
    if highlight is None or highlight.snapshot is not snapshot:
        return picture
    title = highlight.caption or picture.title
    if (after := highlight.weights_after) is not None:
        picture = Picture(
            snapshot, snapshot.weights_after(after), after, numbered=True, is_preview=True
        )
        if snapshot.kind.fits_numbers:
            picture = replace(picture, combiner=combiner_after(snapshot, after))
        title = highlight.caption or tr("The weights that round {:,} works on", after + 1)
    if highlight.weights is not None:
        picture = Picture(snapshot, highlight.weights, None, numbered=True, is_trial=True)
    if highlight.tree is not None:
        picture = _with_verdicts(picture, highlight.tree, style.learner(snapshot))
        picture = replace(picture, mistaken=tr("this {}", learner_noun(snapshot)))
    return replace(
        picture,
        rival=highlight.rival,
        lit=highlight.lit,
        probe=highlight.probe,
        region=highlight.region,
        title=title,
    )


def combiner_after(snapshot: Snapshot, number: int) -> Combiner | None:
    """The ensemble after that round. At round 0 only a regression's start is worth showing."""
    kind, cache = snapshot.kind.combiner, snapshot.cache
    begun = isinstance(snapshot, TrainedSnapshot) and snapshot.dataset.regression and kind.adds
    if not (number or begun):
        return None
    return cache.latest(
        "combiner", number, lambda: kind.of(snapshot.rounds[:number], snapshot.start, cache)
    )


def combiner_of(snapshot: Snapshot, round_: Round) -> Combiner:
    """One round's say, by itself."""
    return Sum(round_.members, np.zeros(snapshot.dataset.outputs), round_.contribution)


def whole_round(snapshot: Snapshot) -> Picture:
    picture = Picture(
        snapshot, snapshot.weights, snapshot.number, combiner_after(snapshot, snapshot.number)
    )
    picture = replace(picture, title=_vote_title(snapshot, snapshot.number))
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
        mistaken=learner_name(snapshot) if snapshot.kind.learners_classify else tr("the vote"),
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


def learner_name(snapshot: Snapshot) -> str:
    """This round's learner, as in "stump 3"."""
    return tr("{} {:,}", learner_noun(snapshot), snapshot.number)


def _vote_title(snapshot: Snapshot, number: int) -> str:
    dataset = snapshot.dataset
    if number == 0:
        return (
            tr("{}, before the first round", counted(len(dataset), "point")) if len(dataset) else ""
        )
    round_, rounds = snapshot.rounds[number - 1], counted(number, "round")
    if dataset.regression:
        error = decimal(round_.training_error)
        title = tr("The fit after {}: mean squared error {}", rounds, error)
    elif round_.training_mistakes == 0:
        title = tr("The vote after {}: no mistakes", rounds)
    else:
        title = tr("The vote after {}: {}", rounds, counted(round_.training_mistakes, "mistake"))
    return tr("{} in training", title) if dataset.held_out.any() else title


def _vote(snapshot: Snapshot) -> Picture:
    """The ensemble by itself. In slow motion it is the one that the round has yet to join."""
    if (
        isinstance(snapshot, TrainedSnapshot)
        and snapshot.round
        and not snapshot.has_done(Phase.ADD)
    ):
        before = TrainedSnapshot.at(snapshot.document, snapshot.history, snapshot.number - 1)
        return _vote(before)
    whole = replace(whole_round(snapshot), learners=(), earlier=(), pinned=None)
    if snapshot.round is None:
        return whole
    return replace(whole, mistakes=snapshot.ensemble_mistakes, mistaken=tr("the vote"))


def _learner(snapshot: Snapshot, style: Style) -> Picture:
    name = capitalised(learner_name(snapshot))
    if snapshot.kind.fits_residuals:
        picture, title = (
            _phase(snapshot, Phase.VOTE, style),
            tr("{}, on the residuals that it saw", name),
        )
    else:
        picture, title = (
            _phase(snapshot, Phase.MISTAKES, style),
            tr("{}, on the weights that it saw", name),
        )
    return replace(picture, title=title, numbered=False)


def _phase(snapshot: Snapshot, phase: Phase, style: Style) -> Picture:
    round_, number, whole = (
        snapshot.rounds[snapshot.number - 1],
        snapshot.number,
        whole_round(snapshot),
    )
    if phase is Phase.ADD:
        return whole
    if phase is Phase.REWEIGHT:
        picture = Picture(snapshot, snapshot.weights_in_phase, None, numbered=True)
    else:
        after = number if phase is Phase.NORMALISE else number - 1
        picture = Picture(snapshot, snapshot.weights_after(after), after, numbered=True)
    if snapshot.kind.fits_residuals:
        learners = whole.learners if phase >= Phase.CHOOSE else ()
        picture = replace(
            picture, learners=learners, named=phase is Phase.VOTE, values=whole.values
        )
        return replace(picture, combiner=combiner_after(snapshot, number - 1))
    own = combiner_of(snapshot, round_)
    if snapshot.dataset.regression:
        return replace(
            picture, combiner=own, alone=True, learners=whole.learners, values=whole.values
        )

    name = style.learner(snapshot) + subscript(number)
    picture = replace(_with_verdicts(picture, round_.learner, name), mistaken=whole.mistaken)
    if phase < Phase.VOTE:
        return replace(picture, mistakes=None) if phase is Phase.CHOOSE else picture
    name = wording_of(snapshot).scaled_learner(name, number)
    return replace(
        picture, combiner=own, score_name=name, infinite=round_.perfect, values=whole.values
    )
