"""Makes the READMEs' pictures from the real window: `python docs/screenshot.py`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_SCALE_FACTOR", "1.5")
folder = TemporaryDirectory()  # so that no remembered layout gets into the picture
os.environ["ADABOOST_GUI_HOME"] = folder.name

application, window = start_qt(), MainWindow()
window.resize(1366, 740)
window.show()
for name, commands in (
    ("screenshot.png", ("language_en", "theme_light", "example_toy_2d", "run")),
    ("screenshot.zh-CN.png", ("language_zh_CN", "lesson_by_hand", *["forward"] * 4, "answer_c")),
):
    for command in commands:
        window.commands[command].trigger()
    QTest.qWait(500)
    window.grab().save(str(Path(__file__).with_name(name)))
window.close_without_asking()
