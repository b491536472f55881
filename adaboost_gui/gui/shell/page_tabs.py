"""The pages, and the tabs that turn them."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QToolButton, QWidget

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.explain.pages.base import PageGroup
from adaboost_gui.gui.blocks.page import PageView
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.translation import worded
from adaboost_gui.gui.qt.widgets import Actions, button, plain_button, set_size
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace


class PageTabs(QWidget):
    """Shows the open page. Each is built when it is first opened, which keeps the start quick."""

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._view = view
        self._actions = actions
        self._pages: dict[str, PageView] = {}
        self._tabs: dict[str, QWidget] = {}
        self._column = vbox(on=self, margins=0, spacing=0)
        self._last: dict[PageGroup, str] = {}  # the page that each group was left on
        self._groups = {group: self._group_button(group) for group in PageGroup}
        for name in PAGES:
            tab = self._tabs[name] = button(actions[f"page_{name}"], "tab")
            set_size(tab, "small")
        self._head = QWidget()
        groups = hbox(*((each, 1) for each in self._groups.values()), spacing=0)
        self._rows = vbox(
            groups,
            hbox(*self._tabs.values(), None, spacing=2),
            on=self._head,
            margins=(4, 0, 4, 0),
            spacing=4,
        )
        self._column.addWidget(self._head)
        for signal in (workspace.changed, view.changed, view.look_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _group_button(self, group: PageGroup) -> QToolButton:
        result = plain_button(
            f"group_{group.name.lower()}", "group", partial(self._open_group, group)
        )
        result.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        worded(result, result.setText, group.value)
        return result

    def _open_group(self, group: PageGroup) -> None:
        names = [name for name in PAGES if PAGES[name].group is group and self._applies(name)]
        self._view.open_page(self._last[group] if self._last.get(group) in names else names[0])

    def _show_tabs(self) -> None:
        ways = QBoxLayout.Direction  # under the canvases, both rows of tabs fit on one line
        self._rows.setDirection(ways.LeftToRight if self._view.is_stacked else ways.TopToBottom)
        self._rows.setStretch(0, self._view.is_stacked)
        self._rows.setStretch(1, 3 * self._view.is_stacked)
        open_group = PAGES[self._view.scene.page].group
        for group, each in self._groups.items():
            each.setChecked(group is open_group)
        for name, tab in self._tabs.items():
            tab.setVisible(PAGES[name].group is open_group and self._applies(name))

    def _applies(self, name: str) -> bool:
        return PAGES[name].applies(self._workspace.snapshot)

    def _refresh(self) -> None:
        view = self._view
        name = view.scene.page
        self.setMinimumWidth(round(text_width("0" * 38) * view.zoom))
        self._head.setVisible(view.parts.controls)
        self._last[PAGES[name].group] = name
        self._show_tabs()
        if name not in self._pages:
            page = self._pages[name] = PageView(name, self._workspace, view, self._actions)
            page.hide()
            self._column.addWidget(page, stretch=1)
        for other in self._pages.keys() - {name}:
            self._pages[other].hide()
        self._pages[name].show()
