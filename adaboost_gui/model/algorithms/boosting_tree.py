"""The boosting tree for regression: algorithm 8.3 of Li Hang's book.

Start at f_0 = 0. Fit each tree to the residuals y − f, give each leaf their mean, and add it.
"""

from adaboost_gui.model.algorithms.stagewise import Stagewise
from adaboost_gui.model.arrays import Floats


class BoostingTree(Stagewise):
    name = "boosting-tree"
    most_classes = 0
    regresses = True

    def loss_of(self, scores: Floats) -> float:
        """The sum of the squared residuals, as the book gives it, and not their mean."""
        data = self.data
        return float(len(data) * (data.weights * (data.targets - scores[0]) ** 2).sum())
