"""The message that offers to add a page's rows or values to the table."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import shortened
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.model.offers import Offers
from pagepith.gui.model.open_project import Message

_LONGEST_NAMES = 50


class OfferMessage(MessageSource):
    def __init__(self, offers: Offers, actions: Actions) -> None:
        super().__init__(offers)
        self._model, self._actions = offers, actions
        offers.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (offer := self._model.offer) is None:
            self.clear()
            return
        names = shortened(", ".join(offer.chosen), _LONGEST_NAMES)
        text = (
            tr("Values found: {names}", names=names)
            if offer.number is None
            else tr("{count:,} rows found: {names}", count=len(offer.rows), names=names)
        )
        take = self._actions.offer_with_key("take", tr("Add to the table"))
        choose = tr("Choose…"), self._actions["offers"].trigger
        self.post(Message(text, "", [take, choose]))
