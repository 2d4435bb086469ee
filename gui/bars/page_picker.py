"""The list of pages that opens under the title, to jump to one."""

from typing import cast

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from pagepith.core.project.operations.page_details import PageDetails
from pagepith.core.project.operations.page_list import list_pages, title_of
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import GAP, column, text_box
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.workspaces.pages.table import PagesTable

_SIZE = QSize(640, 460)
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class PagePicker(QFrame):
    def __init__(self, parent: QWidget, model: WindowModel) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.setAccessibleName(tr("Go to a page"))
        self._current = model.current
        self._pages: list[ListedPage] = []
        self.wanted = text_box(tr("Title or address"), tr("Type a part of a title or an address"), "search")
        self.table = PagesTable()
        self.table.show_columns({"title", "state"})
        self.table.horizontalHeader().hide()
        self.table.setSelectionMode(PagesTable.SelectionMode.SingleSelection)
        self.setLayout(column(self.wanted, self.table, margin=GAP))
        self.wanted.installEventFilter(self)
        self.wanted.textChanged.connect(self._filter)
        self.wanted.returnPressed.connect(self._open)
        self.table.clicked.connect(self._open)
        self.table.activated.connect(self._open)
        model.project.read(list_pages).then(self._show)

    def open_at(self, corner: QPoint) -> None:
        self.resize(_SIZE)
        self.move(corner)
        self.show()
        self.wanted.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move in the list while the caret stays in the box."""
        if event.type() == QEvent.Type.KeyPress and cast(QKeyEvent, event).key() in _LIST_KEYS:
            return QApplication.sendEvent(self.table, event)
        return False

    def _show(self, pages: list[ListedPage]) -> None:
        if not shiboken6.isValid(self):
            return
        self._pages = pages
        self._filter()
        if not self.wanted.text():
            self.table.select_page(self._current.page_id)

    def _filter(self) -> None:
        words = self.wanted.text().casefold().split()
        texts = ((page, f"{title_of(page)} {page.url or page.name}".casefold()) for page in self._pages)
        matches = [page for page, text in texts if all(word in text for word in words)]
        self.table.fill(matches, PageDetails(), None)
        self.table.select_page(matches[0].id if matches else None)

    def _open(self) -> None:
        if page_id := self.table.current_page():
            self._current.open(page_id)
            self.close()
