"""Counting in the background how many of a template's pages some of its parts match."""

from collections.abc import Callable, Sequence

from pagepith.core.project.match_counts import PageCounts
from pagepith.core.templates.checking import TemplatePart
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job


class PageCounter:
    """Runs one count at a time: a new count cancels the one before it."""

    def __init__(self, project: OpenProject, on_counted: Callable[[PageCounts], object]) -> None:
        self._project, self._on_counted = project, on_counted
        self._job: Job[PageCounts] | None = None

    def count(self, template_id: int, parts: Sequence[TemplatePart]) -> None:
        self.cancel()
        self._job = self._project.run("", lambda project: project.match_counter.counting(template_id, parts))
        self._job.then(self._on_counted)

    def cancel(self) -> None:
        self._project.worker.cancel(self._job)
