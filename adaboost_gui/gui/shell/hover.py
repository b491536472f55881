"""Explains the words and symbols under the mouse, wherever a widget has no tip of its own."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from adaboost_gui.explain.glossary.lookup import heading_of, terms_in
from adaboost_gui.explain.glossary.terms import Term
from adaboost_gui.explain.rules import capitalised
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr

_MOST_TERMS = 4


def as_paragraphs(terms: Iterable[Term]) -> str:
    return "".join(
        f"<p><b>{escape(capitalised(heading_of(term)))}</b><br>{escape(tr(term.meaning))}</p>"
        for term in terms
    )


class GlossaryTips(QObject):
    """A request for a tip that no widget answers comes up to the panel, where this hears it."""

    def __init__(self, panel: QWidget, workspace: Workspace) -> None:
        super().__init__(panel)
        self._panel = panel
        self._workspace = workspace
        panel.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return False
        text = _text_at(self._panel.childAt(event.pos()), event.globalPos())
        terms = terms_in(text, self._workspace.snapshot.kind.name)
        QToolTip.showText(event.globalPos(), as_paragraphs(terms[:_MOST_TERMS]), self._panel)
        return True


def _text_at(widget: QWidget | None, place: QPoint) -> str:
    """A label's text, or what a widget that paints its own says is at that place on the screen."""
    if isinstance(widget, QLabel):
        is_rich = widget.textFormat() == Qt.TextFormat.RichText
        text = widget.text()
        return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text
    for each in filter(None, (widget, widget and widget.parentWidget())):  # it may be a viewport
        if text_at := getattr(each, "text_at", None):
            return str(text_at(each.mapFromGlobal(place)))
    return widget.accessibleDescription() if widget else ""
