"""What the latest action did, and what may follow it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from pagepith.core.project.operations.effects import Effects
from pagepith.core.sources.entries import Skipped
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.effects import EffectsDialog
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.dialogs.risks import ask_about_risks
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class Outcomes(MessageSource):
    def __init__(self, window: QWidget, model: WindowModel, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._actions = window, actions
        self._project, self._current = model.project, model.current
        self._conflicts = 0
        self._project.message_posted.connect(lambda message: self.post(message if message.text else None))
        self._project.writing.connect(self.clear)
        self._project.status_changed.connect(self._on_status)
        model.current.leaving.connect(self.clear)
        model.importer.reported.connect(self._on_report)
        model.review.marked.connect(self._on_mark)
        model.review.effects_found.connect(self._on_effects)
        model.review.risks_found.connect(partial(ask_about_risks, window))
        model.review.finished.connect(self._on_finish)

    def _on_status(self) -> None:
        status = self._project.status
        before = self._conflicts
        self._conflicts = status.conflicts - status.withdrawn
        if self._conflicts > before:
            text = tr("A rule would change a page that you accepted. That page keeps its result.")
            self.post(Message(text, "warning", [self._actions.offer("conflicts")]))

    def _on_report(self, text: str, skipped: list[Skipped]) -> None:
        if not skipped:
            self.post(Message(text, "good"))
        elif len(skipped) == 1:
            self.post(Message(f"{text} {skipped[0].name}: {say(skipped[0].reason)}", "warning"))
        else:
            passed = tr("Passed over: {count:,}", count=len(skipped))
            role = "warning" if any(item.failed for item in skipped) else "good"
            self.post(Message(text, role, [(passed, partial(show_skipped, self._window, skipped))]))

    def _on_mark(self, text: str) -> None:
        def show_table() -> None:
            self.clear()
            table.trigger()

        table = self._actions["workspace:table"]
        self.post(Message(text, "", [] if table.isChecked() else [(tr("Show the table"), show_table)]))

    def _on_effects(self, effects: Effects, limit: Callable[[], None] | None) -> None:
        def compare() -> None:
            EffectsDialog(self._window, self._current, effects, limit).open()

        offers = [(tr("This page only"), limit)] if limit else []
        if effects.changed:
            text = tr("This also changes {pages}.", pages=pages(effects.changed))
            self.post(Message(text, "", [(tr("Before and after"), compare), *offers]))
        else:
            self.post(Message(tr("No other page changes."), "", offers))

    def _on_finish(self) -> None:
        self.post(
            Message(tr("No other page is waiting for review."), "good", [self._actions.offer("export")])
        )
