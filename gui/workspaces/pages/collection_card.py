"""The cards that show the state of each collection."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from pagepith.core.project.operations.collecting import CollectionState
from pagepith.core.templates.files.plan import Plan
from pagepith.core.urls import site_of, without_scheme
from pagepith.gui.commands.collect import CollectCommands
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Badge,
    Label,
    button,
    column,
    row,
    shortened,
    widget_with_layout,
)
from pagepith.gui.model.collector import Collector

_LONGEST_NAME = 60
_MOST_VISIBLE_CARDS = 2.4
"""The number is not whole, so that a part of the next card shows that there are more."""


class CollectionCard(QFrame):
    def __init__(self, collector: Collector, commands: CollectCommands, plan: Plan) -> None:
        super().__init__()
        self._collector, self._plan = collector, plan
        self.setProperty("role", "card")
        name = shortened(without_scheme(plan.start).rstrip("/"), _LONGEST_NAME)
        self.name, self.badge, self.summary = Label(name, "title"), Badge(), Label(role="muted", wrap=True)
        self._next_changed = button(tr("Next changed page"), collector.show_next_changed)
        self._details = button(tr("Details"), lambda: commands.show_report(self._plan))
        self._pause = button(tr("Pause collecting"), collector.pause)
        self._resume = button(tr("Resume collecting"), lambda: commands.start(self._plan, resume=True))
        self._again = button(tr("Collect again"), lambda: commands.start(self._plan))
        texts = column(row(self.name, self.badge, STRETCH), self.summary)
        texts.setSpacing(2)
        layout = row(
            texts, self._next_changed, self._details, self._pause, self._resume, self._again, margin=10
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def height_at(self, width: int) -> int:
        # A card with no summary has no text that wraps, and so no height for a width.
        return self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()

    def show_state(self, state: CollectionState) -> None:
        self._plan = state.plan
        report = state.report
        running = self._collector.running
        is_running = running is not None and running.start == state.plan.start
        sentences: list[str] = []
        if is_running:
            self.badge.tell(tr("collecting"), "accent")
            if report and not report.ended:
                sentences.extend(report.summary())
            sentences.append(tr("You can review meanwhile."))
        elif report is None:
            self.badge.tell(tr("not run yet"))
        elif report.is_complete:
            self.badge.tell(tr("complete"), "good")
            sentences = report.summary()
        else:
            self.badge.tell(tr("incomplete") if report.ended else tr("paused"), "warning")
            sentences = [*report.problems(), *report.summary()]
        self.summary.setText(" ".join(map(say, sentences)))
        self.setAccessibleName(f"{self.name.text()}: {self.badge.text()}. {self.summary.text()}")
        is_latest = state in self._collector.collections[:1]
        self._next_changed.setVisible(is_latest and bool(self._collector.changed_pages) and running is None)
        self._pause.setVisible(is_running)
        self._resume.setVisible(state.can_resume and not is_running)
        self._again.setVisible(not is_running)
        for starter in (self._resume, self._again):
            starter.setEnabled(running is None)


class CollectionCards(QScrollArea):
    """The collection that is running or ran last comes first."""

    def __init__(self, collector: Collector, commands: CollectCommands) -> None:
        super().__init__()
        self._collector, self._commands = collector, commands
        self._site: str | None = None
        self.cards: dict[str, CollectionCard] = {}
        """The cards, by the start address of their collection."""
        self._column = column()
        self.setAccessibleName(tr("Collections"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(widget_with_layout(self._column))
        collector.changed.connect(self._refresh)
        self._refresh()

    def show_site(self, site: str | None) -> None:
        """Show only the cards of one site. With None, show those of all sites."""
        if site != self._site:
            self._site = site
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _states(self) -> Sequence[CollectionState]:
        running, states = self._collector.running, self._collector.collections
        if running:
            first = [state for state in states if state.plan.start == running.start]
            if not first:
                first = [CollectionState(running, None)]
            states = first + [state for state in states if state not in first]
        return [state for state in states if self._site in (None, site_of(state.plan.start))]

    def _refresh(self) -> None:
        states = {state.plan.start: state for state in self._states()}
        if list(states) != list(self.cards):
            for card in self.cards.values():
                self._column.removeWidget(card)
                card.hide()
                card.deleteLater()
            self.cards = {s: CollectionCard(self._collector, self._commands, states[s].plan) for s in states}
            for card in self.cards.values():
                self._column.addWidget(card)
        for start, state in states.items():
            self.cards[start].show_state(state)
        self.setVisible(bool(states))
        self._fit()

    def _fit(self) -> None:
        heights = [card.height_at(self.viewport().width()) + GAP for card in self.cards.values()]
        if heights:
            limit = int(min(heights) * _MOST_VISIBLE_CARDS) + max(heights) - min(heights)
            self.setFixedHeight(min(sum(heights), limit) - GAP)
