"""What the web page says, read without a browser."""

import math
import re
from html import unescape
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from adaboost_gui.explain.blocks import Words
from adaboost_gui.explain.formatting.markup import parse, spoken
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.pages.base import Content, Page
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import Style
from adaboost_gui.files.handouts.mathml import as_mathml
from adaboost_gui.files.handouts.sequence import Run
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.files.lessons.shipped import shipped_lesson
from adaboost_gui.gui.handouts.slides import as_slides
from adaboost_gui.gui.handouts.web_page import as_web_page
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.cli.sheets import letters
from tests.support import FAMILY, document, family_document, load

NOTATION = Style().notation


def read(source):
    # The parser does not know that a cell or a row ends where the next begins.
    page = as_web_page(source, NOTATION).decode().partition('<svg id="gallery"')[0]
    page = re.sub(r"(<(t[dh]|d[td])\b[^>]*>.*?)(?=<t[dhr]\b|<dd|</table|</div)", r"\1</\2>", page)
    return BeautifulSoup(re.sub(r"(<tr>.*?)(?=<tr>|</table)", r"\1</tr>", page), "html.parser")


def rows_of(table):
    return [[cell.get_text() for cell in row("td")] for row in table("tr")[1:]]


def number(text):
    return float(text.replace("−", "-").replace("∞", "inf").split()[0])


@pytest.mark.parametrize("member", FAMILY)
def test_each_algorithms_page_gives_its_numbers_and_predictions(member):
    own = family_document(member, points=16, rounds=1)
    run = TrainedSnapshot.of(own)
    page = read(Run.of(own, Scene(), 0, 1))
    phases = [f"round-1-{phase.name.lower()}" for phase in own.phases[:-1]]
    assert [section["id"] for section in page("section")] == ["round-0", *phases, "round-1"]

    whole = page.find(id="round-1")
    (row,) = rows_of(whole.find(class_="rounds"))
    assert number(row[-2]) == pytest.approx(run.round.training_error, abs=6e-5)
    assert [each.get_text() for each in whole.header("dd")] == row[1:-2]
    written = [number(each.get_text()) for each in whole("mn")]
    alpha = math.inf if run.round.perfect else run.round.alpha
    for value in filter(None, (alpha, run.round.loss, run.round.out_of_bag_error)):
        assert pytest.approx(value, abs=6e-5) in written

    predictions = [cells[-1] for cells in rows_of(whole.find(class_="points"))]
    if own.dataset.regression:
        assert list(map(number, predictions)) == pytest.approx(
            run.ensemble.predict(own.dataset.x), abs=6e-5
        )
    else:
        assert sum("✗" in each for each in predictions) == run.round.training_mistakes
    assert all(figure.details and figure.svg for figure in whole("figure"))
    assert not page("img")


def test_a_chart_has_its_values_in_words():
    page = read(Run.of(document(*load("li_hang_8_1")), Scene(), 3, 3))
    text = page.find(id="round-3").find(class_="page").details.get_text()
    pairs = (f"({m}, {math.log(odds) / 2:.4f}" for m, odds in enumerate((7 / 3, 11 / 3, 9 / 2), 1))
    assert "α 0.7520: " + ") ".join(pairs) + ")" in text


def test_an_infinite_vote_is_not_given_as_the_height_that_it_is_drawn_at():
    page = read(Run.of(document(*load("separable")), Scene(), 1, 1))
    assert "(1, ∞)" in page.find(id="round-1").find(class_="page").details.get_text()


def test_example_8_1_stays_under_a_megabyte_however_long_the_run():
    run = Run.of(
        document(*load("li_hang_8_1"), rounds=50), Scene(style=Style(fractions=True)), 0, 50
    )
    assert len(as_web_page(run, NOTATION)) < 1_000_000


def test_a_fraction_after_a_logarithm_keeps_its_brackets():
    markup = r"α_{1} = \frac{1}{2} ln \frac{1 − e}{e}"
    assert spoken(parse(markup)) == "α_1 = (1/2) ln ((1 − e)/e)"
    assert re.sub(r' \w+="\w+"', "", as_mathml((markup,))) == (
        "<math><msub><mi>α</mi><mn>1</mn></msub><mo>=</mo><mfrac><mn>1</mn><mn>2</mn></mfrac>"
        "<mi>ln</mi><mfrac><mrow><mn>1</mn><mo>−</mo><mi>e</mi></mrow><mi>e</mi></mfrac></math>"
    )


@pytest.mark.parametrize("name", ["table", "xor"])
def test_a_lesson_asks_for_no_gesture_and_cuts_no_list_in_silence(name):
    lesson = shipped_lesson(name)
    page = read(lesson)
    text = unescape(page.main.get_text(" "))
    assert re.findall(r"\b(?:Drag|Click|Press)\b", text) == []
    lists = page.select(".feature_ranking, .importance")
    assert [len(each("tr")) for each in lists] == [30] * len(lists)
    assert bool(lists) == (name == "table")


def test_a_new_page_needs_no_line_in_any_export(monkeypatch, tmp_path, app):
    class CountPage(Page):
        def of_run(self, snapshot, scene):
            return Content([Words(f"{snapshot.number} rounds so far")])

    monkeypatch.setitem(PAGES, "count", CountPage())
    source = (
        'format = "adaboost-gui-lesson"\nversion = 3\ntitle = "New"\n[[page]]\ntext = "Look."\n'
        'points.example = "toy_2d"\nround = 2\npanel = "count"'
    )
    lesson = decode_lesson(source.encode(), tmp_path / "new.toml")
    assert read(lesson).find(class_="page").get_text() == "2 rounds so far"
    (slide,) = PdfReader(BytesIO(as_slides(lesson, NOTATION))).pages
    assert "2roundssofar" in letters(slide)
    app.window.lessons.begin(lesson)
    app.settle()
    assert app.words("count_page") == "2 rounds so far"
