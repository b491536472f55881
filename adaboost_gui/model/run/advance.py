"""Takes a document, and the runs that are pinned beside it, to a round."""

from collections.abc import Callable
from dataclasses import replace

from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_TURN = 5  # rounds


def advance(
    known: Snapshot,
    document: Document,
    target: int,
    keep: int | None,
    should_pause: Callable[[], bool],
) -> TrainedSnapshot:
    """Take the runs to round `target`, or as near as they get before a pause.

    The rounds of the `known` runs are reused where they hold, up to round `keep`.
    """
    # No run goes further than its own number of rounds, while the others may.
    goals = []
    for wanted in (document, *(Document(document.dataset, each) for each in document.pinned)):
        own = wanted.settings.rounds
        goals.append((wanted, min(target, own), own if keep is None else min(keep, own)))

    trained = [each for each in known.runs if isinstance(each, TrainedSnapshot)]
    histories: list[History | None] = []
    for wanted, _, kept in goals:
        alike = [each.history for each in trained if wanted.trains_like(each.document)]
        history = max(alike, key=lambda each: len(each.rounds), default=None)
        history = history or (None if wanted.obstacle else History.start(wanted))
        histories.append(history and history.truncated(kept))

    # With several runs, each takes a few rounds in turn, so that they are seen to go together.
    pairs = zip(histories, goals, strict=True)
    behind = (
        len(each.rounds)
        for each, (_, last, _) in pairs
        if each and not each.stop and len(each.rounds) < last
    )
    goal = min(behind, default=target)
    while True:
        goal = min(target, goal + _TURN) if document.pinned else target
        for index, (_, last, _) in enumerate(goals):
            if (history := histories[index]) is not None:
                histories[index] = history.extended(min(goal, last), should_pause)
        if goal == target or should_pause():
            break

    own_run, *pinned = (
        TrainedSnapshot.at(wanted, history, last) if history else Snapshot(wanted)
        for history, (wanted, last, _) in zip(histories, goals, strict=True)
    )
    assert isinstance(own_run, TrainedSnapshot)
    return replace(own_run, pinned=tuple(pinned))
