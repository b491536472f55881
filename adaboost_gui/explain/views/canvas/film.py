"""The film that leads from one picture to the next. A Step's is made of the round's phases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.colours import MISTAKE
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import combiner_after
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED, Picture
from adaboost_gui.explain.views.canvas.sweep import Sweep, sweep_of
from adaboost_gui.explain.views.maths import phase_title
from adaboost_gui.model.combiners import Joining, Sum
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot

MOST_FILMED = 5000  # points
_SWEEP, _DROP, _BRIEF = 0.48, 0.22, 0.3  # seconds
_IN_A_CROWD = 0.65  # times as long
_ONE_PHASE = 0.6, 1.2  # the least and the most seconds, when a phase is played by itself
_LEAST_WHOLE, _LEAST = 0.7, 0.1  # seconds: with less a film loses its phases, and then it goes


class Motion(Enum):
    BLEND = auto()  # sizes and places glide, and all else fades
    SWEEP = auto()  # the cut tries each threshold
    DROP = auto()  # the learner falls into the sum
    JOIN = auto()  # the ensemble takes it in


class Shot(NamedTuple):
    picture: Picture  # that it ends on
    seconds: float
    motion: Motion = Motion.BLEND
    phase: Phase | None = None
    sweep: Sweep | None = None


@dataclass(frozen=True, eq=False)
class Film:
    opening: Picture
    shots: tuple[Shot, ...]

    @property
    def seconds(self) -> float:
        return sum(shot.seconds for shot in self.shots)

    def at(self, share: float) -> tuple[int, float]:
        """Which shot is playing so far through the film, and how far it has got."""
        ends = np.cumsum([shot.seconds for shot in self.shots])
        index = min(int(ends.searchsorted(share * ends[-1])), len(ends) - 1)
        return index, float(1 - (ends[index] - share * ends[-1]) / self.shots[index].seconds)

    def title_at(self, share: float) -> str:
        """The name of the phase that is playing. A film of one phase has that phase's title."""
        last = self.shots[-1]
        phase = self.shots[self.at(share)[0]].phase
        if phase is None or self.shots[0].phase is last.phase:
            return last.picture.title
        return phase_title(last.picture.snapshot, phase)

    def key_at(self, share: float, key: Sequence[KeyEntry]) -> Sequence[KeyEntry]:
        """The last picture's key. Until the learner has joined, it says that the rings are its."""
        whose = [shot.picture.whose_mistake for shot in self.shots if shot.picture.mistaken]
        if not whose or self.at(share)[0] == len(self.shots) - 1:
            return key
        first, *rest = (entry for entry in key if entry.shape is not Glyph.RING)
        return [first, KeyEntry(whose[0], MISTAKE, Glyph.RING), *rest]

    def lasting(self, seconds: float) -> "Film":
        speed = self.seconds / seconds
        return replace(self, shots=tuple(s._replace(seconds=s.seconds / speed) for s in self.shots))


def film_between(
    before: Picture, after: Picture, style: Style, in_phases: bool, most_seconds: float
) -> Film | None:
    """The film from one picture to the next, unless they are too far apart or too alike."""
    old, new = before.snapshot, after.snapshot
    is_same_run = new.dataset is old.dataset and new.document.trains_like(old.document)
    if not is_same_run or abs(new.number - old.number) > 1 or after.is_trial:
        return None
    if len(new.dataset) > MOST_FILMED or most_seconds < _LEAST:
        return None
    phases = _phases_between(old, new)
    if phases and in_phases and most_seconds >= _LEAST_WHOLE:
        film = Film(before, tuple(_shots(after, phases, style)))
        seconds = film.seconds * (_IN_A_CROWD if len(new.dataset) > MOST_UNCROWDED else 1)
        if len(phases) == 1:
            seconds = float(np.clip(2 * seconds, *_ONE_PHASE))
        return film.lasting(min(seconds, most_seconds))
    joins = after.rounds_added == before.rounds_added + 1 and after.combiner and not after.alone
    if not joins and np.array_equal(before.weights, after.weights):
        return None
    motion = Motion.JOIN if joins else Motion.BLEND
    return Film(before, (Shot(after, min(_BRIEF, most_seconds), motion),))


def joining(picture: Picture, share: float) -> Picture:
    """The picture with only that share of its last round in the ensemble."""
    snapshot, after = picture.snapshot, picture.combiner
    assert after is not None
    number = len(after.rounds) - 1
    before = snapshot.cache.latest(
        "before", after, lambda: combiner_after(snapshot, number) or Sum((), after.start)
    )
    if not (number or after.adds):  # a mean or a median of nothing is no place to start from
        return picture
    return replace(picture, combiner=Joining.between(before, after, share))


def _phases_between(old: Snapshot, new: Snapshot) -> list[Phase]:
    """The phases that lead forward from one to the other, or the one that was asked for."""
    if new.round is None or new.number < old.number:
        return []
    done = [phase for phase in new.document.phases if new.has_done(phase)]
    left = [phase for phase in done if new.number > old.number or not old.has_done(phase)]
    return done[-1:] if new.phase and (left or new.phase is not old.phase) else left


def _shots(last: Picture, phases: list[Phase], style: Style) -> list[Shot]:
    snapshot = last.snapshot
    family = family_of(snapshot)
    whole = whole_round(snapshot)

    def still(phase: Phase) -> Picture:
        return replace(family.in_phase(whole, phase, style), numbered=False)

    shots = []
    for phase in phases:
        seconds = family.film[phase]
        if phase is Phase.ADD:  # the markers wait as the last phase left them
            left = still(snapshot.document.phases[-2])
            waiting = replace(whole, mistakes=None, infinite=False, weights=left.weights)
            is_curve = snapshot.dataset.regression and snapshot.dataset.dimensions == 1
            waiting = replace(waiting, named=snapshot.number == 1 or is_curve)  # as at rest
            shots.append(Shot(joining(waiting, 0), _DROP, Motion.DROP, phase))
            shots.append(Shot(last, seconds, Motion.JOIN, phase))
            continue
        picture = still(phase)
        if phase is Phase.CHOOSE and (sweep := sweep_of(snapshot)):
            kept = None if picture.alone else picture.combiner
            bare = replace(picture, combiner=kept, alone=False, learners=())
            shots.append(Shot(bare, _SWEEP, Motion.SWEEP, phase, sweep))
        shots.append(Shot(last if phase is phases[-1] else picture, seconds, phase=phase))
    return shots
