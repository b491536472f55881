"""The names that a lesson's `show` and `hide` have for the parts of a scene."""

from dataclasses import replace

from adaboost_gui.explain.scene import USUAL_LAYERS, Scene
from adaboost_gui.explain.views.canvas.picture import Layer

_STRIPS = "sum", "tree", "table"  # of several that are on, the first is shown
_CHARTS = frozenset({"votes", "errors"})
USUAL_SWITCHES = frozenset(map(str, USUAL_LAYERS)) | {"votes"}
SWITCHES = (*sorted(USUAL_SWITCHES), "weights", "changes", "fractions", "split", *_STRIPS, "errors")


def switched(scene: Scene, switches: frozenset[str]) -> Scene:
    return replace(
        scene,
        strip=next((name for name in _STRIPS if name in switches), ""),
        is_split="split" in switches,
        layers=frozenset(layer for layer in Layer if layer in switches),
        charts=switches & _CHARTS,
        style=replace(scene.style, fractions="fractions" in switches),
    )


def switches_of(scene: Scene) -> frozenset[str]:
    others = {"fractions": scene.style.fractions, "split": scene.is_split, scene.strip: True}
    on = {name for name, is_on in others.items() if is_on and name in SWITCHES}
    return frozenset(map(str, scene.layers)) | scene.charts | on
