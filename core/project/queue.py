"""The review queue. It reads what the last recheck stored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Generator
from contextlib import suppress
from typing import NamedTuple

from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.methods.doubt import SURE
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps
from pagepith.core.project.batches import Progress, batches
from pagepith.core.project.recheck import recheck
from pagepith.core.project.teaching_order import ranked
from pagepith.core.project.undo import action
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.saved_selection import SavedSelection
from pagepith.core.review.stored_document import load_document
from pagepith.core.search import Hit, Search
from pagepith.core.storage.page_list import ListedPage
from pagepith.core.storage.pages import PageRow, State
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit

_SEARCHED_A_STEP = 100

_COMPARED = 500
"""If more pages than this are waiting, only an evenly spaced sample is compared to choose the next."""

_FEW_CHECKS = 3


class Section(NamedTuple):
    """The pages of one site that have one template, or none."""

    site: str
    template_id: int | None
    template_name: str | None
    counts: dict[State, int]
    settled: bool = False
    """Whether the template has an accepted page, and its waiting pages have high confidence on average."""


class NextPage(NamedTuple):
    page_id: int
    reason: str


class Queue:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._list = store.page_list

    def sections(self) -> list[Section]:
        """Return the sections by site. In a site the largest comes first, and pages with no template last."""
        counts: dict[tuple[str, int | None], Counter[State]] = defaultdict(Counter)
        templates = self._store.templates.all
        names = {template_id: template.name for template_id, template in templates.items() if template.exists}
        for template_id, site, state, count in self._list.counts():
            counts[site, template_id if template_id in names else None][state] += count

        def order(key: tuple[str, int | None]) -> tuple[bool, str, bool, int, int | None]:
            site, template_id = key
            return not site, site, template_id is None, -counts[key].total(), template_id

        settled = self._list.settled_templates(SURE)
        sections = []
        for site, template_id in sorted(counts, key=order):
            name = names.get(template_id or 0)
            states = dict(counts[site, template_id])
            sections.append(Section(site, template_id, name, states, template_id in settled))
        return sections

    def rows(self, among: Collection[int] | None = None) -> list[ListedPage]:
        """All the pages, or these, in the order that they were added."""
        return self._list.pages(among)

    def searching(self, query: str) -> Steps[dict[int, Hit | None]]:
        """The pages whose stored result or address has all that the query asks for, each with a hit."""
        search = Search(query)
        page_ids = self._store.pages.ids()
        hits: dict[int, Hit | None] = {}
        for start in range(0, len(page_ids), _SEARCHED_A_STEP):
            texts = self._store.results.searchable(page_ids[start : start + _SEARCHED_A_STEP])
            hits |= {page_id: search.hit(text) for page_id, text in texts if search.matches(text)}
            yield None
        return hits

    def row(self, page_id: int) -> ListedPage | None:
        """None for a page that is removed."""
        return next(iter(self._list.pages([page_id])), None)

    def first(self) -> int | None:
        return self._list.first()

    def next(
        self, after: int | None = None, passed: Collection[int] = (), checks: int = _FEW_CHECKS
    ) -> NextPage | None:
        """Return the waiting page whose review would teach most after the page `after`, skipping `passed`.

        Up to `checks` stale pages are rechecked first, since the latest lesson may have settled their doubts.
        A large project is only sampled, so there more than a few checks would add time and no accuracy.
        """
        others = [after or 0, *passed]
        untaught = {
            template_id
            for template_id, template in self._store.templates.all.items()
            if template.exists and not template.accepted_page_count
        }
        in_review = self._list.waiting(others[:1])
        untaught -= {page.template_id for page in in_review}
        waiting = self._list.waiting_ids(others)
        if len(waiting) > _COMPARED:
            waiting = waiting[:: len(waiting) // _COMPARED + 1]
            checks = min(checks, _FEW_CHECKS)
        pages = ranked(self._list.waiting(waiting), untaught, in_review)
        if stale := [page.id for page in pages if page.stale][:checks]:
            # A project that is read-only can still be looked through.
            with suppress(ProjectError):
                recheck(self._store, stale)
            unchanged = [page for page in pages if page.id not in stale]
            pages = ranked([*unchanged, *self._list.waiting(stale)], untaught, in_review)
        if wrong := self._list.first_waiting("judged-wrong", others):
            return NextPage(wrong, Phrase("You judged it wrong in a spot check."))
        if drifted := self._list.first_waiting("drifted", others):
            return NextPage(drifted, Phrase("It no longer fits its template."))
        if lapsed := self._list.first_waiting("lapsed", others):
            return NextPage(lapsed, Phrase("A correction has changed it since it was accepted."))
        if (best := min(pages, key=lambda page: page.stale, default=None)) is None:
            return None
        if best.template_id in untaught:
            return NextPage(best.id, Phrase("It is the first of its template."))
        if (best.confidence or 0) < SURE and best.doubts:
            return NextPage(best.id, Phrase("Many other pages have the same doubts."))
        least_sure = self._list.first_waiting("any", others) or best.id
        return NextPage(least_sure, Phrase("It is the page that Pagepith is least sure of."))

    def above(self, confidence: float, template_id: int | None = None) -> list[int]:
        """The pages that `accepting_above` would take, as of the last recheck."""
        return self._list.waiting_above_confidence(confidence, template_id)

    def accepting_above(
        self, confidence: float, template_id: int | None = None, among: Collection[int] | None = None
    ) -> Generator[Progress, None, None]:
        """Accept pages unseen. This is one action, taken when the generator ends. The pages teach nothing."""
        store = self._store
        page_ids = self._list.waiting_above_confidence(confidence, template_id, unchecked=True)
        if among is not None:
            page_ids = sorted(set(page_ids).intersection(among))
        stored: dict[int, str] = {}
        done = 0
        for batch in batches((row, self._acceptance(row, confidence)) for row in store.pages.rows(page_ids)):
            with store.writing():
                for row, acceptance in batch:
                    if acceptance:
                        stored[row.id] = store.put_acceptance(row, acceptance)
            done += len(batch)
            yield Progress(done, len(page_ids))
        with store.writing():
            # If a page was erased meanwhile, that deleted the stored results that no page refers to yet.
            waiting = store.pages.ids(statuses=["new", "corrected", "accepted-unseen"], among=stored)
            to_accept = [page_id for page_id in waiting if store.database.has(stored[page_id])]
            with action(store, "accept-many", subject=str(len(to_accept))) as step:
                for page_id in to_accept:
                    step.set_page(page_id, PageEdit(status="accepted-unseen", acceptance=stored[page_id]))

    def _acceptance(self, row: PageRow, confidence: float) -> Acceptance | None:
        store = self._store
        data = store.results.document(row.id, store.templates.result_keys.of(row.template, row.site))
        stored = load_document(data) if data else None
        try:
            if stored and stored.selection:
                result, selection = stored.page_result, stored.selection
            else:
                document = store.extractor.live(store.uncached_page(row), store.facts(row))
                result, selection = document.result, SavedSelection.of(document.page, document.selection)
        except (InputError, RuleError):
            return None
        if result.confidence < confidence or result.notice:
            return None
        return Acceptance(result, selection, store.extractor.fingerprint(row.template))
