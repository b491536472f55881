"""The chart of one number feature's candidate stumps."""

import numpy as np

from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.charts.marks import CIRCLE, Annotation, Dots, Guide, Line, Mark, Ring
from adaboost_gui.explain.charts.ranges import feature_range
from adaboost_gui.explain.colours import ACCENT, INK, MUTED, class_colour
from adaboost_gui.explain.fitting import MEASURES
from adaboost_gui.explain.rules import axis_marks, capitalised, class_name, one_line
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.candidates import Candidates, CandidateSeries
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_DOTS = 40


def candidates_chart(
    snapshot: Snapshot, candidates: Candidates, feature: int, chosen: Tree | None
) -> Chart:
    """Chart the criterion against the threshold, and ring the choice and whatever ties with it."""
    dataset = snapshot.dataset
    all_series = candidates.by_feature[feature]
    classes = dataset.trained_classes
    by_error = candidates.criterion == "error"
    # What no split at all gets.
    ceiling = 1 - 1 / len(classes) if by_error else candidates.reported(candidates.unsplit)
    marks: list[Mark] = [Guide(1, ceiling)]
    key = []
    least = []
    for series in (each for each in all_series if len(each.values)):
        x = places_of(series, dataset)
        y = candidates.reported(series.values)
        colour = INK
        shape = CIRCLE
        words = [tr("the best two classes")] if by_error else []
        if by_error and len(classes) == 2:
            shape = classes[int(series.votes[0, 0])]
            colour = class_colour(shape)
            words = [tr("{} at or below", class_name(dataset, shape))]
        if series.gaps_right is not None and not series.asks_if_missing:
            words.append(tr("gaps right") if series.gaps_right else tr("gaps left"))
            colour = colour.paled(0.45) if series.gaps_right else colour
        if words and not series.asks_if_missing:
            key.append(KeyEntry(tr(", ").join(words), colour, shape))
        marks.append(Line(x, y, colour, faint=len(x) <= _MOST_DOTS))
        if len(x) <= _MOST_DOTS:
            marks.append(Dots(x, y, colour, shape))
        least += [
            (float(x[i]), float(y[i]))
            for i in np.flatnonzero(candidates.is_least(series.values))[:_MOST_DOTS]
        ]

    choice = _place_of(chosen, all_series, dataset)
    choice = choice and (choice[0], float(candidates.reported(choice[1])))
    is_fair = snapshot.round is not None and not snapshot.round.played
    for place in least:
        if place != choice:
            marks.append(Ring(*place, MUTED))
            if len(least) <= 3:
                marks.append(Annotation(*place, tr("tied") if is_fair else tr("least"), MUTED))
    across = feature_range(dataset, feature)
    if choice:  # in the key too, since a small chart may have no room for the word
        key.append(KeyEntry(tr("chosen"), ACCENT, Glyph.RING))
        marks += [Ring(*choice, ACCENT), Annotation(*choice, tr("chosen"), ACCENT)]
    elif chosen and not chosen.features:
        value = candidates.reported(min(candidates.constants.values()))
        middle = across[0] / 2 + across[1] / 2
        marks.append(Line(np.array(across), np.full(2, value), ACCENT))
        marks.append(Annotation(middle, value, tr("chosen: the constant rule"), ACCENT))

    # In late rounds every value is close to the ceiling, so the axis follows them.
    values = np.concatenate([[candidates.least], *(each.values for each in all_series)])
    ends = np.append(candidates.reported(values), ceiling)
    low, high = float(ends.min()), float(ends.max())
    spare = max(high - low, 1e-3 * high) or 1.0
    heights = low - 0.3 * spare, high + 0.15 * spare
    measure = capitalised(tr(MEASURES[candidates.criterion]))
    name = one_line(dataset.features[feature])
    title = tr("{} against the threshold on {}", measure, name)
    return Chart(
        "stump_chart",
        title,
        key,
        across,
        heights,
        marks,
        tr("threshold"),
        axis_marks(dataset, feature),
    )


def places_of(series: CandidateSeries, dataset: Dataset) -> Floats:
    """Where a series's stumps lie along the chart. "Is it missing?" is in the lane."""
    lane = dataset.lanes[series.feature]
    return np.array([lane.middle]) if lane and series.asks_if_missing else series.thresholds


def _place_of(
    chosen: Tree | None, all_series: list[CandidateSeries], dataset: Dataset
) -> tuple[float, float] | None:
    """Where a tree's first split is on the chart of those series, if it is there."""
    root = chosen.root if chosen else None
    if not isinstance(root, Split) or root.feature != all_series[0].feature:
        return None
    places = [
        (float(places_of(each, dataset)[i]), float(each.values[i]))
        for each in all_series
        for i in np.flatnonzero(each.thresholds == root.threshold)
        if each.gaps_right in (None, root.gaps_right)
    ]
    return min(places, default=None)
