"""Planning a collection: its first address, its rows, the link to follow, and the way to the next page."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QSpinBox, QWidget

from pagepith.core.collect.addresses import checked_start, has_range
from pagepith.core.errors import InputError, PagepithError
from pagepith.core.project.collecting.planning import CollectPreview, ListChoice, PreviewedList
from pagepith.core.templates.files.plan import Plan, PlanKind
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.dialogs.list_preview import ListPreview
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.widgets import (
    STRETCH,
    Label,
    OneLineLabel,
    button,
    choice,
    row,
    set_role,
    text_box,
    widget_with_layout,
)
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import PAGER_NAMES

_HIGHEST_LIMIT = 10_000_000
_SIZE = 900, 620


class CollectDialog(Form):
    """The first Enter shows the plan that Pagepith guesses. The second stores the plan and starts it."""

    def __init__(self, parent: QWidget, model: WindowModel, address: str) -> None:
        super().__init__(parent, tr("Collect a site"), tr("Preview"), width=760)
        self._collector = model.collector
        self._preview: CollectPreview | None = None
        self._has_previewed = False
        self.address = text_box(tr("Address"), "https://…")
        self._sign_in = button(tr("&Sign in…"), self._ask_sign_in)
        self.scripts = QCheckBox(tr("Run the pages' sc&ripts (slower)"))
        self._attachments = QCheckBox(tr("&Download images and attachments"))
        self.limit = QSpinBox()
        self.limit.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.limit.setRange(1, _HIGHEST_LIMIT)
        self.limit.setAccessibleName(tr("Page limit"))
        self.finding, self.bounds = Label(wrap=True), Label("", "muted", True)
        self.lists, self.links = choice(tr("Rows"), []), choice(tr("Link to follow"), [])
        for box in (self.lists, self.links):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.pager = choice(tr("Next page"), [(kind, say(name)) for kind, name in PAGER_NAMES.items()])
        self.first_link, self.next_page = OneLineLabel(role="muted"), OneLineLabel(role="muted")
        self.checks_total = QCheckBox()
        self._choices = widget_with_layout(
            labelled(
                (tr("Rows"), row(self.lists, self.checks_total, STRETCH)),
                (tr("Link to follow"), row(self.links, self.first_link)),
                (tr("Next page"), row(self.pager, self.next_page)),
            )
        )
        self.table = ListPreview()
        self._mark = button(tr("&Point at the link or the pager…"), self._open_for_marking)
        self.buttons.addButton(self._mark, QDialogButtonBox.ButtonRole.ResetRole)
        self.lay_out(
            Label(tr("The address of a list, a feed, a sitemap, or the first page of an article or manual:")),
            row(self.address, self._sign_in),
            row(self.scripts, self._attachments, STRETCH, Label(tr("Page limit")), self.limit),
            self.finding,
            self._choices,
            self.table,
            self.bounds,
        )
        self.resize(*_SIZE)
        self._show_settings(Plan(""))
        self.address.textChanged.connect(self._on_address)
        self.scripts.clicked.connect(lambda: self._start_preview() if self._has_previewed else self._reset())
        self.limit.valueChanged.connect(self._show_bounds)
        self.lists.activated.connect(self._show_list)
        self.links.activated.connect(self._show_link)
        self.pager.activated.connect(self._show_finding)
        self.finished.connect(lambda: self._collector.cancel_preview_or_sign_in())
        self.address.setText(address)
        self._on_address()

    def accept(self) -> None:
        if self._preview:
            self._save(self._collector.start)
        else:
            self._start_preview()

    def _typed_address(self) -> str:
        return self.address.text().strip()

    def _on_address(self) -> None:
        self._has_previewed = False
        self._reset()
        if plan := self._collector.plan_at(self._typed_address()):
            self._show_settings(plan)
            if not self._collector.is_ready(plan) and self._typed_address() == plan.start:
                self._say(
                    tr("This site was collected with a sign-in or a password. Give it again."), "warning"
                )

    def _show_settings(self, plan: Plan) -> None:
        self.scripts.setChecked(plan.scripts)
        self._attachments.setChecked(plan.attachments)
        self.limit.setValue(plan.limit)
        self.checks_total.setChecked(plan.checks_total)

    def _reset(self) -> None:
        self._collector.cancel_preview_or_sign_in()
        self._preview = None
        self.table.show_list(None)
        self._choices.hide()
        self._mark.setEnabled(False)
        self.ok.setText(tr("Preview"))
        try:
            checked_start(self._typed_address())
            hint = tr("The preview fetches this page only. For numbered pages, type a range: page={{1..40}}")
            is_url = True
        except InputError:
            hint = tr("A URL starts with http:// or https://.")
            is_url = False
        self.ok.setEnabled(is_url)
        self._sign_in.setEnabled(is_url)
        self._say(hint, "muted")
        self._show_bounds()

    def _show_bounds(self) -> None:
        text = tr(
            "It stays on this site, obeys robots.txt, waits between requests, and adds up to {pages} a run.",
            pages=pages(self.limit.value()),
        )
        if self._collector.sign_ins.of(self._typed_address()):
            text += " " + tr("Your sign-in goes to this site only, and is never saved.")
        self.bounds.setText(text)

    def _say(self, text: str, role: str = "") -> None:
        self.finding.setText(text)
        set_role(self.finding, role)

    def _ask_sign_in(self) -> None:
        def done(error: PagepithError | None) -> None:
            if error:
                self._say(say(error), "bad")
            else:
                self._start_preview()

        self._reset()
        self.address.setFocus()
        self._say(tr("Sign in, in the browser that opens."))
        self._collector.sign_in(self._typed_address(), self.while_open(done))

    def _start_preview(self) -> None:
        self._reset()
        self._has_previewed = True
        self._say(tr("Reading the first page…"))
        self._collector.preview(self._typed_address(), self.scripts.isChecked(), self.while_open(self._show))

    def _show(self, preview: CollectPreview | PagepithError) -> None:
        if isinstance(preview, PagepithError):
            self._say(say(preview), "bad")
            return
        self._preview = preview
        stored = self._collector.plan_at(self._typed_address())
        self.lists.clear()
        for number, previewed in enumerate(preview.lists):
            self.lists.addItem(
                tr("List {number}: {count:,} rows", number=number + 1, count=len(previewed.cells)), number
            )
        if preview.kind != "feed":
            self.lists.addItem(tr("None: this page is a document"), None)
        is_list = stored.kind != "pages" if stored and stored.kind else preview.is_list
        self.lists.setCurrentIndex(0 if is_list else self.lists.count() - 1)
        self.pager.setCurrentIndex(
            self.pager.findData(stored.pager if stored and stored.kind else preview.pager or "link")
        )
        self.pager.setEnabled(not has_range(self._typed_address()))
        self._choices.show()
        self._show_list()
        self.ok.setText(tr("Collect"))
        self._mark.setEnabled(preview.kind != "feed")

    def _chosen_list(self) -> PreviewedList | None:
        number = self.lists.currentData()
        return self._preview.lists[number] if self._preview and number is not None else None

    def _show_list(self) -> None:
        chosen = self._chosen_list()
        self.table.show_list(chosen)
        self.links.clear()
        for number, link in enumerate(chosen.guess.links if chosen else ()):
            self.links.addItem(tr("The one that reads “{words}”", words=say(link.name)), number)
        self.links.addItem(tr("None: the rows alone"), None)
        guessed = chosen.guess.link if chosen else None
        self.links.setCurrentIndex(self.links.count() - 1 if guessed is None else guessed)
        self.links.setEnabled(chosen is not None)
        stated = chosen.stated if chosen else None
        self.checks_total.setText(tr("Expect the {count:,} rows that the site states", count=stated or 0))
        self.checks_total.setVisible(stated is not None)
        self._show_link()
        self._show_finding()

    def _show_link(self) -> None:
        chosen = self._chosen_list()
        link = self.links.currentData()
        targets = chosen.targets[link] if chosen and link is not None else ()
        self.first_link.setText(next(filter(None, targets), ""))

    def _show_finding(self) -> None:
        if (preview := self._preview) is None:
            return
        pager = self.pager.currentData()
        has_page_range = has_range(self._typed_address())
        next_page = preview.next_url or ("" if preview.pager else tr("None was found on this page."))
        self.next_page.setText(
            tr("The range in the address lists the pages.") if has_page_range else next_page
        )
        if pager in ("click", "more", "scroll") and not (self.scripts.isChecked() or has_page_range):
            self._say(
                tr("The next page needs scripts. Turn them on above, or only this page is collected."),
                "warning",
            )
        elif self._chosen_list():
            self._say(
                tr("This is a list. Name its columns and choose their types, or leave them as they are.")
            )
        else:
            self._say(tr("This page is the first document. Only its next pages are followed."))

    def _save(self, then: Callable[[Plan], object]) -> None:
        """Save the plan, and call `then` with it. The dialog stays open if the plan is refused."""
        if (preview := self._preview) is None:
            return
        chosen = self._chosen_list()
        start = checked_start(self._typed_address())
        list_kind: PlanKind = "feed" if preview.kind == "feed" else "list"
        plan = replace(
            self._collector.plan_at(start) or Plan(start),
            kind="pages" if chosen is None else list_kind,
            pager=self.pager.currentData(),
            scripts=self.scripts.isChecked(),
            attachments=self._attachments.isChecked(),
            limit=self.limit.value(),
            checks_total=self.checks_total.isChecked(),
            signed_in=False,
        )

        def saved(error: PagepithError | None) -> None:
            if error:
                self._say(say(error), "bad")
            else:
                then(plan)
                self.done(Form.DialogCode.Accepted)

        wanted = ListChoice(chosen.guess, self.links.currentData(), self.table.columns()) if chosen else None
        self._collector.save_plan(plan, wanted, self.while_open(saved))

    def _open_for_marking(self) -> None:
        if preview := self._preview:
            self._save(lambda plan: self._collector.open_for_marking(plan, preview.source))
