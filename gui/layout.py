"""The panes, side by side, and folding or enlarging them."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import Pane, icon_button, reset_shares, row, splitter
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.groups import GroupsPane
from pagepith.gui.panes.page import PagePane
from pagepith.gui.panes.queue import QueuePane
from pagepith.gui.panes.tree import TreePane
from pagepith.gui.qt import descendants
from pagepith.gui.settings import Settings
from pagepith.gui.tabs.corrections import CorrectionsTab
from pagepith.gui.tabs.fields import FieldsTab
from pagepith.gui.tabs.result import ResultTab
from pagepith.gui.tabs.tab import Tab
from pagepith.gui.tabs.table import TableTab
from pagepith.gui.tabs.template import TemplateTab
from pagepith.gui.tabs.why import WhyTab


def tab_titles() -> list[str]:
    return [tr("Result"), tr("Fields"), tr("Table"), tr("Why"), tr("Template"), tr("Corrections")]


def pane_titles() -> list[str]:
    return [tr("Pages"), tr("XPath tag tree"), tr("CSS groups"), tr("Page"), tr("Details")]


_LEAST_PANE = 120
"""Pixels each way. A pane's own minimum follows its words, and would push the window off a small screen."""


class PaneLayout(QWidget):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self.queue = QueuePane(model, actions)
        self.page = PagePane(model, actions)
        self.tree = TreePane(model, actions)
        self.groups = GroupsPane(model, actions)
        self.result = ResultTab(model)
        self.fields = FieldsTab(model)
        self.table = TableTab(model)
        self.why = WhyTab(model)
        self.template = TemplateTab(model, actions)
        self.corrections = CorrectionsTab(model)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Details"))
        for tab, title in zip(
            (self.result, self.fields, self.table, self.why, self.template, self.corrections),
            tab_titles(),
            strict=True,
        ):
            self.tabs.addTab(tab, title)
        self._panes: list[QWidget] = [self.queue, self.tree, self.groups, self.page, self.tabs]
        self._stops = [self.queue.pages, self.tree.tree, self.groups.groups, self.page.view, self.tabs]
        self.folded: set[int] = set()
        self.enlarged: int | None = None
        for number, pane in enumerate(self._panes):
            pane.setMinimumSize(_LEAST_PANE, _LEAST_PANE)
            enlarge = icon_button("enlarge", actions["enlarge"].text(), partial(self.enlarge, number))
            enlarge.setToolTip(actions["enlarge"].toolTip())
            enlarge.setProperty("role", "small")
            (pane.header.addWidget if isinstance(pane, Pane) else self.tabs.setCornerWidget)(enlarge)
        lists = splitter("lists", {self.queue: 35, self.tree: 40, self.groups: 25})
        side = splitter("side", {lists: 56, self.tabs: 44}, vertical=True)
        self._holders = lists, side
        self.setLayout(row(splitter("whole", {side: 93, self.page: 107})))
        self._tell = model.project.tell
        self.groups.styles.selector_chosen.connect(self._start_rule)
        model.review.marked.connect(self._show_fields)
        model.review.next_page_chosen.connect(self.page.say_why_chosen)

    def restore_layout(self, settings: Settings) -> None:
        for divided in descendants(self, QSplitter):
            divided.restoreState(settings.state(f"layout/{divided.objectName()}"))
        self.folded = {n for n in range(len(self._panes)) if str(n) in settings.text("layout/folded")}
        self._arrange()
        with suppress(ValueError):
            self.page.view.magnify(float(settings.text("layout/zoom")))

    def save_layout(self, settings: Settings) -> None:
        settings.set("layout/folded", " ".join(map(str, self.folded)))
        settings.set("layout/zoom", str(self.page.view.magnification))
        for divided in descendants(self, QSplitter):
            if divided.isVisible():
                settings.set(f"layout/{divided.objectName()}", divided.saveState())

    def reset_layout(self) -> None:
        for divided in descendants(self, QSplitter):
            reset_shares(divided)
        self.folded, self.enlarged = set(), None
        self._arrange()

    def fold(self, number: int) -> None:
        """Fold a pane away, or bring it back. The last one stays."""
        if self._panes[number].isHidden():
            self.go_to(self._stops[number])
        elif len(self.folded) < len(self._panes) - 1:
            self.folded.add(number)
            self.enlarged = None
            self._arrange()
            self._tell(tr("Press {key} to bring back “{pane}”.", key=number + 1, pane=pane_titles()[number]))

    def enlarge(self, number: int | None = None) -> None:
        """Give the whole window to a pane, by default the one with the focus; or bring the others back."""
        number = self._number_of(self.focusWidget()) if number is None else number
        self.enlarged = number if self.enlarged is None else None
        self._arrange()
        self._stops[number].setFocus()

    def go_to(self, widget: QWidget) -> None:
        self._unfold(widget)
        widget.setFocus()

    def show_tab(self, number: int) -> None:
        self._unfold(self.tabs)
        self.tabs.setCurrentIndex(number)

    def zoom(self, by: float) -> None:
        self.page.view.magnify(self.page.view.magnification * by)

    def focus_next_pane(self) -> None:
        after = self._number_of(self.focusWidget()) + 1
        next(stop for stop in self._stops[after:] + self._stops if stop.isVisible()).setFocus()

    def redraw(self) -> None:
        """After a change of theme: rows hold their own colours."""
        self.queue.redraw()
        self.tree.redraw()
        for tab in descendants(self, Tab):
            tab.go_stale()

    def _number_of(self, widget: QWidget | None) -> int:
        """The pane that holds a widget; failing that, the page."""
        holding = (pane for pane in self._panes if widget and pane.isAncestorOf(widget))
        return self._panes.index(next(holding, self.page))

    def _unfold(self, widget: QWidget) -> None:
        number = self._number_of(widget)
        self.folded.discard(number)
        if self.enlarged != number:
            self.enlarged = None
        self._arrange()

    def _arrange(self) -> None:
        for number, pane in enumerate(self._panes):
            pane.setHidden(number in self.folded if self.enlarged is None else number != self.enlarged)
        for holder in self._holders:
            holder.setHidden(all(pane.isHidden() for pane in self._panes if holder.isAncestorOf(pane)))

    def _start_rule(self, selector: str) -> None:
        self.show_tab(self.tabs.indexOf(self.template))
        self.template.start_rule(selector)

    def _show_fields(self) -> None:
        if self.tabs.currentWidget() not in (self.table, self.template):
            self.tabs.setCurrentWidget(self.fields)
