"""What an ensemble of trees makes of each feature: its importance, and for stumps its staircase."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.combiners import Sum
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.criteria import add_impurities
from adaboost_gui.model.learners.tree import Tree, as_tree
from adaboost_gui.model.rounds import Member
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.history import History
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

    def of_round(index: int) -> Floats:
        round_ = history.rounds[index]
        table = np.concatenate([as_tree(member.learner).table for member in round_.members])
        if round_.alpha is not None and settings.has_stumps:
            table = table[:1]
            falls = np.array([float(len(round_.learner.votes) > 1)])
        elif round_.played:
            falls = np.array([_fall_of_played(history, index), 0.0, 0.0])
        else:
            falls = table["fall"]
        vote = 1.0 if round_.alpha is None else abs(round_.alpha)
        splits = np.flatnonzero(falls)
        numbers = np.full(len(splits), index + 1)
        return np.array([numbers, table["feature"][splits], vote * falls[splits]]).T

    return history.cache.rows("credits", count, of_round).reshape(-1, 3)


def _fall_of_played(history: History, index: int) -> float:
    """How much the user's stump lowered the criterion. The grower notes that of its own splits."""
    algorithm = history.algorithm
    data = algorithm.data
    is_right = history.rounds[index].learner.leaves_of(data.x)
    amounts = data.memberships * history.state_at(index).weights
    impurities = np.zeros(3)
    sums = amounts @ np.array([np.ones(len(data)), 1 - is_right, is_right]).T
    add_impurities(algorithm.criterion, sums, impurities)
    return max(0.0, float(impurities @ (1, -1, -1)))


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
    least, low, high, most = np.array([_quantiles(values / 2) for values in sample.x.T]).T
    filled = np.where(most > least, high - low, 0) / np.where(most > least, most - least, 1)
    scores = (importance(TrainedSnapshot.of(document)) + TIE) * np.clip(filled, 0.05, 0.5) ** 2
    scores *= 1.01 - np.isnan(sample.x).mean(axis=0)  # gaps crowd into a lane
    return tuple(np.argsort(-scores, kind="stable")[:2].tolist())


def _quantiles(values: Floats) -> Floats:
    present = values[~np.isnan(values)]
    return np.quantile(present, (0, 0.1, 0.9, 1)) if len(present) else np.zeros(4)


def features_to_show(learners: Sequence[Learner], usual: tuple[int, ...]) -> tuple[int, ...]:
    """The pair that shows a round's first splits, which is `usual` if that will do."""
    asked = [j for each in learners if isinstance(each, Tree) for j in each.features[:2]]
    wanted = list(dict.fromkeys(asked))[:2]
    if set(wanted) <= set(usual):
        return usual
    return tuple(wanted) if len(wanted) == 2 else (wanted[0], usual[0])
