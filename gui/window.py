"""The main window."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from pagepith.gui.actions import Actions
from pagepith.gui.bars.bottom import BottomBar
from pagepith.gui.bars.top import TopBar
from pagepith.gui.commands.annotate import annotate_menu
from pagepith.gui.commands.collect import CollectCommands
from pagepith.gui.commands.files import FileCommands, file_menu
from pagepith.gui.commands.menus import edit_menu, help_menu, review_menu
from pagepith.gui.commands.templates import template_menu
from pagepith.gui.commands.view import view_menu
from pagepith.gui.dialogs.shortcuts import show_shortcuts
from pagepith.gui.i18n import say, set_language, tr
from pagepith.gui.look.icons import redraw_icons
from pagepith.gui.look.theme import apply_theme
from pagepith.gui.look.widgets import GAP, PANE_GAP, caption, column, widget_with_layout
from pagepith.gui.messages.subjects import Subjects
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.settings import Settings
from pagepith.gui.tab_order import move_focus
from pagepith.gui.typing_guard import TypingGuard
from pagepith.gui.welcome import Welcome
from pagepith.gui.workspaces.switcher import Workspaces

_FIRST_SIZE = QSize(1600, 960)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._settings = Settings()
        self._application = cast(QApplication, QApplication.instance())
        self.model = model = WindowModel(self)
        self.files = FileCommands(self, model)
        collecting = CollectCommands(self, model)
        self.commands = Actions(
            self,
            [
                file_menu(self, model, self.files, collecting, self._chosen_pages),
                edit_menu(self, model),
                annotate_menu(self, model, self._chosen_pages),
                review_menu(self, model, self._chosen_pages),
                template_menu(
                    self, model, self._chosen_pages, lambda: self.workspaces.show_template("history")
                ),
                view_menu(lambda: self.workspaces, self._settings, self._apply_theme, self._change_language),
                help_menu(self, self.files, lambda: show_shortcuts(self, self.commands)),
            ],
        )
        TypingGuard(self)
        for menu in self.commands.menus:
            self.menuBar().addMenu(menu)
        self.top_bar = TopBar(model.project, self.commands)
        self.workspaces: Workspaces = Workspaces(model, self.commands, collecting)
        self.welcome = Welcome(self.commands, model.project.open)
        self.bottom_bar = BottomBar(self.commands)
        self.subjects = Subjects(self, model, self.commands)
        self._stack = QStackedWidget()
        self._had_only_a_plan = False
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self.workspaces)
        self._stack.setContentsMargins(PANE_GAP, GAP, PANE_GAP, 0)
        layout = column(self.top_bar, self._stack, self.bottom_bar)
        layout.setStretch(1, 1)
        layout.setSpacing(0)
        self.setCentralWidget(widget_with_layout(layout))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if not self.restoreGeometry(self._settings.state("geometry")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.workspaces.restore_layout(self._settings)

        current = model.current
        for changed in (
            model.project.status_changed,
            current.page_changed,
            current.snapshot_changed,
            current.pick_changed,
            model.offers.changed,
            model.collector.changed,
            self.workspaces.pages.selection_changed,
        ):
            changed.connect(self._refresh)
        model.project.opened.connect(self._on_open)
        self.workspaces.switched.connect(self._follow_workspace)
        self.top_bar.tabs.chosen.connect(self.workspaces.switch_to)
        self.commands.submenus["recent"].aboutToShow.connect(self._fill_recent)
        self._application.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._follow_workspace()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_and_close()
        super().closeEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self.centralWidget(), forward)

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
        self.workspaces.save_layout(self._settings)
        self.model.close()

    def _chosen_pages(self) -> list[int]:
        return self.workspaces.chosen_pages()

    def _follow_workspace(self) -> None:
        workspaces = self.workspaces
        self.top_bar.tabs.show_chosen(workspaces.shown)
        self._refresh()
        if workspaces.shown == "pages":
            self.bottom_bar.listen_to(self.subjects.of_project, workspaces.pages.summary)
        else:
            table_sources = [workspaces.table.question] if workspaces.shown == "table" else []
            sources = [*self.subjects.of_project, *table_sources, *self.subjects.of_page]
            self.bottom_bar.listen_to(sources, self.subjects.advice)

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
        collector = self.model.collector
        has_collection = collector.running or collector.collections
        has_pages = project.status.pages or self.model.current.page_id
        working = bool(has_pages or has_collection)
        self._stack.setCurrentWidget(self.workspaces if working else self.welcome)
        has_only_a_plan = working and not has_pages
        if has_only_a_plan != self._had_only_a_plan:
            self._had_only_a_plan = has_only_a_plan
            # A plan's card is in Pages. So is the progress of a run, which its first page must not hide.
            self.workspaces.switch_to("pages" if has_only_a_plan or collector.running else "review")
        self.top_bar.show_work(working)
        self.bottom_bar.selection_actions.setVisible(working and self.workspaces.shown != "pages")
        self.setWindowTitle(f"{project.path.stem} – Pagepith" if project.path else "Pagepith")
        undo, redo = project.status.undo, project.status.redo
        self.commands.retitle("undo", tr("Undo: {action}", action=say(undo)) if undo else tr("Undo"))
        self.commands.retitle("redo", tr("Redo: {action}", action=say(redo)) if redo else tr("Redo"))
        self.commands.refresh()

    def _on_open(self) -> None:
        if self.model.project.path:
            self._settings.add_recent(self.model.project.path)
        self.workspaces.page.view.setFocus()
        self._refresh()

    def _apply_theme(self) -> None:
        apply_theme(self._application, self._settings.text("theme"))
        redraw_icons(self)
        self.workspaces.redraw()

    def _change_language(self) -> None:
        """Replace this window with a new one, because existing widgets keep their old language."""
        set_language(self._application, self._settings.text("language"))
        self._save_and_close()
        successor = open_window()
        if self.model.project.path:
            successor.model.project.open(self.model.project.path)
        self.close()


_open_windows: set[Window] = set()
"""Keeps the open windows alive. Qt does not own a top-level widget, so Python must hold a reference."""


def open_window() -> Window:
    window = Window()
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _open_windows.add(window)
    window.destroyed.connect(lambda: _open_windows.discard(window))
    window.show()
    return window
