"""The curve that a round's vote minimises."""

import math
from dataclasses import replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    Formulas,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import (
    CIRCLE,
    DIAMOND,
    Annotation,
    Cursor,
    Dots,
    Guide,
    Line,
    Mark,
    Ring,
)
from adaboost_gui.explain.colours import ACCENT, FAINT, INK, MISTAKE
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.pages.base import Content, Page, note
from adaboost_gui.explain.pages.shared import weight_bar
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.working import LossCurve, Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_SAMPLES = 161


class WhyAlphaPage(Page):
    title = Phrase("Why α?")
    tip = Phrase("The curve that α minimises")
    in_slow_motion = True
    needs_a_round = True

    def applies(self, snapshot: Snapshot) -> bool:
        return wording_of(snapshot).has_loss_curve

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if snapshot.round and snapshot.round.perfect:
            return tr(
                "This learner makes no mistake, so Z falls for ever as its vote grows: α is ∞."
            )
        return super().waiting_for(snapshot, scene)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        work = Working(snapshot, scene.style)
        curve = wording_of(snapshot).loss_curve(work)
        least = tr("{} is least at {} = {}", curve.name, curve.variable, decimal(curve.best))
        if math.isinf(curve.best):
            least = tr("{} has no minimum", curve.name)
        tried = curve.taken if scene.tried_vote is None else scene.tried_vote
        weights = work.weights_for(tried / curve.taken)
        share = float(weights @ work.wrong)
        texts = tr("mistakes, reweighted {}", decimal(share)), tr("the rest {}", decimal(1 - share))
        blocks: list[Block] = [
            Words(tr("Round {:,}: {}", snapshot.number, least), "heading", "large"),
            Formulas([] if scene.presenting else [curve.formula], "loss_formula"),
            _chart(curve, tried, scene),
            weight_bar("alpha_bar", weights, work.wrong, work.classes, texts),
            *note(scene, Words(curve.reason)),
        ]
        if scene.tried_vote is None:
            return Content(blocks)
        caption = tr("The weights that {} = {} would leave", curve.variable, decimal(tried))
        return Content(
            blocks, Highlight(snapshot, caption, tree=work.round.learner, weights=weights)
        )


def _chart(curve: LossCurve, tried: float, scene: Scene) -> Chart:
    across = (min(0, curve.reach), max(0, curve.reach))
    x = np.concatenate(
        [np.linspace(*across, _SAMPLES), [min(curve.best, curve.reach, key=abs), tried]]
    )
    wrong, right = curve.parts(x)
    total = wrong + right
    along = slice(_SAMPLES)
    least, here = total[-2:].tolist()
    marks: list[Mark] = [
        Cursor(tried),
        Line(x[along], wrong[along], MISTAKE),
        Line(x[along], right[along], FAINT),
        Line(x[along], total[along], INK, width=3),
    ]
    if math.isfinite(curve.best):
        words = Annotation(curve.best, least, tr("minimum {}", decimal(least)), ACCENT)
        marks += [Guide(0, curve.best), Ring(curve.best, least, ACCENT), words]
    marks.append(Dots(x[-1:], total[-1:], ACCENT, DIAMOND, 13))
    key = [
        KeyEntry(tr("mistakes {}", decimal(wrong[-1])), MISTAKE, CIRCLE),
        KeyEntry(tr("the rest {}", decimal(right[-1])), FAINT, CIRCLE),
        KeyEntry(f"{curve.name}({decimal(tried)}) = {decimal(here)}", ACCENT, DIAMOND),
    ]
    title = tr("{0} against {1}", curve.name, curve.variable)
    if scene.is_live:
        title = tr("{0} against {1}. Drag {1} to try another.", curve.name, curve.variable)

    def dragging(vote: float) -> Scene:
        """Try another vote. It snaps to the round's own."""
        is_near = abs(vote - curve.taken) < abs(curve.reach) / 80
        within = round(sorted([vote, 0.0, curve.reach])[1], 2)
        return replace(scene, tried_vote=curve.taken if is_near else within)

    return Chart(
        "loss_chart", title, key, across, (0, 1.3), marks, curve.variable, dragging=dragging
    )
