"""Slides, and the frames that they share with the web page."""

import unicodedata

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QDialog

from adaboost_gui.cli import main
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import Style
from adaboost_gui.files.handouts.frames import MOST_ROUNDS, Run, frames_of
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_lesson
from adaboost_gui.gui.handouts.web_page import as_web_page
from tests.cli.sheets import letters
from tests.support import FAMILY, family_document, table_path


def slides_in(path):
    pages = PdfReader(path).pages
    assert {round(page.mediabox.width / page.mediabox.height, 2) for page in pages} == {1.78}
    return list(map(letters, pages))


def test_a_range_of_rounds_leaves_the_window_where_it_was(li_hang, tmp_path):
    li_hang.choose("step", "export_slides")
    li_hang.find("first_round").setValue(2)
    li_hang.find("last_round").setValue(3)
    li_hang.answer("OK", QDialog)
    li_hang.name_file(tmp_path / "run.pdf")
    slides = slides_in(tmp_path / "run.pdf")
    assert ["round2" in each for each in slides[:6]] == [True] * 6
    assert ["0.7520" in each for each in slides] == [False] * 8 + [True, True, True, True]
    assert (li_hang.round, len(li_hang.workspace.snapshot.rounds)) == (1, 1)


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_every_lesson_asks_on_one_slide_and_answers_on_the_next(app, tmp_path, name):
    app.choose(f"lesson_{name}", "export_slides")
    app.name_file(tmp_path / "lesson.pdf")
    for slide, text in zip(
        shipped_lesson(name).slides, slides_in(tmp_path / "lesson.pdf"), strict=True
    ):
        assert unicodedata.normalize("NFKC", "".join(slide.text.split())) in text
        assert ("✓" in text) == (slide.question is not None and not slide.is_asking)


@pytest.mark.parametrize("member", FAMILY)
def test_every_kind_of_run_has_a_frame_for_each_phase(qapp, member):
    document = family_document(member, points=16, rounds=1)
    run = Run.of(document, Scene(), 0, 1)
    phases = [each.snapshot.phase for each in frames_of(run, Style().notation)]
    assert phases == [None, *document.phases[:-1], None]
    assert 10_000 < len(as_web_page(run, Style().notation)) < 500_000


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
