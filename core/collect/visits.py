"""The requests of one run. Nothing here touches the project file."""

import re
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from pagepith.core import limits
from pagepith.core.collect.addresses import addresses_in, is_on_site, without_tracking
from pagepith.core.collect.browser import Browser
from pagepith.core.collect.downloads import Download, download_in
from pagepith.core.collect.feed_pages import feed_page
from pagepith.core.collect.options import CollectOptions
from pagepith.core.collect.turning import Turn
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.paging.forwarding import forwarding_target
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.formats.feeds import read_feed
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import (
    REDIRECTS,
    HttpClient,
    PageSession,
    RedirectLimitError,
    Reply,
    StatusError,
)
from pagepith.core.sources.web.cookies import cookies_named, for_site
from pagepith.core.sources.web.fetching import Fetcher, page_in
from pagepith.core.sources.web.robots import Robots
from pagepith.core.sources.web.validators import Validators

_MAY_FORWARD = regex(rb"refresh|location", re.IGNORECASE)
_LONGEST_FORWARDER = 16_000
"""A page with more bytes than this is not checked for forwarding. A forwarding page is nearly empty."""
_RUNS_SCRIPTS = regex(rb"<script|\son[a-z]+\s*=|\0", re.IGNORECASE)


class Fetched(NamedTuple):
    source: Source
    validators: Validators = Validators()
    further_feeds: list[str] | None = None
    """The further feeds that a feed or a sitemap names. None for an ordinary page."""


class OtherSiteError(NotAPageError):
    def __init__(self, url: str) -> None:
        super().__init__(Phrase("It leads to another site: {url}", url=url[:200]))


class Visitor:
    """Makes the requests of one run. Its methods wait for servers, and raise InputError.

    If a method is given a `site`, its requests must stay on that site.
    """

    def __init__(self, start: str, options: CollectOptions, scripts: bool, cookie_url: str = "") -> None:
        """`start` may hold a password. The only private address that may be reached is that of `start`.

        Cookies that are given by name are for `cookie_url`, or else for the start.
        """
        self._start = start = next(addresses_in(start))
        self._options = options
        self._policy: AddressPolicy | None = None
        given = options.cookies
        cookies = cookies_named(cookie_url or start, given) if isinstance(given, Mapping) else list(given)
        cookies = for_site(cookies, start)
        self._client = HttpClient()
        self._client.add_cookies(cookies)
        self._robots = Robots(self._client, options.pause)
        self._styles, self._images = Fetcher(self._client, images=False), Fetcher(self._client, images=True)
        self.browser = Browser(start, start, cookies) if scripts and not options.render else None

    def close(self) -> None:
        self._client.close()
        if self.browser:
            self.browser.close()

    def list_page(self, url: str, site: str) -> Fetched:
        """Fetch a list page.

        With a browser, the page stays open there, so that it can be clicked or scrolled.
        """
        reply = self._get(url, site)
        if (feed := read_feed(reply.body, reply.url)) is not None:
            return Fetched(
                replace(feed_page(feed, without_tracking(reply.url)), fetched=now()), further_feeds=feed.more
            )
        source, reply = self._forwarded(reply, url, site)
        return Fetched(self._styled(self._built(source, as_list=True), url), reply.validators)

    def turned(self, page: Page, turn: Turn, site: str) -> Fetched:
        """The list after a click or a scroll in the browser, which has `page` open."""
        if turn.kind == "link" or self.browser is None:
            return self.list_page(turn.url, site)
        with closing(self._session()) as session:
            self._wait_turn(site, session, page.source.url or "")
        source = self.browser.click(page, turn.control) if turn.control else self.browser.scroll()
        if not is_on_site(source.url or "", site):
            raise OtherSiteError(source.url or "")
        return Fetched(self._styled(source, source.url or ""))

    def page(self, url: str, site: str, unless: Validators, words: str = "") -> Fetched | Download | None:
        """Fetch a page or an attachment.

        Return None if the server says that the version `unless` is current.
        """
        # A page that scripts fill can change while its own bytes stay the same.
        is_built = self.browser or self._options.render
        if (reply := self._get_if_changed(url, site, Validators() if is_built else unless)) is None:
            return None
        try:
            source, reply = self._forwarded(reply, url, site)
        except OtherSiteError:
            raise
        except NotAPageError:
            return download_in(reply, url, words)
        return Fetched(self._styled(self._built(source, as_list=False), url), reply.validators)

    def file(self, url: str, site: str, unless: Validators, words: str) -> Download | None:
        reply = self._get_if_changed(url, site, unless, limits.RESOURCE_BYTES)
        return reply and download_in(reply, url, words)

    def with_images(self, source: Source, known: Mapping[str, Resource]) -> Source:
        """Return the source with its images and fonts. Those that are `known` are not requested again."""
        with closing(self._session()) as session:
            return self._images.complete(source, session, known)[0]

    def _get_if_changed(
        self, url: str, site: str, unless: Validators, limit: int = limits.PAGE_BYTES
    ) -> Reply | None:
        try:
            return self._get(url, site, unless, limit)
        except StatusError as error:
            if error.status != HTTPStatus.NOT_MODIFIED or not unless.conditions():
                raise
            return None

    def _get(
        self, url: str, site: str, unless: Validators | None = None, limit: int = limits.PAGE_BYTES
    ) -> Reply:
        with closing(self._session()) as session:
            return session.get(url, limit, partial(self._wait_turn, site, session), unless=unless)

    def _forwarded(self, reply: Reply, asked: str, site: str) -> tuple[Source, Reply]:
        """The page in the reply, or the one that it forwards to."""
        for _ in range(REDIRECTS):
            source = page_in(reply, asked)
            may_forward = len(source.html) <= _LONGEST_FORWARDER and _MAY_FORWARD.search(source.html)
            if not (may_forward and (target := forwarding_target(Page(source)))):
                return source, reply
            # Drop the target's validators, since the next run would send them to the page that forwards.
            reply = self._get(target, site)._replace(validators=Validators())
        raise RedirectLimitError

    def _built(self, source: Source, as_list: bool) -> Source:
        url = source.url or ""
        if render := self._options.render:
            built = render(url)
        elif self.browser and as_list:
            built = self.browser.open(url)
        elif self.browser and _RUNS_SCRIPTS.search(source.html):
            built = self.browser.capture(url)
        else:
            return source
        if isinstance(built, str):
            return Source.of(built, url)
        return replace(built, url=url, base=built.base or (None if as_list else built.url))

    def _styled(self, source: Source, asked: str) -> Source:
        source = replace(
            source, url=without_tracking(source.url or asked), name=without_tracking(asked), fetched=now()
        )
        with closing(self._session()) as session:
            return self._styles.complete(source, session)[0]

    def _session(self) -> PageSession:
        # Made on first use, since it looks the host up.
        self._policy = self._policy or AddressPolicy(self._start)
        return PageSession(self._client, self._policy, self._start)

    def _wait_turn(self, site: str, session: PageSession, url: str) -> None:
        if site and not is_on_site(url, site):
            raise OtherSiteError(url)
        self._robots.wait_turn(session, url)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
