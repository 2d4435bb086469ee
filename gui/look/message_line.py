"""One message, with the things that can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Badge,
    Label,
    button,
    icon_button,
    row,
    set_role,
    tooltip_html,
)
from pagepith.gui.model.open_project import Message

_WRAPPED = Qt.TextFlag.TextWordWrap


class MessageLine(QWidget):
    """Shows a message. If `most_lines` is given, text that needs more lines ends in an ellipsis."""

    def __init__(self, most_lines: int = 0) -> None:
        super().__init__()
        self.message = Message("")
        self._most_lines = most_lines
        self._dismiss: Callable[[], object] | None = None
        self.badge = Badge()
        self.label = Label(wrap=True)
        self._offers: list[QAbstractButton] = []
        self._buttons = row()
        self._close = icon_button("close", tr("Dismiss"), lambda: self._dismiss and self._dismiss())
        self._close.setProperty("role", "small")
        self.setLayout(row(self.badge, self.label, self._buttons, self._close, STRETCH))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_message(self, message: Message, dismiss: Callable[[], object] | None = None) -> None:
        old_offers = [text for text, _ in self.message.offers]
        self.message, self._dismiss = message, dismiss
        self.badge.tell(message.badge, message.role or "muted")
        set_role(self.label, "" if message.badge else f"{message.role} message")
        self.label.setToolTip(tooltip_html(message.text))
        self.setAccessibleName(" ".join(filter(None, (message.badge, message.text))))
        self._close.setVisible(dismiss is not None)
        # The buttons are rebuilt only if they change, so that they keep the focus.
        if old_offers != [text for text, _ in message.offers]:
            self._make_buttons()
        self._fit()

    def lines_needed(self, width: int) -> int:
        return self._lines_of(self.message.text, width - self._other_width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _make_buttons(self) -> None:
        for old in self._offers:
            self._buttons.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._offers = []
        for number, (text, _) in enumerate(self.message.offers):
            link = button(text, partial(self._take_offer, number), role="link")
            link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._offers.append(link)
            self._buttons.addWidget(link)
            link.show()

    def _take_offer(self, number: int) -> None:
        self.message.offers[number][1]()

    def _other_width(self) -> int:
        others = (part for part in (self.badge, *self._offers, self._close) if not part.isHidden())
        return sum(part.sizeHint().width() + GAP for part in others) + GAP

    def _lines_of(self, text: str, width: int) -> int:
        metrics = self.label.fontMetrics()
        if metrics.horizontalAdvance(text) < width:
            return 1
        needed = metrics.boundingRect(QRect(0, 0, max(width, 1), 0), _WRAPPED, text)
        line_height = metrics.boundingRect(QRect(), Qt.TextFlag.TextSingleLine, text).height()
        # Qt does not break a word that is wider than a line, such as a long path, so it counts as many lines.
        return round(needed.height() / line_height) + (100 if needed.width() > width else 0)

    def _fit(self) -> None:
        metrics = self.label.fontMetrics()
        text = self.message.text
        width = max(self.width() - self._other_width(), 1)
        room = self._most_lines * width
        while room > 0 and self._lines_of(text, width) > self._most_lines:
            text = metrics.elidedText(self.message.text, Qt.TextElideMode.ElideRight, room)
            room -= max(width // 8, 1)
        self.label.setText(text)
        self.label.setFixedWidth(min(metrics.horizontalAdvance(text) + 2, width))
