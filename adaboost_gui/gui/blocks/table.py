"""The widget for a table."""

from adaboost_gui.explain.blocks import Table
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.qt.grid import Grid


class TableView(Grid):
    def __init__(self, host: Host, block: Table) -> None:
        super().__init__(block.name, "", centred=block.look == "matrix")
        self._host = host
        self._block = block
        self.setShowGrid(block.look == "ruled")
        self.cellEntered.connect(self._preview)
        self.cellPressed.connect(self._preview)
        self.abandoned.connect(host.end_preview)

    def display(self, block: Table) -> None:
        self._block = block
        colour = self._host.view.theme.colour
        self.setAccessibleName(block.title)
        self.fill(block.headings, block.rows)
        for (row, column), (ground, ink) in block.emphasis.items():
            self.emphasise(row, column, colour(ground), colour(ink) if ink else None)
        self.keep_in_view(*block.focus)
        if block.look == "matrix":
            self.fit_height()

    def _preview(self, row: int, column: int) -> None:
        self._host.preview(self._block.preview, row)
