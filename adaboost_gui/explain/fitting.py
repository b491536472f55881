"""How a round's learner was fitted to the weights."""

from adaboost_gui.explain.formatting.markup import term, total
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.learners.mlp import STEPS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

# What each criterion makes as small as it can.
MEASURES = {
    "error": Phrase("weighted error"),
    "gini": Phrase("Gini impurity"),
    "entropy": Phrase("entropy"),
    "squared": Phrase("squared error"),
    "gain": Phrase("gain"),  # which is the one to be made large
}


def how_chosen(snapshot: Snapshot) -> str:
    settings = snapshot.document.settings
    weights = tr("the weights D{}", subscript(snapshot.number))
    if snapshot.round and snapshot.round.played:
        return tr("You chose this stump for {}.", weights)
    if settings.learner == "rules":
        return _how_picked(snapshot, weights)
    if snapshot.draws is not None:
        weights = tr("the points that were drawn")
    if settings.learner == "line":
        return tr("It is a logistic regression on {}, and predicts the likeliest class.", weights)
    if settings.learner == "mlp":
        return tr(
            "It took {} steps of gradient descent on {} from a seeded start, and predicts the "
            "likeliest class.",
            STEPS,
            weights,
        )
    measure = tr(MEASURES[criterion_name(snapshot)])
    if settings.depth > 1:
        return tr("Each split of the tree has the least {} on {}.", measure, weights)
    return tr("No candidate has less {} on {}.", measure, weights)


def _how_picked(snapshot: Snapshot, weights: str) -> str:
    if snapshot.document.settings.pick == "least":
        return tr("No given rule has less weighted error on {}.", weights)
    message = tr("No given rule’s weighted error on {} is further from 1/2.", weights)
    tree = snapshot.round and snapshot.round.learner
    is_reversed = isinstance(tree, GivenTree) and tree.is_reversed
    return sentences(
        message, tr("It gets every point wrong, so its reverse is taken.") if is_reversed else ""
    )


def criterion_name(snapshot: Snapshot) -> str:
    assert isinstance(snapshot, TrainedSnapshot)
    return snapshot.algorithm.criterion.name


def what_it_minimises(work: Working) -> list[Equation]:
    """The loss that a line or a network is fitted to. A tree's rule speaks for itself."""
    learner = work.snapshot.document.settings.learner
    if work.snapshot.document.settings.has_trees:
        return []
    inner = "A x + b" if learner == "line" else "C max(0, A x + b) + d"
    loss = term("all", f"−{total('i')} {work.w} ln P(y_{{i}} | x_{{i}})")
    return [
        Equation(
            tr("It is fitted by lowering the log loss"),
            (f"{loss},", tr("with {}", f"P = softmax({inner})")),
        )
    ]
