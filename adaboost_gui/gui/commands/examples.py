"""The Examples menu, and the dialog that makes random points."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSpinBox, QWidget

from adaboost_gui.files.examples import COURSE_EXAMPLES, EXAMPLES, PLAIN_EXAMPLES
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


def _add_examples(regression: bool) -> None:
    fixed = (each for each in PLAIN_EXAMPLES if each.regression == regression)
    shapes = (shape for shape in GENERATED if (shape in CURVES) == regression)
    tip = Phrase("Random points, with a size, noise and seed")
    MENU.family("example", {each.name: (each.title, each.summary) for each in fixed})(_open)
    MENU.family("generate", {shape: (GENERATED[shape], tip) for shape in shapes})(_generate)


_add_examples(regression=False)
MENU.separator()
MENU.family("example", {each.name: (each.title, each.summary) for each in COURSE_EXAMPLES})(_open)
MENU.separator()
_add_examples(regression=True)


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
