"""The page that is being looked at, and what is picked and highlighted in it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from pagepith.core.document import Document
from pagepith.core.errors import PagepithError
from pagepith.core.inspection.inert_copy import InertCopy
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.questions import MOST_QUESTIONS, Question
from pagepith.core.methods.groups import FEATURES, Feature
from pagepith.core.project.operations.snapshot import (
    LoadedPage,
    PageSnapshot,
    PreloadedPage,
    load_last_page,
    load_page,
    preload_next_page,
    prepare_for_decisions,
    reload_page,
    remember_last_page,
    take_snapshot,
)
from pagepith.core.storage.changes import Change
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.qt import timer

T = TypeVar("T")

_MOST_HISTORY = 200
_PRELOAD_DELAY_MILLISECONDS = 150
"""Preparing the next page waits this long, so that it does not slow the drawing of this one."""

OnShown = Callable[[PageSnapshot], object]


class CurrentPage(QObject):
    leaving = Signal()
    """The analyst has asked for another page."""
    expected = Signal(object)
    """The `PreloadedPage` that will probably be next, or None."""
    page_changed = Signal()
    snapshot_changed = Signal()
    pick_changed = Signal()
    highlight_changed = Signal()
    workspace_shown_changed = Signal()

    def __init__(self, project: OpenProject) -> None:
        super().__init__(project)
        self._project = project
        self._page_request = LatestRequest(project)
        self._snapshot_request = LatestRequest(project)
        self._reload_request = LatestRequest(project)
        self._preload_request = LatestRequest(project)
        self._preparation_request = LatestRequest(project)
        self._area_request = LatestRequest(project)
        self.page_id: int | None = None
        self.copy: InertCopy | None = None
        self.problem: PagepithError | None = None
        self.snapshot: PageSnapshot | None = None
        self.pick: Pick | None = None
        self.highlighted = PageArea()
        self.features = FEATURES
        self.history: list[int] = []
        """The pages that were shown before this one, the latest last."""
        self.passed: set[int] = set()
        """The pages that Next has gone past. It returns to them only when no others are waiting."""
        self.preloaded: PreloadedPage | None = None
        self.is_on_screen = False
        """Whether the page has been drawn. The pane that draws it sets this."""
        self.is_workspace_shown = True
        """False while the Pages workspace is shown, where no command may act on this page."""
        self.is_pick_automatic = False
        """Whether the first question was picked automatically. The page does not scroll to such a pick."""
        self._answered: dict[int | None, list[Pick]] = {}
        """By page, the questions that the analyst has answered since the project was opened."""
        self.provisional: Document | None = None
        """The result on screen, if it was extracted before the template learned from the last lesson."""
        self.last_decided: Pick | None = None
        """What the analyst last kept, dropped or annotated on this page."""
        self._narrower: list[Pick] = []
        """The earlier picks that `widen` has replaced, the latest last."""
        self._remembered: int | None = None
        self._revision: Hashable = None
        self._preload_timer = timer(self, _PRELOAD_DELAY_MILLISECONDS, self._preload)
        project.opened.connect(self._resume)
        project.write_had_no_effect.connect(self.snapshot_changed)
        project.changed.connect(self._on_change)
        project.writing.connect(self._forget_preloaded)
        self.leaving.connect(self._forget_preloaded)
        self.page_changed.connect(self._forget_preloaded)

    @property
    def xpath(self) -> str | None:
        if self.snapshot is None or self.pick is None or self.pick.group is not None:
            return None
        return self.pick.xpath(self.snapshot.page)

    @property
    def template_id(self) -> int | None:
        return self.snapshot.template_id if self.snapshot else None

    @property
    def answered(self) -> int:
        return len(self._answered.get(self.page_id, ()))

    @property
    def questions(self) -> list[Question]:
        """The questions that are left. Answered ones count towards the page's limit of `MOST_QUESTIONS`."""
        if not self.snapshot:
            return []
        return self.snapshot.questions[: max(MOST_QUESTIONS - self.answered, 0)]

    @property
    def question(self) -> Question | None:
        """The question that is picked, if any."""
        return next((question for question in self.questions if question.pick == self.pick), None)

    # Pages

    def open(self, page_id: int | None, then: OnShown | None = None) -> None:
        self.leaving.emit()
        self._page_request.read(load_page, page_id).then(lambda loaded: self.show(loaded, then))

    def open_if_none(self, page_id: int | None) -> None:
        """Load a page if none is open. The analyst did not ask for it, so the workspace does not switch."""
        if self.page_id is None:
            self._page_request.read(load_page, page_id).then(self.show)

    def set_workspace_shown(self, is_workspace_shown: bool) -> None:
        if is_workspace_shown != self.is_workspace_shown:
            self.is_workspace_shown = is_workspace_shown
            self.workspace_shown_changed.emit()

    def back(self) -> None:
        if self.history:
            self.page_id = None
            self.open(self.history.pop())

    def show(self, loaded: LoadedPage, then: OnShown | None = None) -> None:
        """Start loading a page in the web view, and request the snapshot that the other panes need."""
        if loaded.copy:
            self._snapshot_request.read(take_snapshot, loaded, self.features).then(
                partial(self._show_snapshot, then=then)
            )
        self._show_loaded(loaded)

    def show_preloaded(self, ready: PreloadedPage) -> None:
        """Show a page at once. Its result is `provisional` until `reload` has been answered."""
        self._show_loaded(ready.loaded)
        self._show_snapshot(ready.snapshot)
        self.provisional = self.snapshot and self.snapshot.document

    def group_by(self, features: tuple[Feature, ...]) -> None:
        self.features = features
        self._revision = None
        self.preloaded = None
        self.reload()

    def remember_page(self) -> None:
        # Write it only once for each page. Otherwise two windows would react to each other's writes for ever.
        if self.page_id is not None and self.page_id != self._remembered:
            self._remembered = self.page_id
            self._project.read(remember_last_page, self.page_id)

    def _on_change(self, change: Change) -> None:
        if change.affects_page(self.page_id) or change.labels:
            self.reload()
        if self.preloaded and change.affects_page(self.preloaded.loaded.id):
            self._preload_timer.start()

    def reload(self) -> None:
        """Load the page again, and show it if it has changed."""

        def show(reloaded: tuple[LoadedPage, PageSnapshot | LoadedPage] | None) -> None:
            if page_id != self.page_id:
                return
            self.provisional = None
            if reloaded:
                loaded, snapshot = reloaded
                self._show_loaded(loaded)
                self._show_snapshot(snapshot)

        page_id = self.page_id
        self._reload_request.read(reload_page, page_id, self._revision, self.features).then(show)

    def _show_loaded(self, loaded: LoadedPage) -> None:
        self._revision = loaded.revision
        if loaded.id == self.page_id and loaded.copy is self.copy:
            return
        if self.page_id not in (None, loaded.id):
            self.history = [*self.history[-_MOST_HISTORY:], self.page_id]
        self.page_id = loaded.id
        self.copy = loaded.copy
        self.problem = loaded.problem
        self.snapshot = None
        self.provisional = self.last_decided = None
        self.is_on_screen = False
        self.page_changed.emit()
        self.select(None)
        self.highlight(PageArea())
        if loaded.copy is None:
            self.snapshot_changed.emit()

    def _show_snapshot(self, snapshot: PageSnapshot | LoadedPage, then: OnShown | None = None) -> None:
        if snapshot.id != self.page_id:
            return
        if isinstance(snapshot, LoadedPage):
            self._show_loaded(snapshot)
            return
        is_fresh = self.snapshot is None
        asked = [question.pick for question in self.questions]
        self.snapshot = snapshot
        self._revision = snapshot.revision
        self.features = snapshot.structure.features
        if self.pick and self.pick.group and self.pick.group not in snapshot.structure.numbers:
            self.select(None)
        still_asked = [question.pick for question in snapshot.questions]
        is_settled = self.pick in asked and self.pick not in still_asked
        # Undo can bring an answered question back. A question can also disappear with no answer, when the
        # template learns, so it counts as answered only if the analyst has just decided on it.
        answered = [pick for pick in self._answered.get(snapshot.id, ()) if pick not in still_asked]
        if self.pick and is_settled and self.pick == self.last_decided:
            answered.append(self.pick)
        self._answered[snapshot.id] = answered
        self.snapshot_changed.emit()
        is_untouched = self.last_decided is None and (self.is_pick_automatic or not (asked or self.pick))
        if is_fresh or is_untouched:
            self._select_unasked()
        elif self.pick and is_settled:
            self._ask(asked.index(self.pick))
        if then:
            then(snapshot)
        self._preload_timer.start()

    def _resume(self) -> None:
        self.show(LoadedPage())
        self.history = []
        self.passed = set()
        self._remembered = None
        self._answered = {}
        self._project.read(load_last_page).then(self.show)

    def _preload(self) -> None:
        def keep(ready: PreloadedPage | None) -> None:
            if snapshot is self.snapshot:
                self.preloaded = ready
                self.expected.emit(ready)

        snapshot = self.snapshot
        self.remember_page()
        self._preload_request.read(
            preload_next_page, self.page_id, frozenset(self.passed), self.features
        ).then(keep)
        if self.snapshot:
            self._preparation_request.read(prepare_for_decisions, self.snapshot)

    def _forget_preloaded(self) -> None:
        self.preloaded = None

    # The pick

    def select(self, pick: Pick | None, unasked: bool = False) -> None:
        # Until a page's snapshot has come, the panes still show the page before it.
        if (pick, unasked) == (self.pick, self.is_pick_automatic) or (pick and not self.snapshot):
            return
        had_group = self.pick is not None and self.pick.group is not None
        self.pick = pick
        self.is_pick_automatic = unasked
        self._narrower = []
        self.pick_changed.emit()
        if self.snapshot and pick and pick.group is not None:
            self.highlight(PageArea.of_blocks(self.snapshot.outline, pick.blocks(self.snapshot.page)))
        elif had_group:
            self.highlight(PageArea())

    def next_question(self) -> None:
        """Pick the question after the picked one, or the first if the page has not scrolled to one yet."""
        question = None if self.is_pick_automatic else self.question
        self._ask(self.questions.index(question) + 1 if question else 0)

    def _ask(self, number: int) -> None:
        if self.questions:
            self.select(self.questions[number % len(self.questions)].pick)

    def _select_unasked(self) -> None:
        self.select(self.questions[0].pick if self.questions else None, unasked=bool(self.questions))

    def widen(self) -> None:
        """Widen the pick. If nothing is picked, pick the main region."""
        if self.snapshot and self.pick is None:
            self.select(Pick(next(iter(self.snapshot.selection.roots), 0)))
        elif self.snapshot and self.pick and (wider := self.pick.wider(self.snapshot.outline)):
            way_back = [*self._narrower, self.pick]
            self.select(wider)
            self._narrower = way_back

    def narrow(self) -> None:
        """Undo the last widening. If there is none, narrow the pick to its part with the most text."""
        if self._narrower:
            *way_back, narrower = self._narrower
            self.select(narrower)
            self._narrower = way_back
        elif self.snapshot and self.pick:
            self.select(self.pick.narrower(self.snapshot.outline) or self.pick)

    def step(self, by: int) -> None:
        """Pick the block after this one, or the one before."""
        if not self.snapshot:
            return
        count = len(self.snapshot.outline.texts)
        if not count:
            return
        blocks = self.pick.blocks(self.snapshot.page) if self.pick else ()
        if not blocks:
            block = next(iter(self.snapshot.selection.texts), 0)
        elif by > 0:
            block = blocks[-1] + by
        else:
            block = blocks[0] + by
        self.select(Pick.of_block(self.snapshot.outline, min(max(block, 0), count - 1)))

    def highlight(self, area: PageArea) -> None:
        if area != self.highlighted:
            self.highlighted = area
            self.highlight_changed.emit()

    def go_to(self, find: Callable[[Document, T], PageArea], what: T) -> None:
        """Pick the first node that `find` gives, and highlight them all."""

        def show(area: PageArea) -> None:
            if self.snapshot and self.snapshot.page is document.page:
                self.select(Pick(area.nodes[0]) if area.nodes else None)
                has_more_than_pick = len(area.nodes) > 1 or area.spans or area.ranges
                self.highlight(area if has_more_than_pick else PageArea())

        if self.snapshot:
            document = self.snapshot.document
            self._area_request.compute(find, document, what).then(show)
