"""The Check view: every page with what is odd about it, the recurring lines, and the spot check."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from pagepith.core.project.check.report import CheckReport
from pagepith.core.project.check.spot_check import USUAL_SIZE, SpotCheck
from pagepith.core.storage.changes import Change
from pagepith.gui.dialogs.check_table import CheckTable
from pagepith.gui.dialogs.form import Form, confirm
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import Label, OneLineLabel, button, column, holding, row, splitter
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.qt import descendants

_NOTHING = CheckReport([], [])
_MARGINS = QSize(40, 80)


def show_check(window: QWidget, model: WindowModel) -> None:
    """It hides while a page is looked at, and comes back as it was left."""
    dialog = next(iter(descendants(window, CheckDialog)), None) or CheckDialog(window, model)
    dialog.show()
    dialog.activateWindow()
    dialog.refresh()


class CheckDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel) -> None:
        super().__init__(parent, tr("Check"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.resize(parent.size() - _MARGINS)
        self._model, self._project = model, model.project
        self._report_request = LatestRequest(model.project)
        self._report, self._stale = _NOTHING, False
        self._spot_check: SpotCheck | None = None

        self.summary = OneLineLabel(role="title")
        self.only_odd = QCheckBox(tr("Only the odd pages"))
        self.table = CheckTable()
        headings = [tr("Recurring line"), tr("Site"), tr("Pages")]
        self.lines = Rows(tr("Recurring lines"), headings, tr("No line recurs on many pages of a site."))
        self.lines.fit(None, "0" * 24, "0,000 / 00,000")
        self.exclude = button(tr("Exclude this line"), self._exclude, "exclude")
        self.outcome = OneLineLabel()
        self.spot_summary = OneLineLabel()
        self.resume = button(tr("Go on with the spot check"), self._resume)
        self.size_box = QSpinBox()
        self.size_box.setRange(1, 10_000)
        self.size_box.setValue(USUAL_SIZE)
        self.size_box.setAccessibleName(tr("Sample size"))
        self.size_box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        start = button(tr("Start a spot check"), self._ask_start)
        lower = holding(column(self.lines, row(self.exclude, self.outcome)))
        self.lay_out(
            row(self.summary, self.only_odd),
            splitter("check", {self.table: 5, lower: 2}, vertical=True),
            row(self.spot_summary, self.resume, Label(tr("Sample size")), self.size_box, start),
        )
        self.table.setFocus()

        self.only_odd.toggled.connect(self._list_pages)
        self.table.activated.connect(lambda: self._open(self.table.chosen()))
        self.lines.itemActivated.connect(lambda line: self._open(line.value.page_ids[0]))
        self.lines.itemSelectionChanged.connect(self._enable)
        self._project.changed.connect(self._on_change)
        self._project.opened.connect(self._forget)
        self._project.worker.jobs_changed.connect(self._refresh_if_stale)
        self._project.worker.failed.connect(lambda error: self.outcome.setText(say(error)))
        self._enable()

    def refresh(self) -> None:
        self._stale = False
        self._report_request.read(lambda project: project.check.report()).then(self._show)
        self._project.read(lambda project: project.check.spot_check()).then(self._show_spot_check)

    def _on_change(self, change: Change) -> None:
        self._stale |= change.affects_listing
        self._refresh_if_stale()

    def _refresh_if_stale(self) -> None:
        # The report reads every page's text, so it would hold up a recheck if it followed each step.
        if self._stale and self.isVisible() and not self._project.worker.jobs:
            self.refresh()

    def _forget(self) -> None:
        self.hide()
        self.outcome.setText("")
        self._show(_NOTHING)

    def _show(self, report: CheckReport) -> None:
        old, self._report = self._report, report
        odd = sum(bool(each.oddities) for each in report.rows)
        summary = tr("{pages}, {count:,} odd.", pages=pages(len(report.rows)), count=odd)
        if self._project.worker.jobs:
            self._stale = True
            summary += " " + tr("Pagepith is still at work, so this may change.")
        self.summary.setText(summary)
        self._list_pages()
        if report.recurring_lines != old.recurring_lines:
            self.lines.fill(
                [
                    Row(line, line.text, line.site, f"{len(line.page_ids):,} / {line.site_pages:,}")
                    for line in report.recurring_lines
                ]
            )

    def _list_pages(self) -> None:
        every = not self.only_odd.isChecked()
        self.table.fill(tuple(each for each in self._report.rows if every or each.oddities))

    def _show_spot_check(self, check: SpotCheck | None) -> None:
        self._spot_check = check
        self.spot_summary.setText(
            f"{say(check.scope)} {say(check.summary)}"
            if check
            else tr("A spot check of random pages shows how many of the unchecked ones may be wrong.")
        )
        self._enable()

    def _enable(self) -> None:
        self.exclude.setEnabled(self.lines.chosen() is not None)
        self.resume.setVisible(bool(self._spot_check and self._spot_check.waiting))

    def _open(self, page_id: int | None) -> None:
        self.hide()
        self._model.current.open(page_id)

    def _exclude(self) -> None:
        def done(_: None) -> None:
            self.outcome.setText(text := tr("Excluded “{text}”.", text=line.text[:80]))
            self._project.tell(text, "", (tr("Undo"), self._model.review.undo))
            self._project.recheck()

        line = self.lines.chosen()
        self._project.run(tr("Checking pages"), lambda project: project.check.excluding(line)).then(done)

    def _resume(self) -> None:
        self.hide()
        self._model.spot_check.resume()

    def _ask_start(self) -> None:
        def start() -> None:
            self.hide()
            self._model.spot_check.start(self.size_box.value())

        if self._spot_check:
            confirm(self, tr("Replace the last spot check with a new one?"), tr("Replace"), start)
        else:
            start()
