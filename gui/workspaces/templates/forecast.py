"""The pages that the rule in the editor would change."""

import time
from functools import partial
from typing import Any

from PySide6.QtGui import QColor

from pagepith.core.errors import RuleError
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.effects import Effect
from pagepith.core.project.operations.effects import Forecast, forecasting
from pagepith.core.project.project import Project
from pagepith.core.storage.changes import Change
from pagepith.core.templates.checking import AnyRule
from pagepith.core.text import one_line
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.model.worker import Job

_TYPING_SECONDS = 0.2
"""A forecast extracts every page of the template, so it waits for a pause in the typing."""


class ForecastList(Rows):
    """A click opens a page, and the rule stays in the editor."""

    def __init__(self, model: WindowModel) -> None:
        super().__init__(tr("Pages that would change"), [tr("Pages that would change"), ""])
        self._project, self._current = model.project, model.current
        self._job: Job[Any] | None = None
        self._cached: tuple[object, Forecast | RuleError] | None = None
        """The last request, and its forecast."""
        self.fit(None, None)
        self.setMinimumHeight(1)
        for chosen in (self.itemClicked, self.itemActivated):
            chosen.connect(lambda row: self._current.open(row.value))
        self._project.changed.connect(self._on_change)

    def look(self, template_id: int, old: AnyRule | None, new: AnyRule) -> None:
        def steps(project: Project) -> Steps[Forecast | RuleError]:
            yield from in_background(partial(time.sleep, _TYPING_SECONDS))
            return (yield from forecasting(project, template_id, old, new))

        self.forget()
        asked = self._project.path, template_id, old, new
        if self._cached and self._cached[0] == asked:
            self._show(*self._cached)
        else:
            self.empty.setText(tr("Trying it on every page of the template…"))
            self._job = self._project.run("", steps).then(partial(self._show, asked))

    def forget(self) -> None:
        self._project.worker.cancel(self._job)
        self.clear()
        self.empty.setText("")
        self.setHeaderLabels([tr("Pages that would change"), ""])

    def _on_change(self, change: Change) -> None:
        if change.affects_listing:
            self._cached = None

    def _show(self, asked: object, forecast: Forecast | RuleError) -> None:
        self._cached = asked, forecast
        if isinstance(forecast, RuleError):
            self.empty.setText(say(forecast))
            return
        effects, conflicts = forecast
        contradicted = tr("Accepted, and in conflict: {count:,}", count=conflicts) if conflicts else ""
        self.setHeaderLabels([tr("Pages that would change: {count:,}", count=effects.changed), contradicted])
        self.headerItem().setForeground(1, QColor(colours().warning))
        self.empty.setText(tr("No page would change."))
        self.fill([_row(title, effect) for title, effect in effects.some])
        for row in self.rows():
            if row.value == self._current.page_id:
                self.setCurrentItem(row)


def _row(title: str, effect: Effect) -> Row:
    before, after = effect.before.splitlines(), effect.after.splitlines()
    old, new = set(before), set(after)
    changes = [f"− {line}" for line in before if line and line not in new]
    changes += [f"+ {line}" for line in after if line and line not in old]
    for value in effect.values:
        new_text = ", ".join(map(say, value.after)) or tr("(empty)")
        changes.append(f"{say(value.name)}: {new_text}")
    row = Row(effect.page_id, title, one_line(changes[0] if changes else ""))
    row.explain(0, title)
    row.explain(1, "\n".join(changes[:10]))
    row.tint(1, colours().muted)
    return row
