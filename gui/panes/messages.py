"""The banner under the panes, which says what the latest action did and offers what may follow."""

from functools import partial

from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.effects import EffectsDialog
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.widgets import Banner
from pagepith.gui.model.importer import ImportReport
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.review import Effects
from pagepith.gui.model.workbench import Workbench


class Messages(Banner):
    def __init__(self, bench: Workbench, actions: Actions) -> None:
        super().__init__()
        self._store, self._viewing, self._actions = bench.store, bench.viewing, actions
        self._conflicts = 0
        self._store.told.connect(self._on_message)
        self._store.writing.connect(self.hide)
        self._store.changed.connect(self._on_change)
        bench.viewing.leaving.connect(self.hide)
        bench.intake.reported.connect(self._on_report)
        bench.review.effects_found.connect(self._on_effects)
        bench.review.finished.connect(self._on_finish)

    def _on_message(self, message: Message) -> None:
        if message.text:
            self.tell(*message)
        else:
            self.hide()

    def _on_change(self) -> None:
        before, self._conflicts = self._conflicts, self._store.status.conflicts
        if self._conflicts > before:
            text = tr("A rule would change a page that you accepted. That page keeps its result.")
            self.tell(text, "warning", [self._actions.offer("conflicts")])

    def _on_report(self, report: ImportReport) -> None:
        text, skipped = report
        if not skipped:
            self.tell(text, "good")
        elif len(skipped) == 1:
            self.tell(f"{text} {skipped[0].name}: {say(skipped[0].reason)}", "warning")
        else:
            passed = tr("Passed over: {count:,}", count=len(skipped))
            role = "warning" if any(one.failed for one in skipped) else "good"
            self.tell(text, role, [(passed, partial(show_skipped, self, skipped))])

    def _on_effects(self, effects: Effects) -> None:
        limit = [(tr("This page only"), effects.limit)] if effects.limit else []
        if effects.changed:
            compare = tr("Before and after"), lambda: EffectsDialog(self, self._viewing, effects).open()
            self.tell(tr("This also changes {pages}.", pages=pages(effects.changed)), "", [compare, *limit])
        else:
            self.tell(tr("No other page's text changes."), "", limit)

    def _on_finish(self) -> None:
        self.tell(tr("No other page is waiting for review."), "good", [self._actions.offer("export")])
