"""Naming the pick as a field."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from pagepith.core.fields.rules import Mark
from pagepith.core.inspection.fields import possible_marks
from pagepith.core.inspection.pick import Pick
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.project.operations.snapshot import PageSnapshot
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Label, choice, shortened

_LONGEST_SAMPLE = 60


def ask_field(parent: QWidget, snapshot: PageSnapshot, pick: Pick, then: Callable[[Mark], object]) -> None:
    form = Form(parent, tr("Mark as a field"), tr("Mark"), width=520)
    name = QComboBox()
    name.setEditable(True)
    name.setAccessibleName(tr("Name"))
    name.addItems([*snapshot.document.fields, *sorted(METADATA_FIELDS - snapshot.document.fields.keys())])
    # The completer is empty, because completing a typed "date" to "date added" would name the wrong field.
    name.setCompleter(QCompleter(name))
    name.setCurrentText("")
    offered = list(possible_marks(snapshot.page, pick))
    samples = [" ".join(shortened(say(text), _LONGEST_SAMPLE).split()) for _, text in offered]
    value = choice(tr("Value"), enumerate(samples))
    hint = tr(
        "The other pages of this template get the field too. Mark a second value under the same name if "
        "there are many. The names title, author and date replace the automatic ones."
    )
    form.lay_out(labelled((tr("Name"), name), (tr("Value"), value)), Label(hint, "muted", wrap=True))
    form.ok.setEnabled(False)
    name.currentTextChanged.connect(lambda text: form.ok.setEnabled(bool(text.strip())))
    form.accepted.connect(
        lambda: then(replace(offered[value.currentIndex()][0], name=name.currentText().strip()))
    )
    form.open()
    name.setFocus()
