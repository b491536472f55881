"""The pages beside the canvas, each one way of looking at the run."""

from adaboost_gui.explain.pages.base import Content, Page
from adaboost_gui.explain.pages.this_round.maths import MathsPage
from adaboost_gui.explain.pages.this_round.noise import NoiseTopic
from adaboost_gui.explain.pages.this_round.overview import OverviewPage
from adaboost_gui.explain.pages.this_round.residuals import ResidualsTopic
from adaboost_gui.explain.pages.this_round.why_alpha import WhyAlphaPage
from adaboost_gui.explain.pages.this_round.why_stump import WhyStumpPage
from adaboost_gui.explain.pages.try_it.inspector import InspectorPage
from adaboost_gui.explain.pages.try_it.your_turn import YourTurnPage
from adaboost_gui.explain.pages.whole_run.compare import ComparePage
from adaboost_gui.explain.pages.whole_run.features import FeaturesPage
from adaboost_gui.explain.pages.whole_run.losses import LossesTopic
from adaboost_gui.explain.pages.whole_run.margins import MarginsPage
from adaboost_gui.explain.pages.whole_run.testing import TestingPage
from adaboost_gui.explain.scene import Scene
from adaboost_gui.model.run.snapshot import Snapshot

# By the names that lessons use, in the order of their tabs and keys.
PAGES: dict[str, Page] = {
    "round": OverviewPage(),
    "maths": MathsPage(),
    "stump": WhyStumpPage(),
    "alpha": WhyAlphaPage(),
    "test": TestingPage(),
    "margins": MarginsPage(),
    "features": FeaturesPage(),
    "compare": ComparePage(),
    "inspect": InspectorPage(),
    "turn": YourTurnPage(),
}
# Parts of those, which a lesson can show by themselves: the page that has each, and the part.
TOPICS: dict[str, tuple[str, Page]] = {
    "noise": ("round", NoiseTopic()),
    "residuals": ("stump", ResidualsTopic()),
    "losses": ("margins", LossesTopic()),
}


def page_for(name: str, snapshot: Snapshot) -> Page | None:
    """The page or topic of that name, if it has anything to say about this kind of run."""
    page = TOPICS[name][1] if name in TOPICS else PAGES[name]
    return page if page.applies(snapshot) else None


def content_of(snapshot: Snapshot, scene: Scene) -> Content:
    """What the scene's page says, or only what it says on the scene's topic."""
    topic = page_for(scene.topic, snapshot) if scene.topic else None
    return (topic or PAGES[scene.page]).content(snapshot, scene)
