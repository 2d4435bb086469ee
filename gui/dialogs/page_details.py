"""A page's note, tags, address and language."""

import re

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from pagepith.core.project.operations.annotating import PageFacts, describe_page
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.list_editor import suggesting
from pagepith.gui.look.widgets import Label, text_box
from pagepith.gui.model.open_project import OpenProject


def split_tags(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,，、]", text))))


class PageDetailsDialog(Form):
    """The dialog closes only when everything is saved, so the note is not lost if the address is refused."""

    def __init__(self, parent: QWidget, project: OpenProject, page_id: int, facts: PageFacts) -> None:
        super().__init__(parent, tr("About this page"), tr("Save"), width=560)
        self._project, self._page_id, self._old_tags = project, page_id, facts.tags
        self.note = QPlainTextEdit(facts.note)
        self.note.setAccessibleName(tr("Your note"))
        self.note.setTabChangesFocus(True)
        self.tags = text_box(tr("Tags"), tr("With commas between them"))
        self.tags.setText(", ".join(facts.tags))
        self.url = text_box(tr("URL"), "https://")
        self.url.setText(facts.url)
        self.language = suggesting(tr("Language"), ["en", "zh", "zh-Hans", "zh-Hant"])
        self.language.setCurrentText(facts.language)
        if box := self.language.lineEdit():
            box.setPlaceholderText(tr("Found automatically"))
        self.problem = Label(role="bad", wrap=True)
        self.problem.hide()
        boxes = (self.note, self.tags, self.url, self.language)
        hint = Label(tr("Notes and tags are exported only if you ask for them."), "muted", wrap=True)
        self.lay_out(labelled(*((box.accessibleName(), box) for box in boxes)), hint, self.problem)
        project.worker.failed.connect(self._show_problem)

    def accept(self) -> None:
        # Unchanged text is not split again, because a tag that was set from Python may hold a comma.
        is_unchanged = self.tags.text() == ", ".join(self._old_tags)
        tags = self._old_tags if is_unchanged else split_tags(self.tags.text())
        facts = PageFacts(self.note.toPlainText(), tags, self.url.text().strip(), self.language.currentText())
        saved = self._project.write(describe_page, self._page_id, facts)
        saved.then(self.while_open(lambda _: self.done(Form.DialogCode.Accepted)))

    def _show_problem(self, problem: object) -> None:
        self.problem.setText(say(problem))
        self.problem.show()
