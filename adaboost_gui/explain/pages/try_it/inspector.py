"""One point's weight over the rounds, and the votes at it or at any other spot."""

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    Space,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import (
    CIRCLE,
    SQUARE,
    Annotation,
    Bars,
    Dots,
    Guide,
    Line,
    Mark,
    Ring,
)
from adaboost_gui.explain.charts.ranges import range_around
from adaboost_gui.explain.charts.rounds import Series, round_chart, series_chart
from adaboost_gui.explain.colours import ACCENT, INK, class_colour
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import exact, signed, with_minus_sign
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, first_round_needed, if_room
from adaboost_gui.explain.rules import voted_name
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.inspection import (
    Breakdown,
    Median,
    break_down,
    median_at,
    place_name,
    point_name,
)
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import point_history
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class InspectorPage(Page):
    title = Phrase("Inspect")
    tip = Phrase("The weight of one point, and the votes at any spot")
    group = PageGroup.TRY
    tool = "probe"

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        dataset = snapshot.dataset
        row, position = scene.inspected, scene.inspected_point(dataset)
        is_chosen = position is not None
        if position is None:
            row = int(np.where(dataset.in_training, np.abs(snapshot.weights), -1).argmax())
            position = np.asarray(dataset.x[row])
        where = place_name(dataset, position, scene.axes_in_view(dataset))
        title = tr("At {}", where)
        own = None
        if row is not None:
            title = tr("{}, at {}", point_name(dataset, row), where)
            if dataset.regression:
                title = tr("{}, target {}", title, with_minus_sign(exact(dataset.targets[row])))
            own = int(dataset.ranks[row]) if dataset.ranks[row] >= 0 else None

        hint = "" if is_chosen or not scene.is_live else _how_to_choose(snapshot, scene)
        blocks: list[Block] = [Words(hint, "muted"), Words(title, "heading", "lead")]
        if median := median_at(snapshot, position):
            blocks += [Words(median.answer, "accent"), _median_chart(median)]
        elif snapshot.round:
            votes = break_down(snapshot, position, own)
            blocks += [Words(votes.answer, "accent"), Words(votes.written_out)]
            blocks.append(_votes_chart(snapshot, votes))
        else:
            blocks.append(Words(first_round_needed(snapshot, scene), "accent"))
        if row is not None and dataset.in_training[row]:
            name = family_of(snapshot).size_name(snapshot)
            series = Series(name, point_history(snapshot, row), INK, first=0)
            title = tr("Its {} after each round", name)
            blocks.append(if_room(series_chart("weight_chart", title, snapshot, [series])))
        probed = Highlight(snapshot, probe=position) if scene.inspected is None else None
        return Content([*blocks, Space()], probed)


def _how_to_choose(snapshot: Snapshot, scene: Scene) -> str:
    if scene.is_table(snapshot.document):
        return tr("Click a row of the table.")
    if scene.has_scores(snapshot.dataset):
        return tr("Click a point on the canvas.")
    return tr("Click a point, or any empty spot, on the canvas.")


def _votes_chart(snapshot: Snapshot, breakdown: Breakdown) -> Chart:
    dataset = snapshot.dataset
    both = np.concatenate([breakdown.votes, breakdown.sums, [0.0]])
    reach = float(np.abs(both[np.isfinite(both)]).max()) or 1.0
    votes, sums = np.clip([breakdown.votes, breakdown.sums], -1.3 * reach, 1.3 * reach)
    x = np.arange(1.0, len(votes) + 1)
    marks: list[Mark] = [Guide(1, 0)]
    key = []
    for index, side, name in ((0, votes < 0, tr("down")), (1, votes > 0, tr("up"))):
        colour = class_colour(index)
        if breakdown.sides:
            vote = breakdown.sides[index]
            colour = class_colour(dataset.trained_classes[vote])
            name = tr("for {}", voted_name(dataset, vote))
        marks.append(Bars(x[side], votes[side], colour.paled(0.8)))
        key.append(KeyEntry(name, colour, SQUARE))
    marks += [Line(x, sums, INK), Dots(x[-1:], sums[-1:], INK)]
    for index in np.flatnonzero(np.isinf(breakdown.votes)).tolist():
        text = signed(breakdown.votes[index], plus=True)
        marks.append(Annotation(x[index], votes[index], text, INK, 1.3))
    name = tr("their sum with f₀") if breakdown.start else tr("their sum")
    key.append(KeyEntry(name, INK, CIRCLE))
    low, high = (float(end(np.concatenate([votes, sums, [0]]))) for end in (np.min, np.max))
    heights = low - 0.12 * reach, high + 0.12 * reach
    title, rounds = tr("Each round’s vote here"), range(1, len(snapshot.rounds) + 1)
    return round_chart("votes_chart", title, snapshot, key, rounds, heights, marks)


def _median_chart(median: Median) -> Chart:
    answers = median.answers
    shares = median.shares
    across = range_around(answers) if np.ptp(answers) else (answers[0] - 1, answers[0] + 1)
    x = np.concatenate([across[:1], np.repeat(answers, 2), across[1:]])
    few = slice(None if len(answers) <= 60 else 0)
    marks: list[Mark] = [
        Guide(1, 0.5),
        Line(x, np.repeat([0.0, *shares], 2), INK),
        Dots(answers[few], shares[few], INK),
        Ring(median.value, 0.5, ACCENT),
        Annotation(median.value, 0.5, tr("median"), ACCENT),
    ]
    key = [KeyEntry(tr("a tree: its step is its vote"), INK, CIRCLE)]
    title = tr("Share of the vote for this answer or less")
    return Chart("median_chart", title, key, across, (-0.05, 1.08), marks, tr("answer"))
