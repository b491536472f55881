"""The boosting algorithms, by name."""

from adaboost_gui.model.algorithms.adaboost import AdaBoost
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.algorithms.samme import Samme
from adaboost_gui.model.algorithms.samme_r import SammeR

_REGISTERED: tuple[type[Algorithm], ...] = (AdaBoost, Samme, SammeR)
ALGORITHMS = {algorithm.name: algorithm for algorithm in _REGISTERED}
