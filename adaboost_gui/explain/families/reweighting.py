"""AdaBoost and its kin: choose a learner, weigh its mistakes, give it a vote, and reweight."""

from typing import ClassVar

from adaboost_gui.explain.families.base import AlgorithmFamily, weights_after, with_learner
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import with_draws
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


class ReweightingFamily(AlgorithmFamily):
    film: ClassVar[dict[Phase, float]] = {
        Phase.DRAW: 0.25,
        Phase.CHOOSE: 0.1,
        Phase.MISTAKES: 0.2,
        Phase.VOTE: 0.06,
        Phase.REWEIGHT: 0.2,
        Phase.NORMALISE: 0.06,
        Phase.ADD: 0.28,
    }

    def in_phase(self, whole: Picture, phase: Phase, style: Style) -> Picture:
        snapshot = whole.snapshot
        picture = weights_after(snapshot, snapshot.number - (phase < Phase.NORMALISE))
        if phase is Phase.REWEIGHT:  # they are not yet normalised, so no round left them
            picture = Picture(snapshot, snapshot.unnormalised_weights, None, numbered=True)
        if phase <= Phase.CHOOSE:
            picture = with_draws(picture, is_sized=True)
        return picture if phase is Phase.DRAW else with_learner(picture, whole, phase, style)

    def weighs_mistakes(self, snapshot: Snapshot) -> bool:
        return snapshot.kind.learners_classify
