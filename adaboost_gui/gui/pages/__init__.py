"""The pages beside the canvas, each one way of looking at the run."""

from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.compare import ComparePage
from adaboost_gui.gui.pages.features import FeaturesPage
from adaboost_gui.gui.pages.inspector import InspectorPage
from adaboost_gui.gui.pages.losses import LossesPage
from adaboost_gui.gui.pages.margins import MarginsPage
from adaboost_gui.gui.pages.maths import MathsPage
from adaboost_gui.gui.pages.noise import NoisePage
from adaboost_gui.gui.pages.overview import OverviewPage
from adaboost_gui.gui.pages.residuals import ResidualsPage
from adaboost_gui.gui.pages.slide import SlidePage
from adaboost_gui.gui.pages.testing import TestingPage
from adaboost_gui.gui.pages.why_alpha import WhyAlphaPage
from adaboost_gui.gui.pages.why_stump import WhyStumpPage
from adaboost_gui.gui.pages.your_turn import YourTurnPage
from adaboost_gui.model.run.snapshot import Snapshot

# By the names that lessons use, in the order of their keys.
PAGES: dict[str, type[Page]] = {
    "round": OverviewPage,
    "maths": MathsPage,
    "stump": WhyStumpPage,
    "alpha": WhyAlphaPage,
    "turn": YourTurnPage,
    "inspect": InspectorPage,
    "test": TestingPage,
    "margins": MarginsPage,
    "noise": NoisePage,
    "compare": ComparePage,
    "residuals": ResidualsPage,
    "losses": LossesPage,
    "features": FeaturesPage,
}


def page_for(name: str, snapshot: Snapshot, is_presenting: bool = False) -> type[Page] | None:
    """The page of that name, if it has anything to say about this kind of run."""
    if name == "maths" and is_presenting:
        return SlidePage
    return PAGES[name].variant(snapshot) if PAGES[name].applies(snapshot) else None
