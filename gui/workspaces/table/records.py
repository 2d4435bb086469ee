"""The records or pages of the template or the project, to sort, filter and arrange."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QComboBox, QMenu

from pagepith.core.export.shape import Column
from pagepith.core.inspection.fields import FieldCell, cell_area
from pagepith.core.phrase import Phrase
from pagepith.core.project.grid import Condition, GridPage, GridQuery
from pagepith.core.project.operations.columns import arranged, read_columns, save_columns
from pagepith.core.storage.changes import Change
from pagepith.gui.dialogs.columns import ask_columns
from pagepith.gui.dialogs.conversion import show_conversion
from pagepith.gui.dialogs.form import ask_text
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.widgets import GAP, OneLineLabel, Pane, button, choice, row, text_box
from pagepith.gui.messages.format_question import FormatQuestions
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.workspaces.table.grid import GridView

_TESTS = {
    "contains": Phrase("contains"),
    "equals": Phrase("is"),
    "at-least": Phrase("is at least"),
    "at-most": Phrase("is at most"),
    "empty": Phrase("is empty"),
    "odd": Phrase("is odd"),
    "doubtful": Phrase("is empty or odd"),
}
_WITHOUT_TEXT = ("empty", "odd", "doubtful")
_ASCENDING, _DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class RecordsTable(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.project.opened)
        self._model, self._project, self._current = model, model.project, model.current
        self._grid_request = LatestRequest(model.project)
        self._template_id: int | None = None
        self._page = GridPage([], "", [], [], 0, 0)
        self._columns: list[Column] = []
        self._kind: str | None = None
        self._sort, self._descending = "", False
        self._has_pending_changes = False
        self._questions_of: tuple[int | None] | None = None
        """The id of the template whose questions are shown, in a tuple. None if they must be read again."""
        self.scope = choice(tr("Pages"), [(True, tr("This template")), (False, tr("All pages"))])
        self.kind = choice(tr("A row for each"), [])
        self.filtered = choice(tr("Column to filter by"), [])
        self.test = choice(tr("Filter"), [(test, say(name)) for test, name in _TESTS.items()])
        self.wanted = text_box(tr("Text or number to filter by"), tr("Filter"))
        self.summary = OneLineLabel(role="muted")
        self.question = FormatQuestions(self, model)
        self.grid = GridView()
        self.menu = self._column_menu()
        arrange = button(f"{tr('Column')} ▾")
        arrange.setMenu(self.menu)
        for box in (self.kind, self.filtered):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(12)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        pane = Pane(tr("Table"))
        filtering = row(self.filtered, self.test, self.wanted, margin=GAP)
        pane.lay_out([pane.heading(), self.scope, self.kind, self.summary, arrange], filtering, self.grid)
        self.setLayout(row(pane))

        self._project.opened.connect(self._forget_questions)
        self._project.changed.connect(self._on_change)
        self._project.worker.jobs_changed.connect(self._follow_changes)
        self._current.snapshot_changed.connect(self._follow_template)
        for edited in (
            self.scope.activated,
            self.filtered.activated,
            self.test.activated,
            self.wanted.textChanged,
        ):
            edited.connect(self.go_stale)
        self.kind.activated.connect(self._on_kind)
        self.grid.clicked.connect(self._open)
        self.grid.activated.connect(self._open)
        header = self.grid.horizontalHeader()
        header.sectionClicked.connect(self._on_heading)
        header.sectionMoved.connect(self._on_drag)
        for widget in (self.grid, header):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(
            lambda at: self.menu.popup(self.grid.viewport().mapToGlobal(at))
        )
        header.customContextMenuRequested.connect(self._on_heading_menu)

    def refresh(self) -> None:
        test, wanted = self.test.currentData(), self.wanted.text().strip()
        self.wanted.setEnabled(test not in _WITHOUT_TEXT)
        condition = Condition(self.filtered.currentData() or "", test, wanted)
        query = GridQuery(
            self._template_id if self.scope.currentData() else None,
            self._kind,
            (condition,) if wanted or test in _WITHOUT_TEXT else (),
            self._sort,
            self._descending,
            limit=sys.maxsize,
        )
        self._project.read(read_columns).then(self._keep_columns)
        self._grid_request.read(lambda project: project.grid(query)).then(self._show)
        if self._questions_of != (query.template_id,):
            self._questions_of = (query.template_id,)
            self.question.look(query.template_id)

    def _forget_questions(self) -> None:
        self._questions_of = None

    def _keep_columns(self, columns: list[Column]) -> None:
        self._columns = columns

    def _on_change(self, change: Change) -> None:
        self._has_pending_changes |= bool(change.pages or change.elsewhere or change.templates)
        self._follow_changes()

    def _follow_changes(self) -> None:
        """Refresh after a change, once the jobs have ended. Reading all rows meanwhile would slow them."""
        if self._has_pending_changes and not any(job.title for job in self._project.worker.jobs):
            self._has_pending_changes = False
            self._forget_questions()
            self.go_stale()

    def _follow_template(self) -> None:
        if self._current.template_id != self._template_id:
            self._template_id = self._current.template_id
            if self.scope.currentData():
                self.go_stale()

    def _on_kind(self) -> None:
        self._kind = self.kind.currentData()
        self.go_stale()

    def _show(self, page: GridPage) -> None:
        names = ["", *(column.name for column in page.columns)]
        if page.kind not in ("", *page.kinds):
            self._kind = None
            self.go_stale()
            return
        self._page = page
        filtered = self.filtered.currentData() or ""
        _fill_choice(self.kind, [*((kind, kind) for kind in page.kinds), ("", tr("Pages"))], page.kind)
        self.kind.setVisible(bool(page.kinds))
        columns = [(column.source, column.heading) for column in self._all_columns()]
        _fill_choice(self.filtered, [("", tr("Any column")), *columns], filtered)
        self.summary.setText(tr("Rows: {count:,} of {total:,}", count=page.matching, total=page.total))
        self.grid.fill(page, self._shown_columns())
        sources = self.grid.cells.sources
        self.grid.horizontalHeader().setSortIndicator(
            sources.index(self._sort) if self._sort in sources else -1,
            _DESCENDING if self._descending else _ASCENDING,
        )
        if filtered not in names:
            self.go_stale()

    def _open(self, index: QModelIndex) -> None:
        grid_row = self._page.rows[index.row()]
        cell = FieldCell(self._page.kind, grid_row.record, self.grid.cells.sources[index.column()])
        self._current.open(grid_row.page_id, lambda _: self._current.go_to(cell_area, cell))

    # Columns

    def _all_columns(self) -> list[Column]:
        return arranged([column.name for column in self._page.columns], self._columns)

    def _shown_columns(self) -> list[Column]:
        return [column for column in self._all_columns() if not column.hidden]

    def _column_menu(self) -> QMenu:
        def enable() -> None:
            for action in field_actions:
                action.setEnabled(bool(self.grid.current_source()))

        def add(title: str, run: Callable[[str], object]) -> None:
            menu.addAction(title).triggered.connect(lambda: run(self.grid.current_source()))

        menu = QMenu(self)
        add(tr("Sort ascending"), partial(self._sort_by, descending=False))
        add(tr("Sort descending"), partial(self._sort_by, descending=True))
        add(tr("Type and format…"), self._ask_conversion)
        add(tr("Rename…"), self._ask_name)
        add(tr("Hide"), partial(self._change, hidden=True))
        field_actions = menu.actions()[2:]
        menu.addSeparator()
        add(
            tr("Show, rename and order columns…"),
            lambda _: ask_columns(self, self._all_columns(), self._arrange),
        )
        add(tr("Copy the selected cells"), lambda _: self.grid.copy())
        menu.aboutToShow.connect(enable)
        return menu

    def _on_heading(self, place: int) -> None:
        source = self.grid.cells.sources[place]
        self.grid.make_current(max(self.grid.currentIndex().row(), 0), place)
        self._sort_by(source, source == self._sort and not self._descending)

    def _on_heading_menu(self, at: QPoint) -> None:
        header = self.grid.horizontalHeader()
        self.grid.make_current(max(self.grid.currentIndex().row(), 0), header.logicalIndexAt(at))
        self.menu.popup(header.mapToGlobal(at))

    def _on_drag(self, _: int, old: int, new: int) -> None:
        """Save a dragged column's new place. The project stores the order, so Qt's own move is undone."""
        header, shown = self.grid.horizontalHeader(), self._shown_columns()
        header.blockSignals(True)
        header.moveSection(new, old)
        header.blockSignals(False)
        if old:
            shown.insert(max(new - 1, 0), shown.pop(old - 1))
            self._arrange([*shown, *(column for column in self._all_columns() if column.hidden)])

    def _sort_by(self, source: str, descending: bool) -> None:
        self._sort, self._descending = source, descending
        self.grid.scrollToTop()
        self.go_stale()

    def _ask_conversion(self, source: str) -> None:
        show_conversion(self, self._model, self._page.rows[self.grid.currentIndex().row()].page_id, source)

    def _ask_name(self, source: str) -> None:
        heading = next(column.heading for column in self._all_columns() if column.source == source)
        ask_text(
            self, tr("Rename column"), tr("New name:"), heading, tr("Rename"), partial(self._change, source)
        )

    def _change(self, source: str, name: str | None = None, hidden: bool = False) -> None:
        columns = []
        for column in self._all_columns():
            if column.source == source:
                columns.append(Column(source, column.name if name is None else name, hidden))
            else:
                columns.append(column)
        self._arrange(columns)

    def _arrange(self, columns: list[Column]) -> None:
        self._project.write(save_columns, columns)
        self.go_stale()


def _fill_choice(box: QComboBox, options: Iterable[tuple[str, str]], chosen: str) -> None:
    box.clear()
    for value, text in options:
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
