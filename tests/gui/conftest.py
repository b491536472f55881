import gc
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor

from adaboost_gui.gui.window import MainWindow
from tests.gui.driver import Driver


@pytest.fixture
def launch(qtbot, qapp):
    QCursor.setPos(-100, -100)  # and not wherever the last test left it
    windows = []

    def launch(has_films=False):
        windows.append(window := MainWindow())
        window.view.has_films &= has_films  # most tests are about the picture at rest
        window.resize(1366, 700)  # a 1366×768 screen, less a title bar and a task bar
        window.setUpdatesEnabled(False)  # it is first painted with the test's first action
        window.show()
        driver = Driver(window, qtbot)
        driver.come_back()
        window.setUpdatesEnabled(True)
        return driver

    yield launch
    for window in windows:
        window.close_without_asking()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    gc.freeze()  # what is left, such as Numba once it has loaded, need not be swept again
    assert [t for t in threading.enumerate() if t.name.startswith("training")] == []


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def li_hang(app):
    app.press("example_li_hang_8_1")
    return app


@pytest.fixture
def toy(app):
    app.press("example_toy_2d")
    return app
