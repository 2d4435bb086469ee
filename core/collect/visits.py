"""Fetching one page of a site and reading it. Nothing here touches the project file."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from pagepith.core import limits
from pagepith.core.collect.addresses import is_on_site, plain
from pagepith.core.collect.carried_review import carried
from pagepith.core.collect.changes import Extracted, differences, extracted, is_in_numbers, time_between
from pagepith.core.collect.options import CollectOptions
from pagepith.core.content.attachments import attachments_of
from pagepith.core.document import Document
from pagepith.core.errors import InputError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.review.extractor import Extractor
from pagepith.core.review.page_review import Review
from pagepith.core.sources.content_types import captured_resource
from pagepith.core.sources.entries import NotAPageError, Skipped, skipped
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import HttpClient, PageSession, StatusError
from pagepith.core.sources.web.fetching import Fetcher, page_in, whole_file
from pagepith.core.sources.web.robots import Robots
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.frontier import Link
from pagepith.core.storage.versions import StoredVersion


class Fetched(NamedTuple):
    source: Source
    validators: Validators


class Visitor:
    """The requests of one run. Its methods wait for servers, and raise InputError."""

    def __init__(self, urls: list[str], options: CollectOptions) -> None:
        self._options = options
        self._starts = {plain(url): url for url in urls}
        self._policies: dict[str, AddressPolicy] = {}
        self._client = HttpClient()
        self._client.set_cookies(urls[0], options.cookies)
        self._robots = Robots(self._client, options.pause)
        self._styles, self._images = Fetcher(self._client, images=False), Fetcher(self._client, images=True)

    def close(self) -> None:
        self._client.close()

    def fetch(self, link: Link, known: StoredVersion | None = None) -> Fetched:
        """The page with its stylesheets, or the `known` version where the server says that it still holds."""
        render = self._options.render
        # A page that scripts fill can change while its own bytes stay the same.
        validators = known.validators if known and not render else Validators()
        with closing(self._session(link)) as session:
            try:
                reply = session.get(
                    link.url, limits.PAGE_BYTES, partial(self._wait_turn, link, session), unless=validators
                )
            except StatusError as error:
                if error.status != HTTPStatus.NOT_MODIFIED or known is None:
                    raise
                return Fetched(known.page.source, validators)
            source = page_in(reply, link.url)
        if render:
            built = render(reply.url)
            source = (
                Source.of(built) if isinstance(built, str) else replace(built, base=built.base or built.url)
            )
        source = replace(source, url=plain(reply.url), name=link.url, fetched=_now())
        with closing(self._session(link)) as session:
            source = self._styles.complete(source, session)[0]
        return Fetched(source, reply.validators)

    def review_if_changed(
        self, link: Link, page: Page, known: StoredVersion, extractor: Extractor
    ) -> Review | None:
        """None if the page says what the known version does. Otherwise the corrections that it keeps."""
        facts = replace(known.facts, acceptance=None, page_id=None)
        same_bytes = page.source.html == known.page.source.html
        row = {name: link.row.get(name, text) for name, text in facts.row.items()}
        if same_bytes and row == facts.row:
            return None
        earlier = Page(known.page.source)

        def read(source: Source) -> tuple[Extracted, Review]:
            # With the same stylesheets, so that one that failed today is no change.
            later = Page(replace(source, resources={**earlier.source.resources, **source.resources}))
            review = carried(facts.review, earlier, later)
            return extracted(extractor.live(later, replace(facts, review=review, row=row)), row), review

        old, (new, review) = extracted(extractor.live(earlier, facts), facts.row), read(page.source)
        elapsed = time_between(earlier.source, page.source)
        found = differences(old, new, elapsed)
        if not same_bytes and found and all(map(is_in_numbers, found)):
            found = differences(old, new, elapsed, read(self.fetch(link).source)[0])
        return review if found else None

    def with_files(self, link: Link, document: Document) -> tuple[Source, list[Skipped]]:
        """The page with its images and attachments, and the attachments that could not be had."""
        source = document.page.source
        if not self._options.attachments:
            return source, []
        with closing(self._session(link)) as session:
            source = self._images.complete(source, session)[0]
        resources, lost = dict(source.resources), []
        for url in attachments_of(document.result.body):
            if (address := document.page.address(url)) in resources:
                continue
            try:
                if sum(len(each.data) for each in resources.values()) > limits.PAGE_RESOURCE_BYTES:
                    raise InputError(Phrase("The page has more resources than are fetched for one page."))
                with closing(self._session(link)) as session:
                    reply = session.get(url, limits.RESOURCE_BYTES, partial(self._wait_turn, link, session))
                resources[address] = captured_resource(whole_file(reply).body, reply.content_type)
            except InputError as error:
                lost.append(skipped(url, error))
        return replace(source, resources=resources), lost

    def _session(self, link: Link) -> PageSession:
        """Of private addresses it reaches only the start's, whose password it also has."""
        if link.start not in self._policies:
            self._policies[link.start] = AddressPolicy(link.start)
        return PageSession(self._client, self._policies[link.start], self._starts[link.start])

    def _wait_turn(self, link: Link, session: PageSession, url: str) -> None:
        if link.site and not is_on_site(url, link.site):
            raise NotAPageError(Phrase("It leads to another site: {url}", url=url[:200]))
        self._robots.wait_turn(session, url)


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
