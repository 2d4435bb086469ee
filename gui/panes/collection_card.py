"""The card that says how a collection stands."""

from PySide6.QtWidgets import QFrame

from pagepith.core.project.operations.collecting import CollectionState
from pagepith.core.urls import without_scheme
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import (
    STRETCH,
    Label,
    OneLineLabel,
    button,
    column,
    icon_button,
    row,
    set_role,
    shortened,
)
from pagepith.gui.model.window_model import WindowModel

_LONGEST_NAME = 60
_ACTIONS = "next-changed", "report", "pause-collecting", "resume-collecting", "collect-again"


class CollectionCard(QFrame):
    """Shows the collection that is running or ran last. After a restart, only if that is incomplete."""

    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self._collector, self._actions = model.collector, actions
        self._is_wanted: bool | None = None
        """None until a run starts, or the card is dismissed."""
        self.setProperty("role", "card")
        self.name, self.badge, self.summary = Label(role="title"), Label(), OneLineLabel(role="muted")
        self._buttons = {id: button(*actions.offer(id)) for id in _ACTIONS}
        self._buttons["report"].setText(tr("Details"))
        texts = column(row(self.name, self.badge, STRETCH), self.summary)
        texts.setSpacing(0)
        layout = row(
            texts, *self._buttons.values(), icon_button("close", tr("Dismiss"), lambda: self._want(False))
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 3, 3, 3)
        self.setLayout(layout)
        self.hide()
        self._collector.changed.connect(self._show_state)
        self._collector.started.connect(lambda: self._want(True))
        model.project.opened.connect(lambda: self._want(None))

    def _want(self, is_wanted: bool | None) -> None:
        self._is_wanted = is_wanted
        self._show_state()

    def _show_state(self) -> None:
        self._actions.refresh()
        collector, running = self._collector, self._collector.running
        states = (each for each in collector.collections if not running or each.plan.start == running.start)
        state = next(states, CollectionState(running, None) if running else None)
        report = state.report if state else None
        is_sound = report is not None and report.is_complete
        self.setVisible(state is not None and (not is_sound if self._is_wanted is None else self._is_wanted))
        if state is None:
            return
        self.name.setText(shortened(without_scheme(state.plan.start).rstrip("/"), _LONGEST_NAME))
        if running:
            badge, role = tr("collecting"), "badge"
            sentences = (
                [*report.summary(), tr("You can review meanwhile.")] if report and not report.ended else []
            )
        elif report is None:
            badge, role, sentences = tr("not run yet"), "badge", []
        else:
            badge = tr("complete") if is_sound else tr("incomplete") if report.ended else tr("paused")
            role, sentences = (
                "good badge" if is_sound else "warning badge",
                [*report.problems(), *report.summary()],
            )
        self.badge.setText(badge)
        set_role(self.badge, role)
        self.summary.setText(" ".join(map(say, sentences)))
        self.setAccessibleName(f"{self.name.text()}: {badge}. {self.summary.text()}")
        is_offered = {
            "next-changed": bool(collector.changed_pages) and not running,
            "report": True,
            "pause-collecting": bool(running),
            "resume-collecting": state.can_resume and not running,
            "collect-again": not running,
        }
        for id, offered in self._buttons.items():
            offered.setVisible(is_offered[id])
