"""The Teach menu: lessons, presenting and worksheets."""

from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_heading, shipped_lesson
from adaboost_gui.gui.commands.command import App, Key, Menu
from adaboost_gui.language import Phrase, tr

MENU = Menu("&Teach", "teach_menu")
_HEADINGS = {name: shipped_heading(name) for name in SHIPPED_LESSONS}


def _numbered(app: App, name: str) -> str:
    return tr("Lesson {}: {}", SHIPPED_LESSONS.index(name) + 1, tr(_HEADINGS[name][0]))


@MENU.family("lesson", {name: (_numbered, tip) for name, (_, tip) in _HEADINGS.items()})
def _lesson(app: App, name: str) -> None:
    app.lessons.begin(shipped_lesson(name))


MENU.separator()


@MENU.command("&Open a lesson…", "Open a lesson file of your own")
def open_lesson(app: App) -> None:
    app.opener.ask_for_lesson()


@MENU.command(
    "Add this &view as a page…",
    "Make a lesson of your own, from what the window shows and your words",
    enabled=lambda app: len(app.workspace.dataset),
)
def add_page(app: App) -> None:
    app.recorder.add_view()


_ANSWER = Phrase("Give this answer to the lesson’s question")
_LETTERS = CHOICE_LETTERS.lower()


@MENU.submenu("&Answer").family(
    "answer",
    {letter.lower(): (f"&{letter}", _ANSWER, f"Shift+{letter}") for letter in CHOICE_LETTERS},
    enabled=lambda app, letter: _LETTERS.index(letter) < len(app.lessons.choices),
)
def _answer(app: App, letter: str) -> None:
    app.lessons.turn(1, given=_LETTERS.index(letter))


@MENU.command(
    "&Close the lesson",
    "Put the lesson away, and keep its points",
    icon="close",
    enabled=lambda app: app.lessons.lesson,
)
def close_lesson(app: App) -> None:
    app.lessons.close()


MENU.separator()


@MENU.command(
    "&Present",
    "Full screen, with large type and only the essentials",
    *("F5", Key.FullScreen, "F11"),
    checked=lambda app: app.view.scene.presenting,
)
def present(app: App) -> None:
    app.presenter.present(not app.view.scene.presenting)


@MENU.command(
    "&Edit while presenting",
    "Let clicks and keys change the points while presenting",
    "F6",
    checked=lambda app: app.view.scene.presenting and not app.view.locked,
    enabled=lambda app: app.view.scene.presenting,
)
def edit_on_stage(app: App) -> None:
    app.view.lock(not app.view.locked)
    if not app.view.locked:
        app.view.news.emit(tr("Editing is on. F6 switches it off."))


@MENU.command(
    "&Forward",
    "The lesson’s next page, or else the next round or phase",
    "PgDown",
    enabled=lambda app: not app.lessons.lesson or app.lessons.can_turn(1),
)
def forward(app: App) -> None:
    if app.lessons.lesson:
        app.lessons.turn(1)
    else:
        app.commands["next_phase" if app.workspace.snapshot.phase else "step"].trigger()


@MENU.command(
    "&Backward",
    "The lesson’s previous page, or else the round or phase before",
    "PgUp",
    enabled=lambda app: not app.lessons.lesson or app.lessons.can_turn(-1),
)
def backward(app: App) -> None:
    if app.lessons.lesson:
        app.lessons.turn(-1)
    else:
        app.commands["previous_phase" if app.workspace.snapshot.phase else "back"].trigger()


MENU.separator()


@MENU.command(
    "&Worksheets…", "Exercise sheets and their answer key, as PDF or LaTeX", "Ctrl+Shift+W"
)
def worksheets(app: App) -> None:
    app.exporter.worksheets()
