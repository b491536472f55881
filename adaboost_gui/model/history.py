"""The training loop, and the record that lets any of its rounds be shown again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.columns import Column, sorted_columns
from adaboost_gui.model.document import Document
from adaboost_gui.model.grower import TreeGrower
from adaboost_gui.model.rounds import Round, State, Stop
from adaboost_gui.model.training_set import TrainingSet
from adaboost_gui.model.tree import Tree


@dataclass(frozen=True, eq=False)
class History:
    """Every round's learner and numbers, with per-point state only at checkpoints.

    The weights of 100,000 points at each of 10,000 rounds would fill 8 GB.
    """

    algorithm: Algorithm
    columns: tuple[Column, ...]
    grower: TreeGrower
    played: Mapping[int, Tree | None]  # the user's own learners, by round
    rounds: tuple[Round, ...]
    checkpoints: tuple[State, ...]  # at rounds 0, spacing, 2·spacing, …
    latest: State
    stop: Stop | None

    @classmethod
    def start(cls, document: Document) -> Self:
        settings = document.settings
        data = TrainingSet.of(document.dataset)
        algorithm = ALGORITHMS[settings.algorithm](data, float(settings.learning_rate))
        columns = sorted_columns(data, settings.thresholds)
        grower = TreeGrower(columns, settings.depth, settings.chosen_criterion)
        played = {number: stump.tree(document.dataset) for number, stump in settings.played}
        state = algorithm.start()
        return cls(algorithm, columns, grower, played, (), (state,), state, None)

    @property
    def spacing(self) -> int:
        points = len(self.algorithm.data)
        return 1 if points <= 64 else max(20, points // 1000)

    def extended(self, target: int, should_pause: Callable[[], bool] = lambda: False) -> Self:
        """Train up to round `target`, to a stop, or until `should_pause` says so after a round."""
        rounds, checkpoints = list(self.rounds), list(self.checkpoints)
        state, stop, spacing = self.latest, self.stop, self.spacing
        while len(rounds) < target and stop is None:
            offered = self.played.get(len(rounds) + 1)
            own = offered and self.algorithm.admit(state, offered)
            outcome = self.algorithm.play(state, own or self.algorithm.choose(state, self.grower))
            if isinstance(outcome, Stop):
                stop = outcome
                break
            round_, state = outcome
            rounds.append(replace(round_, played=True) if own else round_)
            if len(rounds) % spacing == 0:
                checkpoints.append(state)
            if round_.perfect:
                stop = Stop.PERFECT
            if should_pause():
                break
        return replace(
            self, rounds=tuple(rounds), checkpoints=tuple(checkpoints), latest=state, stop=stop
        )

    def truncated(self, count: int) -> Self:
        """Forget what came after round `count`."""
        ends_perfect = self.stop is Stop.PERFECT and count == len(self.rounds)
        if count > len(self.rounds) or ends_perfect:
            return self
        return replace(
            self,
            rounds=self.rounds[:count],
            checkpoints=self.checkpoints[: count // self.spacing + 1],
            latest=self.state_at(count),
            stop=None,
        )

    def state_at(self, number: int) -> State:
        """The state at round `number`, replayed by the code that trained it, so bit for bit."""
        if number == len(self.rounds):
            return self.latest
        checkpoint = number // self.spacing
        state = self.checkpoints[checkpoint]
        for round_ in self.rounds[checkpoint * self.spacing : number]:
            outcome = self.algorithm.play(state, round_.tree)
            assert not isinstance(outcome, Stop)
            state = outcome[1]
        return state
