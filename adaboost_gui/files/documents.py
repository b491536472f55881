"""A project or a table as a document, where there is no preview to choose its columns in."""

from collections.abc import Callable
from pathlib import Path

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.project import decode_project, looks_like_project
from adaboost_gui.files.tables.columns import Choice
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.layout import table_in
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.run.document import Document


def read_document(
    path: Path, choose: Callable[[Table], Choice], encoding: str | None = None
) -> tuple[Document, tuple[Note, ...]]:
    """Read a project, or a table whose columns `choose` picks, with notes on how it was read."""
    return decode_document(read_bytes(path), path, choose, encoding)


def decode_document(
    content: bytes, path: Path, choose: Callable[[Table], Choice], encoding: str | None
) -> tuple[Document, tuple[Note, ...]]:
    if looks_like_project(path, content):
        return decode_project(content, path).document, ()
    return document_in(table_in(sheets_of(content, path.name, encoding)), choose)


def document_in(
    table: Table, choose: Callable[[Table], Choice]
) -> tuple[Document, tuple[Note, ...]]:
    imported = labelled_points(table, choose(table))
    return Document.of(imported.dataset), imported.notes
