"""The panes, side by side."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import action_button, holding, reset_shares, row, splitter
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


class PaneLayout(QWidget):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self.queue = QueuePane(model, actions)
        self.page = PagePane(model, actions)
        self.tree = TreePane(model, actions)
        self.groups = GroupsPane(model, actions)
        self.result = ResultTab(model)
        self.fields = FieldsTab(model, actions)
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
        accept = action_button(actions["accept-next"])
        accept.setProperty("role", "primary")
        accept.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        verdicts = row(
            *(action_button(actions[id], False) for id in ("back", "next")),
            action_button(actions["skip"]),
            accept,
        )
        verdicts.setContentsMargins(0, 0, 0, 3)
        self.tabs.setCornerWidget(holding(verdicts))
        panes = splitter("panes", {self.page: 50, self.tree: 34, self.groups: 25})
        work = splitter("work", {panes: 66, self.tabs: 34}, vertical=True)
        self.setLayout(row(splitter("desk", {self.queue: 18, work: 82})))
        model.review.marked.connect(self._show_fields)
        model.review.next_page_chosen.connect(self.page.say_why_chosen)

    def restore_layout(self, settings: Settings) -> None:
        for divided in descendants(self, QSplitter):
            divided.restoreState(settings.state(f"layout/{divided.objectName()}"))
        with suppress(ValueError):
            self.page.view.magnify(float(settings.text("layout/zoom")))

    def save_layout(self, settings: Settings) -> None:
        settings.set("layout/zoom", str(self.page.view.magnification))
        for divided in descendants(self, QSplitter):
            if divided.isVisible():
                settings.set(f"layout/{divided.objectName()}", divided.saveState())

    def reset_layout(self) -> None:
        for divided in descendants(self, QSplitter):
            reset_shares(divided)

    def show_tab(self, number: int) -> None:
        self.tabs.setCurrentIndex(number)

    def zoom(self, by: float) -> None:
        self.page.view.magnify(self.page.view.magnification * by)

    def focus_next_pane(self) -> None:
        stops = [self.queue.pages, self.page.view, self.tree.tree, self.groups.groups, self.tabs]
        focused = self.focusWidget()
        at = next((n for n, stop in enumerate(stops) if focused and stop.isAncestorOf(focused)), -1)
        stops[(at + 1) % len(stops)].setFocus()

    def redraw(self) -> None:
        """After a change of theme: rows hold their own colours."""
        self.queue.redraw()
        self.tree.redraw()
        for tab in descendants(self, Tab):
            tab.go_stale()

    def _show_fields(self) -> None:
        if self.tabs.currentWidget() not in (self.table, self.template):
            self.tabs.setCurrentWidget(self.fields)
