"""A project or a table as a document, where there is no preview to choose its columns in."""

from collections.abc import Callable
from pathlib import Path

from adaboost_gui.files.project import decode_project, looks_like_project
from adaboost_gui.files.tables.columns import Choice
from adaboost_gui.files.tables.layout import table_in
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.files.tables.sheet import Note, Overrides
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.run.document import Document


def decode_document(
    content: bytes,
    path: Path,
    choose: Callable[[Table], Choice],
    tab: str | None,
    overrides: Overrides,
) -> tuple[Document, tuple[Note, ...]]:
    """Read a project, or a table whose columns `choose` picks, with notes on how it was read."""
    if looks_like_project(path, content):
        return decode_project(content, path).document, ()
    return document_in(table_in(content, path.name, tab, overrides), choose)


def document_in(
    table: Table, choose: Callable[[Table], Choice]
) -> tuple[Document, tuple[Note, ...]]:
    imported = labelled_points(table, choose(table))
    return Document.of(imported.dataset), imported.notes
