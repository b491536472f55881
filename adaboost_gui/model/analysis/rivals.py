"""The comparison that every lecture makes: one tree, bagging, AdaBoost and gradient boosting."""

from dataclasses import replace

from adaboost_gui.model.data.sampling import hold_out
from adaboost_gui.model.learners.tree import PURE_DEPTH
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings

_ROUNDS = 100
_LEAST_TO_HOLD_OUT = 20  # points


def with_rivals(document: Document) -> Document:
    """Set the four up as their users would, and hold some points out if none are."""
    dataset = document.dataset
    if not dataset.held_out.any() and len(dataset) >= _LEAST_TO_HOLD_OUT:
        dataset = hold_out(dataset, document.test_draw)
    tree = replace(Settings.default_for(dataset), rounds=1, depth=PURE_DEPTH)
    # A stump can name only two classes, and say only two numbers.
    adaboost = Settings("adaboost", _ROUNDS, depth=1 if dataset.outputs <= 2 else 3)
    if dataset.regression:
        adaboost = Settings("adaboost.r2", _ROUNDS, depth=3)
    runs = tree, Settings("bagging", _ROUNDS), adaboost, Settings("gbdt", _ROUNDS, depth=3)
    return replace(document, dataset=dataset).with_runs(runs, runs.index(adaboost))
