"""The line under the canvas of a whole table, where the user chooses what is in view."""

import html
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QWidget

from adaboost_gui.explain.rules import one_line
from adaboost_gui.explain.views.canvas.point_table import fits_a_table
from adaboost_gui.explain.views.features import hidden_values, how_held
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe, worded
from adaboost_gui.gui.qt.widgets import (
    Actions,
    check_box,
    combo_box,
    ignore_stray_wheel,
    label,
    plain_button,
    set_size,
)
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, listed, tr

_PICTURES = {
    "scores": (
        Phrase("Scores"),
        Phrase("Place each point by the score that the ensemble gives it"),
    ),
    "plot": (Phrase("Plot"), Phrase("Plot the features, with any others held fixed")),
    "table": (Phrase("Table"), Phrase("List the points, with a weight bar in each row")),
}


class _Aside(QLabel):
    """A remark at the end of a line. Where it has no room, it is not shown."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "muted")
        set_size(self, "small")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sizeHint().width() + 8 <= self.width():
            super().paintEvent(event)


class FeatureBar(QWidget):
    """It stays away from points that a plot shows whole."""

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._view = view
        self._names: tuple[str, ...] = ()
        self._kinds = QWidget()
        self._choices = {
            name: plain_button(f"as_{name}", "segment", partial(view.choose_picture, name))
            for name in _PICTURES
        }
        for name, each in self._choices.items():
            worded(each, each.setText, _PICTURES[name][0])
            worded(each, each.setToolTip, _PICTURES[name][1])
        hbox(*self._choices.values(), on=self._kinds, margins=0, spacing=2)
        self._lists = [self._list(0, "across"), self._list(1, "up")]
        describe(self._lists[0], "Across", "The feature along the bottom")
        describe(self._lists[1], "Up", "The feature up the side")
        self._follow = check_box(actions["follow_split"])
        self._held = _Aside()
        self._across = label(Phrase("Across"), "muted")
        self._up = label(role="muted")
        self._pair = QWidget()
        hbox(
            *(self._across, self._lists[0], 4),
            *(self._up, self._lists[1], 4),
            self._follow,
            (self._held, 100),
            None,
            on=self._pair,
            margins=0,
            spacing=5,
        )
        hbox(self._kinds, (self._pair, 100), None, on=self, margins=(6, 0, 8, 2), spacing=12)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        ignore_stray_wheel(self)
        for signal in (workspace.changed, view.look_changed, view.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _list(self, axis: int, name: str) -> QComboBox:
        box = combo_box(name, 0)
        box.setMaxVisibleItems(18)
        box.setProperty("role", "small")
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.activated.connect(partial(self._choose, axis))
        return box

    def _choose(self, axis: int, feature: int) -> None:
        """Put the feature on that axis. If it is on the other, the two swap."""
        features = list(self._view.scene.features)
        axis -= self._view.scene.has_scores(self._workspace.dataset)  # there the first is up
        if feature == features[1 - axis]:
            features.reverse()
        features[axis] = feature
        self._view.choose_axes(tuple(features))

    def _refresh(self) -> None:
        dataset = self._workspace.dataset
        is_table = self._view.is_table
        is_wide = dataset.dimensions > 2
        has_scores = self._view.scene.has_scores(dataset)
        has_pair = is_wide and not is_table and not (has_scores and dataset.regression)
        has_table = fits_a_table(dataset) and not self._view.is_comparing
        self._follow.setVisible(not self._view.is_comparing)
        is_needed = is_wide or (has_table and (is_table or not dataset.is_plain))
        self.setVisible(is_needed and self._view.parts.controls)
        if not is_needed:
            return
        shown = self._view.scene.picture_name(self._workspace.document)
        for name, each in self._choices.items():
            each.setVisible({"scores": is_wide, "table": has_table}.get(name, True))
            each.setChecked(name == shown)
        self._choices["plot"].setText(tr("Slice") if is_wide else tr("Plot"))
        self._pair.setVisible(has_pair)
        if not has_pair:
            return
        self._up.setText(tr("Feature") if has_scores else tr("Up"))
        for part in (self._across, self._lists[0], self._held):
            part.setVisible(not has_scores)
        axes = self._view.scene.axes_in_view(dataset)
        for box, feature in zip(self._lists, axes.features, strict=True):
            if dataset.features != self._names:
                box.clear()
                box.addItems(list(map(one_line, dataset.features)))
                box.setMinimumContentsLength(min(max(map(len, dataset.features)), 16))
            box.setCurrentIndex(feature)
        self._names = dataset.features
        self._held.setText(how_held(axes))
        values = [] if has_scores else hidden_values(dataset, axes)
        self._held.setToolTip(f"<p>{html.escape(listed(values, most=40))}</p>")
