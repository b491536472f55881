"""The round shown, told in words and numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import decimal, subscript
from adaboost_gui.explain.rules import class_name, error_name, learner_noun, rule_sentence
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.table import cell_text
from adaboost_gui.explain.working import Working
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
    round_, noun = snapshot.round, learner_noun(snapshot)
    if snapshot.document.obstacle:
        return Story("Nothing to learn yet", what_to_add(snapshot))
    wording, m = wording_of(snapshot), snapshot.number
    if round_ is None:
        hint = "" if snapshot.stop else f"Press Step to fit the first {noun}."
        opening = wording.opening(snapshot) if snapshot.history else "Training…"
        return Story("Round 0", opening, detail=hint, notice=notice(snapshot))

    figures = tuple(
        Figure(column.heading + subscript(m), column.meaning, cell_text(column.cell(m), 6))
        for column in wording.columns(snapshot, style)
    )
    headline, detail = rule_sentence(snapshot, round_), wording.in_brief(Working(snapshot, style))
    return Story(f"Round {m:,}", headline, figures, detail, notice(snapshot))


def round_title(snapshot: Snapshot) -> str:
    """One line to stand over a picture."""
    title, round_ = f"Round {snapshot.number:,}", snapshot.round
    if round_ is None:
        return title
    vote = f"{wording_of(snapshot).vote_symbol} = {decimal(shown_vote(round_))}"
    return (
        f"{title}: {vote}, {error_name(snapshot.dataset).lower()} {decimal(round_.training_error)}"
    )


def what_to_add(snapshot: Snapshot) -> str:
    dataset, classes = snapshot.dataset, len(snapshot.dataset.trained_classes)
    if dataset.regression:
        return "Add some points to train on, or open an example."
    if classes > 2:
        return f"{wording_of(snapshot).title} takes two classes, and there are {classes}."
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
    played, document = "", snapshot.document
    if snapshot.round and snapshot.round.played:
        played = f"You played round {snapshot.number:,}’s stump."
    elif "played" in document.applicable and snapshot.number in dict(document.settings.played):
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
        why = wording_of(snapshot).why_dropped(snapshot)
        return f"Training stops: the {noun} for round {snapshot.number + 1:,} {why}"
    if snapshot.stop is Stop.FITTED:
        return "Training stops: every residual is 0, so there is nothing left to fit."
    return ""
