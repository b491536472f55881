"""The features, ranked by their best split, and then every candidate of one of them."""

from dataclasses import replace
from operator import itemgetter

import numpy as np

from adaboost_gui.explain.fitting import MEASURES
from adaboost_gui.explain.rules import condition, one_line
from adaboost_gui.explain.views.candidates import (
    about_gaps,
    candidate_caption,
    candidate_table,
    candidate_value,
    preview_caption,
    why_this_split,
    why_this_stump,
)
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.tree import chosen_tree
from adaboost_gui.gui.charts.candidates import candidates_chart, places_of
from adaboost_gui.gui.charts.chart import Chart
from adaboost_gui.gui.pages.base import Page, first_round_needed
from adaboost_gui.gui.pages.parts.ranking import RankedRow, Ranking
from adaboost_gui.gui.pages.this_round.given_rules import GivenRulesPage
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import show_text
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.learners.tree import Split, Tree, as_tree
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_LISTED = 200


class WhyStumpPage(Page):
    title = Phrase("Why stump?")
    tip = Phrase("Each feature’s best split, and every candidate")
    in_slow_motion = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return snapshot.document.settings.has_trees

    @classmethod
    def variant(cls, snapshot: Snapshot) -> type[Page]:
        return GivenRulesPage if snapshot.document.settings.learner == "rules" else cls

    def build(self) -> None:
        self._reason = self.add_text()
        self._heading = self.add_text("heading")
        self._ranking = Ranking("feature_ranking", self.view)
        describe(self._ranking, "The features, by their best split")
        self._chart = Chart("stump_chart", self.view)
        self._table = Grid("candidates", Phrase("Candidate splits"))
        self.body.addWidget(self._ranking)
        self.body.addWidget(self._chart, stretch=100)
        self.body.addWidget(self._table, stretch=100)
        self.body.addStretch(1)
        self.on_pointer(self._ranking.opened, self._open)
        self.on_pointer(self._ranking.pointed, self._preview_best)
        self.on_pointer(self._chart.plot.pointed, self._preview_nearest)
        self.on_pointer(self._table.cellEntered, self._preview_row)
        self.on_pointer(self._table.cellPressed, self._preview_row)
        for part in (self._ranking, self._chart.plot, self._table):
            self.on_pointer(part.abandoned, lambda: self.highlights.show(self._choice))
        self.view.changed.connect(self.refresh)  # the toolbar's class picks among a round's trees
        self._opened: tuple[Snapshot, int] | None = None  # by the user, for that snapshot
        self._choice: Highlight | None = None

    def waiting_for(self, snapshot: Snapshot) -> str:
        if waiting := super().waiting_for(snapshot):
            return waiting
        needs_a_round = snapshot.kind.fits_numbers or Phase.DRAW in snapshot.document.phases
        return first_round_needed(snapshot) if needs_a_round else ""

    def display(self, snapshot: TrainedSnapshot) -> Highlight | None:
        problems = snapshot.problems
        which, name = chosen_tree(snapshot, len(problems), self.view.label)
        self._candidates = candidates = snapshot.cache.latest(
            "candidates",
            (max(snapshot.number, 1), which),
            lambda: Candidates(snapshot.history, problems[which]),
        )
        self._chosen = as_tree(snapshot.round.members[which].learner) if snapshot.round else None
        if snapshot.round and Phase.PRUNE in snapshot.document.phases:
            self._chosen = as_tree(snapshot.grown[which].learner)
        if snapshot.kind.fits_numbers:
            reason = why_this_split(snapshot, name, candidates)
        else:
            reason = why_this_stump(snapshot, self.view.style, candidates)

        ranking = candidates.ranking
        asked = self._chosen.features if self._chosen else ()
        self._feature = asked[0] if asked else ranking[0]
        if self._opened and self._opened[0] is snapshot:
            self._feature = self._opened[1]
        self._reason.setText(sentences(reason, about_gaps(snapshot, self._feature)))
        self._rank(snapshot, ranking)
        is_category = snapshot.dataset.levels[self._feature] is not None
        self._chart.setVisible(not is_category)
        if not is_category:
            self._chart.display(
                candidates_chart(snapshot, candidates, self._feature, self._chosen, self.view.theme)
            )
        self._list(snapshot, is_category)

        self._choice = None if snapshot.kind.fits_numbers else self._highlight(self._chosen)
        return self._choice

    def _rank(self, snapshot: Snapshot, ranking: list[int]) -> None:
        candidates = self._candidates
        style = self.view.style
        dataset = snapshot.dataset
        finite = candidates.best[np.isfinite(candidates.best)]
        longest = float(candidates.reported(finite).max(initial=0)) or 1.0

        def row_of(feature: int) -> RankedRow:
            tree = candidates.best_of(feature)
            value = float(candidates.best[feature])
            if tree is None or not isinstance(tree.root, Split):
                why = tr("no split") if candidates.offered[feature] else tr("not offered")
                return RankedRow(one_line(dataset.features[feature]), why, 0)
            number = candidate_value(snapshot, style, candidates, tree, value)
            return RankedRow(
                condition(snapshot, tree.root), number, max(candidates.reported(value), 0) / longest
            )

        heading = tr("Each feature’s least {}", tr(MEASURES[candidates.criterion]))
        if candidates.criterion == "gain":
            heading = tr("Each feature’s greatest gain")
        show_text(self._heading, heading if len(ranking) > 1 else "")
        self._ranking.setVisible(len(ranking) > 1)
        self._ranking.display(
            ranking, row_of, self._feature, 4 if len(dataset) <= MOST_POINTS else 8
        )

    def _list(self, snapshot: Snapshot, is_category: bool) -> None:
        """List the open feature's candidates and the constant rules, if they are few."""
        candidates = self._candidates
        theme = self.view.theme
        count = sum(len(family.values) for family in candidates.families[self._feature])
        is_listed = is_category or (len(snapshot.dataset) <= MOST_POINTS and count <= _MOST_LISTED)
        self._listed = (
            candidates.listed(self._feature) + candidates.listed_constants() if is_listed else []
        )
        if len(self._listed) > _MOST_LISTED + len(candidates.constants):
            self._listed = sorted(self._listed, key=itemgetter(1))[:_MOST_LISTED]
        headings, rows = candidate_table(snapshot, self.view.style, candidates, self._listed)
        self._table.setVisible(is_listed)
        self._table.display(headings, rows)
        for row, (tree, value) in enumerate(self._listed):
            is_chosen = candidates.begins(self._chosen, tree, value)
            if is_chosen or candidates.is_least(np.array(value)):
                ink = theme.accent_text if is_chosen else theme.muted
                for column in range(len(headings)):
                    self._table.emphasise(row, column, mixed(ink, theme.card, 0.12), ink)
            if is_chosen:
                self._table.keep_in_view(row)

    def _open(self, feature: int) -> None:
        self._opened = self.workspace.snapshot, feature
        self.view.viewpoint.look_at(feature)
        self.refresh()
        self._preview_best(feature)

    def _preview_best(self, feature: int) -> None:
        if tree := self._candidates.best_of(feature):
            self._preview(tree, float(self._candidates.best[feature]))

    def _preview_nearest(self, x: float, y: float) -> None:
        nearest = []
        for family in self._candidates.families[self._feature]:
            if len(away := np.abs(places_of(family, self.workspace.dataset) / 2 - x / 2)):
                index = int(away.argmin())
                height = float(self._candidates.reported(family.values[index]))
                nearest.append(((away[index], abs(height - y)), family, index))
        if nearest:
            _, family, index = min(nearest, key=itemgetter(0))
            self._preview(self._candidates.tree(family, index), float(family.values[index]))

    def _preview_row(self, row: int, column: int) -> None:
        self._preview(*self._listed[row])

    def _preview(self, tree: Tree, value: float) -> None:
        snapshot = self.workspace.snapshot
        caption = candidate_caption(snapshot, self.view.style, self._candidates, tree, value)
        highlight = replace(self._highlight(tree), caption=caption)
        if snapshot.kind.fits_numbers:  # it has no votes to show, only its cut
            highlight = replace(highlight, tree=None, rival=tree)
        self.highlights.show(highlight)

    def _highlight(self, tree: Tree | None) -> Highlight:
        snapshot = self.workspace.snapshot
        after = snapshot.previous_number
        has_votes = tree is not None and not (snapshot.kind.fits_numbers or snapshot.kind.averages)
        caption = (
            preview_caption(snapshot, self.view.style, tree, after) if tree and has_votes else ""
        )
        return Highlight(snapshot, caption, tree=tree, weights_after=after, on_sample=True)
