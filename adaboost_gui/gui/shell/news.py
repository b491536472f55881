"""A passing message, such as that a file was saved."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QWidget

from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

_MILLISECONDS, _MORE_A_LETTER = 4000, 70  # it stays for as long as it takes to read
_MILLISECONDS_LEFT = 1500


class News(QLabel):
    """It stands beside the menus, or else over the canvas's title. A click puts it away."""

    def __init__(
        self, over: QMainWindow, canvas: QWidget, workspace: Workspace, view: ViewState
    ) -> None:
        super().__init__(over, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("news")
        self._over = over
        self._canvas = canvas
        self._view = view
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        view.news.connect(self._announce)
        workspace.replaced.connect(self.hide)  # it was about another document
        workspace.navigated.connect(self._give_way)
        self.hide()

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def _give_way(self) -> None:
        """Go soon, now that the user has turned to the rounds."""
        if self._timer.remainingTime() > _MILLISECONDS_LEFT:
            self._timer.start(_MILLISECONDS_LEFT)

    def _announce(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = round(text_width(text, self._view.zoom)) + 48
        menus = self._over.menuBar()
        left = menus.actionGeometry(menus.actions()[-1]).right() + 24
        place = QPoint(left, 1)
        height = menus.height() - 1
        if not (menus.isVisible() and height > 0 and left + width < self._over.width()):
            if layout := self._over.layout():
                layout.activate()  # the menus may only just have gone
            place = self._canvas.mapTo(self._over, QPoint())
            width = min(width, self._over.width() - 2 * place.x())
            height = self.heightForWidth(width)
        self.setGeometry(QRect(place, QSize(width, height)))
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self._timer.start(_MILLISECONDS + _MORE_A_LETTER * len(text))
