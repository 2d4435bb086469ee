"""How a page differs from its earlier version."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QFont, QTextCharFormat
from PySide6.QtWidgets import QWidget

from pagepith.core.collect.changes import Difference
from pagepith.gui.dialogs.form import Form, inform
from pagepith.gui.i18n import tr
from pagepith.gui.look.text import LONGEST_PREVIEW, TextView
from pagepith.gui.look.theme import colours


def changed_part(difference: Difference) -> str:
    names = {
        "#text": tr("text"),
        "#attachments": tr("attachments"),
        "#links": tr("links"),
        "#pictures": tr("pictures"),
        "#struck out": tr("struck-out words"),
    }
    return names.get(difference.name, difference.name)


def show_changes(parent: QWidget, differences: Sequence[Difference]) -> None:
    if not differences:
        inform(parent, tr("This page has no earlier version that differs from it."))
        return
    form = Form(parent, tr("What changed"), width=760)
    view = TextView(tr("What changed"))
    write_differences(view, differences)
    form.lay_out(view)
    form.resize(form.minimumWidth(), 420)
    form.open()


def write_differences(view: TextView, differences: Sequence[Difference]) -> None:
    """Append the differences to the text in the view."""
    view.moveCursor(view.textCursor().MoveOperation.End)
    heading, removed, added = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
    heading.setFontWeight(QFont.Weight.Bold)
    removed.setBackground(QColor(colours().bad_wash))
    added.setBackground(QColor(colours().good_wash))
    for difference in differences:
        view.textCursor().insertText(f"{changed_part(difference)}\n", heading)
        for sign, lines, look in (("−", difference.before, removed), ("+", difference.after, added)):
            text = "".join(f"{sign} {line}\n" for line in lines if line)
            view.textCursor().insertText(text[:LONGEST_PREVIEW], look)
        view.textCursor().insertText("\n", QTextCharFormat())
    view.moveCursor(view.textCursor().MoveOperation.Start)
