"""Bagging (Breiman, 1996) and the random forest (Breiman, 2001).

Each tree is grown on its own draw of N points, with replacement, and all the trees count alike.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from adaboost_gui.model.algorithms.base import Algorithm, Family
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.combiners import Mean
from adaboost_gui.model.learners.base import FeatureDraw, Fit, Problem
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.tree import PURE_DEPTH
from adaboost_gui.model.rounds import Member, Phase, Round, State
from adaboost_gui.model.voting import winners

LEAST_JUDGED = 0.99  # of unequal weights, for an out-of-bag error


class Bagging(Algorithm):
    name = "bagging"
    default_depth = PURE_DEPTH
    phases = (Phase.DRAW, Phase.CHOOSE, Phase.ADD)
    combiner = Mean
    regresses = True
    family = Family.AVERAGING
    learners_classify = True

    @classmethod
    def for_task(cls, regression: bool) -> type[Algorithm]:
        return _for_numbers(cls) if regression else cls

    def start(self) -> State:
        state = self.first_state(self.data.weights)
        # The sums of all the trees, on the training and the test points; the sums of those that
        # did not draw each point; and how many those are.
        running_sums = state.scores, state.test_scores, state.scores, np.zeros(len(self.data))
        return state._replace(running_sums=running_sums)

    def problems(self, state: State) -> list[Problem]:
        return [Problem(state.weights, self.data.targets if self.data.regression else None)]

    def add_round(self, state: State, fits: Sequence[Fit]) -> tuple[Round, State]:
        data = self.data
        tree, leaves = fits[0]
        number = state.number + 1
        (problem,) = self.drawn_problems(state)
        if data.regression:
            leaf_scores = leaf_means(data.targets, problem.weights, leaves, len(tree.votes))[None]
        else:
            leaf_scores = tree.table_of_votes(data.class_count, 1.0, 0.0)
        member = Member(tree, leaf_scores)
        predictions = leaf_scores.take(leaves, axis=1)

        is_out = problem.weights == 0
        added = predictions, member.scores(data.test_x), predictions * is_out, is_out
        running_sums = tuple(old + new for old, new in zip(state.running_sums, added, strict=True))
        sums, test_sums, out_sums, out_counts = running_sums
        after = State(
            state.weights,
            sums / number,
            test_sums / number,
            1.0,
            number=number,
            running_sums=running_sums,
        )

        judged = data.weights * (out_counts > 0)
        out_of_bag_error = None
        # Heavy points are seldom left out, and the light ones alone are no fair sample.
        if judged.any() and (data.equally_weighted or judged.sum() >= LEAST_JUDGED):
            misses = self._misses(out_sums / np.maximum(out_counts, 1))
            out_of_bag_error = float(judged @ misses / judged.sum())
        own = self._misses(predictions)
        evaluation = self.evaluate(after)
        round_ = Round(
            members=(member,),
            error=float(data.weights @ own),
            mistakes=0 if data.regression else int(own.sum()),
            contribution=1.0,
            total_vote=1.0,
            training_error=evaluation.error,
            training_mistakes=evaluation.mistakes,
            test_error=evaluation.test_error,
            out_of_bag_error=out_of_bag_error,
        )
        return round_, after

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        """How often each round drew the point."""
        start = self.start()  # a draw depends only on its round's number, so nothing is replayed
        problems = (self.drawn_problems(start._replace(number=m)) for m in range(len(rounds)))
        return [1.0, *(round(each.counted_weights[point]) for (each,) in problems)]

    def _misses(self, scores: Floats) -> Floats:
        """Each point's squared error, or 1 if it is misclassified."""
        if self.data.regression:
            return np.asarray((self.data.targets - scores[0]) ** 2)
        return np.asarray(winners(scores, 1.0) != self.data.y, dtype=np.float64)


class RandomForest(Bagging):
    name = "random-forest"
    own_settings = ("max_features",)

    def problems(self, state: State) -> list[Problem]:
        """Each node sees only some of the d features, by default ⌊√d⌋, so the trees differ."""
        size = self.options["max_features"] or math.isqrt(len(self.data.levels))
        size = min(int(size), len(self.data.levels))
        offer = FeatureDraw(size, (self.options["seed"], state.number + 1, 1))
        return [each._replace(features=offer) for each in super().problems(state)]


@cache
def _for_numbers(kind: type[Bagging]) -> type[Algorithm]:
    """The same algorithm with regression trees."""
    return type(kind.__name__, (kind,), {"learners_classify": False, "fits_numbers": True})
