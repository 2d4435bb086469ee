"""The list of all corrections to the project's pages. Any of them can be withdrawn."""

from PySide6.QtCore import QSignalBlocker

from pagepith.core.project.corrections import ListedCorrection
from pagepith.core.project.operations.correcting import correction_area, list_corrections
from pagepith.core.storage.changes import Change
from pagepith.gui.i18n import moment, say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import GAP, OneLineLabel, button, column, row
from pagepith.gui.model.window_model import WindowModel


class CorrectionsView(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.project.opened)
        self._project, self._current = model.project, model.current
        headings = [tr("Time"), tr("Page"), tr("Kind"), tr("Text"), tr("Rule that it made")]
        self.corrections = Rows(tr("Corrections"), headings, tr("Nothing has been corrected yet."))
        self.corrections.fit("0000-00-00 00:00:00 ", None, tr("Switch method") + " " * 4, None, None)
        self.withdraw = button(
            tr("Withdraw"), lambda: model.review.withdraw(self.corrections.chosen()), "undo"
        )
        note = OneLineLabel(tr("Choose a correction to see it in its page."), "muted")
        note.setIndent(GAP)
        self.setLayout(column(self.corrections, row(note, self.withdraw), margin=GAP))
        self.corrections.itemSelectionChanged.connect(self._open)
        self.corrections.itemActivated.connect(self._open)
        self._project.changed.connect(self._on_change)

    def refresh(self) -> None:
        self._project.read(list_corrections).then(self._show)

    def _on_change(self, change: Change) -> None:
        if change.history or change.elsewhere:
            self.go_stale()

    def _show(self, corrections: list[tuple[ListedCorrection, str]]) -> None:
        place = self.corrections.verticalScrollBar().value()
        with QSignalBlocker(self.corrections):
            self.corrections.fill([_row(listed, title) for listed, title in corrections])
        self.corrections.doItemsLayout()
        self.corrections.verticalScrollBar().setValue(place)
        self.withdraw.setEnabled(False)

    def _open(self) -> None:
        chosen = self.corrections.chosen()
        self.withdraw.setEnabled(chosen is not None)
        if chosen:
            current = self._current
            if chosen.is_waiting:
                current.open(chosen.page_id)
            else:
                current.open(chosen.page_id, lambda _: current.go_to(correction_area, chosen.correction))


def _row(listed: ListedCorrection, title: str) -> Row:
    time = moment(listed.time) if listed.time else ""
    texts = time, title, say(listed.kind), listed.words, say(listed.effect)
    shown = Row(listed, *texts)
    for number, text in enumerate(texts):
        shown.explain(number, text)
    return shown
