"""Dialogs for adding URLs and pasted HTML, and for listing what an import skipped."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from pagepith.core.sources.entries import Skipped
from pagepith.core.urls import web_url
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.text import LONGEST_PREVIEW
from pagepith.gui.look.widgets import Label, fixed_font, set_role, text_box

_MOST_LISTED = 2000


def ask_urls(parent: QWidget, then: Callable[[list[str]], object]) -> None:
    form = Form(parent, tr("Add URLs"), tr("Fetch"), width=560)
    box = _editor(tr("URLs"))
    note = Label(wrap=True)
    box.setPlaceholderText("https://…")

    def lines() -> list[str]:
        return list(dict.fromkeys(line.strip() for line in box.toPlainText().splitlines() if line.strip()))

    def check() -> None:
        wrong = next((line for line in lines() if not web_url(line)), None)
        form.ok.setEnabled(bool(lines()) and wrong is None)
        set_role(note, "bad" if wrong else "muted")
        note.setText(
            tr("“{text}” is not a URL. A URL starts with http:// or https://.", text=wrong[:60])
            if wrong
            else tr("Each page is stored with its styles and images. A list follows robots.txt.")
        )

    box.textChanged.connect(check)
    check()
    form.lay_out(Label(tr("One URL on each line:")), box, note)
    form.accepted.connect(lambda: then(lines()))
    form.open()


def ask_html(parent: QWidget, then: Callable[[str, str | None], object]) -> None:
    """Ask for HTML and its URL.

    The editor starts with the clipboard: markup copied as text, or a part of a page copied in a browser.
    """
    form = Form(parent, tr("Paste HTML"), tr("Add"), width=640)
    box = _editor(tr("HTML"))
    url = text_box(tr("URL"), tr("Optional. It ties the page to its site's templates."))
    clipboard = QGuiApplication.clipboard().mimeData()
    text = clipboard.text() if clipboard else ""
    html = (
        clipboard.html() if clipboard and clipboard.hasHtml() and not text.lstrip().startswith("<") else text
    )
    # An editor takes seconds to lay out a large page, so that is only previewed.
    whole = html if len(html) > LONGEST_PREVIEW else None
    box.setReadOnly(whole is not None)
    box.setPlainText(html[:LONGEST_PREVIEW])
    box.textChanged.connect(lambda: form.ok.setEnabled(not box.document().isEmpty()))
    form.ok.setEnabled(bool(html))
    form.lay_out(box, labelled((tr("URL"), url)))
    form.accepted.connect(lambda: then(whole or box.toPlainText(), url.text().strip() or None))
    form.open()


def ask_capture(parent: QWidget, url: str, then: Callable[[str, bool], object]) -> None:
    """`then` is given the URL, and whether the browser is to be visible."""
    form = Form(parent, tr("Capture rendered page"), tr("Capture"), 520)
    box = text_box(tr("URL"), "https://…")
    question = tr(
        "This loads the page from the web and lets its scripts run, in a browser that keeps nothing. "
        "The result is added as a new version, without its scripts."
    )
    visible = QCheckBox(tr("&Show the browser, to sign in or load more first"))
    box.textChanged.connect(lambda: form.ok.setEnabled(bool(web_url(box.text().strip()))))
    form.ok.setEnabled(False)
    box.setText(url)
    box.selectAll()
    form.lay_out(Label(question, wrap=True), box, visible)
    form.accepted.connect(lambda: then(box.text().strip(), visible.isChecked()))
    form.open()


def show_skipped(parent: QWidget, skipped: Sequence[Skipped]) -> None:
    form = Form(parent, tr("Passed over"), width=760)
    rows = Rows(tr("Passed over"), [tr("What"), tr("Why")])
    rows.fit(None, None)
    rows.setTextElideMode(rows.textElideMode().ElideMiddle)
    rows.fill([Row(None, item.name, say(item.reason)) for item in skipped[:_MOST_LISTED]])
    for item_row, item in zip(rows.rows(), skipped, strict=False):
        item_row.explain(0, item.name)
        item_row.explain(1, say(item.reason))
    form.lay_out(rows)
    form.open()


def _editor(name: str) -> QPlainTextEdit:
    box = QPlainTextEdit()
    box.setAccessibleName(name)
    box.setTabChangesFocus(True)
    box.setFont(fixed_font())
    return box
