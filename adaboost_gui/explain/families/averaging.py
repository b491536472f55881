"""Bagging and forests: draw a sample, and grow a tree on it. The markers show the draws."""

from typing import ClassVar

from adaboost_gui.explain.families.base import AlgorithmFamily, weights_after, with_learner
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import with_draws
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.language import tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class AveragingFamily(AlgorithmFamily):
    film: ClassVar[dict[Phase, float]] = {Phase.DRAW: 0.35, Phase.CHOOSE: 0.25, Phase.ADD: 0.28}
    boosts = False

    def in_phase(self, whole: Picture, phase: Phase, style: Style) -> Picture:
        snapshot = whole.snapshot
        picture = with_draws(weights_after(snapshot, snapshot.number - 1), is_sized=True)
        return picture if phase is Phase.DRAW else with_learner(picture, whole, phase, style)

    def size_name(self, snapshot: Snapshot) -> str:
        return tr("number of draws")

    def size_key(self, picture: Picture, sample: str) -> str:
        is_even = picture.snapshot.dataset.equally_weighted
        return tr("a point") if is_even else tr("weight {}", sample)

    def point_column(self, snapshot: Snapshot, style: Style, row: int) -> TableColumn:
        def times_drawn(number: int) -> int:
            assert isinstance(snapshot, TrainedSnapshot)
            return int(snapshot.draws_in(number)[row])

        meaning = tr("how often the round drew point {}", row + 1)
        return TableColumn(f"n{subscript(row + 1)}", meaning, times_drawn, Phase.DRAW)
