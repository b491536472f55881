import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from adaboost_gui import InputError
from adaboost_gui.files.project import Project, decode_project, encode_project
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import RandomShare, flip_labels, hold_out
from adaboost_gui.model.learners.given import Rule
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import FAMILY, REFERENCE, awkward_document, document, family_document

VERSION_1 = REFERENCE / "project_version_1.adaboost"


def reopened(content):
    return decode_project(content, Path("p.adaboost"))


def test_everything_comes_back_bit_for_bit():
    points = flip_labels(
        hold_out(awkward_document().dataset, RandomShare(25, 3)), RandomShare(10, 4)
    )
    points = points.reweighted(np.array([1]), 1 / 3).moved(
        np.array([0]), np.array([[1e308, 5e-324]])
    )
    settings = Settings(
        "samme",
        9,
        0.3,
        depth=2,
        criterion="error",
        thresholds=((0.1, 0.7), None),
        played=((2, UserStump(1, 0.2, 3, 1)),),
    )
    before = Document(
        points,
        settings,
        (
            Settings("samme.r"),
            Settings("bagging"),
            Settings(learner="rules", rules=(Rule(1, "!=", 0.3),)),
        ),
        RandomShare(25, 3),
        RandomShare(10, 4),
        own_index=2,
    )
    project = reopened(encode_project(Project(before, 7)))
    after = project.document
    assert (replace(after, dataset=points), project.number) == (before, 7)
    for name in ("x", "y", "weights", "held_out", "flipped", "classes", "features"):
        assert np.array_equal(getattr(after.dataset, name), getattr(points, name))
    assert (TrainedSnapshot.of(after).weights == TrainedSnapshot.of(before).weights).all()


@pytest.mark.parametrize("dimensions", [1, 2])
def test_an_empty_canvas(dimensions):
    project = reopened(encode_project(Project(Document(Dataset.empty(dimensions)), 0)))
    assert project.document.dataset.x.shape == (0, dimensions)


def test_a_file_of_version_1_opens_to_the_same_numbers():
    project = reopened(VERSION_1.read_bytes())
    snapshot = TrainedSnapshot.of(project.document)
    assert (project.number, project.document.pinned[0].learning_rate) == (2, 0.5)
    assert [(r.played, r.threshold) for r in snapshot.rounds[:2]] == [(True, 5.5), (False, 2.5)]
    assert [r.error for r in snapshot.rounds[:2]] == pytest.approx([2 / 5, 1 / 4])
    assert snapshot.dataset.held_out.tolist() == [False] * 10 + [True]


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (["version"], 4, "needs a newer AdaBoost GUI"),
        (["format"], "adaboost-gui-model", "it is a model"),
        (["round"], 99, "round 99 of 50"),
        (["classes"], ["a", "a"], "same name"),
        (["points", "labels", 0], 2, "class that it lacks"),
        (["points", "labels", 0], 10**30, "damaged"),
        (["points", "weights"], [1], "differ in length"),
        (["points", "weights", 0], -1, "0 or more"),
        (["points", "x", 0, 0], "one", r"damaged.*points\.x"),
        (["points", "held_out"], [11], "point that it lacks"),
        (["settings", "rounds"], 10**9, "from 1 to 100,000"),
        (["settings", "played", 0, "feature"], 1, "stump of round 1"),
        (["pinned", "thresholds"], [[1], [2]], "thresholds"),
        (["test_draw", "percent"], 0, "A share is"),
    ],
)
def test_a_damaged_file_names_the_cause(place, value, cause):
    stored = part = json.loads(VERSION_1.read_bytes())
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    with pytest.raises(InputError, match=f"Cannot open p.adaboost as a project: .*{cause}"):
        reopened(json.dumps(stored).encode())


def test_a_file_cut_short_anywhere_is_refused():
    content = VERSION_1.read_bytes().rstrip()
    for length in range(len(content)):
        with pytest.raises(InputError, match="damaged"):
            reopened(content[:length])


@pytest.mark.parametrize("member", FAMILY)
def test_every_member_of_the_family_reopens_to_the_same_numbers(member):
    before = family_document(member, rounds=4, seed=7)
    after = reopened(encode_project(Project(before, 4))).document
    assert (after.settings, after.dataset.names) == (before.settings, before.dataset.names)
    assert (TrainedSnapshot.of(after).scores == TrainedSnapshot.of(before).scores).all()


@pytest.mark.parametrize(
    ("algorithm", "rate", "in_use"),
    [
        ("gbdt", None, 0.1),
        ("gbdt", 1.0, 1),
        ("gbdt", 0.1, 0.1),
        ("samme", 1.0, 1),
        ("samme", None, 1),
    ],
)
def test_a_project_keeps_its_rate_and_whether_the_user_chose_it(algorithm, rate, in_use):
    start = document([1, 2], [0, 1], algorithm=algorithm, learning_rate=rate)
    content = encode_project(Project(start, 0))
    assert json.loads(content)["settings"]["learning_rate"] == in_use
    assert decode_project(content, Path("p")).document.settings == start.settings
