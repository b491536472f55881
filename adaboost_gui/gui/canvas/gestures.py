"""What a press, a drag and a release of the mouse do with each tool."""

import math
from dataclasses import replace
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.state.view import EDITING_TOOLS, Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import NO_ROWS, Floats, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.user_stump import usable_stump
from adaboost_gui.model.run.snapshot import TrainedSnapshot

BRUSH_RADIUS = 22
ERASER_RADIUS = 15
_BRUSH_SPACING = 12
_STUMP_GRIP = 12
_SLIP = 5  # a click may slip this many pixels without becoming a drag


class Surface(Protocol):
    """What gestures need of the canvas."""

    workspace: Workspace
    view: ViewState

    def projection(self) -> Projection: ...
    def centres(self) -> Floats: ...
    def point_at(self, pixel: QPointF) -> int | None: ...
    def show_ranges(self, ranges: list[Range]) -> None: ...


class Gesture:
    """What the mouse does from one press to its release. All its edits are undone as one."""

    box: QRectF | None = None  # a rubber band to draw

    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        self.surface = surface
        self.workspace = surface.workspace
        self.start = pixel
        self._token = object()
        self._dataset = self.workspace.dataset
        self.axes = surface.view.scene.axes_in_view(self._dataset)
        self.is_category = np.array([bool(self.axes.levels_along(axis)) for axis in (0, 1)])

    @property
    def interrupted(self) -> bool:
        """Whether something else, such as Undo, has changed the points since the press."""
        return self.workspace.dataset is not self._dataset

    def move(self, pixel: QPointF) -> None:
        raise NotImplementedError

    def edit(self, text: str, dataset: Dataset) -> None:
        self._dataset = dataset
        self.workspace.edit_points(text, dataset, self._token)

    def place(self, pixel: QPointF) -> Floats:
        """The place under a pixel. Along a category, that is the middle of a level."""
        projection = self.surface.projection()
        dimensions = self.axes.dimensions
        free = projection.place(pixel, dimensions, snap=False)
        on_grid = projection.place(pixel, dimensions, self.surface.view.snap)
        place = np.where(self.is_category[:dimensions], free, on_grid)
        return np.asarray(self.axes.snapped(place[None])[0])

    def add_points(self, text: str, places: Floats, label: int) -> None:
        target = self.surface.view.target
        self.edit(text, self.axes.with_points(self._dataset, places, label, target))


class Drag(Gesture):
    """Moves some points along with the one that was grabbed."""

    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        super().__init__(surface, pixel)
        self._moving = False

    def grab(self, row: int, rows: Ints) -> "Drag":
        self._rows = rows
        self._place = self.axes.places(self._dataset, np.array([row]))[0]
        # Each point's offset from the grabbed one, which is exactly 0 for that one itself.
        self._offsets = self.axes.places(self._dataset, rows) - self._place
        # From where it truly is: its marker may stand aside, if it shares its spot.
        pixels = self.surface.projection().points(np.resize(self._place, 2))
        # Along a category, the level is simply the one under the cursor.
        self._grip = QPointF(*np.where(self.is_category, 0, pixels - self.start.toTuple()))
        return self

    def add(self, label: int) -> "Drag":
        dataset = self.workspace.dataset
        self.workspace.select(NO_ROWS)
        self.add_points(Phrase("add point"), self.place(self.start)[None], label)
        return self.grab(len(dataset), np.array([len(dataset)]))

    def move(self, pixel: QPointF) -> None:
        self._moving = self._moving or QLineF(self.start, pixel).length() > _SLIP
        destination = self.place(pixel + self._grip)
        if self._moving and (destination != self._place).any():
            self._place = destination
            moved = self.axes.moved(self._dataset, self._rows, destination + self._offsets)
            self.edit(Phrase("move"), moved)


class Brush(Gesture):
    def __init__(self, surface: Surface, pixel: QPointF, label: int) -> None:
        super().__init__(surface, pixel)
        self._label = label
        self._last = pixel
        self._random = np.random.default_rng()
        self._spray([pixel] * 3)

    def move(self, pixel: QPointF) -> None:
        path = QLineF(self._last, pixel)
        if dabs := int(path.length() // _BRUSH_SPACING):
            self._last = pixel
            self._spray([path.pointAt((dab + 1) / dabs) for dab in range(dabs)])

    def _spray(self, centres: list[QPointF]) -> None:
        area = self.surface.projection().rect
        places = []
        for centre in centres:
            radius = BRUSH_RADIUS * np.sqrt(self._random.uniform())
            pixel = centre + QLineF.fromPolar(radius, self._random.uniform(0, 360)).p2()
            if area.contains(pixel):
                places.append(tuple(self.place(pixel)))
        taken = self.axes.places(self._dataset)
        # On a grid, a stroke would otherwise pile points up unseen.
        fresh = [p for p in dict.fromkeys(places) if not (taken == p).all(axis=1).any()]
        if fresh:
            self.add_points(Phrase("brush"), np.array(fresh), self._label)


class Erase(Gesture):
    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        super().__init__(surface, pixel)
        self._last = pixel
        self.move(pixel)

    def move(self, pixel: QPointF) -> None:
        # The whole path since the last event, so that a quick stroke misses nothing.
        start, stroke = np.array(self._last.toTuple()), np.array((pixel - self._last).toTuple())
        offsets = self.surface.centres() - start
        along = np.clip(offsets @ stroke / max(stroke @ stroke, 1), 0, 1)
        touched = np.hypot(*(offsets - along[:, None] * stroke).T) <= ERASER_RADIUS
        if (under := self.surface.point_at(pixel)) is not None:
            touched[under] = True
        self._last = pixel
        if touched.any():
            self.edit(
                Phrase("erase"), self.workspace.dataset.without_points(np.flatnonzero(touched))
            )


class BoxSelect(Gesture):
    def __init__(self, surface: Surface, pixel: QPointF, kept: Ints) -> None:
        super().__init__(surface, pixel)
        self._kept = kept
        self.workspace.select(kept)

    def move(self, pixel: QPointF) -> None:
        self.box = box = QRectF(self.start, pixel).normalized()
        x, y = self.surface.centres().T
        inside = (box.left() <= x) & (x <= box.right())
        if not self.axes.is_number_line:
            inside &= (box.top() <= y) & (y <= box.bottom())
        else:
            box.setTop(-1)
            box.setBottom(self.surface.projection().height + 1)
        self.workspace.select(np.union1d(self._kept, np.flatnonzero(inside)))


class Pan(Gesture):
    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        super().__init__(surface, pixel)
        self._from = surface.projection()

    def move(self, pixel: QPointF) -> None:
        ranges = []
        for axis, (low, high) in enumerate(self._from.ranges):
            shift = self._from.value(axis, self.start) - self._from.value(axis, pixel)
            ranges.append((low + shift, high + shift))
        self.surface.show_ranges(ranges)


class PlaceStump(Gesture):
    """Moves the user's stump from one candidate threshold to the next, following the cursor.

    Unless it was grabbed by its line, a drag sideways makes it vertical, any other horizontal.
    """

    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        super().__init__(surface, pixel)
        snapshot = self.workspace.snapshot
        stump = surface.view.scene.stump
        self._stump = stump = usable_stump(snapshot.dataset, stump)
        features = self.axes.features
        first = int(self.axes.has_scores)  # the first axis that shows a feature
        self._axis = features.index(stump.feature) if stump.feature in features else first
        line = float(surface.projection().pixels(self._axis, stump.threshold))
        is_near = abs(line - pixel.toTuple()[self._axis]) <= _STUMP_GRIP
        is_grabbed = stump is surface.view.scene.stump and stump.feature in features and is_near
        self._may_turn = len(self.axes.named) == 2 and not is_grabbed
        self.move(pixel)

    def move(self, pixel: QPointF) -> None:
        shift = pixel - self.start
        snapshot = self.workspace.snapshot
        if self._may_turn and shift.manhattanLength() > 2 * _SLIP:
            self._axis = int(abs(shift.y()) > abs(shift.x()))
            self._may_turn = False
        feature = self.axes.features[self._axis]
        threshold = float(self.axes.points(self.place(pixel)[None])[0, feature])
        if isinstance(snapshot, TrainedSnapshot):
            threshold = snapshot.history.columns[feature].nearest_threshold(threshold)
        threshold = MISSING if math.isnan(threshold) else threshold
        self._stump = replace(self._stump, feature=feature, threshold=threshold)
        self.surface.view.change(stump=self._stump)


class Probe(Gesture):
    def __init__(self, surface: Surface, pixel: QPointF) -> None:
        super().__init__(surface, pixel)
        self.workspace.select(NO_ROWS)
        self.move(pixel)

    def move(self, pixel: QPointF) -> None:
        point = self.axes.points(self.place(pixel)[None])[0]
        self.surface.view.change(probe=tuple(point.tolist()))


def begin(
    surface: Surface, pixel: QPointF, button: Qt.MouseButton, modifiers: Qt.KeyboardModifier
) -> Gesture | None:
    workspace = surface.workspace
    tool = surface.view.tool
    right = button == Qt.MouseButton.RightButton
    if button == Qt.MouseButton.MiddleButton or tool is Tool.PAN:
        return Pan(surface, pixel)
    if not right and button != Qt.MouseButton.LeftButton:
        return None
    if surface.view.locked and tool in EDITING_TOOLS:
        return None
    # A score is the ensemble's to give, so among scores no point can be placed or moved.
    is_fixed = surface.view.scene.has_scores(workspace.dataset)
    tool = Tool.SELECT if is_fixed and tool in (Tool.ADD, Tool.BRUSH, Tool.PROBE) else tool
    label = (surface.view.scene.label + right) % (len(workspace.dataset.classes) or 1)
    if tool is Tool.BRUSH:
        return Brush(surface, pixel, label)
    if tool is Tool.ERASE:
        return Erase(surface, pixel)
    if tool is Tool.STUMP:
        playable = workspace.can_train and "played" in workspace.document.applicable
        if right and (stump := surface.view.scene.stump):
            surface.view.change(stump=stump.flipped())
        return PlaceStump(surface, pixel) if playable and not right else None

    row = surface.point_at(pixel)
    selection = workspace.selection
    extending = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
    if tool is Tool.ADD and (right or row is None):
        return Drag(surface, pixel).add(label)
    if tool is Tool.PROBE and row is None:
        return Probe(surface, pixel)
    if row is None:
        return None if right else BoxSelect(surface, pixel, selection if extending else NO_ROWS)
    if extending:
        workspace.select(np.setxor1d(selection, [row]))
        return None
    if row not in selection or tool is Tool.PROBE:
        workspace.select(np.array([row]))
    if right or surface.view.locked or is_fixed:
        return None
    return Drag(surface, pixel).grab(row, workspace.selection)
