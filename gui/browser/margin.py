"""The margin beside the page, where names and bars are drawn without covering the page's text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from pagepith.gui.i18n import tr
from pagepith.gui.look.spans import Span, draw_badge, smaller
from pagepith.gui.look.theme import colours, tint_of
from pagepith.gui.look.widgets import STRETCH, button, column, tooltip_html

_BAR_COLOURS = {"kept": "good", "offer": "field", "list": "field", "question": "warning", "picked": "accent"}
"""A later bar is drawn over an earlier one."""

_NAME_COLOURS = {
    "question": "warning",
    "mend": "bad",
    "label": "text",
    "field": "field",
    "list": "field",
    "offer": "field",
    "role": "muted",
}
"""If several names are beside one line, they are stacked in this order from the top."""

_BAR_WIDTH = 3
_PADDING = 5


class MarginMark(NamedTuple):
    kind: str
    name: str
    """Empty for a bar."""
    top: int
    bottom: int
    colour: str = ""
    """The label's colour, if the mark is a label."""


class Margin(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFont(smaller(self.font()))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("heading 2") + 4 * _PADDING + _BAR_WIDTH + 2)
        self.setAccessibleName(tr("Names of fields, roles and labels"))
        self.marks: Sequence[MarginMark] = ()
        self.names: list[tuple[MarginMark, QRect]] = []
        self.scroll_button = button("", role="link")
        """This button is shown while none of the main text is visible."""
        self.scroll_button.setAccessibleName(tr("Scroll to the main text"))
        self.scroll_button.setToolTip(tr("Scroll to the main text"))
        self.scroll_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll_button.hide()
        self.setLayout(column(STRETCH, self.scroll_button, margin=2))

    def show_marks(self, marks: Sequence[MarginMark]) -> None:
        if marks != self.marks:
            self.marks, self.names = marks, self._placed(marks)
            self.setAccessibleDescription(", ".join(mark.name for mark, _ in self.names))
            tops = [mark.top for mark in marks if mark.kind == "out of sight"]
            self.scroll_button.setVisible(bool(tops))
            arrow = "↑" if tops and tops[0] < 0 else "↓"
            self.scroll_button.setText(f"{tr('main text')}\n{arrow}")
            self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            names = (mark.name for mark, place in self.names if place.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip_html(next(names, "")), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            left = self.width() - _BAR_WIDTH - 1
            for kind, colour in _BAR_COLOURS.items():
                for mark in (mark for mark in self.marks if mark.kind == kind):
                    top, bottom = max(mark.top, 0), min(mark.bottom, self.height())
                    painter.fillRect(left, top, _BAR_WIDTH, bottom - top, QColor(getattr(colours(), colour)))
            for mark, place in self.names:
                span = Span("\n".join(self._lines(mark.name)), _NAME_COLOURS[mark.kind])
                draw_badge(painter, place, span, self.font(), tint_of(mark.colour) if mark.colour else None)

    def _placed(self, marks: Sequence[MarginMark]) -> list[tuple[MarginMark, QRect]]:
        """Return each name with its rectangle. Names that would overlap are stacked."""
        metrics, kinds = self.fontMetrics(), list(_NAME_COLOURS)
        named = [mark for mark in marks if mark.name and mark.top > -metrics.height()]
        named.sort(key=lambda mark: (mark.top // metrics.height(), kinds.index(mark.kind)))
        placed: list[tuple[MarginMark, QRect]] = []
        first_free_y = -self.height()
        for mark in named:
            is_crowded = mark.top < first_free_y - 2
            # A name that is pushed away from its line would mislead. So where names are crowded, a repeated
            # name is left out, and so is a role that would be pushed far.
            is_repeat = any(mark.name == last.name for last, _ in placed[-3:])
            is_far = mark.top < first_free_y - 2 * metrics.height()
            if is_crowded and (is_repeat or (is_far and mark.kind == "role")):
                continue
            lines = self._lines(mark.name)
            width = max(map(metrics.horizontalAdvance, lines)) + 2 * _PADDING
            right = self.width() - _BAR_WIDTH - _PADDING
            place = QRect(
                right - width, max(mark.top, first_free_y), width, len(lines) * metrics.lineSpacing() + 3
            )
            placed.append((mark, place))
            first_free_y = place.bottom() + 3
        return placed

    def _lines(self, name: str) -> list[str]:
        """Split a name into one or two lines. A longer name is cut; the tooltip has all of it."""
        metrics = self.fontMetrics()
        room = self.width() - 3 * _PADDING - _BAR_WIDTH - 2
        name = " ".join(name.split())
        if metrics.horizontalAdvance(name) <= room:
            return [name]
        fitting = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)[:-1]
        first = fitting.rpartition(" ")[0] or fitting
        return [first, metrics.elidedText(name[len(first) :].strip(), Qt.TextElideMode.ElideRight, room)]
