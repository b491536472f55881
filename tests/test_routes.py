"""A table gives one model, as a file, a data frame, an array or to an estimator."""

import json
import pickle
import runpy
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import pytest

from adaboost_gui import InputError, InputWarning, fit, load_model, save_model
from adaboost_gui.estimators import BoostingClassifier
from tests.support import TABLES


@pytest.mark.parametrize(
    "levels",
    [
        ["1.0", "2.0", "3.0"],
        ["01", "02", "03"],
        ["0.1", "0.2", "0.3"],
        [" red", "blue ", "tan"],
        ["?", "blue", "tan"],
        ["None", "mild", "severe"],
        ["NA", "EU", "AS"],
        ["", "blue", "tan"],
        ["TRUE", "FALSE", ""],
        ["true", "false", "false"],
        ["more", "2", "3"],
        ["9007199254740993", "9007199254740992", "1"],
    ],
    ids=lambda levels: levels[0],
)
def test_every_route_gives_the_same_answers(run, levels):
    """The first level alone means yes, so each route is right only if it finds that level."""
    truth = ["yes", "no", "no"] * 4
    rows = [f"{levels[k % 3]},{k // 3},{truth[k]}\n" for k in range(12)]
    Path("t.csv").write_text("g,n,class\n" + "".join(rows))
    run("fit", "t.csv", "--categories", "g", "--output", "file.json")
    frames = [pd.read_csv("t.csv"), pd.read_csv("t.csv", dtype=str, keep_default_na=False)]
    frames.append(frames[0].astype({"g": "category"}))
    if frames[0]["g"].dtype.kind == "f":
        frames.append(frames[0].astype({"g": "float32"}))
    frames = [each[["g", "n"]] for each in frames]
    inputs = [*frames, *(each.to_numpy() for each in frames)]
    for model in (load_model("file.json"), *(fit(x, truth, categories="g") for x in frames)):
        save_model(model, "m.json")
        save_model(model, "m.py")
        assert run("predict", "m.json", "t.csv").split() == truth
        exported = runpy.run_path("m.py")["predict"]
        for x in inputs:
            assert model.predict(x).tolist() == truth
            assert exported(np.asarray(x).tolist()) == truth


@pytest.mark.parametrize(
    ("values", "levels"),
    [
        ([True, False, None], ("False", "True", "")),
        ([True, False, False], ("False", "True")),
        ([2, 3, 4, "more"], ("2", "3", "4", "more")),
        ([1, 2.5, "3"], None),
        (["$1,250", "$3.50", "$20"], None),
        (["NA", "EMEA", None], ("EMEA", "NA", "")),
        (["NA", "EMEA", "APAC"], ("APAC", "EMEA", "")),
        ([70037, "QX 400", 70111, "QX 404"], ("70037", "70111", "QX 400", "QX 404")),
    ],
    ids=str,
)
def test_a_column_has_one_type_and_its_levels_one_name(run, values, levels):
    values = values * 3
    y = ["yes" if each == values[0] else "no" for each in values]
    frame = pd.DataFrame({"g": values, "n": range(len(y))})
    frame.assign(label=y).to_csv("t.csv", index=False)
    from_file = json.loads(run("fit", "t.csv", "--json"))["levels"][0]
    assert (from_file and tuple(from_file)) == levels
    for x in (frame, frame.to_numpy(), frame.to_numpy().tolist()):
        assert fit(x, y).levels == BoostingClassifier().fit(x, y).model_.levels == (levels, None)


def test_onnx_takes_a_code_as_its_table_spelt_it(run):
    run("fit", TABLES / "codes_float.csv", "--categories", "g", "--output", "m.onnx")
    inputs = {"words": np.array([["1.0"], ["1"], ["2.0"]], object), "X": np.zeros((3, 1))}
    assert list(onnxruntime.InferenceSession("m.onnx").run(None, inputs)[0]) == ["yes", "yes", "no"]


@pytest.mark.parametrize("settings", [{"learner": "mlp"}, {"depth": 2}])
def test_each_onnx_node_has_a_name_of_its_own(tmp_path, settings):
    model = fit([[k, "ab"[k % 2]] for k in range(8)], [0, 0, 1, 1] * 2, rounds=2, **settings)
    save_model(model, tmp_path / "m.onnx")
    graph = onnx.load(tmp_path / "m.onnx").graph
    inner = [each for node in graph.node for a in node.attribute for each in a.g.node]
    names = [node.name for node in (*graph.node, *inner)]
    assert (bool(inner), all(names), len(set(names))) == (True, True, len(names))


def test_unseen_levels_are_named_in_python(tmp_path):
    model = fit(pd.DataFrame({"sky": ["sun", "fog"] * 2}), [1, 0] * 2)
    with pytest.warns(InputWarning, match="never saw 0, 1 in sky"):
        model.predict([[0], [1]])
    save_model(model, tmp_path / "m.py")
    with pytest.warns(UserWarning, match="never saw 'hail' in sky"):
        runpy.run_path(str(tmp_path / "m.py"))["predict"]([["hail"]])
    with pytest.warns(InputWarning, match="never saw hail"):
        tested = fit(["sun", "fog"], [1, 0], test=(["hail", "sun"], [0, 1]))
    assert tested.levels == (("fog", "sun"),)


def test_a_tests_labels_are_matched_as_a_files_are():
    x = [1, 2, 3, 4]
    for y in (["0", "0", "1", "1"], [0.0, 0.0, 1.0, 1.0], ["0.", "0.", "1.", "1."]):
        model = fit(x, [0, 0, 1, 1], test=(x, y))
        assert (model.rounds[0].test_error, model.classes) == (0, (0, 1))
    with pytest.raises(InputError, match="has the classes no, yes, but"):
        fit(x, [0, 0, 1, 1], test=(x, ["no", "no", "yes", "yes"]))
    with pytest.warns(InputWarning, match="No training point is of class 2"):
        assert fit(x, [0, 0, 1, 1], test=(x, [0, 0, 1, 2])).rounds[0].test_error == 0.25


@pytest.mark.parametrize("unit", ["s", "ms", "ns"])
def test_dates_give_the_same_answers_in_any_unit(tmp_path, unit):
    days = pd.DataFrame({"day": pd.date_range("2020-01-01", periods=6).as_unit("ms")})
    y = [0, 0, 1, 1, 0, 0]
    other = days.astype(f"datetime64[{unit}]")
    save_model(model := fit(days, y, rounds=3, test=(other, y)), tmp_path / "m.json")
    assert model.rounds[-1].test_error == 0
    assert load_model(tmp_path / "m.json").predict(other).tolist() == y
    assert model.predict(days.to_numpy().astype("datetime64[D]")).tolist() == y
    with pytest.raises(InputError, match="trained on datetime64"):
        model.predict(days - days.iloc[0])


@pytest.mark.parametrize("names", [["code", "flag", "count"], [0, 1, 2]])
def test_an_estimator_takes_every_frame_that_fit_takes(names):
    columns = [
        pd.Categorical([1, 2, 3] * 4),
        [True, False] * 6,
        pd.array(range(12), dtype="Int64"),
    ]
    frame = pd.DataFrame(dict(zip(names, columns, strict=True)))
    y = [0, 1, 0] * 4
    estimator = BoostingClassifier().fit(frame, y)
    assert estimator.model_.levels == (("1", "2", "3"), ("False", "True"), None)
    assert estimator.predict(frame).tolist() == fit(frame, y).predict(frame).tolist() == y


def test_an_estimator_takes_rules():
    x, y = [[1], [2], [3], [4]], [1, 1, 0, 0]
    assert BoostingClassifier(rules="x > 3; x < 2.5").fit(x, y).predict(x).tolist() == y


@pytest.mark.parametrize("classes", [["9", "10"], ["9", "10", "11"]])
def test_an_estimators_answers_agree_on_tied_votes(classes):
    random = np.random.default_rng(0)
    x, y = random.normal(size=(60, 2)), random.choice(classes, 60)
    estimator = BoostingClassifier("bagging", 2).fit(x, y)
    said, shares = estimator.predict(x), estimator.predict_proba(x)
    assert np.isclose(shares.max(axis=1), 0.5).any()
    assert (estimator.classes_[shares.argmax(axis=1)] == said).all()
    assert (said == fit(x, y, "bagging", 2).predict(x)).all()
    f = estimator.decision_function(x)
    assert (estimator.classes_[f.argmax(axis=1) if f.ndim > 1 else 1 * (f > 0)] == said).all()


def test_the_deepest_trees_pickle():
    x = [[f"town {k}"] for k in range(600)] * 2
    estimator = BoostingClassifier("bagging", 2).fit(x, [k % 2 for k in range(1200)])
    before = estimator.predict_proba(x)
    copy = pickle.loads(pickle._dumps(estimator))  # in Python, as joblib's is
    assert (copy.predict_proba(x) == before).all()
