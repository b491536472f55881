"""The bottom row: Step and its neighbours, the phases of a round, and the timeline."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLayout

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.rules import learner_noun
from adaboost_gui.explain.views.maths import phase_name, phase_title
from adaboost_gui.gui.canvas.projector import Projector
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.sliders import Slider
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import (
    Actions,
    button,
    ignore_stray_wheel,
    label,
    plain_button,
    set_size,
)
from adaboost_gui.gui.shell.bar import FittedBar
from adaboost_gui.gui.state.player import DEFAULT_SPEED, SPEEDS
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.rounds import Phase


class Transport(FittedBar):
    def __init__(
        self, workspace: Workspace, view: ViewState, actions: Actions, projector: Projector
    ) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._workspace = workspace
        self._view = view
        self._projector = projector
        step = button(actions["step"], role="primary")
        set_size(step, "lead")
        self._moves = reset, back, play = [
            button(actions[name]) for name in ("reset", "back", "play")
        ]
        self._run = button(actions["run"], text=False)
        self._cancel = button(actions["cancel"], "link")
        self._speed = _speed_box(actions)
        self._phases = {
            phase: plain_button(
                f"phase_{phase.name.lower()}", "phase", partial(self._toggle, phase)
            )
            for phase in Phase
        }
        self._strip = QFrame()
        self._strip.setObjectName("phases")
        hbox(*self._phases.values(), on=self._strip, margins=2, spacing=0)

        self._timeline = Slider("timeline")
        describe(self._timeline, "Timeline", "Click or drag to go to a round")
        self._timeline.setMinimumWidth(70)
        self._timeline.valueChanged.connect(workspace.go_to)
        self._timeline.sliderReleased.connect(self._refresh)
        self._position = label(role="heading")
        self._position.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._row = hbox(
            *(reset, back, step, 8, self._strip, 8, play, self._speed, self._run, 8),
            *((self._timeline, 1), self._position, self._cancel),
            on=self,
            margins=(8, 5, 12, 5),
            spacing=2,
        )
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # fit makes room
        ignore_stray_wheel(self)
        workspace.changed.connect(self._refresh)
        view.look_changed.connect(self._refresh)
        projector.moved.connect(self._light_phase)
        self._refresh()

    def _toggle(self, phase: Phase) -> None:
        snapshot = self._workspace.snapshot
        self._workspace.go_to(max(snapshot.number, 1), None if phase is snapshot.phase else phase)
        if not PAGES[self._view.scene.page].in_slow_motion:
            self._view.open_page("maths")

    def _light_phase(self) -> None:
        playing = self._projector.shot
        lit = (playing and playing[0].phase) or self._workspace.snapshot.phase
        for phase, each in self._phases.items():
            each.setChecked(phase is lit)

    def _refresh(self) -> None:
        workspace = self._workspace
        snapshot = workspace.snapshot
        number = workspace.position
        last = workspace.last_round
        with QSignalBlocker(self._timeline):
            self._timeline.setEnabled(workspace.can_train)
            self._timeline.setMaximum(last)
            if not self._timeline.isSliderDown():
                self._timeline.setValue(number)
        self._position.setText(tr("round {} of {}", number, last))
        # Wide enough for the last round, so that the timeline keeps still under the cursor.
        widest = tr("round {} of {}", f"{last:02}", f"{last:02}")
        width = round(text_width(widest, self._view.zoom, bold=True)) + 12
        self._position.setFixedSize(width, round(24 * self._view.zoom))
        self._cancel.setVisible(workspace.busy)
        self._strip.setEnabled(workspace.can_train and last > 0)
        self._light_phase()
        contents = (
            snapshot.document.phases,
            snapshot.kind,
            widest,
            self._view.zoom,
            learner_noun(snapshot),
            workspace.busy,
        )
        self.refit(contents)

    def fit(self) -> None:
        """Give up words, the least needed first, until the row fits."""
        snapshot = self._workspace.snapshot
        style = Qt.ToolButtonStyle
        phases = snapshot.document.phases
        for has_words, has_speed, has_ends, has_names in (
            (True, True, True, True),
            (False, True, True, True),
            (False, False, True, True),
            (False, False, False, True),
            (False, False, False, False),
        ):
            for each in (self._moves[0], self._run):  # the timeline goes to both ends too
                each.setVisible(has_ends)
            for each in self._moves:
                each.setToolButtonStyle(
                    style.ToolButtonTextBesideIcon if has_words else style.ToolButtonIconOnly
                )
            self._speed.setVisible(has_speed)
            for phase, each in self._phases.items():
                each.setVisible(phase in phases)
                if phase in phases:
                    number = str(phases.index(phase) + 1)
                    each.setText(phase_name(snapshot, phase) if has_names else number)
                    each.setAccessibleName(phase_title(snapshot, phase))
                    each.setToolTip(tr("Slow motion: {}", phase_title(snapshot, phase)))
            self._strip.updateGeometry()
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break


def _speed_box(actions: Actions) -> QComboBox:
    box = QComboBox()
    speeds = [actions[f"speed_{speed:g}"] for speed in SPEEDS]
    box.setObjectName("speed")
    describe(box, "Speed", "How many rounds Play runs in a second")
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for index, action in enumerate(speeds):
        box.addItem(action.text())
        action.triggered.connect(partial(box.setCurrentIndex, index))
    box.setCurrentIndex(SPEEDS.index(DEFAULT_SPEED))
    box.currentIndexChanged.connect(lambda index: speeds[index].trigger())
    return box
