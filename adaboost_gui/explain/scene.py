"""The scene: all that decides what is shown of a snapshot, in the window or in an export."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.moments import compared, picture_of
from adaboost_gui.explain.views.canvas.picture import Highlight, Layer, Moment, Picture
from adaboost_gui.explain.views.canvas.point_table import fits_a_table, is_mostly_words
from adaboost_gui.explain.views.comparison import run_titles
from adaboost_gui.model.analysis.importance import features_to_show, informative_pair
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot

USUAL_LAYERS = frozenset(Layer) - {Layer.WEIGHTS, Layer.CHANGES}


@dataclass(frozen=True)
class Scene:
    # What is switched on.
    page: str = "round"
    topic: str = ""  # the one part of it that a lesson shows, if not all
    strip: str = "sum"  # what is under the canvas: sum, tree, table, points, or nothing
    is_split: bool = False
    layers: frozenset[Layer] = USUAL_LAYERS
    charts: frozenset[str] = frozenset({"votes"})  # those that the first page shows to a hall
    style: Style = field(default_factory=Style)

    # Where it is seen from. `opened_on` fills in what is left empty.
    axes: tuple[int, ...] = ()  # the features across and up, unless a split needs others
    follows_split: bool = True
    features: tuple[int, ...] = ()  # those that are in view now
    as_table: bool | None = None
    as_slice: bool = False  # past two features, the plot otherwise places each point by its score
    ranges: tuple[Range, ...] = ()  # that the user has zoomed to, if any

    # What the user has picked out.
    label: int = 0  # the class that a click adds, and whose tree is shown
    inspected: int | None = None  # the row of the one selected point
    probe: tuple[float, ...] | None = None  # or any other spot
    stump: UserStump | None = None
    opened_feature: str | None = None  # by name, so that it lasts from round to round
    # These three end with the round.
    opened_split: int | None = None  # the feature whose candidates are listed
    tried_vote: float | None = None
    shows_best: bool = False

    # Who is looking.
    presenting: bool = False
    shows_settings: bool = False  # to a hall
    in_lesson: bool = False
    is_live: bool = True  # an export is not, so it must not ask for a click or a key

    @property
    def has_narrator(self) -> bool:
        """Whether a lecturer or a lesson explains, so that the pages need not."""
        return self.presenting or self.in_lesson

    def is_comparing(self, document: Document) -> bool:
        """Whether several runs stand side by side."""
        return self.page == "compare" and len(document.pinned) > 0

    def is_stacked(self, document: Document) -> bool:
        """Whether the runs need the whole width, so that their chart goes under them."""
        return self.is_comparing(document) and len(document.pinned) > 2 - self.presenting

    def is_table(self, document: Document) -> bool:
        """Whether a table stands in for the plot."""
        can_be = fits_a_table(document.dataset) and not self.is_comparing(document)
        return bool(self.as_table) and can_be

    def has_scores(self, dataset: Dataset) -> bool:
        """Whether the plot places each point by its score, against the first feature in view."""
        return dataset.dimensions > 2 and not self.as_slice

    def picture_name(self, document: Document) -> str:
        """Whether the picture is the scores, the plot or the table."""
        if self.is_table(document):
            return "table"
        return "scores" if self.has_scores(document.dataset) else "plot"

    def showing(self, picture: str) -> "Scene":
        """The scene with the picture of that name. The table leaves the kind of plot as it is."""
        as_slice = self.as_slice if picture == "table" else picture == "plot"
        return replace(self, as_table=picture == "table", as_slice=as_slice, ranges=())

    def inspected_point(self, dataset: Dataset) -> Floats | None:
        """Where the one selected point is, or else the probe, if there is either."""
        if self.inspected is not None:
            return np.asarray(dataset.x[self.inspected])
        return None if self.probe is None else np.array(self.probe)

    def axes_in_view(self, dataset: Dataset) -> Axes:
        """The axes. A slice goes through the inspected point, or else a typical one."""
        if self.has_scores(dataset):
            return Axes.of_scores(dataset, self.features[0])
        return Axes.of(dataset, self.features, self.inspected)

    def axes_of_round(self, snapshot: Snapshot, number: int) -> Axes:
        """The axes that show the splits of round `number`."""
        members = snapshot.rounds[number - 1].members if number else ()
        features = features_to_show([member.learner for member in members], self.axes)
        root = snapshot.rounds[number - 1].split if number else None
        if root and self.has_scores(snapshot.dataset) and features[0] == root.feature:
            features = features[::-1]  # so that the cut lies as it does among the scores
        return Axes.of(snapshot.dataset, features, self.inspected)

    def opened_on(self, dataset: Dataset) -> "Scene":
        """The scene with axes, and a plot or a table, to suit these points, if it names none."""
        axes = self.axes or informative_pair(dataset)
        as_table = is_mostly_words(dataset) if self.as_table is None else self.as_table
        return replace(self, axes=axes, features=axes, as_table=as_table, ranges=())

    def following(self, snapshot: Snapshot) -> "Scene":
        """The scene turned to the features that the round asks about, if it follows them."""
        is_free = self.follows_split and not self.is_comparing(snapshot.document)
        if not is_free or snapshot.dataset.dimensions <= 2:
            return self
        number = snapshot.number - (not snapshot.has_done(Phase.CHOOSE))
        root = snapshot.rounds[number - 1].split if number else None
        if root and self.has_scores(snapshot.dataset):
            return self.looking_at(snapshot.dataset, root.feature)
        return self.turned_to(self.axes_of_round(snapshot, number).features)

    def looking_at(self, dataset: Dataset, feature: int) -> "Scene":
        """The scene with that feature brought into view for now."""
        features = self.features
        if feature not in features:
            features = self.axes if feature in self.axes else (feature, self.axes[0])
        is_second = self.has_scores(dataset) and features[0] != feature
        return self.turned_to(features[::-1] if is_second else features)

    def turned_to(self, features: tuple[int, ...]) -> "Scene":
        return self if features == self.features else replace(self, features=features, ranges=())

    def switched_like(self, other: "Scene") -> "Scene":
        """The scene with the other's strip, split, layers, charts and fractions."""
        return replace(
            self,
            strip=other.strip,
            is_split=other.is_split,
            layers=other.layers,
            charts=other.charts,
            style=replace(self.style, fractions=other.style.fractions),
        )


@dataclass(frozen=True)
class Bookmark:
    """A document at one round and phase, with the scene that it is shown in."""

    document: Document
    number: int = 0
    phase: Phase | None = None
    scene: Scene = Scene()


class Pane(NamedTuple):
    """What one canvas is for: a moment of this run, or one of the runs that are compared."""

    moment: Moment = Moment.WHOLE
    run: int | None = None  # its index among those

    def picture(self, snapshot: Snapshot, style: Style, highlight: Highlight | None) -> Picture:
        runs = snapshot.runs
        if self.run is None or self.run >= len(runs):
            return picture_of(snapshot, style, highlight, self.moment)
        return compared(runs[self.run], self.run, run_titles(runs)[self.run])


class Parts(NamedTuple):
    """Which parts of the window are in sight."""

    panes: tuple[Pane, ...]  # the canvases, from the left
    strip: str  # as in the scene, or "examples"
    page: bool
    welcome: bool
    controls: bool  # the toolbar, and every tab and button beside a view


def visible_parts(snapshot: Snapshot, scene: Scene) -> Parts:
    document = snapshot.document
    is_blank = len(snapshot.dataset) == 0
    is_split = scene.is_split and not scene.is_table(document)
    panes: tuple[Pane, ...] = (Pane(),)
    if is_split and not is_blank:
        panes = Pane(Moment.LEARNER), Pane(Moment.ENSEMBLE)
    strip = "examples" if is_blank and scene.strip != "points" else scene.strip
    if scene.is_comparing(document):
        panes, strip = tuple(Pane(run=index) for index in range(len(snapshot.runs))), ""
    if not scene.presenting:
        return Parts(panes, strip, page=not is_blank, welcome=is_blank, controls=True)

    # A hall sees one thing beside the canvas. The first two pages give way to any other.
    strip = strip if scene.strip in ("sum", "tree") else ""
    gives_way = scene.page in ("round", "maths") and bool(strip or is_split or not snapshot.number)
    return Parts(panes, strip, page=not (is_blank or gives_way), welcome=False, controls=False)
