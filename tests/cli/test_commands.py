import json
import math
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import (
    FAMILY,
    SKLEARN_RUNS,
    TABLES,
    family_document,
    refuse_to_replace,
    table_path,
)

LI_HANG = table_path("li_hang_8_1")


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
    assert (report["points"], report["skipped"], report["features"]) == (4, 0, ["b", "a"])
    assert (report["rounds"][0]["feature"], report["rounds"][0]["threshold"]) == (1, 3)
    assert run("predict", "m.json", "t.csv") == "no\nno\nno\nyes\n"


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
        assert run("predict", "m.json", "t.csv", remarks=True).split() == [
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
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in settings.items()
    ]
    assert "Round" in run("fit", "t.csv", *options, "--rounds", 5, "--output", "m.json")
    said = list(map(float, run("predict", "m.json", "t.csv").split()))
    assert said == fit(data.x, y, rounds=5, **settings).predict(data.x).tolist()


def test_the_label_suits_the_algorithm_the_loss_or_the_task(run):
    def fitted(name, *options):
        path = table_path("app_usage") if name == "app_usage.csv" else TABLES / name
        report = strict_json(run("fit", path, *options, "--json"))
        return report["label"], len(report["classes"])

    for options in (["--algorithm", "boosting-tree"], ["--task", "regression"]):
        assert fitted("app_usage.csv", *options) == ("days", 0)
    assert fitted("app_usage.csv", "--algorithm", "gbdt", "--loss", "absolute") == ("days", 0)
    assert fitted("target_last_with_flag.csv", "--algorithm", "samme") == ("garage", 2)
    assert fitted("binary_label_not_last.csv", "--algorithm", "gentle") == ("Survived", 2)
    assert fitted("binary_label_not_last.csv", "--algorithm", "adaboost.r2") == ("Fare", 0)


def test_a_label_that_the_file_leaves_open_is_named_with_its_option(run):
    said = run("fit", TABLES / "binary_label_not_last.csv")
    assert "could also be Survived. Change that with --label." in said


def test_a_class_called_average_is_predicted_for_every_row(run):
    run("fit", TABLES / "class_named_average.csv", "--output", "m.json")
    said = run("predict", "m.json", TABLES / "class_named_average.csv").split()
    assert said == ["good"] * 2 + ["poor"] * 2 + ["average"] * 3


def test_a_guessed_encoding_is_named_and_can_be_changed(run, tmp_path):
    (tmp_path / "t.csv").write_bytes("x,class\n1,да\n2,нет\n".encode("cp1251"))
    assert "WINDOWS-1252. Change that with --encoding." in run("fit", "t.csv")
    said = run("fit", "t.csv", "--encoding", "cp1251", "--output", "m.json")
    assert ("Classes: да, нет" in said, "guessed" in said) == (True, False)
    assert run("predict", "m.json", "t.csv", "--encoding", "cp1251") == "да\nнет\n"  # noqa: RUF001
    run("worksheet", "t.csv", "--encoding", "cp1251", "--output", "s.tex")
    assert "нет" in (tmp_path / "s.tex").read_text("utf-8")
    assert "is not utf-8 text" in run("fit", "t.csv", "--encoding", "utf-8", fails=True)
    assert "no encoding “rot13”" in run("fit", "t.csv", "--encoding", "rot13", fails=True)


@pytest.mark.parametrize("classes", [30, 40])
def test_gbdt_asks_for_the_task_where_whole_numbers_could_be_either(run, tmp_path, classes):
    (tmp_path / "t.csv").write_text("".join(f"{k / 7},{k % classes}\n" for k in range(400)))
    command = "fit", "t.csv", "--algorithm", "gbdt", "--rounds", 1, "--json"
    assert "--task" in run(*command, fails=True)
    assert len(strict_json(run(*command, "--task", "classification"))["classes"]) == classes
    assert strict_json(run(*command, "--task", "regression"))["classes"] == []


@pytest.mark.parametrize("name", ["six_rings.csv", "gbdt_blows_up.csv"])
def test_gbdt_has_its_own_rate_and_a_rising_loss_is_explained(run, name):
    command = "fit", TABLES / name, "--algorithm", "gbdt"
    usual = strict_json(run(*command, "--json"))
    losses = [each["loss"] for each in usual["rounds"]]
    assert (losses, usual["advice"]) == (sorted(losses, reverse=True), None)
    assert usual == strict_json(run(*command, "--json", "--learning-rate", "0。1"))
    said = run(*command, "--learning-rate", 1)
    assert re.search("The loss turned upwards .* overshoot .* --learning-rate 0.1", said)


def test_rounds_that_repeat_are_explained_and_the_cure_works(run):
    said = run("fit", TABLES / "four_corners.csv")
    assert re.search("same 2 rounds repeat .* 2 of the 4 classes.* --depth 2", said)
    cured = strict_json(run("fit", TABLES / "four_corners.csv", "--depth", 2, "--json"))
    assert (cured["training_error"], cured["advice"]) == (0, None)


def test_an_output_that_cannot_be_written_is_refused_before_training(run, tmp_path, monkeypatch):
    monkeypatch.setattr(TrainedSnapshot, "of", lambda document: pytest.fail("it trained"))
    (tmp_path / "in.json").write_bytes(LI_HANG.read_bytes())
    assert "came from that file" in run("fit", "in.json", "--output", "./in.json", fails=True)
    assert (tmp_path / "in.json").read_bytes() == LI_HANG.read_bytes()
    assert "no folder" in run("fit", LI_HANG, "--output", "absent/m.json", fails=True)


def test_a_file_that_another_program_holds(run, tmp_path, monkeypatch):
    with monkeypatch.context() as briefly:
        refuse_to_replace(briefly, "m.json", times=2)
        run("fit", LI_HANG, "--output", "m.json")
    refuse_to_replace(monkeypatch, "m.json", times=math.inf)
    assert "open in another program" in run("fit", LI_HANG, "--output", "m.json", fails=True)
    assert [path.name for path in tmp_path.iterdir()] == ["m.json"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_standard_output_gives_one_message():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "adaboost_gui", "fit", LI_HANG]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1
    assert result.stderr == "adaboost-gui: Cannot write the output: No space left on device.\n"


def test_messages_are_readable_under_a_windows_code_page():
    command = [sys.executable, "-m", "adaboost_gui", "fit", LI_HANG, "--label", "好瓜"]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp437"}, capture_output=True
    )
    assert "no column “好瓜”" in result.stderr.decode()
