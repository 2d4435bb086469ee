"""The bar that asks whether a page of the spot check is right."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Banner
from pagepith.gui.model.window_model import WindowModel


class SpotCheckBar(Banner):
    def __init__(self, model: WindowModel, commands: Actions) -> None:
        super().__init__()
        self._model, self._commands = model.spot_check, commands
        for changed in (self._model.changed, model.current.page_changed, model.current.snapshot_changed):
            changed.connect(self._refresh)

    def setVisible(self, visible: bool) -> None:
        """Dismissing the bar leaves the spot check, which can be taken up again later."""
        super().setVisible(visible)
        if not visible and self.parent() and self._model.shown:
            self._model.leave()

    def _refresh(self) -> None:
        self._commands.refresh()
        if (check := self._model.shown) is None:
            self.hide()
        elif not check.waiting:
            self.tell(f"{say(check.scope)} {say(check.summary)}", "warning" if check.wrong else "good")
        elif self._model.can_judge:
            answers = map(self._commands.__getitem__, ("spot-right", "spot-wrong"))
            self.tell(
                tr("Is this page's result right as it stands? {summary}", summary=check.summary),
                offers=[(f"{a.iconText()} ({a.shortcut().toString()})", a.trigger) for a in answers],
            )
        else:
            self.tell(say(check.summary), offers=[(tr("Go on with the spot check"), self._model.resume)])
