"""Collecting into a project. A page is stored together with its links, so a kill loses nothing."""

import re
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, NamedTuple

from pagepith.core.collect.addresses import is_on_site, page_key, plain
from pagepith.core.collect.links import Leads, LinkedRow, leads_of, row_fields
from pagepith.core.collect.options import CollectOptions
from pagepith.core.content.counters import without_counters
from pagepith.core.errors import InputError, RuleError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.sources.entries import NotAPageError, Skipped
from pagepith.core.storage.frontier import Link
from pagepith.core.storage.store import Store
from pagepith.core.storage.versions import StoredVersion
from pagepith.core.urls import site_of, web_url, without_password

if TYPE_CHECKING:
    from pagepith.core.collect.visits import Visitor

OnPage = Callable[[int | Skipped], object]
"""Is given the id of each new or changed page once it is stored, and whatever gave no page."""

# A list's first page often has a second address, so one page with nothing new is no loop yet.
_MOST_REPEATS = 3
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")


@dataclass
class Collected:
    """What one run did, in pages."""

    new: int = 0
    changed: int = 0
    unchanged: int = 0
    lists: int = 0
    waiting: int = 0
    """The addresses that were left when the limit was reached."""
    skipped: list[Skipped] = field(default_factory=list)


class CollectPreview(NamedTuple):
    source: Source
    is_list: bool
    """If not, the page is itself the first document."""
    rows: list[LinkedRow]
    next_url: str | None


class _Reading(NamedTuple):
    leads: Leads
    source: Source | None = None
    """None for what is not stored: a list, or a page that the analyst removed."""
    review: Review | None = None
    """Set for a page that has changed."""
    gist: str | None = None
    lost: tuple[Skipped, ...] = ()


def previewing(store: Store, url: str, options: CollectOptions) -> Steps[CollectPreview]:
    (url,), extractor = _checked([url]), store.extractor
    link = Link(plain(url), plain(url))

    def look() -> CollectPreview:
        source = visitor.fetch(link).source
        leads = _on_site(leads_of(Page(source), link, extractor), site_of(source.url))
        return CollectPreview(source, leads.is_list, leads.rows, leads.next_url)

    with closing(_visitor([url], options)) as visitor:
        return (yield from in_background(look))


def collecting(
    store: Store, urls: str | Iterable[str], options: CollectOptions, on_page: OnPage
) -> Steps[Collected]:
    given, frontier = _checked([urls] if isinstance(urls, str) else urls), store.frontier
    starts = list(dict.fromkeys(map(plain, given)))

    def waiting() -> int:
        return sum(count for start, count in frontier.waiting().items() if start in starts)

    with store.writing():
        if not waiting():
            frontier.clear(starts)
        for start in starts:
            frontier.add(Link(start, start), page_key(start))
    with closing(_visitor(given, options)) as visitor:
        run, done = _Run(store, visitor, on_page), 0
        run.result.waiting = waiting()
        for start in starts:
            while done < options.limit and (found := frontier.next(start)):
                yield from run.visiting(*found)
                done += 1
                yield Progress(done, min(done + run.result.waiting, options.limit))
    if not waiting():
        frontier.clear(starts)
    return run.result


class _Run:
    def __init__(self, store: Store, visitor: "Visitor", on_page: OnPage) -> None:
        self._store, self._visitor, self._on_page = store, visitor, on_page
        self.result = Collected()

    def visiting(self, number: int, link: Link) -> Steps[None]:
        store, versions = self._store, self._store.versions
        self.result.waiting -= 1
        try:
            known = versions.latest(link.url)
            source, validators = yield from in_background(partial(self._visitor.fetch, link, known))
            known = known or versions.latest(source.url or "")
            encoding = (known and known.page.row.chosen_encoding) or store.pages.site_encodings().get(
                site_of(source.url)
            )
            reading = yield from in_background(
                partial(self._read, link, source, encoding, known, store.extractor)
            )
        except (InputError, RuleError) as error:
            store.frontier.set_visited(number)
            self._skip(Skipped(link.url, error.args[0], failed=not isinstance(error, NotAPageError)))
            return
        with store.writing():
            # The analyst, or another process, may have changed the page while it was read.
            if known and list(store.pages.rows([known.page.row.id])) != [known.page.row] and reading.review:
                self.result.waiting += 1
                return
            page_id = self._keep(reading, known)
            if page_id:
                versions.note_visit(page_id, link, source.fetched, validators)
            self._follow(link, reading, link.site or site_of(source.url), page_id)
            store.frontier.set_visited(number, reading.gist)
        if page_id and not (known and known.page.row.id == page_id):
            self._on_page(page_id)
        for each in reading.lost:
            self._skip(each)

    def _read(
        self,
        link: Link,
        source: Source,
        encoding: str | None,
        known: StoredVersion | None,
        extractor: Extractor,
    ) -> _Reading:
        page = Page(source.read_as(encoding))
        leads = leads_of(page, link, extractor)
        if leads.is_list or (known and known.page.row.removed):
            return _Reading(leads)
        review = known and self._visitor.review_if_changed(link, page, known, extractor)
        if known and not review:
            page = Page(known.page.source)
        document = extractor.live(
            page, Facts(known.facts.template, review=review or known.facts.review) if known else Facts()
        )
        fuller, lost = self._visitor.with_files(link, document)
        return _Reading(
            leads, replace(fuller, encoding=source.encoding), review, _gist(document.text), tuple(lost)
        )

    def _keep(self, reading: _Reading, known: StoredVersion | None) -> int | None:
        store, result = self._store, self.result
        if reading.source is None:
            result.lists += reading.leads.is_list
            return None
        if known is None:
            result.new += 1
            return store.sources.add(reading.source)
        page_id = known.page.row.id
        if reading.review:
            page_id = store.versions.replace(page_id, reading.source, reading.review)
        result.changed += bool(reading.review)
        result.unchanged += not reading.review
        for row in store.pages.rows([page_id]):
            store.sources.add_resources(row, reading.source)
        return page_id

    def _follow(self, link: Link, reading: _Reading, site: str, page_id: int | None) -> None:
        leads, frontier = _on_site(reading.leads, site), self._store.frontier

        def add(url: str, **details: Any) -> bool:
            added = frontier.add(
                Link(plain(url), link.start, site=site, linked_from=page_id, **details), page_key(url)
            )
            self.result.waiting += added
            return added

        new_rows = sum(add(row.url, role="row", row=row_fields(row)) for row in leads.rows)
        is_news = new_rows if leads.is_list else not frontier.has_gist(link.start, reading.gist or "")
        repeats = 0 if is_news else link.repeats + 1
        if leads.next_url and repeats < _MOST_REPEATS:
            add(leads.next_url, role=leads.next_role, rules=leads.rules, repeats=repeats)
        elif leads.next_url:
            reason = Phrase("The {count} pages before it brought nothing new.", count=repeats)
            self._skip(Skipped(leads.next_url, reason))

    def _skip(self, skipped: Skipped) -> None:
        self.result.skipped.append(skipped)
        self._on_page(skipped)


def _visitor(urls: list[str], options: CollectOptions) -> "Visitor":
    # Only now, so that opening a project does not load the HTTP libraries.
    from pagepith.core.collect.visits import Visitor

    return Visitor(urls, options)


def _checked(urls: Iterable[str]) -> list[str]:
    given = [url.strip() for url in urls]
    for url in given or [""]:
        if not web_url(url):
            raise InputError(
                Phrase(
                    "“{name}” is no URL. A URL starts with http:// or https://.",
                    name=without_password(url)[:200],
                )
            )
    return given


def _on_site(leads: Leads, site: str) -> Leads:
    def stays(url: str | None) -> bool:
        return is_on_site(web_url(url) or "", site)

    return leads._replace(
        rows=[row for row in leads.rows if stays(row.url)],
        next_url=leads.next_url if stays(leads.next_url) else None,
    )


def _gist(text: str) -> str:
    """Equal for pages that say the same. Years do not count, so that an empty calendar comes to an end."""
    lines = map(without_counters, _YEAR.sub("", text).splitlines())
    return blake2b("".join("".join(lines).split()).encode(errors="replace"), digest_size=12).hexdigest()
