"""What the pages say, and which parts are in sight, with no window."""

from dataclasses import replace
from fractions import Fraction
from math import log

import pytest

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import Chart, Table, Words
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.scene import Scene, visible_parts
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import Working
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import FAMILY, document, family_document, load, mixed_table


def book(rounds):
    return TrainedSnapshot.of(document(*load("li_hang_8_1"), rounds=rounds))


def content(name, run, **scene):
    return PAGES[name].content(run, Scene(name, **scene).opened_on(run.dataset))


@pytest.mark.parametrize("member", FAMILY)
def test_every_page_has_something_to_say_and_asks_nothing_of_an_export(member):
    run = TrainedSnapshot.of(family_document(member, points=20, rounds=2))
    for snapshot in (TrainedSnapshot.at(run.document, run.history, 0), run):
        for name in (name for name, page in PAGES.items() if page.applies(snapshot)):
            blocks = content(name, snapshot, is_live=False, in_lesson=True).blocks
            words = [each.text for each in blocks if isinstance(each, Words)]
            words += [each.title for each in blocks if isinstance(each, Chart)]
            assert words or name == "compare"
            assert not [
                each for each in words if each.startswith(("Press", "Click")) or "Drag" in each
            ]


def test_why_stump_lists_the_books_candidates_and_previews_each():
    blocks, choice = content("stump", book(1))
    (table,) = [each for each in blocks if isinstance(each, Table)]
    x, y = load("li_hang_8_1")
    assert choice.tree.root.threshold == 2.5
    for row, cells in enumerate(table.rows):
        wrong = table.preview(row).tree.predict(x) != (y == 1)
        assert f"{wrong.mean():.4g}" in cells


def test_a_rounds_quantities_keep_their_values_and_fractions():
    run = book(2)
    found = wording_of(run).quantities(Working(run, Style(fractions=True)))
    fractions = {name: each.fraction for name, each in found.items() if each.fraction}
    assert fractions == {
        "error": Fraction(3, 14),
        "wrong_factor": Fraction(7, 3),
        "right_factor": Fraction(7, 11),
    }
    assert found["alpha"].value == pytest.approx(log(11 / 3) / 2)


@pytest.mark.parametrize(("most", "offered"), [(None, 2), (3, 3), (9, 4)])
def test_a_forest_says_how_many_features_it_really_offers(most, offered):
    own = Document(mixed_table(40), Settings("random-forest", rounds=1, max_features=most))
    run = replace(TrainedSnapshot.of(own), phase=Phase.CHOOSE)
    words = " ".join(each.text for each in content("maths", run).blocks if isinstance(each, Words))
    assert f"offered {offered} of the 4 features" in words


@pytest.mark.parametrize(
    ("scene", "canvases", "strip", "page"),
    [
        (Scene(), 1, "sum", True),
        (Scene(is_split=True), 2, "sum", True),
        (Scene(is_split=True, as_table=True), 1, "sum", True),
        (Scene(presenting=True), 1, "sum", False),
        (Scene(presenting=True, strip="table"), 1, "", True),
        (Scene(presenting=True, strip="", is_split=True), 2, "", False),
        (Scene("margins", presenting=True), 1, "sum", True),
    ],
)
def test_a_hall_sees_one_thing_beside_the_canvas(scene, canvases, strip, page):
    parts = visible_parts(book(1), scene)
    assert (len(parts.panes), parts.strip, parts.page) == (canvases, strip, page)
    assert parts.controls is not scene.presenting
