"""What the views ask of a family. Unless it says otherwise, its markers show weights."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import ClassVar

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.rules import learner_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import combiner_of, with_verdicts
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


class AlgorithmFamily(ABC):
    film: ClassVar[dict[Phase, float]]  # the seconds that each phase has in the film of a round
    boosts: ClassVar[bool] = True  # each learner depends on those before it
    learner_phase: ClassVar[Phase] = Phase.MISTAKES  # the one that shows a learner best
    learner_title: ClassVar[str] = Phrase("{}, on the weights that it saw")

    @abstractmethod
    def in_phase(self, whole: Picture, phase: Phase, style: Style) -> Picture:
        """The picture of any phase but the last, given that of the `whole` round."""

    def weighs_mistakes(self, snapshot: Snapshot) -> bool:
        """Whether a learner's error is the weight of its mistakes, as the weight bar shows."""
        return False

    def size_name(self, snapshot: Snapshot) -> str:
        """What the markers' sizes show."""
        return tr("weight")

    def size_key(self, picture: Picture, sample: str) -> str:
        """Say what a marker of the sample's size stands for."""
        if picture.weights_after is None and not picture.is_trial:
            return tr("weight {}, before dividing by Z", sample)
        return tr("weight {}", sample)

    def point_column(self, snapshot: Snapshot, style: Style, row: int) -> TableColumn:
        """One point's column in the table of rounds."""
        return TableColumn(
            style.notation.heading(row + 1),
            tr("the {} of point {} after the round", self.size_name(snapshot), row + 1),
            partial(style.weight, snapshot, rows=[row]),
            Phase.NORMALISE,
        )


def weights_after(snapshot: Snapshot, number: int) -> Picture:
    """Only the points, with the weights or residuals that round `number` left written out."""
    return Picture(snapshot, snapshot.weights_after(number), number, numbered=True)


def with_learner(picture: Picture, whole: Picture, phase: Phase, style: Style) -> Picture:
    """Add the round's learner by itself: its classes, then its mistakes, then its vote."""
    snapshot = picture.snapshot
    round_ = snapshot.rounds[snapshot.number - 1]
    own = combiner_of(snapshot, round_)
    if snapshot.dataset.regression:
        return replace(
            picture, combiner=own, alone=True, learners=whole.learners, values=whole.values
        )
    name = style.learner(snapshot) + subscript(snapshot.number)
    picture = replace(with_verdicts(picture, round_.learner, name), mistaken=learner_name(snapshot))
    if phase < Phase.VOTE:
        return replace(picture, mistakes=None) if phase is Phase.CHOOSE else picture
    name = wording_of(snapshot).scaled_learner(name, snapshot.number)
    return replace(
        picture, combiner=own, score_name=name, infinite=round_.perfect, values=whole.values
    )
