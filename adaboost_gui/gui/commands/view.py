"""The menu of what is shown, and how."""

from adaboost_gui.explain.style import NOTATIONS, Style
from adaboost_gui.gui.commands.command import Command, Key, Menu, choice
from adaboost_gui.gui.state.view import Layer
from adaboost_gui.language import LANGUAGES, Phrase


def _layer(layer: Layer, text: str, tip: str) -> Command:
    return Command(f"show_{layer}", text, tip, (), layer, checked=layer is not Layer.WEIGHTS)


_NOTATIONS = tuple(
    choice("notation", name, each.title, each.summary, each == Style().notation)
    for name, each in NOTATIONS.items()
)
_THEMES = (
    choice(
        "theme",
        "system",
        Phrase("Follow the &system"),
        Phrase("Light or dark, as the desktop is"),
        True,
    ),
    choice("theme", "light", Phrase("&Light"), Phrase("Dark on white"), False),
    choice("theme", "dark", Phrase("&Dark"), Phrase("White on dark"), False),
)
_LANGUAGES = (
    choice(
        "language", "system", Phrase("Follow the &system"), Phrase("The desktop’s language"), True
    ),
    *(
        choice("language", code, name, Phrase("Switch to this language"), False)
        for code, name in LANGUAGES.items()
    ),
)
_TEXT_SIZES = (
    Command(
        "larger_text", Phrase("&Larger"), Phrase("Make all text larger"), (Key.ZoomIn, "Ctrl+=")
    ),
    Command("smaller_text", Phrase("&Smaller"), Phrase("Make all text smaller"), (Key.ZoomOut,)),
    Command(
        "usual_text", Phrase("&Usual"), Phrase("Go back to the usual size of text"), ("Ctrl+0",)
    ),
)
VIEW = Menu(
    Phrase("&View"),
    (
        Command(
            "fit_view", Phrase("&Fit view"), Phrase("Bring all the points into view"), ("F",), "fit"
        ),
        Command(
            "zoom_in",
            Phrase("Zoom &in"),
            Phrase("Look closer at the middle of the canvas"),
            ("+", "="),
        ),
        Command("zoom_out", Phrase("Zoom &out"), Phrase("See more of the canvas"), ("-",)),
        None,
        _layer(
            Layer.REGIONS,
            Phrase("&Regions"),
            Phrase("Show or hide the ensemble’s classes, stronger where surer"),
        ),
        _layer(
            Layer.BOUNDARY,
            Phrase("&Boundary"),
            Phrase("Show or hide the ensemble’s boundary or curve"),
        ),
        _layer(
            Layer.LEARNER,
            Phrase("This round’s &learner"),
            Phrase("Show or hide this round’s stump or tree"),
        ),
        _layer(
            Layer.EARLIER,
            Phrase("&Earlier learners"),
            Phrase("Show or hide earlier splits, weighted by their vote"),
        ),
        _layer(
            Layer.MISTAKES,
            Phrase("&Mistakes"),
            Phrase("Show or hide the rings round mistakes, or the residuals"),
        ),
        _layer(
            Layer.WEIGHTS,
            Phrase("&Weights as numbers"),
            Phrase("Show or hide each weight, for up to 30 points"),
        ),
        None,
        choice(
            "view",
            "table",
            Phrase("T&able of rounds"),
            Phrase("The rounds as a table"),
            True,
            icon="table",
        ),
        choice(
            "view",
            "sum",
            Phrase("The &sum as a picture"),
            Phrase("The rounds as a sum of pictures"),
            False,
            icon="sum",
        ),
        None,
        Command(
            "fractions",
            Phrase("E&xact fractions"),
            Phrase("Write errors and weights as fractions: AdaBoost at rate 1, up to 30 points"),
            short=Phrase("Fractions"),
            checked=False,
        ),
        Menu(Phrase("&Notation"), _NOTATIONS),
        Menu(Phrase("Text si&ze"), _TEXT_SIZES),
        Menu(Phrase("&Theme"), _THEMES),
        Menu(Phrase("Lan&guage"), _LANGUAGES),
        Command("reset_layout", Phrase("Reset la&yout"), Phrase("Give every panel its usual size")),
    ),
)
