"""The questions about a page's doubtful parts."""

from itertools import starmap

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from pagepith.core.edits.actions import SetRole, role_name
from pagepith.core.inspection.questions import Question
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import out_of, say, tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import Message

_QUOTED = 22
"""About this many letters of the text are quoted."""


class Questions(MessageSource):
    can_be_dismissed = False

    def __init__(self, current: CurrentPage, actions: Actions) -> None:
        super().__init__(current)
        self._current, self._actions = current, actions
        current.snapshot_changed.connect(self._refresh)
        current.pick_changed.connect(self._refresh)

    def _refresh(self) -> None:
        current = self._current
        # Between two pages the bar stays as it is, so that it does not flicker.
        if current.snapshot is None and current.copy is not None:
            return
        snapshot, questions = current.snapshot, current.questions
        show = self._actions.offer_with_key("doubt", tr("Show"))
        if question := current.question:
            number = out_of(
                current.answered + questions.index(question) + 1, current.answered + len(questions)
            )
            offers = [show] if current.is_pick_automatic else []
            if question.yes:
                answers = {"answer-yes": tr("Yes"), "answer-no": tr("No")}
                offers += starmap(self._actions.offer_with_key, answers.items())
            self.post(Message(f"{_wording(question)} {say(question.why)}", "warning", offers, number))
        elif questions:
            self.post(Message(tr("Questions left: {count:,}.", count=len(questions)), "", [show]))
        elif current.answered and snapshot and snapshot.state == "corrected" and not snapshot.document.doubts:
            done = tr("No question is left. Press A to accept the page.")
            unsure = tr(
                "No question is left, but Pagepith is not sure of the rest. Look it over, and press A."
            )
            self.post(Message(done, "good") if snapshot.is_sure else Message(unsure))
        else:
            self.clear()


def quoted(text: str, letters: int) -> str:
    """The start of a text, about as wide as this many letters."""
    metrics = QFontMetrics(QApplication.font())
    room = metrics.horizontalAdvance("n" * letters)
    return metrics.elidedText(" ".join(text[:200].split()), Qt.TextElideMode.ElideRight, room)


def _wording(question: Question) -> str:
    words = quoted(question.words, _QUOTED)
    if isinstance(question.yes, SetRole):
        return tr("Give “{words}” the role “{name}”?", words=words, name=say(role_name(question.yes.role)))
    if question.yes:
        return tr("Label “{words}” as “{name}”?", words=words, name=question.yes.label)
    if question.size == 1:
        return tr("Keep “{words}”?", words=words)
    return tr("Keep “{words}” and {count:,} more?", words=words, count=question.size - 1)
