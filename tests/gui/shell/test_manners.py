"""Menus, keys, names for screen readers, and Help."""

import re
from collections import Counter
from importlib.metadata import version

import pytest
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QMessageBox,
    QSlider,
    QTableView,
    QTextBrowser,
    QWidget,
)

from adaboost_gui import load_model
from adaboost_gui.explain.pages import PAGES

CONTROLS = QAbstractButton | QAbstractSpinBox | QComboBox | QGraphicsView | QSlider | QTableView


def nameless(parent):
    def is_control(widget):
        part = isinstance(widget.parent(), CONTROLS) or widget.objectName().startswith("qt_")
        return isinstance(widget, CONTROLS | QLineEdit) and widget.isVisible() and not part

    def name(widget):
        spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        return spoken if isinstance(widget, QAbstractButton) else widget.accessibleName()

    controls = list(filter(is_control, parent.findChildren(QWidget)))
    assert controls
    return [each for each in controls if not name(each).strip()]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_command_is_in_a_menu_with_a_tip_and_keys_of_its_own(app, language):
    app.choose(f"language_{language}")
    menus, commands = app.window.menuBar().findChildren(QMenu), app.window.commands.values()
    assert set(commands) <= {action for menu in menus for action in menu.actions()}
    assert all(
        action.text() and action.statusTip() in action.toolTip() != "" for action in commands
    )
    keys = Counter(key.toString() for action in commands for key in action.shortcuts())
    assert max(keys.values()) == 1
    for menu in (app.window.menuBar(), *menus):
        letters = re.findall(r"&(\w)", " ".join(a.text() for a in menu.actions()).lower())
        assert len(letters) == len(set(letters)), letters


def test_the_platforms_own_keys(app):
    for name in ("Open", "Save", "Undo", "Redo", "Copy", "Paste"):
        assert app.action(name.lower()).shortcut() == QKeySequence(QKeySequence.StandardKey[name])


def test_every_control_has_a_name_for_screen_readers(toy):
    toy.choose("step", "pin", "type_points", "lower_stump")
    for page in PAGES:
        toy.action(f"page_{page}").trigger()
        assert nameless(toy.window) == []
    toy.choose("edit_settings")
    assert nameless(toy.window) == []
    for command in ("worksheets", "export", "flip_labels", "rename_axes"):
        toy.choose(command)
        dialog = toy.dialog(QDialog)
        assert nameless(dialog) == []
        dialog.reject()


def test_the_main_job_with_the_keyboard_alone(app, tmp_path):
    app.keys("Ctrl+Shift+N", "F3")
    for x, label in enumerate([1, 1, 1, -1, -1, -1, 1, 1, 1, -1]):
        app.type(f"{x}\t{label}\n")
    app.keys("F4", "Tab", "Tab", "Tab")
    app.type("3\n")
    app.keys("End", "Ctrl+E")
    app.dialog(QDialog)
    app.keys("Return")
    app.name_file(tmp_path / "model.json")
    alphas = [each.alpha for each in load_model(tmp_path / "model.json").rounds]
    assert alphas == pytest.approx([0.4236, 0.6496, 0.7520], abs=1e-4)


def test_rows_are_typed_as_in_a_spreadsheet_and_tab_never_wraps_to_the_first(app):
    app.keys("Ctrl+Shift+N", "F3")
    app.type("1\t1\t1/6\n2\t-1\t1/12\n\t\t\t3\t1\n")
    assert app.cells("points_table")[:-1] == [
        ["1", "+1", "1/6"],
        ["2", "−1", "1/12"],
        ["3", "+1", "1"],
    ]
    app.keys("Alt+2")
    assert app.find("maths_page").isVisible()


def test_a_choice_is_kept_at_once_and_not_undone_by_another_window(launch):
    first, second = launch(), launch()
    first.choose("theme_dark")
    second.window.close()
    assert launch().action("theme_dark").isChecked()


def test_a_stump_is_placed_and_played_with_keys(toy):
    toy.keys("]", "X", "]", "V", "R")
    assert "The best is" in toy.words("turn_page")
    toy.keys("[", "V", "Alt+1", "M")
    assert toy.round == 0  # it is not played while it cannot be seen
    toy.keys("Alt+0", "M")
    assert toy.cells()[0][1] == "yours: if x2 ≤ 6.5: −1, else +1"


def test_space_presses_the_button_that_tab_has_reached(toy):
    toy.find("snap_box").setFocus()
    toy.keys("Space")
    assert (toy.action("snap").isChecked(), toy.round) == (True, 0)


def test_the_view_zooms_with_keys(toy):
    before = toy.view_range()
    toy.keys("=")
    assert toy.view_range()[0, 0] > before[0, 0]
    toy.keys("-")
    assert toy.view_range() == pytest.approx(before)


def test_help_lists_every_key_and_about_gives_the_version(app):
    app.keys("Ctrl+/")
    listed = app.dialog(QDialog).findChild(QTextBrowser).toPlainText()
    for name, action in app.window.commands.items():
        if action.shortcuts() and not re.fullmatch(r"(class|relabel)_[2-6]", name):
            assert action.shortcut().toString(QKeySequence.SequenceFormat.NativeText) in listed
    app.answer("Close", QDialog)
    app.choose("about")
    assert version("adaboost-gui") in app.dialog(QMessageBox).text()
    assert not app.window.windowIcon().pixmap(32).isNull()
