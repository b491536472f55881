"""Checks a model against its three exports, where they are likeliest to differ."""

import runpy

import numpy as np
import onnx
import onnxruntime

from adaboost_gui import load_model, save_model
from adaboost_gui.model.learners.tree import Split, Tree


def on_the_edge(network):
    """Pairs of points as close as floats can be, where the network changes its mind."""
    random = np.random.default_rng(0)
    low, high = network.centre + network.scale * random.normal(0, 2, (2, 40, network.dimensions))
    for _ in range(70):
        middle = low / 2 + high / 2
        same = (network.predict(middle) == network.predict(low))[:, None]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    gapped = np.where(random.random(low.shape) < 0.5, np.nan, low)
    return np.concatenate([low, high, gapped, np.full((1, network.dimensions), -1e308)])


def probes(model):
    """Every threshold, the float on either side of it and a gap, in every combination."""
    learners = [member.learner for member in model.combiner.members]
    if learners and not isinstance(learners[0], Tree):
        return np.concatenate([on_the_edge(learner) for learner in learners])
    nodes = [node for tree in learners for node in tree.nodes if isinstance(node, Split)]
    axes = []
    for feature in range(len(model.features)):
        t = np.unique([0.0, *(node.threshold for node in nodes if node.feature == feature)])
        t = t[np.isfinite(t)]
        gap = [np.nan] * model.takes_gaps
        axes.append(np.concatenate([np.nextafter(t, -np.inf), t, np.nextafter(t, np.inf), gap]))
    return np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, len(axes))


def check_exports(model, tmp_path):
    x = probes(model)
    answers = model.predict(x).tolist()
    for suffix in ("json", "py", "onnx"):
        save_model(model, tmp_path / f"m.{suffix}")
    assert load_model(tmp_path / "m.json").predict(x).tolist() == answers

    module = runpy.run_path(str(tmp_path / "m.py"))
    assert module["predict"](x.tolist()) == answers
    assert module["FEATURES"] == list(model.features)

    onnx.checker.check_model(tmp_path / "m.onnx", full_check=True)
    session = onnxruntime.InferenceSession(tmp_path / "m.onnx")
    (given,) = session.get_inputs()
    said, *shares = session.run(None, {given.name: x})
    assert said.tolist() == answers
    if model.classes:
        assert np.allclose(shares[0], model.predict_proba(x))
        assert np.allclose(module["predict_proba"](x[:50].tolist()), model.predict_proba(x[:50]))
