"""Each export, read back by another program."""

import ast
import csv
import html
import os
import runpy
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from markdown_it import MarkdownIt

from adaboost_gui import InputError, fit, save_model
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.table import all_columns
from adaboost_gui.files.export.latex import rounds_as_latex
from adaboost_gui.files.export.tables import points_as_csv, rounds_as_csv, rounds_as_markdown
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.layout import table_of
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.files.export.exported import check_exports
from tests.support import (
    AWKWARD_NAMES,
    FAMILY,
    awkward_document,
    document,
    family_document,
    gapped,
    load,
    noisy,
)

X, Y = noisy(120)


def trained(member, **shape):
    return TrainedSnapshot.of(family_document(member, rounds=12, **shape)).ensemble


GAPPED, TARGETS = gapped(150)
MODELS = {
    "1d": lambda: fit(*load("li_hang_8_1"), rounds=4),
    "2d": lambda: fit(X, Y.astype(bool), rounds=30, learning_rate=0.7),
    "classes and trees": lambda: fit(*noisy(150, 4), "samme", 10, depth=4),
    "samme.r": lambda: fit(*noisy(150, 3), "samme.r", 20, depth=2),
    "perfect": lambda: fit(*load("separable")),
    "constant rule": lambda: fit(*load("needs_constant"), rounds=3),
    "no rounds": lambda: fit(*load("xor")),
    "tied votes": lambda: fit([1, 2, 3, 4], [0.0, 1.0, 2.0, 3.0], rounds=2),
    "near 1e9": lambda: fit(1e9 + X, Y, rounds=20),
    "near 1e-7": lambda: fit(1e-7 * X, Y, rounds=20),
    "awkward names": lambda: TrainedSnapshot.of(awkward_document()).ensemble,
    **{member: partial(trained, member) for member in FAMILY},
    **{f"{member} 1d": partial(trained, member, dimensions=1) for member in FAMILY},
    **{
        f"{member} 3": partial(trained, member, classes=3)
        for member in ("adaboost line", "samme mlp", "gbdt classes")
    },
    "line near 1e9": lambda: fit(1e9 + X, X[:, 0] + Y > 0.5, rounds=3, learner="line"),
    "is it missing": lambda: fit([1, 2, np.nan, np.nan, 3], [0, 0, 1, 1, 1], rounds=3),
    "gaps": lambda: fit(GAPPED[:, :2], TARGETS, "xgboost", 4, depth=4),
    "gaps, pure": lambda: fit(GAPPED[:, :2], TARGETS > 0, "bagging", 2),
    "gaps, line": lambda: fit(GAPPED, TARGETS > 0, rounds=3, learner="line"),
    "gaps, rules": lambda: fit(
        GAPPED, TARGETS > 0, rounds=5, rules="x1 > 0; x2 != 0; x3 < 1", pick="furthest"
    ),
    "perfect regression": lambda: fit([1, 2, 3], [0.1, 0.1, 0.7], "adaboost.r2"),
    "median of nothing": lambda: fit([1, 1], [0.1, 0.7], "adaboost.r2"),
}


@pytest.mark.parametrize("name", MODELS)
def test_every_format_predicts_exactly_as_the_program_does(name, tmp_path):
    check_exports(MODELS[name](), tmp_path)


def test_the_python_file_needs_only_math_and_refuses_a_bad_row(tmp_path):
    save_model(MODELS["awkward names"](), tmp_path / "m.py")
    nodes = ast.walk(ast.parse((tmp_path / "m.py").read_text(encoding="utf-8")))
    assert [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)] == [
        "import math"
    ]
    for row in ([1], [1, float("inf")]):
        with pytest.raises(ValueError, match="finite number"):
            runpy.run_path(str(tmp_path / "m.py"))["predict"]([row])


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines(keepends=True)))


def test_the_points_of_example_8_1_as_csv():
    header, *rows = rows_of(
        points_as_csv(TrainedSnapshot.of(document(*load("li_hang_8_1"), rounds=1)))
    )
    assert header == ["x", "class", "initial weight", "test point", "prediction", "weight"]
    assert [row[4] for row in rows] == ["1"] * 3 + ["-1"] * 7
    assert [float(row[5]) for row in rows] == pytest.approx([1 / 14] * 6 + [1 / 6] * 3 + [1 / 14])


def test_points_with_awkward_names_run_no_formula_and_come_back_whole():
    start = awkward_document()
    before = start.dataset.reweighted(np.array([2]), 1 / 6).with_held_out(np.array([5]), True)
    content = points_as_csv(TrainedSnapshot.of(replace(start, dataset=before)))
    assert not any(cell.startswith(("=", "@", "+")) for row in rows_of(content) for cell in row)
    table = table_of(sheets_of(content, "t")[0])
    after = labelled_points(table, choose_columns(table)).dataset
    assert after.features == before.features
    assert [after.classes[k] for k in after.y] == [AWKWARD_NAMES[k] for k in before.y]
    for column in ("x", "weights", "held_out"):
        assert (getattr(after, column) == getattr(before, column)).all()


def test_the_table_of_example_8_1_in_each_format():
    snapshot = TrainedSnapshot.of(document(*load("li_hang_8_1"), rounds=2))
    table = all_columns(snapshot, Style(fractions=True)), range(1, 3)
    second = rows_of(rounds_as_csv(*table))[2]
    assert (second[1], float(second[2])) == ("if x ≤ 8.5: +1, else −1", 3 / 14)
    latex = rounds_as_latex(*table).decode("ascii")
    assert r"Round & Rule & e & $\alpha$ & Z & Training error & w$_{1}$" in latex
    assert r"2 & if x $\le$ 8.5: +1, else $-$1 & $3/14$ & 0.6496 & 0.8207" in latex
    assert "| 2 | if x ≤ 8.5: +1, else −1 | 3/14 | 0.6496 |" in rounds_as_markdown(*table).decode()


def test_awkward_names_stay_text_in_the_table_of_rounds():
    columns, numbers = all_columns(TrainedSnapshot.of(awkward_document()), Style()), range(1, 13)
    rules = [columns[1].cell(m) for m in numbers]
    assert all(" ".join(name.split()) in " ".join(rules) for name in AWKWARD_NAMES)
    assert [row[1] for row in rows_of(rounds_as_csv(columns, numbers))[1:]] == rules
    page = (
        MarkdownIt("commonmark")
        .enable("table")
        .render(rounds_as_markdown(columns, numbers).decode())
    )
    assert all(
        f">{html.escape(rule, quote=False)}</td>" in page.replace("&quot;", '"') for rule in rules
    )
    latex = rounds_as_latex(columns, numbers).decode("ascii")
    for escaped in (r"50\%\_\&", r"$<$b$>$x$<$/b$>$", r"b\textbackslash{}", r"\{x\}", r"\$\_"):
        assert escaped in latex
    assert {line.count(" & ") for line in latex.splitlines() if line.endswith("\\\\")} == {29}


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
@pytest.mark.parametrize("suffix", ["json", "py", "onnx"])
def test_running_out_of_room_leaves_the_old_file_whole(tmp_path, suffix):
    import resource

    path, model = tmp_path / f"m.{suffix}", MODELS["2d"]()
    path.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(InputError, match=r"Cannot write .* File too large"):
            save_model(model, path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_read_only_file_is_not_replaced(tmp_path):
    (tmp_path / "m.json").write_text("old")
    (tmp_path / "m.json").chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        save_model(MODELS["1d"](), tmp_path / "m.json")
    assert (tmp_path / "m.json").read_text() == "old"


def test_regression_points_come_back_with_their_targets():
    snapshot = TrainedSnapshot.of(family_document("boosting-tree", rounds=3))
    content = points_as_csv(snapshot)
    header, *rows = rows_of(content)
    assert header[-2:] == ["prediction", "residual"]
    assert [float(r[2]) - float(r[-2]) for r in rows] == [float(r[-1]) for r in rows]
    table = table_of(sheets_of(content, "t")[0])
    assert (
        labelled_points(table, choose_columns(table)).dataset.targets == snapshot.dataset.targets
    ).all()
