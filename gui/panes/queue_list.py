"""The queue's rows: sites, their templates, and their pages."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem

from pagepith.core.project.operations.queue_listing import CHUNK, Listing, SectionKey, key_of, title_of
from pagepith.core.project.queue import Section
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.icons import icon, progress_ring
from pagepith.gui.look.rows import RIGHT, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.names import STATE_NAMES, STATE_ROLES

_MORE = None
"""The value of the row that stands for a section's further pages."""

_ONLY_THIS_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


class QueueList(Rows):
    """A row's value is a site's name, a `SectionKey` or a page's id."""

    wants_rows = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Pages"), ["", ""], tr("No page matches."), nested=True)
        self.wanted: dict[SectionKey, int] = {}
        self._pages: dict[int, Row] = {}
        self._ends: list[Row] = []
        self.setIndentation(9)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.itemExpanded.connect(lambda row: self._want(row, CHUNK))
        self.itemCollapsed.connect(lambda row: self._want(row, 0))
        self.verticalScrollBar().valueChanged.connect(self._want_more)

    def show_listing(self, listing: Listing) -> None:
        """Rows that stay are changed in place, which keeps the scroll position and the selection."""
        sites = {site: list(found) for site, found in groupby(listing.sections, lambda section: section.site)}
        totals = (sum(section.counts.values()) for section in listing.sections)
        self.fit(None, max(["100%", *(_progress(total, total) for total in totals)], key=len))
        # A site that has one template, or none, needs no second row for it.
        tops = [
            key_of(first) if not others and first.template_name in (None, site) else site
            for site, (first, *others) in sites.items()
        ]
        self._pages, self._ends = {}, []
        with QSignalBlocker(self):
            for top, sections in zip(_match(self.invisibleRootItem(), tops), sites.values(), strict=True):
                self._draw_site(top, sections)
                rows = [top] if isinstance(top.value, tuple) else _match(top, [key_of(s) for s in sections])
                for row, section in zip(rows, sections, strict=True):
                    self._draw_section(row, section, listing.rows.get(key_of(section)))

    def reset_rows(self) -> None:
        self.wanted, self._pages, self._ends = {}, {}, []
        with QSignalBlocker(self):
            self.clear()

    def show_current(self, page_id: int | None) -> bool:
        """If this page is listed, select it and nothing else. Returns whether it is listed."""
        row = self._pages.get(page_id or 0)
        if row is None:
            return False
        with QSignalBlocker(self):
            in_sight = self.viewport().rect().contains(self.visualItemRect(row).center())
            # Without a flag, Qt adds the row to the selection if a shortcut's Ctrl or Shift is still held.
            self.setCurrentItem(row, 0, _ONLY_THIS_ROW)
        if not in_sight:
            self.scrollToItem(row, self.ScrollHint.PositionAtCenter)
        return True

    def select_nothing(self) -> None:
        with QSignalBlocker(self):
            self.selectionModel().clear()

    def _draw_site(self, row: Row, sections: list[Section]) -> None:
        if not row.font(0).bold():
            font = self.font()
            font.setBold(True)
            row.setFont(0, font)
            row.setText(0, sections[0].site or tr("No address"))
            row.explain(0, row.text(0))
        if isinstance(row.value, str) and row.shown is None:
            row.shown = True
            row.setFirstColumnSpanned(True)
            row.setExpanded(True)

    def _draw_section(self, row: Row, section: Section, listed: list[ListedPage] | None) -> None:
        total = sum(section.counts.values())
        if row.shown != section:
            row.shown = section
            done = section.counts.get("accepted", 0) + section.counts.get("skipped", 0)
            name = section.template_name or tr("No template")
            if row.parent() is not None:
                row.setText(0, name.removeprefix(section.site).strip(" ,") or name)
            row.setIcon(
                0, icon("accept-many", colours().good) if section.settled else progress_ring(done / total)
            )
            row.setText(1, _progress(done, total))
            row.setTextAlignment(1, RIGHT)
            row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            counts = [f"{say(STATE_NAMES[state])}: {count:,}" for state, count in section.counts.items()]
            counts += [tr("Settled")] * section.settled
            for column in (0, 1):
                row.explain(column, "\n".join([section.template_name or row.text(0), *counts]))
        row.setExpanded(listed is not None)
        if listed is None:
            return
        rows = _match(row, [page.id for page in listed] + [_MORE] * (len(listed) < total))
        for page_row, page in zip(rows, listed, strict=False):
            self._pages[page.id] = page_row
            if page_row.shown != page:
                _draw_page(page_row, page)
        if len(listed) < total:
            rows[-1].setText(0, tr("{count:,} more…", count=total - len(listed)))
            rows[-1].setFlags(Qt.ItemFlag.NoItemFlags)
            self._ends.append(rows[-1])

    def _want(self, row: Row, count: int) -> None:
        if isinstance(row.value, tuple):
            self.wanted[row.value] = count
            self.wants_rows.emit()

    def _want_more(self) -> None:
        for end in self._ends:
            section = end.parent()
            if isinstance(section, Row) and self.visualItemRect(end).intersects(self.viewport().rect()):
                # Doubling reaches the end of a long section in few steps.
                self._want(section, 2 * section.childCount())


def _progress(done: int, total: int) -> str:
    return f"{done}/{total}" if total < 1000 else f"{done * 100 // total}%"


def _draw_page(row: Row, page: ListedPage) -> None:
    row.shown = page
    role = "warning" if page.conflicted else STATE_ROLES.get(page.state, "muted")
    version = tr(" (version {number})", number=page.version) if page.version > 1 else ""
    title = " ".join(title_of(page)[:200].split()) + version
    if page.list_number:
        title = tr("List page {number}", number=page.list_number)
    row.setText(0, tr("(gone) {title}", title=title) if page.gone else title)
    row.setIcon(0, icon("drifted" if page.conflicted else page.state, getattr(colours(), role)))
    row.setText(1, "" if page.confidence is None else f"{page.confidence:.0%}")
    row.setTextAlignment(1, RIGHT)
    row.tint(1, colours().muted)
    state = say(STATE_NAMES[page.state])
    conflict = tr("A rule conflicts with its accepted result.") if page.conflicted else None
    notes = (title_of(page), page.url or page.name, state, page.failure and say(page.failure), conflict)
    row.explain(0, "\n".join(filter(None, notes)))
    row.setToolTip(1, tr("How likely it is that the result needs no correction"))
    row.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, state)


def _match(parent: QTreeWidgetItem, values: Sequence[Hashable]) -> list[Row]:
    """Make a parent's rows those of `values`, in that order, reusing the ones that it has."""
    children = map(parent.child, range(parent.childCount()))
    present = {child.value: child for child in children if isinstance(child, Row)}
    if list(present) != list(values):
        wanted = set(values)
        for position, value in reversed(list(enumerate(present))):
            if value not in wanted:
                parent.takeChild(position)
        for position, value in enumerate(values):
            if value not in present:
                present[value] = Row(value)
            elif parent.child(position) is present[value]:
                continue
            else:
                parent.removeChild(present[value])
                present[value].shown = None
            parent.insertChild(position, present[value])
    return [present[value] for value in values]
