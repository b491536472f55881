"""What one painting of the canvas works from."""

from dataclasses import dataclass

from adaboost_gui.explain.views.picture import Picture
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.view import Layer
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.run.snapshot import Snapshot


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
    def shows_learners(self) -> bool:
        picture = self.picture
        return bool(picture.learners) and (Layer.LEARNER in self.layers or picture.numbered)

    @property
    def shows_tags(self) -> bool:
        return self.shows_learners and self.picture.named and len(self.picture.learners) == 1

    def colour_of(self, vote: int) -> str:
        """The colour of one of the model's classes."""
        return self.theme.classes[self.snapshot.dataset.trained_classes[vote]]
