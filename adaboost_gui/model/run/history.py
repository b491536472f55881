"""The training loop, and the record that lets any of its rounds be shown again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Self

from adaboost_gui.language import Phrase
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.cache import RunCache
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.base import Fit, Trainer
from adaboost_gui.model.learners.columns import Column, sorted_columns
from adaboost_gui.model.learners.search import is_heavier
from adaboost_gui.model.learners.tree import Split, Tree, table_of
from adaboost_gui.model.rounds import Round, State, Stop
from adaboost_gui.model.run.document import Document
from adaboost_gui.progress import tracked

MOST_REDRAWS = 10
_RECENT_STATES = 4
_CHECKPOINT_BYTES = 200_000_000  # past this, every other checkpoint is dropped


@dataclass(frozen=True, eq=False)
class History:
    """Every round's learner and numbers, with per-point state only at checkpoints.

    The weights of 100,000 points at each of 10,000 rounds would fill 8 GB.
    """

    algorithm: Algorithm
    columns: tuple[Column, ...]
    trainer: Trainer
    played: Mapping[int, Tree | None]  # the user's own learners, by round
    rounds: tuple[Round, ...]
    checkpoints: tuple[State, ...]  # at rounds 0, spacing, 2·spacing, …
    spacing: int
    latest: State
    previous: State | None  # the one before that, which Back and the maths page both want
    stop: Stop | None
    start_scores: Floats  # f_0
    cache: RunCache = field(default_factory=RunCache)

    @classmethod
    def start(cls, document: Document) -> Self:
        """The document's run at round 0."""
        if document.obstacle:
            raise InputError(document.obstacle)
        settings = document.settings
        data = TrainingSet.of(document.dataset)
        algorithm = document.kind(data, document.options)
        columns = sorted_columns(data, settings.thresholds)
        trainer = algorithm.trainer(columns)
        stumps = settings.played if "played" in document.applicable else ()
        played = {number: stump.tree(document.dataset) for number, stump in stumps}
        state = algorithm.start()
        spacing = 1 if len(data) <= 64 else 16
        first = algorithm.first_scores()
        return cls(
            algorithm, columns, trainer, played, (), (state,), spacing, state, None, None, first
        )

    def fit(self, state: State, redraws: int = 0) -> list[Fit]:
        """The next round's learners, given the state before it."""
        problems = self.algorithm.drawn_problems(state, redraws)
        return [self.trainer.fit(problem, state.number + 1) for problem in problems]

    def _next_round(self, state: State) -> tuple[Round, State] | Stop:
        """Add the user's stump or a fitted learner. In resampling, a bad draw gets more chances."""
        offered = self.played.get(state.number + 1)
        played = self.algorithm.admit(state, self._sided(offered, state)) if offered else None
        for redraws in range(1 + (MOST_REDRAWS if self.algorithm.options["resample"] else 0)):
            fits = [played] if played else self.fit(state, redraws)
            outcome = self.algorithm.add_round(state, fits)
            if isinstance(outcome, Stop):
                continue
            if played or redraws:
                return replace(outcome[0], played=bool(played), redraws=redraws), outcome[1]
            break
        return outcome

    def _sided(self, played: Tree, state: State) -> Tree:
        """The user's stump. If training has no gaps to send either way, they go the heavier way."""
        split = played.root
        assert isinstance(split, Split)
        if split.is_level or split.asks_if_missing or self.columns[split.feature].has_gaps:
            return played
        right = float(state.weights @ played.leaves_of(self.algorithm.data.x))
        split = split._replace(gaps_right=not is_heavier(1 - right, right))
        return replace(played, table=table_of(split))

    def extended(self, target: int, should_pause: Callable[[], bool] = lambda: False) -> Self:
        """Train up to round `target`, to a stop, or until `should_pause` says so after a round."""
        rounds = list(self.rounds)
        checkpoints = list(self.checkpoints)
        state = self.latest
        previous = self.previous
        stop = self.stop
        spacing = self.spacing
        size = sum(
            each.nbytes
            for each in (state.weights, state.scores, state.test_scores, *state.running_sums)
        )
        most = max(4, _CHECKPOINT_BYTES // size)
        while len(rounds) < target and stop is None:
            outcome = self._next_round(state)
            if isinstance(outcome, Stop):
                stop = outcome
                break
            previous = state
            round_, state = outcome
            rounds.append(round_)
            if len(rounds) % spacing == 0:
                checkpoints.append(state)
                if len(checkpoints) > most:
                    checkpoints = checkpoints[::2]
                    spacing = 2 * spacing
            if round_.perfect:
                stop = Stop.PERFECT
            if should_pause():
                break
        return replace(
            self,
            rounds=tuple(rounds),
            checkpoints=tuple(checkpoints),
            spacing=spacing,
            latest=state,
            previous=previous,
            stop=stop,
        )

    def truncated(self, count: int) -> Self:
        """Forget what came after round `count`."""
        # A stop for any reason but a perfect round is found in trying the round after the last.
        rounds_tried = len(self.rounds)
        if self.stop not in (None, Stop.PERFECT):
            rounds_tried += 1
        if count >= rounds_tried:
            return self
        return replace(
            self,
            rounds=self.rounds[:count],
            checkpoints=self.checkpoints[: count // self.spacing + 1],
            latest=self.state_at(count),
            previous=None,
            stop=None,
        )

    def state_at(self, number: int) -> State:
        """The state after round `number`, replayed from the nearest one that is known."""
        recent: list[State] = self.cache.latest("states", None, list)
        known = self.checkpoints[number // self.spacing], self.latest, self.previous, *recent
        state = max(
            (each for each in known if each and each.number <= number), key=attrgetter("number")
        )
        try:
            missing = self.rounds[state.number : number]
            for round_ in tracked(missing, Phrase("Replaying the rounds")):
                state = self.algorithm.replay(state, [round_])
        finally:  # so that work which is interrupted goes on from here
            others = [each for each in recent if each is not state]
            recent[:] = *others[-_RECENT_STATES:], state
        return state
