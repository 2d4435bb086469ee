"""Rules that contradict accepted pages, and settling each."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QCheckBox, QWidget

from pagepith.core.fields.rules import FieldRule
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.operations.correcting import settle_all
from pagepith.core.project.operations.effects import list_conflicts
from pagepith.core.project.operations.rule_trials import try_part
from pagepith.core.project.operations.snapshot import PageSnapshot
from pagepith.core.storage.changes import Change
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import STRETCH, Label, button, row
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel


class ConflictsDialog(Form):
    """This dialog stays beside the window, which highlights the chosen rule's matches in the chosen page."""

    def __init__(self, parent: QWidget, model: WindowModel) -> None:
        super().__init__(parent, tr("Conflicts"), width=680)
        self._project, self._current = model.project, model.current
        self._list_request = LatestRequest(model.project)
        self.conflicts = Rows(
            tr("Conflicts"), [tr("Accepted page"), tr("Rule")], tr("No rule conflicts with an accepted page.")
        )
        self.conflicts.fit(None, None)
        self.choices = {
            "rule": button(tr("Change the page"), partial(self._settle, "rule")),
            "both": button(tr("Keep the page as an exception"), partial(self._settle, "both")),
            "page": button(tr("Remove the rule"), partial(self._settle, "page")),
        }
        self.for_all = QCheckBox()
        note = tr(
            "Each of these rules would change a page that you accepted, or shaped it and has been removed. "
            "The page keeps its result until you decide."
        )
        self.lay_out(
            Label(note, wrap=True), self.conflicts, self.for_all, row(*self.choices.values(), STRETCH)
        )
        self.conflicts.itemSelectionChanged.connect(self._on_choice)
        self._project.changed.connect(self._on_change)
        self._project.opened.connect(self.close)
        self._refresh()

    def _on_change(self, change: Change) -> None:
        if change.affects_listing:
            self._refresh()

    def _refresh(self) -> None:
        self._list_request.read(list_conflicts).then(self.while_open(self._show))

    def _show(self, titled: list[tuple[Conflict, str]]) -> None:
        if not titled or [conflict for conflict, _ in titled] != self._listed():
            self.conflicts.fill([Row(conflict, title, _rule_of(conflict)) for conflict, title in titled])
            self.conflicts.choose(0)
            self._on_choice()

    def _on_choice(self) -> None:
        def highlight(snapshot: PageSnapshot) -> None:
            project.read(try_part, conflict.template_id, conflict.rule, snapshot.page).then(
                lambda trial: current.highlight(trial.area) if current.page_id == snapshot.id else None
            )

        conflict = self.conflicts.chosen()
        project, current = self._project, self._current
        for choice in self.choices.values():
            choice.setEnabled(conflict is not None)
        count = len(self._with_same_rule())
        self.for_all.setText(tr("Do the same for all {pages} with this rule", pages=pages(count)))
        self.for_all.setVisible(count > 1)
        if conflict:
            self.choices["page"].setText(
                tr("Bring the rule back") if conflict.withdrawn else tr("Remove the rule")
            )
            current.open(conflict.page_id, highlight)

    def _settle(self, winner: Literal["page", "rule", "both"]) -> None:
        # Removing the rule settles every page at once.
        is_for_all = self.for_all.isChecked() and winner != "page"
        self._project.write(
            settle_all, self._with_same_rule() if is_for_all else [self.conflicts.chosen()], winner
        )

    def _listed(self) -> list[Conflict]:
        return [conflict_row.value for conflict_row in self.conflicts.rows()]

    def _with_same_rule(self) -> list[Conflict]:
        chosen = self.conflicts.chosen()
        if not chosen:
            return []
        return [
            conflict
            for conflict in self._listed()
            if (conflict.rule, conflict.withdrawn) == (chosen.rule, chosen.withdrawn)
        ]


def _rule_of(conflict: Conflict) -> str:
    if isinstance(conflict.rule, FieldRule):
        return tr("The marked {name}", name=conflict.rule.name)
    rule = f"{say(conflict.rule.action.noun)}: {say(conflict.rule.target.description)}"
    return tr("(removed) {rule}", rule=rule) if conflict.withdrawn else rule
