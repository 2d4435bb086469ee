"""The export dialog: which pages, in what format, and where to."""

import os
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pagepith.core.batch.operations import (
    Destination,
    Exported,
    Scope,
    export_preview,
    export_scopes,
    export_warnings,
    exporting,
    with_suffix,
    would_replace,
)
from pagepith.core.errors import OutputError
from pagepith.core.export.targets import check_output
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.form import Form, confirm, labelled
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import Label, ProgressBar, button, choice, row, text_box
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.model.worker import Job
from pagepith.gui.names import FORMAT_NAMES
from pagepith.gui.settings import Settings


def show_export(parent: QWidget, model: WindowModel) -> None:
    scopes = model.project.read(export_scopes, model.current.page_id, model.current.template_id)
    scopes.then(lambda found: ExportDialog(parent, model, found).open())


class ExportDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel, page_ids: dict[Scope, list[int]]) -> None:
        super().__init__(parent, tr("Export"), tr("Export"), width=700)
        self._project, self._page_ids = model.project, page_ids
        self._window = parent
        self._job: Job[Exported] | None = None
        names = {
            "page": tr("This page"),
            "template": tr("This template"),
            "accepted": tr("Accepted pages"),
            "all": tr("All pages"),
        }
        self.scope = choice(
            tr("Pages"), [(s, f"{names[s]} ({len(ids):,})") for s, ids in page_ids.items() if ids]
        )
        self.scope.setCurrentIndex(self.scope.count() - 1)
        self.format = choice(tr("Format"), [(format, say(name)) for format, name in FORMAT_NAMES.items()])
        self.format.setCurrentIndex(max(self.format.findData(Settings().text("format")), 0))
        self.files = choice(tr("Files"), [(False, tr("One file")), (True, tr("One file for each page"))])
        self.place = text_box(tr("Save to"))
        self.place.setText(str(paths.last_folder() / (model.project.path or Path("pages")).stem))
        self.preview = TextView(tr("Preview"), markup=True)
        self.preview.setMinimumHeight(240)
        self.warnings = Label(role="warning", wrap=True)
        self._problem = Label(role="bad", wrap=True)
        self._problem.hide()
        self._progress = ProgressBar()
        self._progress.hide()
        form = labelled(
            (tr("Pages"), self.scope),
            (tr("Format"), row(self.format, self.files)),
            (tr("Save to"), row(self.place, button(tr("Choose…"), self._choose))),
        )
        self.lay_out(form, self.preview, self.warnings, self._problem, self._progress)

        for box in (self.scope, self.format, self.files):
            box.currentIndexChanged.connect(self._update)
        self.place.textChanged.connect(self._enable)
        self._project.worker.jobs_changed.connect(self._show_progress)
        self._project.worker.failed.connect(self._show_problem)
        self.rejected.connect(lambda: self._project.worker.cancel(self._job))
        self._update()

    def accept(self) -> None:
        place, folder = self._path(), self.files.currentData()
        try:
            if not folder:
                check_output(place)
        except OutputError as error:
            self._show_problem(error)
            return
        if not would_replace(place, self.format.currentData(), folder):
            self._start()
        elif folder:
            question = tr(
                "{path} holds earlier files. Replace those that are for the same pages?", path=str(place)
            )
            confirm(self, question, tr("Replace"), self._start)
        else:
            confirm(self, tr("{path} exists. Replace it?", path=str(place)), tr("Replace"), self._start)

    def _path(self) -> Path:
        typed = os.path.expanduser(self.place.text().strip())  # noqa: PTH111 (Path's raises on ~typo)
        return paths.last_folder() / typed

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self.place.setText(str(path))

        if self.files.currentData():
            paths.ask_folder(self, tr("Export"), chosen)
        else:
            paths.ask_new_file(self, tr("Export"), self._path().name, chosen, confirm=False)

    def _update(self) -> None:
        page_ids, format, folder = (
            self._page_ids[self.scope.currentData()],
            self.format.currentData(),
            self.files.currentData(),
        )
        self.place.setText(with_suffix(self.place.text().strip(), format, folder))
        self._project.read(export_preview, page_ids, format, folder).then(
            self.while_open(lambda text: self.preview.show_text(say(text)))
        )
        self._project.read(export_warnings, page_ids).then(
            self.while_open(lambda warnings: self.warnings.setText(" ".join(map(say, warnings))))
        )

    def _enable(self) -> None:
        self.ok.setEnabled(bool(self.place.text().strip()) and self._job is None)

    def _start(self) -> None:
        def done(exported: Exported) -> None:
            text = tr("Exported {pages} to {path}.", pages=pages(exported.written), path=str(place))
            if exported.skipped:
                text += " " + tr("Failed: {count:,}.", count=len(exported.skipped))
                project.tell(text, "warning", (tr("Details"), lambda: show_skipped(window, exported.skipped)))
            else:
                project.tell(text, "good")
            self.while_open(self.done)(Form.DialogCode.Accepted)

        project, window, place, scope = self._project, self._window, self._path(), self.scope.currentData()
        destination = Destination(place, self.format.currentData(), self.files.currentData(), scope != "page")
        Settings().set("format", destination.format)
        Settings().set("folder", str(place.parent))
        self._problem.hide()
        self._job = project.run(tr("Exporting"), exporting, self._page_ids[scope], destination).then(done)
        self._show_progress()

    def _show_progress(self) -> None:
        if self._job not in self._project.worker.jobs:
            self._job = None
        self._progress.setVisible(self._job is not None)
        self._progress.show_progress(self._job.progress if self._job else None)
        self._enable()

    def _show_problem(self, problem: object) -> None:
        self._problem.setText(say(problem))
        self._problem.show()
