"""Shows the progress of running work, or "Saved" when nothing is running."""

from typing import Any

from PySide6.QtWidgets import QWidget

from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import Label, ProgressBar, icon_button, row, widget_with_layout
from pagepith.gui.model.worker import Job, Worker
from pagepith.gui.qt import timer

_DELAY_MILLISECONDS = 400
"""Work that ends sooner shows no progress bar, which would only flicker."""


class WorkProgress(QWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._saved = Label(role="muted")
        self._saved.setToolTip(tr("Each action is saved as you make it."))
        self._title = Label(role="muted")
        self._bar = ProgressBar()
        self._bar.setFixedWidth(90)
        self.cancel = icon_button("close", tr("Cancel"), lambda: worker.cancel(self._job()))
        self._running = widget_with_layout(row(self._title, self._bar, self.cancel))
        self.setLayout(row(self._running, self._saved))
        self._delay = timer(self, _DELAY_MILLISECONDS, lambda: self._show_running(True))
        worker.jobs_changed.connect(self._show_job)
        worker.calls_changed.connect(self._show_job)
        self._show_job()

    def show_saved(self, is_shown: bool) -> None:
        self._saved.setText(tr("Saved") if is_shown else "")

    def _job(self) -> Job[Any] | None:
        return next((job for job in self._worker.jobs if job.title), None)

    def _show_running(self, is_running: bool) -> None:
        self._running.setVisible(is_running)
        self._saved.setVisible(not is_running)

    def _show_job(self) -> None:
        job = self._job()
        self.cancel.setEnabled(job is not None)
        if job is None and not self._worker.has_calls:
            self._delay.stop()
            self._show_running(False)
            return
        if not self._delay.isActive():
            self._delay.start()
        done, total = job.progress if job and job.progress else (0, 0)
        if total:
            count = f"{done:,} / {total:,}"
        elif done:
            count = f"{done:,}"
        else:
            count = ""
        self._title.setText(f"{job.title} {count}" if job else tr("Working…"))
        self._bar.show_progress((done, total))
