"""The questions about the page as a whole: its title, author and date, and whether it is like its site."""

from pagepith.core.document import Document
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.messages.question import quoted
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import Message

_QUOTED_LETTERS = 50


class PageDoubts(MessageSource):
    """Asks about the page as a whole. Accepting the page answers all of these questions."""

    can_be_dismissed = False

    def __init__(self, current: CurrentPage, actions: Actions) -> None:
        super().__init__(current)
        self._current, self._actions = current, actions
        current.snapshot_changed.connect(self._refresh)

    def _refresh(self) -> None:
        snapshot = self._current.snapshot
        if snapshot is None or snapshot.document.notice or not (doubts := snapshot.document.doubts):
            self.clear()
        elif "page" in doubts:
            self.post(Message(say(doubts["page"]), "warning", [self._actions.offer("remove")]))
        else:
            questions = [_wording(snapshot.document, name) for name in doubts]
            why = [say(reason) for reason in doubts.values()] if len(doubts) == 1 else []
            offer = self._actions.offer_with_key("fields", tr("Change"))
            self.post(Message(" ".join([*questions, *why]), "warning", [offer]))


def _wording(document: Document, name: str) -> str:
    if name == "title":
        if not document.title:
            return tr("No title was found.")
        return tr("Is the title “{title}”?", title=quoted(document.title, _QUOTED_LETTERS))
    if name == "author":
        if not document.author:
            return tr("No author was found.")
        return tr("Is the author “{author}”?", author=quoted(document.author, _QUOTED_LETTERS))
    return tr("Is the date {date}?", date=str(document.date)) if document.date else tr("No date was found.")
