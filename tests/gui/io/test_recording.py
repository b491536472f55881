"""Making a lesson from the window's views."""

import numpy as np
import pytest
from PySide6.QtWidgets import QDialog

from adaboost_gui.gui.io.recording import PageDialog
from tests.support import ROOT

ODD = 'Say "α" \\ \'\'\' """ [[page]] <b>\n[page]'


def add_page(app, text, path=None):
    app.choose("add_page")
    app.find("page_text").setPlainText(text)
    app.answer("OK", PageDialog)
    if path:
        app.name_file(path)


def seen(app):
    view, snapshot = app.window.view, app.workspace.snapshot
    looks = (
        view.scene.page,
        view.scene.strip,
        view.scene.is_split,
        view.scene.layers,
        view.style,
        view.scene.features,
    )
    numbers = [run.scores.tolist() for run in snapshot.runs], snapshot.weights.tolist()
    return app.title, app.round, snapshot.phase, looks, numbers


def test_each_recorded_view_comes_back_as_it_was(toy, tmp_path):
    path, views = tmp_path / "week 1.toml", []

    def record(text, path=None):
        views.append(seen(toy))
        add_page(toy, text, path)
        toy.come_back()

    toy.choose("step", "split", "show_weights")
    record(ODD, path)
    toy.fill("depth", "2")
    toy.choose("split", "next_phase", "next_phase")
    record("Deeper")
    toy.click(4.2, 4.4)
    toy.workspace.edit_points("weigh", toy.dataset.reweighted(np.array([2]), 3.0))
    toy.choose("step", "hold_out", "rivals")
    record("My own points")
    toy.choose("example_iris")
    toy.answer("Don’t save")
    toy.choose("step", "step", "page_features")
    record("Another table")

    text = path.read_text("utf-8")
    assert [text.count(word) for word in ('example = "toy_2d"', "depth = 2", "project =")] == [
        1,
        1,
        1,
    ]
    toy.choose("open_lesson")
    toy.name_file(path)
    assert (toy.window.lessons.lesson.title, toy.window.lessons.slide.text) == ("week 1", ODD)
    for index, view in enumerate(views):
        assert seen(toy) == view, index
        if index < 3:
            toy.choose("forward")


def test_a_question_is_checked_and_its_words_are_kept_meanwhile(li_hang, tmp_path):
    li_hang.choose("add_page")
    dialog = li_hang.dialog(PageDialog)
    li_hang.find("page_text").setPlainText("Ten points.")
    li_hang.push("page_asks")
    for name, text in (("prompt", "The least error?"), ("choice_a", "1/10"), ("choice_c", "3/10")):
        li_hang.find(f"page_{name}").setText(text)
    for mend, problem in (
        (lambda: li_hang.push("page_right_c"), "Mark the choice"),
        (lambda: li_hang.find("page_answer").setPlainText("Three are wrong."), "needs words"),
    ):
        li_hang.answer("OK", PageDialog)
        assert problem in dialog.problem.text()
        mend()
    li_hang.answer("OK", PageDialog)
    li_hang.name_file(tmp_path / "quiz")

    li_hang.choose("open_lesson")
    li_hang.name_file(tmp_path / "quiz.toml")
    assert (li_hang.round, li_hang.window.lessons.choices) == (0, ("1/10", "3/10"))
    li_hang.choose("answer_b")
    assert (li_hang.round, "You predicted right." in li_hang.words("lesson")) == (1, True)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ((ROOT / "resources/lessons/xgboost.toml").read_text("utf-8") + "# mine", ""),
        ('[project]\nname = "other"', "lesson"),
        (
            'format = "adaboost-gui-lesson"\nversion = 1\ntitle = "Old"\n'
            '[[page]]\ntext = "x"\npoints.shape = "xor"',
            "older format",
        ),
    ],
    ids=["a lesson", "another file", "version 1"],
)
def test_a_file_that_is_there_is_added_to_or_left_alone(li_hang, tmp_path, content, problem):
    (path := tmp_path / "there.toml").write_bytes(content.encode())
    add_page(li_hang, "One more", path)
    if problem:
        assert problem in li_hang.dialog(PageDialog).problem.text()
        assert path.read_text("utf-8") == content
        li_hang.answer("Cancel", PageDialog)
    else:
        assert (path.read_text("utf-8").startswith(content), "page 5" in li_hang.news) == (
            True,
            True,
        )
    assert not any(each.isVisible() for each in li_hang.window.findChildren(QDialog))


def test_a_recorded_comparison_keeps_each_runs_rounds(toy, tmp_path):
    toy.fill("rounds", "100")
    toy.choose("pin")
    toy.fill("rounds", "3")
    toy.workspace.run_to_last()
    toy.settle()
    recorded = seen(toy)
    add_page(toy, "A hundred against three", tmp_path / "l.toml")
    toy.come_back()
    toy.window.opener.open_file(tmp_path / "l.toml")
    toy.settle()
    assert [run.number for run in toy.workspace.snapshot.runs] == [100, 3]
    assert seen(toy) == recorded
