"""The list beside the pages: sites with their templates, and the lines that recur."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal

from pagepith.core.project.check.recurring_lines import RecurringLine
from pagepith.core.project.operations.page_list import standing_of
from pagepith.core.project.queue import Section
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.i18n import tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.spans import Cell, Span
from pagepith.gui.look.widgets import Label, Pane, strip

_MOST_LINES = 200


class Scope(NamedTuple):
    """Which pages are listed. If no member is set, all pages are."""

    site: str | None = None
    template_id: int | None = None
    """0 for the pages that have no template."""
    line: RecurringLine | None = None

    def pages_among(self, pages: Collection[ListedPage]) -> list[ListedPage]:
        if self.line:
            page_ids = set(self.line.page_ids)
            return [page for page in pages if page.id in page_ids]
        of_site = (page for page in pages if self.site in (None, page.site))
        return [page for page in of_site if self.template_id in (None, page.template_id or 0)]


class SitesPane(Pane):
    scope_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Sites"))
        self.scope = Scope()
        self.sites = Rows(tr("Sites"), [""])
        self.lines = Rows(tr("Recurring lines"), [""])
        self._lines_heading = strip(Label(tr("Recurring lines"), "title"), role="header")
        self._lines_heading.setToolTip(tr("Lines that are kept on many of a site's pages"))
        self.lay_out([self.heading()], self.sites, self._lines_heading, self.lines)
        for rows in (self.sites, self.lines):
            rows.use_cell_delegate()
            rows.itemSelectionChanged.connect(lambda rows=rows: self._on_selection(rows))
        self.show_all([], [], [])

    def show_all(
        self, sections: Sequence[Section], pages: Collection[ListedPage], lines: Sequence[RecurringLine]
    ) -> None:
        """Fill both lists. If the chosen scope is no longer listed, choose all pages."""
        _refill(self.sites, list(_site_rows(sections, pages)))
        _refill(self.lines, [_line_row(line) for line in lines[:_MOST_LINES]])
        for part in (self._lines_heading, self.lines):
            part.setVisible(bool(lines))
        listed = (row.value for row in chain(self.sites.every_row(), self.lines.every_row()))
        self.scope = next((scope for scope in listed if _key(scope) == _key(self.scope)), Scope())
        self._show_scope()

    def _show_scope(self) -> None:
        for rows in (self.sites, self.lines):
            with QSignalBlocker(rows):
                scope_row = next((row for row in rows.every_row() if row.value == self.scope), None)
                if scope_row is None:
                    rows.clearSelection()
                elif not scope_row.isSelected():
                    rows.setCurrentItem(scope_row)

    def _on_selection(self, rows: Rows) -> None:
        if (scope := rows.chosen()) is not None:
            self.scope = scope
            self._show_scope()
            self.scope_changed.emit()


def _key(scope: Scope) -> object:
    """Return what identifies a scope. A recurring line is identified by its text, since its pages change."""
    return scope.site, scope.template_id, scope.line and scope.line.text


def _refill(rows: Rows, wanted: list[Row]) -> None:
    if [(row.value, row.cell) for row in wanted] != [(row.value, row.cell) for row in rows.rows()]:
        place = rows.verticalScrollBar().value()
        with QSignalBlocker(rows):
            rows.fill(wanted)
        rows.doItemsLayout()
        rows.verticalScrollBar().setValue(place)


def _site_rows(sections: Sequence[Section], pages: Collection[ListedPage]) -> Iterator[Row]:
    waiting = Counter((page.site, page.template_id) for page in pages if standing_of(page) == "review")

    def end(section: Section) -> Span:
        if count := waiting[section.site, section.template_id]:
            return Span(tr("{count:,} to review", count=count), "warning", "pill")
        if section.settled:
            return Span(tr("settled"), "good", "pill")
        return _count(sum(section.counts.values()))

    yield _row(Scope(), tr("All sites"), _count(len(pages)))
    for site, group in groupby(sections, lambda section: section.site):
        site_sections = list(group)
        name = site or tr("No address")
        # A site that has one template, or none, needs no second row for it.
        if len(site_sections) == 1:
            yield _row(Scope(site), name, end(site_sections[0]))
            continue
        yield _row(Scope(site), name, _count(sum(sum(section.counts.values()) for section in site_sections)))
        for section in site_sections:
            template = section.template_name or tr("No template")
            short = template.removeprefix(site).strip(" ,") or template
            yield _row(Scope(site, section.template_id or 0), short, end(section), indent="    ")


def _line_row(line: RecurringLine) -> Row:
    return _row(Scope(line.site, line=line), line.text, _count(len(line.page_ids)))


def _count(count: int) -> Span:
    return Span(f"{count:,}", "muted")


def _row(scope: Scope, text: str, end: Span, indent: str = "") -> Row:
    row = Row(scope, text)
    row.cell = Cell([Span(f" {indent}{row.text(0)}")], end)
    row.explain(0, text)
    row.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, end.text)
    return row
