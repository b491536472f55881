"""AdaBoost GUI: a program for teaching boosting. These names work without Qt."""

from adaboost_gui.api import fit
from adaboost_gui.files.export.models import save_model
from adaboost_gui.files.model_json import load_model
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.errors import InputError, InputWarning
from adaboost_gui.notebook import show, web_page

__all__ = [
    "Ensemble",
    "InputError",
    "InputWarning",
    "fit",
    "load_model",
    "save_model",
    "show",
    "web_page",
]
