"""Naming the pick as a field."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from pagepith.core.fields.rules import Mark
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import Label, choice, shortened
from pagepith.gui.model.page_snapshot import PageSnapshot
from pagepith.gui.model.pick import Pick

_LONGEST_SAMPLE = 60


def ask_field(parent: QWidget, sheet: PageSnapshot, pick: Pick, then: Callable[[Mark], object]) -> None:
    form = Form(parent, tr("Mark as a field"), tr("Mark"), width=520)
    name = QComboBox()
    name.setEditable(True)
    name.setAccessibleName(tr("Name"))
    name.addItems([*sheet.document.fields, *sorted(METADATA_FIELDS - sheet.document.fields.keys())])
    # An empty completer: turning "date" into "date added" as it is typed would name the wrong field.
    name.setCompleter(QCompleter(name))
    name.setCurrentText("")
    offered = list(_values(sheet, pick))
    value = choice(
        tr("Value"), enumerate(" ".join(shortened(text, _LONGEST_SAMPLE).split()) for _, text in offered)
    )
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


def _values(sheet: PageSnapshot, pick: Pick) -> Iterator[tuple[Mark, str]]:
    """What a pick could mean, the likeliest first, each with words for it."""
    outline, xpath = sheet.outline, sheet.page.paths.of
    element = outline.elements[pick.node]
    part = pick.words if pick.line is None else outline.texts[pick.line]
    text = part or outline.text_in(pick.node)
    if text or not element.attrs:
        yield Mark("", xpath(element), part), text
    for tag, attribute, pattern in (("img", "src", tr("Image: ")), ("a", "href", tr("Link: "))):
        holder = element.closest(f"{tag}[{attribute}]") or element.select_one(f"{tag}[{attribute}]")
        if holder is not None:
            yield Mark("", xpath(holder), attribute=attribute), pattern + (holder.attr(attribute) or "")
    for attribute in element.attrs:
        yield Mark("", xpath(element), attribute=attribute), f"@{attribute}: {element.attr(attribute) or ''}"
