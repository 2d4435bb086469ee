"""What an export asks of its project, besides the pages."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from uuid import uuid4

from pagepith.core.document import Document
from pagepith.core.errors import ProjectError
from pagepith.core.export.kept_result import dump_kept
from pagepith.core.export.listed_row import ListedRow
from pagepith.core.export.report_file import ReportTable
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS
from pagepith.core.project.collecting.listed_rows import listed_rows, rows_by_page
from pagepith.core.project.collecting.report import Report, report_of
from pagepith.core.project.collecting.report_tables import report_tables
from pagepith.core.storage.deliveries import Recipient
from pagepith.core.storage.erasing import was_erased
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store


def result_to_keep(store: Store, row: PageRow, document: Document) -> bytes | None:
    """What the check stores for `Exports.kept_result`. Only a page with records is worth the room."""
    if document.flaw or document.split or not any(document.value_tree.records.values()):
        return None
    if document.page_result.labels:
        # They are read from the body, which is not kept.
        return None
    data = dump_kept(document.page_result, document.is_accepted)
    return data and _inputs_digest(store, row) + data


def _inputs_digest(store: Store, row: PageRow) -> bytes:
    """Covers all that a page's result follows from: the page, its edits, every template and the program."""
    page = row._replace(checked=None, failure=None, state="new")
    inputs = page, sorted(store.templates.versions.items()), _program_version()
    return sha256(ascii(inputs).encode()).digest()


@cache
def _program_version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("pagepith")
    except PackageNotFoundError:
        # A build that does not know its version trusts only what this process has kept.
        return uuid4().hex


class Exports:
    def __init__(self, store: Store) -> None:
        self._store = store

    def documents_among(self, page_ids: Iterable[int]) -> list[int]:
        """In order. A list page is among them only for its rows that have no document.

        One that was added just to mark its links is left out.
        """
        store = self._store
        of_links = (
            t for t in store.templates.all.values() if all(rule.name in LINK_FIELDS for rule in t.fields)
        )
        lists = {page_id for each in of_links for page_id, mark in each.taught.marks if mark.name == FOLLOW}
        lists = lists.union(store.pages.ids(of_lists=True)) - self.rows_by_page().keys()
        return store.versions.in_first_order([each for each in page_ids if each not in lists])

    def rows_by_page(self) -> dict[int, list[int]]:
        return rows_by_page(self._store)

    def listed_rows(self, list_page: PageRow, line_ids: list[int]) -> Iterator[ListedRow]:
        return listed_rows(self._store, list_page, line_ids)

    def reports(self, page_ids: Collection[int]) -> list[Report]:
        """The latest of each collection that these pages came from."""
        store, found = self._store, self._store.ledger.collections_of(page_ids)
        runs = (
            (each.plan, store.collections.runs(each.id))
            for each in store.collections.all()
            if each.id in found
        )
        return [report_of(store, plan, own[0]) for plan, own in runs if own]

    def report_tables(self, page_ids: Collection[int]) -> list[ReportTable]:
        reports = self.reports(page_ids)
        return report_tables(self._store, reports, set(page_ids)) if reports else []

    def rows_left_out(self, page_ids: Collection[int]) -> int:
        """Of these pages' collections, the rows without a document whose list page is not among the pages."""
        collections, rows = self._store.ledger.collections_of(page_ids), self.rows_by_page()
        others = self._store.pages.rows(rows.keys() - set(page_ids))
        return sum(len(rows[row.id]) for row in others if row.list_of in collections and not row.removed)

    def wants_files(self) -> bool:
        return any(each.plan.attachments for each in self._store.collections.all())

    def kept_result(self, row: PageRow) -> bytes | None:
        """The result that the last check kept, for `load_kept`, unless anything behind it has changed."""
        if (stored := self._store.results.kept(row.id)) is None:
            return None
        digest = _inputs_digest(self._store, row)
        return stored.removeprefix(digest) if stored.startswith(digest) else None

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
