"""The round's formulas with their numbers filled in, whole or one phase at a time."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.maths import phase_title, show_working
from adaboost_gui.explain.views.summary import notice
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.pages.base import Page, first_round_needed
from adaboost_gui.gui.pages.parts.equations import EquationView
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.translation import describe, offer
from adaboost_gui.gui.qt.widgets import check_box, set_size, show_text
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import has_fractions
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class MathsPage(Page):
    title = Phrase("Maths")
    tip = Phrase("The round’s formulas with their numbers, and slow motion")
    in_slow_motion = True

    def build(self) -> None:
        self._title = self.add_text("heading", "large")
        self._rule = self.add_text("accent", "lead")
        self._notice = self.add_text("notice")
        self._setback = self.add_setback()
        self._equations = EquationView("equations", self.view)
        self._equations.pointed.connect(self._light_up)
        self._bar = WeightBar("weight_bar", self.view)
        self.body.addWidget(self._equations)
        self.body.addWidget(self._bar)
        self._sentence = self.add_text()
        self.body.addStretch()
        self.body.setSpacing(6)

        self._fractions = check_box(self.commands["fractions"])
        self._notation = QComboBox()
        self._notation.setObjectName("notation")
        describe(self._notation, "Notation", "Whose notation to write in")
        self._notation.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        offer(self._notation, {name: notation.title for name, notation in NOTATIONS.items()})
        self._notation.activated.connect(self._choose_notation)
        self.body.addLayout(hbox(self._notation, self._fractions, None))

    def waiting_for(self, snapshot: Snapshot) -> str:
        if waiting := super().waiting_for(snapshot):
            return waiting
        if snapshot.round or snapshot.stop:
            return first_round_needed(snapshot)
        return tr(
            "Step runs a whole round. The names beside it, or the full stop key, take it slowly."
        )

    def display(self, snapshot: TrainedSnapshot) -> None:
        style = self.view.style
        phase = snapshot.phase
        work = Working(snapshot, style)
        maths = show_working(work)
        title = tr("Round {:,}: {}", snapshot.number, phase_title(snapshot, phase)) if phase else ""
        show_text(self._title, title)
        show_text(self._rule, maths.rule)
        show_text(self._notice, notice(snapshot) if snapshot.has_done(Phase.ADD) else "")
        self._setback.display(snapshot)
        self._equations.display(maths.equations, 1.45 if phase else 1.25)
        self._sentence.setText(maths.sentence)
        set_size(self._sentence, "lead" if phase else "")
        weighed = snapshot.kind.learners_classify and not snapshot.kind.averages
        self._bar.display_round(snapshot, style)
        if phase is None:  # the formulas need the room
            self._bar.hide()
        self._notation.setVisible(not snapshot.kind.fits_residuals)
        self._fractions.setVisible(weighed)
        self._fractions.setEnabled(has_fractions(snapshot.document))
        self._notation.setCurrentText(tr(style.notation.title))

    def _choose_notation(self) -> None:
        self.commands[f"notation_{self._notation.currentData()}"].trigger()

    def _light_up(self, term: str) -> None:
        snapshot = self.workspace.snapshot
        if not (term and snapshot.round and isinstance(snapshot, TrainedSnapshot)):
            self.highlights.show(None)
            return
        work = Working(snapshot, self.view.style)
        highlight = Highlight(snapshot, work.meaning_of(term), work.points_of(term))
        number = work.round_of(term)
        if snapshot.has_done(Phase.ADD) and number:  # the formulas hold the weights before a round
            tree = snapshot.rounds[number - 1].learner
            caption = tr("{}, on D{}", highlight.caption, subscript(number))
            highlight = replace(highlight, caption=caption, tree=tree, weights_after=number - 1)
        self.highlights.show(highlight)
