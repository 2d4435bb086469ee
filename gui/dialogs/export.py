"""The export dialog: which pages, in what format, and where to."""

import os
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pagepith.core.batch import Destination
from pagepith.core.errors import OutputError
from pagepith.core.export import FORMATS, format_of
from pagepith.core.export.targets import check_output
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.form import Form, confirm, labelled
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import Label, ProgressBar, button, choice, row, text_box
from pagepith.gui.model.exporting import Exported, Scope, exporting, preview, scopes, would_replace
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.model.worker import Job
from pagepith.gui.names import FORMAT_NAMES
from pagepith.gui.settings import Settings


def show_export(parent: QWidget, bench: Workbench) -> None:
    page_id, sheet = bench.viewing.page_id, bench.viewing.sheet
    template_id = sheet.template_id if sheet else None
    bench.store.read(
        lambda project: scopes(project, page_id, template_id),
        lambda found: ExportDialog(parent, bench, found).open(),
        "export",
    )


class ExportDialog(Form):
    def __init__(self, parent: QWidget, bench: Workbench, page_ids: dict[Scope, list[int]]) -> None:
        super().__init__(parent, tr("Export"), tr("Export"), width=700)
        self._store, self._page_ids = bench.store, page_ids
        self._window = parent
        self._job: Job | None = None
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
        self.format = choice(tr("Format"), [(name, say(FORMAT_NAMES[name])) for name in FORMATS])
        self.format.setCurrentIndex(max(self.format.findData(Settings().text("format")), 0))
        self.files = choice(tr("Files"), [(False, tr("One file")), (True, tr("One file for each page"))])
        self.place = text_box(tr("Save to"))
        self.place.setText(str(paths.last_folder() / (bench.store.path or Path("pages")).stem))
        self.preview = TextView(tr("Preview"), markup=True)
        self.preview.setMinimumHeight(240)
        self._problem = Label(role="bad", wrap=True)
        self._problem.hide()
        self._progress = ProgressBar()
        self._progress.hide()
        form = labelled(
            (tr("Pages"), self.scope),
            (tr("Format"), row(self.format, self.files)),
            (tr("Save to"), row(self.place, button(tr("Choose…"), self._choose))),
        )
        self.lay_out(form, self.preview, self._problem, self._progress)

        for box in (self.scope, self.format, self.files):
            box.currentIndexChanged.connect(self._update)
        self.place.textChanged.connect(self._enable)
        self._store.worker.jobs_changed.connect(self._show_progress)
        self._store.worker.failed.connect(self._show_problem)
        self.rejected.connect(lambda: self._store.worker.cancel(self._job))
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
        typed = self.place.text().strip()
        if old := format_of(Path(typed)):
            typed = typed[: -len(FORMATS[old].suffix)]
        self.place.setText(typed if folder else typed + FORMATS[format].suffix)
        self._store.read(
            lambda project: preview(project, page_ids, format, folder),
            self.while_open(self.preview.show_text),
            "preview",
        )

    def _enable(self) -> None:
        self.ok.setEnabled(bool(self.place.text().strip()) and self._job is None)

    def _start(self) -> None:
        def done(exported: Exported) -> None:
            text = tr("Exported {pages} to {path}.", pages=pages(exported.written), path=str(place))
            if exported.skipped:
                text += " " + tr("Failed: {count:,}.", count=len(exported.skipped))
                store.tell(text, "warning", (tr("Details"), lambda: show_skipped(window, exported.skipped)))
            else:
                store.tell(text, "good")
            self.while_open(self.done)(Form.DialogCode.Accepted)

        store, window, place, scope = self._store, self._window, self._path(), self.scope.currentData()
        destination = Destination(place, self.format.currentData(), self.files.currentData(), scope != "page")
        Settings().set("format", destination.format)
        Settings().set("folder", str(place.parent))
        self._problem.hide()
        self._job = store.run(
            tr("Exporting"), lambda project: exporting(project.path, self._page_ids[scope], destination), done
        )
        self._show_progress()

    def _show_progress(self) -> None:
        if self._job not in self._store.worker.jobs:
            self._job = None
        self._progress.setVisible(self._job is not None)
        self._progress.show_progress(self._job.progress if self._job else None)
        self._enable()

    def _show_problem(self, problem: object) -> None:
        self._problem.setText(say(problem))
        self._problem.show()
