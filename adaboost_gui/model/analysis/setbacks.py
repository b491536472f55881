"""Notices a run that goes nowhere, and finds the cause and a cure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.tree import as_tree
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.setting_fields import MAX_DEPTH, MAX_LEARNING_RATE
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot

_LONGEST_CYCLE = 6  # rounds
_STILL = 1e-3  # at rate 1, a relative change this small over a whole cycle is no progress
_SAFE_RATE = 0.1


class Cause(Enum):
    OVERSHOOT = auto()  # the steps are so long that the loss rises
    REBOUND = auto()  # at rate 2, a step ends as far past the best as it began before it
    OVERLAP = auto()  # points in one place have different answers
    THRESHOLDS = auto()  # the user's candidates lack a cut that is needed
    FEW_LEAVES = auto()  # a tree cannot name all the classes
    CHILD_WEIGHT = auto()  # the least child weight forbids splits that would gain
    LEAST_LEAF = auto()  # so does the least leaf
    PRUNED = auto()  # γ prunes every split
    WEAK_LEARNER = auto()  # no sum of these learners has the shape that is needed


@dataclass(frozen=True)
class Setback:
    cause: Cause
    number: int  # the round in which the loss rose, or the length of the cycle
    cure: Settings | None
    losses: tuple[float, float] = (0.0, 0.0)  # before the rise, and at their worst


def setback_at(snapshot: TrainedSnapshot, ever: bool = False) -> Setback | None:
    """What is going wrong at the round shown. With `ever`, a rise that has since healed counts."""
    if snapshot.round is None or snapshot.stop:
        return None
    if held_back := _least_leaf(snapshot) or _child_weight(snapshot):
        return held_back
    if Phase.DRAW in snapshot.document.phases:  # by chance alone, a loss rises and a round repeats
        return None
    return _rising_loss(snapshot, ever) or _repetition(snapshot)


def _least_leaf(snapshot: TrainedSnapshot) -> Setback | None:
    """Notice if the least leaf forbids every split."""
    settings = snapshot.document.settings
    assert snapshot.round is not None
    if snapshot.document.options["min_leaf"] == 1 or any(
        len(member.learner.votes) > 1 for member in snapshot.round.members
    ):
        return None
    cure = replace(settings, min_leaf=1)
    is_held_back = _leaves_under(snapshot, cure) > sum(
        len(each.learner.votes) for each in snapshot.grown
    )
    return Setback(Cause.LEAST_LEAF, snapshot.number, cure) if is_held_back else None


def _leaves_under(snapshot: TrainedSnapshot, settings: Settings) -> int:
    """How many leaves this round's trees would have under other settings."""
    free = snapshot.kind(snapshot.algorithm.data, settings.options(snapshot.dataset.regression))
    trainer = free.trainer(snapshot.history.columns)
    return sum(len(trainer.fit(each, snapshot.number).learner.votes) for each in snapshot.problems)


def _child_weight(snapshot: TrainedSnapshot) -> Setback | None:
    """Notice if the least child weight forbids all splits, or in a hand-sized tree, any."""
    document = snapshot.document
    if "min_child_weight" not in document.applicable or not document.settings.min_child_weight:
        return None
    assert snapshot.round is not None
    has_split = any(as_tree(member.learner).features for member in snapshot.round.members)
    if has_split and len(document.dataset) > MOST_POINTS:
        return None
    cure = replace(document.settings, min_child_weight=0.0)
    leaves = _leaves_under(snapshot, cure)
    is_held_back = leaves > sum(len(each.learner.votes) for each in snapshot.grown)
    return Setback(Cause.CHILD_WEIGHT, snapshot.number, cure) if is_held_back else None


def _objective(round_: Round) -> float | None:
    return round_.bound if round_.loss is None else round_.loss


def _rising_loss(snapshot: TrainedSnapshot, ever: bool) -> Setback | None:
    rounds = snapshot.rounds
    settings = snapshot.document.settings
    if _objective(rounds[0]) is None:
        return None
    after = snapshot.cache.rows(
        "objective", len(rounds), lambda index: [_objective(rounds[index]) or 0.0]
    )
    losses = np.append(snapshot.algorithm.first_loss(), after[: snapshot.number])
    best = np.minimum.accumulate(losses)
    worse = losses > best * (1 + 1e-6) + TIE * losses[0]
    if not (worse.any() if ever else worse[-1]):
        return None
    # The rise that led to the worst loss, or to the present one, began after the last good round.
    peak = int(np.where(worse, losses, 0).argmax()) if ever else snapshot.number
    good = int(np.flatnonzero(~worse[:peak])[-1])
    rate = _SAFE_RATE if settings.rate > _SAFE_RATE else settings.rate / 10
    cure = replace(settings, learning_rate=rate)
    return Setback(Cause.OVERSHOOT, good + 1, cure, (float(losses[good]), float(losses[peak])))


def _repetition(snapshot: TrainedSnapshot) -> Setback | None:
    settings = snapshot.document.settings
    dataset = snapshot.dataset
    recent = snapshot.rounds[max(0, snapshot.number - 3 * _LONGEST_CYCLE) : snapshot.number]
    lengths = range(1, _LONGEST_CYCLE + 1)
    length = next((n for n in lengths if _goes_round(recent, n, min(settings.rate, 1))), None)
    if length is None:
        return None
    error = min(each.training_error for each in recent[-length:])
    data = snapshot.algorithm.data
    if error <= (1e-6 * data.target_size**2 if dataset.regression else 0):
        return None
    if _objective(recent[-1]) is None and _cycle_will_help(snapshot, recent[-length:], error):
        return None
    least = snapshot.cache.latest("least_error", None, lambda: _least_possible_error(data))
    if error <= least * (1 + 10 * _STILL):
        return Setback(Cause.OVERLAP, length, None)
    if settings.rate == MAX_LEARNING_RATE:
        return Setback(Cause.REBOUND, length, replace(settings, learning_rate=None))
    if snapshot.document.options["gamma"] and not any(each.split for each in recent[-length:]):
        return Setback(Cause.PRUNED, length, replace(settings, gamma=0.0))
    if settings.learner != "tree":
        return Setback(Cause.WEAK_LEARNER, length, replace(settings, learner="tree", depth=2))
    if any(settings.thresholds):
        return Setback(Cause.THRESHOLDS, length, replace(settings, thresholds=()))
    enough = min((max(data.class_count, 1) - 1).bit_length(), MAX_DEPTH)  # for a leaf a class
    if settings.depth < enough and not snapshot.kind.fits_numbers:
        return Setback(Cause.FEW_LEAVES, length, replace(settings, depth=enough))
    deeper = replace(settings, depth=settings.depth + 1) if settings.depth < MAX_DEPTH else None
    return Setback(Cause.WEAK_LEARNER, length, deeper)


def _goes_round(rounds: Sequence[Round], length: int, rate: float) -> bool:
    """Whether the last rounds are the same few, three times over, and change nothing."""
    span = max(2 * length, 4)
    if len(rounds) < span + length:
        return False
    for now, before in zip(rounds[-span:], rounds[-span - length : -length], strict=True):
        figures = [
            each.error if (own := _objective(each)) is None else own for each in (now, before)
        ]
        if now.learner == before.learner:
            tolerance = _STILL * rate
        elif (
            abs(now.contribution) < _STILL * rate * now.total_vote
        ):  # it differs, but has no effect
            tolerance = _STILL**2 * rate
        else:
            return False
        is_still = math.isclose(figures[0], figures[1], rel_tol=tolerance)
        if not is_still or now.training_mistakes != before.training_mistakes:
            return False
    return True


def _cycle_will_help(snapshot: TrainedSnapshot, cycle: Sequence[Round], error: float) -> bool:
    """Whether the cycle's votes, piling up, will in the end mend a mistake."""
    algorithm = snapshot.algorithm
    state = snapshot.state
    if algorithm.data.regression:
        return False
    drift = sum(each.scores(algorithm.data.x) for each in cycle)
    later = state._replace(scores=state.scores + 100 * drift, total_vote=100 * state.total_vote)
    return algorithm.evaluate(later).error < error


def _least_possible_error(data: TrainingSet) -> float:
    """The training error that is left when every place gets its best answer."""
    group = np.unique(np.where(np.isnan(data.x), np.inf, data.x), axis=0, return_inverse=True)[1]
    groups = int(group.max()) + 1
    if data.regression:
        means = leaf_means(data.targets, data.weights, group, groups)
        return float(data.weights @ (data.targets - means[group]) ** 2)
    return float(1 - data.class_weights(data.weights, group, groups).max(axis=0).sum())
