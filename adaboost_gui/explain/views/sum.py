"""The ensemble as a sum of pictures: α₁·[stump] + α₂·[stump] + … = [ensemble]."""

import math
from dataclasses import replace
from typing import NamedTuple

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.charts.rounds import by_round
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.rules import brief_condition, first_question, leaf_values, short_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import combiner_of
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.language import tr
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.rounds import Member, Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

MOST_SHOWN = 100  # points, in one of the pictures
_FULL_VOTE, _SMALLEST_TERM = 0.75, 0.5


class Term(NamedTuple):
    before: str  # what stands before its picture, such as "+ 0.42 ×"
    name: str  # under it
    brief_name: str  # for where that is too long


def term_of(snapshot: Snapshot, style: Style, number: int) -> Term:
    round_ = snapshot.rounds[number - 1]
    wording = wording_of(snapshot)
    adds = snapshot.kind.combiner.adds
    coefficient = wording.coefficient(round_)
    known = snapshot.reveals(number, Phase.VOTE)
    joined = "+ " if adds and (number > 1 or snapshot.ensemble.start.any()) else ""
    before = f"f₀ {joined}" if number == 1 and joined else joined
    if coefficient.startswith("−") and known:
        before, coefficient = "− ", coefficient[1:]
    if coefficient:
        before += ("{} ×" if adds else "α {}").format(coefficient if known else "?")
    name = style.learner(snapshot) + subscript(number)
    name = name if coefficient else wording.scaled_learner(name, number)
    learner = round_.learner
    is_stump = len(learner.votes) == 2 or isinstance(learner, GivenTree)
    if round_.split and is_stump and len(round_.members) == 1:
        brief = first_question(snapshot, learner, brief_condition)
        return Term(before, f"{name}: {first_question(snapshot, learner)}", f"{name}: {brief}")
    if len(learner.votes) == 1 and len(round_.members) == 1:
        name = f"{name}: {short_rule(snapshot, learner, leaf_values(snapshot, round_))}"
    return Term(before, name, name)


def total_of(snapshot: Snapshot) -> Term | None:
    """The sum's right side, once the round has been added."""
    if not (snapshot.round and snapshot.has_done(Phase.ADD)):
        return None
    combiner = snapshot.kind.combiner
    name = f"f{subscript(snapshot.number)}: {tr('ensemble')}"
    return Term("=" if combiner.adds else tr(combiner.word), name, name)


def term_picture(snapshot: Snapshot, number: int) -> Picture:
    """One learner, with the weights that it was fitted to."""
    is_few = len(snapshot.dataset) <= MOST_SHOWN
    weights = snapshot.weights_after(number - 1) if is_few else snapshot.weights
    if is_few and not family_of(snapshot).boosts and isinstance(snapshot, TrainedSnapshot):
        weights = snapshot.draws_in(number) / len(snapshot.algorithm.data)
    round_ = snapshot.rounds[number - 1]
    own = combiner_of(snapshot, round_)
    if round_.contribution < 0:  # the picture is the learner's, and the minus stands before it
        own = replace(own, members=[Member(round_.learner, -round_.leaf_scores)])
    return Picture(snapshot, weights, None, own, alone=True)


def step_range(snapshot: Snapshot, targets: Range) -> Range:
    """The heights for every term of a regression's sum, and at least as many as `targets` has."""
    rounds = snapshot.rounds
    ends = snapshot.cache.rows(
        "steps", len(rounds), lambda i: [rounds[i].leaf_scores.min(), rounds[i].leaf_scores.max()]
    )
    low, high = float(ends.min(initial=0)), float(ends.max(initial=0))
    half = max(0.6 * (high - low), targets[1] / 2 - targets[0] / 2)
    return low / 2 + high / 2 - half, low / 2 + high / 2 + half


def largest_step(snapshot: Snapshot) -> float:
    """The most that any leaf so far adds or takes away, which sets the colours of every term."""
    return max(map(abs, step_range(snapshot, (0.0, 0.0)))) or 1.0


def term_scale(snapshot: Snapshot, number: int) -> float:
    """The side of a round's picture, as a share of the largest. Its area goes by its α."""
    if not snapshot.kind.has_alpha:
        return 1.0
    votes = by_round("vote", snapshot, lambda round_: abs(round_.contribution))
    return max(math.sqrt(votes[number - 1] / max(votes.max(), _FULL_VOTE)), _SMALLEST_TERM)
