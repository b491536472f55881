"""The window in Chinese."""

import os
import re
import subprocess
import sys
from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMessageBox, QTabBar, QTableView, QWidget

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS
from adaboost_gui.gui.blocks.chart import ChartPlot
from tests.support import FAMILY, family_document

PROPERTIES = (
    "text",
    "title",
    "toolTip",
    "statusTip",
    "iconText",
    "placeholderText",
    "accessibleName",
    "accessibleDescription",
    "windowTitle",
    "specialValueText",
)
# Names, keys, mathematics, and the markup of a chart's key.
NOT_WORDS = re.compile(
    r"<[^>]*>|\([\w+]+\)$|Gentle|Real|Bagging|XGBoost|MIT|Luis Serrano|Grokking Machine Learning|"
    r"AdaBoost|LogitBoost|SAMME|GUI|Freund|Schapire|Python|"
    r"JSON|ONNX|CSV|LaTeX|Markdown|PNG|SVG|PDF|GIF|scikit-learn|English|Language|Page (Up|Down)|"
    r"Esc|Home|Ctrl|Shift|Alt|exp|softmax|max|sign|median"
)


def everything_said(app):
    shown = [each for each in app.window.findChildren(QWidget) if each.isVisible()]
    menus = [a for menu in app.window.menuBar().findChildren(QWidget) for a in menu.actions()]
    holders = [app.window, *shown, *app.window.menuBar().actions(), *menus]
    said = [each.property(name) for each in holders for name in PROPERTIES]
    for each in shown:
        if isinstance(each, QComboBox | QTabBar):
            said += map(
                each.itemText if isinstance(each, QComboBox) else each.tabText, range(each.count())
            )
        elif isinstance(each, QTableView):
            model, roles = each.model(), (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
            for column in range(model.columnCount()):
                said += [model.headerData(column, Qt.Orientation.Horizontal, r) for r in roles]
                said.append(model.index(0, column).data())
        elif isinstance(each, ChartPlot):
            said += [getattr(mark, "text", "") for mark in each.item.chart.marks]
    return {text for text in said if isinstance(text, str)}


def english_in(app):
    """What is said in English, apart from the names that a table brings with it."""
    names = sorted([*app.dataset.features, *app.dataset.classes], key=len, reverse=True)
    own = "|".join(re.escape(name) for name in names if len(name) > 2)
    return {text for text in everything_said(app) if has_english(text, own)}


@cache
def has_english(text, own_names):
    words = NOT_WORDS.sub("", text.replace("&nbsp;", " "))
    return re.search("[A-Za-z]{3}", re.sub(own_names, "", words))


@pytest.mark.parametrize("member", ["adaboost", *FAMILY])
def test_switching_leaves_no_english_on_any_page_or_in_any_phase(app, member):
    if member == "adaboost":
        app.choose("example_toy_2d", "run")
    else:
        app.workspace.start_over("", family_document(member, points=24), number=2)
        app.settle()
    app.choose("pin", "hold_out", "select_all")
    pages = [f"page_{page}" for page in PAGES if app.action(f"page_{page}").isVisible()]
    app.window.setUpdatesEnabled(False)  # other tests paint them in English
    app.choose(*pages)  # so that they are built in English
    app.window.setUpdatesEnabled(True)
    assert english_in(app)
    app.choose("language_zh_CN")
    for command in (*pages, "back", *["next_phase"] * 6, "type_points", "present"):
        app.action(command).trigger()
        app.settle()
        assert english_in(app) == set(), command


def test_the_lessons_are_in_chinese(app):
    app.choose("lesson_by_hand", "language_zh_CN")
    assert "分类误差率" in app.words("lesson")
    for name in SHIPPED_LESSONS:
        app.choose(f"lesson_{name}")
        while app.action("forward").isEnabled():
            app.choose("answer_a" if app.action("answer_a").isEnabled() else "forward")
            assert english_in(app) == set(), name


def test_the_inspector_at_an_empty_spot(toy):
    toy.choose("language_zh_CN", "step", "page_inspect")
    toy.click(5, 3)
    assert re.match(r"在 \(.*\) 处", toy.words("inspect_page"))


def test_there_and_back_changes_nothing(toy):
    toy.keys("Space")
    toy.click(4, 3)
    before = everything_said(toy), toy.workspace.document
    toy.choose("language_zh_CN")
    assert toy.action("undo").text() == "撤销添加点(&U)"
    toy.choose("language_en")
    assert (everything_said(toy) ^ before[0], toy.workspace.document) == (set(), before[1])


def test_messages_and_qts_own_buttons_and_the_choice_is_remembered(launch, tmp_path):
    first = launch()
    first.choose("language_zh_CN")
    first.window.close()
    app = launch()
    (tmp_path / "t.adaboost").write_text("{}")
    app.window.opener.open_file(tmp_path / "t.adaboost")
    assert "作为项目打开" in app.dialog(QMessageBox).text()
    app.answer("确定")


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE sets the system’s language on Linux")
@pytest.mark.parametrize(
    ("wanted", "step"),
    [("zh_CN", "单步"), ("de:zh_SG", "单步"), ("en_GB:zh_CN", "Step"), ("fr", "Step")],
)
def test_it_follows_the_system(wanted, step):
    script = (
        "from adaboost_gui.gui.app import *; a = start_qt(); w = MainWindow();"
        "print(ascii(w.commands['step'].iconText())); w.close()"
    )
    env = os.environ | {"LANGUAGE": wanted}
    said = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert said.stdout.strip() == ascii(step)
