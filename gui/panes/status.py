"""The status bar: how far the review has come, messages, and the work that is running.

Its height is fixed, so a message moves nothing.
"""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.widgets import Banner, Label, OneLineLabel, ProgressBar, holding, icon_button, row
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job
from pagepith.gui.qt import timer

_PATIENCE_MILLISECONDS = 400
"""Work that ends sooner shows no progress bar, which would only flicker."""


class StatusBar(QStatusBar):
    def __init__(self, project: OpenProject, banners: Sequence[Banner]) -> None:
        super().__init__()
        self._project = project
        self._summary = OneLineLabel(role="muted")
        self._summary.setIndent(8)
        self._title = Label()
        self._bar = ProgressBar()
        self._bar.setFixedWidth(160)
        self.cancel = icon_button("close", tr("Cancel"), lambda: project.worker.cancel(self._job()))
        self._running = holding(row(self._title, self._bar, self.cancel))
        self.setSizeGripEnabled(False)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 8)
        line = row(self._summary)
        for banner in banners:
            line.addWidget(banner, 4)
        said = holding(line)
        said.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.addPermanentWidget(said, 1)
        self.addPermanentWidget(self._running)
        project.status_changed.connect(self._show_summary)
        self._patience = timer(self, _PATIENCE_MILLISECONDS, self._running.show)
        project.worker.jobs_changed.connect(self._show_job)
        project.worker.calls_changed.connect(self._show_job)
        self._show_job()

    def _job(self) -> Job[Any] | None:
        return next((job for job in self._project.worker.jobs if job.title), None)

    def _show_summary(self) -> None:
        status = self._project.status
        summary = tr(
            "{pages}: {accepted:,} accepted, {waiting:,} to review. Everything is saved.",
            pages=pages(status.pages),
            accepted=status.accepted,
            waiting=status.waiting,
        )
        self._summary.setText(summary if status.pages else "")

    def _show_job(self) -> None:
        job = self._job()
        self.cancel.setEnabled(job is not None)
        if job is None and not self._project.worker.has_calls:
            self._patience.stop()
            self._running.hide()
        elif not self._patience.isActive():
            self._patience.start()
        done, total = job.progress if job and job.progress else (0, 0)
        count = f"{done:,} / {total:,}" if total else f"{done:,}" if done else ""
        self._title.setText(f"{job.title} {count}" if job else tr("Working…"))
        self._bar.show_progress((done, total))
