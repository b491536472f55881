"""Opening, dropping and pasting tables."""

import gc

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from adaboost_gui.gui.io.importing import ImportDialog
from adaboost_gui.gui.io.pictures import FigureView
from tests.gui.driver import LEFT, PLAIN, has_colour, pixels_of

TABLE = (
    "id,height,age,shoe,kind\n1,150,11,35,child\n2,,12,36,child\n3,180,40,44,adult\n4,170,30,40,\n"
)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE)
    return tmp_path / "t.csv"


def test_the_preview_shows_the_cells_and_the_plot_and_takes_other_columns(app, table):
    app.keys("Ctrl+O")
    app.name_file(table)
    dialog = app.dialog(ImportDialog)
    assert app.cells("import_table")[0] == ["1", "150", "11", "35", "child"]
    plot = pixels_of(dialog.findChild(FigureView))[40:]
    assert all(has_colour(plot, colour).any() for colour in app.theme.classes[:2])
    assert (dialog.points.dataset.features, dialog.points.skipped) == (("height", "age", "shoe"), 1)
    assert app.cells("import_columns")[0] == ["id", "", "an ID"]

    app.find("import_columns").setFocus()
    app.keys("Down", "Space", "Down", "Space")
    app.answer("Import", ImportDialog)
    assert (app.dataset.features, app.dataset.x.tolist()) == (("shoe",), [[35], [36], [44]])


def test_a_table_from_the_command_line_opens_at_once_and_says_what_it_took(app, table):
    app.window.opener.open_file(table, preview=False)
    message = app.news
    assert len(app.dataset) == 3
    assert "Took height, age" in message
    assert "Skipped 1 row" in message
    app.choose("choose_columns")
    assert app.dialog(ImportDialog).points.skipped == 1


def test_a_file_dropped_on_the_canvas(app, table):
    data, handle = QMimeData(), app.window.windowHandle()
    data.setUrls([QUrl.fromLocalFile(str(table))])
    place, copy = app.canvas.mapTo(app.window, QPoint(200, 200)), Qt.DropAction.CopyAction
    QApplication.sendEvent(handle, QDragEnterEvent(QPointF(place), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(handle, QDropEvent(QPointF(place), copy, data, LEFT, PLAIN))
    app.answer("Import", ImportDialog)
    assert app.dataset.classes == ("adult", "child")


def test_a_textbooks_sideways_table_is_pasted(app):
    QGuiApplication.clipboard().setText("x 0 1 2 3 4 5 6 7 8 9\ny 1 1 1 −1 −1 −1 1 1 1 −1")
    app.keys("Ctrl+V")
    assert app.dialog(ImportDialog).findChild(object, "import_sideways").isChecked()
    app.keys("Return")
    app.come_back()
    app.keys("Space")
    assert app.cells()[0][1:4] == ["if x ≤ 2.5: +1, else −1", "0.3", "0.4236"]
    assert app.window.isWindowModified()  # it is in no file


@pytest.mark.parametrize(
    ("content", "cause"),
    [("x,y\n1,a\nb,c\n", "line 3"), ("".join(f"{k},c{k}\n" for k in range(7)), "7 classes")],
)
def test_a_bad_table_is_explained_and_the_points_stay(toy, content, cause):
    before = toy.dataset
    QGuiApplication.clipboard().setText(content)
    toy.keys("Ctrl+V")
    toy.dialog(ImportDialog)
    assert cause in toy.words("import")
    toy.keys("Return", "Esc")
    assert toy.dataset is before


def test_a_file_that_is_no_table_is_explained(toy, tmp_path):
    before = toy.dataset
    (tmp_path / "t.xlsx").write_bytes(b"PK\x03\x04 cut short")
    toy.keys("Ctrl+O")
    toy.name_file(tmp_path / "t.xlsx")
    assert "cannot be read as a workbook" in toy.problem()
    assert toy.dataset is before


def test_a_closed_preview_leaves_no_widget_behind(app):
    QGuiApplication.clipboard().setText(TABLE)
    counts = []
    for _ in range(3):
        app.keys("Ctrl+V")
        app.answer("Cancel", ImportDialog)
        app.come_back()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        counts.append(len(QApplication.allWidgets()))
    assert counts[1] == counts[2]
