"""The bookkeeping shared by the classifiers that boost by reweighting the points."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

import numpy as np

from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints, read_only
from adaboost_gui.model.grower import TreeGrower
from adaboost_gui.model.rounds import Round, State, Stop
from adaboost_gui.model.tree import Tree
from adaboost_gui.model.voting import winners

EPSILON = float(np.finfo(np.float64).eps)
# A lead of this many logits makes a probability round to exactly 1.
_CERTAIN = 40.0


class Trial(NamedTuple):
    """A weak learner, tried on the training points."""

    tree: Tree
    leaves: Ints  # the leaf that each point falls in
    wrong: Bools


class Update(NamedTuple):
    """What an algorithm makes of a trial."""

    error: float
    alpha: float | None
    z: float
    weights: Floats  # D_{m+1}
    loss_ratio: float  # with two classes, the factor by which the exponential loss falls
    leaf_scores: Floats | None = None  # by default, each leaf gives α to the class it votes for


class Reweighting(Algorithm):
    has_alpha: ClassVar[bool] = True
    weight_floor: ClassVar[float] = EPSILON

    @abstractmethod
    def boost(self, weights: Floats, trial: Trial) -> Update | Stop:
        """The mathematics of one round, for a learner that made at least one mistake."""

    def no_better_than_chance(self, error: float) -> bool:
        return error >= 1 - 1 / self.data.class_count - TIE

    def start(self) -> State:
        scores = np.zeros((self.data.class_count, len(self.data)))
        bound = 1.0 if self.data.class_count == 2 else None
        test_scores = np.zeros((self.data.class_count, len(self.data.test_y)))
        weights = self._floored(self.data.weights)
        return State(weights, read_only(scores), read_only(test_scores), 0.0, bound)

    def choose(self, state: State, grower: TreeGrower) -> Tree:
        return grower.grow(state.weights)

    def admit(self, state: State, tree: Tree) -> Tree | None:
        error = float((state.weights * (tree.predict(self.data.x) != self.data.y)).sum())
        return None if self.no_better_than_chance(error) else tree

    def play(self, state: State, tree: Tree) -> tuple[Round, State] | Stop:
        data = self.data
        leaves = tree.leaves_of(data.x)
        wrong = np.array(tree.votes).take(leaves) != data.y
        mistakes = int(np.count_nonzero(wrong))
        trial = Trial(tree, leaves, wrong)
        update = self.boost(state.weights, trial) if mistakes else self._perfect(state, tree)
        if isinstance(update, Stop):
            return update

        if update.leaf_scores is None:
            assert update.alpha is not None
            leaf_scores = tree.leaf_scores(data.class_count, update.alpha)
            contribution = widest_lead = update.alpha
        else:
            leaf_scores = update.leaf_scores
            contribution = float((state.weights * leaf_scores.max(axis=0).take(leaves)).sum())
            widest_lead = float((leaf_scores.max(axis=0) - leaf_scores.min(axis=0)).max())

        after = State(
            weights=self._floored(update.weights),
            scores=read_only(state.scores + leaf_scores.take(leaves, axis=1)),
            test_scores=self._test_scores(state, tree, leaf_scores),
            total_vote=state.total_vote + widest_lead,
            bound=None if state.bound is None else state.bound * update.loss_ratio,
        )
        misclassified = winners(after.scores, after.total_vote) != data.y
        return Round(
            tree=tree,
            leaf_scores=read_only(leaf_scores),
            error=update.error,
            mistakes=mistakes,
            alpha=update.alpha,
            contribution=contribution,
            z=update.z,
            training_error=float((data.weights * misclassified).sum()),
            training_mistakes=int(np.count_nonzero(misclassified)),
            bound=after.bound,
            total_vote=after.total_vote,
            test_error=self._test_error(after),
            flipped_weight=float(after.weights[data.flipped].sum()) if len(data.flipped) else 0.0,
        ), after

    def weight_factor(self, round_: Round, own_scores: Floats) -> Floats:
        # Each algorithm's own rule comes to this: the more a round gives a point's class, the less
        # weight the point keeps.
        scale = self.logit_scale(self.data.class_count)
        return np.exp((round_.alpha or 0.0) - scale * own_scores)

    def next_weight(self, round_: Round, weight: float, own_score: float) -> float:
        if round_.perfect:
            return weight
        factor = float(self.weight_factor(round_, np.array(own_score)))
        return max(weight * factor / round_.z, self.weight_floor)

    def _test_scores(self, state: State, tree: Tree, leaf_scores: Floats) -> Floats:
        if len(self.data.test_y) == 0:
            return state.test_scores
        leaves = tree.leaves_of(self.data.test_x)
        return read_only(state.test_scores + leaf_scores.take(leaves, axis=1))

    def _test_error(self, state: State) -> float | None:
        if len(self.data.test_y) == 0:
            return None
        return float((winners(state.test_scores, state.total_vote) != self.data.test_y).mean())

    def _perfect(self, state: State, tree: Tree) -> Update:
        """α is infinite on paper. Every weight shrinks alike, so normalising changes none."""
        vote = state.total_vote + _CERTAIN / self.logit_scale(self.data.class_count)
        if self.has_alpha:
            return Update(0.0, vote, 0.0, state.weights, 0.0)
        leaf_scores = tree.leaf_scores(self.data.class_count, vote)
        return Update(0.0, None, 0.0, state.weights, 0.0, leaf_scores)

    def _floored(self, weights: Floats) -> Floats:
        return read_only(np.maximum(weights, self.weight_floor))
