"""What a block's widget may ask of the page that it is on."""

from collections.abc import Callable
from typing import Protocol

from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.gui.qt.widgets import Actions
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace


class Host(Protocol):
    workspace: Workspace
    view: ViewState
    commands: Actions

    @property
    def is_current(self) -> bool:
        """Whether its blocks are up to date. The mouse's signals can arrive once they are not."""

    def preview(self, of: Callable[..., Highlight | None] | None, *where: object) -> None:
        """Show on the canvas what a block's `preview` gives for the part that the mouse is on."""

    def end_preview(self) -> None:
        """Go back to the page's own highlight."""
