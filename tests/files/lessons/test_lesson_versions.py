"""What a lesson's keys mean in each version of the format."""

from pathlib import Path

import pytest

from adaboost_gui.files.lessons.reading import decode_lesson
from tests.support import REFERENCE

HOURS = "hours,score,passed\\n1,3.5,no\\n2,6.5,no\\n3,2.5,yes"
MIDDLE = "p,kind,q\\n5.5,a,3.5\\n2.5,b,6.5\\n3.5,a,2.5"


def documents(version, *pages):
    text = f'format = "adaboost-gui-lesson"\nversion = {version}\ntitle = "T"\n'
    text += "".join(f'[[page]]\ntext = "Look."\n{page}\n' for page in pages)
    return [
        slide.bookmark.document for slide in decode_lesson(text.encode(), Path("t.toml")).slides
    ]


@pytest.mark.parametrize(
    ("version", "table", "names"),
    [
        (1, HOURS, ("score",)),
        (2, HOURS, ("hours", "score")),
        (1, MIDDLE, ("p", "q")),
        (2, MIDDLE, ("p", "kind", "q")),
    ],
)
def test_version_1_keeps_the_columns_that_its_words_are_about(version, table, names):
    (page,) = documents(version, f'points.table = "{table}"')
    assert page.dataset.names == names
    assert page.dataset.regression == (version == 2 and table == MIDDLE)


def test_a_page_can_name_its_columns_and_its_algorithm_guides_the_guess():
    for keys in ('points.label = "kind"', 'settings.algorithm = "samme"'):
        (page,) = documents(2, f'points.table = "{MIDDLE}"\n{keys}')
        assert page.dataset.classes == ("a", "b")


@pytest.mark.parametrize(("version", "rate"), [(1, 1), (2, 0.1)])
def test_gbdt_has_its_own_rate_from_version_2(version, rate):
    (page,) = documents(version, 'points.example = "toy_2d"\nsettings.algorithm = "gbdt"')
    assert page.settings.rate == rate


@pytest.mark.parametrize(("pinned", "rounds"), [("rounds = 1", [1, 1]), ("depth = 2", [9, 100])])
def test_a_pinned_run_keeps_its_own_rounds_or_else_has_the_pages(pinned, rounds):
    first = f'points.example = "toy_2d"\nround = 9\npinned = {{ {pinned} }}'
    pages = documents(1, first, "settings.rounds = 100")
    assert [page.pinned[0].rounds for page in pages] == rounds


def test_version_2_keeps_the_guesses_that_its_words_are_about():
    path = REFERENCE / "lesson_version_2.toml"

    def read(content):
        slides = decode_lesson(content, path).slides
        return [
            (s.bookmark.document.dataset.names, s.bookmark.document.dataset.classes) for s in slides
        ]

    shops = ("size", "sales"), ("north", "south")
    assert read(path.read_bytes()) == [shops, shops, (("dose",), ("-12", "-4", "6", "9"))]
    assert read(path.read_bytes().replace(b"version = 2", b"version = 3"))[1:] == [
        (("region", "size", "StoreID", "sales"), ()),
        (("dose", "effect"), ()),
    ]
