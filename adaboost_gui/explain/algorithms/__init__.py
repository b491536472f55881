"""The words for each algorithm, under the model's name for it."""

from adaboost_gui.explain.algorithms.adaboost import AdaBoostWording
from adaboost_gui.explain.algorithms.adaboost_r2 import AdaBoostR2Wording
from adaboost_gui.explain.algorithms.bagging import BaggingWording, RandomForestWording
from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.explain.algorithms.boosting_tree import BoostingTreeWording
from adaboost_gui.explain.algorithms.gbdt import GradientBoostingWording
from adaboost_gui.explain.algorithms.gentle import GentleWording
from adaboost_gui.explain.algorithms.logitboost import LogitBoostWording
from adaboost_gui.explain.algorithms.samme import SammeWording
from adaboost_gui.explain.algorithms.samme_r import SammeRWording
from adaboost_gui.explain.algorithms.xgboost import XGBoostWording
from adaboost_gui.model.run.snapshot import Snapshot

WORDINGS: dict[str, Wording] = {
    "adaboost": AdaBoostWording(),
    "samme": SammeWording(),
    "samme.r": SammeRWording(),
    "gentle": GentleWording(),
    "adaboost.r2": AdaBoostR2Wording(),
    "boosting-tree": BoostingTreeWording(),
    "gbdt": GradientBoostingWording(),
    "xgboost": XGBoostWording(),
    "logitboost": LogitBoostWording(),
    "bagging": BaggingWording(),
    "random-forest": RandomForestWording(),
}


def wording_of(snapshot: Snapshot) -> Wording:
    return WORDINGS[snapshot.document.settings.algorithm]
