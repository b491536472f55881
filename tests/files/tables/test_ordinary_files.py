"""Tables from courses and from other programs, each with a quirk of its kind."""

import io
import zipfile

import pytest

from adaboost_gui.files.export.tables import points_as_csv
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import requested_task
from adaboost_gui.model.run.snapshot import Snapshot
from tests.support import TABLES, workbook


@pytest.fixture
def opened(read):
    return lambda name, **columns: read((TABLES / name).read_bytes(), **columns)


def test_codes_that_are_mostly_digits_are_left_out_and_named(opened, read):
    found = opened("mostly_digit_codes.csv", label="y")
    assert (found.dataset.features, len(found.dataset)) == (("age",), 20)
    assert "Left out voucher (an ID)." in found.notes
    invoices = "".join(f"{'C' * (k % 40 == 7)}{536000 + k},{k % 9},{k % 2}\n" for k in range(99))
    assert read(f"invoice,n,class\n{invoices}").dataset.features == ("n",)


def test_spaces_and_then_a_tab(opened, read):
    data = opened("spaces_then_tab.data", label="1").dataset
    assert (data.x.shape, data.x[1].tolist(), data.targets[1]) == ((12, 3), [5, 289, 2], 12.5)
    assert read("7 5\ta\n2 ?\tb\n3 4\tb\n4 1\ta\n").dataset.dimensions == 2
    assert read("1 200\ta\n3 400\tb\n").dataset.x.tolist() == [[1200], [3400]]


@pytest.mark.parametrize("separator", ",; \t")
def test_a_header_that_is_one_short(read, separator):
    data = read((TABLES / "header_one_short.csv").read_text().replace(",", separator)).dataset
    assert (data.features, data.classes, len(data)) == (("WIDTH", "DEPTH"), ("CLAY", "SAND"), 8)


def test_single_quotes(opened, read):
    assert opened("single_quotes.csv").dataset.classes == ("-1", "1")
    data = read("'a b',class\n1,'p, q'\n2,O'Hara\n3,'it\\'s'\n4,\"'r'\"\n").dataset
    assert (data.features, data.classes) == (("a b",), ("'r'", "O'Hara", "it's", "p, q"))
    again = read(points_as_csv(Snapshot(Document(data)))).dataset
    assert again.classes == data.classes


def test_na_is_a_name_where_the_file_says_so(opened, read):
    assert opened("region_NA.csv").dataset.levels == (("APAC", "EMEA", "NA", ""),)
    assert opened("levels_na.arff").dataset.classes == ("Asia", "Europe", "NA")
    rows = "x,class\n1,EMEA\n2,NA\n3,APAC\n"
    assert read(rows + "?,NA\n").dataset.classes == ("APAC", "EMEA", "NA")
    for more in ("", ",\n4,APAC\n", "NA,EMEA\n5,\n"):
        assert read(rows + more).dataset.classes == ("APAC", "EMEA")


def test_arffs_escapes_and_quotes(opened):
    data = opened("name_escape.arff").dataset
    assert (data.features, data.levels[1]) == (("mother's age", "mother's job"), ("1", "2", "3"))
    assert opened("mixed_quotes.arff").dataset.levels[1] == ("p q", "u,v")


def test_a_column_whose_values_repeat_many_times_is_a_feature(opened, read):
    assert opened("repeated_store_id.csv").dataset.features == ("StoreID", "price")
    for towns, features in ((150, ("town", "n")), (1500, ("n",)), (6000, ("n",))):
        rows = "".join(f"T{k * 7 % towns},{k % 11},{k % 2}\n" for k in range(6000))
        assert read(f"town,n,class\n{rows}").dataset.features == features


def test_a_guessed_label_is_named_with_its_runner_up(opened):
    notes = [note.with_option() for note in opened("label_not_flagged.csv").notes]
    assert notes == [
        "The label was guessed to be zone. It could also be price. Change that with --label."
    ]
    assert opened("label_not_flagged.csv", label="zone").notes == ()


def test_a_first_column_of_words_among_others_is_no_label(read):
    rows = "".join(f"{'mf'[k % 2]},{k},{'nse'[k % 3]},{k * k}.5\n" for k in range(12))
    assert read(f"sex,age,zone,cost\n{rows}").dataset.target == "cost"


@pytest.mark.parametrize(
    ("labels", "algorithm", "classes"),
    [
        ("-12 6 9 -4", "xgboost", 0),
        ("-12 6 9 -4", None, 0),
        ("-12 6 9", "gbdt", 0),
        ("-12 6 9 -4 6", "bagging", 0),
        ("-12 6 9 -4", "samme", 4),
        ("0 1 2 3", "xgboost", 4),
        ("10 20 30 10 20 30", "xgboost", 3),
    ],
)
def test_a_few_scattered_numbers_are_a_target(read, labels, algorithm, classes):
    rows = "".join(f"{5 * k},{label}\n" for k, label in enumerate(labels.split()))
    data = read(f"dose,effect\n{rows}", task=requested_task(algorithm, None)).dataset
    assert len(data.classes) == classes


def test_a_workbook_whose_parts_are_named_in_another_case(read):
    file = io.BytesIO()
    book = io.BytesIO(workbook(S=[["x", "class"], [1, "a"], [2, "b"]]))
    with zipfile.ZipFile(book) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(
                name.replace("sheet1", "Sheet1").replace("workbook", "Workbook"), old.read(name)
            )
    assert read(file.getvalue()).dataset.classes == ("a", "b")
