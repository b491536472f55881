"""Every command of the window, with a file for each menu."""

from adaboost_gui.gui.commands import edit, examples, explore, file, help, run, teach, view

MENUS = tuple(each.MENU for each in (file, edit, run, explore, examples, teach, view, help))
