"""What the model uses: each feature's importance by round, and for stumps, its staircase."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    RankedRow,
    Ranking,
    Space,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import Cursor, Guide, Line, Mark
from adaboost_gui.explain.charts.ranges import feature_range, range_with_zero
from adaboost_gui.explain.charts.rounds import Series, series_chart
from adaboost_gui.explain.colours import ACCENT, class_colour
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, if_room, note
from adaboost_gui.explain.rules import axis_marks, class_name, one_line
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.features import terms_at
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

    def applies(self, snapshot: Snapshot) -> bool:
        return has_importance(snapshot) and snapshot.dataset.dimensions > 1

    def prepare(self, snapshot: TrainedSnapshot) -> None:
        importance_by_round(snapshot, 0)

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if waiting := super().waiting_for(snapshot, scene):
            return waiting
        assert isinstance(snapshot, TrainedSnapshot)
        return (
            "" if importance(snapshot).any() else tr("No round so far has made use of a feature.")
        )

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        names = snapshot.dataset.features
        shares = importance(snapshot)
        order: list[int] = np.argsort(-shares.round(12), kind="stable").tolist()
        feature = names.index(scene.opened_feature) if scene.opened_feature in names else order[0]
        heading = tr("Importance: {:,} of {:,} are in use", np.count_nonzero(shares), len(names))
        terms = terms_of(snapshot)
        ranking = Ranking(
            "importance",
            tr("The features, by their importance"),
            order,
            lambda j: RankedRow(one_line(names[j]), decimal(shares[j]), shares[j] / shares.max()),
            feature,
            most_rows=5 if terms else 10,
            opening=lambda j: replace(
                scene.looking_at(snapshot.dataset, j), opened_feature=names[j]
            ),
        )
        blocks: list[Block] = [Words(heading, "heading"), ranking]
        if not (terms and scene.presenting):  # a hall sees one chart
            own = Series(
                shortened(names[feature]), importance_by_round(snapshot, feature), ACCENT, width=3
            )
            others = [j for j in order[: _MOST_LINES + 1] if j != feature and shares[j]]
            behind = [importance_by_round(snapshot, j) for j in others[:_MOST_LINES]]
            title = tr("Importance by round")
            chart = series_chart("importance_chart", title, snapshot, [own], behind=behind)
            blocks.append(if_room(chart) if terms else chart)
        if terms:
            blocks.append(_staircase(snapshot, terms, feature, scene.inspected))
        if terms and snapshot.dataset.outputs <= 2:
            blocks += note(
                scene, Words(terms_at(snapshot, terms, scene.inspected), "muted", "small")
            )
        return Content([*blocks, Space()])


def _staircase(snapshot: Snapshot, terms: Terms, feature: int, row: int | None) -> Chart:
    """Chart what the feature's own stumps add to f, or to each class's score."""
    dataset = snapshot.dataset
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
        marks.append(Line(x, np.repeat(heights[0], 2), ACCENT, width=3))
        if not dataset.regression:
            label = dataset.trained_classes[1]
            text = tr("above 0 is for {}", class_name(dataset, label))
            key = [KeyEntry(text, class_colour(label), label)]
    else:
        heights = found.scores
        title = tr("What {} adds to each class’s score", name)
        key = [
            KeyEntry(class_name(dataset, k), class_colour(k), k) for k in dataset.trained_classes
        ]
        marks += [
            Line(x, np.repeat(own, 2), class_colour(k))
            for own, k in zip(heights, dataset.trained_classes, strict=True)
        ]
    reach = range_with_zero(heights)
    return Chart(
        "staircase_chart", title, key, across, reach, marks, name, axis_marks(dataset, feature)
    )
