"""Checking one page: extracting it, and working out all that the project stores of its result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from pagepith.core.content.attachments import pictures_of
from pagepith.core.content.listing import annotation_lines
from pagepith.core.document import Document
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.values import Record, Value
from pagepith.core.page.page import Page
from pagepith.core.paging.splitting import Split
from pagepith.core.project.conflicts import contradicting
from pagepith.core.project.page_work import PageWork
from pagepith.core.project.teaching_order import doubts_by_kind
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.stored_document import dump_document
from pagepith.core.storage.pages import Check, CheckedResult, PageRow
from pagepith.core.storage.result_keys import ResultKeys
from pagepith.core.storage.store import Store


class CheckedPage(NamedTuple):
    row: PageRow
    """As it was when the check began."""
    check: Check
    split: Split | None = None
    is_accepted: bool = False
    earlier: CheckedResult | None = None
    """Its result with the earlier templates, where that was asked for and is not stored."""


@dataclass(frozen=True)
class EarlierTemplates:
    """The templates as they were before an action."""

    extractor: Extractor
    keys: ResultKeys
    moved: Mapping[int, int | None]
    """The earlier template of each page that the action moved."""

    def template_of(self, row: PageRow) -> int | None:
        return self.moved.get(row.id, row.template)

    def has_stored_result(self, row: PageRow) -> bool:
        return row.checked == self.keys.of(self.template_of(row), row.site) and not row.failure

    def result(self, row: PageRow, page: Page, facts: Facts) -> CheckedResult | None:
        try:
            return checked_result(
                self.extractor.document(page, replace(facts, template=self.template_of(row)))
            )
        except (InputError, RuleError):
            return None


@dataclass(frozen=True)
class PageChecker(PageWork[CheckedPage]):
    """Checks pages with one state of the templates."""

    extractor: Extractor
    keys: ResultKeys
    earlier: EarlierTemplates | None = None

    @classmethod
    def of(cls, store: Store, earlier: EarlierTemplates | None = None) -> Self:
        return cls(store.extractor, store.templates.result_keys, earlier)

    def failed(self, row: PageRow, cause: str) -> CheckedPage:
        return CheckedPage(row, Check(self.keys.of(row.template, row.site), failure=cause))

    def do(self, row: PageRow, page: Page, read_facts: Callable[[], Facts]) -> CheckedPage:
        facts = read_facts()
        document = self.extractor.document(page, facts)
        check = Check(
            self.keys.of(row.template, row.site),
            document.title,
            document.confidence,
            document.notice,
            lapsed=facts.acceptance is not None and not document.is_accepted,
            conflicts=contradicting(self.extractor, document, facts) if row.status == "accepted" else (),
            result=checked_result(document),
            rows=_typed_rows(document),
            document=dump_document(document),
            doubts=doubts_by_kind(document.selection),
        )
        earlier = None
        if self.earlier and not self.earlier.has_stored_result(row):
            earlier = self.earlier.result(row, page, facts)
        return CheckedPage(row, check, None if row.list_of else document.split, document.is_accepted, earlier)


def checked_result(document: Document) -> CheckedResult:
    records = {kind: list(map(_line, rows)) for kind, rows in document.value_tree.records.items()}
    return CheckedResult(
        document.text,
        document.metadata_and_fields(),
        records,
        pictures_of(document.result.body),
        annotation_lines(document.selection),
    )


def _typed_rows(document: Document) -> dict[str, list[dict[str, list[Value]]]]:
    """Return the cells of the records of each kind, and under "" those of the page itself."""
    day = document.date.isoformat() if document.date else None
    metadata = {
        "title": Value(document.title or ""),
        "author": Value(document.author or ""),
        "date": Value(day or "", "date", day),
    }
    page_cells = {name: [value] if value.text else [] for name, value in metadata.items()}
    rows = {"": [page_cells | document.value_tree.own_fields()]}
    for *_, record in document.value_tree.numbered():
        rows.setdefault(record.kind, []).append(record.fields)
    return rows


def _line(record: Record) -> str:
    nested = (f"[{_line(inner)}]" for records in record.records.values() for inner in records)
    return " | ".join([*filter(None, record.row().values()), *nested])
