"""Up to four runs on the same points: a list of them, and one chart of their error."""

import numpy as np

from adaboost_gui.explain.blocks import (
    Controls,
    Space,
)
from adaboost_gui.explain.charts.curves import error_chart
from adaboost_gui.explain.charts.marks import CIRCLE, DIAMOND, SQUARE, TRIANGLE
from adaboost_gui.explain.charts.rounds import (
    Series,
    series_chart,
    testing_errors,
    training_errors,
)
from adaboost_gui.explain.colours import run_colour
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, if_room
from adaboost_gui.explain.rules import error_name
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.comparison import is_single, run_titles
from adaboost_gui.explain.views.summary import what_to_add
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot

_SHAPES = SQUARE, DIAMOND, CIRCLE, TRIANGLE


class ComparePage(Page):
    title = Phrase("Compare")
    tip = Phrase("Set up to four runs side by side")
    group = PageGroup.RUN

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        document = snapshot.document
        return what_to_add(snapshot) if document.obstacle and not document.pinned else ""

    def body(self, snapshot: Snapshot, scene: Scene) -> Content:
        """One run may go on where another cannot, so this needs none to be trained."""
        runs = snapshot.runs
        if len(runs) == 1:
            own = [if_room(error_chart("own_chart", snapshot, False))] if snapshot.rounds else []
            return Content([Controls("invitation"), *own, Space()])
        titles = run_titles(runs)
        is_tested = bool(snapshot.dataset.held_out.any())
        longest = max(len(run.rounds) for run in runs)
        series = []
        for index, run in enumerate(runs):
            errors = testing_errors(run) if is_tested else training_errors(run)
            shown = run.number
            if is_single(run) and len(errors):  # a flat line, for the ensembles to be measured by
                errors = np.full(longest, errors[0])
                shown = snapshot.position
            name = f"{titles[index]}:" if run.number else titles[index]
            series.append(Series(name, errors, run_colour(index), _SHAPES[index], shown=shown))
        title = tr("Test error") if is_tested else error_name(snapshot.dataset)
        chart = series_chart("compare_chart", title, snapshot, series, number=snapshot.position)
        return Content([chart] if scene.has_narrator else [Controls("runs"), chart])
