"""Every word and symbol explains itself under the mouse, from the glossary that Help shows."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QTextBrowser, QToolTip

from adaboost_gui.explain.glossary.lookup import terms_in
from adaboost_gui.explain.glossary.terms import TERMS
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings, suits


def tip(widget, place):
    event = QHelpEvent(QEvent.Type.ToolTip, place, widget.mapToGlobal(place))
    QToolTip.showText(QPoint(), "nothing", widget)
    QApplication.sendEvent(widget, event)
    return QToolTip.text()


@pytest.mark.parametrize(("language", "words"), [("en", "total weight"), ("zh_CN", "权值之和")])
def test_a_number_on_the_round_page_explains_itself(li_hang, language, words):
    li_hang.choose(f"language_{language}", "step")
    labels = li_hang.find("round_page").findChildren(QLabel)
    (error,) = (each for each in labels if each.text().startswith("e: "))
    assert words in tip(error, QPoint(4, 4))


def test_so_do_the_key_the_axis_the_bar_and_the_sum(li_hang):
    li_hang.keys("Space")
    canvas = li_hang.canvas.viewport()
    assert "A marker’s area" in tip(canvas, QPoint(40, 36))
    assert "The whole model" in tip(canvas, QPoint(12, 200))
    assert "G₂ is the learner" in tip(li_hang.find("round_bar"), QPoint(9, 9))
    assert "larger its vote" in tip(li_hang.find("sum_strip").viewport(), QPoint(30, 30))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_letter_in_every_formula_has_an_entry(app, algorithm):
    dataset = generate("moons", 20, 0.3, 1)
    dataset = dataset if suits(algorithm, dataset) else generate("sine", 20, 0.3, 1)
    app.workspace.start_over(
        "", Document(dataset, Settings(algorithm, learning_rate=0.5)), number=1
    )
    letters = set()
    for _ in app.workspace.document.phases:
        app.keys(".")
        runs = app.find("equations").sheet.runs if app.shows("equations") else []
        letters |= {text for _, text, face, _ in runs if face.italic()}
    assert len(letters) > 3
    assert {each for each in letters if not terms_in(each, algorithm)} <= {"R"}  # as in S_R


def test_a_letter_means_what_it_does_in_the_algorithm_in_use(app):
    app.choose("example_app_usage", "step", "page_maths")
    formulas = app.find("equations")
    at = next(at for at, text, *_ in formulas.sheet.runs if text == "G")
    assert "How fast the loss rises" in tip(formulas, at.toPoint() + QPoint(5, -5))
    assert [term.name for term in terms_in("G₁’s weighted error", "adaboost")] == [
        "learner",
        "weighted error",
    ]


def test_help_has_every_entry(app):
    app.choose("glossary")
    text = app.dialog(QDialog).findChild(QTextBrowser).toPlainText()
    assert all(term.meaning in text for term in TERMS)
