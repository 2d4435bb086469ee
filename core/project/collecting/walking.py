"""Reading a list from its first page to its last, and telling whether that was all of it."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from http import HTTPStatus
from itertools import islice

from pagepith.core.collect.addresses import addresses_in, has_range, is_on_site, page_key
from pagepith.core.collect.judging import CUT_SHORT, is_cut
from pagepith.core.collect.rows import ListRow, ListRows
from pagepith.core.collect.turning import Turn, turn_from
from pagepith.core.collect.visits import Fetched
from pagepith.core.errors import InputError, RuleError
from pagepith.core.page.page import Page
from pagepith.core.paging.totals import StatedTotals, stated_totals
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.project.collecting.list_template import rows_in, template_of, with_samples
from pagepith.core.project.collecting.page_versions import read_as_stored
from pagepith.core.project.collecting.recording import record_rows, repeats_rows, store_list_page
from pagepith.core.project.collecting.report import PAGER_NEEDS_SCRIPTS
from pagepith.core.project.collecting.run_state import RunState
from pagepith.core.sources.web.client import HostBusyError, StatusError
from pagepith.core.storage.versions import FetchedPage
from pagepith.core.templates.template import Template
from pagepith.core.urls import site_of

# A list's first page often has a second address, so one page with nothing new is no loop yet.
MOST_REPEATS = 3

LIMIT_REACHED = Phrase("The limit of new pages for one run was reached.")
REPEATING = Phrase("The next pages brought nothing new.")

_NO_ROWS = Phrase("It has none of the list's rows.")


class ListWalk:
    """Reads the pages of a list in order.

    It sets the run's `stop`, unless the pager ends by itself and the rows agree with any stated total.
    """

    def __init__(self, run: RunState) -> None:
        self._run = run
        self.pages = 0
        self.stated: int | None = None
        self._totals: set[int] = set()
        self._addresses: Iterator[str] = islice(addresses_in(run.plan.start), 1, None)
        self._feeds: deque[str] = deque()
        self._visited: set[str] = set()
        self._rows: list[ListRow] = []
        self._reserved = self._repeats = 0
        self._page_number: int | None = None
        """The number of the last page that was read, as the site states it."""
        self._doubt: str | None = None
        """Why the list may have more pages. It is ignored if the rows agree with a stated total."""

    def steps(self, first: Fetched) -> Steps[None]:
        run, url = self._run, first.source.name
        fetched: Fetched | None = first
        turn = None
        try:
            while fetched:
                page, stated = yield from self._reading(fetched, turn)
                yield Progress(self.pages)
                if (turn := self._turn_to_take(page, stated)) is None:
                    break
                url = turn.url or url
                fetched = yield from self._fetching(page, turn)
        except HostBusyError:
            raise
        except (InputError, RuleError) as error:
            cause = Phrase("A list page failed: {url}: {cause}", url=url[:200], cause=error.args[0])
            if error.args[0] is _NO_ROWS and self.pages:
                self._doubt = cause
            else:
                run.stop = cause
        run.stop = run.stop or self._why_incomplete()

    def _reading(self, fetched: Fetched, turn: Turn | None) -> Steps[tuple[Page, StatedTotals]]:
        run, store = self._run, self._run.store
        template = self._template()
        page = read_as_stored(store, FetchedPage(fetched.source, fetched.validators, {}), None, run.site)
        listing: ListRows = yield from in_background(partial(rows_in, page, template))
        self._visited |= {page_key(fetched.source.name), page_key(fetched.source.url or "")}
        self._feeds += fetched.further_feeds or ()
        self._check_whole(page, listing, is_index=bool(fetched.further_feeds))
        if not listing.rows:
            return page, StatedTotals(None, None, None)
        is_growing = bool(turn and turn.kind != "link") and repeats_rows(self._rows, listing.rows)
        if run.plan.kind == "feed" and not self.pages:
            # A feed is often served by another host than its entries.
            run.site = next((site_of(row.link) for row in listing.rows if row.link), run.site)
        if not is_growing:
            self.pages += 1
            run.result.lists += 1
        run.list_page = run.list_page or page
        new_before = run.result.new
        with store.writing():
            page_id = store_list_page(run, self.pages, fetched, page, template, is_growing)
            sampled = with_samples(store, run.collection, template)
            if sampled.conversions != template.conversions:
                listing = rows_in(page, sampled)
            added = listing.rows[len(self._rows) :] if is_growing else listing.rows
            unseen, to_add = record_rows(run, added, page_id, page.source.url or "")
        self._rows = listing.rows
        self._repeats = 0 if unseen else self._repeats + 1
        self._reserved += to_add
        # A list page counts against the limit only if it brings rows that were not stored.
        if to_add or run.result.new > new_before:
            run.allowance -= 1
        stated = stated_totals(page, [row.element for row in listing.rows])
        if stated.rows is not None and run.plan.kind == "list":
            self.stated = stated.rows
            self._totals.add(stated.rows)
        if (
            self._page_number
            and stated.page
            and stated.page > self._page_number + 1
            and not has_range(run.plan.start)
        ):
            run.stop = Phrase(
                "The pager led from page {one:,} to page {other:,}.", one=self._page_number, other=stated.page
            )
        self._page_number = stated.page
        if listing.is_incomplete:
            url = (page.source.url or "")[:200]
            run.stop = Phrase("A list page has rows or columns that were not read: {url}", url=url)
        return page, stated

    def _check_whole(self, page: Page, listing: ListRows, is_index: bool) -> None:
        run, store = self._run, self._run.store
        if not (listing.rows or is_index):
            raise InputError(_NO_ROWS)
        earlier = store.pages.rows([store.collections.list_page(run.collection, 1) or 0])
        first_page = run.list_page or next((Page(store.sources.packed(row).source) for row in earlier), None)
        if page.source.partial or (first_page and is_cut(page, first_page)):
            raise InputError(CUT_SHORT)

    def _turn_to_take(self, page: Page, stated: StatedTotals) -> Turn | None:
        """Return the way to the next list page, or None if the walk ends here for any reason."""
        run = self._run
        turn = self._next_turn(page, stated)
        if turn is None or (turn.kind == "scroll" and self._repeats):
            return None
        if turn.kind != "link" and run.visitor.browser is None:
            self._doubt = PAGER_NEEDS_SCRIPTS
        elif self._repeats >= (MOST_REPEATS if turn.kind == "link" else 1) and run.plan.kind != "feed":
            self._doubt = REPEATING
        elif self._reserved >= run.allowance:
            run.stop = LIMIT_REACHED
        else:
            return turn
        return None

    def _next_turn(self, page: Page, stated: StatedTotals) -> Turn | None:
        run, plan = self._run, self._run.plan
        while self._feeds:
            if page_key(url := self._feeds.popleft()) not in self._visited:
                return Turn("link", url)
        if has_range(plan.start):
            return next((Turn("link", url) for url in self._addresses), None)
        if plan.kind == "feed" or plan.pager == "none":
            return None
        turn = turn_from(page, self._template(), plan.pager, in_browser=run.visitor.browser is not None)
        if (
            turn
            and turn.kind == "link"
            and (page_key(turn.url) in self._visited or not is_on_site(turn.url, run.site))
        ):
            turn = None
        self._doubt = None
        if stated.page and stated.pages and stated.page < stated.pages:
            self._doubt = Phrase(
                "The site states {pages:,} pages, but none was found after page {page:,}.",
                page=stated.page,
                pages=stated.pages,
            )
        is_last = stated.page and stated.page == stated.pages
        return None if is_last and turn and turn.kind != "link" else turn

    def _fetching(self, page: Page, turn: Turn) -> Steps[Fetched | None]:
        """Fetch the next list page. Return None if a typed range of addresses goes past the last page."""
        run = self._run
        site = "" if run.plan.kind == "feed" else run.site
        try:
            return (yield from in_background(partial(run.visitor.turned, page, turn, site)))
        except StatusError as error:
            if not has_range(run.plan.start) or error.status != HTTPStatus.NOT_FOUND:
                raise
            for url in islice(self._addresses, MOST_REPEATS - 1):
                try:
                    yield from in_background(partial(run.visitor.list_page, url, site))
                except StatusError as later:
                    if later.status == HTTPStatus.NOT_FOUND:
                        continue
                # The list goes on, so a page is missing from its middle.
                raise
        return None

    def _why_incomplete(self) -> str | None:
        plan, seen = self._run.plan, self._run.seen
        is_all_wanted = plan.checks_total and plan.pager != "none" and not has_range(plan.start)
        if not (self._totals and is_all_wanted):
            self.stated = None
            return self._doubt
        if seen in self._totals:
            self.stated = seen
            return None
        return self._doubt or Phrase(
            "The site states {stated:,} rows, and {seen:,} were found.", stated=self.stated, seen=seen
        )

    def _template(self) -> Template:
        """Return the list's present template. It is read each time, since the analyst may change it."""
        if (template := template_of(self._run.store, self._run.collection)) is None:
            raise InputError(Phrase("The template has been deleted."))
        return template
