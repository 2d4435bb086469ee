"""The table of pages: titles, states, metadata, and what is worth a look."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from pagepith.core.phrase import Phrase
from pagepith.core.project.operations.page_details import PageDetails
from pagepith.core.search import Hit
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.cells import CellModel, CellsView, Index, Role
from pagepith.gui.look.rows import RIGHT
from pagepith.gui.look.spans import Cell, Span, SpansDelegate, width_of
from pagepith.gui.look.widgets import Label, tooltip_html
from pagepith.gui.names import STANDING_NAMES
from pagepith.gui.workspaces.pages import cells

_PADDING = 20
_ASCENDING = Qt.SortOrder.AscendingOrder
_ONLY_THESE_ROWS = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


class PageColumn(NamedTuple):
    heading: str
    cell: Callable[[cells.PageRow], Sequence[Span] | int | None]
    sample: str = ""
    """The column is as wide as this text."""
    share: int = 0
    """If this is not 0, the column instead gets this share of the width that the fixed columns leave."""


COLUMNS = {
    "title": PageColumn(Phrase("Title"), cells.title, share=7),
    "state": PageColumn(Phrase("State"), cells.state),
    "date": PageColumn(Phrase("Date"), lambda row: [Span(row.page.date)], "0000-00-00"),
    "author": PageColumn(Phrase("Author"), lambda row: [Span(row.page.author)], share=2),
    "words": PageColumn(Phrase("Words"), lambda row: row.checked and row.checked.words, "00,000"),
    "files": PageColumn(Phrase("Files"), lambda row: row.details.files.get(row.page.id), "00"),
    "first": PageColumn(Phrase("First line"), cells.first_line, share=3),
    "last": PageColumn(Phrase("Last line"), cells.last_line, share=3),
    "found": PageColumn(Phrase("Found"), cells.search_hit, share=7),
    "own note": PageColumn(Phrase("Tags and note"), cells.tags_and_note, share=3),
    "notes": PageColumn(Phrase("Worth a look"), cells.notes, share=3),
}
_KEYS = list(COLUMNS)


class _PageCells(CellModel[ListedPage]):
    details = PageDetails()
    hits: Mapping[int, Hit | None] = {}

    def value(self, page: ListedPage, column: int) -> Sequence[Span] | int | None:
        return COLUMNS[_KEYS[column]].cell(cells.PageRow(page, self.details, self.hits.get(page.id)))

    def text(self, page: ListedPage, column: int) -> str:
        value = self.value(page, column)
        return f"{value:,}" if isinstance(value, int) else "".join(span.text for span in value or ())

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        page, key = self.rows[index.row()], _KEYS[index.column()]
        if role == Role.DisplayRole:
            return self.text(page, index.column())
        if role == Role.TextAlignmentRole and key in ("words", "files"):
            return RIGHT
        if role == Role.ToolTipRole:
            address = (page.url or page.name) if key == "title" else ""
            return tooltip_html("\n".join(filter(None, (self.text(page, index.column()), address))))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole and _KEYS[section] in ("words", "files"):
            return RIGHT
        return super().headerData(section, orientation, role)


class PagesTable(CellsView):
    def __init__(self) -> None:
        self._cells = _PageCells()
        self._cells.headings = [say(column.heading) for column in COLUMNS.values()]
        self._given: Sequence[ListedPage] = ()
        super().__init__(tr("Pages"), self._cells)
        self.setItemDelegate(SpansDelegate(self, self._cell_at, lines=2))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 8)
        self.empty = Label(tr("No page matches."), "muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setParent(self.viewport())
        self.empty.hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._on_sorting)
        self.ignore_heading_clicks()

    @property
    def rows(self) -> Sequence[ListedPage]:
        return self._cells.rows

    def current_page(self) -> int | None:
        index = self.currentIndex()
        return self.rows[index.row()].id if index.isValid() else None

    def selected_pages(self) -> list[int]:
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        places = {place for area in ranges for place in range(area.top(), area.bottom() + 1)}
        return [self.rows[place].id for place in sorted(places)]

    def select_page(self, page_id: int | None) -> None:
        for place, page in enumerate(self.rows):
            if page.id == page_id:
                self.selectionModel().setCurrentIndex(self._cells.index(place, 0), _ONLY_THESE_ROWS)
                self.scrollTo(self._cells.index(place, 0))

    def sort_by(self, key: str) -> None:
        """Sort by a column. Sorting by the same column again reverses the order."""
        header, column = self.horizontalHeader(), _KEYS.index(key)
        is_reversed = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, _ASCENDING)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if is_reversed else _ASCENDING)

    def show_columns(self, keys: Collection[str]) -> None:
        if set(keys) != {key for column, key in enumerate(_KEYS) if not self.isColumnHidden(column)}:
            for column, key in enumerate(_KEYS):
                self.setColumnHidden(column, key not in keys)
            self._fit_columns()

    def fill(
        self, pages: Sequence[ListedPage], details: PageDetails, hits: Mapping[int, Hit | None] | None
    ) -> None:
        """Show these pages, and keep the selection and the scroll position."""
        model = self._cells
        self._given = pages
        model.details = details
        model.hits = hits or {}
        rows = self._sorted(pages)
        self.empty.setVisible(not rows)
        if [page.id for page in rows] == [page.id for page in model.rows]:
            model.rows = rows
            self.viewport().update()
            return
        selected = set(self.selected_pages())
        current = self.current_page()
        place = self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        model.fill(rows, model.headings)
        nearest = min(max(place, 0), len(rows) - 1)
        place = next((n for n, page in enumerate(rows) if page.id == current), nearest)
        self.make_current(place, 0)
        self._select({n for n, page in enumerate(rows) if page.id in selected} or {place})
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.empty.resize(self.viewport().size())
        self._fit_columns()

    def _select(self, places: set[int]) -> None:
        selection = QItemSelection()
        firsts = sorted(place for place in places if place - 1 not in places)
        lasts = sorted(place for place in places if place + 1 not in places)
        for first, last in zip(firsts, lasts, strict=True):
            selection.select(self._cells.index(first, 0), self._cells.index(last, 0))
        self.selectionModel().select(selection, _ONLY_THESE_ROWS)

    def _on_sorting(self) -> None:
        self.fill(self._given, self._cells.details, self._cells.hits)
        self.scrollToTop()

    def _sorted(self, pages: Sequence[ListedPage]) -> Sequence[ListedPage]:
        def key(page: ListedPage) -> tuple[int, str]:
            value = self._cells.value(page, column)
            return (value, "") if isinstance(value, int) else (0, self._cells.text(page, column).casefold())

        header = self.horizontalHeader()
        column = header.sortIndicatorSection()
        if not 0 <= column < len(_KEYS):
            return pages
        return sorted(pages, key=key, reverse=header.sortIndicatorOrder() != _ASCENDING)

    def _cell_at(self, index: QModelIndex) -> Cell | None:
        value = self._cells.value(self.rows[index.row()], index.column())
        return None if value is None or isinstance(value, int) else Cell(value)

    def _fit_columns(self) -> None:
        metrics = self.fontMetrics()
        shown = {n: COLUMNS[key] for n, key in enumerate(_KEYS) if not self.isColumnHidden(n)}
        widths = {
            n: max(map(metrics.horizontalAdvance, (column.sample, f"{say(column.heading)}  "))) + _PADDING
            for n, column in shown.items()
            if not column.share
        }
        if (state := _KEYS.index("state")) in widths:
            pills = (Span(say(name), style="pill") for name in STANDING_NAMES.values())
            widths[state] = max(width_of(pill, self.font()) for pill in pills) + _PADDING
        left = self.viewport().width() - sum(widths.values())
        shares = sum(column.share for column in shown.values())
        for n, column in shown.items():
            self.setColumnWidth(n, widths.get(n) or left * column.share // shares)
