"""Every setting: its name, default, words and range, and when it applies."""

from dataclasses import dataclass, fields

from adaboost_gui.language import Phrase
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Algorithm, Family
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.learners.given import Rule
from adaboost_gui.model.learners.tree import PURE_DEPTH
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.setting import Setting, declared

MAX_ROUNDS = 100_000
MAX_DEPTH = 8
MAX_LEARNING_RATE = 2
_LEARNERS = {
    "tree": Phrase("Tree"),
    "line": Phrase("Oblique line"),
    "mlp": Phrase("Small network"),
    "rules": Phrase("Given rules"),
}
_PICKS = {"least": Phrase("Least error"), "furthest": Phrase("Furthest from ½")}
_LARGEST = 1e100
_MOST_COUNTED = 1_000_000
_CRITERIA = {"error": Phrase("Least error"), "gini": Phrase("Gini"), "entropy": Phrase("Entropy")}
LOSSES = {
    "linear": Phrase("Linear loss"),
    "square": Phrase("Square loss"),
    "exponential": Phrase("Exponential loss"),
    "squared": Phrase("Squared loss"),
    "absolute": Phrase("Absolute loss"),
    "log": Phrase("Log loss"),
}


@dataclass(frozen=True)
class SettingFields:
    """A default of None stands for the algorithm's own."""

    algorithm: str = declared(
        "adaboost",
        "Algorithm",
        "algorithm",
        "Which kind of ensemble to build",
        str,
        applies=lambda settings, kind: True,
        choices=ALGORITHMS,
    )
    rounds: int = declared(
        50,
        "Rounds",
        "number of rounds",
        "How many rounds to run",
        int,
        limits=(1, MAX_ROUNDS),
        applies=lambda settings, kind: True,
        stops=(*range(1, 11), 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000),
    )
    learning_rate: float | None = declared(
        None,
        "Rate ν",
        "learning rate",
        "The learning rate scales every vote",
        float,
        limits=(0, MAX_LEARNING_RATE),
        is_positive=True,
        applies=lambda settings, kind: kind.family is not Family.AVERAGING,
        stops=(0.01, 0.02, 0.05, *(tenths / 10 for tenths in range(1, 11)), 1.25, 1.5, 2),
    )
    loss: str | None = declared(
        None,
        "Loss",
        "loss",
        "How a miss is counted",
        str,
        choices=LOSSES,
        applies=lambda settings, kind: len(kind.losses) > 1,
    )
    learner: str = declared(
        "tree",
        "Learner",
        "learner",
        "The kind of weak learner",
        str,
        choices=_LEARNERS,
        applies=lambda settings, kind: len(learners_of(kind)) > 1,
    )
    seed: int = declared(
        1,
        "Seed",
        "seed",
        "Decides each round’s sample, or where a network’s training starts",
        int,
        limits=(0, MAX_SEED),
        applies=lambda settings, kind: (
            settings.learner == "mlp" or kind.draws_samples(settings.switches)
        ),
    )
    depth: int = declared(
        None,
        "Depth",
        "depth",
        "The most questions that a tree asks of a point, or as many as make its leaves pure",
        int,
        limits=(1, MAX_DEPTH),
        endless=("pure", PURE_DEPTH),
        stops=(*range(1, MAX_DEPTH + 1), PURE_DEPTH),
        applies=lambda settings, kind: settings.learner == "tree",
    )
    criterion: str | None = declared(
        None,
        "Split by",
        "criterion",
        "How the best split is chosen",
        str,
        choices=_CRITERIA,
        applies=lambda settings, kind: settings.learner == "tree" and not kind.fits_numbers,
    )
    min_leaf: int = declared(
        1,
        "Least leaf",
        "least leaf",
        "The fewest points that each side of a split may have",
        int,
        limits=(1, _MOST_COUNTED),
        applies=lambda settings, kind: settings.learner == "tree",
    )
    max_features: int | None = declared(
        None,
        "Features a split",
        "number of features for a split",
        "How many features each node of a forest is offered",
        int,
        limits=(1, _MOST_COUNTED),
        blank="⌊√d⌋",
    )
    pick: str = declared(
        "least",
        "Pick",
        "way to pick",
        "Which of the given rules a round takes",
        str,
        choices=_PICKS,
        applies=lambda settings, kind: settings.learner == "rules",
    )
    resample: bool = declared(
        False,
        "Resample",
        "resampling",
        "Fit each learner to points that are drawn by their weights",
        bool,
        applies=lambda settings, kind: (
            "resample" in kind.own_settings and settings.learner != "rules"
        ),
    )
    subsample: float = declared(
        1.0,
        "Subsample",
        "subsample",
        "The share of the points that each tree is fitted to",
        float,
        limits=(0, 1),
        is_positive=True,
    )
    start: float | None = declared(
        None,
        "Start f₀",
        "start",
        "The score before round 1. For two classes, it is the log odds.",
        float,
        limits=(-_LARGEST, _LARGEST),
        blank=Phrase("best"),
    )
    reg_lambda: float = declared(
        1.0,
        "λ",
        "λ",
        "Added to each node’s H, which shrinks the values of small leaves",
        float,
        limits=(0, _LARGEST),
        option="lambda",
    )
    gamma: float = declared(
        0.0, "γ", "γ", "A split with less gain than this is pruned", float, limits=(0, _LARGEST)
    )
    min_child_weight: float = declared(
        1.0,
        "Least child weight",
        "least child weight",
        "The least H that each side of a split must have",
        float,
        limits=(0, _LARGEST),
    )
    rules: tuple[Rule, ...] = ()  # the given ones
    thresholds: Thresholds = ()  # one entry a feature, or none at all
    played: tuple[tuple[int, UserStump], ...] = ()  # the user's own stumps, each with its round


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(SettingFields) if each.metadata
}


def learners_of(kind: type[Algorithm]) -> list[str]:
    """The learners that an algorithm can take."""
    if kind.fits_numbers or kind.family is Family.AVERAGING:
        return ["tree"]
    return [name for name in _LEARNERS if name != "rules" or name in kind.own_settings]
