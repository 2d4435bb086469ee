"""The before and after of the pages that an action changed."""

from collections.abc import Callable
from difflib import SequenceMatcher

from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pagepith.core.project.operations.effects import Effects
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.text import LONGEST_PREVIEW, TextView
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import Label, button, column, row, shortened
from pagepith.gui.model.current_page import CurrentPage

_CONTEXT = 90
"""At most this many characters are shown of a paragraph that did not change."""


class EffectsDialog(Form):
    def __init__(
        self, parent: QWidget, current: CurrentPage, effects: Effects, limit: Callable[[], None] | None
    ) -> None:
        super().__init__(parent, tr("Before and after"), width=940)
        self.pages = Rows(tr("Changed pages"), [""])
        self.pages.fill([Row(effect, title) for title, effect in effects.some])
        self.before, self.after = TextView(tr("Before")), TextView(tr("After"))
        listed = column(Label(tr("Changed: {pages}", pages=pages(effects.changed)), "title"), self.pages)
        sides = row(
            listed,
            column(Label(tr("Before"), "title"), self.before),
            column(Label(tr("After"), "title"), self.after),
        )
        for place, share in enumerate((2, 3, 3)):
            sides.setStretch(place, share)
        offers = [(tr("Open this page"), lambda: current.open(self.pages.chosen().page_id))]
        if limit:
            offers.append((tr("Keep the correction to its own page"), limit))
        for text, pressed in offers:
            self.buttons.addButton(button(text, pressed), QDialogButtonBox.ButtonRole.AcceptRole)
        self.lay_out(sides)
        self.resize(self.minimumWidth(), 520)
        self.pages.itemSelectionChanged.connect(self._compare)
        self.pages.choose(0)

    def _compare(self) -> None:
        if (effect := self.pages.chosen()) is None:
            return
        old = _paragraphs(effect.before, [(change.name, change.before) for change in effect.values])
        new = _paragraphs(effect.after, [(change.name, change.after) for change in effect.values])
        for view in (self.before, self.after):
            view.clear()
        for kind, old_start, old_stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
            for view, paragraphs, sign, background in (
                (self.before, old[old_start:old_stop], "−", colours().bad_wash),
                (self.after, new[new_start:new_stop], "+", colours().good_wash),
            ):
                look = QTextCharFormat()
                if kind == "equal":
                    look.setForeground(QColor(colours().muted))
                    ends = paragraphs if len(paragraphs) < 4 else [paragraphs[0], "⋯", paragraphs[-1]]
                    lines = [shortened(paragraph, _CONTEXT) for paragraph in ends]
                else:
                    look.setBackground(QColor(background))
                    lines = [f"{sign} {paragraph}" for paragraph in paragraphs]
                view.textCursor().insertText("".join(f"{line}\n\n" for line in lines), look)
        for view in (self.before, self.after):
            view.moveCursor(view.textCursor().MoveOperation.Start)


def _paragraphs(text: str, values: list[tuple[str, list[str]]]) -> list[str]:
    """Return the paragraphs to compare: first the values that changed, then the text."""
    lines = []
    for name, texts in values:
        for value in texts or [tr("(empty)")]:
            lines.append(f"{name}: {say(value)}")
    return "\n\n".join([*lines, text])[:LONGEST_PREVIEW].split("\n\n")
