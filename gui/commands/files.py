"""The File menu: opening projects and adding pages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pagepith.core.export.targets import PROJECT_SUFFIX, is_project
from pagepith.core.project.operations.status import ProjectStatus, project_status
from pagepith.core.project.project import Project
from pagepith.core.urls import web_url
from pagepith.gui.actions import Action, Submenu
from pagepith.gui.commands.collect import CollectCommands, collect_actions
from pagepith.gui.dialogs import inputs, paths
from pagepith.gui.dialogs.export import show_export
from pagepith.gui.dialogs.form import ask_choice
from pagepith.gui.files import DEMO_SITE, default_project, demo_project
from pagepith.gui.i18n import tr
from pagepith.gui.model.window_model import WindowModel

_INPUTS = "*.html *.htm *.xhtml *.gz *.mhtml *.mht *.webarchive *.warc *.har *.zip *.txt *.csv *.pith"


class FileCommands:
    def __init__(self, window: QWidget, model: WindowModel) -> None:
        self._window, self._project = window, model.project
        self._current, self._importer = model.current, model.importer

    def open_inputs(self, given: Sequence[str | Path]) -> None:
        """Open the first project among the inputs, if any, and add the inputs that are not projects."""
        projects = [each for each in given if _names_project(each)]
        rest = [each for each in given if each not in projects]

        def add(_: object = None) -> None:
            if rest:
                self._importer.add(rest)

        if projects:
            self._project.open(Path(projects[0])).then(add)
        else:
            add()

    def open_demo(self) -> None:
        def fill(status: ProjectStatus) -> None:
            if not status.pages:
                self._importer.add([DEMO_SITE])

        self._project.open(demo_project()).then(lambda _: self._project.read(project_status).then(fill))

    def new_project(self) -> None:
        name = tr("Untitled") + PROJECT_SUFFIX
        paths.ask_new_file(
            self._window, tr("New project"), name, lambda path: self._project.open(path, anew=True)
        )

    def open_project(self) -> None:
        paths.ask_file(
            self._window,
            tr("Open project"),
            [f"{tr('Projects')} (*{PROJECT_SUFFIX})", f"{tr('All files')} (*)"],
            self._project.open,
        )

    def save_as(self) -> None:
        title = tr("Save project as")

        def save(path: Path, earlier_versions: bool) -> None:
            self._current.remember_page()
            move = self._project.path == default_project().absolute()
            self._project.save_as(path, move, earlier_versions)

        def ask_about_versions(path: Path, has_any: bool) -> None:
            if not has_any:
                save(path, False)
                return
            question = tr(
                "The project has earlier versions of pages, with text that sites have since changed."
            )
            options = [(False, tr("Leave them out")), (True, tr("Keep them"))]
            ask_choice(self._window, title, question, options, tr("Save"), partial(save, path))

        def check(path: Path) -> None:
            self._project.read(Project.has_earlier_versions).then(partial(ask_about_versions, path))

        if self._project.path:
            paths.ask_new_file(self._window, title, self._project.path.name, check)

    def add_files(self) -> None:
        kinds = [f"{tr('Pages, archives and lists')} ({_INPUTS})", f"{tr('All files')} (*)"]
        paths.ask_files(self._window, tr("Add pages"), kinds, self.open_inputs)

    def add_folder(self) -> None:
        paths.ask_folder(self._window, tr("Add a folder"), lambda folder: self._importer.add([folder]))

    def add_urls(self) -> None:
        inputs.ask_urls(self._window, self._importer.add_urls)

    def paste(self) -> None:
        inputs.ask_html(self._window, self._importer.paste)

    def capture(self) -> None:
        source = self._current.snapshot.page.source if self._current.snapshot else None

        def start(url: str, visible: bool) -> None:
            # A saved file's author wrote the URL in it, so that URL must not allow a private address.
            named = source.name if source and url == source.url else url
            self._importer.capture(url, named, visible)

        page_url = source.url if source else None
        inputs.ask_capture(self._window, page_url or "", start)


def _names_project(given: str | Path) -> bool:
    return not web_url(str(given)) and (
        str(given).lower().endswith(PROJECT_SUFFIX) or is_project(Path(given))
    )


def file_menu(
    window: QWidget,
    model: WindowModel,
    files: FileCommands,
    collecting: CollectCommands,
    selected: Callable[[], list[int]],
) -> Submenu:
    project, current = model.project, model.current
    return Submenu(
        tr("&File"),
        [
            Action("new", tr("New project…"), files.new_project, "Ctrl+N"),
            Action("open", tr("Open project…"), files.open_project, "Ctrl+Shift+O", "open"),
            Submenu(tr("Recent projects"), [], "recent"),
            Action(
                "save-as",
                tr("Save project as…"),
                files.save_as,
                "Ctrl+Shift+S; Ctrl+S",
                enabled=lambda: project.path,
            ),
            None,
            Action("add-files", tr("Add pages…"), files.add_files, "Ctrl+O", "add"),
            Action("add-folder", tr("Add a folder…"), files.add_folder, "Ctrl+D", "folder"),
            Action("add-urls", tr("Add URLs…"), files.add_urls, "Ctrl+L", "link"),
            Action("paste", tr("Paste HTML…"), files.paste, "Ctrl+V", "paste"),
            None,
            *collect_actions(window, model, collecting),
            None,
            Action(
                "fetch",
                tr("Fetch styles and images"),
                model.importer.fetch_resources,
                "",
                "fetch",
                lambda: current.snapshot and current.snapshot.lacks_resources,
            ),
            Action("capture", tr("Capture rendered page…"), files.capture, "", "capture"),
            None,
            Action(
                "export",
                tr("Export…"),
                lambda: show_export(window, model, selected()),
                "Ctrl+E",
                "export",
                lambda: project.status.pages,
            ),
            None,
            Action("quit", tr("Quit"), window.close, "Ctrl+Q"),
        ],
    )
