"""Each canvas says what it shows, and nothing on it covers anything else."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from adaboost_gui import fit
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.painting import overlays
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.data.sampling import RandomShare, hold_out
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.gui.driver import has_colour
from tests.support import EXACT, document, load

TOY_X, TOY_Y = load("toy_2d")
WEIGHTS = [
    [float(Fraction(w)) for w in r["weights_after"].split()] for r in EXACT["toy_2d"]["rounds"]
]


def written(app, monkeypatch):
    """What a painting of the canvas writes on or beside the points."""
    texts, draw = [], overlays.draw_text
    monkeypatch.setattr(overlays, "draw_text", lambda *a, **k: (texts.append(a[2]), draw(*a, **k)))
    app.picture()
    texts.clear()
    app.canvas.viewport().grab()
    return texts


def test_the_key_names_each_mark_and_whose_the_mistakes_are(toy):
    toy.keys("Space", "Space")
    assert toy.title == "The ensemble after 2 rounds: 3 mistakes"
    assert toy.key == [
        "weight 0.05",
        "ensemble’s mistake",
        "stump 2",
        "boundary",
        "earlier cuts",
        "deeper shade: surer",
    ]
    (exported,) = canvas_figures([toy.canvas.item.picture], toy.window.view.scene, toy.theme)
    assert [entry.text for entry in exported.key][:4] == [*toy.key[:2], "−1", "+1"]
    toy.keys(".", ".")
    assert toy.key == ["weight 0.05", "mistake of stump 3"]


def test_one_key_sets_the_learner_and_the_vote_side_by_side(toy):
    toy.keys("Space", "Space", "D")
    left, right = toy.canvas, toy.find("canvas_2")
    assert left.header.title == "Stump 2, on the weights that it saw"
    assert right.header.title == "The ensemble after 2 rounds: 3 mistakes"
    assert left.item.picture.weights == pytest.approx(WEIGHTS[0])
    assert right.item.picture.weights == pytest.approx(WEIGHTS[1])
    assert (
        right.item.picture.mistakes == (fit(TOY_X, TOY_Y, rounds=2).predict(TOY_X) != TOY_Y)
    ).all()
    toy.wheel((5, 5), 2)
    assert np.array(right.box.viewRange()) == pytest.approx(toy.view_range())
    toy.click(5, 4, plot=right)
    assert toy.dataset.x[-1] == pytest.approx([5, 4], abs=0.05)
    toy.keys("D")
    assert not right.isVisible()


def test_in_slow_motion_the_vote_waits_for_the_last_phase(toy):
    toy.keys("Space", "D", ".")
    assert toy.find("canvas_2").header.title.startswith("The ensemble after 1 round")
    toy.keys(*".....")
    assert toy.find("canvas_2").header.title.startswith("The ensemble after 2 rounds")


def test_two_runs_stand_side_by_side(toy):
    toy.keys("Space", "D")
    toy.choose("pin")
    toy.fill("depth", "4")  # deep enough for one tree to get every point right
    second = toy.find("canvas_2").header
    assert (toy.title, toy.key) == ("AdaBoost, depth 1", ["training 0.3"])
    assert (second.title, second.key[0].text) == ("AdaBoost, depth 4", "training 0")


def test_points_have_their_numbers_and_can_show_how_their_weights_changed(li_hang, monkeypatch):
    li_hang.choose("step", "fractions", "show_changes")
    changes = ["1/10 → 1/14"] * 6 + ["1/10 → 1/6"] * 3 + ["1/10 → 1/14"]
    assert written(li_hang, monkeypatch) == [*changes, *map(str, range(1, 11))]


@pytest.mark.parametrize("name", ["li_hang_8_1", "toy_2d"])
@pytest.mark.parametrize("split", [False, True])
def test_no_label_covers_another_a_point_or_the_stump(app, name, split, monkeypatch):
    boxes, claim = [], FreeSpace.claim
    monkeypatch.setattr(FreeSpace, "claim", lambda *a: (boxes.append(claim(*a)), boxes[-1])[1])
    app.choose(f"example_{name}", "fractions", *["split"] * split)
    for _ in range(3):
        app.keys("Space")
        app.picture()
        boxes.clear()
        app.canvas.viewport().grab()
        labels, cut = [box for box in boxes if box], app.workspace.snapshot.round
        assert len(labels) >= 10
        assert not any(a.intersects(b) for a, b in combinations(labels, 2))
        line = float(app.canvas.projection().pixels(cut.feature, cut.threshold))
        for box in labels:
            low, high = (box.top(), box.bottom()) if cut.feature else (box.left(), box.right())
            assert not low < line < high
            for (x, y), size in zip(app.canvas.centres(), app.canvas.item.diameters, strict=True):
                assert not box.intersects(
                    QRectF(
                        QPointF(x, y) - QPointF(size, size) / 2,
                        QPointF(x, y) + QPointF(size, size) / 2,
                    )
                )


def test_points_on_one_spot_each_show_and_dragging_one_does_not_make_it_jump(app):
    app.workspace.start_over("open", document([[1, 1]] * 3 + [[5, 5]], [0, 1, 1, 0]))
    app.settle()
    centres = app.canvas.centres()[:3]
    assert min(np.hypot(*(a - b)) for a, b in combinations(centres, 2)) >= 26
    near = app.around(app.picture(), (1, 1), 40)
    assert all(has_colour(near, colour).sum() > 200 for colour in app.theme.classes[:2])
    start = app.canvas.projection().values(centres[0])
    app.drag(tuple(start), tuple(start + np.array([1, 0])))
    assert app.dataset.x[0] == pytest.approx([2, 1], abs=0.03)


@pytest.mark.parametrize("algorithm", ["adaboost", "samme.r", "gbdt", "xgboost", "bagging"])
def test_the_title_counts_the_rings_and_they_are_what_predict_gets_wrong(app, algorithm):
    dataset = hold_out(generate("moons", 400, 0.4, 1), RandomShare(30))
    app.workspace.start_over("open", Document(dataset, Settings(algorithm)), number=4)
    app.settle()
    model = app.workspace.snapshot.ensemble
    wrong = model.predict(dataset.x) != np.take(dataset.classes, dataset.y)
    assert (app.canvas.item.painting.context(app.canvas.projection(), 1).rings == wrong).all()
    trained, tested = ((wrong & rows).sum() for rows in (~dataset.held_out, dataset.held_out))
    assert app.title.endswith(f": {trained} mistakes in training, {tested} in the test")
    assert "test point" in app.key


def test_mistakes_that_would_bury_the_picture_are_not_ringed(app):
    app.workspace.start_over("open", Document.of(generate("xor", 2000, 0, 1)), number=1)
    app.settle()
    assert app.key[1] == "too many mistakes to ring"
    assert not has_colour(app.picture(), app.theme.mistake).any()


def test_dragging_alpha_shows_the_weights_that_it_would_leave(li_hang):
    li_hang.choose("step", "page_alpha")
    li_hang.click(0.8, 1, plot=li_hang.find("loss_chart"))
    weights = np.exp(np.where(np.isin(range(10), [6, 7, 8]), 0.8, -0.8))
    assert li_hang.canvas.item.picture.weights == pytest.approx(weights / weights.sum())
    assert "mistakes, reweighted 0.6798" in li_hang.find("alpha_bar").accessibleDescription()
    assert li_hang.title == "The weights that α = 0.8 would leave"
