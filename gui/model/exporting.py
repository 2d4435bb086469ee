"""Exporting some of the project's pages."""

from collections.abc import Generator
from pathlib import Path
from typing import Literal, NamedTuple

from pagepith.core import export
from pagepith.core.batch import Destination, PageDone, export_pages
from pagepith.core.errors import InputError
from pagepith.core.project.project import Project
from pagepith.core.sources import Skipped
from pagepith.gui.i18n import say
from pagepith.gui.model.background import each_in_background
from pagepith.gui.model.preview import opening_of
from pagepith.gui.model.worker import Progress, Steps

Scope = Literal["page", "template", "accepted", "all"]

_PAGES_PREVIEWED = 3


class Exported(NamedTuple):
    written: int
    skipped: list[Skipped]


def scopes(project: Project, page_id: int | None, template_id: int | None) -> dict[Scope, list[int]]:
    """The pages that each scope means."""
    return {
        "page": [page_id] if page_id else [],
        "template": project.template(template_id).page_ids() if template_id else [],
        "accepted": project.page_ids("accepted"),
        "all": project.page_ids(),
    }


def preview(project: Project, page_ids: list[int], format: str, file_a_page: bool) -> str:
    """The start of what would be written."""
    try:
        results = [
            opening_of(project.page(each).document()).result
            for each in page_ids[: 1 if file_a_page else _PAGES_PREVIEWED]
        ]
    except InputError as error:
        return say(error)
    return export.to_bytes([export.render(result, format) for result in results], format).decode("utf-8-sig")


def would_replace(place: Path, format: str, folder: bool) -> bool:
    """Whether an export there could take the place of a file."""
    try:
        return any(place.glob(f"*{export.FORMATS[format].suffix}")) if folder else place.exists()
    except OSError:
        return False


def exporting(path: Path, page_ids: list[int], destination: Destination) -> Steps[Exported]:
    written = 0
    skipped: list[Skipped] = []

    def steps() -> Generator[PageDone, None, None]:
        # An export waits on its processes, so it reads through a connection of its own, off the worker.
        with Project(path) as project:
            yield from export_pages(project, page_ids, destination)

    def count(step: PageDone) -> Progress:
        nonlocal written
        written = step.tally.written + step.tally.resumed
        skipped.extend(filter(None, [step.skipped]))
        return Progress(step.tally.done, len(page_ids))

    yield from each_in_background(steps(), count)
    return Exported(written, skipped)
