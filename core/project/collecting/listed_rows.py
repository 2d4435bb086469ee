"""The rows that have no document, as an export writes them."""

from collections.abc import Iterator

from pagepith.core.collect.rows import as_fields
from pagepith.core.content.parts import Part
from pagepith.core.content.result import FLAWED_CONFIDENCE, ExportedStatus, Result
from pagepith.core.export.listed_row import ListedRow
from pagepith.core.export.stored_files import exported_file
from pagepith.core.fields.page_date import with_typed_date
from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata
from pagepith.core.phrase import Phrase
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store

_STATUSES: dict[str, ExportedStatus] = {"accepted": "checked", "accepted-unseen": "accepted-unseen"}


def rows_by_page(store: Store) -> dict[int, list[int]]:
    """Return the line ids of the rows that have no document, by the id of their list page.

    Rows whose list page no longer exists are given to the last list page.
    """
    by_page: dict[int, list[int]] = {}
    for stored in store.collections.all():
        if pages := {number: page_id for page_id, number in store.collections.list_pages(stored.id).items()}:
            for number, line_ids in store.ledger.rows_without_documents(stored.id).items():
                list_page = pages.get(number or 0, pages[max(pages)])
                by_page.setdefault(list_page, []).extend(line_ids)
    return by_page


def listed_rows(store: Store, list_page: PageRow, line_ids: list[int]) -> Iterator[ListedRow]:
    """Yield these rows for an export. Each has the review status of its list page."""
    template = store.templates.get(list_page.template)
    for line in store.ledger.lines(line_ids):
        values = Record(as_fields(line.cells, line.url) if line.url else line.cells)
        cause = None
        if line.url and line.state in ("failed", "held"):
            cause = Phrase("Only its row in the list was collected. {cause}", cause=line.cause)
        result = Result(
            source=line.url or list_page.name,
            url=line.url or list_page.url,
            method="template",
            template=template.name if template else None,
            confidence=FLAWED_CONFIDENCE if cause or values.has_unread_number() else 1.0,
            notice="partial" if cause else None,
            metadata=with_typed_date(Metadata(title=line.title), values, is_accepted=False),
            text="",
            body=Part("body", {}, []),
            values=values,
            review_status=_STATUSES.get(list_page.status, "not-reviewed"),
            fetched=list_page.fetched,
            files=tuple(exported_file(url, *file) for url, file in line.files.items() if file[0]),
            gone=line.state == "gone",
        )
        address = line.url or f"http://{list_page.site}/row-{line.id}"
        yield ListedRow(line.id, address, result, cause, len(line.files) - len(result.files))
