"""A template's versions, to any of which it can be rolled back."""

from pagepith.core.project.operations.templates import template_history
from pagepith.core.project.project_template import ProjectTemplate, Version
from pagepith.gui.i18n import moment, say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import GAP, Label, button, column, row
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel


class HistoryView(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed)
        self._current, self._review = model.current, model.review
        self._request = LatestRequest(model.project)
        self.versions = Rows(
            tr("History"), [tr("Time"), tr("Change")], tr("The template has not been changed yet.")
        )
        self.versions.fit("0000-00-00 00:00:00  ", None)
        self.roll_back = button(tr("Roll back"), self._roll_back, "history")
        note = tr("The template after each change, the latest first. Choose one to return to.")
        actions = row(Label(note, "muted", wrap=True), self.roll_back)
        actions.setStretch(0, 1)
        self.setLayout(column(self.versions, actions, margin=GAP))
        self.versions.itemSelectionChanged.connect(self._enable)

    def refresh(self) -> None:
        self._request.read(template_history, self._current.template_id).then(self._show)

    def _show(self, versions: list[Version]) -> None:
        if [version.id for version in versions] != [item.value for item in self.versions.rows()]:
            self.versions.fill([Row(each.id, moment(each.time), say(each.label)) for each in versions])
        self._enable()

    def _enable(self) -> None:
        self.roll_back.setEnabled(self.versions.chosen() is not None)

    def _roll_back(self) -> None:
        if template_id := self._current.template_id:
            self._review.change_template(template_id, ProjectTemplate.roll_back, self.versions.chosen())
