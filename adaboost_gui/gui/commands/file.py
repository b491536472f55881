"""The menus that start, open, save and export a document."""

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.commands.command import Command, Key, Menu
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.generators import CURVES

GENERATED = {
    "blobs": Phrase("Blobs…"),
    "circles": Phrase("Circles…"),
    "moons": Phrase("Moons…"),
    "xor": Phrase("XOR…"),
    "spirals": Phrase("Spirals…"),
    "chequerboard": Phrase("Chequerboard…"),
    "sine": Phrase("Noisy sine…"),
    "steps": Phrase("Steps with outliers…"),
    "hill": Phrase("Hill…"),
}

_NEW_REGRESSION = (
    Command(
        "new_regression_1d",
        Phrase("&1 feature"),
        Phrase("Start again; a point’s height is its target"),
    ),
    Command(
        "new_regression_2d",
        Phrase("&2 features"),
        Phrase("Start again; a point’s colour is its target"),
    ),
)
FILE = Menu(
    Phrase("&File"),
    (
        Command(
            "new_2d", Phrase("New &2D canvas"), Phrase("Start again with two features"), (Key.New,)
        ),
        Command(
            "new_1d",
            Phrase("New &1D canvas"),
            Phrase("Start again on a number line"),
            ("Ctrl+Shift+N",),
        ),
        Menu(Phrase("New re&gression"), _NEW_REGRESSION),
        Command(
            "open",
            Phrase("&Open…"),
            Phrase("Open a project or a lesson, or import a table"),
            (Key.Open,),
        ),
        Menu(Phrase("Open &recent"), (), "recent"),
        Command(
            "choose_columns",
            Phrase("Choose &columns…"),
            Phrase("Import the last table again, in another way"),
        ),
        None,
        Command(
            "save",
            Phrase("&Save"),
            Phrase("Save the points, the settings and the round shown"),
            (Key.Save,),
        ),
        Command(
            "save_as",
            Phrase("Save &as…"),
            Phrase("Save the project under another name"),
            (Key.SaveAs, "Ctrl+Shift+S"),
        ),
        None,
        Command(
            "export",
            Phrase("&Export model…"),
            Phrase("The model at the round shown, as JSON, Python or ONNX"),
            ("Ctrl+E",),
        ),
        Command(
            "export_points",
            Phrase("Export &points…"),
            Phrase("The points, weights and predictions, as CSV"),
        ),
        Command(
            "export_rounds",
            Phrase("Export &table of rounds…"),
            Phrase("The table as CSV, LaTeX or Markdown"),
        ),
        Command(
            "export_picture",
            Phrase("Export p&icture…"),
            Phrase("The canvas or a chart, as PNG, SVG or PDF"),
            ("Ctrl+Shift+E",),
        ),
        Command(
            "export_animation",
            Phrase("Export ani&mation…"),
            Phrase("The whole run as an animated GIF"),
        ),
        None,
        Command("quit", Phrase("&Quit"), Phrase("Close the window"), ("Ctrl+Q", Key.Close)),
    ),
)


def _examples(regression: bool) -> tuple[Command, ...]:
    fixed = (each for each in EXAMPLES if each.settings.kind.regresses == regression)
    shapes = (shape for shape in GENERATED if (shape in CURVES) == regression)
    tip = Phrase("Random points, with a size, noise and seed")
    return (
        *(Command(f"example_{each.name}", each.title, each.summary) for each in fixed),
        *(Command(f"generate_{shape}", GENERATED[shape], tip) for shape in shapes),
    )


EXAMPLES_MENU = Menu(
    Phrase("E&xamples"), (*_examples(regression=False), None, *_examples(regression=True))
)
