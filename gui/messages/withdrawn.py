"""The offer to change the accepted pages which a removed rule or correction had shaped."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class WithdrawnMessage(MessageSource):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(model.project)
        self._project, self._review, self._actions = model.project, model.review, actions
        self._count = 0
        self._project.status_changed.connect(self._refresh)

    def _refresh(self) -> None:
        before = self._count
        self._count = self._project.status.shaped_by_withdrawn
        if not self._count:
            self.clear()
        elif self._count != before:
            one = tr("What you withdrew had changed an accepted page. Change that page too?")
            many = tr(
                "What you withdrew had changed {count:,} accepted pages. Change them too?",
                count=self._count,
            )
            offers = [
                (tr("Change"), lambda: self._review.settle_withdrawn(change=True)),
                (tr("Leave unchanged"), lambda: self._review.settle_withdrawn(change=False)),
                (tr("Look first…"), self._actions["conflicts"].trigger),
            ]
            self.post(Message(one if self._count == 1 else many, "warning", offers))
