"""Collecting a site: its first address, and what would be followed from there."""

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QSpinBox, QWidget

from pagepith.core.errors import PagepithError
from pagepith.core.project.collecting import CollectPreview
from pagepith.core.project.operations.collecting import Collection
from pagepith.core.urls import web_url
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import STRETCH, Label, OneLineLabel, button, row, set_role, text_box
from pagepith.gui.model.window_model import WindowModel

_HIGHEST_LIMIT = 10_000_000


class CollectDialog(Form):
    """Enter first shows what would be followed, and then starts."""

    def __init__(self, parent: QWidget, model: WindowModel, collection: Collection) -> None:
        super().__init__(parent, tr("Collect a site"), tr("Preview"), width=760)
        self._model, self._collector = model, model.collector
        self._preview: CollectPreview | None = None
        self.address = text_box(tr("Address"), "https://…")
        self.address.setText(collection.url)
        self._sign_in = button(tr("&Sign in…"), self._ask_sign_in)
        self.scripts = QCheckBox(tr("Let sc&ripts build each page (slower)"))
        self.scripts.setChecked(collection.scripts)
        self._attachments = QCheckBox(tr("&Download images and attachments"))
        self._attachments.setChecked(collection.attachments)
        self.limit = QSpinBox()
        self.limit.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.limit.setRange(1, _HIGHEST_LIMIT)
        self.limit.setValue(collection.limit)
        self.limit.setAccessibleName(tr("Page limit"))
        self.finding, self.next_page, self.bounds = Label(wrap=True), OneLineLabel(), Label("", "muted", True)
        self.rows = Rows(tr("Links to follow"), [tr("Row"), tr("Address")])
        self.rows.fit(None, None)
        self.rows.setTextElideMode(self.rows.textElideMode().ElideMiddle)
        self._mark = button(tr("&Mark the links myself"), self._open_for_marking)
        self.buttons.addButton(self._mark, QDialogButtonBox.ButtonRole.ResetRole)
        self.lay_out(
            Label(tr("The address of a list, or of the first page of an article or manual:")),
            row(self.address, self._sign_in),
            row(self.scripts, self._attachments, STRETCH, Label(tr("Page limit")), self.limit),
            self.finding,
            self.rows,
            self.next_page,
            self.bounds,
        )
        self.resize(self.minimumWidth(), 480)
        self.address.textChanged.connect(self._reset)
        self.scripts.toggled.connect(self._reset)
        self.limit.valueChanged.connect(self._show_bounds)
        self.finished.connect(lambda: self._collector.stop_looking())
        self._reset()
        if not self._collector.is_ready(collection):
            self._say(tr("This site was collected with a sign-in or a password. Give it again."), "warning")

    def accept(self) -> None:
        if self._preview:
            self._collector.start(self._collection())
            super().accept()
        else:
            self._look()

    def _collection(self) -> Collection:
        return Collection(
            self.address.text().strip(),
            self.limit.value(),
            self._attachments.isChecked(),
            self.scripts.isChecked(),
        )

    def _reset(self) -> None:
        self._collector.stop_looking()
        self._preview, is_url = None, bool(web_url(self._collection().url))
        self.rows.clear()
        self.next_page.setText("")
        self.ok.setText(tr("Preview"))
        self.ok.setEnabled(is_url)
        self._sign_in.setEnabled(is_url)
        self._mark.setEnabled(False)
        self._say(
            tr("The preview fetches this page only, and shows what would be followed from it.")
            if is_url
            else tr("A URL starts with http:// or https://."),
            "muted",
        )
        self._show_bounds()

    def _show_bounds(self) -> None:
        text = tr(
            "It stays on this site, obeys robots.txt, waits between requests, and stops after {pages}.",
            pages=pages(self.limit.value()),
        )
        if self._collector.sign_ins.of(self._collection().url):
            text += " " + tr("Your sign-in goes to this site only, and is never saved.")
        self.bounds.setText(text)

    def _say(self, text: str, role: str = "") -> None:
        self.finding.setText(text)
        set_role(self.finding, role)

    def _ask_sign_in(self) -> None:
        def done(error: PagepithError | None) -> None:
            self._say(say(error), "bad") if error else self._look()

        self._reset()
        self.address.setFocus()
        self._say(tr("Sign in, in the browser that opens."))
        self._collector.sign_in(self._collection(), self.while_open(done))

    def _look(self) -> None:
        self._reset()
        self._say(tr("Reading the first page…"))
        self._collector.preview(self._collection(), self.while_open(self._show))

    def _show(self, preview: CollectPreview | PagepithError) -> None:
        if isinstance(preview, PagepithError):
            self._say(say(preview), "bad")
            return
        self._preview = preview
        for url, cells in preview.rows:
            shown = Row(url, " · ".join(text for text in cells.values() if text and not web_url(text)), url)
            shown.explain(1, url)
            self.rows.addTopLevelItem(shown)
        self._say(
            tr("This is a list. Rows to follow on its first page: {count:,}.", count=len(preview.rows))
            if preview.is_list
            else tr("No list was found, so this page is itself the first document.")
        )
        following = preview.next_url
        self.next_page.setText(tr("Next page: {url}", url=following) if following else tr("No next page."))
        self.ok.setText(tr("Collect"))
        self._mark.setEnabled(True)

    def _open_for_marking(self) -> None:
        if self._preview:
            self._collector.draft = self._collection()
            self._model.importer.add_for_marking(self._preview.source)
            self.reject()
