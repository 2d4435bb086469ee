"""Asking whether a page of the spot check is correct."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import out_of, say, tr
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.open_project import Message
from pagepith.gui.model.window_model import WindowModel


class SpotCheckMessage(MessageSource):
    def __init__(self, model: WindowModel, commands: Actions) -> None:
        super().__init__(model.spot_check)
        self._model, self._commands = model.spot_check, commands
        for changed in (
            self._model.changed,
            model.current.snapshot_changed,
            model.current.workspace_shown_changed,
        ):
            changed.connect(self._refresh)

    def dismiss(self) -> None:
        """Leave the spot check. It can be resumed later."""
        self._model.leave()

    def _refresh(self) -> None:
        self._commands.refresh()
        if (check := self._model.shown) is None:
            self.clear()
        elif not check.waiting:
            self.post(
                Message(f"{say(check.verdict)} {say(check.scope)}", "warning" if check.wrong else "good")
            )
        elif self._model.can_judge:
            offer = self._commands.offer_with_key
            answers = [offer("spot-right", tr("Correct")), offer("spot-wrong", tr("Wrong"))]
            number = out_of(check.size - len(check.waiting) + 1, check.size)
            self.post(
                Message(
                    tr("Spot check: is this page's result correct as it stands?"), "accent", answers, number
                )
            )
        else:
            self.post(
                Message(say(check.verdict), "", [(tr("Go on with the spot check"), self._model.resume)])
            )
