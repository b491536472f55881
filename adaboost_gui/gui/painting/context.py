"""What one painting of the canvas works from."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QPaintEngine, QPainter

from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED, Layer, Picture
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.model.arrays import Bools
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.run.snapshot import Snapshot

MOST_RINGS = 300
_PRINT_SCALE = 4.0  # intricate shading in a vector file is an image, this fine


def fineness(painter: QPainter) -> tuple[float, bool]:
    """A context's `scale` and `vector`, for the device that is being painted."""
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        return _PRINT_SCALE, True
    return abs(painter.deviceTransform().m11()) or 1.0, False


@dataclass(frozen=True)
class PaintContext:
    picture: Picture
    axes: Axes
    projection: Projection
    theme: Theme
    layers: frozenset[Layer]
    scale: float  # device pixels to a pixel
    vector: bool = False  # for SVG or PDF

    @property
    def snapshot(self) -> Snapshot:
        return self.picture.snapshot

    @property
    def is_crowded(self) -> bool:
        return len(self.snapshot.dataset) > MOST_UNCROWDED

    @property
    def shows_learners(self) -> bool:
        picture = self.picture
        return bool(picture.learners) and (
            Layer.LEARNER in self.layers or picture.numbered or picture.alone
        )

    @property
    def shows_whole_learner(self) -> bool:
        """Whether its leaves can be drawn. Among scores, that needs a stump on the axis."""
        learners = self.picture.learners
        return not self.axes.has_scores or all(
            isinstance(each, Tree) and each.features == self.axes.features[1:] for each in learners
        )

    @property
    def shows_tags(self) -> bool:
        """Whether to name the learner's leaves. Over other shading, tags seem to name that."""
        picture, number = self.picture, self.snapshot.number
        is_shaded = Layer.REGIONS in self.layers and not self.axes.target_is_up
        is_at_rest = picture.rounds_added == number or self.is_crowded
        could_mislead = not picture.alone and (
            self.axes.has_scores or (is_shaded and is_at_rest and number > 1)
        )
        return (
            self.shows_learners
            and picture.named
            and len(picture.learners) == 1
            and self.shows_whole_learner
            and not could_mislead
        )

    @property
    def rings(self) -> Bools | None:
        """The points to ring: all the mistakes, or none where so many would bury the picture."""
        picture = self.picture
        if picture.mistakes is None or not (Layer.MISTAKES in self.layers or picture.alone):
            return None
        return picture.mistakes if np.count_nonzero(picture.mistakes) <= MOST_RINGS else None

    def colour_of(self, vote: int) -> str:
        """The colour of one of the model's classes."""
        return self.theme.classes[self.snapshot.dataset.trained_classes[vote]]
