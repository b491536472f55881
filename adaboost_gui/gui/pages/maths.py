"""The round's formulas with their numbers filled in, whole or one phase at a time."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QToolButton

from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.rules import outline
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.explain.views.maths import phase_title, show_working, split_of_weight
from adaboost_gui.explain.views.picture import Highlight
from adaboost_gui.explain.views.summary import notice
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.pages.base import Page, first_round_needed
from adaboost_gui.gui.pages.parts.equations import EquationView
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.translation import describe, offer
from adaboost_gui.gui.qt.widgets import button, check_box, label, set_size, show_text
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import has_fractions
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class MathsPage(Page):
    title = Phrase("Maths")
    tip = Phrase("The round’s formulas with their numbers, and slow motion")
    in_slow_motion = True

    def build(self) -> None:
        self._phases = {phase: self._phase_button(phase) for phase in Phase}
        controls = hbox((label(Phrase("Slow motion"), "muted"), 1), spacing=1)
        back, forward = (
            button(self.commands[f"{way}_phase"], "small", False) for way in ("previous", "next")
        )
        for each in (back, *self._phases.values(), forward):
            controls.addWidget(each)
        self.top.addLayout(controls)

        self._title, self._rule = self.add_text("heading", "large"), self.add_text("accent", "lead")
        self._notice, self._setback = self.add_text("notice"), self.add_setback()
        self._equations = EquationView("equations", self.view)
        self._equations.pointed.connect(self._light_up)
        self._bar = WeightBar("weight_bar", self.view)
        self.body.addWidget(self._equations)
        self.body.addWidget(self._bar)
        self._sentence, self._outline = self.add_text(), self.add_text("muted", "small")
        self.body.addStretch()
        self.body.setSpacing(6)

        self._fractions, self._notation = check_box(self.commands["fractions"]), QComboBox()
        self._notation.setObjectName("notation")
        describe(self._notation, "Notation", "Whose notation to write in")
        self._notation.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        offer(self._notation, {name: notation.title for name, notation in NOTATIONS.items()})
        self._notation.activated.connect(self._choose_notation)
        self.body.addLayout(hbox(self._notation, self._fractions, None))

    def display_top(self, snapshot: Snapshot) -> None:
        phases = snapshot.kind.phases
        for phase, each in self._phases.items():
            each.setVisible(phase in phases)
            if phase in phases:
                each.setChecked(phase is snapshot.phase)
                each.setEnabled(self.workspace.can_train)
                each.setText(str(phases.index(phase) + 1))
                each.setToolTip(phase_title(snapshot, phase))
                each.setAccessibleName(each.toolTip())

    def waiting_for(self, snapshot: Snapshot) -> str:
        if waiting := super().waiting_for(snapshot):
            return waiting
        if snapshot.round or snapshot.stop:
            return first_round_needed(snapshot)
        return tr(
            "Step runs a whole round. The arrow above, or the full stop key, takes it slowly."
        )

    def display(self, snapshot: TrainedSnapshot) -> None:
        style, phase = self.view.style, snapshot.phase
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
        trees = (
            outline(snapshot, work.round) if phase in (None, snapshot.kind.phase_of_rule()) else ""
        )
        if trees and snapshot.kind.fits_numbers and snapshot.kind.combiner.adds:
            trees = tr("What it adds to f, ν included:") + f"\n{trees}"
        show_text(self._outline, trees)

        weighed = snapshot.kind.learners_classify
        self._bar.setVisible(weighed and phase not in (None, Phase.CHOOSE))
        if weighed and phase:
            self._bar.display(
                snapshot.weights_in_phase, work.wrong, work.classes, split_of_weight(work)
            )
        self._notation.setVisible(not snapshot.kind.fits_residuals)
        self._fractions.setVisible(weighed)
        self._fractions.setEnabled(has_fractions(snapshot.document))
        self._notation.setCurrentText(tr(style.notation.title))

    def _phase_button(self, phase: Phase) -> QToolButton:
        result = QToolButton()
        result.setCheckable(True)
        result.setObjectName(f"phase_{phase.name.lower()}")
        result.setProperty("role", "small")
        result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        result.clicked.connect(partial(self._toggle_phase, phase))
        return result

    def _toggle_phase(self, phase: Phase) -> None:
        snapshot = self.workspace.snapshot
        self.workspace.go_to(max(snapshot.number, 1), None if phase is snapshot.phase else phase)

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
