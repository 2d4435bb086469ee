"""Advice on what to do next with the page. It is shown when there is no other message."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class Advice(MessageSource):
    can_be_dismissed = False

    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(model.current)
        self._project, self._current, self._actions = model.project, model.current, actions
        model.current.snapshot_changed.connect(self._refresh)
        model.project.status_changed.connect(self._refresh)

    def _refresh(self) -> None:
        snapshot = self._current.snapshot
        if snapshot is None:
            if self._current.copy is None:
                self.clear()
        elif self._is_settled(snapshot.template_id):
            text = tr("This template is settled. Its other pages probably need no correction.")
            self.post(Message(text, "good", [self._actions.offer("accept-rest")]))
        elif snapshot.state == "accepted":
            self.post(Message(tr("This page is accepted. Press . for the next page to review."), "muted"))
        else:
            text = tr("Select any text to keep or drop it. Press A when the page is right.")
            self.post(Message(text, "muted"))

    def _is_settled(self, template_id: int | None) -> bool:
        """Whether the template is settled and still has pages to accept."""
        return any(
            section.settled and section.counts.keys() & {"new", "corrected"}
            for section in self._project.status.sections
            if section.template_id == template_id
        )
