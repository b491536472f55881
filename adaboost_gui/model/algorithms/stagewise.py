"""The bookkeeping shared by the algorithms that fit each tree to what the ensemble still lacks."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from adaboost_gui.model.algorithms.base import Algorithm, Family
from adaboost_gui.model.arrays import TIE, Floats, Ints
from adaboost_gui.model.compiled import compiled
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.tree import Tree, as_tree
from adaboost_gui.model.rounds import Member, Phase, Round, State, Stop
from adaboost_gui.model.voting import softmax

# A Newton step in a leaf that is all but certain can be 1e100. It must not make every score a tie.
_MOST_COUNTED = 100.0


class Stagewise(Algorithm):
    """Adds a tree to each output in each round. With two classes only the second has one."""

    family = Family.RESIDUAL
    fits_numbers = True
    has_weights = False
    phases: ClassVar[tuple[Phase, ...]] = (Phase.RESIDUALS, Phase.CHOOSE, Phase.VOTE, Phase.ADD)
    _last_expected: tuple[Floats, Floats] | None = None

    @abstractmethod
    def loss_of(self, scores: Floats) -> float:
        """The loss that it minimises, of the training points' `scores` shaped (outputs, points)."""

    def first_loss(self) -> float:
        return self.loss_of(self.start().scores)

    def leaf_values(
        self, state: State, problem: Problem, output: int, leaves: Ints, means: Floats
    ) -> Floats:
        """What each leaf says, before the learning rate, given the `means` of their targets."""
        return means

    def pruned(self, fit: Fit, problem: Problem) -> Fit:
        """The tree without any branches that the algorithm cuts off once it is grown."""
        return fit

    def expected(self, scores: Floats) -> Floats:
        """The prediction, or each class's probability."""
        data = self.data
        if data.regression:
            return scores
        last = self._last_expected  # a round asks several times
        if last is None or last[0] is not scores:
            scale = self.logit_scale(data.class_count)
            last = self._last_expected = scores, softmax(scores if scale == 1 else scores * scale)
        return last[1]

    def residuals(self, state: State) -> Floats:
        """The truth less what is expected, with a row for each tree of a round."""
        first = int(self.data.class_count == 2)
        return self.data.truth[first:] - self.expected(state.scores)[first:]

    def problems(self, state: State) -> list[Problem]:
        residuals = self.residuals(state)
        return [Problem(state.weights, residuals[k]) for k in range(len(residuals))]

    def weights_for(self, scores: Floats) -> tuple[Floats, float | None]:
        """The points' weights under these scores, and what was divided by to normalise them."""
        return self.data.weights, None

    def start(self) -> State:
        state = self.first_state(self.data.weights)
        return state._replace(weights=self.weights_for(state.scores)[0])

    def add_round(self, state: State, fits: Sequence[Fit]) -> tuple[Round, State] | Stop:
        data = self.data
        problems = self.drawn_problems(state)
        if data.regression and abs(data.targets - state.scores[0]).max() <= TIE * data.target_size:
            return Stop.FITTED
        members = []
        misfit = 0.0
        size = 0.0
        reaches = list[float]()
        outputs = range(data.outputs - len(fits), data.outputs)
        scores = state.scores.copy()
        test_scores = state.test_scores.copy()
        for output, fit, problem in zip(outputs, fits, problems, strict=True):
            assert problem.targets is not None
            tree, leaves = self.pruned(fit, problem)
            count = len(tree.votes)
            means = leaf_means(problem.targets, problem.weights, leaves, count)
            steps = self.learning_rate * self.leaf_values(state, problem, output, leaves, means)
            own_misfit, own_size, reach = _add_tree(
                scores[output], steps, leaves, means, problem.targets, problem.weights, data.weights
            )
            misfit, size, reaches = misfit + own_misfit, size + own_size, [*reaches, reach]
            if len(data.test_x):
                test_scores[output] += steps.take(tree.leaves_of(data.test_x))

            leaf_scores = np.zeros((data.outputs, count))
            leaf_scores[output] = steps
            if not data.regression:
                votes = (
                    (steps > 0).view(np.uint8).tolist()
                    if data.class_count == 2
                    else [output] * count
                )
                tree = Tree(tuple(votes), tree.dimensions, as_tree(tree).table)
            members.append(Member(tree, leaf_scores))

        weights, z = self.weights_for(scores)
        total_vote = state.total_vote + min(sum(sorted(reaches)[-2:]), _MOST_COUNTED)
        after = State(weights, scores, test_scores, total_vote, number=state.number + 1)
        evaluation = self.evaluate(after)
        round_ = Round(
            members=tuple(members),
            error=misfit / len(members),
            contribution=size / len(members),
            z=z,
            loss=self.loss_of(scores),
            training_error=evaluation.error,
            training_mistakes=evaluation.mistakes,
            test_error=evaluation.test_error,
            total_vote=after.total_vote,
            flipped_weight=self.flipped_share(after),
        )
        return round_, after

    def weights_or_residuals(self, state: State) -> Floats:
        if self.has_weights:
            return state.weights
        residuals = self.residuals(state)
        own = residuals if len(residuals) == 1 else residuals * self.data.truth
        return np.asarray(own.sum(axis=0))

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        data = self.data
        residuals = data.truth[:, point, None] - self.expected(self.scores_by_round(rounds, point))
        values: list[float] = residuals[data.y[point] if data.class_count > 2 else -1].tolist()
        return values

    def scores_by_round(self, rounds: Sequence[Round], point: int) -> Floats:
        """One point's scores after rounds 0, 1, …, shaped (outputs, rounds + 1)."""
        steps = [round_.scores(self.data.x[point, None])[:, 0] for round_ in rounds]
        return np.asarray(np.cumsum([self.first_scores(), *steps], axis=0).T)


@compiled(changes=("scores",))
def _add_tree(
    scores: Floats,
    steps: Floats,
    leaves: Ints,
    means: Floats,
    targets: Floats,
    weights: Floats,
    initial_weights: Floats,
) -> tuple[float, float, float]:
    """Add each point's step to its score. Return the tree's misfit, mean step and largest step."""
    misfit = size = reach = 0.0
    for point in range(len(scores)):
        step, miss = steps[leaves[point]], targets[point] - means[leaves[point]]
        scores[point] += step
        misfit += weights[point] * (miss * miss)
        size += initial_weights[point] * abs(step)
        reach = max(reach, abs(step))
    return float(misfit), float(size), float(reach)
