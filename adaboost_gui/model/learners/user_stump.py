"""A stump that the user chose."""

from dataclasses import dataclass, replace

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.tree import Tree, stump


@dataclass(frozen=True)
class UserStump:
    """A stump that votes for the dataset's classes, whichever of them have points."""

    feature: int
    threshold: float  # or the number of a level
    left: int
    right: int
    gaps_right: bool = True

    def flipped(self) -> "UserStump":
        return replace(self, left=self.right, right=self.left)

    def tree(self, dataset: Dataset) -> Tree | None:
        """The stump as a learner, or None if the training points lack something that it names."""
        classes = dataset.trained_classes
        if self.feature >= dataset.dimensions or not {self.left, self.right} <= set(classes):
            return None
        votes = classes.index(self.left), classes.index(self.right)
        levels = dataset.levels[self.feature]
        if levels is not None and self.threshold not in range(len(levels)):
            return None
        is_level = levels is not None
        gaps_right = self.gaps_right and self.threshold != MISSING
        return stump(self.feature, self.threshold, votes, dataset.dimensions, is_level, gaps_right)

    def without_class(self, label: int) -> "UserStump | None":
        if label in (self.left, self.right):
            return None
        left, right = (vote - (vote > label) for vote in (self.left, self.right))
        return replace(self, left=left, right=right)


def usable_stump(dataset: Dataset, stump: UserStump | None) -> UserStump:
    """`stump` if it fits these points, and otherwise one to start from."""
    if stump and stump.tree(dataset):
        return stump
    left, right = dataset.trained_classes[:2]
    return UserStump(0, 0.0, left, right)
