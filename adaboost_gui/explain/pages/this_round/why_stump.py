"""The features, ranked by their best split, and then every candidate of one of them."""

from dataclasses import replace
from operator import itemgetter

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Emphasis,
    RankedRow,
    Ranking,
    Space,
    Table,
    Words,
)
from adaboost_gui.explain.charts.candidates import candidates_chart, places_of
from adaboost_gui.explain.colours import ACCENT, MUTED
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.fitting import MEASURES
from adaboost_gui.explain.pages.base import Content, Page, first_round_needed, if_room
from adaboost_gui.explain.pages.this_round.given_rules import given_rules
from adaboost_gui.explain.pages.this_round.residuals import residual_chart
from adaboost_gui.explain.rules import condition, one_line
from adaboost_gui.explain.scene import Scene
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
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms.base import Family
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

    def applies(self, snapshot: Snapshot) -> bool:
        return snapshot.document.settings.has_trees

    def title_for(self, snapshot: Snapshot) -> str:
        return tr(self.title) if snapshot.document.settings.depth == 1 else tr("Why split?")

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if waiting := super().waiting_for(snapshot, scene):
            return waiting
        needs_a_round = snapshot.kind.fits_numbers or Phase.DRAW in snapshot.document.phases
        return first_round_needed(snapshot, scene) if needs_a_round else ""

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        if snapshot.document.settings.learner == "rules":
            return given_rules(snapshot, scene)
        return _Search(snapshot, scene).content()


class _Search:
    """The search for the first split of the round's tree."""

    def __init__(self, snapshot: TrainedSnapshot, scene: Scene) -> None:
        self._snapshot = snapshot
        self._scene = scene
        problems = snapshot.problems
        which, self._name = chosen_tree(snapshot, len(problems), scene.label, scene.is_live)
        self._candidates = snapshot.cache.latest(
            "candidates",
            (max(snapshot.number, 1), which),
            lambda: Candidates(snapshot.history, problems[which]),
        )
        self._problem = problems[which]
        self._chosen = as_tree(snapshot.round.members[which].learner) if snapshot.round else None
        if snapshot.round and Phase.PRUNE in snapshot.document.phases:
            self._chosen = as_tree(snapshot.grown[which].learner)
        asked = self._chosen.features if self._chosen else ()
        self._feature = asked[0] if asked else self._candidates.ranking[0]
        if scene.opened_split is not None:
            self._feature = scene.opened_split

    def content(self) -> Content:
        snapshot, candidates, feature = self._snapshot, self._candidates, self._feature
        if snapshot.kind.fits_numbers:
            reason = why_this_split(snapshot, self._name, candidates)
        else:
            reason = why_this_stump(snapshot, self._scene.style, candidates)
        blocks: list[Block] = [Words(sentences(reason, about_gaps(snapshot, feature)))]
        if len(candidates.ranking) > 1:
            blocks += self._ranking()
        is_category = snapshot.dataset.levels[feature] is not None
        count = sum(len(series.values) for series in candidates.by_feature[feature])
        has_table = is_category or (len(snapshot.dataset) <= MOST_POINTS and count <= _MOST_LISTED)
        if not is_category:
            chart = candidates_chart(snapshot, candidates, feature, self._chosen)
            blocks.append(replace(chart, preview=self._preview_nearest, gives_way=has_table))
        if self._chosen and snapshot.kind.family is Family.RESIDUAL:
            fitted = residual_chart(snapshot, self._problem, self._chosen, feature, "fitted_chart")
            blocks.append(if_room(fitted))
        if has_table:
            blocks.append(self._table())
        choice = None if snapshot.kind.fits_numbers else self._highlight(self._chosen)
        return Content([*blocks, Space()], choice)

    def _ranking(self) -> list[Block]:
        snapshot, candidates = self._snapshot, self._candidates
        dataset = snapshot.dataset
        finite = candidates.best[np.isfinite(candidates.best)]
        longest = float(candidates.reported(finite).max(initial=0)) or 1.0

        def row_of(feature: int) -> RankedRow:
            tree = candidates.best_of(feature)
            value = float(candidates.best[feature])
            if tree is None or not isinstance(tree.root, Split):
                why = tr("no split") if candidates.offered[feature] else tr("not offered")
                return RankedRow(one_line(dataset.features[feature]), why, 0)
            number = candidate_value(snapshot, self._scene.style, candidates, tree, value)
            return RankedRow(
                condition(snapshot, tree.root), number, max(candidates.reported(value), 0) / longest
            )

        heading = tr("Each feature’s least {}", tr(MEASURES[candidates.criterion]))
        if candidates.criterion == "gain":
            heading = tr("Each feature’s greatest gain")
        ranking = Ranking(
            "feature_ranking",
            tr("The features, by their best split"),
            candidates.ranking,
            row_of,
            self._feature,
            most_rows=4 if len(dataset) <= MOST_POINTS else 8,
            opening=lambda feature: replace(
                self._scene.looking_at(dataset, feature), opened_split=feature
            ),
            preview=self._preview_best,
        )
        return [Words(heading, "heading"), ranking]

    def _table(self) -> Table:
        """List the open feature's candidates and the constant rules."""
        candidates = self._candidates
        listed = candidates.listed(self._feature) + candidates.listed_constants()
        if len(listed) > _MOST_LISTED + len(candidates.constants):
            listed = sorted(listed, key=itemgetter(1))[:_MOST_LISTED]
        headings, rows = candidate_table(self._snapshot, self._scene.style, candidates, listed)
        emphasis = dict[tuple[int, int], Emphasis]()
        chosen_row = 0
        for row, (tree, value) in enumerate(listed):
            is_chosen = candidates.begins(self._chosen, tree, value)
            if is_chosen or candidates.is_least(np.array(value)):
                ink = ACCENT if is_chosen else MUTED
                emphasis |= {(row, j): Emphasis(ink.paled(0.12), ink) for j in range(len(headings))}
            chosen_row = row if is_chosen else chosen_row
        return Table(
            headings,
            rows,
            "candidates",
            tr("Candidate splits"),
            emphasis,
            focus=(chosen_row, 0),
            preview=lambda row: self._preview(*listed[row]),
        )

    def _preview_best(self, feature: int) -> Highlight | None:
        tree = self._candidates.best_of(feature)
        return self._preview(tree, float(self._candidates.best[feature])) if tree else None

    def _preview_nearest(self, x: float, y: float) -> Highlight | None:
        nearest = []
        for series in self._candidates.by_feature[self._feature]:
            if len(away := np.abs(places_of(series, self._snapshot.dataset) / 2 - x / 2)):
                index = int(away.argmin())
                height = float(self._candidates.reported(series.values[index]))
                nearest.append(((away[index], abs(height - y)), series, index))
        if not nearest:
            return None
        _, series, index = min(nearest, key=itemgetter(0))
        return self._preview(self._candidates.tree(series, index), float(series.values[index]))

    def _preview(self, tree: Tree, value: float) -> Highlight:
        snapshot = self._snapshot
        caption = candidate_caption(snapshot, self._scene.style, self._candidates, tree, value)
        highlight = replace(self._highlight(tree), caption=caption)
        if snapshot.kind.fits_numbers:  # it has no votes to show, only its cut
            return replace(highlight, tree=None, rival=tree)
        return highlight

    def _highlight(self, tree: Tree | None) -> Highlight:
        snapshot = self._snapshot
        after = snapshot.previous_number
        caption = ""
        if (
            tree
            and family_of(snapshot).weighs_mistakes(snapshot)
            and not snapshot.kind.fits_numbers
        ):
            caption = preview_caption(snapshot, self._scene.style, tree, after)
        return Highlight(snapshot, caption, tree=tree, weights_after=after, on_sample=True)
