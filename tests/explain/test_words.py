import numpy as np
import pytest

from adaboost_gui.explain.formatting.numbers import decimal, spread_texts, threshold_text
from adaboost_gui.explain.formatting.numerals import parse_number, parse_numbers
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.summary import summarise
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import document, load


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (3 / 14, "0.2143"),
        (0.12345, "0.1235"),
        (1 / 14, "0.07143"),
        (6.5, "6.5"),
        (0.75199, "0.7520"),
        (3e-7, "3.000e-07"),
        (np.inf, "∞"),
    ],
)
def test_decimals(value, text):
    assert decimal(value) == text


@pytest.mark.parametrize(
    ("low", "high", "text"),
    [
        (0.1, 0.2, "0.15"),
        (2, 4, "3"),
        (12.34567, 12.34568, "12.345675"),
        (1e9, 1e9 + 1, "1000000000.5"),
        (1 / 3, 2 / 7 + 1, "0.80952"),
        (1 / 3, 1 / 3 + 1e-7, "0.3333334"),
    ],
)
def test_a_written_threshold_still_separates_its_neighbours(low, high, text):
    assert threshold_text((low + high) / 2, np.array([low, high])) == text


def test_typed_numbers():
    assert [parse_number(text) for text in ("1/8", " −2.5", "1e3")] == [0.125, -2.5, 1000]


@pytest.mark.parametrize("algorithm", ["adaboost", "samme"])
def test_the_story_of_a_round(algorithm):
    summary = summarise(
        TrainedSnapshot.of(document(*load("li_hang_8_1"), algorithm=algorithm, rounds=1)), Style()
    )
    assert summary.headline == "If x ≤ 2.5, predict +1, else −1."
    alpha = "0.4236" if algorithm == "adaboost" else "0.8473"
    assert summary.numbers == (("e: weighted error", "0.3"), ("α: its vote", alpha))


def test_the_constant_rule_in_words():
    summary = summarise(TrainedSnapshot.of(document(*load("needs_constant"), rounds=1)), Style())
    assert summary.headline.startswith("Always predict +1")


@pytest.mark.parametrize(
    "text", ["2.5, 8.5", "2.5,8.5", "2,5 8,5", "2,5; 8,5", "5/2,17/2", "2.5、8.5,"]
)
def test_a_typed_list_with_either_decimal_mark(text):
    assert parse_numbers(text) == (2.5, 8.5)


def test_a_comma_that_could_mean_two_things():
    assert parse_numbers("1,2,4") == (1, 2, 4)
    assert parse_number("0,125") == 0.125
    with pytest.raises(ValueError, match="thousands or a decimal"):
        parse_number("1,250")


@pytest.mark.parametrize("text", ["1,2, 3", "0,1, 2,3, 4,5", "2,5, 8,5", "1,2，3"])  # noqa: RUF001
def test_a_list_whose_commas_could_be_either_is_refused(text):
    with pytest.raises(InputError, match="ambiguous"):
        parse_numbers(text)


@pytest.mark.parametrize("text", ["2。5", "２．５", "5／2", "2，5"])  # noqa: RUF001
def test_a_number_from_a_chinese_keyboard(text):
    assert parse_number(text) == 2.5


@pytest.mark.parametrize(
    ("ends", "texts"),
    [
        ([2019.52, 2020.47], ["2019.52", "2020.47"]),
        ([1e-12, 3.14159e-12], ["1e-12", "3.14e-12"]),
        ([-0.01234, 2.0], ["−0.0123", "2"]),
        ([93000.0, 473210.0], ["93000", "473000"]),
    ],
)
def test_the_digits_of_a_range_follow_its_width(ends, texts):
    assert spread_texts(ends) == texts
