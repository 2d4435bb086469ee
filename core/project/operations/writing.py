"""Making operations of methods, and running a write."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from pagepith.core.project.project import Project
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.storage.changes import Change

P = ParamSpec("P")
T = TypeVar("T")

Operation = Callable[[Project], T]


def perform(project: Project, operation: Operation[T]) -> tuple[T, Change]:
    """A write's result, and what has changed since the last write or `take_change`."""
    return operation(project), project.take_change()


def on_page(
    page_id: int, method: Callable[Concatenate[ProjectPage, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> Operation[T]:
    """Such as `on_page(3, ProjectPage.exclude, "//nav")`."""
    return lambda project: method(project.page(page_id), *args, **kwargs)


def on_template(
    template_id: int,
    method: Callable[Concatenate[ProjectTemplate, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Operation[T]:
    """Such as `on_template(1, ProjectTemplate.rename, "Stories")`."""
    return lambda project: method(project.template(template_id), *args, **kwargs)
