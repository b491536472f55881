"""The Edit menu: tools and changes to the points."""

import numpy as np
from PySide6.QtGui import QGuiApplication

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.views.table import all_columns, for_spreadsheet
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.blocks.formulas import copy_as_latex
from adaboost_gui.gui.commands import classes
from adaboost_gui.gui.commands.command import App, Key, Menu
from adaboost_gui.gui.qt.dialogs import RenameDialog
from adaboost_gui.gui.state.view import EDITING_TOOLS, Tool
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import TrainedSnapshot

MENU = Menu("&Edit")
_TOOLS = {
    Tool.ADD: (
        Phrase("&Add"),
        Phrase("Click to add a point, or right-click for the next class"),
        "A",
    ),
    Tool.BRUSH: (
        Phrase("&Brush"),
        Phrase("Drag to spray points, or right-drag for the next class"),
        "B",
    ),
    Tool.SELECT: (
        Phrase("&Select"),
        Phrase("Drag a box round points to move, delete or relabel them"),
        "S",
    ),
    Tool.ERASE: (Phrase("&Erase"), Phrase("Drag over points to remove them"), "E"),
    Tool.PAN: (
        Phrase("&Pan"),
        Phrase("Drag to move the view, as the middle button does with any tool"),
        "H",
    ),
    Tool.STUMP: (
        Phrase("Place a s&tump"),
        Phrase("Drag to place your own stump, and right-click to flip it"),
        "Y",
    ),
    Tool.PROBE: (
        Phrase("P&robe"),
        Phrase("Click a point or an empty spot to see how the votes add up there"),
        "I",
    ),
}


def _has_points(app: App) -> bool:
    return len(app.workspace.dataset) > 0


@MENU.command(
    lambda app: tr("&Undo {}", tr(app.workspace.undo_stack.undoText())).strip(),
    "Take back the last edit",
    Key.Undo,
    enabled=lambda app: app.workspace.undo_stack.canUndo(),
)
def undo(app: App) -> None:
    app.workspace.undo()


@MENU.command(
    lambda app: tr("&Redo {}", tr(app.workspace.undo_stack.redoText())).strip(),
    "Make the edit again",
    *(Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
    enabled=lambda app: app.workspace.undo_stack.canRedo(),
)
def redo(app: App) -> None:
    app.workspace.redo()


MENU.separator()


@MENU.command("T&ype points", "Enter or change points in a table", "F3")
def type_points(app: App) -> None:
    app.presenter.present(False)
    app.panels.type_points()


@MENU.command("Cha&nge settings", "The algorithm, rounds, rate and depth", "F4")
def edit_settings(app: App) -> None:
    app.panels.edit_settings()


@MENU.submenu("&Tool").family(
    "tool",
    _TOOLS,
    icon=lambda app, tool: str(tool),
    checked=lambda app, tool: app.view.tool is tool,
    enabled=lambda app, tool: not (app.view.locked and tool in EDITING_TOOLS),
    visible=lambda app, tool: (
        tool is not Tool.STUMP or "played" in app.workspace.document.applicable
    ),
    group="tool",
)
def _tool(app: App, tool: Tool) -> None:
    app.view.choose_tool(tool)
    for name, page in PAGES.items():
        if page.tool == tool:
            app.view.open_page(name)


MENU.entries.append(classes.MENU)


@MENU.command("Rename a&xes…", "Give the features names of your own")
def rename_axes(app: App) -> None:
    dataset = app.workspace.dataset
    shown = [
        *app.view.scene.showing("plot").axes_in_view(dataset).features,
        *range(dataset.dimensions, len(dataset.names)),
    ]

    def rename(names: list[str]) -> None:
        new = dict(enumerate(dataset.names)) | dict(zip(shown, names, strict=True))
        renamed = app.workspace.dataset.with_names(list(new.values()))
        app.workspace.edit_points(Phrase("rename axes"), renamed)

    fields = tr("&Across"), tr("&Up"), tr("&Colour")
    names = {field: dataset.names[index] for field, index in zip(fields, shown, strict=False)}
    RenameDialog(app.window(), tr("Rename axes"), names, rename).open()


@MENU.command(
    "Snap to &grid",
    "Put points on the grid’s crossings",
    "G",
    short="Snap points to the grid",
    checked=lambda app: app.view.snap,
)
def snap(app: App) -> None:
    app.view.snap = not app.view.snap


MENU.separator()


@MENU.command("Select &all", "Select every point", Key.SelectAll, enabled=_has_points)
def select_all(app: App) -> None:
    app.workspace.select(np.arange(len(app.workspace.dataset)))


MENU.entries.append(classes.RELABEL)


def _are_test_points(app: App) -> bool:
    selection = app.workspace.selection
    return len(selection) > 0 and bool(app.workspace.dataset.held_out[selection].all())


def _may_mark(app: App) -> bool:
    """A test file's rows are never trained on."""
    is_fixed = app.workspace.dataset.from_test_file[app.workspace.selection].all()
    return classes.may_edit_selection(app) and not is_fixed


def _marking(app: App) -> str:
    return tr("Mar&k as training points") if _are_test_points(app) else tr("Mar&k as test points")


@MENU.command(
    _marking,
    "Keep the selected points out of training, or put them back",
    "T",
    short="Mark selected",
    enabled=_may_mark,
)
def mark_test(app: App) -> None:
    marked = app.workspace.dataset.with_held_out(app.workspace.selection, not _are_test_points(app))
    app.workspace.edit_points(Phrase("mark test points"), marked)


@MENU.command(
    "&Delete selection",
    "Remove the selected points",
    "Del",
    "Backspace",
    enabled=classes.may_edit_selection,
)
def delete(app: App) -> None:
    rest = app.workspace.dataset.without_points(app.workspace.selection)
    app.workspace.edit_points(Phrase("delete"), rest)


@MENU.command("Cl&ear all points", "Remove every point", enabled=_has_points)
def clear(app: App) -> None:
    app.workspace.clear()


MENU.separator()


@MENU.command(
    "&Copy table of rounds",
    "Copy the table for a spreadsheet",
    Key.Copy,
    enabled=lambda app: app.workspace.snapshot.rounds,
)
def copy(app: App) -> None:
    snapshot = app.workspace.snapshot
    columns = all_columns(snapshot, app.view.style)
    numbers = range(1, len(snapshot.rounds) + 1)
    QGuiApplication.clipboard().setText(for_spreadsheet(columns, numbers))


@MENU.command(
    "Copy the &working",
    "Copy this round’s formulas as LaTeX",
    enabled=lambda app: app.workspace.snapshot.round,
)
def copy_working(app: App) -> None:
    snapshot = app.workspace.snapshot
    assert isinstance(snapshot, TrainedSnapshot)
    copy_as_latex(show_working(Working(snapshot, app.view.style)).equations)
    app.view.news.emit(tr("Copied the formulas as LaTeX."))


@MENU.command("Copy p&icture", "Copy the canvas as an image", "Ctrl+Shift+C")
def copy_picture(app: App) -> None:
    app.exporter.copy_picture()


@MENU.command(
    "&Paste table…",
    "Import cells copied from a spreadsheet",
    Key.Paste,
    enabled=lambda app: not app.view.locked,
)
def paste(app: App) -> None:
    app.opener.take(QGuiApplication.clipboard().mimeData())
