import re
import sys
from itertools import count

import pytest

from adaboost_gui import progress
from adaboost_gui.cli import main
from tests.support import table_path


@pytest.mark.parametrize("is_terminal", [True, False])
@pytest.mark.parametrize(
    ("words", "what"),
    [
        (["fit", str(table_path("li_hang_8_1")), "--rounds", "40"], "Training"),
        (["worksheet", "--variants", "9", "--output", "s.tex", "--language", "en"], "Making up"),
    ],
)
def test_a_long_command_has_a_bar_on_a_terminal_only(
    qapp, monkeypatch, capsys, tmp_path, is_terminal, words, what
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(progress, "monotonic", count(0, 0.05).__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert main(words) == 0
    printed, bar = capsys.readouterr()
    assert "\r" not in printed
    if is_terminal:
        shares = list(map(int, re.findall(rf"(\d+)% \[[#.]+\] {what}", bar)))
        assert shares == sorted(shares)
        assert shares[0] < 50 < shares[-1]
        assert bar.endswith(" " * 20 + "\r")
    else:
        assert bar == ""
