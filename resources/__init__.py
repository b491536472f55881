"""Icons, the style sheet and example data, installed as `adaboost_gui.resources`."""
