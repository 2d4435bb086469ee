"""Cells whose text has several looks, such as a muted tag before its words, or a state in a pill."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pagepith.gui.look.theme import colours, wash_of

_PILL_PADDING = 7
_PILL_GAP = 5


class Span(NamedTuple):
    text: str
    colour: str = "text"
    """The name of one of the theme's `Colours`."""
    style: Literal["", "pill", "hit", "struck"] = ""


class Cell(NamedTuple):
    spans: Sequence[Span]
    """Pills may only come first."""
    end: Span | None = None
    """A span that is drawn at the right edge, and is never cut short."""


class SpansDelegate(QStyledItemDelegate):
    """Draws the cells for which `cell_at` gives a `Cell`, and leaves the others to Qt.

    A cell's plain text stays in the model, where screen readers find it.
    """

    def __init__(
        self, view: QAbstractItemView, cell_at: Callable[[QModelIndex], Cell | None], lines: int = 1
    ) -> None:
        super().__init__(view)
        self._view, self._cell_at, self._lines = view, cell_at, lines

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        cell = self._cell_at(cast(QModelIndex, index))
        if cell is None:
            super().paint(painter, option, index)
            return
        area = draw_without_text(self, self._view, painter, option, index)
        font = cast(Any, option).font
        painter.save()
        if cell.end:
            width = width_of(cell.end, font)
            _draw_whole(painter, area.adjusted(area.width() - width, 0, 0, 0), cell.end, font)
            area.adjust(0, 0, -width - _PILL_GAP, 0)
        for pill in (span for span in cell.spans if span.style == "pill"):
            area.setLeft(draw_pill(painter, area, pill, font).right() + _PILL_GAP)
        _draw_text(painter, area, [span for span in cell.spans if span.style != "pill"], font, self._lines)
        painter.restore()


def draw_without_text(
    delegate: QStyledItemDelegate,
    view: QAbstractItemView,
    painter: QPainter,
    option: QStyleOptionViewItem,
    index: QModelIndex | QPersistentModelIndex,
) -> QRect:
    """Draw a cell's background, tick and icon. Returns the place of its text."""
    delegate.initStyleOption(option, index)
    area = view.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, view)
    cast(Any, option).text = ""  # Older stubs of PySide lack the option's members.
    view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
    return area.adjusted(3, 0, -3, 0)


def smaller(font: QFont) -> QFont:
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() * 0.9)
    small.setBold(False)
    return small


def width_of(span: Span, font: QFont) -> int:
    if span.style == "pill":
        return QFontMetrics(smaller(font)).horizontalAdvance(span.text) + 2 * _PILL_PADDING
    return QFontMetrics(font).horizontalAdvance(span.text) + 1


def draw_pill(painter: QPainter, area: QRect, span: Span, font: QFont) -> QRect:
    """Draw a pill at the left of the area, centred vertically. Return its rectangle."""
    height = QFontMetrics(smaller(font)).height() + 4
    pill = QRect(area.left(), area.center().y() - height // 2 + 1, width_of(span, font), height)
    draw_badge(painter, pill, span, smaller(font))
    return pill


def draw_badge(painter: QPainter, area: QRect, span: Span, font: QFont, patch: QColor | None = None) -> None:
    """Draw the text centred on a rounded patch, which by default is a pale shade of the text's colour."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(patch or QColor(wash_of(span.colour)))
    painter.drawRoundedRect(area, 8, 8)
    painter.setPen(QColor(getattr(colours(), span.colour)))
    painter.setFont(font)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, span.text)


def _draw_whole(painter: QPainter, area: QRect, span: Span, font: QFont) -> None:
    if span.style == "pill":
        draw_pill(painter, area, span, font)
    else:
        _draw_text(painter, area, [span], font, 1)


def _draw_text(painter: QPainter, area: QRect, spans: Sequence[Span], font: QFont, most_lines: int) -> None:
    """Draw the spans. Text that needs more than `most_lines` lines ends in an ellipsis."""
    metrics = QFontMetrics(font)
    text = "".join(span.text for span in spans)
    if not text or area.width() <= 0:
        return
    layout = _laid_out(text, spans, font, area.width(), most_lines)
    last = layout.lineAt(layout.lineCount() - 1)
    if most_lines == 1 or last.textStart() + last.textLength() < qt_length(text):
        start = len(text.encode("utf-16-le")[: 2 * last.textStart()].decode("utf-16-le"))
        rest = metrics.elidedText(text[start:], Qt.TextElideMode.ElideRight, area.width())
        if rest != text[start:]:
            layout = _laid_out(text[:start] + rest, spans, font, area.width(), most_lines, cut_to_fit=True)
    top = area.top() + (area.height() - layout.lineCount() * metrics.height()) / 2
    for number in range(layout.lineCount()):
        line = layout.lineAt(number)
        # Chinese comes from a taller font, so lines are placed by their base lines.
        line.setPosition(QPointF(0, number * metrics.height() + metrics.ascent() - line.ascent()))
    layout.draw(painter, QPointF(area.left(), top))


def _laid_out(
    text: str, spans: Sequence[Span], font: QFont, width: int, most_lines: int, cut_to_fit: bool = False
) -> QTextLayout:
    layout = QTextLayout(text, font)
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    formats = []
    start = 0
    for span in spans:
        formats.append(format_range(start, qt_length(span.text), _format_of(span)))
        start += qt_length(span.text)
    layout.setFormats(formats)
    layout.beginLayout()
    for number in range(1, most_lines + 1):
        line = layout.createLine()
        if not line.isValid():
            break
        takes_the_rest = number == most_lines and (cut_to_fit or most_lines == 1)
        line.setLineWidth(1e6 if takes_the_rest else width)
    layout.endLayout()
    return layout


def format_range(start: int, length: int, look: QTextCharFormat) -> Any:
    made: Any = QTextLayout.FormatRange()  # PySide's stubs lack its members.
    made.start, made.length, made.format = start, length, look
    return made


def _format_of(span: Span) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(getattr(colours(), span.colour)))
    if span.style == "struck":
        look.setFontStrikeOut(True)
    elif span.style == "hit":
        look.setBackground(QColor(colours().hit))
    return look


def qt_length(text: str) -> int:
    """Return the length as Qt counts it, in UTF-16 units: a character outside the basic plane is two."""
    return len(text.encode("utf-16-le")) // 2
