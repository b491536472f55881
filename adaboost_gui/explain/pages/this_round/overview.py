"""The round in brief, over the charts of α and of the errors."""

from adaboost_gui.explain.blocks import (
    Block,
    Numbers,
    Space,
    Words,
)
from adaboost_gui.explain.charts.curves import error_chart, vote_chart
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.pages.base import Content, Page, note
from adaboost_gui.explain.pages.shared import advice, round_bar
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.summary import summarise
from adaboost_gui.language import Phrase
from adaboost_gui.model.run.snapshot import Snapshot


class OverviewPage(Page):
    title = Phrase("Round")
    tip = Phrase("The round in brief, with α and the errors by round")

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        return ""

    def body(self, snapshot: Snapshot, scene: Scene) -> Content:
        style = scene.style
        summary = summarise(snapshot, style)
        trouble = advice(snapshot, scene)
        blocks: list[Block] = [
            Words(summary.headline, "accent", "title" if scene.presenting else "lead")
        ]
        if summary.numbers and not scene.presenting:
            blocks.append(Numbers(summary.numbers))
        blocks += [*round_bar("round_bar", snapshot, style), Words(summary.notice, "notice")]
        if snapshot.round or scene.is_live:  # before that, it only asks for a Step
            blocks += trouble or note(scene, Words(summary.detail))

        charts = scene.charts if scene.presenting else {"votes", "errors"}
        if not family_of(snapshot).boosts:  # every tree has the same vote
            charts = {"errors"}
        if snapshot.rounds and "votes" in charts:
            blocks.append(vote_chart("alpha_chart", snapshot, style))
        if snapshot.rounds and "errors" in charts:
            blocks.append(error_chart("error_chart", snapshot, with_bound=True))
        return Content([*blocks, Space()])
