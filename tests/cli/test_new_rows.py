"""A model reads new rows as it read its own, and gives each of them one line."""

import json
from pathlib import Path

import pytest

from adaboost_gui import load_model
from adaboost_gui.cli import main
from tests.support import REFERENCE, TABLES, workbook

MIDDLE = TABLES / "label_in_middle.csv"
PEOPLE = [["Oslo", "m", 30], ["Paris", "f", 30], ["Rome", "m", 60], ["Rome", "f", 22]]
BODY = "".join(",".join(map(str, row)) + "\n" for row in PEOPLE)


def write(content, name="new.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


@pytest.fixture
def predict(run, capsys):
    """The lines that m.json gives for a table, whatever it remarks on."""

    def predict(table, *options, model="m.json"):
        status = main(["predict", str(model), str(table), *options])
        out, predict.remarks = capsys.readouterr()
        assert status == 0, predict.remarks
        return out.splitlines()

    return predict


def train(run, table, *options):
    return json.loads(run("fit", table, *options, "--output", "m.json", "--json"))


def without_column(path, column):
    rows = [line.split(",") for line in path.read_text().split()]
    return "".join(",".join(row[:column] + row[column + 1 :]) + "\n" for row in rows)


def test_a_label_in_the_middle_is_never_fed_in(run, predict):
    train(run, MIDDLE, "--label", 2)
    assert predict(MIDDLE) == predict(write(without_column(MIDDLE, 1))) == list("00001111")
    assert predict(write("7.5,,2.5,1\n3.0,,8.5,1\n")) == ["0", "1"]
    assert "needs x1, x2, x3" in run("predict", "m.json", write("1,2,3,4,5\n"), fails=True)


def test_features_that_were_chosen_out_of_order_are_not_guessed(run, predict):
    train(run, write(without_column(MIDDLE, 3), "t.csv"), "--label", 2, "--features", "3,1")
    assert predict("t.csv") == list("00001111")
    new = write(without_column(Path("t.csv"), 1))
    assert "model’s order or in its table’s" in run("predict", "m.json", new, fails=True)
    assert predict(new, "--features", "2,1") == list("00001111")


def test_a_table_that_lacks_its_id_in_place_of_its_label_is_refused(run):
    rows = [f"{k + 1},{k % 3}.5,{k}.5,{k // 4}\n" for k in range(8)]
    assert train(run, write("".join(rows), "t.csv"))["features"] == ["x1", "x2"]
    new = write("".join(row.partition(",")[2] for row in rows))
    assert "column 3 holds only the model’s classes" in run("predict", "m.json", new, fails=True)


def test_the_labels_column_is_no_feature_under_any_name(run):
    train(run, write("t,T\n1,0\n2,0\n3,1\n", "t.csv"))
    assert "The model needs t" in run("predict", "m.json", write("T\n0\n1\n"), fails=True)


def test_an_older_model_does_not_take_the_label_in_silence(run, predict):
    old = REFERENCE / "model_version_2_no_header.json"
    assert "column 2 holds only the model’s classes" in run("predict", old, MIDDLE, fails=True)
    assert predict(MIDDLE, "--features", "1,3,4", model=old) == list("00001111")
    assert predict(write("7.5,2.5,1,0\n3.0,8.5,0,1\n2.5,2.5,0,0\n"), model=old) == list("010")
    assert "the label was taken to be in column(s) 4" in predict.remarks


@pytest.mark.parametrize("name", ["first_row_na.csv", "first_row_blank.csv"])
def test_a_first_row_with_a_gap_keeps_its_line(run, predict, name):
    train(run, TABLES / "people.csv")
    lines = predict(TABLES / name)
    assert (len(lines), lines[1:]) == (5, load_model("m.json").predict(PEOPLE).tolist())


@pytest.mark.parametrize("header", ["", "city,sex,age\n", "New people\n\ncity,sex,age\n"])
@pytest.mark.parametrize("row", [",,", "Paris,,", "Berlin,,", "Berlin,x,n/a", "?,?,?", "Rome,m,-"])
def test_a_row_of_gaps_keeps_its_line_at_either_end(run, predict, header, row):
    train(run, TABLES / "people.csv")
    answers = load_model("m.json").predict(PEOPLE).tolist()
    first, *middle, last = predict(write(f"{header}{row}\n{BODY}{row}\n"))
    assert (middle, first) == (answers, last)


@pytest.mark.parametrize(
    "content",
    [
        f"city,sex,age\n,,(years)\n{BODY}",
        f"Survey: March,,\n,,\n{BODY}",
        f"town,gender,years\n{BODY}",
        f"city,sex,age\n{BODY},,\nSource: a survey,,\n",
        f"city,sex,age\n{BODY}Total,,142\n",
        f"# made by hand\n{BODY}",
        workbook(Notes=[["Read me"]], Data=[["city", "sex", "age"], *PEOPLE]),
    ],
    ids=range(7),
)
def test_what_is_no_row_gets_no_line(run, predict, content):
    train(run, TABLES / "people.csv")
    assert predict(write(content)) == load_model("m.json").predict(PEOPLE).tolist()


@pytest.mark.parametrize("header", ["", "city,sex,age\n"])
@pytest.mark.parametrize("word", ["TBD", "kg", "3O"])
def test_a_slip_in_the_first_row_is_named_and_not_dropped(run, header, word):
    train(run, TABLES / "people.csv")
    said = run("predict", "m.json", write(f"{header}Paris,m,{word}\n{BODY}"), fails=True)
    assert f"“{word}” is not a finite number" in said


def test_a_first_row_of_unseen_levels(run, predict):
    rows = "sun,low,y\nrain,low,n\n" * 2
    new = write("fog,high\nsun,low\n")
    train(run, write(rows, "t.csv"), "--features", "1,2")
    assert len(predict(new)) == 2
    train(run, write(f"sky,wind,play\n{rows}", "t.csv"), "--features", "1,2")
    assert "line 1 could be a header" in run("predict", "m.json", new, fails=True)
    assert [len(predict(new, "--header", said)) for said in ("yes", "no")] == [1, 2]


def test_an_empty_column_at_the_side_keeps_its_place(run, predict):
    train(run, TABLES / "people.csv")
    assert predict(write(",m,30\n")) == predict(write("city,sex,age\n,m,30\n"))
    assert "empty column at one side" in run("predict", "m.json", write(",m,30,no\n"), fails=True)


def test_a_few_wide_rows_are_not_turned_on_their_side(run, predict):
    train(run, write("1,1,1,1,1,1,0\n2,2,2,2,2,2,1\n" * 3, "t.csv"))
    assert predict(write("1,1,1,1,1,1\n2,2,2,2,2,2\n")) == ["0", "1"]


def test_a_header_of_numbers_is_told_from_a_row(run, predict):
    train(run, write("2019,2020,result\n55,60,p\n40,35,f\n70,72,p\n30,45,f\n", "t.csv"))
    assert predict(write("2020,2019\n60,55\n35,40\n")) == predict(write("55,60\n40,35\n"))
    assert predict("new.csv") == ["p", "f"]


def test_the_decimal_mark_and_the_separator_are_those_of_training(run, predict):
    train(run, write("pay;y\n950,5;low\n1.400,5;high\n", "t.csv"))
    assert predict(write("pay;n\n1.200;1\n1.000;2\n")) == ["high", "low"]
    assert predict(write("1300,5\n2,25\n")) == ["high", "low"]
    train(run, write("town,y\n" + "San Jose,a\nNew York,b\n" * 2, "t.csv"))
    assert predict(write("New York\nSan Jose\n")) == ["b", "a"]


def test_the_encoding_and_the_sheet_are_those_of_training(run, predict):
    table = "word,y\n" + "да,a\nнет,b\n" * 2  # noqa: RUF001
    train(run, write(table.encode("cp1251"), "t.csv"), "--encoding", "cp1251")
    assert predict("t.csv") == predict(write(table)) == list("abab")
    book = workbook(One=[["x", "y"], [9, "a"], [8, "a"]], Two=[["x", "y"], [1, "a"], [2, "b"]])
    train(run, write(book, "t.xlsx"), "--sheet", "Two")
    assert predict("t.xlsx") == ["a", "b"]


def test_an_open_quotation_mark_swallows_no_row(run):
    train(run, TABLES / "people.csv")
    new = write(f'city,sex,age\n"Paris,m,3\n{BODY}')
    assert "line 2: a quotation mark is never closed" in run("predict", "m.json", new, fails=True)


def test_true_is_true_in_any_case(run, predict):
    train(run, TABLES / "bool_train.csv")
    assert (predict(TABLES / "bool_test.csv"), predict.remarks) == (["1", "0"], "")


@pytest.mark.parametrize("above", ["", "|1x3 Cross validator\n"])
def test_a_test_files_labels_may_end_in_a_full_stop(run, above):
    test = write(above + (TABLES / "dotted_test.csv").read_text())
    found = train(run, TABLES / "dotted_train.csv", "--test", test)
    assert (found["test_points"], found["test_error"]) == (3, 0)


def test_a_test_file_has_its_label_where_training_had(run):
    assert train(run, MIDDLE, "--label", 2, "--test", MIDDLE)["test_error"] == 0


@pytest.mark.parametrize("suffix", ["json", "py", "onnx"])
def test_a_model_has_no_level_that_only_its_test_file_has(run, suffix):
    test = write("city,sex,age,class\nLima,m,30,no\nOslo,f,9,yes\n")
    said = run("fit", TABLES / "people.csv", "--test", test, "--output", f"m.{suffix}", "--json")
    assert json.loads(said)["levels"][0] == ["Oslo", "Paris", "Rome"]
    assert b"Lima" not in Path(f"m.{suffix}").read_bytes()


def test_options_overrule_the_guesses_of_a_tables_shape(run):
    table = write("1,5;a\n2,5;b\n", "t.csv")
    assert train(run, table, "--separator", "comma")["classes"] == ["5;a", "5;b"]
    write("1,2\n3,0\n4,1\n5,0\n", table)
    assert train(run, table, "--header", "yes")["features"] == ["1"]
    write("1,2,3,4\n0,0,1,1\n", table)
    assert train(run, table, "--sideways", "yes")["points"] == 4
