"""Models, tables and pictures, exported through the dialogs and opened by other libraries."""

import re
import runpy
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QLabel, QProgressDialog

from adaboost_gui import fit, load_model
from adaboost_gui.cli import main
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.files.handouts.sequence import spaced_rounds
from adaboost_gui.gui.io.export_dialog import ExportDialog
from tests.gui.driver import has_colour
from tests.support import AWKWARD_NAMES, awkward_document, load


def export(app, title, path):
    app.export(title)
    app.name_file(path)
    app.come_back()
    return path


def test_export_writes_the_model_of_the_round_shown(toy, tmp_path):
    toy.choose("export")
    assert toy.find("exports").currentItem().text() == "Points"  # there is no model yet
    toy.answer("Cancel", ExportDialog)
    toy.come_back()
    toy.keys("End", "Left")
    export(toy, "Model", tmp_path / "rate 0.5")
    model, expected = load_model(tmp_path / "rate 0.5.json"), fit(*load("toy_2d"), rounds=2)
    probes = np.random.default_rng(0).uniform(0, 11, (200, 2))
    assert (model.decision_function(probes) == expected.decision_function(probes)).all()
    assert "round 2" in toy.news
    predict = runpy.run_path(str(export(toy, "Model", tmp_path / "m.py")))["predict"]
    assert predict(probes.tolist()) == model.predict(probes).tolist()


def test_the_chosen_kind_gives_the_ending(toy, tmp_path):
    toy.keys("End")
    toy.export("Table of rounds")
    toy.dialog(QFileDialog).findChild(object, "fileTypeCombo").setFocus()
    toy.keys("Down")
    toy.name_file(tmp_path / "table")
    assert (tmp_path / "table.tex").read_text().startswith(r"\begin{tabular}")
    assert len(export(toy, "Points", tmp_path / "p.csv").read_bytes().splitlines()) == 11


def test_a_chart_as_png_at_a_chosen_size_and_on_the_clipboard(toy, tmp_path):
    toy.keys("End")
    toy.offer_export("Picture")
    toy.dialog(ExportDialog)
    toy.keys("Tab", "Down", "Tab")
    toy.type("1001\t777\t")
    toy.answer("Save…", ExportDialog)
    toy.name_file(tmp_path / "alpha.png")
    with Image.open(tmp_path / "alpha.png") as image:
        pixels = np.asarray(image.convert("RGB")).astype(int)
    assert pixels.shape == (777, 1001, 3)
    rows, columns = np.nonzero(has_colour(pixels, toy.theme.accent_text)[100:])
    assert np.corrcoef(rows, columns)[0, 1] < -0.95  # α rises from round to round
    toy.come_back()
    toy.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().size().toTuple() == (1920, 1200)


def test_vector_pictures_hold_shapes_and_keep_names_as_text(app, tmp_path):
    app.workspace.start_over("open", awkward_document())
    app.keys("End")
    svg = ElementTree.parse(export(app, "Picture", tmp_path / "c.svg"))
    texts = [each.text for each in svg.findall(".//{*}text")]
    assert all(" ".join(name.split()) in texts for name in (*AWKWARD_NAMES, *app.dataset.features))
    assert len(svg.findall(".//{*}path")) > len(app.dataset)
    pdf = export(app, "Picture", tmp_path / "c.pdf").read_bytes()
    width, height = map(float, re.search(rb"MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups())
    assert (width / height, b"/Font" in pdf) == (pytest.approx(1.6, abs=0.01), True)


def test_no_widget_takes_a_name_for_markup(app):
    app.workspace.start_over("open", awkward_document())
    app.keys("End", "S")
    app.click(*app.dataset.x[app.dataset.y == 1][0])
    seen = 0
    for page in [page for page in PAGES if app.action(f"page_{page}").isVisible()]:
        app.press(f"page_{page}")
        for each in app.window.findChildren(QLabel):
            if "<b>x" in each.text() or "<i>$" in each.text():
                seen += 1
                assert each.textFormat().name == "PlainText"
    assert seen
    assert not any("<b>x" in each.toolTip() for each in app.window.findChildren(QAbstractButton))


def test_the_animation_plays_the_film_of_each_round(li_hang, tmp_path):
    li_hang.choose("films")
    li_hang.fill("rounds", "1")
    with Image.open(export(li_hang, "Animation", tmp_path / "run.gif")) as gif:
        frames = [
            (np.asarray(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(gif)
        ]
    assert sum(milliseconds for _, milliseconds in frames[1:-1]) == pytest.approx(1500, abs=100)
    cuts = [
        np.nonzero(has_colour(f[200:230].astype(int), li_hang.theme.accent_text, 30))[1]
        for f, _ in frames
    ]
    assert cuts[2].mean() < cuts[4].mean() > cuts[-1].mean() + 100


def test_without_films_the_animation_has_a_frame_for_each_round(toy, tmp_path):
    with Image.open(export(toy, "Animation", tmp_path / "run.gif")) as gif:
        frames = [np.asarray(f.convert("RGB")).astype(int) for f in ImageSequence.Iterator(gif)]
    assert [has_colour(f, toy.theme.mistake, 25).any() for f in frames] == [
        False,
        True,
        True,
        False,
    ]
    assert toy.round == 0
    rounds = spaced_rounds(0, 5000, 101)
    assert (len(set(rounds)), rounds[:3], rounds[-1]) == (101, [0, 1, 2], 5000)


def test_the_typed_ending_wins_over_one_that_windows_adds(li_hang, tmp_path, monkeypatch):
    monkeypatch.setattr("adaboost_gui.gui.io.pickers._ADDS_ENDINGS", True)
    li_hang.choose("step")
    export(li_hang, "Model", tmp_path / "model.py.json")
    assert [each.name for each in tmp_path.iterdir()] == ["model.py"]
    assert "predict" in runpy.run_path(str(tmp_path / "model.py"))


def test_an_animation_of_some_rounds_has_their_frames(toy, tmp_path):
    def frames(name):
        with Image.open(tmp_path / name) as gif:
            return [each.convert("RGB").tobytes() for each in ImageSequence.Iterator(gif)]

    export(toy, "Animation", tmp_path / "all.gif")
    toy.offer_export("Animation")
    toy.find("first_round").setValue(1)
    toy.find("last_round").setValue(2)
    toy.answer("Save…", ExportDialog)
    toy.name_file(tmp_path / "some.gif")
    assert frames("some.gif") == frames("all.gif")[1:3]


def test_an_animation_shows_the_slice_through_the_selected_point(app, tmp_path):
    def animation(name):
        return export(app, "Animation", tmp_path / name).read_bytes()

    app.choose("example_li_hang_exercise_8_1", "slice_picture")
    typical = animation("typical.gif")
    app.click_cell("points_table", 1, 0)
    assert animation("point.gif") != typical
    app.workspace.select(np.array([], int))
    assert animation("again.gif") == typical


def test_worksheets_for_a_class_list(app, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAlpha One\nBeta Two\n")
    app.choose("worksheets")
    app.push("worksheet_class")
    app.name_file(tmp_path / "class.csv")
    app.answer("Save…", QDialog)
    app.name_file(tmp_path / "hw.pdf")
    assert sorted(each.stem for each in (tmp_path / "hw").iterdir()) == [
        "1 Alpha One",
        "2 Beta Two",
    ]
    assert "2 students, from Alpha One to Beta Two" in app.news


def test_a_cancelled_animation_writes_nothing(app, tmp_path):
    app.press("example_two_gaussians")
    reached, timer = [], QTimer(interval=1)

    def cancel():
        dialog = app.window.findChild(QProgressDialog)
        if dialog is not None and dialog.value() >= 2:
            timer.stop()
            reached.append(dialog.value())
            app.answer("Cancel", QProgressDialog)

    timer.timeout.connect(cancel)
    timer.start()
    export(app, "Animation", tmp_path / "run.gif")
    assert (len(reached), list(tmp_path.iterdir())) == (1, [])


def test_worksheets_from_the_canvas_and_from_a_seed(li_hang, tmp_path):
    li_hang.choose("notation_freund", "worksheets")
    li_hang.answer("Save…", QDialog)
    li_hang.name_file(tmp_path / "own.tex")
    key = (tmp_path / "own-key.tex").read_text("utf-8")
    assert all(part in key for part in ("0.4236", "0.6496", "0.7520", r"\varepsilon"))

    li_hang.come_back()
    li_hang.choose("notation_li_hang", "example_three_rings", "worksheets")
    li_hang.dialog(QDialog)
    for name, value in (("variants", 3), ("seed", 42)):
        li_hang.find(f"worksheet_{name}").setFocus()
        li_hang.find(f"worksheet_{name}").selectAll()
        li_hang.type(str(value))
    li_hang.keys("Return")
    li_hang.name_file(tmp_path / "window.tex")
    main(["worksheet", "--variants", "3", "--seed", "42", "--output", str(tmp_path / "line.tex")])
    assert (tmp_path / "window-key.tex").read_bytes() == (tmp_path / "line-key.tex").read_bytes()
