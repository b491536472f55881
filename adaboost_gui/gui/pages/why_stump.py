"""The weighted error of every stump that the round could have chosen."""

from functools import partial

import numpy as np

from adaboost_gui.explain.rules import one_line, voted_name
from adaboost_gui.explain.views.candidates import (
    candidate_headings,
    candidate_row,
    chosen_by_error,
    preview_caption,
    why_this_stump,
)
from adaboost_gui.explain.views.picture import Highlight
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import CIRCLE, Annotation, Dots, Guide, Line, Mark, Ring
from adaboost_gui.gui.drawing.key import Glyph, KeyEntry
from adaboost_gui.gui.drawing.projection import range_around
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.candidates import Candidates, Family
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_DOTS = 40
_MOST_LISTED = 200


class WhyStumpPage(Page):
    title = Phrase("Why stump?")
    tip = Phrase("The error of every candidate stump")
    in_slow_motion = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return "criterion" in snapshot.document.applicable

    def build(self) -> None:
        self._reason = self.add_text()
        self._charts = [Chart(f"stump_chart_{j + 1}", self.view) for j in range(2)]
        for feature, chart in enumerate(self._charts):
            self.on_pointer(chart.plot.pointed, partial(self._preview_nearest, feature))
            self.on_pointer(chart.plot.abandoned, self._show_choice)
            self.body.addWidget(chart, stretch=1)
        self._table = Grid("candidates", Phrase("Candidate splits"))
        self.on_pointer(self._table.cellEntered, self._preview_row)
        self.on_pointer(self._table.cellPressed, self._preview_row)
        self.on_pointer(self._table.abandoned, self._show_choice)
        self.body.addWidget(self._table, stretch=1)
        self._choice: Highlight | None = None

    def display(self, snapshot: TrainedSnapshot) -> Highlight:
        self._candidates = Candidates(snapshot.history, snapshot.weights_before)
        chosen = snapshot.round and snapshot.round.learner
        self._chosen = chosen if isinstance(chosen, Tree) else None
        self._reason.setText(why_this_stump(snapshot, self.view.style, self._candidates))
        for feature, chart in enumerate(self._charts):
            chart.setVisible(feature < snapshot.dataset.dimensions)
            if feature < snapshot.dataset.dimensions:
                chart.display(self._describe(snapshot, feature))
        self._list_candidates(snapshot)
        self._choice = self._highlight(self._chosen)
        return self._choice

    def _families(self, feature: int) -> list[Family]:
        return [f for f in self._candidates.families if f.feature == feature and len(f.errors)]

    def _describe(self, snapshot: Snapshot, feature: int) -> ChartSpec:
        theme, dataset = self.view.theme, snapshot.dataset
        classes = dataset.trained_classes
        marks: list[Mark] = [Guide(1, 1 - 1 / len(classes))]
        key, least = [], []
        for family in self._families(feature):
            x, y, vote = family.thresholds, family.errors, int(family.votes[0, 0])
            entry = KeyEntry(tr("the best two classes"), theme.ink, CIRCLE)
            if len(classes) == 2:
                name = tr("{} at or below", voted_name(dataset, vote))
                entry = KeyEntry(name, theme.classes[classes[vote]], classes[vote])
            key.append(entry)
            marks.append(Line(x, y, entry.colour, faint=len(x) <= _MOST_DOTS))
            if len(x) <= _MOST_DOTS:
                marks.append(
                    Dots(x, y, entry.colour, classes[vote] if len(classes) == 2 else CIRCLE)
                )
            tied = np.flatnonzero(self._candidates.is_least(y))[:_MOST_DOTS]
            least += [(float(x[i]), float(y[i])) for i in tied]

        chosen = self._place_of_choice(feature)
        for place in least:
            if place != chosen:
                marks += [Ring(*place, theme.muted)]
                word = (
                    tr("tied")
                    if snapshot.round and chosen_by_error(snapshot)
                    else tr("least error")
                )
                if len(least) <= 3:
                    marks.append(Annotation(*place, word, theme.muted))
        if chosen:  # in the key too, since a small chart may have no room for the word
            key.append(KeyEntry(tr("chosen"), theme.accent_text, Glyph.RING))
            marks += [
                Ring(*chosen, theme.accent_text),
                Annotation(*chosen, tr("chosen"), theme.accent_text),
            ]
        across = range_around(dataset.x[:, feature])
        if snapshot.round and snapshot.round.split is None:
            error, middle = snapshot.round.error, across[0] / 2 + across[1] / 2
            marks += [
                Line(np.array(across), np.full(2, error), theme.accent_text),
                Annotation(middle, error, tr("chosen: the constant rule"), theme.accent_text),
            ]
        # In late rounds every error is close to chance, so the axis follows them.
        families = self._candidates.families
        low = self._candidates.least_error
        high = max([1 - 1 / len(classes), *(float(f.errors.max(initial=0)) for f in families)])
        spare = max(high - low, 1e-3)
        heights = low - 0.45 * spare, high + 0.1 * spare
        title = tr(
            "Weighted error against the threshold on {}", one_line(dataset.features[feature])
        )
        return ChartSpec(title, key, across, heights, marks, tr("threshold"))

    def _place_of_choice(self, feature: int) -> tuple[float, float] | None:
        """Where the round's first split is on that feature's chart, if it is there."""
        tree, places = self._chosen, []
        if tree is None or not isinstance(tree.root, Split) or tree.root.feature != feature:
            return None
        for family in self._families(feature):
            for i in np.flatnonzero(family.thresholds == tree.root.threshold):
                places.append((tree.root.threshold, float(family.errors[i])))
        return min(places, default=None)

    def _is_least(self, tree: Tree | None) -> bool:
        snapshot = self.workspace.snapshot
        if tree is None:
            return False
        return bool(
            self._candidates.is_least(snapshot.weights_before[snapshot.mistakes_of(tree)].sum())
        )

    def _list_candidates(self, snapshot: Snapshot) -> None:
        small = len(snapshot.dataset) <= MOST_POINTS and len(self._candidates) <= _MOST_LISTED
        self._table.setVisible(small)
        self._listed = self._candidates.trees() if small else []
        rows = [candidate_row(snapshot, self.view.style, tree) for tree in self._listed]
        self._table.display(candidate_headings(snapshot), rows)
        theme = self.view.theme
        for row, tree in enumerate(self._listed):
            if tree == self._chosen or self._is_least(tree):
                ink = theme.accent_text if tree == self._chosen else theme.muted
                for column in range(3):
                    self._table.emphasise(row, column, mixed(ink, theme.card, 0.12), ink)
            if tree == self._chosen:
                self._table.keep_in_view(row)

    def _preview_nearest(self, feature: int, x: float, y: float) -> None:
        if families := self._families(feature):
            index = int(np.abs(families[0].thresholds / 2 - x / 2).argmin())
            family = min(families, key=lambda each: abs(float(each.errors[index]) - y))
            self.highlights.show(self._highlight(self._candidates.tree(family, index)))

    def _preview_row(self, row: int, column: int) -> None:
        self.highlights.show(self._highlight(self._listed[row]))

    def _show_choice(self) -> None:
        self.highlights.show(self._choice)

    def _highlight(self, tree: Tree | None) -> Highlight:
        snapshot = self.workspace.snapshot
        after = max(snapshot.number - 1, 0)
        caption = preview_caption(snapshot, self.view.style, tree, after) if tree else ""
        return Highlight(snapshot, caption, tree=tree, weights_after=after)
