"""Pages and their resources from the web. Nothing here runs unless the user asks for it."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from multiprocessing.pool import AsyncResult, ThreadPool

from pagepith.core import limits
from pagepith.core.cancellation import in_thread, result_of
from pagepith.core.errors import InputError, LimitError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import captured_page
from pagepith.core.sources.content_types import captured_resource, media_type
from pagepith.core.sources.entries import Skipped, skipped
from pagepith.core.sources.resources.loading import Need, needs, oversized
from pagepith.core.sources.resources.saved_files import in_companion
from pagepith.core.sources.sniffing import PAGE_TYPES
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import HttpClient, PageSession, Reply, SilenceError, is_withdrawn
from pagepith.core.sources.web.robots import Robots
from pagepith.core.sources.web.sign_in import is_sign_in
from pagepith.core.urls import SAVED_BASE, Origin, origin, resolve, web_url, without_password

# This is as many connections as a browser opens to one host.
_CONNECTIONS = 6
# The pages of a list share stylesheets and logos, so replies are cached. Past this size the cache is emptied.
_CACHE_BYTES = 64 * limits.MEGABYTE


class PageInsteadError(InputError):
    def __init__(self) -> None:
        super().__init__(Phrase("The server sent a web page in its place."))


def fetch_pages(urls: Iterable[str], *, listed: bool, images: bool = True) -> Iterator[Source | Skipped]:
    """Yield the pages in the order given. If the URLs are `listed`, obey robots.txt and pause per host."""
    with closing(HttpClient()) as client:
        fetcher = Fetcher(client, images)
        robots = Robots(client) if listed else None
        jobs = (in_thread(partial(fetcher.page, url, robots)) for url in urls)
        running = deque(islice(jobs, _CONNECTIONS))
        while running:
            yield result_of(running.popleft())
            running.extend(islice(jobs, 1))


def missing_resources(page: Page) -> list[str]:
    """The URLs of the stylesheets and images that a page lacks and that could be fetched."""
    wanted = (need for need in needs(page) if not need.reference.optional)
    lacking = (need for need in wanted if need.address not in page.source.resources)
    return [url for need in lacking if (url := _url_of(need, page, {}))]


def fetch_resources(source: Source, named: str | None = None) -> tuple[Source, list[Skipped]]:
    """Fetch the stylesheets, images and fonts that a source lacks. Return the new source and the failures.

    A private address is reached only if the user `named` it or the page was fetched from it. The URL in a
    saved file does not count, since the file's author wrote it.
    """

    def complete() -> tuple[Source, list[Skipped]]:
        with closing(PageSession(client, AddressPolicy(named or source.name))) as session:
            return Fetcher(client, images=True).complete(source, session)

    with closing(HttpClient()) as client:
        return result_of(in_thread(complete))


def page_in(reply: Reply, asked: str) -> Source:
    """Return the reply as a page. Raises InputError if it is not one, or is a redirect to sign in."""
    source = captured_page(reply.body, reply.content_type, reply.url, asked, reply.partial)
    if is_sign_in(source, asked):
        raise InputError(
            Phrase("It redirects to a sign-in page: {url}", url=reply.url.partition("?")[0][:200])
        )
    return source


def checked_file_reply(reply: Reply) -> Reply:
    """Return the reply. Raises InputError if it is only a part of the file, or is a web page."""
    if reply.partial:
        raise InputError(Phrase("The server sent only a part of it."))
    if media_type(reply.content_type) in PAGE_TYPES and reply.body.lstrip().startswith(b"<"):
        raise PageInsteadError
    return reply


def _url_of(need: Need, page: Page, fetched_from: dict[str, str]) -> str | None:
    """Return a resource's URL on the web, or None. In a saved page, `need.address` is local instead."""
    target = need.reference.target
    if need.address.startswith(SAVED_BASE) and not web_url(target) and in_companion(need.address):
        return None
    if need.referrer:
        url = resolve(fetched_from.get(need.referrer, need.referrer), target)
    else:
        url = page.link(target)
    if url.startswith("//"):
        url = "https:" + url
    return None if url.startswith(SAVED_BASE) else web_url(without_password(url.partition("#")[0]))


def _may_hide_text(url: str, error: InputError) -> bool:
    """Whether a failed stylesheet may hide text: it is not reported as gone, and is not for fonts."""
    return not is_withdrawn(error) and "font" not in url.lower()


class Fetcher:
    def __init__(self, client: HttpClient, images: bool) -> None:
        self._client = client
        self._images = images
        self._cache: dict[str, Reply] = {}
        self._cached_bytes = 0
        self._silent_hosts: set[Origin | None] = set()

    def page(self, url: str, robots: Robots | None, policy: AddressPolicy | None = None) -> Source | Skipped:
        """Fetch a page with its resources. With no `policy`, the user named the URL, so it may be private."""
        name = without_password(url)
        try:
            with closing(PageSession(self._client, policy or AddressPolicy(url))) as session:
                wait_turn = partial(robots.wait_turn, session) if robots else None
                reply = session.get(url, limits.PAGE_BYTES, wait_turn)
                return self.complete(page_in(reply, name), session)[0]
        except InputError as error:
            return skipped(name, error)

    def complete(
        self, source: Source, session: PageSession, known: Mapping[str, Resource] | None = None
    ) -> tuple[Source, list[Skipped]]:
        """Return the source with its resources, and the failures. `known` resources are not fetched."""
        resources = dict(source.resources)
        page = Page(replace(source, resources=resources))
        fetched_from: dict[str, str] = {}
        problems: list[Skipped] = []
        stylesheet_errors: list[InputError] = []
        sizes = [len(resource.data) for resource in resources.values()]

        def fetch(address: str, url: str, stylesheet: bool) -> None:
            if known and address in known:
                resources[address] = known[address]
                return
            try:
                if sum(sizes) > limits.PAGE_RESOURCE_BYTES:
                    raise InputError(Phrase("The page has more resources than are fetched for one page."))
                reply = self._resource(url, web_url(source.url) or "", session)
            except InputError as error:
                problems.append(skipped(url, error))
                if stylesheet and isinstance(error, LimitError):
                    resources[address] = oversized()
                elif stylesheet and _may_hide_text(url, error):
                    stylesheet_errors.append(error)
                return
            sizes.append(len(reply.body))
            resources[address] = captured_resource(reply.body, reply.content_type)
            fetched_from[address] = reply.url

        def wanted() -> Iterator[tuple[Need, str]]:
            for need in needs(page):
                if need.address in resources or not (self._images or need.reference.stylesheet):
                    continue
                if url := _url_of(need, page, fetched_from):
                    yield need, url

        # Unlike an executor's threads, these do not keep a cancelled program from ending.
        with ExitStack() as stack:
            pool = cache(lambda: stack.enter_context(ThreadPool(_CONNECTIONS)))
            jobs: list[AsyncResult[None]] = []
            for need, url in islice(wanted(), limits.FETCHED_RESOURCES):
                jobs.append(pool().apply_async(fetch, (need.address, url, need.reference.stylesheet)))
                if need.reference.stylesheet:
                    # Wait for the stylesheet, because `needs` reads its references next.
                    jobs[-1].get()
            for job in jobs:
                job.get()
        whole = replace(source, resources=dict(sorted(resources.items())), unstyled=bool(stylesheet_errors))
        return whole, sorted(problems, key=lambda lost: lost.name)

    def _resource(self, url: str, page_url: str, session: PageSession) -> Reply:
        # A server may answer differently with a password, so a session that has one does not use the cache.
        shared = not session.has_password
        if shared and (reply := self._cache.get(url)) and session.policy.allows(reply.url):
            return reply
        # A blocked host, such as a font service, would otherwise cost a time-out for each of its files.
        if (host := origin(url)) in self._silent_hosts:
            raise SilenceError
        try:
            reply = checked_file_reply(session.get(url, limits.RESOURCE_BYTES))
        except SilenceError:
            if host != origin(page_url):
                self._silent_hosts.add(host)
            raise
        if shared:
            if self._cached_bytes > _CACHE_BYTES:
                self._cache, self._cached_bytes = {}, 0
            self._cache[url] = reply
            self._cached_bytes += len(reply.body)
        return reply
