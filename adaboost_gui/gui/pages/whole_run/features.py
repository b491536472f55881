"""What the model uses: each feature's importance by round, and for stumps, its staircase."""

import numpy as np

from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.rules import axis_marks, class_name, one_line
from adaboost_gui.explain.views.features import terms_at
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import Cursor, Guide, Line, Mark
from adaboost_gui.gui.charts.rounds import RoundChart, Series
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.drawing.projection import feature_range, range_with_zero
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.gui.pages.parts.ranking import RankedRow, Ranking
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.language import Phrase, shortened, tr
from adaboost_gui.model.analysis.importance import (
    Terms,
    has_importance,
    importance,
    importance_by_round,
    terms_of,
)
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.combiners import Sum
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_LINES = 4  # besides the open feature's


class FeaturesPage(Page):
    title = Phrase("Features")
    tip = Phrase("How much the model uses each feature, and how")
    group = PageGroup.RUN
    needs_a_round = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return has_importance(snapshot) and snapshot.dataset.dimensions > 1

    def build(self) -> None:
        self._heading = self.add_text("heading")
        self._ranking = Ranking("importance", self.view)
        describe(self._ranking, "The features, by their importance")
        self.on_pointer(self._ranking.opened, self._open)
        self._shares = RoundChart("importance_chart", self.workspace, self.view)
        self._stairs = Chart("staircase_chart", self.view)
        self.body.addWidget(self._ranking)
        self.body.addWidget(self._shares, stretch=100)
        self.body.addWidget(self._stairs, stretch=100)
        self._sum = self.add_note(role="muted", size="small")
        self.body.addStretch(1)
        self.workspace.selection_changed.connect(self.refresh)
        self._opened: str | None = None  # by name, so that it lasts from round to round

    def prepare(self, snapshot: TrainedSnapshot) -> None:
        importance_by_round(snapshot, 0)

    def waiting_for(self, snapshot: Snapshot) -> str:
        if waiting := super().waiting_for(snapshot):
            return waiting
        assert isinstance(snapshot, TrainedSnapshot)
        return (
            "" if importance(snapshot).any() else tr("No round so far has made use of a feature.")
        )

    def display(self, snapshot: TrainedSnapshot) -> None:
        names = snapshot.dataset.features
        shares = importance(snapshot)
        theme = self.view.theme
        ranking: list[int] = np.argsort(-shares.round(12), kind="stable").tolist()
        feature = names.index(self._opened) if self._opened in names else ranking[0]
        self._heading.setText(
            tr("Importance: {:,} of {:,} are in use", np.count_nonzero(shares), len(names))
        )

        def row_of(j: int) -> RankedRow:
            return RankedRow(one_line(names[j]), decimal(shares[j]), shares[j] / shares.max())

        terms = terms_of(snapshot)
        self._ranking.display(ranking, row_of, feature, 5 if terms else 10)
        own = Series(
            shortened(names[feature]),
            importance_by_round(snapshot, feature),
            theme.accent_text,
            width=3,
        )
        others = [
            importance_by_round(snapshot, j)
            for j in ranking[: _MOST_LINES + 1]
            if j != feature and shares[j]
        ]
        self._shares.setVisible(not (terms and self.view.presenting))  # a slide has one chart
        self._shares.display_series(tr("Importance by round"), [own], behind=others[:_MOST_LINES])
        self._stairs.setVisible(terms is not None)
        row = self.view.viewpoint.inspected
        is_written = terms is not None and snapshot.dataset.outputs <= 2
        self._sum.setText(terms_at(snapshot, terms, row) if terms and is_written else "")
        if terms:
            self._stairs.display(self._staircase(snapshot, terms, feature, row))

    def _open(self, feature: int) -> None:
        self._opened = self.workspace.dataset.features[feature]
        self.view.viewpoint.look_at(feature)
        self.refresh()

    def _staircase(
        self, snapshot: Snapshot, terms: Terms, feature: int, row: int | None
    ) -> ChartSpec:
        """Chart what the feature's own stumps add to f, or to each class's score."""
        dataset = snapshot.dataset
        theme = self.view.theme
        across = feature_range(dataset, feature)
        name = one_line(dataset.features[feature])
        term = terms.by_feature.get(feature, Sum((), np.zeros(dataset.outputs)))
        axes = Axes.of(dataset, [feature])
        found = regions(term, axes, [across], [2000])
        point = np.array(dataset.typical) if row is None else dataset.x[row]
        x = np.repeat(found.edges[0], 2)[1:-1]
        marks: list[Mark] = [
            Guide(1, 0),
            Cursor(axes.places_of(point[None]).item()),
        ]
        if dataset.outputs <= 2:
            heights = snapshot.ensemble.f(found.scores)[None]
            title = tr("What {} adds to f", name)
            key = []
            marks.append(Line(x, np.repeat(heights[0], 2), theme.accent_text, width=3))
            if not dataset.regression:
                label = dataset.trained_classes[1]
                text = tr("above 0 is for {}", class_name(dataset, label))
                key = [KeyEntry(text, theme.classes[label], label)]
        else:
            heights = found.scores
            title = tr("What {} adds to each class’s score", name)
            key = [
                KeyEntry(class_name(dataset, k), theme.classes[k], k)
                for k in dataset.trained_classes
            ]
            marks += [
                Line(x, np.repeat(own, 2), entry.colour)
                for own, entry in zip(heights, key, strict=True)
            ]
        reach = range_with_zero(heights)
        return ChartSpec(title, key, across, reach, marks, name, axis_marks(dataset, feature))
