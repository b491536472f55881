"""The pages, and the tabs that turn them."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QToolButton, QWidget

from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.pages import PAGES, page_for
from adaboost_gui.gui.pages.base import Page, PageGroup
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
        self._pages: dict[type[Page], Page] = {}
        self._tabs: dict[str, QWidget] = {}
        self._name_at_desk: str | None = None  # to go back to after presenting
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
        view.page_opened.connect(self._open)
        workspace.changed.connect(self._follow_document)
        self._follow_document()
        view.look_changed.connect(self._follow_look)
        self._follow_look()

    def _group_button(self, group: PageGroup) -> QToolButton:
        result = plain_button(
            f"group_{group.name.lower()}", "group", partial(self._open_group, group)
        )
        result.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        worded(result, result.setText, group.value)
        return result

    def _open_group(self, group: PageGroup) -> None:
        names = [name for name in PAGES if PAGES[name].group is group and self._kind(name)]
        self._view.open_page(self._last[group] if self._last.get(group) in names else names[0])

    def _show_tabs(self) -> None:
        ways = QBoxLayout.Direction  # under the canvases, both rows of tabs fit on one line
        self._rows.setDirection(ways.LeftToRight if self._view.is_comparing else ways.TopToBottom)
        self._rows.setStretch(0, self._view.is_comparing)
        self._rows.setStretch(1, 3 * self._view.is_comparing)
        open_group = PAGES[self._view.page].group
        for group, each in self._groups.items():
            each.setChecked(group is open_group)
        for name, tab in self._tabs.items():
            tab.setVisible(PAGES[name].group is open_group and self._kind(name) is not None)

    def _follow_look(self) -> None:
        view = self._view
        self.setMinimumWidth(round(text_width("0" * 38) * view.zoom))
        self._head.setVisible(not view.presenting)
        if view.presenting and self._name_at_desk is None:
            self._name_at_desk = view.page
            has_own = view.in_lesson or view.is_comparing
            view.open_page(view.page if has_own else "maths")
        elif not view.presenting and self._name_at_desk is not None:
            untouched = view.page == "maths" and self._workspace.snapshot.phase is None
            view.open_page(self._name_at_desk if untouched and not view.in_lesson else view.page)
            self._name_at_desk = None

    def _kind(self, name: str) -> type[Page] | None:
        return page_for(name, self._workspace.snapshot, self._view.presenting)

    def _follow_document(self) -> None:
        self._show_tabs()
        kind = self._kind(self._view.page)
        if kind not in self._pages or self._pages[kind].isHidden():
            self._open()

    def _open(self) -> None:
        view = self._view
        if (kind := self._kind(view.page)) is None:
            view.open_page("round")
            return
        if kind not in self._pages:
            page = self._pages[kind] = kind(self._workspace, self._view, self._actions)
            page.hide()
            self._column.addWidget(page, stretch=1)
        for other, page in self._pages.items():
            if other is not kind:
                page.hide()
                page.setObjectName("")
        self._pages[kind].setObjectName(f"{view.page}_page")
        self._last[PAGES[view.page].group] = view.page
        self._show_tabs()
        view.choose_tool(kind.tool or view.own_tool)
        self._pages[kind].show()
        if self._workspace.snapshot.phase and not kind.in_slow_motion:
            self._workspace.go_to(self._workspace.snapshot.number)
