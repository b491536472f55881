"""A project or a table as a document, where there is no one to ask about its columns."""

from pathlib import Path

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.project import decode_project, looks_like_project
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.layout import main_sheet, table_of
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.files.tables.sheets import sheets_of
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.document import Document


def read_document(path: Path) -> Document:
    content = read_bytes(path)
    if looks_like_project(path, content):
        return decode_project(content, path).document
    return document_in(table_of(main_sheet(sheets_of(content, path.name))))


def document_in(table: Table) -> Document:
    return Document.of(labelled_points(table, choose_columns(table)).dataset)
