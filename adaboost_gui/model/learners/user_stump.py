"""A stump that the user chose."""

from dataclasses import dataclass, replace

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Tree, stump


@dataclass(frozen=True)
class UserStump:
    """Its votes are the dataset's classes, so it means the same whichever classes have points."""

    feature: int
    threshold: float
    left: int
    right: int

    def flipped(self) -> "UserStump":
        return replace(self, left=self.right, right=self.left)

    def tree(self, dataset: Dataset) -> Tree | None:
        """None if it needs a feature, or a class, that the training points lack."""
        classes = dataset.trained_classes
        if self.feature >= dataset.dimensions or not {self.left, self.right} <= set(classes):
            return None
        votes = classes.index(self.left), classes.index(self.right)
        return stump(self.feature, self.threshold, votes, dataset.dimensions)

    def without_class(self, label: int) -> "UserStump | None":
        if label in (self.left, self.right):
            return None
        left, right = (vote - (vote > label) for vote in (self.left, self.right))
        return replace(self, left=left, right=right)


def usable_stump(dataset: Dataset, stump: UserStump | None) -> UserStump:
    """`stump` if it fits these points, and otherwise one to start from."""
    if stump and stump.tree(dataset):
        return stump
    return UserStump(0, 0.0, *dataset.trained_classes[:2])
