"""The α curve: each round's vote, with its error or loss."""

from dataclasses import replace

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.columns import TableColumn
from adaboost_gui.explain.style import Style
from adaboost_gui.gui.charts.marks import CIRCLE, SQUARE
from adaboost_gui.gui.charts.rounds import RoundChart, Series
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


class VoteChart(RoundChart):
    def display_votes(self, snapshot: Snapshot, style: Style, theme: Theme) -> None:
        wording = wording_of(snapshot)
        columns = wording.columns(snapshot, replace(style, fractions=False))
        # The vote comes first, and has the learner's colour.
        charted = sorted((c for c in columns if c.charted), key=lambda c: c.phase is not Phase.VOTE)
        looks = (theme.accent_text, CIRCLE), (theme.mistake, SQUARE)
        series = [
            Series(column.heading, _values(snapshot, column), *look)
            for column, look in zip(charted, looks, strict=True)
        ]
        self.display_series(tr(wording.vote_chart), series)


def _values(snapshot: Snapshot, column: TableColumn) -> Floats:
    count = len(snapshot.rounds)
    values = snapshot.cache.rows(column.meaning, count, lambda i: [float(column.cell(i + 1))])
    # In slow motion, the chart must not give the round's numbers away.
    return values if snapshot.has_done(column.phase) else values[: snapshot.number - 1]
