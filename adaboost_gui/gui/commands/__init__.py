"""Every command of the window, and the menus that hold them, as data."""

from adaboost_gui.gui.commands.edit import EDIT
from adaboost_gui.gui.commands.explore import EXPLORE
from adaboost_gui.gui.commands.file import EXAMPLES_MENU, FILE
from adaboost_gui.gui.commands.run import RUN
from adaboost_gui.gui.commands.teach import HELP, TEACH
from adaboost_gui.gui.commands.view import VIEW

MENUS = (FILE, EDIT, RUN, EXPLORE, EXAMPLES_MENU, TEACH, VIEW, HELP)
