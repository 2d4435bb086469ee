"""Finding and adding the pages that a page links to, or lacks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from pagepith.core import limits
from pagepith.core.document import Document
from pagepith.core.errors import InputError
from pagepith.core.export.grouping import grouped
from pagepith.core.methods.auto.shell import missing_frame
from pagepith.core.page.dom import link_of
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.splitting import Split
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps
from pagepith.core.project.operations.adding import Added, OnFirstPage, adding_pages
from pagepith.core.project.project import Project
from pagepith.core.sources.entries import Skipped
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import HttpClient
from pagepith.core.sources.web.cookies import Cookie
from pagepith.core.sources.web.fetching import Fetcher
from pagepith.core.sources.web.robots import Robots
from pagepith.core.storage.split_pages import SplitPages
from pagepith.core.storage.store import Store
from pagepith.core.urls import web_url

CookiesFor = Callable[[str], Sequence[Cookie]]
"""Gives the cookies for a URL."""


def link_at(page: Page, node: int) -> str | None:
    """Where the link of a node leads."""
    link = link_of(page.outline.elements[node])
    return None if link is None else web_url(page.link(link.attr("href") or ""))


def missing_urls(document: Document) -> list[str]:
    """The frame of a `framed` page, or the address of one that was cut short."""
    if document.notice == "framed":
        url = missing_frame(document.page, document.text)
    else:
        url = document.page.source.url if document.notice == "partial" else None
    return [url] if url and web_url(url) else []


def lacks_parts(project: Project, page_id: int) -> bool:
    """Whether a page is a part of an article or thread, and the project lacks some of the other parts."""
    row = project.queue.row(page_id)
    return bool(row and row.notice == "partial" and not project.page(page_id).source.partial)


def adding_link(
    project: Project, on_first: OnFirstPage, page_id: int, url: str, cookies_for: CookiesFor
) -> Steps[Added]:
    named = project.page(page_id).source.name
    return adding_pages(project, lambda: _fetch_linked([url], named, cookies_for, listed=False), 1, on_first)


def adding_missing(
    project: Project, on_first: OnFirstPage, page_id: int, cookies_for: CookiesFor
) -> Steps[Added]:
    """Fetch and add what a `framed` or `partial` page lacks."""
    document = project.page(page_id).document()
    if urls := missing_urls(document):
        return adding_link(project, on_first, page_id, urls[0], cookies_for)
    with closing(Store(project.path)) as store:
        parts = {part.id: part for part in SplitPages(store).parts()}
    groups = (group for group in grouped(parts.values) if page_id in group)
    splits = [parts[part_id].split for group in groups for part_id in group]
    numbers = {split.number for split in splits}

    def queue_missing_parts(split: Split | None) -> None:
        if not split:
            return
        for number, url in sorted(split.others.items()):
            if number not in numbers and web_url(url) and len(urls) < limits.COLLECTED_PAGES:
                numbers.add(number)
                urls.append(url)

    def fetch() -> Iterator[Source | Skipped]:
        for fetched in _fetch_linked(urls, document.page.source.name, cookies_for, listed=True):
            yield fetched
            # A long pager names only the parts that are near.
            if isinstance(fetched, Source):
                queue_missing_parts(pager_of(Page(fetched)).split)

    for split in splits:
        queue_missing_parts(split)
    if not urls:
        raise InputError(Phrase("This page gives no address for anything that is missing."))
    return adding_pages(project, fetch, 0, on_first)


def _fetch_linked(
    urls: list[str], named: str, cookies_for: CookiesFor, *, listed: bool
) -> Iterator[Source | Skipped]:
    """Fetch the pages at `urls`. The list may grow while this runs.

    A page's author wrote these addresses, so the only private address that they may reach is `named`. If they
    are `listed`, robots.txt and the rate limit for each host apply.
    """
    policy = AddressPolicy(named)
    with closing(HttpClient()) as client:
        fetcher, robots = Fetcher(client, images=True), Robots(client) if listed else None
        client.add_cookies(cookies_for(urls[0]))
        for url in urls:
            yield fetcher.page(url, robots, policy)
