"""A page as the project file holds it, to be unpacked here or in another process."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from pagepith.core.document import Document
from pagepith.core.errors import DamagedError, DamagedPageError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.paging.splitting import StoredSource
from pagepith.core.phrase import Phrase
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.review.stored_document import StoredDocument, load_document
from pagepith.core.storage.database import damaged, unpacked
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.serialization import load_acceptance, load_cells, load_review
from pagepith.core.storage.stored_types import StoredResources

# Markup unpacks to about this many times its packed size.
_PACKING = 4


@contextmanager
def damage_to_one_page() -> Iterator[None]:
    try:
        yield
    except DamagedError:
        message = Phrase("What the project stores of this page is damaged. Erase the page and add it again.")
        raise DamagedPageError(message) from None


class _PackedResources(Mapping[str, Resource]):
    def __init__(self, packed: dict[str, tuple[bytes, str]]) -> None:
        self._packed = packed

    def __getitem__(self, address: str) -> Resource:
        data, media_type = self._packed[address]
        with damage_to_one_page():
            return Resource(unpacked(data), media_type)

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


@dataclass(frozen=True)
class PackedPage:
    """A page's compressed data. It holds no connection, so it can go to another thread or process."""

    row: PageRow
    html: bytes
    resources: dict[str, tuple[bytes, str]]
    """By address: the packed bytes and the media type."""
    acceptance: bytes | None = None
    files: StoredResources = field(default_factory=dict)
    """Every resource of a collected page, also those whose bytes are left out here."""
    document: bytes | None = None
    """Its stored document, if that is up to date and undamaged. `resources` is then empty."""

    @property
    def name(self) -> str:
        return self.row.name or self.row.url or Phrase("Page {number}", number=self.row.id)

    @property
    def size(self) -> int:
        return _PACKING * len(self.html)

    @property
    def facts(self) -> Facts:
        row = self.row
        accepted = None if self.acceptance is None else unpack_acceptance(self.acceptance, row.name, row.url)
        return facts_of(row, accepted)

    @property
    def review(self) -> Review:
        with damage_to_one_page():
            return load_review(self.row.review)

    @cached_property
    def source(self) -> Source:
        row, resources = self.row, _PackedResources(self.resources)
        with damage_to_one_page():
            html = unpacked(self.html)
        source = StoredSource(
            html,
            row.url,
            row.name,
            row.encoding,
            row.base,
            resources,
            bool(row.partial),
            row.fetched,
            bool(row.unstyled),
        )
        return source.read_as(row.chosen_encoding or row.site_encoding)


def unpack_acceptance(packed: bytes, name: str, url: str | None) -> Acceptance:
    with damage_to_one_page():
        return load_acceptance(unpacked(packed), name, url)


def facts_of(row: PageRow, accepted: Acceptance | None) -> Facts:
    if row.judged_wrong and row.status != "accepted":
        accepted = None
    with damage_to_one_page():
        cells = load_cells(row.linking_row)
        return Facts(
            row.template, bool(row.pinned), load_review(row.review), accepted, row.id, row.site, cells
        )


def document_of_packed(extractor: Extractor, page: PackedPage) -> Document | StoredDocument:
    """Return the page's stored document, or else extract it."""
    if page.document is None:
        return extractor.document(Page(page.source), page.facts)
    with damage_to_one_page():
        if (stored := load_document(page.document)) is None:
            raise damaged()
    return stored
