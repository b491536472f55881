"""Homework for a class, checked by working each student's sheet afresh."""

import csv
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

from adaboost_gui.cli import main
from adaboost_gui.files.class_list import read_class_list
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.model.analysis.exercises import exercise_of, new_point, variants
from tests.cli.sheets import letters, rows, worked
from tests.support import TABLES, workbook

ODD = ["=1+1", "../up", "A & B_{50%}", "Same", "Same", "CON"]


@pytest.fixture
def homework(qapp, tmp_path):
    def make(names, output, *options):
        (tmp_path / "class.txt").write_text("\n".join(names), "utf-8")
        words = ["--names", tmp_path / "class.txt", "--output", tmp_path / output, *options]
        return main(["worksheet", "--seed", "731", "--language", "en", *map(str, words)])

    return make


def answers(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("dimensions", [1, 2])
def test_the_csv_answers_each_students_sheet_as_printed(homework, tmp_path, dimensions):
    names = [f"Student {k}" for k in range(40)]
    assert homework(names, "hw.tex", "--points", 10, "--dimensions", dimensions) == 0
    lines, axes = (
        answers(tmp_path / "hw-key.csv"),
        ["x"] if dimensions == 1 else ["x{}_{1}", "x{}_{2}"],
    )
    for path, name, line in zip(sorted((tmp_path / "hw").iterdir()), names, lines, strict=True):
        sheet = path.read_text("utf-8")
        assert (line["name"], name in sheet, "count its mistakes" in sheet) == (name, True, False)
        x, (y,) = list(zip(*(rows(sheet, axis)[0] for axis in axes), strict=True)), rows(sheet, "y")
        asked = sheet.partition("The new point")[2]
        new = tuple(float(re.search(rf"{re.escape(a)} = ([\d.]+)", asked)[1]) for a in axes)
        assert (len(y), new in x) == (10, False)
        f = 0
        for m, (_, e, alpha, weights, _) in enumerate(worked(x, y), 1):
            assert line[f"weights_{m}"].split() == list(map(str, weights))
            assert [float(line[f"{key}_{m}"]) for key in ("error", "alpha")] == pytest.approx(
                [e, alpha]
            )
            value, cut = new[int(line[f"feature_{m}"]) - 1], float(line[f"threshold_{m}"])
            assert value != cut
            f += alpha * int(line[f"left_vote_{m}"]) * (1 if value < cut else -1)
        assert (float(line["new_f"]), int(line["new_class"])) == (
            pytest.approx(f),
            1 if f > 0 else -1,
        )
    assert min(Counter(line["new_class"] for line in lines)[each] for each in ("1", "-1")) >= 10


def test_the_new_point_is_on_no_given_rules_threshold():
    quiz = next(each for each in EXAMPLES if each.name == "mit_2012_quiz4").load()
    run = exercise_of(quiz, 3)
    assert new_point(run)[0] not in {*run.dataset.x[:, 0], 2, 4, 6}


def test_a_pdf_for_each_student_and_a_line_for_each_in_the_key(homework, tmp_path):
    assert homework(ODD, "hw.pdf") == 0
    sheets = sorted((tmp_path / "hw").iterdir())
    assert [each.stem for each in sheets] == [
        "1 =1+1",
        "2 .._up",
        "3 A & B_{50%}",
        "4 Same",
        "5 Same",
        "6 CON",
    ]
    for path, name in zip(sheets, ODD, strict=True):
        first, working = map(letters, PdfReader(path).pages)
        assert (name.replace(" ", "") in first, "Working" in working, "731" in first) == (
            True,
            True,
            False,
        )
    (key,) = map(letters, PdfReader(tmp_path / "hw-key.pdf").pages)
    for run, name in zip(variants(731, 6, 1), ODD, strict=True):
        assert re.search(
            rf"{re.escape(name.replace(' ', ''))}.{{0,60}}{run.rounds[2].alpha:.4f}", key
        )
    assert answers(tmp_path / "hw-key.csv")[0]["name"] == "'=1+1"

    assert homework(ODD, "again.pdf", "--working") == 0
    assert len(PdfReader(tmp_path / "again-key.pdf").pages) > 12


def test_sheets_that_may_have_been_handed_out_are_not_replaced(homework, tmp_path, capsys):
    assert homework(["One", "Two"], "hw.tex") == 0
    before = {path: path.read_bytes() for path in tmp_path.glob("hw*/*")}
    before |= {path: path.read_bytes() for path in tmp_path.glob("hw-key*")}
    assert homework(["Two", "Three"], "hw.tex") == 1
    assert "Choose another name" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
def test_the_latex_compiles_whatever_the_students_are_called(homework, tmp_path):
    assert homework(ODD, "hw.tex", "--dimensions", 2) == 0
    shutil.copy(sorted((tmp_path / "hw").iterdir())[2], tmp_path / "sheet.tex")
    for name, pages in (("sheet", 2), ("hw-key", 1)):
        subprocess.run(
            ["pdflatex", "-halt-on-error", name], cwd=tmp_path, check=True, capture_output=True
        )
        assert len(PdfReader(tmp_path / f"{name}.pdf").pages) == pages


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Alpha One\r\n\r\nBeta de Two\r\nO'Three\r\n", ["Alpha One", "Beta de Two", "O'Three"]),
        ("One, Alpha\nTwo, Beta\n", ["One, Alpha", "Two, Beta"]),
        ("Student name\nAlpha One\nBeta Two", ["Alpha One", "Beta Two"]),
        ("\ufeffName\nOne, Alpha\nTwo, Beta", ["One, Alpha", "Two, Beta"]),
        ("First name;Surname;ID number;Email\nAlpha;One;7;a@x\n", ["Alpha One 7"]),
        ('Student,ID,Section\n"One, Alpha",007,A\n', ["One, Alpha 007"]),
        ("学号,姓名\n2027001,甲\n2027002,乙\n", ["甲 2027001", "乙 2027002"]),
        ("s101\ns102\n", ["s101", "s102"]),
        (workbook(List=[["Class 3"], ["No.", "Name"], [1, "Alpha One"]]), ["Alpha One"]),
        (
            (TABLES / "class_gradebook.csv").read_bytes(),
            ["Surname A, Given A s1", "Surname B, Given B s2"],
        ),
        ("Alpha\nBeta\nNom\nGamma\n", ["Alpha", "Beta", "Nom", "Gamma"]),
        ("One,Alpha\nNom,Beta\n", ["One, Alpha", "Nom, Beta"]),
        ("Class 3\nName\nAlpha\nNom\n", ["Alpha", "Nom"]),
        ("No.,Name,Student ID\n1,Alpha,s7\n2,Beta,s3\n", ["Alpha s7", "Beta s3"]),
        ("No.,Name\n907,Alpha\n311,Beta\n", ["Alpha 907", "Beta 311"]),
        ("ID,Participant\n7,Alpha\n3,Beta\n", ["Alpha 7", "Beta 3"]),
        ("ID,Email,Élève\n7,a@x,Alpha\n3,b@x,Beta\n", ["Alpha 7", "Beta 3"]),
    ],
    ids=range(17),
)
def test_class_lists_as_people_save_them(tmp_path, content, names):
    (tmp_path / "class").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert read_class_list(tmp_path / "class").students == names


@pytest.mark.parametrize(
    ("names", "options", "cause"),
    [
        (["Name"], [], "has no names"),
        (['"One, Alpha', "Two, Beta", "Three, Gamma"], [], "line 1: a quotation mark is never"),
        (['"Alpha One', 'Beta Two"', "Gamma Three"], [], "line 1: a name runs over several"),
        (["Name,ID", "One, Alpha,7"], [], "line 2: 3 values"),
        (["One"], ["--points", 13], "6 to 12 points"),
        (["One"], ["--variants", 3], "leave --variants out"),
    ],
)
def test_what_it_refuses(homework, tmp_path, capsys, names, options, cause):
    assert homework(names, "hw.pdf", *options) == 1
    assert (cause in capsys.readouterr().err, list(tmp_path.glob("hw*"))) == (True, [])


def test_a_class_lists_guessed_encoding_is_named(run, capsys):
    command = "worksheet", "--names", TABLES / "class_gbk.txt", "--output"
    assert main([*map(str, command), "guessed.tex"]) == 0
    assert "Change that with --encoding" in capsys.readouterr().err
    name = (TABLES / "class_gbk.txt").read_text("gbk").split()[0]
    assert name in run(*command, "told.tex", "--encoding", "gbk")


def test_a_sheet_and_the_key_both_have_the_variant_and_the_whole_id(homework, tmp_path):
    long = "Alpha Beta Gamma Delta Epsilon van der Zeta-Eta"
    assert homework(["Name,ID", f"{long},2027000000123", f"{long},2027000000124"], "hw.pdf") == 0
    key = "".join(map(letters, PdfReader(tmp_path / "hw-key.pdf").pages))
    for number, path in enumerate(sorted((tmp_path / "hw").iterdir()), 1):
        student = f"{long}{2027000000122 + number}".replace(" ", "")
        assert f"{number}{student}" in key
        assert path.stem.endswith(student[-13:])
        sheet, working = map(letters, PdfReader(path).pages)
        assert all(f"Variant{number}" in page and student in page for page in (sheet, working))
        assert "leastweightederror" in sheet


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("--variants 3 --output hw.tex", "--names c.txt --output hw.tex"),
        ("--names c.txt --output hw.tex", "--variants 3 --output hw.tex"),
        ("--names c.txt --output hw.tex", "--variants 3 --output hw.pdf"),
        ("--variants 3 --output hw.tex", "--output hw-key.tex"),
        ("--output hw.pdf", "--variants 3 --output hw.tex"),
    ],
)
def test_sheets_are_never_parted_from_their_key(run, tmp_path, first, second):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    (tmp_path / "c.txt").write_text("One\nTwo\n")
    run("worksheet", *first.split())
    before = files()
    assert "Choose another name" in run("worksheet", *second.split(), fails=True)
    assert files() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_while_a_class_is_written_leaves_all_or_nothing(homework, tmp_path, stop):
    (tmp_path / "class.txt").write_text("One\nTwo\nThree\n")
    code = f"""
import itertools, os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
from adaboost_gui.cli import main
calls = itertools.count()
os.fsync = lambda file: next(calls) == 1 and os.kill(os.getpid(), signal.{stop})
sys.exit(main("worksheet --names class.txt --output hw.tex".split()))
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode != 0
    if stop == "SIGKILL":  # which cannot be put off
        assert list(tmp_path.glob("hw*")) == []
        assert homework(["One", "Two", "Three"], "hw.tex") == 0
    else:
        assert list(tmp_path.rglob(".*")) == []
    assert (len(list(tmp_path.glob("hw/*"))), len(list(tmp_path.glob("hw-key.*")))) == (3, 2)
