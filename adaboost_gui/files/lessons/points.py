"""The points that a lesson's page asks for."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.documents import decode_document, document_in
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.files.lessons.version_1 import columns_in_version_1
from adaboost_gui.files.lessons.version_2 import columns_in_version_2
from adaboost_gui.files.project import decode_project
from adaboost_gui.files.tables.columns import Choice, choose_columns
from adaboost_gui.files.tables.formats.reading import text_sheet
from adaboost_gui.files.tables.layout import table_of
from adaboost_gui.files.tables.sheet import SEPARATORS, Note, Overrides
from adaboost_gui.files.tables.table import Table
from adaboost_gui.files.tables.testing import with_test_file
from adaboost_gui.files.versioned import check_among
from adaboost_gui.model.data.generators import CURVES, SHAPES, generate
from adaboost_gui.model.data.sampling import MAX_SEED, RandomShare, flip_labels, hold_out
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import Task

_Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]


class Points(msgspec.Struct, forbid_unknown_fields=True):
    example: str | None = None
    file: str | None = None
    table: str | None = None
    shape: str | None = None
    project: str | None = None
    label: str | None = None
    features: Annotated[list[str], msgspec.Meta(min_length=1)] | None = None
    categories: tuple[str, ...] = ()
    test: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    sideways: bool | None = None
    size: Annotated[int, msgspec.Meta(ge=4, le=100_000)] = 200
    noise: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.1
    seed: _Seed = 1
    hold_out: int = 0  # percent
    flip: int = 0


def document_of(
    points: Points, folder: Path, version: int, task: Task
) -> tuple[Document, tuple[Note, ...]]:
    """The points, with notes on how their table was read. A table's label must suit `task`."""

    keeps_gaps = version > 2  # an older lesson's words were written about the complete rows

    def choose(table: Table) -> Choice:
        if version == 1 and points.label is None and points.features is None:
            return replace(columns_in_version_1(table), keeps_gaps=False)
        rule = choose_columns if version > 2 else columns_in_version_2
        choice = rule(table, points.features, points.label, task, points.categories)
        return replace(choice, keeps_gaps=keeps_gaps)

    document, notes = _source(points, folder, choose)
    if points.example is not None and points.features is not None:
        check_among(points.features, names := document.dataset.features)
        kept = document.dataset.with_only(
            [names.index(name) for name in dict.fromkeys(points.features)]
        )
        document = replace(document, dataset=kept)
    if points.hold_out:
        draw = RandomShare(points.hold_out, points.seed)
        document = replace(document, dataset=hold_out(document.dataset, draw), test_draw=draw)
    if points.flip:
        if document.dataset.outputs < 2:
            raise InputError("only points of two classes or more have labels to flip")
        draw = RandomShare(points.flip, points.seed)
        document = replace(document, dataset=flip_labels(document.dataset, draw), noise_draw=draw)
    if points.test is not None:
        test = with_test_file(
            document.dataset, folder / points.test, _overrides(points), keeps_gaps
        )
        document = replace(document, dataset=test.dataset)
        notes = (*notes, *test.notes)
    return document, notes


def _overrides(points: Points) -> Overrides:
    check_among([points.separator], SEPARATORS)
    separator = SEPARATORS[points.separator][0] if points.separator else None
    return Overrides(points.encoding, separator, points.header, points.sideways)


def _source(
    points: Points, folder: Path, choose: Callable[[Table], Choice]
) -> tuple[Document, tuple[Note, ...]]:
    if [points.example, points.file, points.table, points.shape, points.project].count(None) != 4:
        raise InputError(
            "its points need exactly one of {}", "example, file, table, shape, project"
        )
    overrides = _overrides(points)
    if points.project is not None:
        return decode_project(points.project.encode(), Path("project")).document, ()
    if points.file is not None:
        path = folder / points.file
        return decode_document(read_bytes(path), path, choose, None, overrides)
    if points.table is not None:
        return document_in(
            table_of(
                text_sheet(points.table, "table", overrides.separator),
                points.sideways,
                points.header,
            ),
            choose,
        )
    examples = {each.name: each for each in EXAMPLES}
    check_among([points.example], examples)
    check_among([points.shape], [*SHAPES, *CURVES])
    if points.shape is None:
        return examples[points.example or ""].load(), ()
    return Document.of(generate(points.shape, points.size, points.noise, points.seed)), ()
