import json
import os
import subprocess
import sys

import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.cli import main
from tests.support import FAMILY, SKLEARN_RUNS, family_document, table_path

LI_HANG = table_path("li_hang_8_1")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False, remarks=False):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert (status != 0, bool(err)) == (fails, fails or remarks)
        return err if fails else out

    return run


def strict_json(text):
    return json.loads(text, parse_constant=pytest.fail)


def test_fit_prints_the_table_of_example_8_1(run):
    lines = [" ".join(line.split()) for line in run("fit", LI_HANG, "--rounds", 4).splitlines()]
    assert lines[3:7] == [
        "1 if x ≤ 2.5: +1, else −1 0.300000 0.423649 0.916515 0.300000",
        "2 if x ≤ 8.5: +1, else −1 0.214286 0.649641 0.820652 0.300000",
        "3 if x ≤ 5.5: −1, else +1 0.181818 0.752039 0.771389 0.000000",
        "4 if x ≤ 2.5: +1, else −1 0.194444 0.710693 0.791545 0.000000",
    ]


def test_the_json_report(run):
    report = strict_json(run("fit", LI_HANG, "--rounds", 3, "--json"))
    expected = {"points": 10, "skipped": 0, "features": ["x"], "classes": ["-1", "1"]}
    assert report.items() >= {**expected, "stop": None, "training_error": 0.0}.items()
    first = {key: report["rounds"][0][key] for key in ("feature", "threshold", "error", "alpha")}
    assert first == pytest.approx(
        {"feature": 0, "threshold": 2.5, "error": 0.3, "alpha": 0.423648930193602}
    )


@pytest.mark.parametrize(
    ("name", "stop", "error", "words"),
    [("separable", "perfect", 0, "decides alone"), ("xor", "chance", 0.5, "than guessing")],
)
def test_a_stop_is_a_result(run, name, stop, error, words):
    report = strict_json(run("fit", table_path(name), "--json"))
    assert (report["stop"], report["training_error"]) == (stop, error)
    assert words in run("fit", table_path(name))


def test_fit_then_predict_on_the_two_gaussians(run):
    table = table_path("two_gaussians")
    options = ["--algorithm", "samme.r", "--rounds", 200, "--learning-rate", 0.8]
    assert "806 of 900 right (0.895556)" in run("fit", table, *options, "--output", "m.json")
    assert run("predict", "m.json", table).splitlines() == list(SKLEARN_RUNS[2]["predictions"])


def test_chosen_columns_missing_values_and_own_thresholds(run, tmp_path):
    (tmp_path / "t.csv").write_text("kind,id,a,b\nno,1,1,5\nno,2,2,5\nno,3,,5\nyes,4,8,5\n")
    options = ["--label", "1", "--features", "b,a", "--thresholds", "", "--thresholds", "3,4"]
    report = strict_json(run("fit", "t.csv", *options, "--json", "--output", "m.json"))
    assert (report["points"], report["skipped"], report["features"]) == (3, 1, ["b", "a"])
    assert (report["rounds"][0]["feature"], report["rounds"][0]["threshold"]) == (1, 3)
    assert run("predict", "m.json", "t.csv") == "no\nno\n\nyes\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fit", "absent.csv"], "Cannot read absent.csv"),
        (["fit", LI_HANG, "--label", "z"], "no column “z”. Its columns are x, label"),
        (["fit", LI_HANG, "--learning-rate", "3"], "at most 2"),
        (["fit", LI_HANG, "--thresholds", "1,two"], "“two” is not a number"),
        (["fit", LI_HANG, "--output", "m.txt"], "must end in .json, .py or .onnx"),
        (["fit", LI_HANG, "--output", "absent/m.json"], "Cannot write"),
        (["predict", LI_HANG, LI_HANG], "as a model"),
        (["predict", __file__, LI_HANG], "only JSON is read back"),
    ],
)
def test_bad_input_gives_one_line_that_names_the_cause(run, arguments, cause):
    message = run(*arguments, fails=True)
    assert cause in message
    assert message.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_points_to_fit():
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "adaboost_gui"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert "adaboost-gui fit" in result.stderr


def test_a_misspelt_command_is_named_and_an_algorithms_case_is_free(run):
    assert "no command “fti”" in run("fti", LI_HANG, fails=True)
    assert run("fit", LI_HANG, "--algorithm", "SAMME.R").startswith("SAMME.R on 10 points")


def test_fit_says_which_columns_it_guessed_and_predict_finds_them_again(run, tmp_path):
    rows = "1;0,5;7;否\n2;0,7;3;否\n3;1,5;4;是\n4;2,5;9;是\n"
    for header, took in (("编号;密度;糖;好瓜\n", "密度, 糖"), ("", "2, 3")):
        (tmp_path / "t.csv").write_bytes((header + rows).encode("gbk"))
        assert f"Took {took} for the features" in run("fit", "t.csv", "--output", "m.json")
        assert run("predict", "m.json", "t.csv", remarks=not header).split() == [
            "否",
            "否",
            "是",
            "是",
        ]
    assert "Took" not in run("fit", LI_HANG)


def test_example_8_2_needs_no_options(run):
    table = table_path("li_hang_8_2")
    report = strict_json(run("fit", table, "--rounds", 6, "--json", "--output", "m.json"))
    assert (report["algorithm"], report["classes"]) == ("boosting-tree", [])
    assert [r["threshold"] for r in report["rounds"]] == [6.5, 3.5, 6.5, 4.5, 6.5, 2.5]
    assert report["training_error"] == pytest.approx(0.0172178, abs=1e-7)
    book = [5.63, 5.63, 5.82, 6.55, 6.82, 6.82, 8.95, 8.95, 8.95, 8.95]
    assert list(map(float, run("predict", "m.json", table).split())) == pytest.approx(
        book, abs=0.005
    )
    assert "if x ≤ 6.5: 6.2367, else 8.9125" in run("fit", table)


@pytest.mark.parametrize("member", FAMILY)
def test_every_member_of_the_family_from_the_command_line(run, tmp_path, member):
    start, settings = family_document(member), FAMILY[member][1]
    data = start.dataset
    y = data.targets if data.regression else data.y
    np.savetxt(
        tmp_path / "t.csv", np.column_stack([data.x, y]), "%.17g", ",", header="p,q,y", comments=""
    )
    options = [
        word for name, value in settings.items() for word in (f"--{name.replace('_', '-')}", value)
    ]
    assert "Round" in run("fit", "t.csv", *options, "--rounds", 5, "--output", "m.json")
    said = list(map(float, run("predict", "m.json", "t.csv").split()))
    assert said == fit(data.x, y, rounds=5, **settings).predict(data.x).tolist()
