"""Rules that contradict accepted pages, and settling each."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.project import Project
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import STRETCH, Label, button, row
from pagepith.gui.model.listing import title_of
from pagepith.gui.model.page_snapshot import PageSnapshot
from pagepith.gui.model.parts import try_part
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.names import RULE_NAMES


class ConflictsDialog(Form):
    """Shown beside the window, which lights the chosen rule's matches in the chosen page."""

    def __init__(self, parent: QWidget, bench: Workbench) -> None:
        super().__init__(parent, tr("Conflicts"), width=680)
        self._store, self._viewing, self._review = bench.store, bench.viewing, bench.review
        self.conflicts = Rows(
            tr("Conflicts"), [tr("Accepted page"), tr("Rule")], tr("No rule conflicts with an accepted page.")
        )
        self.conflicts.fit(None, None)
        self.choices = {
            "rule": button(tr("Change the page"), partial(self._settle, "rule")),
            "both": button(tr("Keep the page as an exception"), partial(self._settle, "both")),
            "page": button(tr("Remove the rule"), partial(self._settle, "page")),
        }
        note = tr(
            "Each of these rules would change a page that you accepted. The page keeps its result "
            "until you decide."
        )
        self.lay_out(Label(note, wrap=True), self.conflicts, row(*self.choices.values(), STRETCH))
        self.conflicts.itemSelectionChanged.connect(self._on_choice)
        self._store.changed.connect(self._refresh)
        self._store.opened.connect(self.close)
        self._refresh()

    def _refresh(self) -> None:
        self._store.read(_read, self.while_open(self._show), "conflicts")

    def _show(self, found: list[tuple[Conflict, str]]) -> None:
        if [conflict for conflict, _ in found] != [one.value for one in self.conflicts.rows()] or not found:
            rules = [f"{say(RULE_NAMES[c.rule.action])}: {say(c.rule.description)}" for c, _ in found]
            self.conflicts.fill([Row(c, title, rule) for (c, title), rule in zip(found, rules, strict=True)])
            self.conflicts.choose(0)
            self._on_choice()

    def _on_choice(self) -> None:
        def light(sheet: PageSnapshot) -> None:
            store.read(
                lambda project: try_part(project.template(conflict.template_id), conflict.rule, sheet.page),
                lambda trial: viewing.light(trial.place) if viewing.page_id == sheet.id else None,
            )

        conflict, store, viewing = self.conflicts.chosen(), self._store, self._viewing
        for choice in self.choices.values():
            choice.setEnabled(conflict is not None)
        if conflict:
            viewing.open(conflict.page_id, light)

    def _settle(self, winner: Literal["page", "rule", "both"]) -> None:
        conflict = self.conflicts.chosen()
        self._review.change(lambda project: project.settle(conflict, winner))


def _read(project: Project) -> list[tuple[Conflict, str]]:
    rows = ((conflict, project.queue.row(conflict.page_id)) for conflict in project.conflicts(recheck=False))
    return [(conflict, title_of(row)) for conflict, row in rows if row]
