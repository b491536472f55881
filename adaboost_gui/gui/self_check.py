"""Opens the window and runs every command, to show that an installed or built copy is whole."""

import os
import sys
import traceback
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QDialog

from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow

# Commands that set a scene. Each command is run in the first scene that allows it.
_SCENES = (
    "example_toy_2d step step select_all",
    "example_toy_2d add_class add_class add_class add_class select_all",
    "example_toy_2d hold_out pin step lower_stump reveal_best",
    "example_li_hang_8_1 lower_stump lower_stump lower_stump flip_stump",
    "example_li_hang_8_1 lower_stump lower_stump play_stump flip_stump play_stump",
    "example_li_hang_8_2 step pin undo",
    "example_three_rings step present",
    "example_iris step",
    "example_ten_gaussians run",
    "lesson_by_hand",
)
_NEED_A_FILE = ("choose_columns", "close_test", "answer_d")  # no shipped question has a D


def check_commands() -> int:
    """Run each command and cancel any dialog that it opens. Return 1 if any of them failed."""
    application = QApplication.instance() or start_qt()
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    faults = []
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    with TemporaryDirectory() as folder:
        os.environ["ADABOOST_GUI_HOME"] = folder  # and not the user's own preferences
        window = MainWindow()
        window.show()
        left = [name for name in window.commands if name not in ("quit", *_NEED_A_FILE)]
        count = len(left)
        for scene in _SCENES:
            left = [name for name in left if not _run(window, scene, name)]
        window.close_without_asking()
    faults += [f"No scene allows the command {name}." for name in left]
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"Ran {count - len(left)} commands, with {len(faults)} fault(s).")
    return int(bool(faults))


def _run(window: MainWindow, scene: str, name: str) -> bool:
    """Set the scene afresh, and run the command if it allows that."""
    window.presenter.present(False)
    window.workspace.origin.saved = window.workspace.document  # so that nothing asks to save
    for each in scene.split():
        if window.commands[each].isEnabled():
            window.commands[each].trigger()
    if not window.commands[name].isEnabled():
        return False
    window.commands[name].trigger()
    QApplication.processEvents()
    for dialog in window.findChildren(QDialog):
        dialog.reject()
    window.workspace.hold()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return True
