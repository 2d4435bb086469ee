"""The message that a collection is incomplete, for an analyst who is not looking at its card."""

from pagepith.core.urls import without_scheme
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import shortened
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.collector import Collector
from pagepith.gui.model.open_project import Message

_LONGEST_NAME = 40


class IncompleteCollection(MessageSource):
    def __init__(self, collector: Collector, actions: Actions) -> None:
        super().__init__(collector)
        self._collector, self._actions = collector, actions
        self._dismissed: set[tuple[str, int]] = set()
        """The start address and run number of each run whose message the analyst has closed."""
        self._shown = "", 0
        collector.changed.connect(self._refresh)

    def dismiss(self) -> None:
        self._dismissed.add(self._shown)
        self._refresh()

    def _refresh(self) -> None:
        running = self._collector.running
        for plan, report in self._collector.collections:
            is_running = running is not None and running.start == plan.start
            if not report or report.is_complete or is_running or (plan.start, report.run) in self._dismissed:
                continue
            self._shown = plan.start, report.run
            text = tr(
                "The collection of {site} is incomplete. {cause}",
                site=shortened(without_scheme(plan.start).rstrip("/"), _LONGEST_NAME),
                cause=say(report.problems()[0]),
            )
            self.post(Message(text, "warning", [(tr("Show it"), self._actions["workspace:pages"].trigger)]))
            return
        self.clear()
