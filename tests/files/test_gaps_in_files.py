"""Gaps in projects and tables, and what older files still do about them."""

import json
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

from adaboost_gui import fit, load_model, save_model
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.files.project import Project, decode_project, encode_project
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.learners.user_stump import UserStump
from tests.support import REFERENCE, document, gapped, noisy

TABLE = "x,y\n1,a\n2,a\n3,b\n4,b\n,c\n,c\n"


def test_a_project_keeps_gaps_and_the_sides_of_played_stumps():
    x, y = gapped(30)
    played = (1, UserStump(0, 0.5, 0, 1, gaps_right=False)), (2, UserStump(1, MISSING, 1, 0))
    start = document(x, y > 0, played=played)
    content = encode_project(Project(start, 0))
    assert None in json.loads(content)["points"]["x"][0]
    opened = decode_project(content, Path("p")).document
    assert np.array_equal(opened.dataset.x, x, equal_nan=True)
    assert opened.settings == start.settings


def test_a_class_that_always_lacks_its_number_is_trained_tested_and_predicted(run):
    Path("t.csv").write_text(TABLE)
    report = json.loads(
        run("fit", "t.csv", "--depth", 2, "--test", "t.csv", "--json", "--output", "m.json")
    )
    assert (report["points"], report["training_error"], report["test_error"]) == (6, 0, 0)
    assert run("predict", "m.json", "t.csv").split() == list("aabbcc")


@pytest.mark.parametrize(("version", "points"), [(1, 4), (2, 4), (3, 6)])
def test_an_older_lesson_keeps_only_its_complete_rows(version, points):
    head = (
        f'format = "adaboost-gui-lesson"\nversion = {version}\ntitle = "T"\n[[page]]\ntext = "T"\n'
    )
    (slide,) = decode_lesson(
        f"{head}points.table = {json.dumps(TABLE)}\n".encode(), Path("l")
    ).slides
    assert len(slide.bookmark.document.dataset) == points


def test_a_model_with_no_sides_answers_as_it_did_even_when_saved_again(run):
    model = load_model(REFERENCE / "model_version_1.json")
    save_model(model, "m.json")
    save_model(model, "m.py")
    row = [np.nan] * len(model.features)
    with pytest.raises(InputError, match="Train it again"):
        load_model("m.json").predict([row])
    with pytest.raises(ValueError, match="finite number"):
        runpy.run_path("m.py")["predict"]([row])
    rows = [model.features, ["?"] * len(row), ["1"] * len(row)]
    Path("t.csv").write_text("".join(",".join(each) + "\n" for each in rows))
    assert [
        bool(line) for line in run("predict", "m.json", "t.csv", remarks=True).splitlines()
    ] == [False, True]


def test_a_tree_that_was_pickled_as_nested_nodes_still_predicts(monkeypatch):
    x, y = noisy(40)
    tree = fit(x, y, rounds=1, depth=3).rounds[0].learner
    state = {"votes": tree.votes, "dimensions": 2, "root": tree.root}
    monkeypatch.setattr(Tree, "__getstate__", lambda self: state)
    assert (pickle.loads(pickle.dumps(tree)).predict(x) == tree.predict(x)).all()


def test_a_worksheet_leaves_out_a_tables_gaps_and_refuses_a_projects(run):
    Path("t.csv").write_text("x,y\n1,a\n2,b\n3,a\n4,b\n,b\n")
    run("worksheet", "t.csv", "--output", "s.tex", remarks=True)
    start = document([1, 2, np.nan], [0, 1, 0])
    Path("p.adaboost").write_bytes(encode_project(Project(start, 0)))
    assert "no gaps" in run("worksheet", "p.adaboost", "--output", "p.tex", fails=True)


def test_numbers_that_are_mostly_gaps_are_a_feature_but_not_in_an_older_lesson(run):
    rows = (f"{k % 7}.5,{k / 10 if k % 3 == 0 else ''},{'ab'[k % 3 == 0]}\n" for k in range(60))
    Path("t.csv").write_text("noise,lab,class\n" + "".join(rows))
    report = json.loads(run("fit", "t.csv", "--json"))
    assert report["rounds"][0]["rule"] == "if lab is missing: a, else b"
    lesson = 'format = "adaboost-gui-lesson"\nversion = 2\ntitle = "T"\n[[page]]\ntext = "T"\n'
    (slide,) = decode_lesson(f'{lesson}points.file = "t.csv"\n'.encode(), Path("l")).slides
    assert slide.bookmark.document.dataset.features == ("noise",)


def test_a_least_leaf_that_allows_no_split_is_named(run):
    Path("t.csv").write_text("x,y\n1,a\n2,a\n3,a\n4,b\n")
    assert "smaller least leaf" in run("fit", "t.csv", "--min-leaf", 3)
    assert "least leaf stops splits" in run("fit", "t.csv", "--min-leaf", 3, "--algorithm", "gbdt")
    assert "never holds at a gap" in run("fit", "t.csv", "--rules", "x is missing", fails=True)
