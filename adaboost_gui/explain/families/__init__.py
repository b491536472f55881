"""How each family of algorithms is shown: its phases, its markers and its columns."""

from adaboost_gui.explain.families.averaging import AveragingFamily
from adaboost_gui.explain.families.base import AlgorithmFamily
from adaboost_gui.explain.families.residual import ResidualFamily
from adaboost_gui.explain.families.reweighting import ReweightingFamily
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.run.snapshot import Snapshot

FAMILIES: dict[Family, AlgorithmFamily] = {
    Family.REWEIGHTING: ReweightingFamily(),
    Family.RESIDUAL: ResidualFamily(),
    Family.AVERAGING: AveragingFamily(),
}


def family_of(snapshot: Snapshot) -> AlgorithmFamily:
    return FAMILIES[snapshot.kind.family]
