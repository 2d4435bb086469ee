"""The collections that the window remembers, and adding the pages that a page links to."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from pagepith.core import limits, sources
from pagepith.core.collect.addresses import plain
from pagepith.core.collect.changes import Difference
from pagepith.core.document import Document
from pagepith.core.errors import InputError
from pagepith.core.methods.auto.shell import missing_frame
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.project.background import Steps
from pagepith.core.project.operations.adding import Added, OnFirstPage, adding_pages
from pagepith.core.project.project import Project, with_resources_read
from pagepith.core.sources.entries import Skipped, skipped
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import HttpClient, PageSession
from pagepith.core.sources.web.fetching import Fetcher, page_in
from pagepith.core.urls import web_url

_SETTING = "collections"


class Collection(NamedTuple):
    """A first address, and how it is collected."""

    url: str = ""
    limit: int = limits.COLLECTED_PAGES
    attachments: bool = True
    scripts: bool = False
    signed_in: bool = False
    waiting: int = 0
    """The addresses that an unfinished run has left."""


def list_collections(project: Project) -> list[Collection]:
    """The latest first. Those that the command left unfinished come last."""
    waiting, known = project.unfinished_collections(), _remembered(project)
    known += [Collection(url) for url in waiting if url not in {each.url for each in known}]
    return [each._replace(waiting=waiting.get(each.url, 0)) for each in known]


def remember_collection(project: Project, collection: Collection) -> None:
    url = plain(collection.url)
    others = [each for each in _remembered(project) if each.url != url]
    project.set_setting(_SETTING, msgspec.json.encode([collection._replace(url=url), *others]).decode())


def _remembered(project: Project) -> list[Collection]:
    return msgspec.json.decode(project.setting(_SETTING) or "[]", type=list[Collection])


def page_changes(project: Project, page_id: int) -> list[Difference]:
    """Empty for a page that has left the project since it was shown."""
    return project.page(page_id).changes() if project.queue.row(page_id) else []


def adding_source(project: Project, on_first: OnFirstPage, source: Source) -> Steps[Added]:
    return adding_pages(project, lambda: [source], 0, on_first)


def read_capture(path: Path) -> Source:
    """Whole, so that the file may be deleted."""
    return with_resources_read(sources.read_file(path))


def link_at(page: Page, node: int) -> str | None:
    """Where the link around a node leads, or else the first link in it."""
    element = page.outline.elements[node]
    link = element.closest("a[href]") or element.select_one("a[href]")
    return None if link is None else web_url(page.link(link.attr("href") or ""))


def missing_urls(document: Document) -> list[str]:
    """The frame of a `framed` page; of a `partial` one its own address, or those of its fellow parts."""
    found: list[str | None] = []
    if document.notice == "framed":
        found = [missing_frame(document.page, document.text)]
    elif document.notice == "partial" and document.page.source.partial:
        found = [document.page.source.url]
    elif document.notice == "partial" and document.split:
        found = [url for _, url in sorted(document.split.others.items())]
    return [url for url in found if url and web_url(url)]


def adding_links(
    project: Project,
    on_first: OnFirstPage,
    urls: Sequence[str],
    named: str,
    cookies_for: Callable[[str], Mapping[str, str]],
) -> Steps[Added]:
    """A page's author wrote these addresses, so the only private one that they may reach is `named`."""

    def fetch() -> Generator[Source | Skipped, None, None]:
        policy = AddressPolicy(named)
        for url in urls:
            try:
                with closing(HttpClient()) as client, closing(PageSession(client, policy)) as session:
                    client.set_cookies(url, cookies_for(url))
                    source = page_in(session.get(url, limits.PAGE_BYTES), url)
                    yield Fetcher(client, images=True).complete(source, session)[0]
            except InputError as error:
                yield skipped(url, error)

    return adding_pages(project, fetch, len(urls), on_first)
