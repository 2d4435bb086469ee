"""The bars that say how collecting stands, and that a page has changed or lacks parts."""

from functools import partial

from pagepith.core.collect.changes import Difference
from pagepith.core.project.operations.collecting import page_changes
from pagepith.core.project.operations.linked_pages import lacks_parts
from pagepith.core.urls import without_password
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.changes import changed_part
from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.widgets import Banner, shortened
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel

_LONGEST_URL = 80


class CollectBar(Banner):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self._collector, self._actions = model.collector, actions
        self._collector.changed.connect(self._show_state)

    def _show_state(self) -> None:
        self._actions.refresh()
        running = self._collector.running
        if self._collector.changed_pages and not running:
            text = tr("Changed pages to look at: {count:,}.", count=len(self._collector.changed_pages))
            self.tell(text, "", [self._actions.offer("next-changed")])
            return
        if not (shown := running or next(iter(self._collector.unfinished), None)):
            self.hide()
            return
        url = shortened(without_password(shown.url), _LONGEST_URL)
        if running:
            text = tr(
                "Collecting {url}, up to {pages}. You can review meanwhile.",
                url=url,
                pages=pages(shown.limit),
            )
        else:
            text = tr(
                "Collecting {url} is paused, with {pages} waiting.", url=url, pages=pages(shown.waiting)
            )
        self.tell(text, "", [self._actions.offer("pause-collecting" if running else "resume-collecting")])


class ChangesBar(Banner):
    """What only the project knows of a page: that its fellow parts are missing, or how it has changed."""

    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self._project, self._current, self._actions = model.project, model.current, actions
        self._parts_request = LatestRequest(model.project)
        self._changes_request = LatestRequest(model.project)
        self._asked: tuple[int, bool] | None = None
        self._current.page_changed.connect(self._forget)
        self._current.snapshot_changed.connect(self._ask)
        self._project.changed.connect(self._ask)

    def _forget(self) -> None:
        self._asked = None
        self.hide()

    def _ask(self) -> None:
        if snapshot := self._current.snapshot:
            self._parts_request.read(lacks_parts, snapshot.id).then(partial(self._show_state, snapshot.id))

    def _show_state(self, page_id: int, is_partial: bool) -> None:
        if page_id != self._current.page_id or (page_id, is_partial) == self._asked:
            return
        self._asked = page_id, is_partial
        if is_partial:
            text = tr("This is one part of a longer text, and other parts are not in the project.")
            self.tell(text, "warning", [self._actions.offer("fetch-missing")])
        else:
            self.hide()
            self._changes_request.read(page_changes, page_id).then(partial(self._show_changes, page_id))

    def _show_changes(self, page_id: int, differences: list[Difference]) -> None:
        if differences and (page_id, False) == self._asked:
            parts = ", ".join(dict.fromkeys(map(changed_part, differences)))
            text = tr("Changed since its earlier version: {parts}.", parts=parts)
            self.tell(text, "", [self._actions.offer("changes")])
