"""Every command of the window, and the menus that hold them, as data."""

from adaboost_gui.gui.menus.edit import EDIT
from adaboost_gui.gui.menus.explore import EXPLORE
from adaboost_gui.gui.menus.file import EXAMPLES_MENU, FILE
from adaboost_gui.gui.menus.run import RUN
from adaboost_gui.gui.menus.teach import HELP, TEACH
from adaboost_gui.gui.menus.view import VIEW

MENUS = (FILE, EDIT, RUN, EXPLORE, EXAMPLES_MENU, TEACH, VIEW, HELP)
