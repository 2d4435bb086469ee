"""The banner under the panes, which says what the latest action did and offers what may follow."""

from collections.abc import Callable
from functools import partial

from pagepith.core.project.operations.effects import Effects
from pagepith.core.sources.entries import Skipped
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.effects import EffectsDialog
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.dialogs.risks import ask_about_risks
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.widgets import Banner
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class Messages(Banner):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self._project, self._current, self._actions = model.project, model.current, actions
        self._conflicts = 0
        self._project.message_posted.connect(self._on_message)
        self._project.writing.connect(self.hide)
        self._project.status_changed.connect(self._on_status)
        model.current.leaving.connect(self.hide)
        model.importer.reported.connect(self._on_report)
        model.review.effects_found.connect(self._on_effects)
        model.review.risks_found.connect(partial(ask_about_risks, self))
        model.review.finished.connect(self._on_finish)

    def _on_message(self, message: Message) -> None:
        if message.text:
            self.tell(*message)
        else:
            self.hide()

    def _on_status(self) -> None:
        status = self._project.status
        before, self._conflicts = self._conflicts, status.conflicts - status.withdrawn
        if self._conflicts > before:
            text = tr("A rule would change a page that you accepted. That page keeps its result.")
            self.tell(text, "warning", [self._actions.offer("conflicts")])

    def _on_report(self, text: str, skipped: list[Skipped]) -> None:
        if not skipped:
            self.tell(text, "good")
        elif len(skipped) == 1:
            self.tell(f"{text} {skipped[0].name}: {say(skipped[0].reason)}", "warning")
        else:
            passed = tr("Passed over: {count:,}", count=len(skipped))
            role = "warning" if any(one.failed for one in skipped) else "good"
            self.tell(text, role, [(passed, partial(show_skipped, self, skipped))])

    def _on_effects(self, effects: Effects, limit: Callable[[], None] | None) -> None:
        offers = [(tr("This page only"), limit)] if limit else []
        if effects.changed:
            compare = (
                tr("Before and after"),
                lambda: EffectsDialog(self, self._current, effects, limit).open(),
            )
            self.tell(tr("This also changes {pages}.", pages=pages(effects.changed)), "", [compare, *offers])
        else:
            self.tell(tr("No other page's text changes."), "", offers)

    def _on_finish(self) -> None:
        self.tell(tr("No other page is waiting for review."), "good", [self._actions.offer("export")])
