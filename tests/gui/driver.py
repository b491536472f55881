"""Works the window as a user does, with real mouse and key events, and reads what it paints."""

import re
import sys

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QColor, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QPushButton,
    QToolButton,
    QWidget,
)

from adaboost_gui.explain.charts.marks import Line
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.gui.io.export_dialog import ExportDialog

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
MIDDLE = Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier


def pixels_of(widget):
    """Shaped (rows, columns, red green blue), in device pixels."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    flat = np.frombuffer(image.constBits(), np.uint8)
    return flat.reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def has_colour(pixels, colour, tolerance=12):
    return np.abs(pixels - QColor(colour).getRgb()[:3]).max(axis=-1) <= tolerance


class Driver:
    paints_all = False  # after each action, so that a fault in painting any part shows

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.workspace, self.canvas = window.workspace, self.find("canvas")

    @property
    def dataset(self):
        return self.workspace.dataset

    @property
    def round(self):
        return self.find("timeline").value()

    @property
    def theme(self):
        return self.window.view.theme

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def shows(self, name):
        """A page makes a widget only once it has a block for it."""
        return self.find(name) is not None and self.find(name).isVisible()

    def action(self, name):
        return self.window.findChild(QAction, name)

    def choose(self, *names):
        """Pick commands from the menus."""
        for name in names:
            assert self.action(name).isEnabled(), name
            self.action(name).trigger()
            self.settle()

    def button(self, name):
        buttons = self.window.findChildren(QToolButton)
        return next(b for b in buttons if b.defaultAction() is self.action(name) and b.isVisible())

    def press(self, name):
        if (page := name.removeprefix("page_")) in PAGES:  # its tab is in one of the groups
            group = self.find(f"group_{PAGES[page].group.name.lower()}")
            if not group.isChecked():
                self.push(group.objectName())
        QTest.mouseClick(self.button(name), LEFT)
        self.settle()

    def push(self, name):
        assert self.find(name).isVisible()
        QTest.mouseClick(self.find(name), LEFT, pos=QPoint(8, self.find(name).height() // 2))
        self.settle()

    def point_at(self, widget, place):
        QTest.mouseMove(widget, place - QPoint(1, 0))
        QTest.mouseMove(widget, place)
        self.settle()

    def keys(self, *sequences, settle=True):
        for sequence in sequences:
            if sys.platform == "darwin":  # where the pages are on Command+Option and a digit
                sequence = re.sub(r"^Alt\+(?=\d)", "Ctrl+Alt+", sequence)
            chord = QKeySequence(sequence)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, chord.key(), chord.keyboardModifiers())
            if settle:
                self.settle()

    def type(self, text):
        for letter in text:
            if letter in "\t\n":
                self.keys({"\t": "Tab", "\n": "Return"}[letter])
            else:
                QTest.keyClicks(QApplication.focusWidget(), letter)

    def reveal(self, name):
        """Open whatever hides that widget, as a user would."""
        widget = self.find(name)
        if name in ("rounds_table", "points_table"):
            self.choose("view_table" if name == "rounds_table" else "view_points")
        elif not widget.isVisible():
            self.choose("edit_settings")
            if not widget.isVisible():
                self.push("more")
            self.canvas.setFocus()
        assert widget.isVisible(), name
        return widget

    def fill(self, name, text):
        self.reveal(name)
        self.find(name).setFocus()
        self.find(name).selectAll()
        self.keys("Backspace")
        self.type(text + "\n")

    def pick(self, name, text):
        combo = self.reveal(name)
        combo.showPopup()
        index = combo.model().index(combo.findText(text), 0)
        combo.view().scrollTo(index)
        row = combo.view().visualRect(index)
        QTest.mouseClick(combo.view().viewport(), LEFT, pos=row.center())
        self.come_back()
        self.settle()
        assert combo.currentText() == text

    def settle(self):
        """Wait for the training and the panels, and paint once."""
        follower = self.window.view.follower
        if self.workspace.busy:
            self.qtbot.waitUntil(lambda: not self.workspace.busy, timeout=60_000)
        if follower.is_behind:
            follower.is_behind = False
            follower.due.emit()
        if self.paints_all:
            self.window.update()
        QApplication.processEvents()
        if self.workspace.busy or follower.is_behind:
            self.settle()

    def dialog(self, kind):
        dialog = next(each for each in self.window.findChildren(kind) if each.isVisible())
        self.activate(dialog)
        return dialog

    def offer_export(self, title):
        """Open the dialog of exports, and click one."""
        self.choose("export")
        exports = self.dialog(ExportDialog).findChild(QListWidget)
        (item,) = exports.findItems(title, Qt.MatchFlag.MatchExactly)
        QTest.mouseClick(exports.viewport(), LEFT, pos=exports.visualItemRect(item).center())
        assert exports.currentItem() is item

    def export(self, title):
        """Go as far as the dialog that asks for the file."""
        self.offer_export(title)
        self.answer("Save…", ExportDialog)

    def name_file(self, path):
        field = self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        field.setFocus()
        field.setText(str(path))
        self.keys("Return")

    def answer(self, text, kind=QMessageBox):
        buttons = self.dialog(kind).findChildren(QPushButton)
        QTest.mouseClick(next(b for b in buttons if b.text().replace("&", "") == text), LEFT)
        self.settle()

    def problem(self):
        text = self.dialog(QMessageBox).text()
        self.answer("OK")
        self.come_back()
        return text

    def come_back(self):
        self.activate(self.window)

    def activate(self, window):
        window.activateWindow()
        QApplication.processEvents()  # which is nearly always enough, and spares the wait
        self.qtbot.waitUntil(window.isActiveWindow)

    def at(self, x, y=None, plot=None):
        """The pixel of a data point, by pyqtgraph's mapping rather than the program's own."""
        plot = plot or self.canvas
        box = plot.box
        if y is None:  # on the number line
            low, high = box.viewRange()[1]
            y = low + 0.73 * (high - low)
        return plot.mapFromScene(box.mapViewToScene(QPointF(x, y)))

    def click(self, *point, button=LEFT, modifier=PLAIN, plot=None):
        plot = plot or self.canvas
        QTest.mouseClick(plot.viewport(), button, modifier, self.at(*point, plot=plot))
        self.settle()

    def click_cell(self, name, row, column):
        table = self.reveal(name)
        cell = table.visualRect(table.model().index(row, column))
        QTest.mouseClick(table.viewport(), LEFT, pos=cell.center())
        self.settle()

    def hold(self, *point, button=LEFT):
        QTest.mousePress(self.canvas.viewport(), button, PLAIN, self.at(*point))

    def move(self, *point):
        QTest.mouseMove(self.canvas.viewport(), self.at(*point))
        self.settle()

    def release(self, *point, button=LEFT):
        QTest.mouseRelease(self.canvas.viewport(), button, PLAIN, self.at(*point))
        self.settle()

    def drag(self, *path, button=LEFT):
        self.hold(*path[0], button=button)
        for point in path[1:]:
            self.move(*point)
        self.release(*path[-1], button=button)

    def wheel(self, point, notches):
        where, phase = QPointF(self.at(*point)), Qt.ScrollPhase.NoScrollPhase
        turn, none = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
        event = QWheelEvent(where, where, QPoint(), turn, none, PLAIN, phase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)
        self.settle()

    def view_range(self):
        return np.array(self.canvas.box.viewRange())

    def picture(self):
        return pixels_of(self.canvas.viewport())

    def around(self, picture, point, radius):
        centre = self.at(*point) * self.canvas.devicePixelRatioF()
        x, y = centre.x(), centre.y()
        return picture[y - radius : y + radius + 1, x - radius : x + radius + 1]

    def coloured(self, colour, points, radius=26, least=60):
        """Which of `points` have that colour round them."""
        found = has_colour(self.picture(), colour, 40)
        return {i for i, p in enumerate(points) if self.around(found, p, radius).sum() > least}

    @property
    def title(self):
        return self.canvas.header.title

    @property
    def key(self):
        return [entry.text for entry in self.canvas.header.key]

    @property
    def news(self):
        return self.find("news").text() if self.find("news").isVisible() else ""

    def equations(self, name="equations"):
        return self.find(name).accessibleDescription() if self.shows(name) else ""

    def marks(self, name, kind):
        return [mark for mark in self.find(name).item.chart.marks if isinstance(mark, kind)]

    def cells(self, name="rounds_table"):
        model = self.find(name).model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def words(self, name="round_page"):
        labels = self.find(name).findChildren(QLabel)
        return " ".join(each.text() for each in labels if each.isVisible()).replace("\u00a0", " ")

    def curve(self, name, series):
        return [line for line in self.marks(name, Line) if not line.faint][series].y
