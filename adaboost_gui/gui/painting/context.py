"""What one painting of the canvas works from."""

from dataclasses import dataclass

from adaboost_gui.explain.views.picture import Showing
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.view import Layer
from adaboost_gui.model.run.snapshot import Snapshot


@dataclass(frozen=True)
class Frame:
    showing: Showing
    projection: Projection
    theme: Theme
    layers: frozenset[Layer]
    scale: float  # device pixels to a pixel
    vector: bool = False  # for SVG or PDF

    @property
    def snapshot(self) -> Snapshot:
        return self.showing.snapshot

    @property
    def shows_learners(self) -> bool:
        shown = self.showing
        return bool(shown.learners) and (Layer.LEARNER in self.layers or shown.numbered)

    @property
    def shows_tags(self) -> bool:
        return self.shows_learners and self.showing.named and len(self.showing.learners) == 1

    def colour_of(self, vote: int) -> str:
        """The colour of one of the model's classes."""
        return self.theme.classes[self.snapshot.dataset.trained_classes[vote]]
