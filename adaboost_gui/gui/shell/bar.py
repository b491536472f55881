"""What the top and the bottom row have in common."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from adaboost_gui.gui.qt.faults import contained


class FittedBar(QFrame):
    """A row that gives up detail to fit the window, and never widens it."""

    _fitted_to: object = None

    def fit(self) -> None:
        raise NotImplementedError

    def refit(self, contents: object) -> None:
        """Fit again if `contents`, which is all that the row's width depends on, has changed."""
        if contents != self._fitted_to:
            self._fitted_to = contents
            self.fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():  # fitting can change the height
            self.fit()
