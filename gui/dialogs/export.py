"""The export dialog: which pages, in what format and shape, and where to."""

from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QStackedWidget, QWidget

from pagepith.core.batch.delivery import Destination
from pagepith.core.batch.named_export import chosen_pages
from pagepith.core.batch.operations import (
    ExportChoices,
    Exported,
    ExportTrial,
    export_choices,
    exporting,
    save_export,
    try_export,
    with_suffix,
    would_replace,
)
from pagepith.core.errors import OutputError
from pagepith.core.export.formats import DEFAULT_FORMAT
from pagepith.core.export.targets import check_output
from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project
from pagepith.core.project.saved_exports import Export
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.export_shape import ShapeEditor
from pagepith.gui.dialogs.form import Form, ask_text, confirm, labelled
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.cells import CellsView, TextCells
from pagepith.gui.look.message_line import MessageLine
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import STRETCH, Label, ProgressBar, button, choice, row, splitter, text_box
from pagepith.gui.messages.format_question import FormatQuestions
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.model.worker import Job
from pagepith.gui.names import FORMAT_NAMES
from pagepith.gui.settings import Settings

_SIZE = QSize(1100, 660)
_WIDEST_COLUMN = 220


def show_export(parent: QWidget, model: WindowModel, selected: list[int]) -> None:
    model.project.read(export_choices).then(
        lambda choices: ExportDialog(parent, model, choices, selected).open()
    )


class ExportDialog(Form):
    def __init__(
        self, parent: QWidget, model: WindowModel, choices: ExportChoices, selected: list[int]
    ) -> None:
        super().__init__(parent, tr("Export"), tr("Export"), width=700)
        self._trial_request = LatestRequest(model.project)
        self._project, self._window = model.project, parent
        self._job: Job[Exported] | None = None
        self._has_pages = True
        self._is_loading = False
        self._is_editing = True
        scopes = _scopes(model, choices, selected)
        self._scopes = {key: export for key, _, export in scopes}
        self.scope = choice(tr("Pages"), [(key, name) for key, name, _ in scopes])
        self.scope.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.scope.setMinimumContentsLength(24)
        only = {"": tr("In any state"), "accepted": tr("Only accepted"), "changed": tr("Only new or changed")}
        self.only = choice(tr("Which of them"), only.items())
        self.search = text_box(tr("Search"), tr("Only those with these words"), "search")
        self.count = Label(role="muted")
        self.format = choice(tr("Format"), [(format, say(name)) for format, name in FORMAT_NAMES.items()])
        self.files = choice(tr("Files"), [(False, tr("One file")), (True, tr("One file for each page"))])
        self.files.setCurrentIndex(1 if Settings().text("files") == "each page" else 0)
        self.notes = QCheckBox(tr("My notes and tags"))
        self.originals = QCheckBox(tr("The original of mended words"))
        self.place = text_box(tr("Save to"))
        self.place.setText(str(paths.last_folder() / (model.project.path or Path("pages")).stem))
        self.saved = choice(tr("Saved export"), [])
        self.forget = button(tr("Remove"), lambda: self._save(None, self.saved.currentData()))
        self.shape = ShapeEditor(choices)
        self.preview = TextView(tr("Preview"), markup=True)
        self.grid = CellsView(tr("Preview"), TextCells())
        self.grid.horizontalHeader().setSortIndicatorShown(False)
        self._previews = QStackedWidget()
        self._previews.addWidget(self.preview)
        self._previews.addWidget(self.grid)
        self.question = FormatQuestions(self, model)
        self._question_line = MessageLine()
        self._question_line.hide()
        self.warnings = Label(role="warning", wrap=True)
        self.problem = Label(role="bad", wrap=True)
        self._progress = ProgressBar()
        self._progress.hide()
        saving = row(self.saved, button(tr("Save these choices…"), self._ask_name), self.forget)
        saving.setStretch(0, 1)
        form = labelled(
            (tr("Saved export"), saving),
            (tr("Pages"), row(self.scope, self.only, self.search, self.count)),
            (tr("Format"), row(self.format, self.files)),
            (tr("Also write"), row(self.notes, self.originals, STRETCH)),
            (tr("Save to"), row(self.place, button(tr("Choose…"), self._choose))),
        )
        self._body = splitter("export", {self.shape: 3, self._previews: 2})
        self._body.setSizePolicy(self.preview.sizePolicy())
        self.lay_out(form, self._body, self._question_line, self.warnings, self.problem, self._progress)
        self.resize(parent.window().size().boundedTo(_SIZE))

        for box in (self.scope, self.only, self.format, self.files):
            box.currentIndexChanged.connect(self._update)
        for tick in (self.notes, self.originals):
            tick.toggled.connect(self._update)
        self.question.changed.connect(self._show_question)
        self.question.answered.connect(self._update)
        self.search.textChanged.connect(self._update)
        self.shape.changed.connect(self._update)
        self.shape.failed.connect(self._show_problem)
        self.saved.activated.connect(self._load_saved)
        self.place.textChanged.connect(self._enable)
        self._project.worker.jobs_changed.connect(self._show_progress)
        self._project.worker.failed.connect(self._show_problem)
        self.rejected.connect(lambda: self._project.worker.cancel(self._job))
        self._list_saved("", choices.saved)
        columns = tuple(choices.columns) if choices.is_arranged else ()
        self._load(Export(format=Settings().text("format") or DEFAULT_FORMAT, columns=columns))

    def accept(self) -> None:
        place = self._path()
        is_folder = self.files.currentData()
        try:
            if not is_folder:
                check_output(place)
        except OutputError as error:
            self._show_problem(error)
            return
        if not would_replace(place, self.format.currentData(), is_folder):
            self._start()
        elif is_folder:
            question = tr(
                "{path} holds earlier files. Replace those that are for the same pages?", path=str(place)
            )
            confirm(self, question, tr("Replace"), self._start)
        else:
            confirm(self, tr("{path} exists. Replace it?", path=str(place)), tr("Replace"), self._start)

    def _path(self) -> Path:
        return paths.typed_path(self.place.text())

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self.place.setText(str(path))

        if self.files.currentData():
            paths.ask_folder(self, tr("Export"), chosen)
        else:
            paths.ask_new_file(self, tr("Export"), self._path().name, chosen, confirm=False)

    def _export(self) -> Export:
        return self.shape.shaped(self._scopes[self.scope.currentData()]).changed(
            format=self.format.currentData(),
            search=self.search.text().strip(),
            only=self.only.currentData(),
            notes=self.notes.isChecked(),
            originals=self.originals.isChecked(),
        )

    def _update(self) -> None:
        if self._is_loading:
            return
        format = self.format.currentData()
        is_folder = self.files.currentData()
        self.place.setText(with_suffix(self.place.text().strip(), format, is_folder))
        self.shape.show_for(format)
        self._share_width()
        self._trial_request.read(try_export, self._export(), is_folder).then(
            self.while_open(self._show_trial)
        )

    def _share_width(self) -> None:
        """The preview has most of the width, unless columns or a mapping are being edited."""
        if self._is_editing != self.shape.shows_list:
            self._is_editing = self.shape.shows_list
            self._body.setSizes([3000, 2000] if self._is_editing else [2000, 3000])

    def _show_trial(self, trial: ExportTrial) -> None:
        self._has_pages = bool(trial.page_ids)
        self.count.setText(pages(len(trial.page_ids)))
        self.preview.show_text(say(trial.preview))
        self._show_grid(trial.cells)
        self.warnings.setText(" ".join(map(say, trial.warnings)))
        self.question.look(page_ids=trial.page_ids)
        self.problem.hide()
        self._enable()

    def _show_grid(self, rows: list[list[str]]) -> None:
        self._previews.setCurrentWidget(self.grid if rows else self.preview)
        if rows:
            cast(TextCells, self.grid.model()).fill(rows[1:], rows[0])
            self.grid.resizeColumnsToContents()
            for column in range(len(rows[0])):
                self.grid.setColumnWidth(column, min(self.grid.columnWidth(column), _WIDEST_COLUMN))

    def _show_question(self) -> None:
        self._question_line.setVisible(self.question.message is not None)
        if self.question.message:
            self._question_line.show_message(self.question.message)

    def _enable(self) -> None:
        self.ok.setEnabled(bool(self.place.text().strip()) and self._has_pages and self._job is None)

    def _list_saved(self, chosen: str, saved: dict[str, Export]) -> None:
        self._saved = saved
        self.saved.clear()
        self.saved.addItem(tr("(none)"), "")
        for name in saved:
            self.saved.addItem(name, name)
        self.saved.setCurrentIndex(max(self.saved.findData(chosen), 0))
        self.forget.setEnabled(chosen in saved)

    def _ask_name(self) -> None:
        def save(name: str) -> None:
            write = partial(self._save, self._export(), name)
            if name in self._saved and name != self.saved.currentData():
                confirm(self, tr("{path} exists. Replace it?", path=name), tr("Replace"), write)
            else:
                write()

        ask_text(self, tr("Saved export"), tr("Name:"), self.saved.currentData(), tr("Save"), save)

    def _save(self, export: Export | None, name: str) -> None:
        saved = self._project.write(save_export, name, export)
        saved.then(self.while_open(partial(self._list_saved, name)))

    def _load_saved(self) -> None:
        name = self.saved.currentData()
        self.forget.setEnabled(bool(name))
        if name:
            self.place.setText(str(self._path().parent / Path(name).name))
            self._load(self._saved[name])

    def _load(self, export: Export) -> None:
        self._is_loading = True
        scope = Export(sites=export.sites, templates=export.templates, tags=export.tags, pages=export.pages)
        if scope not in self._scopes.values():
            key = f"saved {len(self._scopes)}"
            self._scopes[key] = scope
            self.scope.addItem(tr("As saved in {name}", name=self.saved.currentData()), key)
        self.scope.setCurrentIndex(list(self._scopes.values()).index(scope))
        self.only.setCurrentIndex(self.only.findData(export.only))
        self.search.setText(export.search)
        self.notes.setChecked(export.notes)
        self.originals.setChecked(export.originals)
        self.format.setCurrentIndex(max(self.format.findData(export.likely_format), 0))
        self.shape.load(export)
        self._is_loading = False
        self._update()

    def _start(self) -> None:
        def done(exported: Exported) -> None:
            text = tr("Exported {pages} to {path}.", pages=pages(exported.written), path=str(place))
            text = " ".join([text, *map(say, exported.warnings)])
            if exported.skipped:
                text += " " + tr("Failed: {count:,}.", count=len(exported.skipped))
                project.tell(text, "warning", (tr("Details"), lambda: show_skipped(window, exported.skipped)))
            else:
                project.tell(text, "warning" if exported.warnings else "good")
            self.while_open(self.done)(Form.DialogCode.Accepted)

        def steps(opened: Project) -> Steps[Exported]:
            return exporting(opened, chosen_pages(opened, export), destination, export.only == "changed")

        project, window = self._project, self._window
        place = self._path()
        export = self._export()
        collection = self.scope.currentData() != "page"
        name = self.saved.currentData() or ""
        destination = Destination(place, export.format, self.files.currentData(), collection, export, name)
        Settings().set("format", destination.format)
        Settings().set("files", "each page" if self.files.currentData() else "one")
        Settings().set("folder", str(place.parent))
        self.problem.hide()
        self._job = project.run(tr("Exporting"), steps).then(done)
        self._show_progress()

    def _show_progress(self) -> None:
        if self._job not in self._project.worker.jobs:
            self._job = None
        self._progress.setVisible(self._job is not None)
        self._progress.show_progress(self._job.progress if self._job else None)
        self._enable()

    def _show_problem(self, problem: object) -> None:
        self.problem.setText(say(problem))
        self.problem.show()


def _scopes(model: WindowModel, choices: ExportChoices, selected: list[int]) -> list[tuple[str, str, Export]]:
    """Each way to choose pages, with its key and its name."""
    scopes = [("all", tr("All pages"), Export())]
    if page_id := model.current.page_id:
        scopes.append(("page", tr("This page"), Export(pages=(page_id,))))
    if template_id := model.current.template_id:
        scopes.append(("template", tr("This template"), Export(templates=(template_id,))))
    if selected and not model.current.is_workspace_shown:
        scopes.append(("selected", tr("Selected in Pages"), Export(pages=tuple(selected))))
    for site in choices.sites:
        scopes.append((f"site {site}", tr("Site: {name}", name=site), Export(sites=(site,))))
    for id, name in choices.templates.items():
        scopes.append((f"template {id}", tr("Template: {name}", name=name), Export(templates=(id,))))
    for tag in choices.tags:
        scopes.append((f"tag {tag}", tr("Tag: {name}", name=tag), Export(tags=(tag,))))
    return scopes
