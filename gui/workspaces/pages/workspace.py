"""The Pages workspace: every page in one table, with a search, filters, and a button to accept sure pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QMenu, QWidget

from pagepith.core.inspection.search import search_area
from pagepith.core.methods.doubt import SURE
from pagepith.core.phrase import Phrase
from pagepith.core.project.operations.page_details import PageDetails
from pagepith.core.project.operations.page_list import standing_of
from pagepith.core.search import phrase_query
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.actions import Actions
from pagepith.gui.commands.collect import CollectCommands
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.buttons import Segments, key_button, menu_button, switch
from pagepith.gui.look.widgets import (
    PANE_GAP,
    STRETCH,
    Label,
    button,
    choice,
    column,
    row,
    set_role,
    shortened,
    splitter,
    text_box,
    widget_with_layout,
)
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.qt import timer
from pagepith.gui.workspaces.pages.collection_card import CollectionCards
from pagepith.gui.workspaces.pages.sites import SitesPane
from pagepith.gui.workspaces.pages.table import COLUMNS, PagesTable

_TYPING_MILLISECONDS = 200
"""A search reads the text of every page, so it waits for a pause in the typing."""

_FILTERS: dict[str, tuple[str, Callable[[ListedPage, PageDetails], bool]]] = {
    "all": (Phrase("All"), lambda page, details: True),
    "review": (Phrase("To review"), lambda page, details: standing_of(page) == "review"),
    "odd": (Phrase("Odd"), lambda page, details: details.is_odd(page.id)),
    "changed": (
        Phrase("Changed"),
        lambda page, details: page.id in details.changed or page.id in details.new,
    ),
    "gone": (Phrase("Gone"), lambda page, details: page.gone),
}
_MENU = "page-details", "tag", "unaccept", "move", "site", "remove"


class PagesWorkspace(QWidget):
    selection_changed = Signal()

    def __init__(self, model: WindowModel, actions: Actions, collecting: CollectCommands) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages"))
        self._model, self._list, self._actions = model, model.page_list, actions
        self._sure: list[int] = []
        self._follows_page = True
        self.summary = MessageSource(self)
        self.summary.can_be_dismissed = False
        self.search = text_box(
            tr("Search all pages"), tr('Search words, "a phrase" or /a pattern/'), "search"
        )
        self.search.setMaximumWidth(340)
        self.filters = Segments(
            tr("Which pages to list"), {key: say(title) for key, (title, _) in _FILTERS.items()}
        )
        self.tag = choice(tr("Tag"), [])
        self.tag.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.tag.setMinimumContentsLength(8)
        self.tag.hide()
        self.accept_sure = button("", self._accept_sure)
        self.accept_sure.setToolTip(tr("Accepts the listed pages that are sure and have nothing odd."))
        self.sites = SitesPane()
        self.cards = CollectionCards(model.collector, collecting)
        self.line = Label(wrap=True)
        self.drop_line = button(tr("Drop this line"), self._drop_line)
        self._line_card = _card(row(self.line, self.drop_line, margin=10))
        self.table = PagesTable()
        options = menu_button(tr("Options of the list"))
        options.setProperty("role", "framed")
        self.shows_ends = switch(options.menu(), tr("Show the first and last lines"), self._refresh)
        sorting = options.menu().addMenu(tr("Sort by"))
        for key, page_column in COLUMNS.items():
            sorting.addAction(say(page_column.heading)).triggered.connect(partial(self._sort_by, key))
        options.menu().addAction(actions["accept-many"])
        spot_check = key_button(actions["spot-check"], shows_key=False)
        tools = row(self.search, self.filters, self.tag, STRETCH, spot_check, self.accept_sure, options)
        tools.setStretch(0, 10)
        listed = column(self.cards, self._line_card, _card(row(self.table, margin=3)))
        listed.setStretch(2, 1)
        listed.setSpacing(PANE_GAP)
        layout = column(tools, splitter("pages", {self.sites: 19, widget_with_layout(listed): 81}))
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self._typing = timer(self, _TYPING_MILLISECONDS, self._search)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self._leave_search)
        self.filters.chosen.connect(self._refresh)
        self.tag.activated.connect(self._refresh)
        self.sites.scope_changed.connect(self._refresh)
        self.table.activated.connect(self._open)
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self._list.changed.connect(self._refresh)
        model.project.status_changed.connect(self._refresh)
        model.project.opened.connect(self._reset)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._follows_page = True
            self._list.watch(True)
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._list.watch(False)

    def _reset(self) -> None:
        self.search.clear()
        self.filters.choose("all")

    def _search(self) -> None:
        self._typing.stop()
        self._list.search(self.search.text().strip())

    def _leave_search(self) -> None:
        if self._typing.isActive():
            self._search()
        self.table.setFocus()

    def _sort_by(self, key: str, _: bool = False) -> None:
        self.table.sort_by(key)

    def _refresh(self, *_: object) -> None:
        if not self.isVisible():
            return
        all_pages = self._list.pages.values()
        details, hits = self._list.details, self._list.hits
        self.sites.show_all(self._model.project.status.sections, all_pages, details.recurring_lines)
        scope = self.sites.scope
        matching = [page for page in scope.pages_among(all_pages) if hits is None or page.id in hits]
        self._list_tags()
        if tag := self.tag.currentData():
            matching = [page for page in matching if tag in page.tags]
        passing = {
            key: [page for page in matching if test(page, details)] for key, (_, test) in _FILTERS.items()
        }
        for key, segment in self.filters.buttons.items():
            widest = f"{len(all_pages):,}" if key in ("all", "review") else "00"
            segment.set_hint(f"{len(passing[key]):,}", widest)
        listed = passing[self.filters.current]
        self.table.show_columns(self._columns())
        self.table.fill(listed, details, hits)
        if self._follows_page and listed:
            self._follows_page = False
            self.table.select_page(self._model.current.page_id)
        self.cards.show_site(scope.site)
        self._line_card.setVisible(scope.line is not None)
        if line := scope.line:
            text = tr(
                "“{text}” is kept on {count:,} of the site's {total:,} pages.",
                text=shortened(line.text, 300),
                count=len(line.page_ids),
                total=line.site_pages,
            )
            self.line.setText(text)
        self._show_summary(listed)

    def _list_tags(self) -> None:
        tags = sorted({tag for page in self._list.pages.values() for tag in page.tags})
        chosen = self.tag.currentData()
        if tags != [self.tag.itemData(number) for number in range(1, self.tag.count())]:
            self.tag.clear()
            self.tag.addItem(tr("Any tag"), "")
            for tag in tags:
                self.tag.addItem(tag, tag)
            self.tag.setCurrentIndex(max(self.tag.findData(chosen), 0))
        self.tag.setVisible(bool(tags))

    def _columns(self) -> set[str]:
        """Return the keys of the columns to show. A column that no page could fill is left out."""
        all_pages = self._list.pages.values()
        keys = {"title", "state", "words", "notes"}
        if self.shows_ends.isChecked():
            keys |= {"first", "last"}
        else:
            if any(page.date for page in all_pages):
                keys.add("date")
            if any(page.author for page in all_pages):
                keys.add("author")
            if self._model.collector.collections or self._list.details.files:
                keys.add("files")
            if any(page.note or page.tags for page in all_pages):
                keys.add("own note")
        if self._list.hits is not None:
            keys -= {"author", "files"}
            keys.add("found")
        return keys

    def _show_summary(self, listed: list[ListedPage]) -> None:
        details, problem = self._list.details, self._list.problem
        sure = [page.id for page in listed if standing_of(page) == "sure"]
        self._sure = [page_id for page_id in sure if not details.is_odd(page_id)]
        count = len(self._sure)
        many = tr("Accept the {count:,} sure pages", count=count) if count else tr("Accept the sure pages")
        self.accept_sure.setText(tr("Accept the sure page") if count == 1 else many)
        # Until the pages have been compared, an odd page could be counted as sure.
        self.accept_sure.setEnabled(bool(count) and self._list.has_details)
        set_role(self.search, "bad" if problem else "")
        sentences = [tr("{pages}. Enter opens the selected page in Review.", pages=pages(len(listed)))]
        if not self._list.has_details:
            sentences.append(tr("Pagepith is still comparing the pages, so more may turn out to be odd."))
        elif odd := len(sure) - count:
            sentences.append(tr("Sure but odd, and left for you to look at: {count:,}.", count=odd))
        self.summary.post(Message(say(problem), "bad") if problem else Message(" ".join(sentences), "muted"))

    def _accept_sure(self) -> None:
        self._model.review.accept_above(SURE, None, self._sure)

    def _drop_line(self) -> None:
        if line := self.sites.scope.line:
            self._model.review.drop_line(line)

    def _open(self) -> None:
        """Open the current row's page, and go to the search hit or the recurring line in it."""
        current, line = self._model.current, self.sites.scope.line
        query = self._list.query or (phrase_query(line.text) if line else "")
        if page_id := self.table.current_page():
            current.open(page_id, (lambda _: current.go_to(search_area, query)) if query else None)

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Open in Review")).triggered.connect(self._open)
        menu.addActions([self._actions[id] for id in _MENU])
        menu.popup(self.table.viewport().mapToGlobal(at))


def _card(layout: QBoxLayout) -> QFrame:
    """Return a card around the layout. The layout's first item takes the spare room."""
    card = QFrame()
    card.setProperty("role", "card")
    layout.setStretch(0, 1)
    card.setLayout(layout)
    return card
