"""Choosing pages to split off a template, and looking over a repair."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from pagepith.core.project.operations.page_list import title_of
from pagepith.core.project.project_template import Repair
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import Label, text_box


def ask_split(
    parent: QWidget, members: Sequence[ListedPage], current: int | None, then: Callable[[list[int]], object]
) -> None:
    form = Form(parent, tr("Split template"), tr("Split"), width=680)
    rows = Rows(tr("Pages"), [tr("Page"), tr("URL")])
    filter_box = text_box(tr("Filter"), tr("Filter"), "search")
    rows.fit(None, None)
    rows.setSelectionMode(Rows.SelectionMode.ExtendedSelection)
    rows.fill([Row(page.id, title_of(page), page.url or page.name) for page in members])

    def chosen() -> list[int]:
        return [row.value for row in rows.selectedItems() if isinstance(row, Row) and not row.isHidden()]

    def narrow(text: str) -> None:
        for row in rows.rows():
            row.setHidden(text.casefold() not in f"{row.text(0)} {row.text(1)}".casefold())

    filter_box.textChanged.connect(narrow)
    rows.itemSelectionChanged.connect(lambda: form.ok.setEnabled(0 < len(chosen()) < len(members)))
    form.ok.setEnabled(False)
    for row in rows.rows():
        if row.value == current:
            rows.setCurrentItem(row)
    form.lay_out(
        Label(tr("Select the pages that should have a template of their own."), wrap=True), filter_box, rows
    )
    form.accepted.connect(lambda: then(chosen()))
    form.open()


def ask_repair(parent: QWidget, repair: Repair, then: Callable[[], object]) -> None:
    form = Form(parent, tr("Repair template"), tr("Accept the repair"), width=720)
    changes = Rows(tr("Changes"), [tr("Before"), tr("After")])
    text = TextView(tr("Result as text"))
    changes.fit(None, None)
    changes.setMaximumHeight(130)
    changes.fill([Row(None, old, new or tr("(not found)")) for old, new in repair.changes])
    text.show_text(repair.text)
    note = tr(
        "The content was found again in the new design. The repair is for {pages}.",
        pages=pages(len(repair.page_ids)),
    )
    form.lay_out(Label(note, wrap=True), changes, Label(tr("What it gives:"), "title"), text)
    form.accepted.connect(then)
    form.open()
