"""Chooses what fits a round's learner."""

from collections.abc import Mapping, Sequence
from typing import Any

from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Trainer
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import ERROR, Criterion
from adaboost_gui.model.learners.given import RuleTrainer
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.learners.logistic import LogisticTrainer
from adaboost_gui.model.learners.mlp import MlpTrainer
from adaboost_gui.model.learners.stump_search import StumpSearch

# The value in effect of every setting, by its name in `Settings`.
Options = Mapping[str, Any]


def trainer_for(
    columns: Sequence[Column],
    data: TrainingSet,
    options: Options,
    criterion: Criterion,
    on_samples: bool,
) -> Trainer:
    if options["learner"] == "rules":
        return RuleTrainer(data, options["rules"], options["pick"])
    if options["learner"] == "line":
        return LogisticTrainer(data)
    if options["learner"] == "mlp":
        return MlpTrainer(data, options["seed"])

    is_textbook = (data.class_count, options["depth"], criterion) == (2, 1, Criterion(ERROR))
    if is_textbook and not (on_samples or any(c.is_category or c.has_gaps for c in columns)):
        return StumpSearch(columns, data)
    return TreeGrower(columns, data, criterion, options["depth"])
