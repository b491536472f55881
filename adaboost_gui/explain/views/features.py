"""Words about the features that are out of view, and about what each one adds to f."""

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted, signed
from adaboost_gui.explain.rules import stated
from adaboost_gui.language import shortened, tr
from adaboost_gui.model.analysis.importance import Terms
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_NAMED = 2  # features whose values fit in a key
_MOST_TERMS = 5


def slice_name(dataset: Dataset, axes: Axes) -> str:
    """Say where the slice lies, in a few words."""
    if axes.through is not None:
        return tr("a slice through point {:,}", axes.through + 1)
    if len(axes.hidden) <= _MOST_NAMED:
        return tr("the slice where {}", tr(" and ").join(hidden_values(dataset, axes)))
    return tr("a slice")  # any more would push the classes out of a hall's key


def hidden_values(dataset: Dataset, axes: Axes) -> list[str]:
    return [stated(dataset, j, axes.anchor[j]) for j in axes.hidden]


def how_held(axes: Axes) -> str:
    """Say what the features out of view are held at."""
    count = counted(len(axes.hidden), "feature")
    if axes.through is not None:
        return tr("{} out of view, held as at point {:,}", count, axes.through + 1)
    return tr("{} out of view, held at typical values", count)


def terms_at(snapshot: Snapshot, terms: Terms, row: int | None) -> str:
    """Write f at a point, or at a typical one, as the sum of the features' staircases there."""
    dataset = snapshot.dataset
    model = snapshot.ensemble
    position = np.array([dataset.typical]) if row is None else dataset.x[row, None]
    values = {j: float(model.f(term.scores(position))[0]) for j, term in terms.by_feature.items()}
    ranked = sorted(values, key=lambda j: -abs(values[j]))
    named = ranked if len(ranked) <= _MOST_TERMS else ranked[: _MOST_TERMS - 1]
    parts = [(values[j], shortened(dataset.features[j], 24)) for j in named]
    if rest := ranked[len(named) :]:
        parts.append((sum(values[j] for j in rest), counted(len(rest), "other")))
    if constant := float(model.f(terms.constant)):
        parts.append((constant, tr("constant")))
    texts = (tr("{} ({})", signed(value, plus=True), name) for value, name in parts)
    total = sum(value for value, _ in parts)
    total = total if abs(total) > TIE * model.total_vote else 0.0
    where = tr("At a typical point") if row is None else tr("At point {:,}", row + 1)
    return tr(
        "{} the staircases add up to f: {} = {}", where, " ".join(texts), signed(total, plus=True)
    )
