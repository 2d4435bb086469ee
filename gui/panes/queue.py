"""The review queue: every page by site and template, with a filter and a search."""

from PySide6.QtWidgets import QMenu

from pagepith.core.project.operations.queue_listing import Chosen, Listing, list_queue
from pagepith.core.storage.changes import Change
from pagepith.core.storage.page_list import Filter
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.accept_many import AcceptManyDialog
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row
from pagepith.gui.look.widgets import STRETCH, Pane, button, choice, row, text_box
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import STATE_NAMES
from pagepith.gui.panes.queue_list import QueueList
from pagepith.gui.qt import timer

_TYPING_MILLISECONDS = 200
"""A search reads the text of every page, so it waits for a pause in the typing."""


class QueuePane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("Pages"))
        self._project, self._current = model.project, model.current
        self._listing_request = LatestRequest(model.project)
        self._actions = actions
        self._follows_page = True
        self._analyst_selected = False
        """Whether the selection is as the analyst left it, not as this pane set it."""
        self.pages = QueueList()
        self.search = text_box(tr("Search all pages"), tr("Search all pages"), "search")
        states = [(state, say(name)) for state, name in STATE_NAMES.items()]
        self.states = choice(
            tr("Which pages to list"), [("", tr("All")), ("new corrected drifted", tr("To review")), *states]
        )
        self._conflicts = button("", actions["conflicts"].trigger, "drifted")
        self._conflicts.hide()
        self._settled_ids: set[int | None] = set()
        """The settled templates that still have pages to accept."""
        self.settled = button(
            tr("Settled: accept the rest…"),
            lambda: AcceptManyDialog(self, model, this_template=True).open(),
            "accept-many",
        )
        self.settled.setToolTip(tr("This template is settled: its other pages probably need no click."))
        self.settled.hide()
        self.header.addLayout(row(STRETCH, self.states))
        self.body.addWidget(self.search)
        self.body.addWidget(self.pages, 1)
        self.body.addWidget(self.settled)
        self.body.addWidget(self._conflicts)

        typing = timer(self, _TYPING_MILLISECONDS, self._filter)
        self.search.textChanged.connect(lambda: typing.start())
        self.states.currentIndexChanged.connect(self._filter)
        self.pages.wants_rows.connect(self.refresh)
        self.pages.currentItemChanged.connect(self._on_current)
        self.pages.offer_menu(self._fill_menu)
        self._project.opened.connect(self._reset)
        self._project.changed.connect(self._on_change)
        self._project.status_changed.connect(self._show_conflicts)
        self._current.page_changed.connect(self._follow_page)
        self._current.snapshot_changed.connect(self._show_settled)

    def refresh(self) -> None:
        shown, wanted, page_id = self._shown(), dict(self.pages.wanted), self._current.page_id
        if self._project.path:
            self._listing_request.read(list_queue, shown, wanted, page_id).then(self._show)

    def redraw(self) -> None:
        self.pages.reset_rows()
        self._follows_page = True
        self.refresh()

    def selected(self) -> tuple[Filter, Chosen]:
        """The selected rows, or else the page that is shown."""
        chosen = [item.value for item in self.pages.selectedItems() if isinstance(item, Row)]
        page_id = self._current.page_id
        return self._shown(), chosen or ([page_id] if page_id else [])

    def _on_change(self, change: Change) -> None:
        if change.affects_listing:
            self.refresh()

    def _shown(self) -> Filter:
        return Filter(frozenset(self.states.currentData().split()), self.search.text().strip())

    def _show(self, listing: Listing) -> None:
        current = self.pages.currentItem()
        self.pages.show_listing(listing)
        waiting = (each for each in listing.sections if each.counts.keys() & {"new", "corrected"})
        self._settled_ids = {each.template_id for each in waiting if each.settled}
        self._show_settled()
        # A page that moves to another template gets a new row there.
        if self._follows_page or self.pages.currentItem() is not current:
            self._select_page()

    def _show_settled(self) -> None:
        self.settled.setVisible(self._current.template_id in self._settled_ids)

    def _show_conflicts(self) -> None:
        self._conflicts.setText(tr("Conflicts: {count:,}", count=self._project.status.conflicts))
        self._conflicts.setVisible(bool(self._project.status.conflicts))

    def _filter(self) -> None:
        self.pages.wanted.clear()
        self.refresh()

    def _reset(self) -> None:
        self.pages.reset_rows()
        self.search.clear()
        self.states.setCurrentIndex(0)
        self.refresh()

    def _follow_page(self) -> None:
        if self._current.is_chosen_in_queue and self._analyst_selected:
            # The analyst may be selecting several rows, and may already have gone on to another.
            return
        self._select_page()
        if self._follows_page:
            self.pages.select_nothing()
            self.pages.wanted = {key: count for key, count in self.pages.wanted.items() if count}
            self.refresh()

    def _select_page(self) -> None:
        self._analyst_selected = False
        self._follows_page = not self.pages.show_current(self._current.page_id)

    def _on_current(self, current: Row | None) -> None:
        if current is not None and isinstance(current.value, int):
            self._analyst_selected, self._follows_page = True, False
            self._current.open(current.value, chosen_in_queue=True)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self._actions[id] for id in ("accept", "unaccept", "move", "site", "remove")])
