"""The words for each algorithm, under the model's name for it."""

from adaboost_gui.explain.algorithms.adaboost import AdaBoostWording
from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.explain.algorithms.samme import SammeWording
from adaboost_gui.explain.algorithms.samme_r import SammeRWording
from adaboost_gui.model.snapshot import Snapshot

WORDINGS: dict[str, Wording] = {
    "adaboost": AdaBoostWording(),
    "samme": SammeWording(),
    "samme.r": SammeRWording(),
}


def wording_of(snapshot: Snapshot) -> Wording:
    return WORDINGS[snapshot.document.settings.algorithm]
