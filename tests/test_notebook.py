"""What a notebook gets: a model's table, the web page and the window."""

import math
import pickle
import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from adaboost_gui import InputError, fit, load_model, save_model, show, web_page
from adaboost_gui.model.algorithms import ALGORITHMS
from tests.support import gapped, load, noisy


def rows_of(model):
    rows = model._repr_html_().partition("</table>")[0].split("<tr>")[1:]
    cells = (re.split("<t[dh]>", row)[1:] for row in rows)
    return [
        [BeautifulSoup(f"<p>{cell}", "html.parser").get_text() for cell in row] for row in cells
    ]


def test_a_model_displays_its_settings_and_rounds_even_from_a_file(tmp_path):
    model = fit(*load("li_hang_8_1"), rounds=3)
    save_model(model, tmp_path / "model.json")
    for each in (model, pickle.loads(pickle.dumps(model)), load_model(tmp_path / "model.json")):
        head, *rows = rows_of(each)
        assert head == ["Round", "Rule", "e", "α", "Z", "Training error"]
        assert rows[1][:4] == [
            "2",
            "if x ≤ 8.5: +1, else −1",
            "0.2143",
            f"{math.log(11 / 3) / 2:.4f}",
        ]
    assert "rounds=3, learning_rate=1.0" in model._repr_html_()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_long_run_shows_its_ends_its_gaps_and_its_test_error(algorithm):
    x, y = gapped(80)
    y = y > 0 if ALGORITHMS[algorithm].most_classes else y
    model = fit(x, y, algorithm, rounds=30, depth=1, learning_rate=None, test=(x[:9], y[:9]))
    head, *rows = rows_of(model)
    last = len(model.rounds)
    assert (head[-1], rows[-1][0], len(rows)) == ("Test error", str(last), min(last, 21))
    assert float(rows[-1][-1]) == pytest.approx(model.rounds[-1].test_error, abs=6e-5)
    assert any("missing" in row[1] for row in rows)


def test_users_text_stays_text():
    model = fit([[0], [1]], ["<b>$a", "$</table>"], feature_names=["<script>"])
    assert rows_of(model)[1][1] == "if <script> ≤ 0.5: <b>$a, else $</table>"


def test_the_page_loads_no_qt_in_the_caller_and_can_be_saved(tmp_path):
    code = (
        "import sys, adaboost_gui\n"
        "y = ['<a>', 'b', '<a>', '<a>']\n"
        "page = adaboost_gui.web_page([0, 1, 2, 3], y, rounds=2, language='zh_CN')\n"
        "page.save(sys.argv[1])\n"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "run.html"], check=True)
    page = (tmp_path / "run.html").read_text("utf-8")
    assert ("第 2 轮" in page, "&lt;a&gt;" in page, "<a>" in page) == (True, True, False)


@pytest.mark.parametrize("function", [web_page, show])
def test_bad_input_is_refused_in_the_caller(function):
    with pytest.raises(InputError, match="y has 7 classes"):
        function(*noisy(70, 7))
    with pytest.raises(InputError, match="at most 2"):
        function(*noisy(20), learning_rate=3)


def test_show_opens_a_window_that_outlasts_the_call(monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[0]
    )
    show(*load("toy_2d"))
    assert started[0].poll() is None
    started[0].kill()
    started[0].wait()


def test_show_says_so_where_there_is_no_display(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "none")
    with pytest.raises(InputError, match="no display"):
        show(*load("toy_2d"))
