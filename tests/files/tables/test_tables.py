"""Tables as people really save them."""

import numpy as np
import pytest

from adaboost_gui import InputError
from adaboost_gui.files.disk import MAX_BYTES
from adaboost_gui.files.tables.formats.reading import text_sheet
from adaboost_gui.files.tables.layout import read_table, table_of
from adaboost_gui.files.tables.new_rows import read_new_rows
from adaboost_gui.files.tables.sheet import MAX_ROWS
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.requests import Task
from tests.support import workbook

CLEAN = "a,b,kind\n-1.5,2,-1\n2,0.25,1\n3,1234.5,1\n4.5,7,-1\n"
X, Y = [[-1.5, 2], [2, 0.25], [3, 1234.5], [4.5, 7]], [0, 1, 1, 0]
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
BODY = CLEAN.partition("\n")[2]


CELLS = [[None, "a", "b", "kind"], *([None, *x, 2.0 * y - 1] for x, y in zip(X, Y, strict=True))]
FORMS = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "decimal commas": SEMICOLONS,
    "decimal commas and thousands": SEMICOLONS.replace("1234", "1.234"),
    "decimal commas and spaces": SEMICOLONS.replace(";", " "),
    "quoted thousands": CLEAN.replace("1234.5", '"1,234.5"'),
    "percent": CLEAN.replace("0.25", "25%"),
    "excel's separator line": "sep=;\n" + SEMICOLONS,
    "aligned": "".join(
        "  " + "".join(f"{c:>9}" for c in r.split(",")) + "\n" for r in CLEAN.split()
    ),
    "title": "Homework 3\n\n" + CLEAN,
    "padded title": "Homework 3,,\n,,\n" + CLEAN,
    "title as wide as the table": "Homework 3, part b, due Monday\n" + CLEAN,
    "title with a number": "Sheet,3\n" + CLEAN,
    "footnote": CLEAN + "\nSource: our own measurements\n",
    "blank lines and padding": "\n" + CLEAN.replace(",", " , ").replace("\n", "\n\n"),
    "empty rows and columns": CLEAN.replace("\n", ",,\n,,,,\n"),
    "labels as floats": CLEAN.replace("1\n", "1.0\n").replace("-", "−"),
    "numpy": "# a b kind\n"
    + "".join(f"{p:.6e} {q:.6e} {2 * y - 1:.6e}\n" for (p, q), y in zip(X, Y, strict=True)),
    "r's write.csv": '"","a","b","kind"\n'
    + "".join(f'"{n}",{r}\n' for n, r in zip((7, 2, 9, 4), BODY.split(), strict=True)),
    "r's write.table": "a b kind\n"
    + "".join(f'"{n}" {r.replace(",", " ")}\n' for n, r in enumerate(BODY.split(), 1)),
    "markdown": "| a | b | kind |\n|---|---|---|\n"
    + "".join(f"| {r.replace(',', ' | ')} |\n" for r in BODY.split()),
    "sideways": "Table 8.1\na\t-1.5\t2\t3\t4.5\nb\t2\t0.25\t1234.5\t7\nkind\t−1\t1\t1\t−1\n",
    "typed lists": "a = [-1.5, 2, 3, 4.5]\nb: 2, 0.25, 1234.5, 7\nkind = -1,1,1,-1\n",
    "total": CLEAN.replace("\n", "\n,").replace("a,", "name,a,", 1).removesuffix(",")
    + "Total,8,1243.75,0\n",
    "arff": "% note\n@relation r\n@attribute a real\n@ATTRIBUTE 'b' numeric\n"
    "@attribute kind {-1,1}\n@data\n%\n" + BODY,
    "xlsx": workbook(Cover=[["Read me"]], Data=[["Homework 3"], [], *CELLS]),
}


@pytest.fixture
def match(tmp_path):
    """Finds the features a and b, of points that came from no table."""

    def match(content):
        (tmp_path / "t.csv").write_text(content)
        points = Dataset.of(np.array(X), np.array(Y), ("no", "yes"), ("a", "b"))
        return read_new_rows(tmp_path / "t.csv", points)

    return match


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_like_the_clean_one(read, form):
    imported = read(FORMS[form])
    data = imported.dataset
    assert (data.x.tolist(), data.y.tolist(), imported.skipped) == (X, Y, 0)
    assert (data.features, data.classes) == (("a", "b"), ("-1", "1"))


@pytest.mark.parametrize("content", [BODY, "My points\n" + BODY, BODY.replace(",", "\t")])
def test_with_no_header_every_row_is_data(read, content):
    assert read(content).dataset.x.tolist() == X


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-8-sig"])
def test_chinese_in_any_encoding(read, encoding):
    data = read("编号,密度,好瓜\r\n1,0.7,是\r\n2,0.3,否\r\n3,0.6,是\r\n".encode(encoding)).dataset
    assert (data.features, data.classes, data.y.tolist()) == (("密度",), ("否", "是"), [1, 0, 1])


def test_an_accent_far_into_a_long_file(read):
    assert read("x,y\n" + "1,a\n" * 80_000 + "2,thé\n").dataset.classes == ("a", "thé")


@pytest.mark.parametrize(
    ("content", "features", "classes"),
    [
        ("x,y\n0,1\n1,1\n2,-1\n3,1\n", ("x",), ("-1", "1")),
        ("0,1\n1,1\n2,-1\n3,1\n", ("x",), ("-1", "1")),
        ("x1,x2,y\n1,5,a\n2,3,b\n3,4,a\n", ("x1", "x2"), ("a", "b")),
        ("pupil,height,sex\n1,150,F\n2,180,M\n3,165,F\n", ("height",), ("F", "M")),
        ("w,StudentID,h,ok\n5,907,1,y\n6,311,2,n\n7,415,3,y\n", ("w", "h"), ("n", "y")),
        ("x,y\n1,y\n2,n\n3,y\n", ("x",), ("n", "y")),
        ("x,y,z\n1,1,a\n2,1,b\n3,2,a\n", ("x", "y"), ("a", "b")),
        ("sex,w,h\nF,2,7\nF,2.1,7.4\nM,3,9\nM,3.1,9.5\nM,2,8\n", ("w", "h"), ("F", "M")),
        (
            "species,p,q,year\nA,1.5,2,2007\nB,2.5,3,2008\nB,3.5,1,2007\n",
            ("p", "q", "year"),
            ("A", "B"),
        ),
        (",0,1,2\n0,1.5,2.5,1\n1,0.5,3.5,0\n", ("0", "1"), ("0", "1")),
        ("序号 1 2 3 4 5\nx 0 1 2 3 4\ny 1 1 -1 -1 1\n", ("x",), ("-1", "1")),
        ("x\t1\t2\t4\ny\t是\t否\t是\n", ("x",), ("否", "是")),
        ("0 1 2 3 4 5\n1 1 -1 -1 1 1\n", ("x",), ("-1", "1")),
        ("x,1,2,3,4,5\ny,a,a,b,b,c\n", ("x",), ("a", "b", "c")),
        ("x 0 1 2 3 4\ny 1 1 1 -1 -1\n\nx 5 6 7 8 9\ny -1 1 1 1 -1\n", ("x",), ("-1", "1")),
        ("name,x1,x2,y\nA,1,1,1\nB,2,2,-1\n", ("x1", "x2"), ("-1", "1")),
        ("passed,h,score\n0,1,50\n0,2,55\n1,5,80\n1,6,85\n", ("h", "score"), ("0", "1")),
        ("y,x1,x2\n1,2,3\n1,4,5\n-1,6,3\n-1,7,5\n", ("x1", "x2"), ("-1", "1")),
        ("Roll No,h,ok\n1001,2,y\n1007,3,n\n1003,9,y\n", ("h",), ("n", "y")),
        ("2019,2020,result\n55,60,p\n40,35,f\n70,72,p\n30,45,f\n", ("2019", "2020"), ("f", "p")),
        ("0,1,2\n5,3,0\n6,4,0\n9,1,1\n8,2,1\n", ("0", "1"), ("0", "1")),
        ("| x | y |\n|:-:|:-:|\n| 1 | a |\n| 2 | b |\n", ("x",), ("a", "b")),
        ("   x  y\n0  5  a\n1  3  b\n2  4  a\n\n[3 rows x 2 columns]\n", ("x",), ("a", "b")),
        ("@attribute x real\n@attribute y {a,b}\n@data\n1,a % hot\n2,b\n", ("x",), ("a", "b")),
        ("x,y\n1,10\n2,9\n3,-2\n", ("x",), ("-2", "9", "10")),
        ("x,y\n1,+\n2,-\n3,+\n", ("x",), ("+", "-")),
    ],
)
def test_the_guess_of_columns(read, content, features, classes):
    data = read(content).dataset
    assert (data.features, data.classes) == (features, classes)


def test_rows_with_no_label_are_skipped_counted_and_placed(read):
    imported = read("x,y\nNA,1\n1,0\n2,NA\n4,1\n5,\n,\n6\n7,0\n")
    assert (len(imported.dataset), imported.skipped) == (4, 3)
    assert "Skipped 3 rows with no label, the first at line 4." in imported.notes
    assert "Kept 1 row with a missing number in x." in imported.notes
    assert read("x,y\n1,male\n2,NA\n3,female\n").skipped == 1
    assert read("x,y\n1,EU\n2,NA\n").dataset.classes == ("EU", "NA")
    assert read("x,note,y\n1,,a\n2,?,b\n").skipped == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("x,y\n", "no row"),
        ("x\n1\n2\n", "one column"),
        ("x,y\n1,a\n\noops,b\n", "line 4, column x: “oops”"),
        ("x,y\noops,b\n1,a\n2,a\n", "line 2, column x: “oops”"),
        ("1.2.3,4,0\n1,2,1\n2,3,0\n", "line 1, column 1: “1.2.3”"),
        ("id,x,y\n1,3 cm,a\n2,4 cm,b\n3,5 cm,a\n", "column x: “3 cm”"),
        ("x,y\n1,a\ninf,b\n", "“inf” is not a finite number"),
        ("x,y\n1,a\n1_0,b\n", "“1_0” is not a finite number"),
        ('x,y\n"1,250",a\n3,b\n', "thousands or a decimal"),
        ("x,y\n1,a\n2,b,c\n3,a\n", "line 3: 3 values"),
        ("x,y\n1,5,a\n2,5,b\n", "names 2 columns"),
        ("p q y\n1 2 a\n3 b\n4 5 a\n", "line 3: 2 values"),
        ('x,y\n1,"a\n2,b\n3,c\n', "line 2: a quotation mark is never closed"),
        ("x 1 2 oops 4\ny 1 1 -1 1\n", "line 1, entry 3: “oops”"),
        ("p,q,y\n1.5,0.1,\n2.5,0.7,\n3.5,0.4,\n", "Column y is empty"),
        ("x,y\n1,5.56\n2,oops\n3,5.91\n4,6.4\n", "line 3, column y: “oops”"),
        ("pay;y\n950;a\n1.200;b\n", "“1.200” could be thousands"),
        ("l.5,a\n2.5,a\n3.5,b\n", "“l.5” is not"),
        ("".join(f"{k},c{k}\n" for k in range(101)), "101 different labels"),
        ("@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse ARFF"),
        ('{"format": 1}', "JSON, not a table"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither text nor a workbook"),
        (FORMS["xlsx"][:900], "cannot be read as a workbook"),
        (workbook(S=[[], ["x", "y"], [1, "a"], ["oops", "b"], [2, "a"]]), "line 4, column x"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_table_names_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_named_columns_and_sheets(read):
    assert read(CLEAN, features=["B"], label="3").dataset.x.tolist() == [x[1:] for x in X]
    with pytest.raises(InputError, match="different columns"):
        read(CLEAN, features=["kind"], label="kind")
    book = workbook(One=CELLS, Two=[["x", "y"], [1, True], [2, False]])
    assert read(book, label="kind").notes == ("Read the sheet “One”.",)
    assert read(book, tab="Two").dataset.classes == ("FALSE", "TRUE")


def test_a_million_rows_are_read_and_more_than_the_limits_refused(read, tmp_path):
    data = read("x,y\n" + "".join(f"{k}.5,{k % 2}\n" for k in range(1_000_000))).dataset
    assert (data.x[:, 0] == np.arange(1_000_000) + 0.5).all()
    with pytest.raises(InputError, match="limit is 2,000,000 rows"):
        read("1,0\n" * (MAX_ROWS + 1000))
    with pytest.raises(InputError, match="2,001 columns"):
        read("1," * 2000 + "1\n")
    with pytest.raises(InputError, match="line longer"):
        read("1 " * 1_000_000)
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 250 MB"):
        read_table(tmp_path / "huge.csv")


@pytest.mark.parametrize(
    ("content", "columns"),
    [("id,b,a\n1,2,3", [2, 1]), ("p,q\n1,2", [0, 1]), ("1,2", [0, 1]), ("1,2,yes\n3,4,no", [0, 1])],
)
def test_columns_for_prediction(match, content, columns):
    assert match(content).columns == columns


@pytest.mark.parametrize("content", ["id,p,q\n1,2,3", "b,c\n1,2", "1\n2"])
def test_prediction_never_guesses_among_named_columns(match, content):
    with pytest.raises(InputError, match="needs a, b"):
        match(content)


@pytest.mark.parametrize(("content", "width"), [("x\n1\n\n3\n", 1), ("a,b\n1,1\n,\n3,3\n", 2)])
def test_an_empty_row_keeps_its_place_among_predictions(content, width):
    values = table_of(text_sheet(content, "t")).numbers(range(width))[:, 0]
    assert np.array_equal(values, [1, np.nan, 3], equal_nan=True)


def test_a_workbooks_own_numbers_are_never_thousands(read):
    data = read(workbook(S=[["p", "q", "y"], [1.125, "2,5", "a"], [2.375, 3, "b"]])).dataset
    assert data.x.tolist() == [[1.125, 2.5], [2.375, 3]]


@pytest.mark.parametrize(
    "content",
    [
        "x,y\n1,5.56\n2,5.7\n3,5.91\n4,6.4\n5,\n",
        "id;x;y\n1;1;5,56\n2;2;5,7\n3;3;5,91\n4;4;6,4\n",
        "x 1 2 3 4\ny 5.56 5.70 5.91 6.40\n",
    ],
)
def test_a_continuous_target_is_recognised(read, content):
    data = read(content).dataset
    assert (data.names, Axes.of(data).places(data).tolist()) == (
        ("x", "y"),
        [[1, 5.56], [2, 5.7], [3, 5.91], [4, 6.4]],
    )
    with pytest.raises(InputError, match="y holds measurements"):
        read(content, task=Task(regression=False))


def test_a_target_of_whole_numbers(read):
    prices = "size,price\n" + "".join(f"{k * k},{100 + 7 * k}\n" for k in range(12))
    assert read(prices).dataset.target == "price"
    assert read(CLEAN, task=Task(regression=True), label="kind").dataset.targets.tolist() == [
        -1,
        1,
        1,
        -1,
    ]


def test_prediction_finds_names_with_units_and_names_down_the_side(match):
    for content in ("B (kg),A (cm)\n5,1\n6,2\n", "b,5,6\na,1,2\n"):
        table, columns, _ = match(content)
        assert table.numbers(columns).tolist() == [[1, 5], [2, 6]]
