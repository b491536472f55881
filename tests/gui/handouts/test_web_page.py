"""The web page, in a real browser."""

import math
import shutil
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from adaboost_gui import web_page
from adaboost_gui.cli import main
from adaboost_gui.files.lessons.shipped import shipped_path
from tests.support import load, table_path

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def visit(qapp, browser, tmp_path):
    """Export a file and open the page. It may fetch nothing, and must not complain."""
    complaints, path = [], tmp_path / "page.html"

    def visit(source, *options, width=1366, **device):
        if not path.exists():
            assert main(["export", str(source), "--output", str(path), *options]) == 0
        page = browser.new_page(viewport={"width": width, "height": 800}, **device)
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or complaints.append(r))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda each: complaints.append(each))
        page.goto(path.as_uri())
        return page

    yield visit
    assert complaints == []


def shown(page, selector):
    return page.locator(f"section:not([hidden]) {selector}")


def cells(page):
    rows = shown(page, ".rounds tr").all()[1:]
    return [row.locator("td").all_inner_texts() for row in rows]


def pixels(page):
    return pixels_in(shown(page, ".canvases figure > svg:visible"))


def pixels_in(element):
    return np.asarray(Image.open(BytesIO(element.screenshot())).convert("RGB")).astype(int)


def test_example_8_1_by_keyboard_on_a_laptop(visit):
    page = visit(table_path("li_hang_8_1"), "--rounds", "3")
    expect(page.locator("#back")).to_be_disabled()
    for key in ("Space", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    alphas = [f"{math.log(odds) / 2:.4f}" for odds in (7 / 3, 11 / 3, 9 / 2)]
    assert [row[1:3] for row in cells(page)] == [
        list(pair) for pair in zip(("3/10", "3/14", "2/11"), alphas, strict=True)
    ]
    expect(page.locator("#step")).to_be_disabled()
    expect(shown(page, "[aria-label='Vote and error by round']")).to_be_in_viewport()
    expect(shown(page, "mn").get_by_text(alphas[2]).first).to_be_visible()

    for key in ("ArrowLeft", ".", "."):
        page.keyboard.press(key)
    expect(page.locator("#status")).to_contain_text("2 of 6")
    assert cells(page)[2][1:3] == ["2/11", ""]  # α is still to come
    page.keyboard.press(",")
    expect(page.locator("[aria-current]")).to_have_text("Choose")
    page.locator("#back").focus()
    for _ in range(2):  # the focus stays, and Space then presses that button only
        page.keyboard.press("Space")
    assert len(cells(page)) == 1


SMALLEST_TEXT = """() => {
  const section = document.querySelector("section:not([hidden])");
  const size = (each) => parseFloat(getComputedStyle(each).fontSize);
  const words = [...section.querySelectorAll("*"), ...document.querySelectorAll("nav *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()));
  const inside = (node) => [...node.querySelectorAll("text, use")].flatMap((each) =>
    each.matches("text") ? [size(each)] : inside(document.querySelector(each.href.baseVal)));
  const plots = [...section.querySelectorAll("figure > svg")].filter((each) => each.clientWidth);
  const drawn = plots.flatMap((plot) =>
    inside(plot).map((each) => (each * plot.clientWidth) / plot.viewBox.baseVal.width));
  return [Math.min(...words.map(size)), drawn.length && Math.min(...drawn)];
}"""


def test_by_touch_on_a_phone_in_light_and_dark(visit):
    grounds = []
    for scheme in ("light", "dark"):
        source = table_path("li_hang_8_1")
        page = visit(source, "--rounds", "2", width=390, has_touch=True, color_scheme=scheme)
        before = pixels(page)
        page.tap("#step")
        for number in ("3/10", "0.4236"):
            expect(shown(page, "header dd").get_by_text(number)).to_be_in_viewport(ratio=1)
        assert min(page.evaluate(SMALLEST_TEXT)) >= 12
        table = shown(page, ".rounds")
        assert table.evaluate("each => each.scrollWidth - each.clientWidth") == 0
        page.locator("#phases").get_by_text("Its vote").tap()
        expect(shown(page, ".canvases figcaption")).to_contain_text("0.4236")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert before.shape != pixels(page).shape or (before != pixels(page)).any()
        grounds.append(np.median(pixels(page)))
    assert grounds[0] > 200 > 60 > grounds[1]


def test_a_lesson_asks_before_it_reveals(visit):
    page = visit(shipped_path("by_hand"), "--language", "en")
    expect(page.locator("#step")).to_be_disabled()  # or a double tap would give the answer away
    for key in ("PageDown", "PageDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    assert "✓" not in shown(page, "header").inner_text()
    shown(page, "[data-choice=A]").click()
    expect(shown(page, ".verdict")).to_have_text("You predicted A, and it is B.")
    expect(page.get_by_role("status")).to_contain_text("You predicted A, and it is B.")
    expect(shown(page, ".right")).to_contain_text("3/10")
    for key in ("ArrowLeft", "b"):
        page.keyboard.press(key)
    expect(shown(page, ".verdict")).to_have_text("You predicted right.")
    page.click("#step")
    shown(page, "header").get_by_text("Reveal").click()
    assert "You predicted" not in shown(page, "header").inner_text()


def test_the_place_and_the_answers_last_through_a_reload_and_back(visit, tmp_path):
    page = visit(shipped_path("by_hand"), "--language", "en")
    for key in ("a", "ArrowRight", "a"):
        page.keyboard.press(key)
    (tmp_path / "elsewhere.html").write_text("<link rel=icon href=data:,>Elsewhere")
    for leave in (
        page.reload,
        lambda: (page.goto((tmp_path / "elsewhere.html").as_uri()), page.go_back()),
    ):
        leave()
        expect(page.locator("#where")).to_have_text("page 2 of 5")
        expect(shown(page, ".verdict")).to_have_text("You predicted right.")
    page.click("#back")
    expect(shown(page, "[aria-pressed=true]")).to_contain_text("0.4236")
    page.click("#back")
    expect(shown(page, ".verdict")).to_have_text("You predicted A, and it is B.")
    page.go_back()
    expect(page.locator("#where")).to_have_text("page 2 of 5")


def test_with_no_script_it_is_a_document(visit):
    page = visit(table_path("li_hang_8_1"), "--rounds", "3", java_script_enabled=False)
    headings = page.locator("h2:visible").all_inner_texts()
    assert headings == ["Before the first round", "Round 1", "Round 2", "Round 3"]
    assert page.locator(".canvases svg[role=img]:visible").count() == 4
    assert (page.locator(".rounds:visible").count(), page.locator("button:visible").count()) == (
        1,
        0,
    )
    assert pixels_in(page.locator("#round-2 .laptop")).std() > 10


def test_users_text_stays_text(visit, tmp_path):
    odd = "</script></title><b id=bold>$data\"'&amp;"
    (tmp_path / "mine.toml").write_text(
        f"""format = "adaboost-gui-lesson"
version = 2
title = '''{odd}'''
[[page]]
points.table = '''
<i>x</i>,class
1,<b>
2,<b>
3,]]>&
4,<b>'''
round = 1
show = ["table"]
text = '''{odd}'''
question = {{ ask = '''{odd}''', choices = ["<b>", "<i>"], answer = "<b>", text = "<b>" }}"""
    )
    page = visit(tmp_path / "mine.toml")
    assert (page.title(), shown(page, "header").inner_text().count(odd)) == (odd, 3)
    assert "<i>x</i>" in cells(page)[0][-1]
    assert page.locator("#bold, td b, td i, button b").count() == 0
    assert pixels(page).std() > 10  # the drawing is still well formed


def test_every_term_of_the_sum_has_its_vote_and_its_name(visit, tmp_path):
    (tmp_path / "sum.toml").write_text(
        'format = "adaboost-gui-lesson"\nversion = 2\ntitle = "Sum"\n[[page]]\ntext = "Three"\n'
        'points.example = "toy_2d"\nround = 3\nshow = ["sum"]'
    )
    page = visit(tmp_path / "sum.toml")
    assert [" ".join(each.split()) for each in shown(page, ".sum li").all_inner_texts()] == [
        "0.4236 × G₁: x1 ≤ 2.5",
        "+ 0.6496 × G₂: x1 ≤ 8.5",
        "+ 0.9229 × G₃: x2 ≤ 6.5",
        "= f₃: ensemble",
    ]
    assert all(pixels_in(each).std() > 10 for each in shown(page, ".sum svg").all())


def test_two_pages_in_one_notebook_keep_apart(browser):
    first, second = (web_page(*load(name), rounds=2) for name in ("li_hang_8_1", "toy_2d"))
    page = browser.new_page()
    page.set_content(first._repr_html_() + second._repr_html_())
    frames = [page.frame_locator("iframe").nth(index) for index in range(2)]
    for frame in (frames[0], frames[0], frames[1]):
        frame.locator("#step").click()
    expect(frames[0].locator("#where")).to_have_text("Round 2 of 2")
    expect(frames[1].locator("#where")).to_have_text("Round 1 of 2")
    assert (page.url, page.evaluate("history.length")) == ("about:blank", 1)
