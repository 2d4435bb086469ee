"""The project's spot check, and going through its pages."""

from PySide6.QtCore import QObject, Signal

from pagepith.core.project.check.spot_check import SpotCheck
from pagepith.core.project.project import Project
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import OpenProject


class SpotCheckModel(QObject):
    changed = Signal()

    def __init__(self, project: OpenProject, current: CurrentPage) -> None:
        super().__init__(project)
        self._project, self._current = project, current
        self.shown: SpotCheck | None = None
        """The spot check that the analyst is going through, or None."""
        project.opened.connect(self.leave)
        project.changed.connect(self._reload)

    @property
    def can_judge(self) -> bool:
        """Whether the page that is shown belongs to the spot check."""
        check, current = self.shown, self._current
        in_sample = check is not None and current.page_id in (*check.waiting, *check.right, *check.wrong)
        return in_sample and current.is_workspace_shown and bool(current.snapshot or current.problem)

    def start(self, size: int) -> None:
        def start(project: Project) -> SpotCheck | None:
            project.check.start_spot_check(size)
            return project.check.spot_check()

        self._project.write(start).then(self._open_next)

    def resume(self) -> None:
        self._project.read(lambda project: project.check.spot_check()).then(self._open_next)

    def judge(self, right: bool) -> None:
        def judge(project: Project, page_id: int) -> SpotCheck | None:
            project.check.judge(page_id, right)
            return project.check.spot_check()

        if (page_id := self._current.page_id) and self._current.is_on_screen:
            self._project.write(judge, page_id).then(self._open_next)

    def leave(self) -> None:
        self._show(None)

    def _reload(self) -> None:
        if self.shown:
            request = self._project.read(lambda project: project.check.spot_check())
            request.then(lambda check: self._show(check if self.shown else None))

    def _open_next(self, check: SpotCheck | None) -> None:
        self._show(check)
        if check and check.waiting:
            self._current.open(check.waiting[0])

    def _show(self, check: SpotCheck | None) -> None:
        self.shown = check
        self.changed.emit()
