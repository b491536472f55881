"""How a table was read, so that a model can read new rows in the same way."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableLayout:
    width: int  # how many columns it had
    features: tuple[int, ...]  # the column of each, from 0
    label: int
    header: tuple[str, ...] | None
    unit_rows: int = 0  # between the header and the data
    sideways: bool = False
    sheet: str = ""  # of a workbook
    encoding: str = ""  # these two of a text file
    separator: str = ""
    decimal: str = ""  # the mark, if its numbers showed one
