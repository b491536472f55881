"""The pages beside the canvas, each one way of looking at the run."""

from adaboost_gui.explain.pages.base import Page
from adaboost_gui.explain.pages.this_round.maths import MathsPage
from adaboost_gui.explain.pages.this_round.overview import OverviewPage
from adaboost_gui.explain.pages.this_round.residuals import ResidualsPage
from adaboost_gui.explain.pages.this_round.why_alpha import WhyAlphaPage
from adaboost_gui.explain.pages.this_round.why_stump import WhyStumpPage
from adaboost_gui.explain.pages.try_it.inspector import InspectorPage
from adaboost_gui.explain.pages.try_it.noise import NoisePage
from adaboost_gui.explain.pages.try_it.your_turn import YourTurnPage
from adaboost_gui.explain.pages.whole_run.compare import ComparePage
from adaboost_gui.explain.pages.whole_run.features import FeaturesPage
from adaboost_gui.explain.pages.whole_run.losses import LossesPage
from adaboost_gui.explain.pages.whole_run.margins import MarginsPage
from adaboost_gui.explain.pages.whole_run.testing import TestingPage
from adaboost_gui.model.run.snapshot import Snapshot

# By the names that lessons use, in the order of their keys.
PAGES: dict[str, Page] = {
    "round": OverviewPage(),
    "maths": MathsPage(),
    "stump": WhyStumpPage(),
    "alpha": WhyAlphaPage(),
    "turn": YourTurnPage(),
    "inspect": InspectorPage(),
    "test": TestingPage(),
    "margins": MarginsPage(),
    "noise": NoisePage(),
    "compare": ComparePage(),
    "residuals": ResidualsPage(),
    "losses": LossesPage(),
    "features": FeaturesPage(),
}


def page_for(name: str, snapshot: Snapshot) -> Page | None:
    """The page of that name, if it has anything to say about this kind of run."""
    return PAGES[name] if PAGES[name].applies(snapshot) else None
