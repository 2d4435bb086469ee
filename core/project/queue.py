"""The review queue. It reads only what the last recheck stored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Generator, Iterator
from typing import NamedTuple

from pagepith.core.errors import InputError, RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project.batches import Progress, batches
from pagepith.core.project.field_table import FieldTable, table_of
from pagepith.core.project.undo import action
from pagepith.core.review.extractor import stamp
from pagepith.core.review.page_review import Acceptance
from pagepith.core.storage.page_list import Filter, ListedPage
from pagepith.core.storage.pages import PageRow, State
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit

EVERYTHING = Filter()


class Section(NamedTuple):
    """The pages of one site that have one template, or none."""

    site: str
    template_id: int | None
    template_name: str | None
    counts: dict[State, int]


class NextPage(NamedTuple):
    page_id: int
    reason: str


class Queue:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._list = store.page_list

    def sections(self, shown: Filter = EVERYTHING) -> list[Section]:
        """By site, then the largest template first, then the pages that have none."""
        counts: dict[tuple[str, int | None], Counter[State]] = defaultdict(Counter)
        names = {i: each.name for i, each in self._store.templates.all.items() if each.exists}
        for template_id, site, state, count in self._list.counts(shown):
            counts[site, template_id if template_id in names else None][state] += count
        order = sorted(
            counts, key=lambda key: (not key[0], key[0], key[1] is None, -counts[key].total(), key[1])
        )
        return [Section(site, i, names.get(i or 0), dict(counts[site, i])) for site, i in order]

    def rows(
        self, section: Section, shown: Filter = EVERYTHING, offset: int = 0, limit: int = -1
    ) -> list[ListedPage]:
        return self._list.section(section.site, section.template_id, shown, offset, limit)

    def row(self, page_id: int) -> ListedPage | None:
        """None for a page that is removed."""
        return self._list.page(page_id)

    def first(self) -> int | None:
        return self._list.first()

    def next(self, after: int | None = None, passed: Collection[int] = ()) -> NextPage | None:
        """The waiting page whose review teaches most, other than `after` and those `passed` by."""
        found = (NextPage(page_id, why) for page_id, why in self._candidates(after, passed) if page_id)
        return next(found, None)

    def _candidates(self, after: int | None, passed: Collection[int]) -> Iterator[tuple[int | None, str]]:
        waiting, others = self._list.waiting, [after or 0, *passed]
        yield waiting("drifted", others), Phrase("It no longer fits its template.")
        # A template's first lesson should come from a usual page, so there the surest is taken.
        for template_id in self._list.unreviewed_templates(after):
            yield (
                waiting("usual", others, template_id, surest=True),
                Phrase("It is the first of its template."),
            )
        yield waiting("lapsed", others), Phrase("A correction has changed it since it was accepted.")
        yield waiting("outlier", others), Phrase("It is unlike the other pages of its template.")
        yield waiting("any", others), Phrase("It is the page that Pagepith is least sure of.")

    def above(self, confidence: float, template_id: int | None = None) -> list[int]:
        """The pages that `accepting_above` would take, as of the last recheck."""
        return self._list.new_above(confidence, template_id)

    def accepting_above(
        self, confidence: float, template_id: int | None = None
    ) -> Generator[Progress, None, None]:
        """Accept unseen pages as one action, taken when the generator ends. They teach nothing."""
        store = self._store
        page_ids = self._list.new_above(confidence, template_id, unchecked=True)
        stored: dict[int, str] = {}
        done = 0
        for batch in batches(
            (row.id, self._acceptance(row, confidence)) for row in store.pages.rows(page_ids)
        ):
            with store.writing():
                stored |= {page_id: store.put_acceptance(found) for page_id, found in batch if found}
            done += len(batch)
            yield Progress(done, len(page_ids))
        with store.writing():
            # Erasing a page meanwhile clears away the results that no page refers to yet.
            still = [i for i in store.pages.ids(state="new", among=stored) if store.database.has(stored[i])]
            with action(store, "accept-many", subject=str(len(still))) as step:
                for page_id in still:
                    step.set_page(page_id, PageEdit(status="accepted-unseen", acceptance=stored[page_id]))

    def field_table(self, template_id: int) -> FieldTable:
        """The title, author, date and fields of each of a template's pages."""
        return table_of(self._list.with_fields(template_id))

    def _acceptance(self, row: PageRow, confidence: float) -> Acceptance | None:
        store = self._store
        try:
            document = store.extractor.live(store.page_once(row), store.facts(row))
            if document.confidence < confidence or document.notice:
                return None
            return Acceptance.of(document, stamp(store.templates.get(row.template)))
        except (InputError, RuleError):
            return None
