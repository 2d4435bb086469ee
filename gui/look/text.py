"""A read-only view of text or markup."""

import re
from typing import Any

from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from pagepith.gui.i18n import tr
from pagepith.gui.look.spans import format_range
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import fixed_font, make_read_only

LONGEST_PREVIEW = 200_000
"""A preview shows at most this many characters, because more are slow to lay out. An export has all."""

_TAG = re.compile(r'(</?[\w?:-]+|[/?]?>)|(?P<attribute> [\w:-]+="[^"]*")')
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class TextView(QPlainTextEdit):
    def __init__(self, name: str, markup: bool = False) -> None:
        super().__init__()
        make_read_only(self, name)
        self._markup = markup
        if markup:
            self.setFont(fixed_font())
            self.verticalScrollBar().valueChanged.connect(self._colour_tags)

    def show_text(self, text: str, keep_place: bool = False, is_whole: bool = True) -> None:
        place = self.verticalScrollBar().value() if keep_place else 0
        if len(text) > LONGEST_PREVIEW or not is_whole:
            text = f"{text[:LONGEST_PREVIEW]}\n\n{tr('… The preview ends here. An export has all of it.')}"
        self.setPlainText(text)
        self.verticalScrollBar().setValue(place)
        if self._markup:
            self._colour_tags()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._markup:
            self._colour_tags()

    def _colour_tags(self) -> None:
        """Colour only the lines in sight, which costs the same for any length of text."""
        block = self.firstVisibleBlock()
        theme = colours()
        for _ in range(self.height() // self.fontMetrics().height() + 1):
            if not block.isValid():
                break
            if block.userState() < 0:
                block.setUserState(1)
                # Qt counts a character outside the basic plane as two, so two dots keep the positions right.
                tags = _TAG.finditer(_ASTRAL.sub("..", block.text()))
                formats = [
                    _coloured_range(tag, theme.muted if tag["attribute"] else theme.accent) for tag in tags
                ]
                block.layout().setFormats(formats)
                self.document().markContentsDirty(block.position(), block.length())
            block = block.next()


def _coloured_range(match: re.Match[str], colour: str) -> Any:
    look = QTextCharFormat()
    look.setForeground(QColor(colour))
    return format_range(match.start(), len(match[0]), look)
