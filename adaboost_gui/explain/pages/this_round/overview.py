"""The round in brief, over the chart of α."""

from adaboost_gui.explain.blocks import (
    Block,
    Numbers,
    Space,
    Words,
)
from adaboost_gui.explain.charts.curves import error_chart, vote_chart
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.pages.base import Content, Page, if_room, note
from adaboost_gui.explain.pages.shared import advice, round_bar
from adaboost_gui.explain.pages.this_round.noise import flipped_share, has_noise
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED
from adaboost_gui.explain.views.summary import summarise
from adaboost_gui.language import Phrase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class OverviewPage(Page):
    title = Phrase("Round")
    tip = Phrase("The round in brief, with α by round")

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        return ""

    def body(self, snapshot: Snapshot, scene: Scene) -> Content:
        style = scene.style
        summary = summarise(snapshot, style)
        is_large = scene.presenting and len(snapshot.dataset) <= MOST_UNCROWDED
        blocks: list[Block] = [Words(summary.headline, "accent", "title" if is_large else "lead")]
        if summary.numbers and not scene.presenting:
            blocks.append(Numbers(summary.numbers))
        blocks += [*round_bar("round_bar", snapshot, style), Words(summary.notice, "notice")]
        blocks += advice(snapshot, scene) or note(
            scene, Words(summary.hint if scene.is_live else "")
        )

        charts = []
        if isinstance(snapshot, TrainedSnapshot) and has_noise(snapshot) and not scene.in_lesson:
            words, chart = flipped_share(snapshot)
            blocks.append(Words(words))
            charts.append(chart)
        boosts = family_of(snapshot).boosts  # if not, every tree has the same vote
        wanted = scene.charts if boosts else {"errors"}
        # A lesson's words may be about either chart, so at a desk the other one follows.
        others = {"votes", "errors"} - wanted if boosts and scene.in_lesson else set()
        for name in (*sorted(wanted, reverse=True), *(() if scene.presenting else others)):
            if name == "votes":
                charts.append(vote_chart("alpha_chart", snapshot, style))
            else:
                charts.append(error_chart("error_chart", snapshot, with_bound=True))
        return Content([*blocks, *map(if_room, charts if snapshot.rounds else ()), Space()])
