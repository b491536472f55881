"""Every setting in the table reaches every interface."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from adaboost_gui import fit
from adaboost_gui.cli import main
from adaboost_gui.cli.settings import option_for
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.files.project import Project, decode_project, encode_project
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.run.setting_fields import SETTINGS, learners_of
from adaboost_gui.model.run.settings import Settings
from tests.support import ROOT, document, load


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_is_an_option_a_key_of_both_formats_and_in_the_manual(name, capsys):
    option, value = option_for(name), Settings("gbdt", start=1.5, max_features=2).value(name)
    start = document(*load("toy_2d"), algorithm="gbdt")
    start = replace(start, settings=replace(start.settings, **{name: value}))
    assert (
        decode_project(encode_project(Project(start, 0)), Path("p")).document.settings
        == start.settings
    )
    lesson = 'format = "adaboost-gui-lesson"\nversion = 2\ntitle = "T"\n[[page]]\ntext = "T"\n'
    changes = "".join(
        f"settings.{k} = {json.dumps(v)}\n" for k, v in {"algorithm": "gbdt", name: value}.items()
    )
    (slide,) = decode_lesson(f'{lesson}points.shape = "sine"\n{changes}'.encode(), Path("l")).slides
    assert getattr(slide.bookmark.document.settings, name) == value
    with pytest.raises(SystemExit):
        main(["fit", "--help"])
    assert option in capsys.readouterr().out
    assert re.search(f"`{option}[ `]", (ROOT / "docs" / "scripting.md").read_text("utf-8"))


def test_fit_refuses_a_keyword_that_is_no_setting():
    with pytest.raises(TypeError, match="n_estimators"):
        fit([1, 2], [0, 1], n_estimators=3)


def test_every_setting_applies_to_some_run():
    """One that applies to none would be shown nowhere, and training would use its default."""
    runs = [
        Settings(name, learner=learner)
        for name, kind in ALGORITHMS.items()
        for learner in learners_of(kind)
    ]
    used = {name for run in runs for task in (False, True) for name in run.applicable(task)}
    assert set(SETTINGS) <= used
