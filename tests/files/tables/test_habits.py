"""Files as R, spreadsheets and people write them, and frames whose levels look like numbers."""

from pathlib import Path

import pandas as pd
import pytest

from adaboost_gui import fit, load_model
from adaboost_gui.files.class_list import read_class_list
from adaboost_gui.model.errors import InputError


def test_among_quoted_words_a_bare_na_is_a_gap_and_a_quoted_one_is_a_name(read):
    imported = read(
        '"x","c","y"\n1,"red","yes"\n2,"","no"\n3,"red",NA\n4,"NA","yes"\n5,"red","no"\n'
    )
    assert (imported.dataset.classes, imported.skipped) == (("no", "yes"), 1)
    assert imported.dataset.levels == (None, ("NA", "red", ""))


@pytest.mark.parametrize(
    "text",
    [
        '"x","y"\n"1",1.5,"a"\n"2",2.5,"a"\n"3",7.5,"b"\n"4",8.5,"b"\n',
        "x,y\n1.5,a,\n2.5,a,\n7.5,b,\n8.5,b,\n",
    ],
)
def test_rows_may_be_one_cell_longer_than_the_header(read, text):
    dataset = read(text).dataset
    assert (dataset.features, dataset.x[:, 0].tolist()) == (("x",), [1.5, 2.5, 7.5, 8.5])


def test_apostrophes_in_two_cells_are_no_quotation(read):
    dataset = read("decade,aud,y\n'90s,kids',a\n'80s,men,b\n'90s,men,a\n'80s,men,b\n").dataset
    assert (len(dataset), dataset.levels) == (4, (("'80s", "'90s"), ("kids'", "men")))


def test_a_cut_at_both_spaces_and_tabs_is_named(read):
    notes = read("Blood pressure\tsick\n" + "120 80\tno\n150 95\tyes\n" * 2).notes
    assert any("Both spaces and tabs" in note.with_option() for note in notes)


def test_numbers_in_brackets_get_a_message_and_are_not_taken_for_an_id(read):
    with pytest.raises(InputError, match=r"line 2.*\(500\)"):
        read("profit,z,y\n(500),1,a\n(750),2,a\n(90),1,a\n25,2,b\n310,1,b\n120,2,b\n")


def test_declared_levels_that_are_equal_as_numbers_stay_apart():
    frame = pd.DataFrame({"v": ["3.1", "3.1", "3.10", "3.10"]})
    assert "".join(fit(frame, list("aabb"), categories=["v"]).predict(frame)) == "aabb"


@pytest.mark.parametrize("kind", ["category", "datetime64[s]"])
def test_a_category_of_dates_is_named_as_python_prints_them(kind):
    frame = pd.DataFrame({"d": pd.to_datetime(["2020-01-01"] * 2 + ["2020-02-01"] * 2)}).astype(
        kind
    )
    model = fit(frame, list("aabb"), categories=["d"])
    assert model.levels == (("2020-01-01 00:00:00", "2020-02-01 00:00:00"),)
    assert "".join(model.predict(frame.astype(object))) == "aabb"


def test_a_last_row_is_no_total_if_its_name_is_a_level(run):
    Path("t.csv").write_text(
        "grade,n,y\nLow,1,a\nLow,2,a\nAverage,1,b\nAverage,2,b\nHigh,1,a\nHigh,2,a\n"
    )
    Path("n.csv").write_text("grade,n\nLow,1\nAverage,1\n")
    run("fit", "t.csv", "--output", "m.json")
    assert run("predict", "m.json", "n.csv", remarks=True).split() == ["a", "b"]


def test_a_label_is_not_taken_for_a_feature_nor_another_column_for_it_in_silence(run):
    Path("t.csv").write_text("id,a,b,y\n1,1,9,0\n2,2,3,0\n3,3,8,0\n4,7,2,1\n5,8,9,1\n6,9,1,1\n")
    Path("n.csv").write_text("9,1,1\n1,9,0\n")
    Path("f.csv").write_text("a,b,flag\n1,1,1\n9,1,0\n")
    assert "flag" in run("fit", "t.csv", "--output", "m.json", "--test", "f.csv")
    assert load_model("m.json").features == ("a", "b")
    assert "may be the label" in run("predict", "m.json", "n.csv", fails=True)


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("Ann,123,Student\nBob,124,Student\n", ["Ann, 123, Student", "Bob, 124, Student"]),
        ("LastName,FirstName,SIS User ID\nLee,Ann,S1\nStudent,Test,\n", ["Lee Ann S1"]),
        ("Student Name,Student ID,Student SIS ID\nAnn Lee,101,S123\n", ["Ann Lee S123"]),
        ('Prénom,"Nom de famille","Numéro d’identification"\nAnn,Lee,7\n', ["Ann Lee 7"]),
        ("Nombre,Apellido(s),Número de ID\nAnn,Lee,7\n", ["Ann Lee 7"]),
    ],
)
def test_class_lists(tmp_path, text, students):
    (tmp_path / "l.csv").write_text(text, "utf-8")
    assert read_class_list(tmp_path / "l.csv").students == students


def test_two_lists_side_by_side_are_refused(tmp_path):
    (tmp_path / "l.csv").write_text("Name,ID,Name,ID\nAnn Lee,123,Cy Po,125\n")
    with pytest.raises(InputError, match="two columns headed"):
        read_class_list(tmp_path / "l.csv")
