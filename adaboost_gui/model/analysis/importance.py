"""What an ensemble of trees makes of each feature: its importance, and for stumps its staircase."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.combiners import Sum
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.base import Learner, Problem
from adaboost_gui.model.learners.criteria import Criterion
from adaboost_gui.model.learners.tree import Leaf, Node, Tree, as_tree
from adaboost_gui.model.rounds import Member
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_SAMPLED_CELLS = 100_000  # that choosing an informative pair looks at


def has_importance(snapshot: Snapshot) -> bool:
    return snapshot.document.settings.has_trees


def importance(snapshot: TrainedSnapshot) -> Floats:
    """Each feature's share of the splits' credit up to the round shown; all 0 if there is none."""
    numbers, features, credits = _credits(snapshot, snapshot.number).T
    if snapshot.round and snapshot.round.perfect:  # its α is infinite
        credits = credits * (numbers == snapshot.number)
    totals = np.bincount(features.astype(np.intp), credits, snapshot.dataset.dimensions)
    return np.asarray(totals / (totals.sum() or 1.0))


def importance_by_round(snapshot: TrainedSnapshot, feature: int) -> Floats:
    """One feature's share after each round that has been run."""
    count = len(snapshot.rounds)
    numbers, features, credits = _credits(snapshot, count).T
    own, every = (
        np.bincount(numbers.astype(np.intp) - 1, each, count)
        for each in (credits * (features == feature), credits)
    )
    shares = own.cumsum() / np.maximum(every.cumsum(), np.finfo(np.float64).tiny)
    if count and snapshot.rounds[-1].perfect:
        shares[-1] = own[-1] / (every[-1] or 1.0)
    return np.asarray(shares)


def _credits(snapshot: TrainedSnapshot, count: int) -> Floats:
    """A row for each split of the first `count` rounds: its round, its feature and its credit."""
    history = snapshot.history
    settings = snapshot.document.settings
    algorithm = history.algorithm
    criterion = algorithm.criterion(algorithm.data)

    def of_round(index: int) -> Floats:
        round_ = history.rounds[index]
        vote = 1.0 if round_.alpha is None else abs(round_.alpha)
        if round_.alpha is not None and settings.has_stumps:
            falls = [(round_.split.feature, 1.0)] if round_.split else []
        else:
            problems = algorithm.drawn_problems(history.state_at(index), round_.redraws)
            pairs = zip(round_.members, problems, strict=True)
            falls = [
                fall
                for member, problem in pairs
                for fall in _falls(as_tree(member.learner), criterion, problem)
            ]
        rows = [(index + 1, feature, vote * fall) for feature, fall in falls]
        return np.array(rows).reshape(-1, 3)

    return history.cache.rows("credits", count, of_round).reshape(-1, 3)


def _falls(tree: Tree, criterion: Criterion, problem: Problem) -> list[tuple[int, float]]:
    """Each split's feature, and how much it lowers the criterion."""
    leaves = tree.leaves_of(criterion.data.x)
    count = len(tree.votes)
    in_leaves = np.array(
        [np.bincount(leaves, row, count) for row in criterion.quantities(problem)]
    ).T
    features = list[int]()
    sides = list[tuple[Floats, Floats]]()

    def sums_of(node: Node) -> Floats:
        if isinstance(node, Leaf):
            return np.asarray(in_leaves[node.number])
        left, right = sums_of(node.left), sums_of(node.right)
        features.append(node.feature)
        sides.append((left, right))
        return left + right

    whole = float(criterion.impurity(sums_of(tree.root)))
    if not features:
        return []
    left, right = np.array(sides).transpose(1, 2, 0)
    falls = criterion.impurity(left + right) - criterion.impurity(left) - criterion.impurity(right)
    return list(zip(features, np.where(falls > TIE * abs(whole), falls, 0.0).tolist(), strict=True))


class Terms(NamedTuple):
    """An ensemble of stumps as a constant plus one function of each feature that it uses."""

    constant: Floats  # for each output: the start, and the constant rules
    by_feature: dict[int, Sum]


def terms_of(snapshot: Snapshot) -> Terms | None:
    """Group the ensemble's stumps by feature; None unless it is a finite sum of stumps."""
    combiner = snapshot.ensemble.combiner
    settings = snapshot.document.settings
    is_sum_of_stumps = combiner.adds and settings.has_stumps
    if not is_sum_of_stumps or (snapshot.round and snapshot.round.perfect):
        return None
    constant = combiner.start.copy()
    groups = dict[int, list[Member]]()
    for member in combiner.members:
        if features := as_tree(member.learner).features:
            groups.setdefault(features[0], []).append(member)
        else:
            constant += member.leaf_scores[:, 0]
    zero = np.zeros_like(constant)
    return Terms(constant, {j: Sum(own, zero, combiner.total_vote) for j, own in groups.items()})


def informative_pair(dataset: Dataset) -> tuple[int, ...]:
    """The two features to show first: those that a few rounds of stumps rely on most.

    The two best stumps would often be near copies of each other, as a radius and an area are.
    A feature counts for less if a few outliers would squeeze its other points into a corner.
    """
    if dataset.dimensions <= 2:
        return 0, 1
    size = max(100, _SAMPLED_CELLS // dataset.dimensions)
    rows = np.random.default_rng(0).permutation(np.flatnonzero(dataset.in_training))
    sample = dataset.with_rows(rows[:size])
    document = Document(sample, Settings("boosting-tree" if dataset.regression else "samme", 10))
    if document.obstacle:
        return 0, 1
    least, low, high, most = np.quantile(sample.x / 2, (0, 0.1, 0.9, 1), axis=0)
    filled = np.where(most > least, high - low, 0) / np.where(most > least, most - least, 1)
    scores = (importance(TrainedSnapshot.of(document)) + TIE) * np.clip(filled, 0.05, 0.5) ** 2
    return tuple(np.argsort(-scores, kind="stable")[:2].tolist())


def features_to_show(learners: Sequence[Learner], usual: tuple[int, ...]) -> tuple[int, ...]:
    """The pair that shows a round's first splits, which is `usual` if that will do."""
    asked = [j for each in learners if isinstance(each, Tree) for j in each.features[:2]]
    wanted = list(dict.fromkeys(asked))[:2]
    if set(wanted) <= set(usual):
        return usual
    return tuple(wanted) if len(wanted) == 2 else (wanted[0], usual[0])
