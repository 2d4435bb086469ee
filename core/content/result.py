"""Everything that was extracted from a page, as one plain value."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pagepith.core.content.labels import BodyLabel, labels_in
from pagepith.core.content.parts import Part
from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata

VERSION = 1
"""The version of the JSON export's format."""

ExportedStatus = Literal["checked", "accepted-unseen", "not-reviewed", "judged-wrong"]
"""A page's review status in an export, listed from the most trusted to the least."""

FLAWED_CONFIDENCE = 0.1
"""The highest confidence of a garbled, partial, framed or empty page, however clear its layout is."""


class JoinedPage(NamedTuple):
    number: int
    source: str
    url: str | None


class ExportedFile(NamedTuple):
    url: str
    path: str
    """The path relative to the folder that holds the document."""
    digest: str


@dataclass(frozen=True)
class Result:
    """What exports are written from, and what accepting a page stores."""

    source: str
    url: str | None
    method: str
    template: str | None
    confidence: float
    notice: str | None
    metadata: Metadata
    text: str
    body: Part
    values: Record
    review_status: ExportedStatus | None = None
    """This is set only in the export of a project."""
    pages: tuple[JoinedPage, ...] = ()
    """The pages that the document was joined from. It is empty for a document of one page."""
    missing_parts: str | None = None
    """The numbers of the missing pages of a split article or thread, such as "2 5-9"."""
    fetched: str | None = None
    files: tuple[ExportedFile, ...] = ()
    gone: bool = False
    """Whether the site has withdrawn the document.

    `fetched`, `files` and `gone` are set only in the export of a collected document.
    """
    note: str = ""
    tags: tuple[str, ...] = ()
    """`note` and `tags` are the analyst's. They are set only in an export that asks for them."""

    @cached_property
    def labels(self) -> list[BodyLabel]:
        return labels_in(self.body, self.text)

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        return self.values.texts()

    @cached_property
    def records(self) -> list[dict[str, str]]:
        """The records of the first kind, as rows."""
        return self.values.rows()

    def summary(self) -> dict[str, Any]:
        """Everything but the body, as JSON values."""
        date = self.metadata.date
        return {
            "source": self.source,
            "url": self.url,
            **self.metadata._asdict(),
            "date": date.isoformat() if date else None,
            "method": self.method,
            "template": self.template,
            "confidence": self.confidence,
            "notice": self.notice,
            "text": self.text,
            "fields": self.fields,
            "records": self.records,
            **({"labels": [label.to_data() for label in self.labels]} if self.labels else {}),
            **({"analyst_note": self.note} if self.note else {}),
            **({"analyst_tags": list(self.tags)} if self.tags else {}),
            **({"values": self.values.to_data()} if self.values.fields else {}),
            **({"review_status": self.review_status} if self.review_status else {}),
            **({"fetched": self.fetched} if self.fetched else {}),
            **({"gone": True} if self.gone else {}),
            **({"files": {file.url: file.path for file in self.files}} if self.files else {}),
            **({"pages": [page._asdict() for page in self.pages]} if self.pages else {}),
            **({"missing_parts": self.missing_parts} if self.missing_parts else {}),
        }
