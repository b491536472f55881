"""What each canvas shows: one moment, of this run or of the pinned one."""

from dataclasses import replace
from typing import NamedTuple

from adaboost_gui.explain.views.picture import Moment, Picture, picture_of
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot


class Pane(NamedTuple):
    moment: Moment = Moment.WHOLE
    is_pinned: bool = False
    names_run: bool = False  # its title says which run it is

    def picture(self, snapshot: Snapshot, view: ViewState) -> Picture:
        run = snapshot.pinned or snapshot if self.is_pinned else snapshot
        picture = picture_of(run, view.style, view.highlights.highlight, self.moment)
        if not (self.names_run and snapshot.pinned):
            return picture
        template = Phrase("Pinned. {}") if self.is_pinned else Phrase("Now. {}")
        return replace(picture, title=tr(template, picture.title))


def panes_for(snapshot: Snapshot, view: ViewState) -> tuple[Pane, ...]:
    """The canvases that the window should have, from the left."""
    if not view.is_split or view.viewpoint.is_table or len(snapshot.dataset) == 0:
        return (Pane(),)
    if view.page == "compare" and snapshot.document.pinned:
        return Pane(Moment.VOTE, names_run=True), Pane(Moment.VOTE, True, names_run=True)
    return Pane(Moment.LEARNER), Pane(Moment.VOTE)
