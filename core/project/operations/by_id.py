"""Calling a method of a page or a template of which the caller has only the id."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from pagepith.core.project.project import Project
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.project.project_template import ProjectTemplate

P = ParamSpec("P")
T = TypeVar("T")

Operation = Callable[[Project], T]


def on_page(
    page_id: int, method: Callable[Concatenate[ProjectPage, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> Operation[T]:
    """Return an operation that calls a page's method, such as `on_page(3, ProjectPage.exclude, "//nav")`."""
    return lambda project: method(project.page(page_id), *args, **kwargs)


def on_template(
    template_id: int,
    method: Callable[Concatenate[ProjectTemplate, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Operation[T]:
    """Return an operation that calls a template's method.

    For example: `on_template(1, ProjectTemplate.rename, "Stories")`.
    """
    return lambda project: method(project.template(template_id), *args, **kwargs)
