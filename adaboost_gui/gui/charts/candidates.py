"""The chart of one number feature's candidate stumps."""

import numpy as np

from adaboost_gui.explain.fitting import MEASURES
from adaboost_gui.explain.rules import capitalised, one_line, voted_name
from adaboost_gui.gui.charts.chart import ChartSpec
from adaboost_gui.gui.charts.marks import CIRCLE, Annotation, Dots, Guide, Line, Mark, Ring
from adaboost_gui.gui.drawing.key import Glyph, KeyEntry
from adaboost_gui.gui.drawing.projection import feature_range
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.candidates import Candidates, Family
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_DOTS = 40


def candidates_chart(
    snapshot: Snapshot, candidates: Candidates, feature: int, chosen: Tree | None, theme: Theme
) -> ChartSpec:
    """Chart the criterion against the threshold, and ring the choice and whatever ties with it."""
    dataset = snapshot.dataset
    families = candidates.families[feature]
    classes = dataset.trained_classes
    by_error = candidates.criterion == "error"
    # What no split at all gets.
    ceiling = 1 - 1 / len(classes) if by_error else candidates.reported(candidates.unsplit)
    marks: list[Mark] = [Guide(1, ceiling)]
    key = []
    least = []
    for family in (each for each in families if len(each.values)):
        x = family.thresholds
        y = candidates.reported(family.values)
        colour = theme.ink
        shape = CIRCLE
        if len(families) == 2:
            vote = int(family.votes[0, 0])
            colour = theme.classes[classes[vote]]
            shape = classes[vote]
            key.append(KeyEntry(tr("{} at or below", voted_name(dataset, vote)), colour, shape))
        elif by_error:
            key.append(KeyEntry(tr("the best two classes"), colour, shape))
        marks.append(Line(x, y, colour, faint=len(x) <= _MOST_DOTS))
        if len(x) <= _MOST_DOTS:
            marks.append(Dots(x, y, colour, shape))
        least += [
            (float(x[i]), float(y[i]))
            for i in np.flatnonzero(candidates.is_least(family.values))[:_MOST_DOTS]
        ]

    choice = _place_of(chosen, families)
    choice = choice and (choice[0], float(candidates.reported(choice[1])))
    is_level = snapshot.round is not None and not snapshot.round.played
    for place in least:
        if place != choice:
            marks.append(Ring(*place, theme.muted))
            if len(least) <= 3:
                marks.append(
                    Annotation(*place, tr("tied") if is_level else tr("least"), theme.muted)
                )
    across = feature_range(dataset, feature)
    accent = theme.accent_text
    if choice:  # in the key too, since a small chart may have no room for the word
        key.append(KeyEntry(tr("chosen"), accent, Glyph.RING))
        marks += [Ring(*choice, accent), Annotation(*choice, tr("chosen"), accent)]
    elif chosen and not chosen.features:
        value = candidates.reported(min(candidates.constants.values()))
        middle = across[0] / 2 + across[1] / 2
        marks.append(Line(np.array(across), np.full(2, value), accent))
        marks.append(Annotation(middle, value, tr("chosen: the constant rule"), accent))

    # In late rounds every value is close to the ceiling, so the axis follows them.
    values = np.concatenate([[candidates.least], *(each.values for each in families)])
    ends = np.append(candidates.reported(values), ceiling)
    low, high = float(ends.min()), float(ends.max())
    spare = max(high - low, 1e-3 * high) or 1.0
    heights = low - 0.3 * spare, high + 0.15 * spare
    measure = capitalised(tr(MEASURES[candidates.criterion]))
    name = one_line(dataset.features[feature])
    title = tr("{} against the threshold on {}", measure, name)
    return ChartSpec(title, key, across, heights, marks, tr("threshold"))


def _place_of(chosen: Tree | None, families: list[Family]) -> tuple[float, float] | None:
    """Where a tree's first split is on the chart of those families, if it is there."""
    root = chosen.root if chosen else None
    if not isinstance(root, Split) or root.feature != families[0].feature:
        return None
    values = [
        value for each in families for value in each.values[each.thresholds == root.threshold]
    ]
    return (root.threshold, float(min(values))) if values else None
