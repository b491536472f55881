import pytest

from adaboost_gui import InputError
from adaboost_gui.files.points import labelled_points, prediction_columns
from adaboost_gui.files.table import parse_table, read_table


@pytest.fixture
def read(tmp_path):
    def read(content, **columns):
        path = tmp_path / "t.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return labelled_points(read_table(path), **columns)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "x,y\n-1.5,-1\n2,1\n3,1\n",
        "\ufeffx,y\r\n-1.5,-1\r\n2,1\r\n3,1",
        "-1.5,-1\n2,1\n3,1\n",
        '\n x , y\n\n"-1.5", -1\n2 , 1\n\n3,1\n\n',
        "x,y\n−1.5,-1\n2,1.0\n3,1\n",
    ],
)
def test_forms_of_the_same_table(read, content):
    data = read(content).dataset
    assert (data.x.tolist(), data.y.tolist()) == ([[-1.5], [2], [3]], [0, 1, 1])
    assert (data.features, data.classes) == (("x",), ("-1", "1"))


def test_a_first_row_with_a_text_label_is_data(read):
    assert len(read("1,2,cat\n3,4,dog\n").dataset) == 2


def test_numeric_labels_sort_by_value(read):
    assert read("x,y\n1,10\n2,9\n3,-2\n").dataset.classes == ("-2", "9", "10")


def test_na_is_missing_among_numbers_but_a_class_among_words(read):
    assert read("x,y\n1,0\n2,NA\nNA,1\n4,1\n5,\n").skipped == 3
    assert read("x,y\n1,EU\n2,NA\n").dataset.classes == ("EU", "NA")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("x,y\n", "no row"),
        ("x\n1\n2\n", "one column"),
        ("x,y\n1,a\n\noops,b\n", "line 4, column x: “oops”"),
        ("x,y\n1,a\ninf,b\n", "“inf” is not a finite number"),
        ("x,y\n1,a\n2,b,c\n", "line 3: 3 comma-separated"),
        ('x,y\n1,"a\n2,b\n', "not valid CSV"),
        ("a,b,c,y\n1,2,3,0\n", "offers 3: a, b, c"),
        (b"x,y\n1,\xff\n", "not UTF-8"),
    ],
)
def test_a_bad_table_names_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_the_label_cannot_be_a_feature_too(read):
    with pytest.raises(InputError, match="different columns"):
        read("x,y\n1,0\n2,1\n", features=["y"], label="y")


@pytest.mark.parametrize(
    ("content", "columns"),
    [("id,b,a\n1,2,3", [2, 1]), ("p,q\n1,2", [0, 1]), ("1,2", [0, 1]), ("1,2,yes\n3,4,no", [0, 1])],
)
def test_columns_for_prediction(content, columns):
    assert prediction_columns(parse_table(content, "t"), ["a", "b"]) == columns


@pytest.mark.parametrize("content", ["id,p,q\n1,2,3", "b,c\n1,2", "1\n2"])
def test_prediction_never_guesses_among_columns(content):
    with pytest.raises(InputError, match="needs a, b"):
        prediction_columns(parse_table(content, "t"), ["a", "b"])
