"""The main window."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from pagepith.gui.actions import Actions
from pagepith.gui.commands.files import FileCommands, file_menu
from pagepith.gui.commands.menus import edit_menu, help_menu, review_menu
from pagepith.gui.commands.templates import template_menu
from pagepith.gui.commands.view import view_menu
from pagepith.gui.dialogs.shortcuts import show_shortcuts
from pagepith.gui.i18n import say, set_language, tr
from pagepith.gui.layout import PaneLayout
from pagepith.gui.look.icons import give_icon, redraw_icons
from pagepith.gui.look.theme import apply_theme
from pagepith.gui.look.widgets import GAP, ICON_SIZE, Label, action_button, caption, column, holding
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.collection_card import CollectionCard
from pagepith.gui.panes.messages import Messages
from pagepith.gui.panes.spot_check import SpotCheckBar
from pagepith.gui.panes.status import StatusBar
from pagepith.gui.panes.welcome import Welcome
from pagepith.gui.panes.withdrawn import WithdrawnBar
from pagepith.gui.settings import Settings
from pagepith.gui.steps import WAYS_TO_COLLECT, steps
from pagepith.gui.typing_guard import TypingGuard

_FIRST_SIZE = QSize(1600, 960)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._settings = Settings()
        self._application = cast(QApplication, QApplication.instance())
        self.model = model = WindowModel(self)
        self.files = FileCommands(self, model)
        self.commands = Actions(
            self,
            [
                file_menu(self, model, self.files, lambda: self.panes.queue.selected()),
                edit_menu(self, model),
                review_menu(self, model, lambda: model.review.remove(*self.panes.queue.selected())),
                template_menu(self, model, lambda: self.panes.queue.selected()),
                view_menu(lambda: self.panes, self._settings, self._apply_theme, self._change_language),
                help_menu(self, self.files, lambda: show_shortcuts(self, self.commands)),
            ],
        )
        TypingGuard(self)
        for menu in self.commands.menus:
            self.menuBar().addMenu(menu)
        self.panes: PaneLayout = PaneLayout(model, self.commands)
        self.welcome = Welcome(self.commands, model.project.open)
        self.messages = Messages(model, self.commands)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self.panes)
        self.spot_check = SpotCheckBar(model, self.commands)
        self.withdrawn = WithdrawnBar(model, self.commands)
        self.collecting = CollectionCard(model, self.commands)
        layout = column(self.collecting, self._stack)
        layout.setStretch(1, 1)
        layout.setContentsMargins(GAP, 0, GAP, 0)
        self.setCentralWidget(holding(layout))
        self._tools = self.addToolBar(tr("Tools"))
        self._fill_tool_bar()
        self.setStatusBar(StatusBar(model.project, [self.spot_check, self.withdrawn, self.messages]))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(self._settings.state("geometry")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.panes.restore_layout(self._settings)

        current = model.current
        for changed in (
            model.project.status_changed,
            current.page_changed,
            current.snapshot_changed,
            current.pick_changed,
            model.offers.changed,
        ):
            changed.connect(self._refresh)
        model.project.opened.connect(self._on_open)
        self.commands.submenus["recent"].aboutToShow.connect(self._fill_recent)
        self._application.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_and_close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.files.open_inputs(
            [Path(url.toLocalFile()) if url.isLocalFile() else url.toString() for url in urls]
        )
        event.acceptProposedAction()

    def _save_and_close(self) -> None:
        self._settings.set("geometry", self.saveGeometry())
        self.panes.save_layout(self._settings)
        self.model.close()

    def _fill_tool_bar(self) -> None:
        tools, commands = self._tools, self.commands
        tools.setMovable(False)
        tools.setIconSize(ICON_SIZE)
        collect_step, review_step, check_step, export_step = steps()
        add = QToolButton()
        add.setText(collect_step)
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        add.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        give_icon(add, "add")
        add.setMenu(QMenu(add))
        add.menu().addActions([commands[id] for id in WAYS_TO_COLLECT])
        check, export = action_button(commands["check"]), action_button(commands["export"])
        commands["check"].setIconText(check_step)
        commands["export"].setIconText(export_step)
        give_icon(commands["check"], "check")
        for step in (add, check, export):
            step.setProperty("role", "step")
        ids = "include", "exclude", "region", "widen", "narrow", "field", "record", "accept-many"
        review = [
            Label(review_step, "step"),
            *(action_button(commands[id]) for id in ids),
            *(action_button(commands[id], with_text=False) for id in ("undo", "redo")),
        ]
        for part in (add, _arrow(), *review, _arrow(), check, _arrow(), export):
            tools.addWidget(part)

    def _fill_recent(self) -> None:
        menu = self.commands.submenus["recent"]
        menu.clear()
        for path in self._settings.recent_projects():
            menu.addAction(caption(str(path))).triggered.connect(
                lambda _=False, path=path: self.model.project.open(path)
            )
        if menu.isEmpty():
            menu.addAction(tr("(empty)")).setEnabled(False)

    def _refresh(self) -> None:
        project = self.model.project
        working = bool(project.status.pages or self.model.current.page_id)
        self._stack.setCurrentWidget(self.panes if working else self.welcome)
        self._tools.setVisible(working)
        self.setWindowTitle(f"{project.path.stem} – Pagepith" if project.path else "Pagepith")
        undo, redo = project.status.undo, project.status.redo
        self.commands.retitle("undo", tr("Undo: {action}", action=say(undo)) if undo else tr("Undo"))
        self.commands.retitle("redo", tr("Redo: {action}", action=say(redo)) if redo else tr("Redo"))
        self.commands.refresh()

    def _on_open(self) -> None:
        if self.model.project.path:
            self._settings.add_recent(self.model.project.path)
        self.panes.queue.pages.setFocus()
        self._refresh()

    def _apply_theme(self) -> None:
        apply_theme(self._application, self._settings.text("theme"))
        redraw_icons(self)
        self.panes.redraw()

    def _change_language(self) -> None:
        """Widgets keep the words that they were made with, so a new window takes this one's place."""
        set_language(self._application, self._settings.text("language"))
        self._save_and_close()
        successor = open_window()
        if self.model.project.path:
            successor.model.project.open(self.model.project.path)
        self.close()


def _arrow() -> QWidget:
    arrow = Label("→", "muted")
    arrow.setMargin(GAP)
    return arrow


_open_windows: set[Window] = set()
"""Qt does not own a top-level widget, so something in Python has to."""


def open_window() -> Window:
    window = Window()
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _open_windows.add(window)
    window.destroyed.connect(lambda: _open_windows.discard(window))
    window.show()
    return window
