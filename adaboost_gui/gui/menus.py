"""Every command of the window, and the menus that hold them, as data."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from adaboost_gui.explain.style import NOTATIONS, Notation, Style
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.options import Layer
from adaboost_gui.gui.theme import MOST_CLASSES
from adaboost_gui.model.exact import MOST_POINTS
from adaboost_gui.model.generators import CURVES

Key = QKeySequence.StandardKey

GENERATED = {
    "blobs": "Blobs",
    "circles": "Circles",
    "moons": "Moons",
    "xor": "XOR",
    "spirals": "Spirals",
    "chequerboard": "Chequerboard",
    "sine": "Noisy sine",
    "steps": "Steps with outliers",
    "hill": "Hill",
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
    name: str = ""  # its object name, if it is filled later


def _tool(name: str, text: str, key: str, tip: str) -> Command:
    return Command(f"tool_{name}", text, tip, (key,), name, checked=name == "add", group="tool")


def _layer(layer: Layer, text: str, tip: str) -> Command:
    shown = layer is not Layer.WEIGHTS
    return Command(f"show_{layer}", text, f"Show or hide {tip}", (), layer, checked=shown)


def _page(number: int, name: str, text: str, tip: str) -> Command:
    keys = (f"Alt+{number % 10}",) if number <= 10 else ()
    return Command(f"page_{name}", text, tip, keys, checked=number == 1, group="page")


def _notation(name: str, notation: Notation) -> Command:
    tip = f"Write {notation.learner} for a learner and {notation.error} for its error"
    chosen = notation == Style().notation
    return Command(f"notation_{name}", notation.title, tip, checked=chosen, group="notation")


def _theme(name: str, text: str, tip: str) -> Command:
    return Command(f"theme_{name}", text, tip, checked=name == "system", group="theme")


CLASS_NUMBERS = range(1, MOST_CLASSES + 1)

_FILE = (
    Command("new_2d", "New &2D canvas", "Start again with two features", ("Ctrl+N",)),
    Command("new_1d", "New &1D canvas", "Start again on a number line", ("Ctrl+Shift+N",)),
    Menu(
        "New re&gression",
        (
            Command(
                "new_regression_1d", "&1 feature", "Start again; a point’s height is its target"
            ),
            Command(
                "new_regression_2d", "&2 features", "Start again; a point’s colour is its target"
            ),
        ),
    ),
    Command("open", "&Open…", "Open a project, or import a table", ("Ctrl+O",)),
    Menu("Open &recent", (), "recent"),
    Command("choose_columns", "Choose &columns…", "Import the last table again, in another way"),
    None,
    Command("save", "&Save", "Save the points, the settings and the round shown", ("Ctrl+S",)),
    Command("save_as", "Save &as…", "Save the project under another name", ("Ctrl+Shift+S",)),
    None,
    Command(
        "export",
        "&Export model…",
        "The model at the round shown, as JSON, Python or ONNX",
        ("Ctrl+E",),
    ),
    Command("export_points", "Export &points…", "The points, weights and predictions, as CSV"),
    Command("export_rounds", "Export &table of rounds…", "The table as CSV, LaTeX or Markdown"),
    Command(
        "export_picture",
        "Export p&icture…",
        "The canvas or a chart, as PNG, SVG or PDF",
        ("Ctrl+Shift+E",),
    ),
    Command("export_animation", "Export ani&mation…", "The whole run as an animated GIF"),
    None,
    Command("quit", "&Quit", "Close the window", ("Ctrl+Q",)),
)
_TOOLS = (
    _tool("add", "Add", "A", "Click to add a point, or right-click for the next class"),
    _tool("brush", "Brush", "B", "Drag to spray points, or right-drag for the next class"),
    _tool("select", "Select", "S", "Drag a box round points to move, delete or relabel them"),
    _tool("erase", "Erase", "E", "Drag over points to remove them"),
    _tool("pan", "Pan", "H", "Drag to move the view, as the middle button does with any tool"),
    _tool(
        "stump", "Place a stump", "Y", "Drag to place your own stump, and right-click to flip it"
    ),
    _tool(
        "probe", "Probe", "I", "Click a point or an empty spot to see how the votes add up there"
    ),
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
    Command("rename_axes", "Rename a&xes…", "Give the features names of your own"),
    Command(
        "snap",
        "Snap to &grid",
        "Put points on the grid’s crossings",
        ("G",),
        short="Snap points to the grid",
        checked=False,
    ),
    None,
    Command("select_all", "Select &all", "Select every point", ("Ctrl+A",)),
    Menu("Re&label selection", _RELABEL),
    Command(
        "mark_test",
        "Mar&k as test points",
        "Keep the selected points out of training, or put them back",
        ("T",),
        short="Mark selected",
    ),
    Command("delete", "&Delete selection", "Remove the selected points", ("Del", "Backspace")),
    Command("clear", "Cl&ear all points", "Remove every point"),
    None,
    Command(
        "copy", "&Copy table of rounds", "Copy the table for a spreadsheet", ("Ctrl+C",), "copy"
    ),
    Command("copy_picture", "Copy p&icture", "Copy the canvas as an image", ("Ctrl+Shift+C",)),
    Command("paste", "&Paste table…", "Import cells copied from a spreadsheet", ("Ctrl+V",)),
)
_RUN = (
    Command("step", "Step", "Run one round", ("Space", "Right"), "step"),
    Command("back", "Back", "Go back one round", ("Left",), "back"),
    Command(
        "next_phase",
        "Next phase",
        "Slow motion: the next part of a round",
        (".", "Shift+Right"),
        "forward",
        "Next",
    ),
    Command(
        "previous_phase",
        "Previous phase",
        "Slow motion: the part before",
        (",", "Shift+Left"),
        "back",
    ),
    Command("play", "Play", "Play or pause", ("P",), "play", checked=False),
    Command("run", "Run to the last round", "Run to the last round", ("End",), "run"),
    Command("reset", "Reset", "Reset to round 0", ("Home",), "reset"),
    Command("cancel", "Cancel", "Stop a long run where it is", ("Esc",)),
)
PAGES = {
    "round": ("Round", "The round in brief, with α and the errors by round"),
    "maths": ("Maths", "The round’s formulas with their numbers, and slow motion"),
    "stump": ("Why stump?", "The error of every candidate stump"),
    "alpha": ("Why α?", "The curve that α minimises"),
    "turn": ("Your turn", "Place a stump of your own, and play it"),
    "inspect": ("Inspect", "The weight of one point, and the votes at any spot"),
    "test": ("Test", "Hold points out, and see the error on them"),
    "margins": ("Margins", "How sure the ensemble is of the training points"),
    "noise": ("Noise", "Flip some labels, and watch them soak up the weight"),
    "compare": ("Compare", "Pin this run, and set another beside it"),
    "residuals": ("Residuals", "What the next tree will be fitted to"),
    "losses": ("Losses", "The losses against the margin, with the points on them"),
}
_EXPLORE = (
    *(_page(n, name, *words) for n, (name, words) in enumerate(PAGES.items(), 1)),
    None,
    Command(
        "hold_out",
        "&Hold out test points",
        "Keep a random share of the points out of training",
        short="Hold out",
    ),
    Command(
        "train_on_all",
        "&Train on all points",
        "Put the test points back into training",
        short="Train on all",
    ),
    Command(
        "flip_labels",
        "&Flip some labels",
        "Give a share of the training points a wrong class",
        short="Flip labels",
    ),
    Command("pin", "&Pin this run", "Keep these settings as a second run, for comparison"),
    Command("unpin", "&Unpin", "Drop the pinned run"),
)


def _examples(regression: bool) -> tuple[Command, ...]:
    fixed = (each for each in EXAMPLES if each.settings.kind.regresses == regression)
    shapes = (shape for shape in GENERATED if (shape in CURVES) == regression)
    tip = "Random points, with a size, noise and seed"
    return (
        *(Command(f"example_{each.name}", each.title, each.summary) for each in fixed),
        *(Command(f"generate_{shape}", f"{GENERATED[shape]}…", tip) for shape in shapes),
    )


_EXAMPLES = (*_examples(regression=False), None, *_examples(regression=True))
_THEMES = (
    _theme("system", "Follow the &system", "Light or dark, as the desktop is"),
    _theme("light", "&Light", "Dark on white"),
    _theme("dark", "&Dark", "White on dark"),
)
_VIEW = (
    Command("fit_view", "&Fit view", "Bring all the points into view", ("F",), "fit"),
    None,
    _layer(Layer.REGIONS, "&Regions", "the ensemble’s classes, stronger where surer"),
    _layer(Layer.BOUNDARY, "&Boundary", "the ensemble’s boundary or curve"),
    _layer(Layer.LEARNER, "This round’s &learner", "this round’s stump or tree"),
    _layer(Layer.EARLIER, "&Earlier learners", "earlier splits, weighted by their vote"),
    _layer(Layer.MISTAKES, "&Mistakes", "the rings round mistakes, or in regression the residuals"),
    _layer(
        Layer.WEIGHTS,
        "&Weights as numbers",
        f"each weight, for up to {MOST_POINTS} points",
    ),
    None,
    Command(
        "view_table",
        "T&able of rounds",
        "The rounds as a table",
        icon="table",
        checked=True,
        group="rounds",
    ),
    Command(
        "view_sum",
        "The &sum as a picture",
        "The rounds as a sum of pictures",
        icon="sum",
        checked=False,
        group="rounds",
    ),
    None,
    Command(
        "fractions",
        "E&xact fractions",
        f"Write errors and weights as fractions: AdaBoost at rate 1, up to {MOST_POINTS} points",
        short="Fractions",
        checked=False,
    ),
    Menu("&Notation", tuple(_notation(name, each) for name, each in NOTATIONS.items())),
    Menu("&Theme", _THEMES),
    Command("reset_layout", "Reset la&yout", "Give every panel its usual size"),
)
_HELP = (Command("guide", "&How to use it", "The mouse, the keys and the picture", ("F1",)),)

MENUS = (
    Menu("&File", _FILE),
    Menu("&Edit", _EDIT),
    Menu("&Run", _RUN),
    Menu("Ex&plore", _EXPLORE),
    Menu("E&xamples", _EXAMPLES),
    Menu("&View", _VIEW),
    Menu("&Help", _HELP),
)
