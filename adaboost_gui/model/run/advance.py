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

    The rounds of the `known` runs are reused where they hold, up to round `keep`. No run goes
    further than its own number of rounds, while the others may.
    """
    documents = [document, *(Document(document.dataset, each) for each in document.pinned)]
    histories = {
        index: _history_for(each, known, keep)
        for index, each in enumerate(documents)
        if not each.obstacle
    }
    lasts = [min(target, each.settings.rounds) for each in documents]
    # With several runs, each takes a few rounds in turn, so that they are seen to go together.
    behind = [
        len(history.rounds)
        for index, history in histories.items()
        if not history.stop and len(history.rounds) < lasts[index]
    ]
    goal = min(behind, default=target)
    while True:
        goal = min(target, goal + _TURN) if document.pinned else target
        for index, history in histories.items():
            histories[index] = history.extended(min(goal, lasts[index]), should_pause)
        if goal == target or should_pause():
            break
    own_run, *pinned = (
        TrainedSnapshot.at(each, histories[index], lasts[index])
        if index in histories
        else Snapshot(each)
        for index, each in enumerate(documents)
    )
    assert isinstance(own_run, TrainedSnapshot)
    return replace(own_run, pinned=tuple(pinned))


def _history_for(document: Document, known: Snapshot, keep: int | None) -> History:
    """The longest known run that holds for the document, or else a new one."""
    alike = [
        run.history
        for run in known.runs
        if isinstance(run, TrainedSnapshot) and document.trains_like(run.document)
    ]
    history = max(alike, key=lambda each: len(each.rounds)) if alike else History.start(document)
    rounds = document.settings.rounds
    return history.truncated(rounds if keep is None else min(keep, rounds))
