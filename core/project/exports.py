"""What an export asks of its project, besides the pages."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import suppress

from pagepith.core.errors import InputError, ProjectError
from pagepith.core.export.listed_row import ListedRow
from pagepith.core.export.report_file import ReportTable
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS
from pagepith.core.project.batches import Progress
from pagepith.core.project.collecting.listed_rows import listed_rows, rows_by_page
from pagepith.core.project.collecting.report import Report, report_of
from pagepith.core.project.collecting.report_tables import report_tables
from pagepith.core.project.recheck import preparing_export
from pagepith.core.sources import Skipped
from pagepith.core.storage.deliveries import Recipient
from pagepith.core.storage.erasing import was_erased
from pagepith.core.storage.packed_page import PackedPage
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store


class Exports:
    def __init__(self, store: Store) -> None:
        self._store = store

    def documents_among(self, page_ids: Iterable[int]) -> list[int]:
        """Return, in order, those of the pages that an export writes.

        A list page is included only if it has rows without a document. A page that was added only to mark
        its links is left out.
        """
        store = self._store
        list_pages = set(store.pages.ids(of_lists=True))
        for template in store.templates.all.values():
            if all(rule.name in LINK_FIELDS for rule in template.fields):
                list_pages.update(page_id for page_id, mark in template.taught.marks if mark.name == FOLLOW)
        left_out = list_pages - self.rows_by_page().keys()
        return store.versions.sorted_by_first_version(
            [page_id for page_id in page_ids if page_id not in left_out]
        )

    def rows_by_page(self) -> dict[int, list[int]]:
        return rows_by_page(self._store)

    def listed_rows(self, list_page: PageRow, line_ids: list[int]) -> Iterator[ListedRow]:
        return listed_rows(self._store, list_page, line_ids)

    def reports(self, page_ids: Collection[int]) -> list[Report]:
        """Return the latest report of each collection that these pages came from."""
        store = self._store
        collection_ids = store.ledger.collections_of(page_ids)
        reports = []
        for collection in store.collections.all():
            if collection.id in collection_ids and (runs := store.collections.runs(collection.id)):
                reports.append(report_of(store, collection.plan, runs[0]))
        return reports

    def report_tables(self, page_ids: Collection[int]) -> list[ReportTable]:
        reports = self.reports(page_ids)
        return report_tables(self._store, reports, set(page_ids)) if reports else []

    def rows_left_out(self, page_ids: Collection[int]) -> int:
        """Count the rows without a document that are on the other list pages of these pages' collections."""
        collections = self._store.ledger.collections_of(page_ids)
        rows = self.rows_by_page()
        others = self._store.pages.rows(rows.keys() - set(page_ids))
        return sum(len(rows[row.id]) for row in others if row.list_of in collections and not row.removed)

    def wants_files(self) -> bool:
        return any(each.plan.attachments for each in self._store.collections.all())

    def preparing(self, page_ids: Sequence[int], jobs: int | None) -> Generator[Progress, None, None]:
        """Store the results that an export of these pages needs. A read-only project skips this."""
        with suppress(ProjectError):
            yield from preparing_export(self._store, page_ids, jobs)

    def are_stored(self, page_ids: Collection[int]) -> bool:
        return not self._store.pages.ids(among=page_ids, stale=True)

    def packed_pages(self, page_ids: Iterable[int]) -> Iterator[PackedPage | Skipped]:
        """Yield each page with its stored document, or else with what another process needs to extract it."""
        store, keys = self._store, self._store.templates.result_keys
        for row in store.pages.rows(page_ids):
            try:
                if document := store.results.document(row.id, keys.of(row.template, row.site)):
                    yield store.sources.packed_with_document(row, document)
                else:
                    yield store.sources.packed(row, acceptance=True)
            except InputError as error:
                yield Skipped(PackedPage(row, b"", {}).name, error.args[0], failed=True)

    def file(self, digest: str) -> bytes:
        return self._store.sources.file(digest)

    def was_erased(self, address: str) -> bool:
        return was_erased(self._store, address)

    def sent_to(self, recipient: Recipient) -> dict[int, str]:
        """The digest of each document as the recipient has it."""
        return self._store.deliveries.sent_to(recipient)

    def note(self, recipient: Recipient, versions: dict[int, str]) -> None:
        # A read-only project can be exported too. Its next export then leaves nothing out.
        with suppress(ProjectError):
            self._store.deliveries.note(recipient, versions)
