"""The rows or values that are offered on the page that is shown."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from threading import Lock

from PySide6.QtCore import QObject, Signal

from pagepith.core.document import Document
from pagepith.core.inspection.offers import Offer, offers_of, unasked_offer
from pagepith.core.inspection.pick import PageArea
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.operations.by_id import on_page
from pagepith.core.project.project_page import ProjectPage
from pagepith.gui.i18n import tr
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.review import ReviewModel
from pagepith.gui.model.worker import Job

_DELAY_SECONDS = 0.15
"""Looking for lists waits this long, so that it does not slow the drawing of the page."""


class Offers(QObject):
    changed = Signal()
    list_taken = Signal()

    def __init__(self, project: OpenProject, current: CurrentPage, review: ReviewModel) -> None:
        super().__init__(project)
        self._project, self._current, self._review = project, current, review
        self.offer: Offer | None = None
        self._search: Job[Offer | None] | None = None
        self._searching = Lock()
        """A cancelled search keeps running. The page's next search waits for it, and reuses its results."""
        current.page_changed.connect(self._on_new_page)
        current.snapshot_changed.connect(self._start_search)

    def list_all(self, then: Callable[[int, list[Offer]], object]) -> None:
        """Call `then` with the page's id and all the offers that the page has."""
        if snapshot := self._current.snapshot:
            self._project.compute(offers_of, snapshot.document).then(partial(then, snapshot.id))

    def take_offered(self) -> None:
        if (offer := self.offer) and (page_id := self._current.page_id):
            self.take(page_id, offer, offer.chosen)

    def take(self, page_id: int, offer: Offer, columns: Sequence[str]) -> None:
        self._withdraw()
        if offer.number is None:
            self._project.write(on_page(page_id, ProjectPage.take_fields, columns))
        else:
            self._project.write(on_page(page_id, ProjectPage.take_list, offer.number, columns))
        self._current.highlight(PageArea())
        is_list = offer.number is not None
        if is_list:
            self.list_taken.emit()
        self._review.marked.emit(
            tr("The rows are now in the table.") if is_list else tr("The values are now fields.")
        )

    def _on_new_page(self) -> None:
        self._searching = Lock()
        self._withdraw()

    def _withdraw(self) -> None:
        self._project.worker.cancel(self._search)
        self._show(None)

    def _start_search(self) -> None:
        self._project.worker.cancel(self._search)
        if snapshot := self._current.snapshot:
            steps = _finding(snapshot.document, self._searching)
            self._search = self._project.worker.start("", steps).then(self._show)

    def _show(self, offer: Offer | None) -> None:
        if offer != self.offer:
            self.offer = offer
            self.changed.emit()


def _finding(document: Document, searching: Lock) -> Steps[Offer | None]:
    def find() -> Offer | None:
        with searching:
            return unasked_offer(document)

    yield from in_background(partial(time.sleep, _DELAY_SECONDS))
    return (yield from in_background(find))
