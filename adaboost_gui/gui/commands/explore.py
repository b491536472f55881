"""The Explore menu: the pages, the user's own stump, and experiments on the points."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.pages import PAGES, page_for
from adaboost_gui.gui.blocks.share_fields import ShareFields
from adaboost_gui.gui.commands.command import App, Menu
from adaboost_gui.gui.qt.dialogs import FormDialog
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.candidates import beats_chance, takes_a_stump
from adaboost_gui.model.analysis.rivals import with_rivals
from adaboost_gui.model.data.sampling import flip_labels, hold_out
from adaboost_gui.model.learners.user_stump import UserStump, usable_stump
from adaboost_gui.model.run.document import MOST_RUNS
from adaboost_gui.model.run.snapshot import TrainedSnapshot

MENU = Menu("Ex&plore")
_KEYS = [f"Alt+{digit}" for digit in "1234567890"]


def _title(app: App, name: str) -> str:
    return PAGES[name].title_for(app.workspace.snapshot)


@MENU.family(
    "page",
    {name: (_title, PAGES[name].tip, *_KEYS[k : k + 1]) for k, name in enumerate(PAGES)},
    checked=lambda app, name: app.view.scene.page == name,
    visible=lambda app, name: page_for(name, app.workspace.snapshot),
    group="page",
)
def _page(app: App, name: str) -> None:
    app.view.open_page(name)


MENU.separator()
_STUMP = MENU.submenu("&Your stump")


def _may_place(app: App) -> bool:
    return takes_a_stump(app.workspace.snapshot)


def _in_hand(app: App) -> UserStump | None:
    """The user's stump, if it is on the canvas."""
    stump = app.view.scene.stump
    is_shown = app.view.scene.page == "turn" and _may_place(app)
    return stump if is_shown and stump and stump.tree(app.workspace.dataset) else None


def _move_stump(app: App, steps: int, turn: bool = False) -> None:
    """Move the stump by some candidates. A new one, or one that turns, goes to the middle."""
    snapshot = app.workspace.snapshot
    placed = app.view.scene.stump
    assert isinstance(snapshot, TrainedSnapshot)
    stump = usable_stump(snapshot.dataset, placed)
    if turn:
        count = snapshot.dataset.dimensions
        later = ((stump.feature + step) % count for step in range(1, count + 1))
        feature = next(
            (j for j in later if len(snapshot.history.columns[j].thresholds)), stump.feature
        )
        stump = replace(stump, feature=feature)
    app.view.show(app.view.scene.looking_at(snapshot.dataset, stump.feature))
    thresholds = snapshot.history.columns[stump.feature].thresholds
    if len(thresholds):
        index = len(thresholds) // 2
        if stump is placed:
            index = min(
                max(int(thresholds.searchsorted(stump.threshold)) + steps, 0), len(thresholds) - 1
            )
        app.view.change(stump=replace(stump, threshold=float(thresholds[index])))


@_STUMP.command(
    "&Lower its threshold",
    "Move your stump to the candidate below",
    "[",
    enabled=_may_place,
    page="turn",
)
def lower_stump(app: App) -> None:
    _move_stump(app, -1)


@_STUMP.command(
    "&Raise its threshold",
    "Move your stump to the candidate above",
    "]",
    enabled=_may_place,
    page="turn",
)
def raise_stump(app: App) -> None:
    _move_stump(app, 1)


@_STUMP.command(
    "Cut an&other feature",
    "Move your stump to the next feature",
    "X",
    enabled=lambda app: _may_place(app) and app.workspace.dataset.dimensions > 1,
    page="turn",
)
def turn_stump(app: App) -> None:
    _move_stump(app, 0, turn=True)


@_STUMP.command("&Flip", "Swap what your stump’s two sides predict", "V", enabled=_in_hand)
def flip_stump(app: App) -> None:
    if stump := _in_hand(app):
        app.view.change(stump=stump.flipped())


@_STUMP.command(
    "Reveal the &best", "Show the stump with the least error", "R", enabled=_may_place, page="turn"
)
def reveal_best(app: App) -> None:
    app.view.change(shows_best=True)


@_STUMP.command(
    "Play &mine",
    "Make your stump the next round",
    "M",
    enabled=lambda app: beats_chance(app.workspace.snapshot, _in_hand(app)),
)
def play_stump(app: App) -> None:
    if stump := _in_hand(app):
        app.workspace.play_stump(stump)
        app.view.change(stump=None)


@_STUMP.command(
    "&Take my stump back",
    "Leave this round to the algorithm",
    enabled=lambda app: app.workspace.snapshot.was_offered_a_stump,
)
def take_back(app: App) -> None:
    settings = app.workspace.document.settings.with_played(app.workspace.snapshot.number, None)
    app.workspace.edit_settings(Phrase("take back stump"), settings)


def _has_test_points(app: App) -> object:
    """Whether any could go back into training."""
    dataset = app.workspace.dataset
    return (dataset.held_out & ~dataset.from_test_file).any()


@MENU.command(
    "&Hold out test points",
    "Keep a random share of the points out of training",
    name="hold_out",
    short="Hold out",
    enabled=lambda app: app.workspace.can_train or _has_test_points(app),
)
def _hold_out(app: App) -> None:
    dataset = hold_out(app.workspace.dataset, app.workspace.document.test_draw)
    app.workspace.edit_points(Phrase("hold out"), dataset)
    if not app.view.is_comparing:
        app.view.open_page("test")


@MENU.command(
    "&Open a test file…",
    "Add the rows of a second table as test points",
    short="Test file…",
    enabled=lambda app: len(app.workspace.dataset),
    page="test",
)
def open_test(app: App) -> None:
    app.opener.ask_for_test_file()


@MENU.command(
    "&Close the test file",
    "Remove the test points that came from a test file",
    visible=lambda app: app.workspace.dataset.from_test_file.any(),
)
def close_test(app: App) -> None:
    dataset = app.workspace.dataset
    rest = dataset.without_points(np.flatnonzero(dataset.from_test_file))
    app.workspace.edit_points(Phrase("close test file"), rest)


@MENU.command(
    "&Train on all points",
    "Put the test points back into training, except those of a test file",
    short="Train on all",
    enabled=_has_test_points,
)
def train_on_all(app: App) -> None:
    dataset = app.workspace.dataset
    app.workspace.edit_points(
        Phrase("train on all"), dataset.with_held_out(np.arange(len(dataset)), False)
    )


def _has_labels_to_flip(app: App) -> object:
    dataset = app.workspace.dataset
    return dataset.outputs > 1 and (dataset.in_training & ~dataset.flipped).any()


@MENU.command(
    "&Flip some labels…",
    "Give a share of the training points a wrong class, and watch them soak up the weight",
    name="flip_labels",
    enabled=_has_labels_to_flip,
)
def _flip_labels(app: App) -> None:
    fields = ShareFields("noise")
    fields.show_share(app.workspace.document.noise_draw)

    def flip() -> None:
        document = app.workspace.document
        noisy = flip_labels(document.dataset, fields.share)
        changed = replace(document, dataset=noisy, noise_draw=fields.share)
        app.workspace.edit(Phrase("flip labels"), changed)
        if not app.view.is_comparing:
            app.view.open_page("round")

    dialog = FormDialog(app.window(), tr("Flip labels"), {"": fields})
    dialog.accepted.connect(flip)
    dialog.open()


@MENU.command(
    "Compare with its &rivals",
    "Set one tree, bagging, AdaBoost and gradient boosting side by side",
    enabled=lambda app: app.workspace.can_train,
    page="compare",
)
def rivals(app: App) -> None:
    was_under_way = app.workspace.target > 0
    app.workspace.edit(Phrase("compare"), with_rivals(app.workspace.document))
    app.workspace.go_to(app.workspace.document.most_rounds if was_under_way else 1)
    app.view.news.emit(tr("Each has its usual settings. Undo brings back your own run."))


@MENU.command(
    "&Pin this run",
    "Keep these settings as another run, for comparison",
    enabled=lambda app: app.workspace.can_train and len(app.workspace.document.runs) < MOST_RUNS,
    page="compare",
)
def pin(app: App) -> None:
    document = app.workspace.document
    runs = (*document.runs, document.settings)
    app.workspace.edit(Phrase("pin"), document.with_runs(runs, len(runs) - 1))


@MENU.command(
    "&Unpin",
    "Drop all the pinned runs",
    short="Drop the others",
    enabled=lambda app: app.workspace.document.pinned,
)
def unpin(app: App) -> None:
    document = app.workspace.document
    app.workspace.edit(Phrase("unpin"), document.with_runs([document.settings], 0))
