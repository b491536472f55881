"""The round shown, told in words and numbers."""

from dataclasses import dataclass

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.rules import class_name, learner_noun, rule_sentence
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.table import cell_text
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True)
class Summary:
    headline: str
    numbers: tuple[tuple[str, str], ...] = ()  # each one's name, and its value
    hint: str = ""
    notice: str = ""


def summarise(snapshot: Snapshot, style: Style) -> Summary:
    round_ = snapshot.round
    noun = learner_noun(snapshot)
    if snapshot.document.obstacle:
        return Summary(what_to_add(snapshot))
    wording = wording_of(snapshot)
    m = snapshot.number
    if not isinstance(snapshot, TrainedSnapshot):
        return Summary(tr("Training…"))
    if round_ is None:
        hint = "" if snapshot.stop else tr("Press Step to fit the first {}.", noun)
        return Summary(wording.opening(snapshot), hint=hint, notice=notice(snapshot))

    columns = wording.columns(snapshot, style)
    numbers = tuple(
        (f"{column.heading}: {column.meaning}", cell_text(column.cell(m)))
        for column in [each for each in columns if each.charted] or columns
    )
    return Summary(rule_sentence(snapshot, round_), numbers, notice=notice(snapshot))


def describe_dataset(dataset: Dataset) -> str:
    """Count its points and, unless a plot shows them all, its features."""
    points = counted(len(dataset), "point")
    if dataset.is_plain:
        return points
    return tr("{} with {}", points, counted(dataset.dimensions, "feature"))


def what_to_add(snapshot: Snapshot) -> str:
    dataset = snapshot.dataset
    classes = len(dataset.trained_classes)
    if dataset.regression:
        return tr("Add some points to train on, or open an example.")
    if classes >= 2 and snapshot.document.settings.learner == "rules":
        return snapshot.document.obstacle
    if classes > 2:
        return tr(
            "{} takes two classes, and there are {}.", tr(wording_of(snapshot).title), classes
        )
    if len(dataset) == 0:
        return tr("Add points of two classes, or open an example.")
    if not dataset.trained_classes:
        return tr("Every point is held out or has weight 0. Training needs points of two classes.")
    present = dataset.trained_classes[0]
    other = (present + 1) % len(dataset.classes)
    return tr(
        "Only class {} has points to train on. Add a point of class {}.",
        class_name(dataset, present),
        class_name(dataset, other),
    )


def notice(snapshot: Snapshot) -> str:
    """What is unusual about this round, if anything."""
    played = ""
    if snapshot.round and snapshot.round.played:
        played = tr("You played round {:,}’s stump.", snapshot.number)
    elif snapshot.was_offered_a_stump:
        played = tr(
            "Your stump for round {:,} is set aside: it no longer beats chance, or it "
            "predicts a class with no points.",
            snapshot.number,
        )
    return sentences(played, stop_reason(snapshot))


def stop_reason(snapshot: Snapshot) -> str:
    noun = learner_noun(snapshot)
    if snapshot.stop is Stop.PERFECT:
        return tr(
            "Training stops: this {} gets every point right. Its vote is infinite, so it "
            "decides alone.",
            noun,
        )
    if snapshot.stop is Stop.CHANCE:
        dropped = tr("Training stops: the {} for round {:,} is dropped.", noun, snapshot.number + 1)
        return sentences(dropped, wording_of(snapshot).why_dropped(snapshot))
    if snapshot.stop is Stop.FITTED:
        return tr("Training stops: every residual is 0, so there is nothing left to fit.")
    return ""
