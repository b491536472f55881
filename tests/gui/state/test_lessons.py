"""Taking a lesson, and writing one."""

import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from adaboost_gui import InputError
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.gui.blocks.chart import ChartPlot
from tests.gui.driver import LEFT
from tests.support import REFERENCE, ROOT

HEAD = 'format = "adaboost-gui-lesson"\nversion = 1\ntitle = "Mine"\n'
PAGE = HEAD + '[[page]]\ntext = "Look."\n'
TOY = PAGE + 'points = { example = "toy_2d" }\n'


def choice(app, text):
    buttons = app.find("lesson").findChildren(QPushButton)
    return next(b for b in buttons if b.isVisible() and b.text().endswith(text))


def test_the_answer_is_hidden_until_the_student_has_predicted(app):
    app.choose("lesson_by_hand")
    assert (app.round, app.cells()) == (0, [])
    assert "2.5" not in app.words("lesson")
    QTest.mouseClick(choice(app, "1/2"), LEFT)
    app.settle()
    assert "You predicted C, and it is B." in app.words("lesson")
    assert (app.round, choice(app, "1/2").property("role")) == (1, "wrong")
    app.push("lesson_next")
    assert "predicted" not in app.words("lesson")
    app.keys("Shift+A")
    assert "You predicted right." in app.words("lesson")


def test_the_words_keep_their_room_and_the_lesson_stops_at_both_ends(app):
    app.choose("lesson_by_hand")
    sizes = set()
    for key in ["PgUp"] + ["PgDown"] * 12:
        app.keys(key)
        sizes.add(app.find("body_splitter").geometry().getRect())
    assert (len(sizes), app.round) == (1, 3)
    assert "page 5 of 5" in app.words("lesson")


def test_undo_turns_the_page_back_and_another_document_ends_the_lesson(app):
    app.choose("lesson_weak_to_strong", "forward", "forward", "forward")
    assert len(app.dataset) == 200
    app.choose("undo")
    assert (len(app.dataset), "page 2 of 3" in app.words("lesson")) == (10, True)
    app.choose("redo", "example_li_hang_8_1")
    assert not app.find("lesson").isVisible()
    assert app.action("show_mistakes").isChecked()


def test_undo_gives_no_answer_away_and_closing_restores_the_users_views(app):
    app.choose("lesson_by_hand", *["forward"] * 4, "undo", "undo")
    assert "What is α" in app.words("lesson")
    assert (app.find("maths_page").isVisible(), "0.4236" in app.cells()[0]) == (True, False)
    app.choose("close_lesson")
    assert not any(app.action(name).isChecked() for name in ("fractions", "show_weights"))


def test_a_played_stump_that_comes_with_the_lesson_is_not_unsaved_work(app, tmp_path):
    app.choose("example_toy_2d", "turn_stump", "play_stump", "save")
    app.name_file(tmp_path / "p.adaboost")
    (tmp_path / "a.toml").write_text(PAGE + 'points.file = "p.adaboost"\n[[page]]\ntext = "Two"')
    app.window.opener.open_file(tmp_path / "a.toml")
    app.choose("forward")
    assert app.workspace.document.settings.played
    assert "Two" in app.words("lesson")


def test_a_panel_that_the_algorithm_lacks_is_refused(app, tmp_path):
    (tmp_path / "a.toml").write_text(TOY + "panel = 'alpha'\nsettings.algorithm = 'gbdt'")
    app.window.opener.open_file(tmp_path / "a.toml")
    assert "the panel “alpha” does not go with gbdt" in app.problem()


def test_a_lesson_never_discards_the_users_points(app):
    app.click(2, 2)
    app.choose("lesson_xor")
    app.answer("Cancel")
    assert (len(app.dataset), app.find("lesson").isVisible()) == (1, False)
    app.choose("lesson_by_hand")
    app.answer("Don’t save")
    app.come_back()
    app.click(4.5)
    app.choose("forward")
    app.answer("Cancel")
    assert len(app.dataset) == 11


def test_the_manuals_lesson_as_notepad_saves_it(app, tmp_path):
    (source,) = re.findall(
        r"```toml\n(.*?)```", (ROOT / "docs" / "formats.md").read_text("utf-8"), re.S
    )
    (path := tmp_path / "第一课.TOML").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    app.choose("open_lesson")
    app.name_file(path)
    app.come_back()
    app.keys("Shift+B")
    assert "You predicted right." in app.words("lesson")
    assert app.workspace.snapshot.round.error == pytest.approx(1 / 5)


def test_a_teachers_words_stay_text(app, tmp_path):
    question = '[page.question]\nask = "{0}?"\nchoices = ["R&D", "Yes"]\nanswer = "Yes"\ntext = "x"'
    (path := tmp_path / "a.toml").write_text(TOY.replace("Look.", "<b>{x}</b>") + question)
    app.window.opener.open_file(path)
    app.choose("language_zh_CN")
    assert choice(app, "Yes")
    assert "<b>{x}</b> {0}?" in app.words("lesson")
    assert choice(app, "R&&D")


def test_scenes_carry_over_and_files_are_found_beside_the_lesson(tmp_path):
    (tmp_path / "p.adaboost").write_bytes((REFERENCE / "project_version_1.adaboost").read_bytes())
    (tmp_path / "t.csv").write_text("h;kind\n1,5;a\n2,5;b\n")
    pages = (
        'points.file = "p.adaboost"',
        'points.file = "t.csv"\nround = 70\nphase = "vote"\nshow = ["sum"]\nhide = ["regions"]',
        "pinned = true\nsettings = { depth = 2 }",
    )
    source = HEAD + "".join(f'[[page]]\ntext = "x"\n{page}\n' for page in pages)
    _, second, third = (
        s.bookmark for s in decode_lesson(source.encode(), tmp_path / "l.toml").slides
    )
    assert second.document.dataset.x.tolist() == [[1.5], [2.5]]
    assert (third.number, third.phase, third.scene.page) == (70, None, "maths")
    assert (third.scene.strip, "regions" in third.scene.layers) == ("sum", False)
    assert (third.document.settings.depth, third.document.pinned[0].depth) == (2, 1)


def test_version_1_opens_whole():
    path = REFERENCE / "lesson_version_1.toml"
    first, asked, revealed = decode_lesson(path.read_bytes(), path).slides
    dataset = first.bookmark.document.dataset
    assert (len(dataset), dataset.held_out.sum(), dataset.flipped.sum()) == (40, 20, 2)
    assert (first.text, first.bookmark.document.pinned[0].depth) == ("One line.\nAnother.", 2)
    assert (asked.question.answer, revealed.bookmark.phase.name, revealed.bookmark.number) == (
        1,
        "VOTE",
        1,
    )


def test_a_lesson_can_name_every_page():
    assert all(f"`{name}`" in (ROOT / "docs" / "formats.md").read_text("utf-8") for name in PAGES)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (TOY + "round = ", "at end of document"),
        (TOY.replace("version = 1", "version = 4"), "needs a newer AdaBoost GUI"),
        ('title = "x"', "format"),
        (PAGE, "on page 1, there are no points yet"),
        (TOY + "[[page]]\ntext = 'x'\nruond = 1", "on page 2, .*ruond"),
        (TOY + "panel = 'math'", "“math” is not one of round, maths"),
        (TOY + "round = 1\nphase = 'residuals'", "“residuals” is not one of choose"),
        (TOY + "phase = 'vote'", "round 0 has no phases"),
        (TOY + "show = ['weight']", "“weight” is not one of"),
        (TOY + "settings = { algorithm = 'catboost' }", "no algorithm “catboost”"),
        (TOY + "settings = { algorithm = 'boosting-tree' }", "predicts numbers"),
        (TOY + "settings = { learning_rate = 3 }", "at most 2"),
        (TOY + "question = { ask = '?', choices = [1, 2], answer = 3, text = 'x' }", "“3” is not"),
        (PAGE + "points = { file = 'gone.csv' }", "Cannot read .*gone.csv"),
        (
            PAGE + "points.example = 'three_rings'\nsettings.algorithm = 'gentle'\nround = 1",
            "two classes",
        ),
        (PAGE + "points = { shape = 'ring' }", "“ring” is not one of blobs"),
        (PAGE + "points = { shape = 'sine', flip = 10 }", "labels to flip"),
        (PAGE + "points = { shape = 'xor', example = 'toy_2d' }", "exactly one of"),
    ],
)
def test_a_slip_is_named(source, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        decode_lesson(source.encode(), tmp_path / "l.toml")


def test_a_pages_own_explanation_comes_back_when_the_lesson_closes(app):
    app.choose("lesson_margins", "forward", "forward", "forward")
    assert "never used in training" not in app.words("test_page")
    app.choose("close_lesson")
    assert "never used in training" in app.words("test_page")


@pytest.mark.parametrize(
    ("panel", "page", "chart"),
    [
        ("noise", "round", "noise_chart"),
        ("losses", "margins", "losses_chart"),
        ("residuals", "stump", "residual_chart_1"),
    ],
)
def test_a_lesson_shows_by_itself_a_part_that_was_once_a_page(app, tmp_path, panel, page, chart):
    (path := tmp_path / "old.toml").write_text(
        f"""format = "adaboost-gui-lesson"
        version = 2
        title = "Old"
        [[page]]
        points = {{ shape = "moons", size = 40, flip = 10 }}
        settings = {{ algorithm = "gbdt" }}
        round = 2
        panel = "{panel}"
        text = "Look."
        """
    )
    app.window.opener.open_file(path)
    app.settle()
    plots = app.find(f"{page}_page").findChildren(ChartPlot)
    assert next(each.objectName() for each in plots if each.isVisible()) == chart
