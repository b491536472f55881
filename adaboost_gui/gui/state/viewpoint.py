"""Which features the canvas shows, and whether as a plot or as a table."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from adaboost_gui.explain.views.canvas.point_table import fits_a_table, is_mostly_words
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.analysis.importance import features_to_show, informative_pair
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


class Viewpoint(QObject):
    """It hears of each snapshot before any view does, so they all draw it on the same axes."""

    changed = Signal()

    def __init__(self, workspace: Workspace, is_comparing: Callable[[], bool]) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._is_comparing = is_comparing
        self.features: tuple[int, ...] = (0, 1)  # across and up
        self.follows_split = True
        self._usual: tuple[int, ...] = (0, 1)  # the pair in view, unless a split needs another
        self._prefers_table = False
        self._origin = workspace.origin
        self._document = workspace.document
        self._is_editing = False  # the axes must keep still under the mouse
        workspace.changed.connect(self._follow)
        workspace.navigated.connect(lambda: setattr(self, "_is_editing", False))
        workspace.selection_changed.connect(self._reslice)

    @property
    def is_table(self) -> bool:
        return (
            self._prefers_table
            and fits_a_table(self._workspace.dataset)
            and not self._is_comparing()
        )

    @property
    def inspected(self) -> int | None:
        """The row of the one selected point, if just one is."""
        selection = self._workspace.selection
        return int(selection[0]) if len(selection) == 1 else None

    def axes(self, dataset: Dataset) -> Axes:
        """The axes in view, through the inspected point or else a typical one."""
        return Axes.of(dataset, self.features, self.inspected)

    def axes_for(self, snapshot: Snapshot, number: int, always_follow: bool = False) -> Axes:
        """The axes that round `number` of a run is shown on."""
        features = self._usual
        if number and (self.follows_split or always_follow):
            learners = [member.learner for member in snapshot.rounds[number - 1].members]
            features = features_to_show(learners, features)
        return Axes.of(snapshot.dataset, features, self.inspected)

    def choose(self, features: tuple[int, ...]) -> None:
        """Show that pair, and stay on it."""
        self.features = self._usual = features
        self.follows_split = False
        self.changed.emit()

    def look_at(self, feature: int) -> None:
        """Bring a feature into view for now."""
        if feature not in self.features:
            self.features = self._usual if feature in self._usual else (feature, self._usual[0])
            self.changed.emit()

    def follow_split(self, follows: bool) -> None:
        self.follows_split = follows
        self._is_editing = False
        if follows:
            self._follow()
        else:
            self._usual = self.features
        self.changed.emit()

    def show_table(self, is_table: bool) -> None:
        self._prefers_table = is_table
        self.changed.emit()

    def _follow(self) -> None:
        workspace = self._workspace
        before = self._document
        snapshot = workspace.snapshot
        dataset = workspace.dataset
        self._document = workspace.document
        if workspace.origin is not self._origin:
            self._origin = workspace.origin
            self._is_editing = False
            self.features = self._usual = informative_pair(dataset)
            self.follows_split = True
            self._prefers_table = is_mostly_words(dataset)
        elif dataset is not before.dataset or workspace.document.settings != before.settings:
            self._is_editing = dataset is not before.dataset
        is_free = not (self._is_editing or self._is_comparing())
        if self.follows_split and is_free and dataset.dimensions > 2:
            is_known = snapshot.has_done(Phase.CHOOSE)
            self.features = self.axes_for(snapshot, snapshot.number - (not is_known)).features

    def _reslice(self) -> None:
        if self._workspace.dataset.dimensions > 2:
            self.changed.emit()
