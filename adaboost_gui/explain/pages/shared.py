"""Blocks that several pages have."""

from fractions import Fraction

import numpy as np

from adaboost_gui.explain.blocks import Advice, Block, WeightBar
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.maths import split_of_weight
from adaboost_gui.explain.views.setbacks import cure_words, describe_setback
from adaboost_gui.explain.working import Working
from adaboost_gui.model.analysis.setbacks import setback_at
from adaboost_gui.model.arrays import Bools, Floats
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def weight_bar(
    name: str, weights: Floats, wrong: Bools, classes: int, texts: tuple[str, str]
) -> WeightBar:
    chance = Fraction(classes - 1, classes)
    if len(weights) <= MOST_POINTS:
        return WeightBar(name, weights[wrong], weights[~wrong], texts, chance)
    # There are too many for a piece each.
    return WeightBar(name, np.array([weights @ wrong]), np.array([weights @ ~wrong]), texts, chance)


def round_bar(name: str, snapshot: Snapshot, style: Style) -> list[Block]:
    """How the round's mistakes share the weight, as far as it has got; or nothing."""
    is_known = snapshot.round and snapshot.has_done(Phase.MISTAKES)
    if not (
        is_known
        and family_of(snapshot).weighs_mistakes(snapshot)
        and isinstance(snapshot, TrainedSnapshot)
    ):
        return []
    work = Working(snapshot, style)
    weights = snapshot.weights_in_phase if snapshot.phase else snapshot.weights_before
    return [weight_bar(name, weights, work.wrong, work.classes, split_of_weight(work))]


def advice(snapshot: Snapshot, scene: Scene) -> list[Block]:
    """The notice that a run goes nowhere, if it does."""
    # A lesson has its own words for this, and may be about to ask for them.
    is_quiet = scene.in_lesson or not snapshot.has_done(Phase.ADD)
    if (
        is_quiet
        or not isinstance(snapshot, TrainedSnapshot)
        or not (setback := setback_at(snapshot))
    ):
        return []
    words = cure_words(snapshot.document.settings, setback.cure) if setback.cure else ""
    return [Advice(describe_setback(snapshot, setback), setback.cure, words)]
