"""Requests of which a caller needs only the latest, such as a search that follows each keystroke."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from pagepith.core.project.project import Project
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import PendingResult

P = ParamSpec("P")
T = TypeVar("T")


class LatestRequest:
    """Has `read` and `compute` as `OpenProject` does, but a new request withdraws the one before it.

    A request that the worker has already begun is still answered. Each caller makes its own
    `LatestRequest` for each thing that it reloads, so it never withdraws the request of another.
    """

    def __init__(self, project: OpenProject) -> None:
        self._project = project
        self._last: PendingResult[Any] | None = None

    def read(
        self, operation: Callable[Concatenate[Project, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> PendingResult[T]:
        self._project.worker.withdraw(self._last)
        self._last = reply = self._project.read(operation, *args, **kwargs)
        return reply

    def compute(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> PendingResult[T]:
        self._project.worker.withdraw(self._last)
        self._last = reply = self._project.compute(function, *args, **kwargs)
        return reply
