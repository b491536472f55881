"""The File menu, which starts, opens, saves and exports a document."""

from adaboost_gui.gui.commands.command import App, Key, Menu
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document

MENU = Menu("&File")


def _new(app: App, dimensions: int, regression: bool = False) -> None:
    app.opener.start(
        Phrase("new canvas"), lambda: Document.of(Dataset.empty(dimensions, regression))
    )


@MENU.command("New &2D canvas", "Start again with two features", Key.New)
def new_2d(app: App) -> None:
    _new(app, 2)


@MENU.command("New &1D canvas", "Start again on a number line", "Ctrl+Shift+N")
def new_1d(app: App) -> None:
    _new(app, 1)


_REGRESSION = MENU.submenu("New re&gression")


@_REGRESSION.command("&1 feature", "Start again; a point’s height is its target")
def new_regression_1d(app: App) -> None:
    _new(app, 1, regression=True)


@_REGRESSION.command("&2 features", "Start again; a point’s colour is its target")
def new_regression_2d(app: App) -> None:
    _new(app, 2, regression=True)


@MENU.command("&Open…", "Open a project or a lesson, or import a table", Key.Open, name="open")
def _open(app: App) -> None:
    app.opener.ask_for_file()


MENU.submenu("Open &recent", name="recent")


@MENU.command(
    "Choose &columns…",
    "Import the last table again, in another way",
    name="choose_columns",
    enabled=lambda app: app.opener.import_again,
)
def _choose_columns(app: App) -> None:
    if app.opener.import_again:
        app.opener.import_again()


MENU.separator()


@MENU.command("&Save", "Save the points, the settings and the round shown", Key.Save)
def save(app: App) -> None:
    app.saver.save()


@MENU.command("Save &as…", "Save the project under another name", Key.SaveAs, "Ctrl+Shift+S")
def save_as(app: App) -> None:
    app.saver.save_as()


MENU.separator()


@MENU.command("&Export…", "The model, a table, a picture, a web page or slides", "Ctrl+E")
def export(app: App) -> None:
    app.exporter.offer()


MENU.separator()


@MENU.command("&Quit", "Close the window", "Ctrl+Q", Key.Close, name="quit")
def _quit(app: App) -> None:
    app.window().close()
