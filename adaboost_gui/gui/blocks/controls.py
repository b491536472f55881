"""The fields that stand among a page's blocks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from adaboost_gui.explain.blocks import Controls
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.rules import class_name
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.blocks.runs import Invitation, RunList
from adaboost_gui.gui.blocks.share_fields import ShareFields
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.translation import describe, offer
from adaboost_gui.gui.qt.widgets import check_box, combo_box
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.sampling import RandomShare, hold_out
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.run.exact import has_fractions

_SIDES = Phrase("≤ predicts {}"), Phrase("> predicts {}")
_SIDES_OF_A_LEVEL = Phrase("“is” predicts {}"), Phrase("“is not” predicts {}")


class NotationChoice(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._fractions = check_box(host.commands["fractions"])
        self._notation = QComboBox()
        self._notation.setObjectName("notation")
        describe(self._notation, "Notation", "Whose notation to write in")
        self._notation.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        offer(self._notation, {name: notation.title for name, notation in NOTATIONS.items()})
        self._notation.activated.connect(self._choose)
        hbox(self._notation, self._fractions, None, on=self, margins=0)

    def display(self, block: Controls) -> None:
        snapshot = self._host.workspace.snapshot
        self._fractions.setVisible(family_of(snapshot).weighs_mistakes(snapshot))
        self._fractions.setEnabled(has_fractions(snapshot.document))
        self._notation.setCurrentText(tr(self._host.view.style.notation.title))

    def _choose(self) -> None:
        self._host.commands[f"notation_{self._notation.currentData()}"].trigger()


class StumpSides(QWidget):
    """Offers a class for each side, if there are more than two, and a side for any gaps."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._sides = {side: combo_box(f"{side}_vote", 10) for side in ("left", "right")}
        for side, box in self._sides.items():
            describe(box, "The class that this side predicts")
            box.activated.connect(partial(self._choose_vote, side))
        self._gaps = combo_box("gaps_side", 20)
        describe(self._gaps, "The side that points with a missing value go to")
        self._gaps.activated.connect(lambda index: self._change(gaps_right=bool(index)))
        for box in (*self._sides.values(), self._gaps):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        vbox(hbox(*self._sides.values(), None), hbox(self._gaps, None), on=self, margins=0)

    def display(self, block: Controls) -> None:
        dataset = self._host.workspace.dataset
        stump = self._host.view.scene.stump
        assert stump is not None
        has_classes = len(dataset.trained_classes) > 2
        phrases = _SIDES_OF_A_LEVEL if dataset.levels[stump.feature] else _SIDES
        for (side, box), words in zip(self._sides.items(), phrases, strict=True):
            box.setVisible(has_classes)
            box.clear()
            for each in dataset.trained_classes:
                box.addItem(tr(words, class_name(dataset, each)), each)
            box.setCurrentIndex(box.findData(getattr(stump, side)))
        has_gaps = bool(dataset.lanes[stump.feature]) and stump.threshold != MISSING
        self._gaps.setVisible(has_gaps)
        self._gaps.clear()
        self._gaps.addItems([tr("Gaps go with ≤"), tr("Gaps go with >")])
        self._gaps.setCurrentIndex(int(stump.gaps_right))
        self.setVisible(has_classes or has_gaps)

    def _choose_vote(self, side: str, index: int) -> None:
        self._change(**{side: self._sides[side].itemData(index)})

    def _change(self, **fields: Any) -> None:
        view = self._host.view
        if stump := view.scene.stump:
            view.change(stump=replace(stump, **fields))


class TestShare(ShareFields):
    def __init__(self, host: Host) -> None:
        super().__init__("test")
        self._workspace = host.workspace
        self.changed.connect(self._redraw)

    def display(self, block: Controls) -> None:
        self.show_share(self._workspace.document.test_draw)

    def _redraw(self, draw: RandomShare) -> None:
        """Points that were drawn at random follow the fields; ones marked by hand stay."""
        document = self._workspace.document
        dataset = document.dataset
        drawn = hold_out(dataset, document.test_draw).held_out
        if (drawn & ~dataset.from_test_file).any() and np.array_equal(dataset.held_out, drawn):
            dataset = hold_out(dataset, draw)
        self._workspace.edit(
            Phrase("change test share"), replace(document, dataset=dataset, test_draw=draw)
        )


CONTROLS: dict[str, Callable[[Host], QWidget]] = {
    "notation": NotationChoice,
    "stump_sides": StumpSides,
    "test_share": TestShare,
    "invitation": Invitation,
    "runs": RunList,
}
