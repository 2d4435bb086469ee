"""The template's pages by their fields, with empty and odd values marked."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox

from pagepith.core.inspection import field_area
from pagepith.core.project.operations import CHUNK, Change, FieldRow, FieldTable, field_table
from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.icons import icon
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, OneLineLabel, column, row
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.tabs.tab import Tab

_NOTHING = FieldTable([], [])
_WIDEST_COLUMN = 260


class TableTab(Tab):
    def __init__(self, model: WindowModel) -> None:
        super().__init__()
        self._project, self._current = model.project, model.current
        self._template_id: int | None = None
        self._table = _NOTHING
        self._used: set[str] = set()
        self._listed: list[FieldRow] = []
        self._summary = OneLineLabel(role="muted")
        self._summary.setIndent(GAP)
        self.doubtful = QCheckBox(tr("Only pages with an empty or odd value"))
        self.cells = Rows(tr("Pages by fields"), [""])
        self.cells.setSelectionBehavior(Rows.SelectionBehavior.SelectItems)
        self.cells.setAllColumnsShowFocus(False)
        self.setLayout(column(row(self._summary, self.doubtful), self.cells, margin=GAP))

        self._project.changed.connect(self._on_change)
        self._project.opened.connect(self.go_stale)
        self._current.snapshot_changed.connect(self._follow_template)
        self.doubtful.toggled.connect(self._list)
        self.cells.itemClicked.connect(self._open)
        self.cells.itemActivated.connect(self._open)
        self.cells.verticalScrollBar().valueChanged.connect(self._on_scroll)

    def refresh(self) -> None:
        if template_id := self._template_id:
            self._project.read(field_table, template_id).then(self._show)
        else:
            self._show(_NOTHING)

    def redraw(self) -> None:
        self._list()

    def _on_change(self, change: Change) -> None:
        if change.pages or change.elsewhere or self._template_id in change.templates:
            self.go_stale()

    def _follow_template(self) -> None:
        if self._current.template_id != self._template_id:
            self._template_id = self._current.template_id
            self.go_stale()

    def _show(self, table: FieldTable) -> None:
        if table != self._table or not table.rows:
            self._table = table
            self._list()

    def _list(self) -> None:
        table, place = self._table, self.cells.verticalScrollBar().value()
        filled = {name: sum(bool(each.values.get(name)) for each in table.rows) for name in table.names}
        # A site that names no authors has nothing wrong with it, so a wholly empty column marks no page.
        self._used = {name for name, count in filled.items() if count}
        doubtful = [each for each in table.rows if each.odd or not all(map(each.values.get, self._used))]
        self._listed = doubtful if self.doubtful.isChecked() else table.rows
        summary = tr(
            "{pages}, {count:,} with an empty or odd value.",
            pages=pages(len(table.rows)),
            count=len(doubtful),
        )
        self._summary.setText(summary if table.rows else "")
        self.cells.empty.setText(
            tr("Every page has a usual value for every field.")
            if table.rows
            else tr("When the page has a template, all its pages are compared here.")
        )
        self.cells.clear()
        self.cells.setColumnCount(len(table.names) + 1)
        self.cells.setHeaderLabels(
            [tr("Page"), *(f"{name}  {filled[name]:,}/{len(table.rows):,}" for name in table.names)]
        )
        self.cells.setHeaderHidden(not table.rows)
        self._list_more(place + CHUNK)
        for number in range(self.cells.columnCount()):
            self.cells.resizeColumnToContents(number)
            self.cells.setColumnWidth(number, min(self.cells.columnWidth(number) + 2 * GAP, _WIDEST_COLUMN))
        self.cells.doItemsLayout()
        self.cells.verticalScrollBar().setValue(place)

    def _list_more(self, count: int) -> None:
        shown = self.cells.topLevelItemCount()
        self.cells.addTopLevelItems([self._row(each) for each in self._listed[shown : shown + count]])

    def _on_scroll(self, place: int) -> None:
        if place and place == self.cells.verticalScrollBar().maximum():
            self._list_more(CHUNK)

    def _row(self, listed: FieldRow) -> Row:
        names, address = self._table.names, listed.page.url or listed.page.name
        texts = [" | ".join(listed.values.get(name, [])[:5]) for name in names]
        made = Row(listed.page.id, address.rstrip("/").rpartition("/")[2], *texts)
        made.explain(0, address)
        for number, (name, text) in enumerate(zip(names, texts, strict=True), 1):
            made.explain(number, text)
            if name in listed.odd:
                made.setIcon(number, icon("drifted", colours().warning))
                made.setBackground(number, QColor(colours().warning_wash))
                made.explain(number, tr("Unlike the other pages' values: {text}", text=text))
            elif not text and name in self._used:
                made.setText(number, tr("(empty)"))
                made.tint(number, colours().bad)
                made.setBackground(number, QColor(colours().bad_wash))
        return made

    def _open(self, cell: Row, number: int) -> None:
        name = self._table.names[number - 1] if number else ""
        self._current.open(cell.value, lambda _: self._current.go_to(field_area, name))
