"""The web page, in a real browser."""

import math
import shutil
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from adaboost_gui.cli import main
from adaboost_gui.files.lessons.shipped import shipped_path
from tests.support import table_path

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
        page.on("request", lambda each: each.url == path.as_uri() or complaints.append(each.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda each: complaints.append(each))
        page.goto(path.as_uri())
        page.wait_for_selector("nav")
        return page

    yield visit
    assert complaints == []


def cells(page):
    return [row.locator("td").all_inner_texts() for row in page.locator("tr").all()[1:]]


def pixels(page):
    page.evaluate("Promise.all([...document.images].map(each => each.decode()))")
    shot = Image.open(BytesIO(page.locator("figure").screenshot())).convert("RGB")
    return np.asarray(shot).astype(int)


def test_example_8_1_by_keyboard_on_a_laptop(visit, tmp_path):
    page = visit(table_path("li_hang_8_1"), "--rounds", "3")
    assert (tmp_path / "page.html").stat().st_size < 500_000
    expect(page.locator("#back")).to_be_disabled()
    for key in ("Space", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    alphas = [f"{math.log(odds) / 2:.4f}" for odds in (7 / 3, 11 / 3, 9 / 2)]
    assert [row[2:4] for row in cells(page)] == [
        list(pair) for pair in zip(("3/10", "3/14", "2/11"), alphas, strict=True)
    ]
    expect(page.locator("#step")).to_be_disabled()
    expect(page.get_by_alt_text("Vote and error by round")).to_be_in_viewport()
    expect(page.locator(f"aside img[alt*='9/2 = {alphas[2]}']")).to_be_visible()

    for key in ("ArrowLeft", ".", "."):
        page.keyboard.press(key)
    expect(page.locator("figcaption")).to_contain_text("2 of 6")
    assert cells(page)[2][2:4] == ["2/11", ""]  # α is still to come
    page.keyboard.press(",")
    expect(page.locator("[aria-current]")).to_have_text("Choose")
    page.locator("#back").focus()
    for _ in range(2):  # the focus stays, and Space then presses that button only
        page.keyboard.press("Space")
    assert len(cells(page)) == 1


def test_by_touch_on_a_phone_in_light_and_dark(visit):
    grounds = []
    for scheme in ("light", "dark"):
        page = visit(
            table_path("li_hang_8_1"),
            "--rounds",
            "2",
            width=390,
            has_touch=True,
            color_scheme=scheme,
        )
        before = pixels(page)
        page.tap("#step")
        page.get_by_text("Its vote").tap()
        expect(page.locator("figcaption")).to_contain_text("0.4236")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert before.shape != pixels(page).shape or (before != pixels(page)).any()
        grounds.append(np.median(pixels(page)))
    assert grounds[0] > 200 > 60 > grounds[1]


def test_a_lesson_asks_before_it_reveals(visit):
    page = visit(shipped_path("by_hand"), "--language", "en")
    assert "✓" not in page.inner_text("header")
    page.click("#answer_A")
    expect(page.get_by_text("You predicted A, and it is B.")).to_be_visible()
    expect(page.locator("button.right")).to_contain_text("3/10")
    for key in ("ArrowLeft", "b"):
        page.keyboard.press(key)
    expect(page.get_by_text("You predicted right.")).to_be_visible()
    for _ in range(2):
        page.click("#step")
    assert "You predicted" not in page.inner_text("header")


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
    assert (page.title(), page.inner_text("header").count(odd)) == (odd, 3)
    assert "<i>x</i>" in cells(page)[0][1]
    assert page.locator("b, i").count() == 0
    assert pixels(page).std() > 10  # the drawing is still well formed


def test_every_term_of_the_sum_has_its_vote_and_its_name(visit, tmp_path):
    (tmp_path / "sum.toml").write_text(
        'format = "adaboost-gui-lesson"\nversion = 2\ntitle = "Sum"\n[[page]]\ntext = "Three"\n'
        'points.example = "toy_2d"\nround = 3\nshow = ["sum"]'
    )
    page = visit(tmp_path / "sum.toml")
    page.evaluate("Promise.all([...document.images].map(each => each.decode()))")
    shot = Image.open(BytesIO(page.locator(".strip img").screenshot())).convert("L")
    captions = np.asarray(shot)[-shot.height // 8 :] < 100
    assert all(quarter.sum() > 30 for quarter in np.array_split(captions, 4, axis=1))
