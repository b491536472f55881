"""Wide tables and words, through `fit`, `predict`, the exports and the worksheets."""

import csv
import json
import runpy
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from pypdf import PdfReader

from adaboost_gui import fit, load_model, save_model
from tests.support import AWKWARD_NAMES, COLOURS, FAMILY, mixed_rows, table_path

HEADER = ["a", "colour", "b", "size", "y"]


def write(name, rows):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return name


def labelled(points, seed=0):
    rows, target = mixed_rows(points, seed)
    return [[*row, "yes" if each > 0.3 else "no"] for row, each in zip(rows, target, strict=True)]


def report(run, *arguments):
    return json.loads(run("fit", *arguments, "--json"))


def test_the_heart_disease_table(run):
    found = report(run, table_path("heart_disease"), "--criterion", "gini", "--rounds", 2)
    assert found["features"] == ["chest_pain", "blocked_arteries", "patient_weight"]
    assert [(each["threshold"], each["error"]) for each in found["rounds"]] == [
        (176, 1 / 8),
        (161.5, pytest.approx(1 / 7)),
    ]
    assert found["importance"] == {"chest_pain": 0, "blocked_arteries": 0, "patient_weight": 1}
    assert found["test_error"] is found["rounds"][0]["test_error"] is None


def test_a_rule_on_words_reads_as_words(run):
    table = write(
        "t.csv", [["sky", "play"], *[["sun", "n"]] * 2, ["rain", "y"], ["fog", "y"], ["", "y"]]
    )
    (only,) = report(run, table)["rounds"]
    assert (only["rule"], only["level"], only["threshold"]) == (
        "if sky is sun: n, else y",
        "sun",
        None,
    )


def test_useless_columns_are_left_out_and_named(run):
    rows = [
        [k, f"P{k}", f"a remark of {k} words", 7, 1 if k == 3 else "", *row]
        for k, row in enumerate(labelled(30))
    ]
    table = write("t.csv", [["id", "code", "remark", "site", "rare", *HEADER], *rows])
    found = report(run, table)
    assert (found["features"], found["points"]) == (HEADER[:4], 30)
    said = "Left out id (an ID), code (an ID), remark (free text), site (constant), rare (mostly"
    assert said in " ".join(found["notes"])
    assert report(run, table, "--features", "code,site")["features"] == ["code", "site"]


def test_numbers_that_are_codes(run):
    rows = [["doors", "y"], *([doors, "ab"[doors == "3"]] for doors in ["2", "3", "4"] * 3)]
    assert report(run, write("t.csv", rows))["levels"] == [None]
    assert (
        report(run, "t.csv", "--categories", "doors")["rounds"][0]["rule"]
        == "if doors is 3: b, else a"
    )
    found = report(run, write("t.csv", [*rows, ["more", "a"], ["more", "a"]]))
    assert (found["levels"], found["notes"]) == (
        [["2", "3", "4", "more"]],
        ["Read doors as levels, and not as numbers."],
    )
    assert "line 11" in run("fit", write("t.csv", [*rows, ["3x", "a"]]), fails=True)


@pytest.mark.parametrize("above", [[], [["Play tennis"], []]])
@pytest.mark.parametrize("header", [[], [["sky", "wind", "play"]]])
def test_a_table_of_words_alone(run, above, header):
    rows = [["sun", "low", "y"], ["sun", "high", "n"], ["rain", "low", "y"], ["rain", "high", "n"]]
    found = report(run, write("t.csv", above + header + rows))
    assert (found["points"], found["levels"]) == (4, [["rain", "sun"], ["high", "low"]])


def test_a_small_table_with_names_down_the_side_is_upright(run):
    rows = [
        ["name", "evil", "emo", "cape", "old", "vampire"],
        *(
            [name, *answers]
            for name, answers in zip("PQRS", ["YNYYY", "NYNYN", "YYNNY", "NNYNN"], strict=True)
        ),
    ]
    found = report(run, write("t.csv", rows))
    assert (found["features"], found["label"]) == (["evil", "emo", "cape", "old"], "vampire")


def test_more_than_a_thousand_features(run):
    x = np.random.default_rng(0).normal(size=(40, 1500)).round(3)
    rows = [[*row, "ab"[int(row[1234] > 0)]] for row in x.tolist()]
    table = write("t.csv", [[*(f"g{j}" for j in range(1500)), "class"], *rows])
    found = report(run, table, "--output", "m.json")
    assert (len(found["features"]), found["importance"]["g1234"]) == (1500, 1)
    assert run("predict", "m.json", table).split() == [row[-1] for row in rows]


def test_repeated_names_are_numbered_and_found_again(run):
    table = write("t.csv", [["a", "a", "b", "y"], [1, 5, 0, "p"], [2, 6, 1, "q"], [3, 4, 1, "p"]])
    assert report(run, table, "--output", "m.json")["features"] == ["a", "a.1", "b"]
    assert run("predict", "m.json", table).split() == ["p", "q", "p"]


@pytest.mark.parametrize("has_header", [True, False])
@pytest.mark.filterwarnings("ignore:Training never saw pink")
def test_a_test_file_is_matched_and_changes_no_round(run, has_header):
    test, header = labelled(60, seed=1), [HEADER] * has_header
    test[0][1] = "pink"
    write("train.csv", header + labelled(80))
    write("test.csv", [row[:: -1 if has_header else 1] for row in header + test])
    alone = report(run, "train.csv", "--rounds", 9, "--output", "m.json")
    found = report(run, "train.csv", "--rounds", 9, "--test", "test.csv")
    staged = load_model("m.json").staged_predict([row[:4] for row in test])
    errors = [(said != [row[4] for row in test]).mean() for said in staged]
    assert [each.pop("test_error") for each in found["rounds"]] == errors
    assert (found["test_error"], found["points"], found["test_points"]) == (errors[-1], 80, 60)
    assert [each | {"test_error": None} for each in found["rounds"]] == alone["rounds"]
    assert "test.csv: Training never saw pink" in " ".join(found["notes"])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([HEADER[:4], [1, "red", 2, "small"]], "needs a column for the label, headed “y”"),
        ([HEADER[1:], ["red", 2, "small", "no"]], "needs a, but"),
        ([HEADER, [1, "red", 2, "small", "1"]], "has the classes 1, but"),
    ],
)
def test_a_test_file_that_does_not_fit(run, rows, cause):
    write("train.csv", [HEADER, *labelled(30)])
    assert cause in run("fit", "train.csv", "--test", write("test.csv", rows), fails=True)
    assert "came from that file" in run(
        "fit", "train.csv", "--test", write("t.json", rows), "--output", "t.json", fails=True
    )


def test_predict_keeps_a_first_row_of_levels_and_names_an_unseen_one(run, capsys):
    run(
        "fit",
        write("t.csv", [["sky", "y"], *[["sun", "p"], ["fog", "q"], ["rain", "q"]] * 2]),
        "--output",
        "m.json",
    )
    assert run("predict", "m.json", write("new.csv", [["sun"], ["fog"]])).split() == ["p", "q"]
    assert run("predict", "m.json", write("new.csv", [["sky"], ["Sun"]]), remarks=True) == "q\n"


@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [1, 3]])
@pytest.mark.parametrize("member", ["stumps", "deep", *FAMILY])
@pytest.mark.filterwarnings("ignore:Training never saw")
def test_every_export_predicts_words_as_the_program_does(member, columns, tmp_path):
    regression, settings = FAMILY.get(member, (False, {"depth": 4 if member == "deep" else 1}))
    names = dict(zip(COLOURS[:3], AWKWARD_NAMES[2:], strict=False))

    def chosen(rows):
        return [[names.get(row[j], row[j]) for j in columns] for row in rows]

    rows, target = mixed_rows(120)
    model = fit(chosen(rows), target if regression else target > 0.3, rounds=8, **settings)
    new = mixed_rows(60, seed=1)[0]
    new = chosen(
        new
        + [[a, "pink", b, size] for a, _, b, size in new]
        + [[a, c, b, "huge"] for a, c, b, _ in new]
    )
    answers = model.predict(new).tolist()
    assert len(set(answers)) > 1
    for suffix in ("json", "py", "onnx"):
        save_model(model, tmp_path / f"m.{suffix}")
    assert load_model(tmp_path / "m.json").predict(new).tolist() == answers
    with_nones = [[None if value == "" else value for value in row] for row in new]
    assert runpy.run_path(str(tmp_path / "m.py"))["predict"](with_nones) == answers
    onnx.checker.check_model(tmp_path / "m.onnx", full_check=True)
    named = [
        [each.replace("\n", " ") if each == str(each) else each for each in row] for row in new
    ]
    cells, is_word = (
        np.array(named, dtype=object),
        np.array([own is not None for own in model.levels]),
    )
    inputs = {"words": cells[:, is_word]} | (
        {} if is_word.all() else {"X": cells[:, ~is_word].astype(float)}
    )
    assert (
        onnxruntime.InferenceSession(tmp_path / "m.onnx").run(None, inputs)[0].tolist() == answers
    )


def test_a_worksheet_of_words(run):
    rows = [
        [sky, wind, "y" if k in (0, 2, 3, 5) else "n"]
        for k, (sky, wind) in enumerate(zip(["a_b}", "50%", "rain"] * 3, "12121122", strict=False))
    ]
    table = write("t.csv", [["sky", "wind", "class"], *rows])
    first = report(run, table)["rounds"][0]
    assert first["rule"] == "if sky is 50%: n, else y"
    for name in ("s.tex", "s.pdf"):
        run("worksheet", table, "--output", name)
    assert r"\text{sky}\text{ is }\text{50\%}" in Path("s-key.tex").read_text(encoding="utf-8")
    printed = "".join(PdfReader("s-key.pdf").pages[0].extract_text().split())
    assert "skyis50%" in printed
    assert "a_b}" in printed


def test_a_skipped_row_leaves_no_level_and_near_spellings_are_named(run):
    rows = [["sky", "t", "y"], ["fog", 1, ""], *[["sun", 1, "p"], ["Sun.", 2, "q"]] * 2]
    found = report(run, write("t.csv", rows))
    assert found["levels"] == [["Sun.", "sun"], None]
    assert "Some levels of sky are spelt nearly alike" in " ".join(found["notes"])
