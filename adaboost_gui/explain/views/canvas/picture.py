"""What a canvas is to show."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from adaboost_gui.explain.style import Style, written
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.model.voting import winners

MOST_UNCROWDED = 150  # points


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

    WHOLE = auto()  # the ensemble after the round, with its learner drawn over it
    LEARNER = auto()  # the learner, on the weights that it saw
    ENSEMBLE = auto()  # the ensemble by itself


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
    on_sample: bool = False  # the learner is this round's, and so is shown on any sample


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
    mistaken: str = ""  # the learner that made those, unless the ensemble did
    earlier: tuple[Round, ...] = ()
    draws: Ints | None = None  # how often each point is in the round's sample
    is_sized_by_draws: bool = False
    run: int | None = None  # its index among the compared runs, whose markers are all alike
    rival: Learner | None = None
    lit: Bools | None = None
    probe: Floats | None = None
    region: Region | None = None
    title: str = ""
    is_preview: bool = False  # its weights and learner are a page's, and not the round's own
    is_trial: bool = False  # the weights are the user's experiment, and no round's

    @property
    def rounds_added(self) -> int:
        """How many rounds the ensemble has in this picture, even if it shows only a learner."""
        if self.combiner and not self.alone:
            return len(self.combiner.rounds)
        if self.is_preview and self.weights_after is not None:
            return self.weights_after
        return self.snapshot.previous_number

    @property
    def whose_mistake(self) -> str:
        """What a ring, or a red row, stands for."""
        return tr("mistake of {}", self.mistaken) if self.mistaken else tr("ensemble’s mistake")

    def winners(self, scores: Floats) -> Ints:
        return winners(scores, self.combiner.total_vote if self.combiner else 0.0)

    def weight_text(self, row: int, style: Style) -> str:
        if self.draws is not None and self.is_sized_by_draws:
            return f"×{self.draws[row]}"
        if self.weights_after is None or not (style.fractions and self.snapshot.exact):
            return written(float(self.weights[row]))
        return written(style.weight(self.snapshot, self.weights_after, [row]))

    def change_text(self, row: int, style: Style) -> str:
        """A weight before and after the round, as in 1/10 → 1/6, if the round has changed it."""
        number = self.snapshot.number
        now = self.weight_text(row, style)
        if number == 0 or self.is_sized_by_draws or self.weights_after not in (None, number):
            return now
        return f"{written(style.weight(self.snapshot, number - 1, [row]))} → {now}"
