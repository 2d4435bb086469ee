"""Asking before a correction that may do harm."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Label, button


def ask_about_risks(parent: QWidget, risks: Sequence[str], then: Callable[[bool], object]) -> None:
    """Call `then` with whether the correction is for its own page only. Enter chooses this page only."""
    form = Form(parent, tr("Correction"), tr("This page only"), width=480)
    whole = button(tr("For the whole template"), form.reject)
    whole.clicked.connect(lambda: then(False))
    form.buttons.addButton(whole, QDialogButtonBox.ButtonRole.ActionRole)
    question = Label(tr("Should this correction hold for the other pages too?"), "title")
    form.lay_out(question, *(Label(say(risk), wrap=True) for risk in risks))
    form.accepted.connect(lambda: then(True))
    form.open()
    form.ok.setFocus()
