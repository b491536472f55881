"""The points that a lesson's page asks for."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec

from adaboost_gui.files.documents import document_in, read_document
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.files.tables.layout import table_of
from adaboost_gui.files.tables.sheets import text_sheet
from adaboost_gui.files.versioned import check_among
from adaboost_gui.language import tr
from adaboost_gui.model.document import Document
from adaboost_gui.model.generators import CURVES, SHAPES, generate
from adaboost_gui.model.sampling import MAX_SEED, Draw, flip_labels, hold_out

_Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]


class Points(msgspec.Struct, forbid_unknown_fields=True):
    example: str | None = None
    file: str | None = None
    table: str | None = None
    shape: str | None = None
    size: Annotated[int, msgspec.Meta(ge=4, le=100_000)] = 200
    noise: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.1
    seed: _Seed = 1
    hold_out: int = 0  # percent
    flip: int = 0


def document_of(points: Points, folder: Path) -> Document:
    document = _source(points, folder)
    if points.hold_out:
        draw = Draw(points.hold_out, points.seed)
        document = replace(document, dataset=hold_out(document.dataset, draw), test_draw=draw)
    if points.flip:
        if document.dataset.outputs < 2:
            raise ValueError(tr("only points of two classes or more have labels to flip"))
        draw = Draw(points.flip, points.seed)
        document = replace(document, dataset=flip_labels(document.dataset, draw), noise_draw=draw)
    return document


def _source(points: Points, folder: Path) -> Document:
    if [points.example, points.file, points.table, points.shape].count(None) != 3:
        raise ValueError(tr("its points need exactly one of {}", "example, file, table, shape"))
    if points.file is not None:
        return read_document(folder / points.file)[0]
    if points.table is not None:
        return document_in(table_of(text_sheet(points.table, "table")))[0]
    examples = {each.name: each for each in EXAMPLES}
    check_among([points.example], examples)
    check_among([points.shape], [*SHAPES, *CURVES])
    if points.shape is None:
        return examples[points.example or ""].load()
    return Document.of(generate(points.shape, points.size, points.noise, points.seed))
