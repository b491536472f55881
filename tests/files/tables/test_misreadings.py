"""Tables that are easy to read wrongly without anyone noticing."""

import io

import numpy as np
import openpyxl
import pytest

from adaboost_gui.files.export.tables import points_as_csv
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot
from tests.support import TABLES, table_path, workbook

NFD = "cafe\u0301"


def reading(imported):
    data = imported.dataset
    return data.features, data.target or data.classes, len(data)


@pytest.mark.parametrize(
    ("name", "features", "label", "points"),
    [
        ("accent_two_spellings.csv", "x", ("café", "tea"), 6),
        ("class_named_average.csv", "x y", ("average", "good", "poor"), 7),
        ("class_named_none.csv", "dose age", ("mild", "none", "severe"), 7),
        ("constant_note_column.csv", "area", "price", 5),
        ("counting_feature.csv", "hours score", ("no", "yes"), 6),
        ("currency_target.csv", "area", "price", 7),
        ("gbk_short_labels.csv", "x1 x2", ("否", "是"), 20),
        ("headerless_serial_number.data", "x1 x2", ("B", "M"), 8),
        ("numeric_target.arff", "x", "price", 5),
        ("rows_of_types.tab", "length width", ("a", "b"), 4),
        ("sideways_blank_corner.tsv", "身体 业务 潜力", ("-1", "1"), 10),
        ("spreadsheet_error.csv", "x", ("high", "low"), 4),
        ("target_last_with_counts.csv", "sand water days", "strength", 8),
        ("target_last_with_flag.csv", "rooms age garage", "price", 8),
        ("units_row.csv", "area", "price", 5),
        ("weights_all_rows.arff", "a b", ("no", "yes"), 6),
    ],
)
def test_the_right_columns_and_rows(read, name, features, label, points):
    assert reading(read((TABLES / name).read_bytes())) == (tuple(features.split()), label, points)


def test_the_right_values(read):
    def points(name):
        return read((TABLES / name).read_bytes()).dataset

    prices = points("currency_target.csv").targets
    assert (prices.min(), prices.max()) == (1250.5, 3100.5)
    assert points("headerless_serial_number.data").x[0].tolist() == [18.1, 21.4]
    assert points("weights_all_rows.arff").weights.tolist() == [3, 1, 1, 2, 1, 1]
    assert read((TABLES / "spreadsheet_error.csv").read_bytes()).skipped == 1
    book = np.loadtxt(table_path("li_hang_exercise_8_1"), delimiter=",", skiprows=1)
    sideways = points("sideways_blank_corner.tsv")
    assert (sideways.x.tolist(), sideways.y.tolist()) == (
        book[:, :3].tolist(),
        (book[:, 3] > 0).tolist(),
    )


@pytest.mark.parametrize(
    ("content", "features", "label", "points"),
    [
        # A row goes only on evidence.
        ("g,x\nlow,1\nlow,2\nhigh,8\nhigh,9\nTotal,20\n", "x", ("high", "low"), 4),
        ("g,x\nlow,1\nlow,2\nhigh,8\nhigh,9\nMean,5.0\nSum,20\n", "x", ("high", "low"), 4),
        ("g,x\nlow,1\nlow,2\nhigh,8\nhigh,9\nmean,7\n", "x", ("high", "low", "mean"), 5),
        ("x,g\n1,a\n2,b\n3,a\nTotal,\n", "x", ("a", "b"), 3),
        ("g,x\n#,1\n#,2\n+,3\n+,4\n", "x", ("#", "+"), 4),
        ("x,g\n1,null\n2,Na\n3,None\n4,Na\n5,#REF!\n6,n/a\n", "x", ("Na", "None", "null"), 4),
        ("x,y\n1,5.56\n2,#VALUE!\n3,5.91\n4,None\n5,6.4\n6,-\n7,7.1\n", "x", "y", 4),
        # So does a column.
        ("day,t,g\n1,3.5,a\n2,1.5,b\n3,2.5,a\n", "day t", ("a", "b"), 3),
        ("index,t,g\n1.5,3,a\n2.5,1,b\n0.5,2,a\n", "index t", ("a", "b"), 3),
        ("152000,3,a\n231000,1,b\n198500,2,a\n", "x1 x2", ("a", "b"), 3),
        ("x,g,id\n1,a,7\n2,b,3\n3,a,9\n", "x", ("a", "b"), 3),
        ("x,price,year\n1,2.5,2020\n2,3.5,2020\n3,1.5,2020\n", "x", "price", 3),
        ("x,g,who\n" + "".join(f"{k},{k % 2},n{k}\n" for k in range(9)), "x", ("0", "1"), 9),
        ("t,g\n" + "1.5,a\n2.5,b\n" * 500, "t", ("a", "b"), 1000),
        ("male,t,size\n0,1.5,1\n1,2.5,2\n0,3.5,3\n1,4.5,2\n", "male t", ("1", "2", "3"), 4),
        # Names above units, and titles above names.
        (
            "floor area,sale price\n(sq ft),($)\n1,2.5\n2,3.5\n3,1.5\n",
            "floor_area",
            "sale price",
            3,
        ),
        ("a,b,g\nfurlong,stone,\n1,2,x\n3,4,y\n", "a b", ("x", "y"), 2),
        ("t g\nmg/dL -\n1 x\n3 y\n", "t", ("x", "y"), 2),
        ("My points\nt g\n1 x\n3 y\n", "t", ("x", "y"), 2),
        ("g\tt\tu\nd\tc\tc\nclass\t\t\n1\t2\t3\n2\t3\t4\n3\t5\t3\n", "t u", ("1", "2", "3"), 3),
        (
            "@attribute t real\n@attribute g {1,2,3,4,5}\n@data\n1,1\n2,2\n3,3\n4,4\n5,5",
            "t",
            tuple("12345"),
            5,
        ),
        (
            "@attribute t real\n@attribute g {'5%',b}\n@data\n1,'5%' % x\n2,b,{2}\n",
            "t",
            ("5%", "b"),
            2,
        ),
        # What prints alike is alike.
        (f"x,g\n1,café\n2,{NFD}\u200b\n3,a b\n4,a\u00a0b\n", "x", ("a b", "café"), 4),
    ],
    ids=lambda value: "" if not isinstance(value, str) else value[:24],
)
def test_others_of_the_same_kinds(read, content, features, label, points):
    names = tuple(name.replace("_", " ") for name in features.split())
    assert reading(read(content)) == (names, label, points)


@pytest.mark.parametrize(
    "cells",
    [
        ["$1,250", "$3.50", "-$20", "($7.25)"],
        ["1.250,00 €", "3,50 €", "-20 €", "−7,25 €"],
        ["£1250", "£ 3.5", "£-20", "-£7.25"],
    ],
)
def test_money_is_a_number(read, cells):
    table = "x;price\n" + "".join(f"{k};{cell}\n" for k, cell in enumerate(cells))
    assert read(table).dataset.targets.tolist() == [1250, 3.5, -20, -7.25]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((TABLES / "dense.libsvm").read_bytes(), "LIBSVM"),
        ("# sparse\n1 3:0.5\n-1 1:2 7:1\n", "LIBSVM"),
        ((TABLES / "uneven_list.txt").read_bytes(), "commas .* are ambiguous"),
        ("x,price\n1,$5.5\n2,€6.5\n3,$7.5\n", "mixes currencies"),
        ("x,mass\n1,5.5 kg\n2,6.5 kg\n3,7.5 kg\n", "line 2, column mass: “5.5 kg”"),
        ("x,g\n1,a\n10³,b\n2,a\n", "“10³” is not"),
    ],
    ids=lambda value: "" if not isinstance(value, str) else value[:12],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_last_column_that_is_set_aside_is_named(read):
    notes = read("p,q,kind\n1.5,0.1,\n2.5,0.7,\n3.5,0.4,\n").notes
    assert "Left out kind, which is constant or mostly empty." in notes


@pytest.mark.parametrize(
    ("language", "encoding", "classes"),
    [
        ("zh_CN", "gbk", ("否", "是")),
        ("zh_CN", "gbk", ("瞭", "镕")),
        ("zh_TW", "big5", ("否", "是")),
        ("ja_JP", "shift_jis", ("はい", "否")),
        ("ru_RU", "cp1251", ("да", "нет")),
        ("de_DE", "cp1252", ("Größe", "klein")),
        ("pt_BR", "cp1252", ("ação", "obra")),
        ("pl_PL", "cp1250", ("duży", "mały")),
        ("en_GB", "cp1252", ("café", "thé")),
    ],
)
def test_the_users_language_decides_the_encoding(read, monkeypatch, language, encoding, classes):
    monkeypatch.setenv("LANGUAGE", language)
    text = "x,class\n1,{}\n2,{}\n".format(*classes)
    guessed, plain = read(text.encode(encoding)), read(text.encode())
    assert guessed.dataset.classes == plain.dataset.classes == classes
    assert ([note.option for note in guessed.notes], plain.notes) == (["--encoding"], ())


def test_a_workbooks_merged_labels_hold_for_every_row(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [[], [None, "x", "kind"], *([None, k, "ab"[k > 2]] for k in range(6))]:
        book.active.append(row)
    book.active.merge_cells("C3:C5")
    book.active.merge_cells("C6:C8")
    book.save(file)
    assert read(file.getvalue()).dataset.y.tolist() == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("place", [1, 2])
def test_formulas_with_no_stored_value_are_named(read, place):
    rows = [["p", "q", "r"], *([k, k * k + 0.5, k % 2] for k in range(6))]
    for row in rows[1:]:
        row[place] = "=A2*2"
    with pytest.raises(
        InputError, match=f"line 2, column {'pqr'[place]}: a formula with no stored"
    ):
        read(workbook(S=rows))


def test_a_sheet_that_is_too_wide_blocks_only_itself(read):
    book = workbook(Data=[["x", "y"], [1, "a"], [2, "b"]], Wide=[range(2200), range(2200)])
    assert len(read(book).dataset) == 2
    with pytest.raises(InputError, match="2,200 columns"):
        read(book, tab="Wide")


@pytest.mark.parametrize("classes", [("NA", "yes"), ("#N/A", "NaN"), ("1", "null"), ("1,5", "2")])
def test_exported_points_come_back_whatever_their_classes_are_called(read, classes):
    start = Dataset.of(np.arange(4.0)[:, None], np.array([0, 1, 0, 1]), classes)
    back = read(points_as_csv(Snapshot(Document(start)))).dataset
    assert [back.classes[k] for k in back.y] == [*classes, *classes]
