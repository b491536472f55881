"""The menus of lessons, worksheets, presenting and help."""

from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_heading
from adaboost_gui.gui.commands.command import Command, Key, Menu
from adaboost_gui.language import Phrase

_LESSONS = tuple(Command(f"lesson_{name}", *shipped_heading(name)) for name in SHIPPED_LESSONS)
_ANSWERS = tuple(
    Command(
        f"answer_{letter.lower()}",
        f"&{letter}",
        Phrase("Give this answer to the lesson’s question"),
        (f"Shift+{letter}",),
    )
    for letter in CHOICE_LETTERS
)
TEACH = Menu(
    Phrase("&Teach"),
    (
        *_LESSONS,
        None,
        Command("open_lesson", Phrase("&Open a lesson…"), Phrase("Open a lesson file of your own")),
        Menu(Phrase("&Answer"), _ANSWERS),
        Command(
            "close_lesson",
            Phrase("&Close the lesson"),
            Phrase("Put the lesson away, and keep its points"),
            icon="close",
        ),
        None,
        Command(
            "present",
            Phrase("&Present"),
            Phrase("Full screen, with large type and only the essentials"),
            ("F5", Key.FullScreen, "F11"),
            checked=False,
        ),
        Command(
            "edit_on_stage",
            Phrase("&Edit while presenting"),
            Phrase("Let clicks and keys change the points while presenting"),
            ("F6",),
            checked=False,
        ),
        Command(
            "forward",
            Phrase("&Forward"),
            Phrase("The lesson’s next page, or else the next round or phase"),
            ("PgDown",),
        ),
        Command(
            "backward",
            Phrase("&Backward"),
            Phrase("The lesson’s previous page, or else the round or phase before"),
            ("PgUp",),
        ),
        None,
        Command(
            "worksheets",
            Phrase("&Worksheets…"),
            Phrase("Exercise sheets and their answer key, as PDF or LaTeX"),
            ("Ctrl+Shift+W",),
        ),
    ),
)
HELP = Menu(
    Phrase("&Help"),
    (
        Command(
            "guide",
            Phrase("&How to use it"),
            Phrase("The mouse, the keys and the picture"),
            ("F1", Key.HelpContents),
        ),
        Command(
            "shortcuts",
            Phrase("&Keyboard shortcuts"),
            Phrase("Every command that has a key"),
            ("Ctrl+/",),
        ),
        Command(
            "about", Phrase("&About AdaBoost GUI"), Phrase("The version, and what it is built on")
        ),
    ),
)
