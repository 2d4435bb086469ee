"""All sources of the bar's messages, the most urgent first."""

from PySide6.QtWidgets import QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.messages.advice import Advice
from pagepith.gui.messages.collection import IncompleteCollection
from pagepith.gui.messages.offer import OfferMessage
from pagepith.gui.messages.outcomes import Outcomes
from pagepith.gui.messages.page_doubts import PageDoubts
from pagepith.gui.messages.page_news import PageNewsMessage
from pagepith.gui.messages.page_notice import PageNotice
from pagepith.gui.messages.question import Questions
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.messages.spot_check import SpotCheckMessage
from pagepith.gui.messages.withdrawn import WithdrawnMessage
from pagepith.gui.model.window_model import WindowModel


class Subjects:
    def __init__(self, window: QWidget, model: WindowModel, actions: Actions) -> None:
        self.outcome = Outcomes(window, model, actions)
        self.spot_check = SpotCheckMessage(model, actions)
        self.withdrawn = WithdrawnMessage(model, actions)
        self.collection = IncompleteCollection(model.collector, actions)
        self.notice = PageNotice(model.current, actions)
        self.news = PageNewsMessage(model, actions)
        self.offer = OfferMessage(model.offers, actions)
        self.question = Questions(model.current, actions)
        self.doubts = PageDoubts(model.current, actions)
        self.advice = Advice(model, actions)
        self.of_project: list[MessageSource] = [self.outcome, self.withdrawn, self.spot_check]
        self.of_page: list[MessageSource] = [
            self.collection,
            self.notice,
            self.news,
            self.offer,
            self.question,
            self.doubts,
        ]
        """The Pages workspace leaves these out of the bar, because its table and its cards show them."""
