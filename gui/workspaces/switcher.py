"""Switching between the four workspaces, and folding or enlarging their panes.

Review, Table and Templates share one page pane, so the page stays loaded while the rest changes.
"""

from contextlib import suppress

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.bars.page_header import PageHeader
from pagepith.gui.commands.collect import CollectCommands
from pagepith.gui.i18n import tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.widgets import column, reset_shares, splitter, widget_with_layout
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.groups import GroupsPane
from pagepith.gui.panes.page import PagePane
from pagepith.gui.panes.tree import TreePane
from pagepith.gui.panes.why import WhyPane
from pagepith.gui.qt import descendants
from pagepith.gui.settings import Settings
from pagepith.gui.typing_guard import has_caret
from pagepith.gui.workspaces.pages.workspace import PagesWorkspace
from pagepith.gui.workspaces.table.fields import FieldsView
from pagepith.gui.workspaces.table.records import RecordsTable
from pagepith.gui.workspaces.templates.pane import TemplatesPane

_PANES = {
    "review": ("page", "tree", "groups", "why"),
    "table": ("page", "table", "fields"),
    "templates": ("page", "templates"),
}
_PAGE_SHARES = {"review": 50, "table": 42, "templates": 44}
"""The page pane's percentage of the width, until the analyst drags the divider."""

_FOLDED_AT_FIRST = frozenset({"why"})


class Workspaces(QStackedWidget):
    switched = Signal()

    def __init__(self, model: WindowModel, actions: Actions, collecting: CollectCommands) -> None:
        super().__init__()
        self._model, self._actions = model, actions
        self.shown = self._page_workspace = "review"
        """The workspace that is shown, and the last one that had the page in it."""
        self.folded = set(_FOLDED_AT_FIRST)
        self.enlarged: str | None = None
        self._divider_states: dict[str, QByteArray] = {}
        """By workspace, where the analyst left the divider beside the page."""
        self.pages = PagesWorkspace(model, actions, collecting)
        self.header = PageHeader(model, actions)
        self.page = PagePane(model, actions)
        self.tree = TreePane(model, actions)
        self.groups = GroupsPane(model, actions)
        self.why = WhyPane(model, self.toggle_why)
        self.table = RecordsTable(model)
        self.fields = FieldsView(model)
        self.templates = TemplatesPane(model, actions)
        self._lists = splitter("tree and groups", {self.tree: 62, self.groups: 38})
        self._sides = {
            "review": splitter("review", {self._lists: 42, self.why: 58}, vertical=True),
            "table": splitter("table", {self.table: 68, self.fields: 32}, vertical=True),
            "templates": self.templates,
        }
        self._side = QStackedWidget()
        self._side.setMinimumWidth(self.page.minimumWidth())
        for side in self._sides.values():
            self._side.addWidget(side)
        self._beside = splitter("", {self.page: 1, self._side: 1})
        with_page = column(self.header, self._beside)
        with_page.setStretch(1, 1)
        self.addWidget(widget_with_layout(with_page))
        self.addWidget(self.pages)

        self.groups.styles.selector_chosen.connect(self._start_rule)
        model.current.leaving.connect(self._show_page)
        model.collector.started.connect(lambda: self.switch_to("pages"))
        model.project.opened.connect(lambda: self.switch_to("review"))

    # Workspaces

    def switch_to(self, workspace: str) -> None:
        if workspace not in ("pages", self._page_workspace):
            if not (self.page.isHidden() or self._side.isHidden()):
                self._divider_states[self._page_workspace] = self._beside.saveState()
            self._page_workspace, self.enlarged = workspace, None
            self._side.setCurrentWidget(self._sides[workspace])
            self._place_divider()
        was_shown, self.shown = self.shown, workspace
        self._arrange()
        self.setCurrentIndex(1 if workspace == "pages" else 0)
        self._model.current.set_workspace_shown(workspace != "pages")
        if workspace != was_shown:
            self._focus_first()
        self.switched.emit()

    def toggle_pages(self) -> None:
        self.switch_to(self._page_workspace if self.shown == "pages" else "pages")

    def cycle(self, by: int) -> None:
        names = ["pages", *_PANES]
        self.switch_to(names[(names.index(self.shown) + by) % len(names)])

    def chosen_pages(self) -> list[int]:
        """Return the pages that a command acts on: the selected rows in Pages, or else the shown page."""
        if self.shown == "pages":
            return self.pages.table.selected_pages()
        page_id = self._model.current.page_id
        return [page_id] if page_id else []

    # Going to a part of the window

    def search_all(self) -> None:
        self.switch_to("pages")
        self.pages.search.setFocus()
        self.pages.search.selectAll()

    def find_in_page(self) -> None:
        if self.shown == "pages":
            self.search_all()
        else:
            self.go_to("tree")
            self.tree.start_search()

    def show_in_page_pane(self, mode: str) -> None:
        """Switch the page pane to `mode`. If it already shows that mode, switch it back to the page."""
        is_shown = self.page.isVisible() and self.page.modes.current == mode
        self._unfold("page")
        self.page.modes.choose("page" if is_shown else mode)

    def show_template(self, view: str) -> None:
        self.templates.views.choose(view)
        self.go_to("templates")

    def toggle_why(self) -> None:
        if self.why.isVisible() and len(self._shown_panes()) > 1:
            self.folded.add("why")
            self._arrange()
        else:
            self._unfold("why")

    def go_to(self, pane: str) -> None:
        self._unfold(pane)
        self._focus_target(pane).setFocus()

    def focus_next_pane(self) -> None:
        if self.shown == "pages":
            stops: list[QWidget] = [self.pages.search, self.pages.sites.sites, self.pages.table]
            place = next((n for n, stop in enumerate(stops) if stop.hasFocus()), -1)
            stops[(place + 1) % len(stops)].setFocus()
        else:
            panes, focused = self._shown_panes(), self._focused_pane()
            self._focus_target(panes[(panes.index(focused) + 1) % len(panes)]).setFocus()

    # Folding and enlarging

    def fold(self, pane: str) -> None:
        """Fold a pane away, or bring it back. The last open pane cannot be folded."""
        if not self._widget(pane).isVisible():
            self.go_to(pane)
        elif {*_PANES[self.shown]} - self.folded - {pane, "why"}:
            self.folded.add(pane)
            self.enlarged = None
            self._arrange()
            key = self._actions[f"fold:{pane}"].shortcut().toString()
            name = self._widget(pane).accessibleName()
            self._model.project.tell(tr("Press {key} to bring back “{pane}”.", key=key, pane=name))

    def enlarge(self) -> None:
        """Give the whole workspace to the pane with the focus, or bring the others back."""
        pane = self._focused_pane()
        self.enlarged = pane if self.enlarged is None else None
        self._arrange()
        self._focus_target(pane).setFocus()

    def zoom(self, by: float) -> None:
        self.page.view.magnify(self.page.view.magnification * by)

    # Remembering

    def restore_layout(self, settings: Settings) -> None:
        for divided in self._named_splitters():
            divided.restoreState(settings.state(f"workspaces/{divided.objectName()}"))
        self._divider_states = {name: settings.state(f"workspaces/beside {name}") for name in _PANES}
        self.folded |= {*settings.text("workspaces/folded").split()} & {*_PANES["review"]}
        self._place_divider()
        self._arrange()
        with suppress(ValueError):
            self.page.view.magnify(float(settings.text("layout/zoom")))

    def save_layout(self, settings: Settings) -> None:
        settings.set("workspaces/folded", " ".join(self.folded))
        settings.set("layout/zoom", str(self.page.view.magnification))
        if self.page.isVisible() and self._side.isVisible():
            self._divider_states[self._page_workspace] = self._beside.saveState()
        for name, state in self._divider_states.items():
            settings.set(f"workspaces/beside {name}", state)
        for divided in self._named_splitters():
            if all(divided.sizes()):
                settings.set(f"workspaces/{divided.objectName()}", divided.saveState())

    def reset_layout(self) -> None:
        for divided in self._named_splitters():
            reset_shares(divided)
        self.folded = set(_FOLDED_AT_FIRST)
        self.enlarged = None
        self._divider_states = {}
        self._place_divider()
        self._arrange()

    def redraw(self) -> None:
        """Refresh the views after a change of theme, because some rows store their colours."""
        for view in descendants(self, LazyView):
            view.go_stale()

    def _named_splitters(self) -> list[QSplitter]:
        return [divided for divided in descendants(self, QSplitter) if divided.objectName()]

    def _widget(self, pane: str) -> QWidget:
        widget: QWidget = getattr(self, pane)
        return widget

    def _focus_target(self, pane: str) -> QWidget:
        """Return the widget that takes the focus in a pane."""
        stops = {
            "page": self.page.shown_part,
            "tree": self.tree.tree,
            "groups": self.groups.groups,
            "why": self.why.pick_reasons.methods,
            "table": self.table.grid,
            "fields": self.fields.fields,
            "templates": self.templates.shown_part,
        }
        return stops[pane]

    def _shown_panes(self) -> list[str]:
        if self.enlarged:
            return [self.enlarged]
        unfolded = [pane for pane in _PANES[self._page_workspace] if pane not in self.folded]
        return unfolded or ["page"]

    def _focused_pane(self) -> str:
        focused, panes = self.focusWidget(), self._shown_panes()
        return next(
            (pane for pane in panes if focused and self._widget(pane).isAncestorOf(focused)), panes[0]
        )

    def _focus_first(self) -> None:
        """Focus the first pane, but never a text with a caret, which would take the letter shortcuts."""
        if self.shown == "pages":
            self.pages.table.setFocus()
        elif has_caret(stop := self._focus_target(self._shown_panes()[0])):
            self.page.modes.buttons[self.page.modes.current].setFocus()
        else:
            stop.setFocus()

    def _show_page(self) -> None:
        if self.shown == "pages":
            self.switch_to("review")

    def _unfold(self, pane: str) -> None:
        self.folded.discard(pane)
        if self.enlarged != pane:
            self.enlarged = None
        self.switch_to(next(name for name in (self._page_workspace, *_PANES) if pane in _PANES[name]))

    def _place_divider(self) -> None:
        if not self._beside.restoreState(self._divider_states.get(self._page_workspace, QByteArray())):
            share = _PAGE_SHARES[self._page_workspace]
            self._beside.setProperty("shares", [share, 100 - share])
            reset_shares(self._beside)

    def _arrange(self) -> None:
        shown = self._shown_panes()
        for pane in _PANES[self._page_workspace]:
            self._widget(pane).setHidden(pane not in shown)
        self._lists.setHidden(self.tree.isHidden() and self.groups.isHidden())
        self._side.setHidden(shown == ["page"])

    def _start_rule(self, selector: str) -> None:
        self.show_template("rules")
        self.templates.rules.start_rule(selector)
