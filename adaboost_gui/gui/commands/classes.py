"""The Edit menu's two submenus of classes."""

from adaboost_gui.explain.colours import MOST_CLASSES
from adaboost_gui.explain.rules import class_name
from adaboost_gui.gui.commands.command import App, Menu
from adaboost_gui.gui.qt.dialogs import RenameDialog
from adaboost_gui.gui.state.view import Tool
from adaboost_gui.language import Phrase, tr

MENU = Menu("Cla&ss")
RELABEL = Menu("Re&label selection")
_CLASS_NUMBERS = range(1, MOST_CLASSES + 1)


def _classes(app: App) -> int:
    return len(app.workspace.dataset.classes)


def _class_text(app: App, number: int) -> str:
    if number > _classes(app):
        return tr("New class")
    return class_name(app.workspace.dataset, number - 1).replace("&", "&&")


def may_edit_selection(app: App, *_: object) -> bool:
    return len(app.workspace.selection) > 0 and not app.view.locked


@MENU.family(
    "class",
    {n: (_class_text, Phrase("Add points of this class"), str(n)) for n in _CLASS_NUMBERS},
    icon=lambda app, n: str(n),
    checked=lambda app, n: app.view.scene.label == n - 1,
    enabled=lambda app, n: n <= _classes(app) or not app.view.locked,
    visible=lambda app, n: _classes(app),
    group="class",
)
def _choose_class(app: App, number: int) -> None:
    dataset = app.workspace.dataset
    while len(dataset.classes) < number:
        dataset = dataset.with_class()
    app.workspace.edit_points(Phrase("add class"), dataset)
    app.view.change(label=number - 1)
    # With the other tools a class is chosen for the next click, not for the last point touched.
    if app.view.tool is Tool.SELECT and not app.view.locked:
        _relabel(app, number)


MENU.separator()


@MENU.command(
    "&Add a class", "Add a class", icon="plus", enabled=lambda app: 0 < _classes(app) < MOST_CLASSES
)
def add_class(app: App) -> None:
    _choose_class(app, _classes(app) + 1)


@MENU.command("&Rename this class…", "Rename the chosen class", "F2", enabled=_classes)
def rename_class(app: App) -> None:
    workspace = app.workspace
    label = app.view.scene.label

    def rename(names: list[str]) -> None:
        renamed = workspace.dataset.with_class_renamed(label, names[0])
        workspace.edit_points(Phrase("rename class"), renamed)

    name = workspace.dataset.classes[label]
    RenameDialog(app.window(), tr("Rename class"), {tr("&Name"): name}, rename).open()


@MENU.command(
    "Re&move this class",
    "Remove the chosen class and its points",
    enabled=lambda app: _classes(app) > 2,
)
def remove_class(app: App) -> None:
    app.workspace.edit(
        Phrase("remove class"), app.workspace.document.without_class(app.view.scene.label)
    )


@RELABEL.family(
    "relabel",
    {
        n: (_class_text, Phrase("Give the selected points this class"), f"Ctrl+{n}")
        for n in _CLASS_NUMBERS
    },
    icon=lambda app, n: str(n),
    enabled=may_edit_selection,
    visible=lambda app, n: n <= _classes(app),
)
def _relabel(app: App, number: int) -> None:
    dataset = app.workspace.dataset
    rows = app.workspace.selection
    if (dataset.y[rows] != number - 1).any():
        app.workspace.edit_points(Phrase("relabel"), dataset.relabelled(rows, number - 1))
