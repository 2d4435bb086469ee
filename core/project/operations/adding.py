"""Adding pages and their resources. Reading and fetching run on a thread of their own."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pagepith.core import sources
from pagepith.core.page.source import Source
from pagepith.core.project.background import Steps, each_in_background, in_background
from pagepith.core.project.batches import Progress, batches
from pagepith.core.project.project import Project, with_resources_read
from pagepith.core.sources import Fetching
from pagepith.core.sources.entries import Skipped
from pagepith.core.sources.web.fetching import fetch_resources

OnFirstPage = Callable[[int], object]
"""Is called with the id of the first page as soon as that is stored."""


class Added(NamedTuple):
    new: int
    known: int
    """The pages that the project had already."""
    skipped: list[Skipped]


def adding_urls(project: Project, on_first: OnFirstPage, urls: Sequence[str]) -> Steps[Added]:
    return adding_pages(project, lambda: Fetching().pages(urls, listed=len(urls) > 1), len(urls), on_first)


def adding_pasted(project: Project, on_first: OnFirstPage, html: str, url: str | None) -> Steps[Added]:
    return adding_pages(project, lambda: [sources.pasted(html, url)], 0, on_first)


def adding_pages(
    project: Project, read: Callable[[], Iterable[Source | Skipped]], total: int, on_first: OnFirstPage
) -> Steps[Added]:
    """Add the pages that `read` gives. `total` is how many it will give, or 0 if that is not known."""
    known = set(project.page_ids())
    seen: set[int] = set()
    skipped: list[Skipped] = []

    def read_batches() -> Generator[list[Source | Skipped], None, None]:
        yield from batches(map(with_resources_read, read()))

    def store(batch: list[Source | Skipped]) -> Progress:
        for stored in project.adding(batch):
            if isinstance(stored, Skipped):
                skipped.append(stored)
                continue
            if not seen:
                on_first(stored.id)
            seen.add(stored.id)
        return Progress(min(len(seen) + len(skipped), total or len(seen)), total)

    yield from each_in_background(read_batches(), store)
    return Added(len(seen - known), len(seen & known), skipped)


def fetching_resources(project: Project, page_id: int) -> Steps[tuple[int, list[Skipped]]]:
    """Returns the number of files that were fetched, and those that could not be."""
    source = project.page(page_id).source
    known = dict(source.resources)
    completed, skipped = yield from in_background(partial(fetch_resources, replace(source, resources=known)))
    project.page(page_id).add_resources(completed)
    return len(completed.resources) - len(known), skipped
