"""What the canvas is to show: a whole round, one phase of it, or a page's spotlight."""

from dataclasses import dataclass, replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.maths import phase_caption
from adaboost_gui.explain.numbers import subscript
from adaboost_gui.explain.style import Style, written
from adaboost_gui.gui.pointer import Spotlight
from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.rounds import Member, Phase, Round
from adaboost_gui.model.snapshot import Snapshot
from adaboost_gui.model.tree import Tree
from adaboost_gui.model.voting import winners


@dataclass(frozen=True, eq=False)
class Showing:
    snapshot: Snapshot
    weights: Floats  # for the markers' sizes
    weights_after: int | None  # the round that left those weights; None before normalising
    members: tuple[Member, ...] = ()  # whose votes add up to the regions and the staircase
    score_name: str = "f"
    infinite: bool = False  # the last member is perfect, and decides alone
    alone: bool = False  # one learner, whose splits are the only boundary
    tree: Tree | None = None
    mistakes: Bools | None = None
    earlier: tuple[Round, ...] = ()
    pinned: "Showing | None" = None
    rival: Tree | None = None
    lit: Bools | None = None
    probe: Floats | None = None
    caption: str = ""

    def winners(self, scores: Floats) -> Ints:
        return winners(scores, self.members[-1].total_vote)

    def weight_text(self, row: int, style: Style, places: int = 4) -> str:
        if self.weights_after is None or not (style.fractions and self.snapshot.exact):
            return written(float(self.weights[row]), places)
        return written(style.weight(self.snapshot, self.weights_after, [row]), places)


def showing(snapshot: Snapshot, style: Style, spotlight: Spotlight | None) -> Showing:
    shown = _phase(snapshot, style)
    if spotlight is None or spotlight.snapshot is not snapshot:
        return shown
    if (after := spotlight.weights_after) is not None:
        shown = Showing(snapshot, snapshot.weights_after(after), after, alone=True)
    if spotlight.tree is not None:
        shown = with_learner_alone(shown, spotlight.tree, style.learner(snapshot))
    caption = spotlight.caption or shown.caption
    return replace(
        shown, rival=spotlight.rival, lit=spotlight.lit, probe=spotlight.probe, caption=caption
    )


def whole_round(snapshot: Snapshot) -> Showing:
    shown = Showing(snapshot, snapshot.weights, snapshot.number)
    if snapshot.pinned and snapshot.pinned.round:
        shown = replace(shown, pinned=whole_round(snapshot.pinned))
    if snapshot.round is None:
        return shown
    return replace(
        shown,
        members=snapshot.ensemble.rounds,
        infinite=snapshot.round.perfect,
        tree=snapshot.round.tree,
        mistakes=snapshot.mistakes,
        earlier=snapshot.ensemble.rounds[:-1],
    )


def with_learner_alone(shown: Showing, tree: Tree, name: str) -> Showing:
    """Its votes as ±1, not yet scaled by any α."""
    snapshot, classes = shown.snapshot, len(shown.snapshot.ensemble.classes)
    unit = 1 / float(snapshot.ensemble.f(np.array([0.0, 1.0]))) if classes == 2 else 1.0
    member = Member(tree, tree.leaf_scores(classes, unit), unit)
    mistakes = snapshot.mistakes_of(tree)
    return replace(
        shown, members=(member,), score_name=name, alone=True, tree=tree, mistakes=mistakes
    )


def _phase(snapshot: Snapshot, style: Style) -> Showing:
    round_, phase, number = snapshot.round, snapshot.phase, snapshot.number
    if round_ is None or phase is None:
        return whole_round(snapshot)
    caption = phase_caption(snapshot, phase, style)
    if phase is Phase.ADD:
        return replace(whole_round(snapshot), caption=caption)

    after = {Phase.REWEIGHT: None, Phase.NORMALISE: number}.get(phase, number - 1)
    name = style.learner(snapshot) + subscript(number)
    shown = Showing(snapshot, snapshot.weights_in_phase, after, caption=caption)
    shown = with_learner_alone(shown, round_.tree, name)
    if phase is Phase.CHOOSE:
        return replace(shown, mistakes=None)
    if phase is Phase.MISTAKES:
        return shown
    name = wording_of(snapshot).scaled_learner(name, number)
    return replace(shown, members=(round_,), score_name=name, infinite=round_.perfect)
