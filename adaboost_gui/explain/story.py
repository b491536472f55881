"""The round shown, told in words and numbers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import class_name, learner_noun, rule_sentence
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.working import Working
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.snapshot import Snapshot


class Figure(NamedTuple):
    symbol: str
    meaning: str
    value: str


@dataclass(frozen=True)
class Story:
    title: str
    headline: str
    figures: tuple[Figure, ...] = ()
    detail: str = ""
    notice: str = ""


def tell(snapshot: Snapshot, style: Style) -> Story:
    dataset, round_, noun = snapshot.dataset, snapshot.round, learner_noun(snapshot)
    if len(dataset.trained_classes) < 2:
        return Story("Nothing to learn yet", what_to_add(dataset))

    points = int(np.count_nonzero(dataset.in_training))
    if round_ is None:
        kind = "points" if points == len(dataset) else "training points"
        return Story(
            "Round 0",
            f"All {points:,} {kind} weigh 1/{points}."
            if dataset.equally_weighted
            else "The points start with your own weights, scaled to sum to 1.",
            detail="" if snapshot.stop else f"Press Step to fit the first {noun} to these weights.",
            notice=notice(snapshot),
        )

    wording, m = wording_of(snapshot), subscript(snapshot.number)
    figures = (
        Figure(
            style.notation.error + m,
            "weighted error",
            written(style.error(snapshot, snapshot.number), 6),
        ),
        Figure(wording.vote_symbol + m, wording.vote_meaning, decimal(shown_vote(round_), 6)),
        Figure(f"Z{m}", "normaliser", decimal(round_.z, 6)),
    )
    detail = (
        f"This {noun} gets {round_.mistakes:,} of {counted(points, 'point')} wrong; "
        f"the ensemble gets {round_.training_mistakes or 'none'} wrong. "
        f"{wording.reweighting(Working(snapshot, style))}"
        if not round_.perfect
        else ""
    )
    headline = rule_sentence(snapshot, round_.tree)
    return Story(f"Round {snapshot.number:,}", headline, figures, detail, notice(snapshot))


def round_title(snapshot: Snapshot) -> str:
    """One line to stand over a picture."""
    title, round_ = f"Round {snapshot.number:,}", snapshot.round
    if round_ is None:
        return title
    vote = f"{wording_of(snapshot).vote_symbol} = {decimal(shown_vote(round_))}"
    return f"{title}: {vote}, training error {decimal(round_.training_error)}"


def what_to_add(dataset: Dataset) -> str:
    if len(dataset) == 0:
        return "Add points of two classes, or open an example."
    if not dataset.trained_classes:
        return "Every point is held out or has weight 0. Training needs points of two classes."
    present = dataset.trained_classes[0]
    other = (present + 1) % len(dataset.classes)
    return (
        f"Only class {class_name(dataset, present)} has points to train on. "
        f"Add a point of class {class_name(dataset, other)}."
    )


def notice(snapshot: Snapshot) -> str:
    """What is unusual about this round, if anything."""
    played = ""
    if snapshot.round and snapshot.round.played:
        played = f"You played round {snapshot.number:,}’s stump."
    elif snapshot.number in dict(snapshot.document.settings.played):
        played = (
            f"Your stump for round {snapshot.number:,} is set aside: it no longer beats chance, or "
            "it votes for a class with no points."
        )
    return f"{played} {stop_reason(snapshot)}".strip()


def stop_reason(snapshot: Snapshot) -> str:
    noun = learner_noun(snapshot)
    if snapshot.stop is Stop.PERFECT:
        return (
            f"Training stops: this {noun} gets every point right. Its vote is infinite, "
            "so it decides alone."
        )
    if snapshot.stop is Stop.CHANCE:
        classes = len(snapshot.dataset.trained_classes)
        return (
            f"Training stops: the best {noun} for round {snapshot.number + 1:,} has error "
            f"{classes - 1}/{classes}, no better than guessing, so it is dropped. "
            "A deeper tree may do better."
        )
    return ""
