"""The questions about the page as a whole: its title, author and date, and whether it is like its site."""

from pagepith.core.document import Document
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.messages.question import quoted
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import Message

_QUOTED = 50


class PageDoubts(MessageSource):
    """Accepting the page answers them all."""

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
        title = document.title
        return (
            tr("Is the title “{title}”?", title=quoted(title, _QUOTED))
            if title
            else tr("No title was found.")
        )
    if name == "author":
        author = document.author
        return (
            tr("Is the author “{author}”?", author=quoted(author, _QUOTED))
            if author
            else tr("No author was found.")
        )
    return tr("Is the date {date}?", date=str(document.date)) if document.date else tr("No date was found.")
