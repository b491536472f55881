"""Every command of the window, and the menus that hold them, as data."""

from dataclasses import dataclass

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.icons import class_icon, svg_icon
from adaboost_gui.gui.options import Layer
from adaboost_gui.gui.theme import MOST_CLASSES, Theme

Key = QKeySequence.StandardKey
Actions = dict[str, QAction]

GENERATED = {
    "blobs": "Blobs",
    "circles": "Circles",
    "moons": "Moons",
    "xor": "XOR",
    "spirals": "Spirals",
    "chequerboard": "Chequerboard",
}


@dataclass(frozen=True)
class Command:
    name: str  # the QAction's object name
    text: str
    tip: str
    keys: tuple[str | Key, ...] = ()
    icon: str = ""
    short: str = ""  # the text on a button, if not `text`
    checked: bool | None = None  # None: not checkable
    group: str = ""  # of commands that exclude each other


@dataclass(frozen=True)
class Menu:
    title: str
    entries: "tuple[Command | Menu | None, ...]"  # None is a separator


def _tool(name: str, text: str, key: str, tip: str) -> Command:
    return Command(f"tool_{name}", text, tip, (key,), name, checked=name == "add", group="tool")


def _layer(layer: Layer, text: str, short: str, tip: str) -> Command:
    return Command(f"show_{layer}", text, f"Show or hide {tip}", (), layer, short, checked=True)


def _theme(name: str, text: str, tip: str) -> Command:
    return Command(f"theme_{name}", text, tip, checked=name == "system", group="theme")


CLASS_NUMBERS = range(1, MOST_CLASSES + 1)

_FILE = (
    Command("new_2d", "New &2D canvas", "Start again with two features", ("Ctrl+N",)),
    Command("new_1d", "New &1D canvas", "Start again on a number line", ("Ctrl+Shift+N",)),
    Command("open", "&Open table…", "Read points from a CSV file", ("Ctrl+O",)),
    None,
    Command("export", "&Export model…", "Save the model at the round shown as JSON", ("Ctrl+E",)),
    None,
    Command("quit", "&Quit", "Close the window", ("Ctrl+Q",)),
)
_TOOLS = (
    _tool("add", "Add", "A", "Click to add a point, or right-click for the next class"),
    _tool("brush", "Brush", "B", "Drag to spray points, or right-drag for the next class"),
    _tool("select", "Select", "S", "Drag a box round points to move, delete or relabel them"),
    _tool("erase", "Erase", "E", "Drag over points to remove them"),
    _tool("pan", "Pan", "H", "Drag to move the view, as the middle button does with any tool"),
)
_CLASSES = (
    *(
        Command(f"class_{n}", "", "Add points of this class", (str(n),), "", "", n == 1, "class")
        for n in CLASS_NUMBERS
    ),
    None,
    Command("add_class", "&Add a class", "Add a class", icon="plus"),
    Command("rename_class", "&Rename this class…", "Rename the chosen class", ("F2",)),
    Command("remove_class", "Re&move this class", "Remove the chosen class and its points"),
)
_RELABEL = tuple(
    Command(f"relabel_{n}", "", "Give the selected points this class", (f"Ctrl+{n}",))
    for n in CLASS_NUMBERS
)
_EDIT = (
    Command("undo", "&Undo", "Take back the last edit", (Key.Undo,)),
    Command("redo", "&Redo", "Make the edit again", ("Ctrl+Shift+Z", "Ctrl+Y")),
    None,
    Menu("&Tool", _TOOLS),
    Menu("Cla&ss", _CLASSES),
    Command("snap", "Snap to &grid", "Put points on the grid’s crossings", ("G",), checked=False),
    None,
    Command("select_all", "Select &all", "Select every point", ("Ctrl+A",)),
    Menu("Re&label selection", _RELABEL),
    Command("delete", "&Delete selection", "Remove the selected points", ("Del", "Backspace")),
    Command("clear", "Cl&ear all points", "Remove every point"),
    None,
    Command(
        "copy", "&Copy table of rounds", "Copy the table for a spreadsheet", ("Ctrl+C",), "copy"
    ),
)
_RUN = (
    Command("step", "Step", "Run one round", ("Space", "Right"), "step"),
    Command("back", "Back", "Go back one round", ("Left",), "back"),
    Command("play", "Play", "Play or pause", ("P",), "play", checked=False),
    Command("run", "Run to the last round", "Run to the last round", ("End",), "run"),
    Command("reset", "Reset", "Reset to round 0", ("Home",), "reset"),
    Command("cancel", "Cancel", "Stop a long run where it is", ("Esc",)),
)
_EXAMPLES = (
    *(Command(f"example_{each.name}", each.title, each.summary) for each in EXAMPLES),
    None,
    *(
        Command(f"generate_{shape}", f"{title}…", "Random points, with a size, noise and seed")
        for shape, title in GENERATED.items()
    ),
)
_THEMES = (
    _theme("system", "Follow the &system", "Light or dark, as the desktop is"),
    _theme("light", "&Light", "Dark on white"),
    _theme("dark", "&Dark", "White on dark"),
)
_VIEW = (
    Command("fit_view", "&Fit view", "Bring all the points into view", ("F",), "fit"),
    None,
    _layer(Layer.REGIONS, "&Regions", "Regions", "the ensemble’s classes, stronger where surer"),
    _layer(Layer.BOUNDARY, "&Boundary", "Boundary", "the ensemble’s boundary"),
    _layer(Layer.LEARNER, "This round’s &learner", "This round", "this round’s stump or tree"),
    _layer(Layer.EARLIER, "&Earlier learners", "Earlier", "earlier splits, weighted by their vote"),
    _layer(Layer.MISTAKES, "&Mistakes", "Mistakes", "the rings round this round’s mistakes"),
    None,
    Menu("&Theme", _THEMES),
)
_HELP = (Command("guide", "&How to use it", "The mouse, the keys and the picture", ("F1",)),)

MENUS = (
    Menu("&File", _FILE),
    Menu("&Edit", _EDIT),
    Menu("&Run", _RUN),
    Menu("E&xamples", _EXAMPLES),
    Menu("&View", _VIEW),
    Menu("&Help", _HELP),
)


def build_menus(window: QMainWindow) -> Actions:
    actions: Actions = {}
    groups: dict[str, QActionGroup] = {}

    def fill(menu: QMenu, spec: Menu) -> None:
        for entry in spec.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                fill(menu.addMenu(entry.title), entry)
            else:
                action = actions[entry.name] = _make_action(window, entry)
                menu.addAction(action)
                if entry.group:
                    if entry.group not in groups:
                        groups[entry.group] = QActionGroup(window)
                    groups[entry.group].addAction(action)

    for spec in MENUS:
        fill(window.menuBar().addMenu(spec.title), spec)
    return actions


def _make_action(window: QMainWindow, command: Command) -> QAction:
    action = QAction(command.text, window)
    action.setObjectName(command.name)
    action.setData(command.icon)
    action.setIconText(command.short)
    action.setIconVisibleInMenu(not command.icon)  # an icon would hide the tick
    action.setCheckable(command.checked is not None)
    action.setChecked(bool(command.checked))
    action.setShortcuts([QKeySequence(key) for key in command.keys])
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{command.tip} ({key})" if key else command.tip)
    action.setStatusTip(command.tip)
    window.addAction(action)
    return action


def paint_icons(actions: Actions, theme: Theme) -> None:
    colours = {
        "step": "white",
        "show_learner": theme.accent_text,
        "show_earlier": theme.accent_text,
        "show_mistakes": theme.mistake,
    }
    for name, action in actions.items():
        if drawing := action.data():
            on = off = (drawing, colours.get(name, theme.ink))
            if name == "play":
                on = ("pause", theme.ink)
            elif name.startswith("show_"):
                off = (drawing, theme.border)
            action.setIcon(svg_icon(off, on, disabled=(drawing, theme.faint)))
    for n in CLASS_NUMBERS:
        icon = class_icon(theme, n - 1)
        actions[f"class_{n}"].setIcon(icon)
        actions[f"relabel_{n}"].setIcon(icon)
