"""The View menu: what is shown, and how."""

from dataclasses import replace

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.explain.views.canvas.picture import Layer
from adaboost_gui.explain.views.canvas.point_table import fits_a_table
from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.gui.commands.command import App, Key, Menu
from adaboost_gui.language import LANGUAGES, Phrase

MENU = Menu("&View")
_LAYERS = {
    Layer.REGIONS: (
        Phrase("&Regions"),
        Phrase("Show or hide the ensemble’s classes, stronger where surer"),
    ),
    Layer.BOUNDARY: (Phrase("&Boundary"), Phrase("Show or hide the ensemble’s boundary or curve")),
    Layer.LEARNER: (
        Phrase("This round’s &learner"),
        Phrase("Show or hide this round’s stump or tree"),
    ),
    Layer.EARLIER: (
        Phrase("&Earlier learners"),
        Phrase("Show or hide earlier splits, weighted by their vote"),
    ),
    Layer.MISTAKES: (
        Phrase("&Mistakes"),
        Phrase("Show or hide the rings round mistakes, or the residuals"),
    ),
    Layer.WEIGHTS: (
        Phrase("&Weights as numbers"),
        Phrase("Show or hide each weight, for up to 30 points"),
    ),
    Layer.CHANGES: (
        Phrase("Weights before an&d after"),
        Phrase("Write how each weight changed, as 1/10 → 1/6"),
    ),
    Layer.NUMBERS: (Phrase("&Point numbers"), Phrase("Number the points, if there are up to 30")),
}


@MENU.command("&Fit view", "Bring all the points into view", "F", icon="fit")
def fit_view(app: App) -> None:
    app.canvas.fit_everything()


@MENU.command("Zoom &in", "Look closer at the middle of the canvas", "+", "=")
def zoom_in(app: App) -> None:
    app.canvas.magnify(1)


@MENU.command("Zoom &out", "See more of the canvas", "-")
def zoom_out(app: App) -> None:
    app.canvas.magnify(-1)


MENU.separator()


@MENU.command(
    "Split the &canvas",
    "Show this round’s learner and the ensemble so far side by side",
    "D",
    icon="split",
    short="Split view",
    checked=lambda app: app.view.scene.is_split,
    enabled=lambda app: not (app.view.is_table or app.view.is_comparing),
)
def split(app: App) -> None:
    app.view.change(is_split=not app.view.scene.is_split)


@MENU.command(
    "Table as t&he picture",
    "Show up to 30 points as a table, with a weight bar in each row",
    "L",
    checked=lambda app: app.view.is_table,
    enabled=lambda app: fits_a_table(app.workspace.dataset) and not app.view.is_comparing,
)
def table_picture(app: App) -> None:
    app.view.change(as_table=not app.view.is_table)


@MENU.command(
    "Slice as the picture",
    "Plot two features, with the others held fixed, in place of the scores",
    "Shift+L",
    checked=lambda app: app.view.scene.as_slice,
    visible=lambda app: app.workspace.dataset.dimensions > 2,
)
def slice_picture(app: App) -> None:
    app.view.choose_picture("scores" if app.view.scene.as_slice else "plot")


@MENU.command(
    "Follow the split",
    "Turn the canvas to the features that each round asks about",
    "W",
    checked=lambda app: app.view.scene.follows_split,
    visible=lambda app: app.workspace.dataset.dimensions > 2,
)
def follow_split(app: App) -> None:
    app.view.follow_split(not app.view.scene.follows_split)


@MENU.family("show", _LAYERS, checked=lambda app, layer: layer in app.view.scene.layers)
def _show(app: App, layer: Layer) -> None:
    app.view.change(layers=app.view.scene.layers ^ {layer})


MENU.separator()


_STRIPS = {
    "sum": (Phrase("&Sum"), Phrase("The rounds as a sum of pictures")),
    "tree": (Phrase("Tree"), Phrase("This round’s tree as a diagram")),
    "table": (Phrase("Ro&unds"), Phrase("The rounds as a table")),
    "points": (Phrase("Points"), Phrase("Enter or change points in a table")),
}


@MENU.family(
    "view",
    _STRIPS,
    checked=lambda app, name: app.view.scene.strip == name,
    visible=lambda app, name: name != "tree" or has_deep_trees(app.workspace.snapshot),
)
def _strip(app: App, name: str) -> None:
    is_shown = (
        app.view.scene.strip == name and app.view.scene.presenting
    )  # a slide need not have a strip
    app.view.change(strip="" if is_shown else name)


MENU.separator()


@MENU.command(
    "E&xact fractions",
    "Write errors and weights as fractions: AdaBoost at rate 1, up to 30 points",
    short="Fractions",
    checked=lambda app: app.view.style.fractions,
)
def fractions(app: App) -> None:
    view = app.view
    wanted = not view.style.fractions
    layers = view.scene.layers | {Layer.WEIGHTS} if wanted else view.scene.layers - {Layer.WEIGHTS}
    view.change(style=replace(view.style, fractions=wanted), layers=layers)


def _add_preference(title: str, kind: str, words: dict[str, tuple[str, str]]) -> None:
    add = MENU.submenu(title).family(
        kind, words, checked=lambda app, name: app.appearance.choices[kind] == name, group=kind
    )
    add(lambda app, name: app.appearance.choose(kind, name))


_add_preference(
    Phrase("&Notation"),
    "notation",
    {name: (each.title, each.summary) for name, each in NOTATIONS.items()},
)
_TEXT = MENU.submenu("Text si&ze")


@_TEXT.command("&Larger", "Make all text larger", Key.ZoomIn, "Ctrl+=")
def larger_text(app: App) -> None:
    app.appearance.resize_text(1)


@_TEXT.command("&Smaller", "Make all text smaller", Key.ZoomOut)
def smaller_text(app: App) -> None:
    app.appearance.resize_text(-1)


@_TEXT.command("&Usual", "Go back to the usual size of text", "Ctrl+0")
def usual_text(app: App) -> None:
    app.appearance.resize_text(0)


_SYSTEM = Phrase("Follow the &system")
_THEMES: dict[str, tuple[str, str]] = {
    "system": (_SYSTEM, Phrase("Light or dark, as the desktop is")),
    "light": (Phrase("&Light"), Phrase("Dark on white")),
    "dark": (Phrase("&Dark"), Phrase("White on dark")),
}
_LANGUAGES = {code: (name, Phrase("Switch to this language")) for code, name in LANGUAGES.items()}
_add_preference(Phrase("&Theme"), "theme", _THEMES)
_add_preference(
    Phrase("Lan&guage"),
    "language",
    {"system": (_SYSTEM, Phrase("The desktop’s language")), **_LANGUAGES},
)


@MENU.command("Reset la&yout", "Give every panel its usual size")
def reset_layout(app: App) -> None:
    app.panels.reset()
