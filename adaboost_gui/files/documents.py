"""A project or a table as a document, where there is no preview to choose its columns in."""

from collections.abc import Sequence
from pathlib import Path

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.project import decode_project, looks_like_project
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.layout import table_in
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.files.tables.sheets import sheets_of
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import tr
from adaboost_gui.model.document import Document
from adaboost_gui.model.errors import InputError


def read_document(
    path: Path, features: Sequence[str] | None = None, label: str | None = None
) -> tuple[Document, tuple[str, ...]]:
    """With what the user should know of how it was read."""
    content = read_bytes(path)
    if not looks_like_project(path, content):
        return document_in(table_in(sheets_of(content, path.name)), features, label)
    if features or label:
        raise InputError(tr("{} is a project, so it has no columns to choose.", path.name))
    return decode_project(content, path).document, ()


def document_in(
    table: Table, features: Sequence[str] | None = None, label: str | None = None
) -> tuple[Document, tuple[str, ...]]:
    imported = labelled_points(table, choose_columns(table, features, label))
    return Document.of(imported.dataset), imported.notes
