"""The algorithms, by name. This is the one place where they are registered."""

from adaboost_gui.model.algorithms.adaboost import AdaBoost
from adaboost_gui.model.algorithms.adaboost_r2 import AdaBoostR2
from adaboost_gui.model.algorithms.bagging import Bagging, RandomForest
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.algorithms.boosting_tree import BoostingTree
from adaboost_gui.model.algorithms.gbdt import GradientBoosting
from adaboost_gui.model.algorithms.gentle import Gentle
from adaboost_gui.model.algorithms.logitboost import LogitBoost
from adaboost_gui.model.algorithms.samme import Samme
from adaboost_gui.model.algorithms.samme_r import SammeR
from adaboost_gui.model.algorithms.xgboost import XGBoost

_REGISTERED: tuple[type[Algorithm], ...] = (
    AdaBoost,
    Samme,
    SammeR,
    Gentle,
    AdaBoostR2,
    BoostingTree,
    GradientBoosting,
    XGBoost,
    LogitBoost,
    Bagging,
    RandomForest,
)
ALGORITHMS = {algorithm.name: algorithm for algorithm in _REGISTERED}
