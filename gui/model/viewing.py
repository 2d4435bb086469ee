"""The page that is being looked at, and what is picked and lit in it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pagepith.core.document import Document
from pagepith.core.errors import InputError, PagepithError, RuleError
from pagepith.core.methods.groups import FEATURES, Feature
from pagepith.core.project.project import Project
from pagepith.gui.browser.copy import ShownCopy
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.page_snapshot import PageSnapshot, SnapshotCache
from pagepith.gui.model.pick import PageArea, Pick
from pagepith.gui.qt import timer

_LAST_PAGE = "last page"
_MOST_HISTORY = 200
_REST_MILLISECONDS = 150
"""Preparing the next page waits this long, so that it does not slow the drawing of this one."""

_LARGEST_AHEAD = 2_000_000
"""Bytes. Preparing a larger page on the chance that it is next would hold up a correction of this one."""


class Opened(NamedTuple):
    """A page with enough worked out for the web view to start on it."""

    id: int | None = None
    document: Document | None = None
    copy: ShownCopy | None = None
    problem: PagepithError | None = None
    revision: int = 0
    """The project's, when `document` was made."""


class Viewing(QObject):
    leaving = Signal()
    """The analyst has asked for another page."""
    expected = Signal(object)
    """The shown copy of the page that will probably be next, or None."""
    page_changed = Signal()
    sheet_changed = Signal()
    pick_changed = Signal()
    lit_changed = Signal()

    def __init__(self, store: OpenProject) -> None:
        super().__init__(store)
        self._store = store
        self._sheets = SnapshotCache()
        self.page_id: int | None = None
        self.copy: ShownCopy | None = None
        self.problem: PagepithError | None = None
        self.sheet: PageSnapshot | None = None
        self.pick: Pick | None = None
        self.lit = PageArea()
        self.features = FEATURES
        self.history: list[int] = []
        """The pages that were shown before this one, the latest last."""
        self.passed: set[int] = set()
        """Those that Next has gone past, and does not come back to while there are others."""
        self._narrower: list[Pick] = []
        self._remembered: int | None = None
        self._rest = timer(self, _REST_MILLISECONDS, self._look_ahead)
        store.opened.connect(self._resume)
        store.refused.connect(self.sheet_changed)
        store.changed_elsewhere.connect(self.refresh)

    @property
    def xpath(self) -> str | None:
        if self.sheet is None or self.pick is None or self.pick.group is not None:
            return None
        return self.sheet.page.paths.of(self.sheet.outline.elements[self.pick.node])

    # Pages

    def open(self, page_id: int | None, then: Callable[[PageSnapshot], object] = id) -> None:
        self.leaving.emit()
        self._store.read(lambda project: self.load(project, page_id), partial(self.show, then=then), "open")

    def back(self) -> None:
        if self.history:
            self.page_id = None
            self.open(self.history.pop())

    def refresh(self) -> None:
        """Read the page again, since its result may have changed."""

        def show(opened: Opened) -> None:
            if page_id == self.page_id:
                self.show(opened)

        page_id = self.page_id
        self._store.read(lambda project: self.load(project, page_id), show, "refresh")

    def load(self, project: Project, page_id: int | None) -> Opened:
        """On the worker. In place of a page that is gone, or of None, it gives the one to review next."""
        if page_id is None or project.queue.row(page_id) is None:
            waiting = project.queue.next()
            page_id = waiting.page_id if waiting else project.queue.first()
        if page_id is None:
            return Opened()
        try:
            document = project.page(page_id).document()
            return Opened(page_id, document, self._sheets.copy_of(document.page), revision=project.revision)
        except (InputError, RuleError) as error:
            return Opened(page_id, problem=error)

    def sheet_of(self, project: Project, opened: Opened) -> PageSnapshot | Opened:
        """On the worker. Gives the page with its problem where there can be no sheet."""
        if opened.id is None or opened.document is None:
            return opened
        try:
            stored = project.page(opened.id)
            # A correction may have come between the two steps.
            document = opened.document if opened.revision == project.revision else stored.document()
            return self._sheets.sheet_of(stored, document, self.features)
        except InputError as error:
            return Opened(opened.id, problem=error)

    def show(self, opened: Opened, then: Callable[[PageSnapshot], object] = id) -> None:
        """Start the web view on a page, and let the other panes follow."""
        if opened.document:
            self._store.read(
                lambda project: self.sheet_of(project, opened), partial(self.show_sheet, then=then), "sheet"
            )
        if opened.id != self.page_id or opened.copy is not self.copy:
            if self.page_id not in (None, opened.id):
                self.history = [*self.history[-_MOST_HISTORY:], self.page_id]
            self.page_id, self.copy, self.problem, self.sheet = opened.id, opened.copy, opened.problem, None
            self.page_changed.emit()
            self.select(None)
            self.light(PageArea())
            if opened.document is None:
                self.sheet_changed.emit()

    def show_sheet(self, sheet: PageSnapshot | Opened, then: Callable[[PageSnapshot], object] = id) -> None:
        if sheet.id != self.page_id:
            return
        if isinstance(sheet, Opened):
            self.show(sheet)
            return
        self.sheet, self.features = sheet, sheet.survey.features
        if self.pick and self.pick.group and self.pick.group not in sheet.survey.numbers:
            self.select(None)
        self.sheet_changed.emit()
        then(sheet)
        self._rest.start()

    def group_by(self, features: tuple[Feature, ...]) -> None:
        self.features = features
        self.refresh()

    def _resume(self) -> None:
        def work(project: Project) -> Opened:
            last = project.setting(_LAST_PAGE) or ""
            return self.load(project, int(last) if last.isdecimal() else None)

        self.show(Opened())
        self.history, self.passed, self._remembered = [], set(), None
        self._store.read(work, self.show, "open")

    def _look_ahead(self) -> None:
        page_id, passed = self.page_id, frozenset(self.passed)

        def work(project: Project) -> ShownCopy | None:
            waiting = project.queue.next(page_id, passed)
            if waiting is None or len(project.page(waiting.page_id).source.html) > _LARGEST_AHEAD:
                return None
            opened = self.load(project, waiting.page_id)
            self.sheet_of(project, opened)
            return opened.copy

        self.remember_page()
        self._store.read(work, self.expected.emit, "ahead")
        if self.sheet and self.sheet.template_id and len(self.sheet.page.source.html) < _LARGEST_AHEAD:
            self._store.read(partial(_warm_up, self.sheet.id), id, "warm up")

    def remember_page(self) -> None:
        def work(project: Project) -> None:
            # A project that is read-only can still be looked through.
            with suppress(PagepithError):
                project.set_setting(_LAST_PAGE, str(page_id))

        # Only once for a page, or two windows would wake each other with it for ever.
        if (page_id := self.page_id) not in (None, self._remembered):
            self._remembered = page_id
            self._store.read(work, id)

    # The pick

    def select(self, pick: Pick | None) -> None:
        # Until a page's sheet has come, the panes still show the page before it.
        if pick == self.pick or (pick and not self.sheet):
            return
        had_group = self.pick is not None and self.pick.group is not None
        self.pick, self._narrower = pick, []
        self.pick_changed.emit()
        if self.sheet and pick and pick.group is not None:
            self.light(PageArea.of_blocks(self.sheet.outline, pick.blocks(self.sheet.page)))
        elif had_group:
            self.light(PageArea())

    def widen(self) -> None:
        """With nothing picked, start from the main region."""
        if self.sheet and self.pick is None:
            self.select(Pick(next(iter(self.sheet.selection.roots), 0)))
        elif self.sheet and self.pick and (wider := self.pick.wider(self.sheet.outline)):
            way_back = [*self._narrower, self.pick]
            self.select(wider)
            self._narrower = way_back

    def narrow(self) -> None:
        """Go back the way that widening came, and from there on towards the most text."""
        if self._narrower:
            *way_back, narrower = self._narrower
            self.select(narrower)
            self._narrower = way_back
        elif self.sheet and self.pick:
            self.select(self.pick.narrower(self.sheet.outline) or self.pick)

    def step(self, by: int) -> None:
        """Pick the block after this one, or the one before: the keyboard's way through the page."""
        if self.sheet and (count := len(self.sheet.outline.texts)):
            blocks = self.pick.blocks(self.sheet.page) if self.pick else ()
            block = blocks[-1 if by > 0 else 0] + by if blocks else next(iter(self.sheet.selection.texts), 0)
            self.select(Pick.of_block(self.sheet.outline, min(max(block, 0), count - 1)))

    def light(self, place: PageArea) -> None:
        if place != self.lit:
            self.lit = place
            self.lit_changed.emit()

    def go_to(self, find: Callable[[Document], PageArea]) -> None:
        """Pick the first node of a place, and light them all. `find` runs on the worker."""

        def show(place: PageArea) -> None:
            if self.sheet and self.sheet.page is document.page:
                self.select(Pick(place.nodes[0]) if place.nodes else None)
                self.light(place if len(place.nodes) > 1 else PageArea())

        if self.sheet:
            document = self.sheet.document
            self._store.worker.call(partial(find, document), show, "go to")


def _warm_up(page_id: int, project: Project) -> None:
    """A correction is tried on its template's sample pages. Any question gets them parsed."""
    with suppress(PagepithError):
        if template := project.page(page_id).template:
            template.share("body")
