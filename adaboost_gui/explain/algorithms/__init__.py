"""The words for each algorithm."""

from functools import cache
from importlib import import_module

from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.run.snapshot import Snapshot


@cache
def wording_for(kind: type[Algorithm]) -> Wording:
    """Find the words by name: those of `Samme` in samme.py are `SammeWording`, in samme.py here."""
    module = import_module(f"{__name__}.{kind.__module__.rpartition('.')[2]}")
    wording: Wording = getattr(module, f"{kind.__name__}Wording")()
    return wording


def wording_of(snapshot: Snapshot) -> Wording:
    return wording_for(snapshot.document.settings.kind)
