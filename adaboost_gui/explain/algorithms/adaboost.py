"""The words for textbook AdaBoost."""

from adaboost_gui.explain.algorithms.discrete import DiscreteWording
from adaboost_gui.explain.formatting.markup import frac, term, total
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase


class AdaBoostWording(DiscreteWording):
    title = Phrase("AdaBoost")
    summary = Phrase("As in the textbooks. With two classes, α = ½ ln((1 − e)/e).")
    half = frac(1, 2) + " "
    shrink = "exp(−{alpha})"

    def z_definition(self, work: Working) -> str:
        if work.classes > 2:
            return super().z_definition(work)
        exponent = f"−{work.alpha.symbol} y_{{i}} {work.learner}(x_{{i}})"
        return term("all", f"{total('i')} {work.w} exp({exponent})")
