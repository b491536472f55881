"""A Step plays as a film of the round's phases, which never holds the run or the user up."""

from itertools import groupby

import numpy as np
import pytest
from PySide6.QtTest import QTest

from adaboost_gui import fit
from adaboost_gui.explain.views.canvas.film import Motion, joining
from adaboost_gui.gui.painting.backdrops.number_line import Staircase
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.gui.driver import LEFT, has_colour, pixels_of
from tests.support import load

LINE_X, LINE_Y = load("li_hang_8_1")


@pytest.fixture
def app(launch):
    return launch(has_films=True)


def frames(app, count=40):
    """Hold the film at each of so many moments in turn, and give its shot."""
    projector = app.canvas.projector
    projector.clock.pause()
    for number in range(count):
        projector.clock.setCurrentTime(projector.clock.duration() * number // count)
        yield projector.shot


def stepped(app, key="Space"):
    app.picture()
    app.keys(key)
    assert app.canvas.projector.reel is not None
    return app.canvas.projector.reel.film


def test_the_cut_settles_then_rings_come_then_sizes_change_and_the_axes_hold_still(li_hang):
    ranges = li_hang.view_range()
    film = stepped(li_hang)
    assert film.seconds == pytest.approx(1.5, abs=0.15)
    assert (li_hang.round, li_hang.cells()[0][2]) == (1, "0.3")  # the run has not waited
    cuts, ringed, areas, falls = [], [], [], []
    for shot, _ in frames(li_hang):
        picture = li_hang.picture()
        band = picture[li_hang.at(0).y() + 30 : li_hang.at(0).y() + 44]
        dashes = np.nonzero(has_colour(band, li_hang.theme.accent_text))[1]
        cuts += [dashes.mean()] if shot.motion is Motion.SWEEP else []
        ringed.append(has_colour(picture[50:], li_hang.theme.mistake).any())
        areas.append(has_colour(li_hang.around(picture, (7,), 22), li_hang.theme.classes[1]).sum())
        assert (
            shot.motion is Motion.JOIN
            or li_hang.canvas.header.passing[1][1].text == "mistake of stump 1"
        )
        falls.append(li_hang.shows("falling_term"))
        assert (li_hang.view_range() == ranges).all()
    assert max(cuts) > li_hang.at(8).x()
    assert cuts[-1] == pytest.approx(li_hang.at(2.5).x(), abs=2)
    grows = np.argmax(np.array(areas) > 1.2 * areas[0])
    assert len(cuts) <= np.argmax(ringed) < grows < np.argmax(falls)


@pytest.mark.parametrize(
    ("algorithm", "shape", "lit"),
    [
        ("adaboost", "moons", "Choose,Mistakes,Its vote,Reweight,Normalise,Combine"),
        ("gbdt", "sine", "Residuals,Fit,Leaves,Combine"),
        ("xgboost", "moons", "g and h,Grow,Prune,Leaves,Combine"),
        ("bagging", "hill", "Draw,Grow,Combine"),
        ("adaboost.r2", "sine", None),
    ],
)
@pytest.mark.parametrize("number", [0, 2])
def test_each_family_plays_its_own_phases_and_ends_at_rest(app, algorithm, shape, lit, number):
    run = Document(generate(shape, 30, 0.3, 1), Settings(algorithm, depth=2))
    app.workspace.start_over("", run, number=number)
    stepped(app)
    buttons = app.find("phases").children()[1:]
    names = []
    for _ in frames(app, 60):
        names += [each.text() for each in buttons if each.isChecked()]
    assert lit in (None, ",".join(name for name, _ in groupby(names)))
    app.canvas.projector.clock.setCurrentTime(app.canvas.projector.clock.duration() - 1)
    plot = app.canvas.mapFromScene(app.canvas.box.sceneBoundingRect()).boundingRect()
    last = app.picture()[plot.top() : plot.bottom()]
    app.canvas.projector.finish()
    differs = np.abs(last - app.picture()[plot.top() : plot.bottom()]).max(axis=2) > 60
    assert differs.mean() < 0.004


def test_the_sweep_reads_the_books_errors(li_hang):
    sweep = stepped(li_hang).shots[0].sweep
    errors = [np.mean(np.where(LINE_X[:, 0] <= t, 1, -1) != LINE_Y) for t in np.arange(9) + 0.5]
    assert sweep.values == pytest.approx(np.minimum(errors, 1 - np.array(errors)))


def test_half_way_into_the_ensemble_f_has_half_of_the_new_vote(li_hang):
    li_hang.keys("Space", "Space")
    stairs = Staircase.of(joining(li_hang.canvas.item.picture, 0.5), li_hang.canvas.axes)
    f = [fit(LINE_X, LINE_Y, rounds=m).decision_function([[0], [5], [9]]) for m in (1, 2)]
    assert stairs.heights[0] == pytest.approx(np.mean(f, axis=0))


def test_a_key_or_a_click_ends_it_and_quick_steps_do_not_queue(li_hang):
    projector = li_hang.canvas.projector
    stepped(li_hang)
    li_hang.keys("Shift")
    assert projector.reel is None
    li_hang.keys("Space", "Space")
    assert li_hang.round == 3
    assert projector.reel is None or projector.reel.film.seconds < 0.7
    li_hang.qtbot.waitUntil(lambda: projector.reel is None)
    stepped(li_hang, "Left")
    QTest.mouseClick(li_hang.window.windowHandle(), LEFT, pos=li_hang.window.rect().bottomLeft())
    assert projector.reel is None


def test_a_phases_button_plays_its_part(li_hang):
    li_hang.picture()
    li_hang.push("phase_reweight")
    (shot,) = li_hang.canvas.projector.reel.film.shots
    assert (shot.picture, shot.seconds) == (li_hang.canvas.item.picture, pytest.approx(0.6))


@pytest.mark.parametrize(("points", "key", "most"), [(1000, "Space", 1.1), (20, "P", 0.4)])
def test_it_is_shorter_in_a_crowd_and_under_play(app, points, key, most):
    app.workspace.start_over("", Document.of(generate("moons", points, 0.3, 1)))
    assert stepped(app, key).seconds <= most


def test_it_can_be_switched_off_for_good(launch):
    launch(has_films=True).choose("films")
    app = launch(has_films=True)
    app.choose("example_toy_2d", "step")
    assert app.canvas.projector.reel is None
    assert has_colour(pixels_of(app.canvas), app.theme.mistake).any()
