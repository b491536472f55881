"""Gradient boosting and its kin: find the residuals, fit a tree to them, and set its leaves.

The markers show the residuals, except in LogitBoost, whose points have weights as well.
"""

from dataclasses import replace
from typing import ClassVar

from adaboost_gui.explain.families.base import AlgorithmFamily, weights_after
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import combiner_after, with_draws
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class ResidualFamily(AlgorithmFamily):
    film: ClassVar[dict[Phase, float]] = {
        Phase.RESIDUALS: 0.12,
        Phase.DRAW: 0.25,
        Phase.CHOOSE: 0.06,
        Phase.PRUNE: 0.15,
        Phase.VOTE: 0.2,
        Phase.ADD: 0.45,
    }
    learner_phase = Phase.VOTE
    learner_title = Phrase("{}, on the residuals that it saw")

    def in_phase(self, whole: Picture, phase: Phase, style: Style) -> Picture:
        snapshot = whole.snapshot
        picture = weights_after(snapshot, snapshot.number - 1)
        if phase is not Phase.RESIDUALS:
            picture = with_draws(picture, is_sized=True)
        learners = whole.learners if phase >= Phase.CHOOSE else ()
        is_unpruned = phase is Phase.CHOOSE and Phase.PRUNE in snapshot.document.phases
        if is_unpruned and isinstance(snapshot, TrainedSnapshot):
            learners = tuple(each.learner for each in snapshot.grown)
        return replace(
            picture,
            combiner=combiner_after(snapshot, snapshot.number - 1),
            learners=learners,
            named=phase is Phase.VOTE,
            values=whole.values,
        )

    def size_name(self, snapshot: Snapshot) -> str:
        return super().size_name(snapshot) if snapshot.kind.has_weights else tr("residual")

    def size_key(self, picture: Picture, sample: str) -> str:
        if picture.snapshot.kind.has_weights:
            return super().size_key(picture, sample)
        return tr("residual {}", sample)

    def point_column(self, snapshot: Snapshot, style: Style, row: int) -> TableColumn:
        column = super().point_column(snapshot, style, row)
        if snapshot.kind.has_weights:
            return column
        return replace(column, heading=f"r{subscript(row + 1)}")
