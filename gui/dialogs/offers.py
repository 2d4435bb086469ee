"""Choosing among all of a page's proposed lists and values, and among their columns."""

from PySide6.QtWidgets import QCheckBox, QWidget

from pagepith.core.inspection.offers import Offer
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import tr
from pagepith.gui.look.rows import TICKS, Row, Rows
from pagepith.gui.look.widgets import choice, shortened
from pagepith.gui.model.window_model import WindowModel

_EXAMPLES = 3
_LONGEST_EXAMPLE = 50


class OffersDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel, page_id: int, offers: list[Offer]) -> None:
        super().__init__(parent, tr("Add to the table"), tr("Add"), width=640)
        self._current, self._offers = model.current, offers
        self.offer = choice(tr("What to add"), enumerate(map(_title, offers)))
        nothing = tr("Nothing was found. Select one row in the page, then Mark as a record.")
        self.columns = Rows(tr("Columns"), [tr("Column"), tr("Examples")], nothing)
        self.columns.fit("M" * 12, None)
        self.columns.setMinimumHeight(280)
        self.every = QCheckBox(tr("All columns"))
        self.lay_out(self.offer, self.every, self.columns)
        self.offer.setFocus()
        self.offer.currentIndexChanged.connect(self._show)
        self.every.clicked.connect(self._tick_all)
        self.columns.itemChanged.connect(self._enable)
        self.accepted.connect(
            lambda: model.offers.take(page_id, offers[self.offer.currentIndex()], self._ticked())
        )
        if offers:
            self._show(0)
        self._enable()

    def _show(self, number: int) -> None:
        offer = self._offers[number]
        self.columns.fill(
            [
                Row(name, name, " | ".join([row[name] for row in offer.rows if row[name]][:_EXAMPLES]))
                for name in offer.rows[0]
            ]
        )
        for column_row in self.columns.rows():
            column_row.setCheckState(0, TICKS[column_row.value in offer.chosen])
        self._current.highlight(offer.area)

    def _tick_all(self, ticked: bool) -> None:
        for column_row in self.columns.rows():
            column_row.setCheckState(0, TICKS[ticked])

    def _ticked(self) -> list[str]:
        return [row.value for row in self.columns.rows() if row.checkState(0) == TICKS[True]]

    def _enable(self) -> None:
        ticked = self._ticked()
        self.ok.setEnabled(bool(ticked))
        self.every.setChecked(len(ticked) == len(self.columns.rows()))


def _title(offer: Offer) -> str:
    if offer.number is None:
        return tr("The page's own values")
    first = shortened(" ".join(" ".join(offer.rows[0].values()).split()), _LONGEST_EXAMPLE)
    return tr("{count:,} rows, such as: {first}", count=len(offer.rows), first=first)
