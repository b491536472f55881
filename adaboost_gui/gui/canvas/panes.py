"""What each canvas shows: one moment of this run, or one of the runs that are compared."""

from typing import NamedTuple

from adaboost_gui.explain.views.canvas.moments import compared, picture_of
from adaboost_gui.explain.views.canvas.picture import Moment, Picture
from adaboost_gui.explain.views.comparison import run_titles
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.model.run.snapshot import Snapshot


class Pane(NamedTuple):
    moment: Moment = Moment.WHOLE
    run: int | None = None  # its place among those compared

    def picture(self, snapshot: Snapshot, view: ViewState) -> Picture:
        runs = snapshot.runs
        if self.run is None or self.run >= len(runs):
            return picture_of(snapshot, view.style, view.highlights.highlight, self.moment)
        return compared(runs[self.run], self.run, run_titles(runs)[self.run])


def panes_for(snapshot: Snapshot, view: ViewState) -> tuple[Pane, ...]:
    """The canvases that the window should have, from the left."""
    if view.is_comparing:
        return tuple(Pane(run=place) for place in range(len(snapshot.runs)))
    if not view.is_split or view.viewpoint.is_table or len(snapshot.dataset) == 0:
        return (Pane(),)
    return Pane(Moment.LEARNER), Pane(Moment.VOTE)
