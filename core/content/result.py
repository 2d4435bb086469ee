"""Everything that was extracted from a page, as one plain value."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pagepith.core.content.labels import BodyLabel, labels_in
from pagepith.core.content.parts import Part
from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata

VERSION = 1
"""Of the JSON export."""

ExportedStatus = Literal["checked", "accepted-unseen", "not-reviewed", "judged-wrong"]
"""From the most trusted to the least."""

FLAWED_CONFIDENCE = 0.1
"""The most that a garbled, partial, framed or empty page is trusted, however clear its layout is."""


class JoinedPage(NamedTuple):
    number: int
    source: str
    url: str | None


class ExportedFile(NamedTuple):
    url: str
    path: str
    """From the folder that holds the document."""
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
    """Only in the export of a project."""
    pages: tuple[JoinedPage, ...] = ()
    """Only where it was joined from several."""
    missing_parts: str | None = None
    """Of a split article or thread, such as "2 5-9"."""
    fetched: str | None = None
    files: tuple[ExportedFile, ...] = ()
    gone: bool = False
    """The site has withdrawn it. These three are only in the export of a collected document."""
    note: str = ""
    tags: tuple[str, ...] = ()
    """These two are the analyst's. They are only in an export that asks for them."""

    @cached_property
    def labels(self) -> list[BodyLabel]:
        return labels_in(self.body, self.text)

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        return self.values.texts()

    @cached_property
    def records(self) -> list[dict[str, str]]:
        """Those of the first kind."""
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
