"""A collection's runs: what each found new, changed, gone or wrong, and what to do about held replies."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from pagepith.core.project.collecting.collection import Collection
from pagepith.core.project.collecting.report import Entry
from pagepith.core.project.operations.collecting import MOST_ENTRIES, RunDetails, run_details
from pagepith.core.templates.files.plan import Plan
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.changes import changed_part, write_differences
from pagepith.gui.dialogs.form import Form, confirm
from pagepith.gui.i18n import moment, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.text import TextView
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import STRETCH, Label, OneLineLabel, button, choice, row, set_role, splitter
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import ENTRY_NAMES, ENTRY_ROLES

_SIZE = 980, 640


class ReportDialog(Form):
    def __init__(
        self, parent: QWidget, model: WindowModel, plan: Plan, edit_plan: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("Report of the collection"), width=760)
        self._model, self._project, self._start = model, model.project, plan.start
        self._details = RunDetails([], None, [])
        self._run_request, self._held_request = LatestRequest(model.project), LatestRequest(model.project)
        self.runs = choice(tr("Run"), [])
        self.runs.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.verdict, self.summary = Label(wrap=True), Label(wrap=True)
        headings = [tr("What"), tr("Title"), tr("Details")]
        self.entries = Rows(tr("What the run found"), headings, tr("Nothing is new, changed, gone or wrong."))
        self.entries.fit(max((say(name) for name in ENTRY_NAMES.values()), key=len), None, None)
        self.view = TextView(tr("Details"))
        self._open = button(tr("&Open the page"), self._open_page)
        self._use = button(tr("&Use the held reply"), lambda: self._resolve(Collection.use_held))
        self._gone = button(tr("Mark as &gone"), lambda: self._resolve(Collection.mark_gone))
        self._export = button(tr("&Export the report…"), self._ask_file)
        change = button(tr("Change the &plan…"), self.reject)
        change.clicked.connect(lambda: edit_plan())
        remove = button(tr("&Remove the collection…"), self._ask_to_remove)
        for extra_button in (self._export, change, remove):
            self.buttons.addButton(extra_button, QDialogButtonBox.ButtonRole.ResetRole)
        change.setEnabled(not model.collector.running)
        remove.setEnabled(not model.collector.running)
        parts = splitter("report", {self.entries: 70, self.view: 30}, vertical=True)
        parts.setSizePolicy(self.view.sizePolicy())
        self.lay_out(
            row(OneLineLabel(plan.start, "title"), self.runs),
            self.verdict,
            self.summary,
            parts,
            row(self._open, self._use, self._gone, STRETCH),
        )
        self.resize(*_SIZE)
        self.runs.activated.connect(lambda: self._read(self.runs.currentData()))
        self.entries.itemSelectionChanged.connect(self._show_entry)
        self.entries.itemDoubleClicked.connect(self._open.click)
        self.entries.setFocus()
        self._show_entry()
        self._read(None)

    def _read(self, run: int | None) -> None:
        self._run_request.read(run_details, self._start, run).then(self.while_open(self._show))

    def _show(self, details: RunDetails) -> None:
        self._details = details
        report = details.shown
        self.runs.clear()
        for run_report in details.reports:
            self.runs.addItem(moment(datetime.fromisoformat(run_report.began)), run_report.run)
        self._export.setEnabled(report is not None)
        if report is None:
            self.verdict.setText(tr("It has not been run yet."))
            return
        self.runs.setCurrentIndex(self.runs.findData(report.run))
        problems = map(say, report.problems())
        self.verdict.setText(
            tr("Complete.") if report.is_complete else " ".join([tr("Incomplete."), *problems])
        )
        set_role(self.verdict, "good" if report.is_complete else "warning")
        sentences = list(map(say, report.summary()))
        if len(details.entries) == MOST_ENTRIES:
            sentences.append(
                tr("The first {count:,} are listed. The exported report has all.", count=MOST_ENTRIES)
            )
        self.summary.setText(" ".join(sentences))
        self.entries.fill(list(map(_row_of, details.entries)))
        self.entries.choose(0)

    def _show_entry(self) -> None:
        entry: Entry | None = self.entries.chosen()
        is_latest = self.runs.currentIndex() == 0 and not self._model.collector.running
        self._open.setEnabled(bool(entry and entry.page_id))
        self._use.setEnabled(is_latest and entry is not None and entry.kind == "held")
        self._gone.setEnabled(is_latest and entry is not None and entry.kind in ("held", "failed"))
        self.view.show_text(
            "".join(f"{say(text)}\n" for text in (entry.url, entry.cause) if text) if entry else ""
        )
        if entry is None:
            return
        write_differences(self.view, entry.differences)
        if self._use.isEnabled():
            reading = self._held_request.read(
                lambda project: project.collection(self._start).held_text(entry)
            )
            reading.then(self.while_open(lambda text: self._show_held(entry, text)))

    def _show_held(self, entry: Entry, text: str) -> None:
        if entry == self.entries.chosen():
            self.view.show_text(f"{self.view.toPlainText()}\n{tr('The held reply reads:')}\n{text}")

    def _open_page(self) -> None:
        self._model.current.open(self.entries.chosen().page_id)
        self.accept()

    def _resolve(self, action: Callable[[Collection, Entry], None]) -> None:
        entry = self.entries.chosen()
        written = self._project.write(lambda project: action(project.collection(self._start), entry))
        written.then(self.while_open(lambda _: self._read(None)))

    def _ask_file(self) -> None:
        def write(path: Path) -> None:
            written = self._project.read(lambda project: project.write_reports(path, reports))
            written.then(lambda _: self._project.tell(tr("The report is in {path}.", path=str(path)), "good"))

        reports = [self._details.shown] if self._details.shown else []
        paths.ask_new_file(self, tr("Export the report"), "report.xlsx", write)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._project.write(lambda project: project.collection(self._start).remove())
            self.accept()

        question = tr(
            "Remove this collection? Its documents stay. Its plan, its reports, its list pages and the rows "
            "that have no document are erased, and this cannot be undone."
        )
        confirm(self, question, tr("Remove"), remove)


def _row_of(entry: Entry) -> Row:
    changes = (f"{changed_part(each)}: {' → '.join(each.in_short())}" for each in entry.differences)
    details = "; ".join(filter(None, [say(entry.cause or ""), *changes]))
    entry_row = Row(entry, say(ENTRY_NAMES[entry.kind]), entry.title or entry.url or "", details)
    entry_row.tint(0, getattr(colours(), ENTRY_ROLES.get(entry.kind, "muted")))
    entry_row.explain(1, entry.url or "")
    entry_row.explain(2, details)
    return entry_row
