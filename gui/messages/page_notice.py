"""What is wrong with the page that is shown, and what can be done about it."""

from pagepith.core.document import Document
from pagepith.core.project.operations.linked_pages import missing_urls
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import Message

_REMEDIES = {"empty": "remove", "garbled": "encoding", "unstyled": "fetch"}


class PageNotice(MessageSource):
    can_be_dismissed = False

    def __init__(self, current: CurrentPage, actions: Actions) -> None:
        super().__init__(current)
        self._current, self._actions = current, actions
        current.snapshot_changed.connect(self._refresh)

    def _refresh(self) -> None:
        snapshot = self._current.snapshot
        notice = self._notice_of(snapshot.document) if snapshot else None
        if notice:
            self.post(notice)
        elif snapshot and snapshot.is_judged_wrong:
            self.post(
                Message(
                    tr("You judged this page wrong in a spot check. Correct it, and accept it."), "warning"
                )
            )
        else:
            self.clear()

    def _notice_of(self, document: Document) -> Message | None:
        offer = self._actions.offer
        if cause := document.notice_cause:
            remedy = _REMEDIES.get(document.notice or "", "capture")
            if document.notice != "empty" and missing_urls(document):
                remedy = "fetch-missing"
            return Message(say(cause), "warning", [offer(remedy)])
        if document.notice == "script-shell":
            return Message(
                tr("Scripts build this page, and they do not run here."), "warning", [offer("capture")]
            )
        if document.notice == "drifted":
            text = tr("This page no longer fits its template, so this is the automatic result.")
            return Message(text, "warning", [offer("repair")])
        return None
