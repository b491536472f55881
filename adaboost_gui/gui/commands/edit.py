"""The menu of tools, classes and edits."""

from adaboost_gui.gui.commands.command import Command, Key, Menu, choice
from adaboost_gui.gui.qt.theme import MOST_CLASSES
from adaboost_gui.language import Phrase

CLASS_NUMBERS = range(1, MOST_CLASSES + 1)


def _tool(name: str, text: str, key: str, tip: str) -> Command:
    return choice("tool", name, text, tip, name == "add", key, icon=name)


_TOOLS = (
    _tool(
        "add",
        Phrase("&Add"),
        "A",
        Phrase("Click to add a point, or right-click for the next class"),
    ),
    _tool(
        "brush",
        Phrase("&Brush"),
        "B",
        Phrase("Drag to spray points, or right-drag for the next class"),
    ),
    _tool(
        "select",
        Phrase("&Select"),
        "S",
        Phrase("Drag a box round points to move, delete or relabel them"),
    ),
    _tool("erase", Phrase("&Erase"), "E", Phrase("Drag over points to remove them")),
    _tool(
        "pan",
        Phrase("&Pan"),
        "H",
        Phrase("Drag to move the view, as the middle button does with any tool"),
    ),
    _tool(
        "stump",
        Phrase("Place a s&tump"),
        "Y",
        Phrase("Drag to place your own stump, and right-click to flip it"),
    ),
    _tool(
        "probe",
        Phrase("P&robe"),
        "I",
        Phrase("Click a point or an empty spot to see how the votes add up there"),
    ),
)
_CLASSES = (
    *(
        choice("class", str(n), "", Phrase("Add points of this class"), n == 1, str(n))
        for n in CLASS_NUMBERS
    ),
    None,
    Command("add_class", Phrase("&Add a class"), Phrase("Add a class"), icon="plus"),
    Command(
        "rename_class", Phrase("&Rename this class…"), Phrase("Rename the chosen class"), ("F2",)
    ),
    Command(
        "remove_class",
        Phrase("Re&move this class"),
        Phrase("Remove the chosen class and its points"),
    ),
)
_RELABEL = tuple(
    Command(f"relabel_{n}", "", Phrase("Give the selected points this class"), (f"Ctrl+{n}",))
    for n in CLASS_NUMBERS
)
EDIT = Menu(
    Phrase("&Edit"),
    (
        Command("undo", "", Phrase("Take back the last edit"), (Key.Undo,)),
        Command("redo", "", Phrase("Make the edit again"), (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")),
        None,
        Command(
            "type_points",
            Phrase("T&ype points"),
            Phrase("Enter or change points in a table"),
            ("F3",),
        ),
        Command(
            "edit_settings",
            Phrase("Cha&nge settings"),
            Phrase("The algorithm, rounds, rate and depth"),
            ("F4",),
        ),
        Menu(Phrase("&Tool"), _TOOLS),
        Menu(Phrase("Cla&ss"), _CLASSES),
        Command(
            "rename_axes", Phrase("Rename a&xes…"), Phrase("Give the features names of your own")
        ),
        Command(
            "snap",
            Phrase("Snap to &grid"),
            Phrase("Put points on the grid’s crossings"),
            ("G",),
            short=Phrase("Snap points to the grid"),
            checked=False,
        ),
        None,
        Command(
            "select_all", Phrase("Select &all"), Phrase("Select every point"), (Key.SelectAll,)
        ),
        Menu(Phrase("Re&label selection"), _RELABEL),
        Command(
            "mark_test",
            "",
            Phrase("Keep the selected points out of training, or put them back"),
            ("T",),
            short=Phrase("Mark selected"),
        ),
        Command(
            "delete",
            Phrase("&Delete selection"),
            Phrase("Remove the selected points"),
            ("Del", "Backspace"),
        ),
        Command("clear", Phrase("Cl&ear all points"), Phrase("Remove every point")),
        None,
        Command(
            "copy",
            Phrase("&Copy table of rounds"),
            Phrase("Copy the table for a spreadsheet"),
            (Key.Copy,),
            "copy",
        ),
        Command(
            "copy_picture",
            Phrase("Copy p&icture"),
            Phrase("Copy the canvas as an image"),
            ("Ctrl+Shift+C",),
        ),
        Command(
            "paste",
            Phrase("&Paste table…"),
            Phrase("Import cells copied from a spreadsheet"),
            (Key.Paste,),
        ),
    ),
)
