"""Choosing a label for the pick, and editing the project's labels."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from pagepith.core.edits.actions import label_name
from pagepith.core.errors import RuleError
from pagepith.core.project.label_set import KEYS, LabelStyle
from pagepith.core.project.project import Project
from pagepith.gui.dialogs.form import Form, ask_text, confirm
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import STRETCH, Label, button, choice, row, text_box
from pagepith.gui.model.open_project import OpenProject


def _key_name(key: str) -> str:
    return f"Alt+{key}" if key else ""


def _label_row(label: LabelStyle) -> Row:
    label_row = Row(label, label.name, _key_name(label.key))
    patch = QPixmap(12, 12)
    patch.fill(QColor(label.colour))
    label_row.setIcon(0, QIcon(patch))
    return label_row


def _label_list() -> Rows:
    rows = Rows(tr("The project's labels"), [tr("Label"), tr("Key")], tr("The project has no labels yet."))
    rows.fit(None, "Alt+0    ")
    return rows


def ask_label(parent: QWidget, labels: Sequence[LabelStyle], then: Callable[[str], object]) -> None:
    def accept() -> None:
        then(label_name(name.text()))

    def check() -> None:
        try:
            label_name(name.text())
        except RuleError as error:
            form.ok.setEnabled(False)
            hint.setText(say(error) if name.text() else usual_hint)
        else:
            form.ok.setEnabled(True)
            hint.setText(usual_hint)

    form = Form(parent, tr("Label the selection"), tr("Label"))
    rows = _label_list()
    name = text_box(tr("Name"), tr("A new name, or one from the list"))
    usual_hint = tr("The site's other pages get the label too, wherever they have similar text.")
    hint = Label(usual_hint, "muted", wrap=True)
    rows.fill(list(map(_label_row, labels)))
    rows.itemSelectionChanged.connect(lambda: name.setText(rows.chosen().name) if rows.chosen() else None)
    rows.itemDoubleClicked.connect(form.ok.click)
    name.textChanged.connect(check)
    form.lay_out(name, rows, hint)
    rows.setVisible(bool(labels))
    form.accepted.connect(accept)
    check()
    form.open()
    name.setFocus()


class LabelsDialog(Form):
    """Each change is saved at once."""

    def __init__(self, parent: QWidget, project: OpenProject) -> None:
        super().__init__(parent, tr("The project's labels"), width=520)
        self._project = project
        self.labels = _label_list()
        self.key = choice(tr("Key"), [("", tr("No key")), *((key, _key_name(key)) for key in KEYS)])
        self.rename = button(tr("Rename…"), self._ask_name)
        self.colour = button(tr("Colour…"), self._ask_colour)
        self.delete = button(tr("Delete…"), self._ask_delete)
        self.add = button(tr("Add…"), self._ask_new)
        self.lay_out(self.labels, row(self.add, self.rename, self.colour, self.key, self.delete, STRETCH))
        self.labels.itemSelectionChanged.connect(self._on_choice)
        self.key.activated.connect(self._set_key)
        project.status_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        place = max(self.labels.currentIndex().row(), 0)
        with QSignalBlocker(self.labels):
            self.labels.fill(list(map(_label_row, self._project.status.labels)))
            self.labels.choose(min(place, self.labels.topLevelItemCount() - 1))
        self._on_choice()

    def _on_choice(self) -> None:
        label = self.labels.chosen()
        for control in (self.key, self.rename, self.colour, self.delete):
            control.setEnabled(label is not None)
        self.key.setCurrentIndex(self.key.findData(label.key) if label else 0)

    def _set_key(self) -> None:
        self._project.write(Project.define_label, self.labels.chosen().name, key=self.key.currentData())

    def _ask_new(self) -> None:
        def add(name: str) -> None:
            self._project.write(Project.define_label, name)

        ask_text(self, tr("Add a label"), tr("Name:"), "", tr("Add"), add)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self._project.write(Project.rename_label, old, name)

        old = self.labels.chosen().name
        ask_text(self, tr("Rename the label"), tr("Name:"), old, tr("Rename"), rename)

    def _ask_colour(self) -> None:
        label = self.labels.chosen()
        dialog = QColorDialog(QColor(label.colour), self)
        dialog.colorSelected.connect(
            lambda colour: self._project.write(Project.define_label, label.name, colour.name())
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _ask_delete(self) -> None:
        name = self.labels.chosen().name
        question = tr("Take “{name}” off every page, and forget what was learned of it?", name=name)
        confirm(self, question, tr("Delete"), lambda: self._project.write(Project.delete_label, name))
