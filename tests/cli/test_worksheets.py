"""Worksheets, from the command line and the window, checked by working them afresh."""

import math
import os
import re
import shutil
import subprocess
import sys
from fractions import Fraction

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFontDatabase

from adaboost_gui.cli import main
from adaboost_gui.model.analysis.exercises import variants
from tests.cli.sheets import letters, rows, worked
from tests.support import ROOT, refuse_to_replace, table_path


@pytest.mark.parametrize("dimensions", [1, 2])
def test_variants_differ_and_each_is_solved_in_three_rounds_without_a_tie(dimensions):
    sets = [
        (run.dataset.x.tolist(), (2 * run.dataset.y - 1).tolist())
        for run in variants(7, 60, dimensions)
    ]
    assert len(set(map(str, sets))) == 60
    answers = [[e for _, e, *_ in worked(x, y)] for x, y in sets]
    apart = 4 if dimensions == 1 else 8  # twelve points on a line allow only a few sets of errors
    assert all(each not in answers[k + 1 : k + 1 + apart] for k, each in enumerate(answers))
    for x, y in sets:
        assert len(y) == len(set(map(tuple, x))) == 12
        assert all(value.is_integer() for point in x for value in point)
        for m, (errors, e, _, _, f) in enumerate(worked(x, y), 1):
            assert (errors.count(e), errors.index(e) > 1, 0 < e < 0.5) == (1, True, True)
            assert min(map(abs, f)) > 1e-9
            assert all(t * score > 0 for t, score in zip(y, f, strict=True)) == (m == 3)
    assert [run.dataset.x.tolist() for run in variants(7, 5, dimensions)] == [
        x for x, _ in sets[:5]
    ]
    assert [run.dataset.x.tolist() for run in variants(8, 5, dimensions)] != [
        x for x, _ in sets[:5]
    ]


@pytest.fixture
def make(tmp_path, qapp):
    def make(name, *arguments):
        assert main(["worksheet", *map(str, arguments), "--output", str(tmp_path / name)]) == 0
        return tmp_path / name, (tmp_path / name).with_stem(f"{(tmp_path / name).stem}-key")

    return make


@pytest.mark.parametrize("seed", range(4))
def test_the_key_is_the_answer_to_the_sheet_as_printed(make, seed):
    dimensions = 1 + seed % 2
    sheet, key = (
        p.read_text("utf-8") for p in make("s.tex", "--seed", seed, "--dimensions", dimensions)
    )
    axes = ["x"] if dimensions == 1 else ["x{}_{1}", "x{}_{2}"]
    x, (y,) = list(zip(*(rows(sheet, axis)[0] for axis in axes), strict=True)), rows(sheet, "y")
    every_error = []
    for m, (errors, e, alpha, weights, _) in enumerate(worked(x, y), 1):
        assert rows(sheet, f"D{{}}_{{{m + 1}}}") == [[None] * len(y)]
        assert f"{alpha:.4f}" not in sheet
        assert rows(key, f"D{{}}_{{{m + 1}}}")[:2] == [weights, weights]
        assert rf"$\dfrac{{{e.numerator}}}{{{e.denominator}}}$ & ${alpha:.4f}$" in key
        assert Fraction(*map(int, re.findall(r"boxed\{\\dfrac\{(\d+)\}\{(\d+)", key)[m - 1])) == e
        every_error += errors[2::2]
    assert [e for row in rows(key, r"{+}1\text{, else }{-}1") for e in row] == every_error
    assert rows(key, "f(x)")[0] == pytest.approx(list(worked(x, y))[-1][-1], abs=6e-5)


def test_example_8_1_with_its_tie_and_its_exact_normalisers(make):
    sheet, key = (path.read_text("utf-8") for path in make("s.tex", table_path("li_hang_8_1")))
    assert "lowest threshold" in sheet
    assert rows(key, "D{}_{4}")[0][2:4] == [Fraction(1, 8), Fraction(11, 108)]
    for z in (r"\frac{\sqrt{21}}{5}", r"\frac{\sqrt{33}}{7}", r"\frac{6\sqrt{2}}{11}"):
        assert z in key


@pytest.mark.parametrize(
    ("language", "title"), [("en", "AdaBoost by hand"), ("zh_CN", "手算 AdaBoost")]
)
def test_each_variant_has_one_pdf_page_and_its_key_is_named_on_every_page(make, language, title):
    if language != "en" and not QFontDatabase.families(
        QFontDatabase.WritingSystem.SimplifiedChinese
    ):
        pytest.skip("no Chinese font is installed")
    paths = make(
        "s.pdf",
        "--variants",
        4,
        "--dimensions",
        2,
        "--seed",
        731,
        "--language",
        language,
        "--working",
    )
    sheets, keys = ([letters(page) for page in PdfReader(p).pages] for p in paths)
    assert len(sheets) == 4
    assert all(title.replace(" ", "") in page for page in sheets)
    assert all("731" in page for page in keys)
    assert not any("731" in page for page in sheets)
    alpha = f"{variants(731, 4, 2)[3].rounds[2].alpha:.4f}"
    assert (alpha in keys[-1] + keys[-2], alpha in sheets[-1]) == (True, False)


@pytest.mark.parametrize(("engine", "language"), [("pdflatex", "en"), ("xelatex", "zh_CN")])
def test_the_latex_compiles_whatever_the_classes_are_called(make, tmp_path, engine, language):
    package = "ctex.sty" if language != "en" else "tikz.sty"
    if (
        not shutil.which(engine)
        or subprocess.run(["kpsewhich", package], capture_output=True).returncode
    ):
        pytest.skip(f"{engine} with {package} is not installed")
    names = ("50%_&{x}", r"\end{document}$")
    lines = [f"{k},{k * k % 7},{names[k % 5 < 2]}" for k in range(30)]
    (tmp_path / "t.csv").write_text("\n".join(["θ_1,Δ^2,class", *lines]))
    for path in make("s.tex", tmp_path / "t.csv", "--rounds", 4, "--language", language):
        log = subprocess.run(
            [engine, "-halt-on-error", path.name],
            cwd=tmp_path,
            capture_output=True,
            stdin=subprocess.DEVNULL,
        )
        assert (log.returncode, re.findall(b"Overfull.*|Missing char.*", log.stdout)) == (0, [])
    assert "50%" in PdfReader(tmp_path / "s.pdf").pages[0].extract_text()


def test_a_tiny_coordinate_is_not_written_with_an_e(make, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n0.00001,1\n0.00003,0\n0.00004,1\n")
    for path in make("s.tex", tmp_path / "t.csv"):
        assert r"3 \times{} 10^{{-}5}" in path.read_text("utf-8")
        assert not re.search(r"\de\{?-", path.read_text("utf-8"))


def test_a_guess_at_the_columns_is_reported_and_can_be_overruled(make, tmp_path, capsys):
    (tmp_path / "t.csv").write_text("x,class,weight\n1,a,2\n2,b,1\n4,a,3\n5,a,1\n")
    make("s.tex", tmp_path / "t.csv")
    assert "Took x, weight for the features" in capsys.readouterr().err
    sheet, _ = make("s.tex", tmp_path / "t.csv", "--features", "x")
    assert rows(sheet.read_text("utf-8"), "x") == [[1, 2, 4, 5]]


def test_a_perfect_stump_ends_the_sheet(make):
    sheet, key = (path.read_text("utf-8") for path in make("s.tex", table_path("separable")))
    assert ("up to round 1" in sheet, rows(key, "D{}_{2}")) == (True, [])
    assert r"\infty" in key


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([table_path("xor")], "No stump beats guessing"),
        ([table_path("three_rings")], "exactly two classes"),
        ([table_path("li_hang_8_2")], "exactly two classes"),
        ([table_path("two_gaussians")], "up to 30 points, not 900"),
        ([table_path("toy_2d"), "--rounds", 0], "1 to 6 rounds"),
        ([table_path("toy_2d"), "--variants", 3], "--variants makes points up"),
        (["--rounds", 4], "--rounds needs a FILE"),
        (["--variants", 0], "1 to 1,000 variants"),
        (["--seed", -1], "A seed is 0 to"),
        (["--output", "s.docx"], "must end in .pdf or .tex"),
        (["--output", "old.tex"], "would replace old-key.tex"),
    ],
)
def test_what_cannot_be_set_is_refused(arguments, cause, tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old-key.tex").write_text("mine")
    assert main(["worksheet", "--output", "s.pdf", *map(str, arguments)]) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_pdf_needs_no_display(tmp_path):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "adaboost_gui", "worksheet", "--output", tmp_path / "s.pdf"]
    assert subprocess.run(command, env=env, cwd=ROOT, capture_output=True).returncode == 0
    assert len(PdfReader(tmp_path / "s.pdf").pages) == 1


def test_a_sheet_does_not_unlock_its_key(make):
    pairs = [[path.read_text("utf-8") for path in make(f"{n}.tex")] for n in range(3)]
    seeds = [re.search(r"Seed (\d+)", key)[1] for _, key in pairs]
    assert len(set(seeds)) > 1
    assert not any("Seed" in sheet for sheet, _ in pairs)
    assert [p.read_text("utf-8") for p in make("again.tex", "--seed", seeds[0])] == pairs[0]


@pytest.mark.parametrize("held", ["read-only", "open elsewhere"])
def test_a_sheet_and_its_key_are_replaced_together_or_not_at_all(run, tmp_path, monkeypatch, held):
    run("worksheet", "--seed", 1, "--output", "s.tex")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    if held == "read-only":
        (tmp_path / "s-key.tex").chmod(0o444)
    else:
        refuse_to_replace(monkeypatch, "s-key.tex", times=math.inf)
    assert "s-key.tex" in run("worksheet", "--seed", 2, "--output", "s.tex", fails=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before
