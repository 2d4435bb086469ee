"""An open project file: its tables, and the pages that are kept parsed."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pagepith.core.document import Document
from pagepith.core.fields.values import Record
from pagepith.core.limits import MEGABYTE
from pagepith.core.page.page import Page
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.storage import schema
from pagepith.core.storage.actions import UndoHistory
from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.collections import Collections
from pagepith.core.storage.database import Database
from pagepith.core.storage.deliveries import Deliveries
from pagepith.core.storage.ledger import Ledger
from pagepith.core.storage.packed_page import damage_to_one_page, facts_of, unpack_acceptance
from pagepith.core.storage.page_list import PageListing
from pagepith.core.storage.pages import PageRow, Pages
from pagepith.core.storage.results import Results
from pagepith.core.storage.serialization import dump_acceptance, load_cells, load_review
from pagepith.core.storage.sources import Sources
from pagepith.core.storage.templates import Templates
from pagepith.core.storage.versions import Versions
from pagepith.core.text import storable

# Room for one template's sample and accepted pages, on which every correction is tried.
_PARSED_PAGES = 40
_PARSED_BYTES = 16 * MEGABYTE

_DOCUMENTS = 2
"""Two documents are cached: that of the page in review, and that of the page which is expected next."""


class Store:
    def __init__(self, path: Path) -> None:
        self.database = database = Database(path)
        try:
            schema.prepare(database)
        except BaseException:
            database.close()
            raise
        self.log = ChangeLog()
        self.templates = Templates(database, self.log)
        self.pages = Pages(database, self.log, self.templates)
        self.sources = Sources(database, self.log, self.pages)
        self.versions = Versions(database, self.log, self.pages, self.sources)
        self.collections = Collections(database, self.log)
        self.ledger = Ledger(database)
        self.deliveries = Deliveries(database)
        self.actions = UndoHistory(database, self.log)
        self.page_list = PageListing(database, self.templates)
        self.results = Results(database, self.templates)
        self._parsed: OrderedDict[tuple[object, ...], Page] = OrderedDict()
        self._extractor = Extractor({})
        self._documents: deque[tuple[tuple[Page, Extractor, Facts], Document]] = deque(maxlen=_DOCUMENTS)
        self._acceptance = lru_cache(_PARSED_PAGES)(
            lambda key, name, url: unpack_acceptance(database.packed(key), name, url)
        )

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of the writes inside are on disk when it ends, or none is. May be nested."""
        try:
            with self.database.transaction():
                yield
        except BaseException:
            self.templates.forget()
            raise

    @property
    def extractor(self) -> Extractor:
        if self._extractor.templates is not (templates := self.templates.all):
            self._extractor = Extractor(templates)
        return self._extractor

    def setting(self, name: str) -> str | None:
        value: str | None = self.database.value("SELECT value FROM settings WHERE name = ?", name)
        return value

    def set_setting(self, name: str, value: str) -> None:
        self.database.run("REPLACE INTO settings VALUES (?, ?)", name, storable(value))

    def review(self, row: PageRow) -> Review:
        with damage_to_one_page():
            return load_review(row.review)

    def facts(self, row: PageRow) -> Facts:
        with damage_to_one_page():
            return facts_of(
                row, self._acceptance(row.acceptance, row.name, row.url) if row.acceptance else None
            )

    def put_acceptance(self, row: PageRow, acceptance: Acceptance) -> str:
        """Store a page's accepted result, and give the hash by which the page refers to it.

        The cells of the row that links to the page are left out, since they follow the list's template.
        """
        if listed := Record(load_cells(row.linking_row)).texts():
            result = acceptance.result
            page_fields = {
                name: values
                for name, values in result.values.fields.items()
                if result.fields[name] != listed.get(name)
            }
            acceptance = replace(
                acceptance, result=replace(result, values=replace(result.values, fields=page_fields))
            )
        return self.database.put(dump_acceptance(acceptance))

    def page(self, row: PageRow) -> Page:
        """Return the parsed page with all its resources, and cache it."""
        key = source_key(row)
        page = self._parsed.pop(key, None) or Page(self.sources.packed(row, images=True).source)
        self._parsed[key] = page
        while len(self._parsed) > _PARSED_PAGES or self._bytes_beside_largest() > _PARSED_BYTES:
            self._parsed.popitem(last=False)
        return page

    def document(self, page: Page, facts: Facts) -> Document:
        """Return the page's document. It is cached, since showing, correcting and accepting all need it."""
        if facts.acceptance:
            return self.extractor.document(page, facts)
        inputs = page, self.extractor, facts
        for known_inputs, document in self._documents:
            if known_inputs == inputs:
                return document
        document = self.extractor.document(page, facts)
        self._documents.append((inputs, document))
        return document

    def uncached_page(self, row: PageRow) -> Page:
        """Return the parsed page without caching it, so that bulk work does not evict the pages in use."""
        return self._parsed.get(source_key(row)) or Page(self.sources.packed(row).source)

    def _bytes_beside_largest(self) -> int:
        """Return the size of the cached pages without the largest one.

        A huge page in review must not be evicted by the samples that its correction is tried on.
        """
        return sum(sorted(len(page.source.html) for page in self._parsed.values())[:-1])


def source_key(row: PageRow) -> tuple[object, ...]:
    return (
        row.id,
        row.html,
        row.url,
        row.resources,
        row.unstyled,
        row.chosen_encoding or row.site_encoding,
        row.encoding,
    )
