import pytest

from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.layout import read_table
from adaboost_gui.files.tables.points import labelled_points


@pytest.fixture
def read(tmp_path):
    def read(content, tab=None, **columns):
        path = tmp_path / "t.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = read_table(path, tab)
        return labelled_points(table, choose_columns(table, **columns))

    return read
