"""Settings as a script asks for them, where one that would be ignored is refused."""

from typing import Any, NamedTuple

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.labels import MAX_CLASSES
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.settings import Settings

_CLASS_LOSS = "log"
# The papers and scikit-learn spell the same losses in several ways.
_SPELLINGS = (
    ("square", "squared", "squared_error"),
    ("absolute", "absolute_error"),
    (_CLASS_LOSS, "log_loss", "log-loss"),
)


class Task(NamedTuple):
    """What the label must be like for the algorithm that was asked for."""

    regression: bool | None = None  # None: the label decides
    most_classes: int = MAX_CLASSES
    must_be_clear: bool = False  # a guess would silently change what the chosen algorithm does


ANY_TASK = Task()
TASKS = ("classification", "regression")


def requested_task(algorithm: str | None, loss: str | None, task: str | None = None) -> Task:
    """The task that `task` names, or that the algorithm and the loss imply."""
    if task not in (None, *TASKS):
        raise InputError(f"There is no task “{task}”. Choose from {', '.join(TASKS)}.")
    kind = ALGORITHMS.get(algorithm or "")
    implied = None if loss is None else _CLASS_LOSS not in _spellings(loss)
    if kind is not None and not (kind.regresses and kind.most_classes):
        implied = kind.regresses
    regression = implied if task is None else task == "regression"
    if implied not in (None, regression):
        asked = f"The loss “{loss}”" if kind is None or (loss and kind.losses) else algorithm
        raise InputError(f"{asked} does not go with {task}.")
    most_classes = kind.most_classes if kind else MAX_CLASSES
    return Task(regression, most_classes, must_be_clear=kind is not None)


def requested_settings(dataset: Dataset, **asked: Any) -> Settings:
    """The settings that were asked for. One that is None keeps its default."""
    if unknown := asked.keys() - {*SETTINGS, "thresholds", "rules"}:
        raise TypeError(f"There is no setting “{min(unknown)}”. Choose from {', '.join(SETTINGS)}.")
    given = {name: value for name, value in asked.items() if value is not None}
    default = Settings.default_for(dataset)
    kind = Settings(given.setdefault("algorithm", default.algorithm)).kind
    if "loss" in given:
        spellings = _spellings(given["loss"])
        given["loss"] = next((name for name in kind.losses if name in spellings), given["loss"])
        if _CLASS_LOSS in spellings and kind.regresses and kind.most_classes:
            del given["loss"]  # it has no other for classes
    if given.get("rules"):
        given.setdefault("learner", "rules")
    settings = Settings(**given)
    for name in sorted(given.keys() - settings.applicable(dataset.regression)):
        is_only_loss = name == "loss" and kind.losses == (given[name],)
        if given[name] != getattr(default, name) and not is_only_loss:
            raise InputError(
                f"The setting “{name}” does not apply to {settings.algorithm} with the learner "
                f"“{settings.learner}”."
            )
    return settings


def for_every_number(given: tuple[float, ...] | None, levels: Levels) -> Thresholds:
    """One list of candidate thresholds, for all the features that are numbers."""
    return tuple(None if own and not all(levels) else given for own in levels)


def _spellings(loss: str | None) -> tuple[str | None, ...]:
    return next((group for group in _SPELLINGS if loss in group), (loss,))
