"""The message that the page has changed, has gone, or lacks parts."""

from functools import partial

from pagepith.core.project.operations.collecting import PageNews, page_news
from pagepith.core.project.operations.linked_pages import lacks_parts
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.changes import changed_part
from pagepith.gui.i18n import tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class PageNewsMessage(MessageSource):
    """Says what only the project knows about a page: that other parts are missing, or how it changed."""

    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(model.current)
        self._project, self._current, self._actions = model.project, model.current, actions
        self._parts_request = LatestRequest(model.project)
        self._changes_request = LatestRequest(model.project)
        self._shown_state: tuple[int, bool] | None = None
        self._current.page_changed.connect(self._forget)
        self._current.snapshot_changed.connect(self._ask)
        self._project.changed.connect(self._ask)

    def _forget(self) -> None:
        self._shown_state = None
        self.clear()

    def _ask(self) -> None:
        if snapshot := self._current.snapshot:
            self._parts_request.read(lacks_parts, snapshot.id).then(partial(self._show_state, snapshot.id))

    def _show_state(self, page_id: int, is_partial: bool) -> None:
        if page_id != self._current.page_id or (page_id, is_partial) == self._shown_state:
            return
        self._shown_state = page_id, is_partial
        if is_partial:
            text = tr("This is one part of a longer text, and other parts are not in the project.")
            self.post(Message(text, "warning", [self._actions.offer("fetch-missing")]))
        else:
            self.clear()
            self._changes_request.read(page_news, page_id).then(partial(self._show_changes, page_id))

    def _show_changes(self, page_id: int, news: PageNews) -> None:
        if (page_id, False) != self._shown_state:
            return
        if news.is_gone:
            text = tr("The site has withdrawn this page. Exports mark it as gone.")
            self.post(Message(text, "warning", [self._actions.offer("remove")]))
        elif news.differences:
            parts = ", ".join(dict.fromkeys(map(changed_part, news.differences)))
            text = tr("Changed since its earlier version: {parts}.", parts=parts)
            self.post(Message(text, "", [self._actions.offer("changes")]))
