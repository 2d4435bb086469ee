"""The question that is asked when two formats fit a column."""

from collections.abc import Collection
from functools import partial

import shiboken6
from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from pagepith.core.fields.formats.format import Choice
from pagepith.core.fields.formats.questions import FormatQuestion
from pagepith.core.project.operations.field_conversions import TemplateQuestion, open_questions
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.gui.dialogs.form import ask_choice
from pagepith.gui.dialogs.format_editor import CHOICE_NAMES
from pagepith.gui.i18n import say, tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class FormatQuestions(MessageSource):
    """Asks one open question at a time."""

    answered = Signal()
    can_be_dismissed = False

    def __init__(self, parent: QWidget, model: WindowModel) -> None:
        super().__init__(parent)
        self._widget = parent
        self._review = model.review
        self._request = LatestRequest(model.project)

    def look(self, template_id: int | None = None, page_ids: Collection[int] | None = None) -> None:
        """Look for the questions of a template, of some pages' templates, or else of all."""
        self._request.read(open_questions, template_id, page_ids).then(self._show)

    def _show(self, questions: list[TemplateQuestion]) -> None:
        # The dialog that asked may have gone by now.
        if not shiboken6.isValid(self):
            return
        if not questions:
            self.clear()
            return
        template_id, question = questions[0]
        readings = dict.fromkeys(map(_spelled_out, question.readings.values()))
        text = tr(
            "{name}: is “{text}” {readings}? Until you choose, such values stay text.",
            name=question.name,
            text=question.text,
            readings=f" {tr('or')} ".join(readings),
        )
        choose = tr("Choose the format…"), partial(self._ask, template_id, question)
        self.post(Message(text, "warning", [choose]))

    def _ask(self, template_id: int, question: FormatQuestion) -> None:
        def answer(choice: Choice) -> None:
            settings = {question.setting: choice}
            self._review.change_template(
                template_id, ProjectTemplate.set_field_format, question.name, **settings
            )
            self.clear()
            self.answered.emit()

        options = [
            (choice, f"{_spelled_out(reading)} ({say(CHOICE_NAMES[choice])})")
            for choice, reading in question.readings.items()
        ]
        text = tr("What does “{text}” mean? Your answer holds for the whole column.", text=question.text)
        ask_choice(
            self._widget, tr("Format of {name}", name=question.name), text, options, tr("Choose"), answer
        )


def _spelled_out(reading: str) -> str:
    """Return a date with its month's name, so that it cannot be misread. A number is returned unchanged."""
    day = QDate.fromString(reading.partition("T")[0], Qt.DateFormat.ISODate)
    return QLocale().toString(day, tr("d MMMM yyyy")) if day.isValid() else reading
