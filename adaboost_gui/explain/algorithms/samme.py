"""The words for SAMME."""

from adaboost_gui.explain.algorithms.discrete import DiscreteWording
from adaboost_gui.language import Phrase


class SammeWording(DiscreteWording):
    title = "SAMME"
    summary = Phrase("As in scikit-learn. Its α is twice the textbook’s.")
    bound_symbol = "Π Z·exp(−α/2)"
    half = ""
    shrink = "1"
