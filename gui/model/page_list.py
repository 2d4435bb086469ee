"""All the project's pages, as the Pages workspace lists them. It loads only while it is watched."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from pagepith.core.errors import RuleError
from pagepith.core.project.operations.page_details import PageDetails, finding_details
from pagepith.core.project.operations.page_list import list_pages
from pagepith.core.search import Hit, Search
from pagepith.core.storage.changes import Change
from pagepith.core.storage.page_list import ListedPage
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job


class PageList(QObject):
    changed = Signal()

    def __init__(self, project: OpenProject) -> None:
        super().__init__(project)
        self._project = project
        self._is_watched = False
        self._details_job: Job[PageDetails] | None = None
        self._search_job: Job[Any] | None = None
        self.pages: dict[int, ListedPage] = {}
        """The pages by id, in the order that they were added."""
        self.details = PageDetails()
        self.query = ""
        self.problem: RuleError | None = None
        """Why the query cannot be searched for."""
        self.hits: dict[int, Hit | None] | None = None
        """The pages that the search found, or None if there is no search."""
        self._stale: set[int] | None = None
        """The pages that have changed since they were read. None means all pages."""
        self._are_details_stale = True
        project.opened.connect(self._on_open)
        project.changed.connect(self._on_change)
        project.worker.jobs_changed.connect(self._load_details)

    @property
    def has_details(self) -> bool:
        """Whether `details` is about the pages as they are now."""
        return not self._are_details_stale and self._details_job not in self._project.worker.jobs

    def watch(self, is_watched: bool) -> None:
        self._is_watched = is_watched
        if not is_watched and self._details_job in self._project.worker.jobs:
            self._project.worker.cancel(self._details_job)
            self._are_details_stale = True
        self._load()

    def search(self, query: str) -> None:
        self._project.worker.cancel(self._search_job)
        self.query, self.problem = query, None
        try:
            Search(query)
        except RuleError as error:
            self.problem = error
        if query and not self.problem:
            self._search_job = self._project.run("", lambda project: project.queue.searching(query))
            self._search_job.then(self._show_hits)
        else:
            self._show_hits({} if query else None)

    def _on_open(self) -> None:
        self.pages, self.details, self._stale, self._are_details_stale = {}, PageDetails(), None, True
        self.query, self.problem, self.hits = "", None, None
        self.changed.emit()
        self._load()

    def _on_change(self, change: Change) -> None:
        if change.templates or change.elsewhere:
            self._stale = None
        elif self._stale is not None:
            self._stale |= change.pages
        self._are_details_stale |= change.affects_listing or change.collections
        self._load()

    def _load(self) -> None:
        def show(listed: list[ListedPage]) -> None:
            kept = {} if stale is None else {id: page for id, page in self.pages.items() if id not in stale}
            self.pages = dict(sorted((kept | {page.id: page for page in listed}).items()))
            self.changed.emit()

        if self._is_watched and self._project.path and self._stale != set():
            stale, self._stale = self._stale, set()
            self._project.read(list_pages, stale).then(show)
        self._load_details()

    def _load_details(self) -> None:
        """Load the details if they are stale. This reads every page's text, so it waits for jobs to end."""
        jobs = self._project.worker.jobs
        is_busy = self._details_job in jobs or any(job.title for job in jobs)
        if self._is_watched and self._project.path and self._are_details_stale and not is_busy:
            self._are_details_stale = False
            self._details_job = self._project.run("", finding_details, self.details).then(self._show_details)
            if self.query:
                self.search(self.query)

    def _show_details(self, details: PageDetails) -> None:
        self.details = details
        self.changed.emit()

    def _show_hits(self, hits: dict[int, Hit | None] | None) -> None:
        self.hits = hits
        self.changed.emit()
