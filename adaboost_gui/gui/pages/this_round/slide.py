"""What a hall sees beside the canvas: the rule, the weight bar, one formula and the α curve."""

from adaboost_gui.explain.views.maths import headline_working
from adaboost_gui.explain.views.summary import summarise
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.charts.curves import VoteChart
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.parts.equations import EquationView
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.qt.widgets import show_text
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import TrainedSnapshot


class SlidePage(Page):
    in_slow_motion = True

    def build(self) -> None:
        self._rule = self.add_text("accent", "title")
        self._notice = self.add_text("notice")
        self._setback = self.add_setback()
        self._equations = EquationView("slide_equations", self.view)
        self._votes = VoteChart("slide_chart", self.workspace, self.view)
        self._bar = WeightBar("slide_bar", self.view)
        self.body.addWidget(self._bar)
        self.body.addWidget(self._equations)
        self.body.addWidget(self._votes, stretch=100)
        self.body.addStretch(1)

    def display(self, snapshot: TrainedSnapshot) -> None:
        style = self.view.style
        summary = summarise(snapshot, style)
        maths = headline_working(Working(snapshot, style)) if snapshot.round else None
        show_text(self._rule, maths.rule if maths else summary.headline)
        show_text(self._notice, summary.notice if snapshot.has_done(Phase.ADD) else "")
        self._setback.display(snapshot)
        self._equations.display(maths.equations if maths else [], 1.45)
        self._bar.display_round(snapshot, style)
        self._votes.setVisible(snapshot.phase is None and not self.view.in_lesson)
        self._votes.display_votes(snapshot, style, self.view.theme)
