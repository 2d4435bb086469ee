"""The review queue: every page by site and template, with a filter and a search."""

from PySide6.QtWidgets import QMenu

from pagepith.core.storage.page_list import Filter
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row
from pagepith.gui.look.widgets import STRETCH, Pane, button, choice, row, text_box
from pagepith.gui.model.listing import Listing, listing_of, pages_in
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.names import STATE_NAMES
from pagepith.gui.panes.page_list import PageList
from pagepith.gui.qt import timer

_TYPING_MILLISECONDS = 200
"""A search reads the text of every page, so it waits for a pause in the typing."""


class QueuePane(Pane):
    def __init__(self, bench: Workbench, actions: Actions) -> None:
        super().__init__(tr("Pages"))
        self._store, self._viewing, self._review, self._actions = (
            bench.store,
            bench.viewing,
            bench.review,
            actions,
        )
        self._follows_page = True
        self.pages = PageList()
        self.search = text_box(tr("Search all pages"), tr("Search all pages"), "search")
        states = [(state, say(name)) for state, name in STATE_NAMES.items()]
        self.states = choice(
            tr("Which pages to list"), [("", tr("All")), ("new corrected drifted", tr("To review")), *states]
        )
        self._conflicts = button("", actions["conflicts"].trigger, "drifted")
        self._conflicts.hide()
        self.header.addLayout(row(STRETCH, self.states))
        self.body.addWidget(self.search)
        self.body.addWidget(self.pages, 1)
        self.body.addWidget(self._conflicts)

        typing = timer(self, _TYPING_MILLISECONDS, self._filter)
        self.search.textChanged.connect(lambda: typing.start())
        self.states.currentIndexChanged.connect(self._filter)
        self.pages.wants_rows.connect(self.refresh)
        self.pages.currentItemChanged.connect(self._on_current)
        self.pages.offer_menu(self._fill_menu)
        self._store.opened.connect(self._reset)
        self._store.changed.connect(self.refresh)
        self._viewing.page_changed.connect(self._follow_page)

    def refresh(self) -> None:
        shown, wanted, page_id = self._shown(), dict(self.pages.wanted), self._viewing.page_id
        if self._store.path:
            self._store.read(
                lambda project: listing_of(project, shown, wanted, page_id), self._show, "listing"
            )

    def redraw(self) -> None:
        self.pages.forget()
        self._follows_page = True
        self.refresh()

    def remove_selected(self) -> None:
        shown = self._shown()
        chosen = [item.value for item in self.pages.selectedItems() if isinstance(item, Row)]
        page_id = self._viewing.page_id
        self._review.remove(
            lambda project: pages_in(project, shown, chosen or ([page_id] if page_id else []))
        )

    def _shown(self) -> Filter:
        return Filter(frozenset(self.states.currentData().split()), self.search.text().strip())

    def _show(self, listing: Listing) -> None:
        current = self.pages.currentItem()
        self.pages.show_listing(listing)
        # A page that moves to another template gets a new row there.
        if self._follows_page or self.pages.currentItem() is not current:
            self._follows_page = not self.pages.show_current(self._viewing.page_id)
        self._conflicts.setText(tr("Conflicts: {count:,}", count=self._store.status.conflicts))
        self._conflicts.setVisible(bool(self._store.status.conflicts))

    def _filter(self) -> None:
        self.pages.wanted.clear()
        self.refresh()

    def _reset(self) -> None:
        self.pages.forget()
        self.search.clear()
        self.states.setCurrentIndex(0)

    def _follow_page(self) -> None:
        self._follows_page = not self.pages.show_current(self._viewing.page_id)
        if self._follows_page:
            self.pages.wanted = {key: count for key, count in self.pages.wanted.items() if count}
            self.refresh()

    def _on_current(self, current: Row | None) -> None:
        if current is not None and isinstance(current.value, int):
            self._viewing.open(current.value)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self._actions[id] for id in ("accept", "unaccept", "move", "remove")])
