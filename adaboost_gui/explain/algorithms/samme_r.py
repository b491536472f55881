"""The words for SAMME.R."""

from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.model.rounds import Round


class SammeRWording(Wording):
    title = "SAMME.R"
    summary = "Real AdaBoost. A leaf votes more strongly the surer it is."
    vote_symbol = "|νh|"
    vote_meaning = "mean size of its vote"
    vote_chart = "Size of vote (SAMME.R has no α)"

    def reweighting(self, round_: Round) -> str:
        return "There is no α: each leaf has its own vote, and the points it opposes gain weight."
