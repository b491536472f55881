"""The two charts of a run: each round's vote, and the ensemble's errors."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.charts.marks import CIRCLE, DIAMOND, SQUARE, Annotation, Mark, Ring
from adaboost_gui.explain.charts.rounds import (
    Series,
    by_round,
    series_chart,
    testing_errors,
    training_errors,
)
from adaboost_gui.explain.colours import ACCENT, FAINT, INK, MISTAKE, TEST
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.rules import error_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


def error_chart(name: str, snapshot: Snapshot, with_bound: bool) -> Chart:
    dataset = snapshot.dataset
    title = error_name(dataset)
    if not dataset.equally_weighted:
        title = tr("Weighted {}", title.lower())
    with_bound = with_bound and bool(wording_of(snapshot).bound_symbol)
    series = [Series(tr("training"), training_errors(snapshot), INK)]
    lowest: list[Mark] = []
    if with_bound and len(dataset.trained_classes) > 2:
        title = tr("{} (no bound past two classes)", title)
    elif with_bound:
        title = tr("{} and its bound", title)
        bounds = by_round("bound", snapshot, lambda r: r.bound)
        series.append(Series(wording_of(snapshot).bound_symbol, bounds, FAINT, SQUARE))
    if dataset.held_out.any():
        title = tr("Mean squared error") if dataset.regression else tr("Training and test error")
        errors = testing_errors(snapshot)
        series.append(Series(tr("test"), errors, TEST, DIAMOND))
        if len(errors):
            at = int(np.argmin(errors)) + 1
            least = float(np.min(errors))
            note = Annotation(at, least, tr("lowest: round {:,}", at), TEST)
            lowest = [Ring(at, least, TEST), note]
    if not family_of(snapshot).boosts:
        errors = by_round("oob", snapshot, lambda r: r.out_of_bag_error)
        series.append(Series(tr("out of bag"), errors, MISTAKE, SQUARE))
        title = tr("Mean squared error") if dataset.regression else tr("The ensemble’s error")
    return series_chart(name, title, snapshot, series, lowest)


def vote_chart(name: str, snapshot: Snapshot, style: Style) -> Chart:
    wording = wording_of(snapshot)
    columns = wording.columns(snapshot, replace(style, fractions=False))
    # The vote comes first, and has the learner's colour.
    charted = sorted((c for c in columns if c.charted), key=lambda c: c.phase is not Phase.VOTE)
    looks = (ACCENT, CIRCLE), (MISTAKE, SQUARE)
    series = [
        Series(column.heading, _values(snapshot, column), *look)
        for column, look in zip(charted, looks, strict=True)
    ]
    return series_chart(name, tr(wording.vote_chart), snapshot, series)


def _values(snapshot: Snapshot, column: TableColumn) -> Floats:
    count = len(snapshot.rounds)
    values = snapshot.cache.rows(column.meaning, count, lambda i: [float(column.cell(i + 1))])
    # In slow motion, the chart must not give the round's numbers away.
    return values if snapshot.has_done(column.phase) else values[: snapshot.number - 1]
