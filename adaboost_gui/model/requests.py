"""Settings as a script asks for them, where one that would be ignored is refused."""

from typing import Any

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.settings import Settings

_CLASS_LOSS = "log"
# The papers and scikit-learn spell the same losses in several ways.
_SPELLINGS = (
    ("square", "squared", "squared_error"),
    ("absolute", "absolute_error"),
    (_CLASS_LOSS, "log_loss", "log-loss"),
)
LOSSES = (*dict.fromkeys(name for kind in ALGORITHMS.values() for name in kind.losses), _CLASS_LOSS)


def wants_regression(algorithm: str | None, loss: str | None) -> bool | None:
    """None if that is for the data to decide."""
    kind = ALGORITHMS.get(algorithm or "")
    if kind is None or (kind.regresses and kind.most_classes and loss is None):
        return None
    return kind.regresses and not (kind.most_classes and _CLASS_LOSS in _spellings(loss))


def requested_settings(dataset: Dataset, **asked: Any) -> Settings:
    """A setting that is None keeps its default."""
    given = {name: value for name, value in asked.items() if value is not None}
    default = Settings.default_for(dataset)
    kind = Settings(given.setdefault("algorithm", default.algorithm)).kind
    if "loss" in given:
        spellings = _spellings(given["loss"])
        given["loss"] = next((name for name in kind.losses if name in spellings), given["loss"])
        if _CLASS_LOSS in spellings and kind.regresses and kind.most_classes:
            del given["loss"]  # it has no other for classes
    settings = Settings(**given)
    for name in sorted(given.keys() - settings.applicable(dataset.regression)):
        if given[name] != getattr(default, name):
            raise InputError(
                f"The setting “{name}” does not apply to {settings.algorithm} with the learner "
                f"“{settings.learner}”."
            )
    return settings


def _spellings(loss: str | None) -> tuple[str | None, ...]:
    return next((group for group in _SPELLINGS if loss in group), (loss,))
