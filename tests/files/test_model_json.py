import errno
import json
import os

import numpy as np
import pytest

from adaboost_gui import InputError, InputWarning, fit, load_model, save_model
from adaboost_gui.files.project import decode_project
from adaboost_gui.model.analysis.slices import slice_of
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import REFERENCE, load, noisy

VERSION_1 = REFERENCE / "model_version_1.json"


def predict_as_documented(model, row):
    """docs/formats.md, followed without the package."""
    scores = model["start"]
    for node in [tree for round_ in model["rounds"] for tree in round_["learners"]]:
        while node["type"] == "split":
            node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
        scores = [a + b for a, b in zip(scores, node["scores"], strict=True)]
    enough = max(scores) - 1e-12 * model["rounds"][-1]["total_vote"]
    return next(c for c, score in zip(model["classes"], scores, strict=True) if score >= enough)


@pytest.mark.parametrize("algorithm", ["adaboost", "samme", "samme.r"])
@pytest.mark.parametrize(("classes", "depth", "offset"), [(2, 1, 0), (4, 3, 1e9), (2, 8, 0)])
def test_a_saved_model_predicts_alike_on_and_beside_thresholds(
    algorithm, classes, depth, offset, tmp_path
):
    x, y = noisy(100, classes)
    model = fit(x + offset, y, algorithm, 15, depth=depth)
    save_model(model, tmp_path / "m.json")
    plane = Axes((0, 1), (None, None), (0.0, 0.0))
    cuts = np.concatenate([slice_of(r.learner, plane).cuts[:, 0] for r in model.rounds])
    cuts = np.where(np.isfinite(cuts), cuts, offset)
    probes = np.vstack([x + offset, cuts, np.nextafter(cuts, np.inf), np.nextafter(cuts, -np.inf)])

    loaded, stored = load_model(tmp_path / "m.json"), json.loads((tmp_path / "m.json").read_text())
    assert (loaded.predict_proba(probes) == model.predict_proba(probes)).all()
    assert [r.error for r in loaded.rounds] == [r.error for r in model.rounds]
    assert [predict_as_documented(stored, row) for row in probes] == model.predict(probes).tolist()


def test_a_file_of_version_1_opens():
    x, y = load("li_hang_8_1")
    model = load_model(VERSION_1)
    assert model.predict(x).tolist() == list(map(str, y))
    assert [r.alpha for r in model.rounds] == pytest.approx([0.42364893, 0.64964149, 0.7520387])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 99', "needs a newer AdaBoost GUI"),
        ("adaboost-gui-model", "other", "its format is “other”"),
        ('"adaboost"', '"magic"', "“magic” is unknown"),
        ('"feature": 0', '"feature": 1', "uses feature 1"),
        ('"vote": 1', '"vote": 2', "does not fit the 2 classes"),
        ('"threshold": 2.5', '"threshold": "2.5"', r"rounds\[0\].learners\[0\].threshold"),
        ('"threshold": 2.5', '"threshold": NaN', "malformed"),
        ("\n}", "", "truncated"),
    ],
)
def test_a_damaged_model_names_the_cause(old, new, cause, tmp_path):
    (tmp_path / "m.json").write_text(VERSION_1.read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        load_model(tmp_path / "m.json")


def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "m.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_model(load_model(VERSION_1), path)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_version_2_opens_and_is_what_its_project_trains():
    path = REFERENCE / "project_version_2.adaboost"
    run = TrainedSnapshot.of(decode_project(path.read_bytes(), path).document)
    model = load_model(REFERENCE / "model_version_2.json")
    assert [each.error for each in model.rounds] == pytest.approx([3 / 8, 1 / 10])
    rows = [["No", "Yes", 180], ["Yes", "No", 100], ["Perhaps", "No", 300]]
    with pytest.warns(InputWarning, match="Perhaps"):
        assert model.decision_function(rows) == pytest.approx(run.ensemble.decision_function(rows))


def test_version_3_opens_and_records_its_table():
    path = REFERENCE / "project_version_3.adaboost"
    run = TrainedSnapshot.of(decode_project(path.read_bytes(), path).document)
    model = load_model(REFERENCE / "model_version_3.json")
    assert model.layout == run.ensemble.layout
    assert (model.layout.header, model.layout.label) == (("city", "sex", "age", "class"), 3)
    rows = [["Oslo", "m", 30], ["Rome", "f", 60]]
    assert model.decision_function(rows) == pytest.approx(run.ensemble.decision_function(rows))
