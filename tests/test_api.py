import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from adaboost_gui import InputError, fit, load_model, save_model

X = [[1], [2], [3], [4]]


@pytest.mark.parametrize(
    ("low", "high"),
    [(-1, 1), ("no", "yes"), (False, True), (0.5, 2.0), ("9", "10"), (1, "other"), ("否", "是")],
)
def test_labels_come_back_as_given_sorted_and_survive_a_file(low, high, tmp_path):
    y = [high, high, low, low]
    model = fit(X, y)
    save_model(model, tmp_path / "model.json")
    for each in (model, load_model(tmp_path / "model.json")):
        assert each.classes == (low, high)
        assert [(type(v), v) for v in each.predict(X).tolist()] == [(type(v), v) for v in y]


def test_the_callers_arrays_are_left_alone_and_numpy_settings_work(tmp_path):
    x, y = np.array([1.0, 2, 3, 4]), np.array([0, 1, 0, 1], dtype=np.int8)
    model = fit(x, y, rounds=np.int64(3), learning_rate=np.float32(0.5), depth=np.int8(1))
    save_model(model, tmp_path / "model.json")
    assert x.flags.writeable
    assert len(load_model(tmp_path / "model.json").rounds) == 3
    assert model.predict([]).tolist() == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [[1], [2], [np.inf], [4]]}, r"X\[2\]\[0\] is inf"),
        ({"X": [[1], [2], ["3a"], [4]]}, "holds something else.*3a"),
        ({"X": [], "y": []}, "two classes"),
        ({"y": [0, 1]}, "needs 4 labels"),
        ({"y": [1, 1, 1, 1]}, "only one"),
        ({"y": [0, 1, None, 1]}, "NoneType"),
        ({"y": [0, 1, np.nan, 1]}, "NaN"),
        ({"X": range(200), "y": range(200)}, "200 different labels"),
        ({"algorithm": "catboost"}, "adaboost, samme, samme.r"),
        ({"criterion": "twoing"}, "error, gini"),
        ({"rounds": 0}, "rounds must be a whole number"),
        ({"rounds": 2.5}, "rounds must be a whole number"),
        ({"depth": 9}, "from 1 to 8"),
        ({"learning_rate": 0}, "above 0"),
        ({"learning_rate": np.nan}, "above 0"),
        ({"learning_rate": 2.01}, "raises the exponential loss"),
        ({"sample_weight": [1, 1, -1, 1]}, "0 or more"),
        ({"sample_weight": [1, 1]}, "each of the 4 rows"),
        ({"thresholds": [[1], [2]]}, "for each feature"),
        ({"thresholds": [np.inf]}, "finite"),
        ({"thresholds": 2.5}, "list of numbers"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        fit(**{"X": X, "y": [0, 0, 1, 1], **change})


def test_predicting_with_the_wrong_number_of_features():
    with pytest.raises(InputError, match="needs 1 number"):
        fit(X, [0, 0, 1, 1]).predict([[1, 2]])


def test_neither_the_api_nor_the_command_line_imports_qt():
    code = "import sys, adaboost_gui.cli; print([m for m in sys.modules if 'PySide' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_data_frames_columns_are_matched_by_name(tmp_path):
    frame = pd.DataFrame({"age": [1, 2, 3, 4], "dose": [9, 1, 1, 9]})
    save_model(fit(frame, [0, 0, 1, 1]), tmp_path / "m.json")
    model = load_model(tmp_path / "m.json")
    assert model.features == ("age", "dose")
    for same in (frame[["dose", "age"]], frame.assign(note="a"), frame.to_numpy()):
        assert model.predict(same).tolist() == [0, 0, 1, 1]
    with pytest.raises(InputError, match="no column “dose”"):
        model.predict(frame.rename(columns={"dose": "mass"}))
    assert fit(frame.to_numpy(), [0, 0, 1, 1]).predict(frame).tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize(
    "x",
    [
        pd.DataFrame({"day": pd.to_datetime(["2020-01-01", None, "2020-01-03", "2020-01-04"])}),
        np.array([1, "NaT", 3, 4], dtype="timedelta64[s]"),
        np.ma.masked_equal([1, 2, 3, 4], 2),
    ],
)
def test_a_missing_value_is_never_taken_for_a_number(x):
    assert fit(x, [0, 1, 0, 0]).rounds[0].split.asks_if_missing


@pytest.mark.parametrize("classes", [30, 40])
def test_gbdt_asks_for_the_task_where_whole_numbers_could_be_either(classes):
    x, y = np.arange(400), np.arange(400) % classes
    with pytest.raises(InputError, match="task="):
        fit(x, y, "gbdt", 1)
    assert len(fit(x, y, "gbdt", 1, task="classification").classes) == classes
    assert fit(x, y, "gbdt", 1, task="regression").classes == ()
