"""Choosing the encoding of a page or of its site, with a sample of the text in each."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import Label


class EncodingChoice(NamedTuple):
    encoding: str | None
    """None means automatic detection, and removes an earlier choice."""
    whole_site: bool


def ask_encoding(
    parent: QWidget, samples: dict[str, str], site: str, then: Callable[[EncodingChoice], object]
) -> None:
    """`samples` has some of the page's text as each encoding reads it."""
    form = Form(parent, tr("Encoding"), tr("Set"), width=640)
    rows = Rows(tr("Encoding"), [tr("Encoding"), tr("The page then reads")])
    rows.fit("M" * 10, None)
    rows.setMinimumHeight(320)
    rows.fill([Row("", tr("Automatic"), ""), *(Row(name, name, text) for name, text in samples.items())])
    whole_site = QCheckBox(tr("For every page of this site"))
    whole_site.setEnabled(bool(site))
    form.ok.setEnabled(False)
    rows.itemSelectionChanged.connect(lambda: form.ok.setEnabled(rows.chosen() is not None))
    rows.itemDoubleClicked.connect(form.ok.click)
    form.lay_out(Label(tr("Choose the line that looks correct.")), rows, whole_site)
    form.accepted.connect(lambda: then(EncodingChoice(rows.chosen() or None, whole_site.isChecked())))
    form.open()
