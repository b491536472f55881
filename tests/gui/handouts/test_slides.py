"""Slides, and the frames that they share with the web page."""

import unicodedata
from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QDialog

from adaboost_gui.cli import main
from adaboost_gui.explain.blocks import Chart, Numbers
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import Style
from adaboost_gui.files.handouts.sequence import MOST_ROUNDS, Run, frames_of
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_lesson
from adaboost_gui.gui.handouts.slides import as_slides
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.cli.sheets import letters
from tests.support import family_document, table_path


def slides_in(path):
    pages = PdfReader(path).pages
    assert {round(page.mediabox.width / page.mediabox.height, 2) for page in pages} == {1.78}
    return list(map(letters, pages))


def test_a_range_of_rounds_leaves_the_window_where_it_was(li_hang, tmp_path):
    li_hang.choose("step")
    li_hang.offer_export("Slides")
    li_hang.find("first_round").setValue(2)
    li_hang.find("last_round").setValue(3)
    li_hang.answer("Save…", QDialog)
    li_hang.name_file(tmp_path / "run.pdf")
    slides = slides_in(tmp_path / "run.pdf")
    assert ["round2" in each for each in slides[:6]] == [True] * 6
    assert ["0.7520" in each for each in slides] == [False] * 8 + [True, True, True, True]
    assert (li_hang.round, len(li_hang.workspace.snapshot.rounds)) == (1, 1)


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_every_lesson_asks_on_one_slide_and_answers_on_the_next(app, tmp_path, name):
    app.choose(f"lesson_{name}")
    app.export("Slides")
    app.name_file(tmp_path / "lesson.pdf")
    for slide, text in zip(
        shipped_lesson(name).slides, slides_in(tmp_path / "lesson.pdf"), strict=True
    ):
        assert unicodedata.normalize("NFKC", "".join(slide.text.split())) in text
        assert ("✓" in text) == (slide.question is not None and not slide.is_asking)


@pytest.mark.parametrize("member", ["resample", "gbdt classes", "xgboost numbers", "bagging"])
def test_a_rounds_slide_has_all_that_the_first_page_shows(member):
    document = family_document(member, points=16, rounds=1)
    notation = Style().notation
    pages = PdfReader(BytesIO(as_slides(Run.of(document, Scene(), 0, 1), notation))).pages
    assert len(pages) == 1 + len(document.phases)
    expected = []
    for block in PAGES["round"].content(TrainedSnapshot.of(document), Scene()).blocks:
        if isinstance(block, Numbers):
            expected += [value for _, value in block.named]
        elif isinstance(block, Chart):
            expected += [block.title, *(entry.text for entry in block.key)]
    text = letters(pages[-1])
    assert len(expected) > 4
    assert [
        e for e in expected if unicodedata.normalize("NFKC", "".join(e.split())) not in text
    ] == []


def test_a_lessons_table_of_rounds_is_on_its_slide(tmp_path):
    source = (
        'format = "adaboost-gui-lesson"\nversion = 3\ntitle = "Mine"\n[[page]]\ntext = "Look."\n'
        'points.example = "li_hang_8_1"\nround = 3\nshow = ["table"]\npanel = "margins"'
    )
    lesson = decode_lesson(source.encode(), tmp_path / "mine.toml")
    (page,) = PdfReader(BytesIO(as_slides(lesson, Style().notation))).pages
    assert "10.30.42360.9165" in letters(page)


def test_a_long_run_is_thinned_and_ends_at_its_last_round(qapp):
    run = Run.of(family_document("gentle", points=200, rounds=900), Scene(), 0, 900)
    shown = [each.snapshot for each in frames_of(run, Style().notation)]
    numbers = [each.number for each in shown if each.phase is None]
    assert (len(set(numbers)), numbers[:3], numbers[-1]) == (MOST_ROUNDS, [0, 1, 2], 900)
    assert {each.number for each in shown if each.phase} == {1}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--output", "page.png"], "must end in .html or .pdf"),
        (["--output", "page.pdf", "--rounds", "0"], "number of rounds"),
        (["--output", "nowhere/page.pdf"], "no folder"),
    ],
)
def test_what_the_command_refuses(qapp, capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["export", str(table_path("li_hang_8_1")), *words]) == 1
    assert (cause in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])
