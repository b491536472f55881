"""Between the view and a lesson's scene, in both directions."""

from adaboost_gui.explain.views.canvas.picture import Layer
from adaboost_gui.files.lessons.lesson import Scene
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace


def switches_of(view: ViewState) -> frozenset[str]:
    """What is switched on, as a lesson names it."""
    switches = {"fractions": view.style.fractions, "split": view.is_split, view.strip: True}
    on = {name for name, is_on in switches.items() if is_on}
    return frozenset(map(str, view.layers | view.charts | on))


def switch_on(view: ViewState, shown: frozenset[str]) -> None:
    view.use_fractions("fractions" in shown)
    view.show_layers(layer for layer in Layer if layer in shown)
    strips = "sum", "tree", "table", "points"
    view.show_strip(next((name for name in strips if name in shown), ""))
    view.charts = shown & {"votes", "errors"}
    view.split("split" in shown)


def set_scene(view: ViewState, scene: Scene) -> None:
    """Make the view the scene's. Its document must be open already."""
    switch_on(view, scene.shown)
    if scene.axes:
        view.viewpoint.choose(scene.axes)
    if scene.as_table is not None:
        view.viewpoint.show_table(scene.as_table)
    view.open_page(scene.panel)


def scene_of(workspace: Workspace, view: ViewState) -> Scene:
    viewpoint = view.viewpoint
    dataset = workspace.dataset
    is_chosen = dataset.dimensions > 1 and not viewpoint.follows_split
    return Scene(
        workspace.document,
        workspace.position,
        workspace.snapshot.phase,
        view.page,
        switches_of(view) - {"", "points"},
        axes=viewpoint.features if is_chosen else (),
        as_table=viewpoint.is_table,
    )
