"""For given rules, the exam's table: each rule's mistakes, and its error in each round."""

from dataclasses import replace

from adaboost_gui.explain.blocks import (
    Emphasis,
    Table,
    Words,
)
from adaboost_gui.explain.colours import ACCENT, SOFT_ACCENT
from adaboost_gui.explain.pages.base import Content
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.candidates import preview_caption
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.exam_table import exam_table
from adaboost_gui.language import tr
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.run.snapshot import TrainedSnapshot


def given_rules(snapshot: TrainedSnapshot, scene: Scene) -> Content:
    style = replace(scene.style, fractions=True)
    exam = exam_table(snapshot, style)

    def highlight(tree: Learner | None) -> Highlight:
        after = snapshot.previous_number
        caption = preview_caption(snapshot, style, tree, after) if tree else ""
        return Highlight(snapshot, caption, tree=tree, weights_after=after)

    choice = highlight(snapshot.round.learner if snapshot.round else None)
    votes = len(exam.trees)  # the last row
    chosen = [cell for row, column in exam.chosen for cell in ((row, column), (votes, column))]
    table = Table(
        exam.headings,
        exam.rows,
        "exam_table",
        tr("The given rules’ errors, by round"),
        dict.fromkeys(chosen, Emphasis(SOFT_ACCENT, ACCENT)),
        focus=(exam.chosen[-1][0] if exam.chosen else 0, len(exam.headings) - 1),
        look="ruled",  # or “x < 6” and the wrong point 3 read as x < 63
        preview=lambda row: highlight(exam.trees[row]) if row < votes else choice,
    )
    return Content([Words(exam.reason), table], choice)
