"""A model's settings and its table of rounds, as HTML for a notebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import Block, Table, Words
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.explain.views.table import cell_text, round_columns
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.files.handouts.html import as_html
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.rounds import Round, Stop
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot

_ENDS = 10  # the rounds that are shown at each end of a long run


@dataclass(frozen=True, eq=False, kw_only=True)
class _ModelAlone(Snapshot):
    """A model without its training points, which the table of rounds does not need."""

    model: Ensemble

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.model.rounds

    @property
    def stop(self) -> Stop | None:
        return self.model.stop


def model_as_html(model: Ensemble, settings: Mapping[str, Any], with_gaps: Sequence[int]) -> str:
    document = Document(_stand_in(model, with_gaps), Settings(model.algorithm))
    count = len(model.rounds)
    snapshot = _ModelAlone(document, count, model=model)
    columns = round_columns(snapshot, Style())
    if count and model.rounds[0].test_error is not None:
        columns.append(
            TableColumn("Test error", "", lambda m: model.rounds[m - 1].test_error or 0.0)
        )
    numbers: list[int | None] = list(range(1, count + 1))
    if count > 2 * _ENDS + 1:
        numbers[_ENDS:-_ENDS] = [None]
    rows = [[cell_text(each.cell(m)) if m else "…" for each in columns] for m in numbers]
    title = f"{wording_of(snapshot).title}, {counted(count, 'round')}"
    stop = {Stop.CHANCE: "Training stopped: the next learner was no better than guessing."}
    blocks: list[Block] = [
        Words(", ".join(f"{name}={value!r}" for name, value in settings.items())),
        Table([each.heading for each in columns], rows, title="The rounds"),
        Words((stop.get(model.stop) or stop_reason(snapshot)) if model.stop else ""),
    ]
    # The classes keep a notebook from setting the text between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore"><b>{title}</b>{as_html(blocks)}</div>'


def _stand_in(model: Ensemble, with_gaps: Sequence[int]) -> Dataset:
    """A few points with the model's features, classes and gaps, for its rules to be worded by."""
    rows = max(len(model.classes), 2)
    x = np.zeros((rows, len(model.features)))
    x[0, list(with_gaps)] = np.nan
    if not model.classes:
        return Dataset.of_targets(x, np.zeros(rows), "y", model.features, levels=model.levels)
    classes = tuple(map(str, model.classes))
    return Dataset.of(x, np.arange(rows), classes, model.features, levels=model.levels)
