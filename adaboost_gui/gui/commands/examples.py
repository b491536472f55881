"""The Examples menu, and the dialog that makes random points."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSpinBox, QWidget

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.commands.command import App, Menu
from adaboost_gui.gui.qt.dialogs import FormDialog
from adaboost_gui.gui.qt.widgets import NumberBox
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.generators import CURVES, generate
from adaboost_gui.model.run.document import Document

MENU = Menu("E&xamples")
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

_EXAMPLES = {each.name: each for each in EXAMPLES}


def _open(app: App, name: str) -> None:
    app.opener.start(Phrase("open example"), _EXAMPLES[name].load)


def _generate(app: App, shape: str) -> None:
    title = tr(GENERATED[shape]).rstrip("…")
    app.saver.when_safe(lambda: GeneratorDialog(app.window(), app.workspace, shape, title).open())


def _add_topic(title: str, *names: str) -> None:
    """Add a submenu of examples and of shapes to generate."""
    menu = MENU.submenu(title)
    fixed = (_EXAMPLES[name] for name in names if name in _EXAMPLES)
    menu.family("example", {each.name: (each.title, each.summary) for each in fixed})(_open)
    tip = Phrase("Random points, with a size, noise and seed")
    shapes = {name: (GENERATED[name], tip) for name in names if name in GENERATED}
    menu.family("generate", shapes)(_generate)


_add_topic(
    Phrase("AdaBoost by &hand"),
    "li_hang_8_1",
    "toy_2d",
    "li_hang_exercise_8_1",
    "heart_disease",
    "mit_2012_quiz4",
)
_add_topic(Phrase("&Gradient boosting by hand"), "li_hang_8_2", "app_usage", "missing_hours")
_add_topic(
    Phrase("&Shapes to classify"),
    "two_gaussians",
    "three_rings",
    *(shape for shape in GENERATED if shape not in CURVES),
)
_add_topic(Phrase("&Curves to fit"), *CURVES)
_add_topic(Phrase("&Wide tables"), "iris", "breast_cancer", "ten_gaussians")


class GeneratorDialog(FormDialog):
    """The canvas shows the points as they are chosen; Cancel brings back the earlier ones."""

    def __init__(self, parent: QWidget, workspace: Workspace, shape: str, title: str) -> None:
        size = QSpinBox(minimum=4, maximum=100_000, singleStep=50, value=200)
        noise = NumberBox(step=0.02)
        noise.setRange(0, 1)
        noise.setValue(0.1)
        seed = QSpinBox(minimum=0, maximum=999_999, value=1)
        super().__init__(
            parent, title, {tr("&Points"): size, tr("&Noise"): noise, tr("&Seed"): seed}
        )
        gesture = object()

        def show_points() -> None:
            dataset = generate(shape, size.value(), noise.value(), seed.value())
            workspace.start_over(Phrase("generate points"), Document.of(dataset), gesture)

        for name, field in (("size", size), ("noise", noise), ("seed", seed)):
            field.setObjectName(name)
            field.valueChanged.connect(show_points)
        self.rejected.connect(workspace.undo)
        show_points()
        self.move(parent.mapToGlobal(parent.rect().topLeft()) + QPoint(16, 140))  # off the canvas
