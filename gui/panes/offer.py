"""The bar under the page that offers its rows or values."""

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import Banner, shortened
from pagepith.gui.model.offers import Offers

_LONGEST_NAMES = 70


class OfferBar(Banner):
    def __init__(self, offers: Offers, actions: Actions) -> None:
        super().__init__()
        self._model, self._actions = offers, actions
        offers.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (offer := self._model.offer) is None:
            self.hide()
            return
        names, key = shortened(", ".join(offer.chosen), _LONGEST_NAMES), self._actions.offer_with_key
        text = (
            tr("Values found: {names}", names=names)
            if offer.number is None
            else tr("{count:,} rows found: {names}", count=len(offer.rows), names=names)
        )
        self.tell(text, "good", [key("take", tr("Take")), (tr("Choose…"), self._actions["offers"].trigger)])
