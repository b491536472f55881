"""How a round's learner was fitted to the weights."""

from adaboost_gui.explain.markup import term, total
from adaboost_gui.explain.numbers import subscript
from adaboost_gui.explain.working import Equation, Working
from adaboost_gui.model.perceptron import STEPS
from adaboost_gui.model.snapshot import Snapshot


def how_chosen(snapshot: Snapshot) -> str:
    settings, weights = snapshot.document.settings, f"the weights D{subscript(snapshot.number)}"
    if snapshot.round and snapshot.round.played:
        return f"You chose this stump for {weights}."
    if settings.learner == "line":
        return f"It is a logistic regression on {weights}, and says the likeliest class."
    if settings.learner == "mlp":
        return (
            f"It took {STEPS} steps of gradient descent on {weights} from a seeded start, and says "
            "the likeliest class."
        )
    measure = "weighted error" if settings.chosen_criterion == "error" else "Gini impurity"
    if settings.kind.least_squares:
        measure = "squared error"
    if settings.depth > 1:
        return f"Each split of the tree has the least {measure} on {weights}."
    return f"No candidate has less {measure} on {weights}."


def what_it_minimises(work: Working) -> list[Equation]:
    """Nothing for a tree, whose rule speaks for itself."""
    learner = work.snapshot.document.settings.learner
    if learner == "tree":
        return []
    inner = "A x + b" if learner == "line" else "C max(0, A x + b) + d"
    loss = term("all", f"−{total('i')} {work.w} ln P(y_{{i}} | x_{{i}})")
    return [
        Equation(
            "It is fitted by lowering the log loss", (f"{loss},", f"with P = softmax({inner})")
        )
    ]
