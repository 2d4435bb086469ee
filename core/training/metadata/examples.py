"""The candidates of labelled pages, and which of them are right."""

import gzip
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pagepith.core.methods.auto.selecting import select
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import f1, fold_of
from pagepith.core.training.metadata.fitting import CandidateExample

SETS = ("wcxb", "fundus", "snippets")
FULLY_LABELLED = "wcxb"
"""The set in which a missing label mostly means that the page has no such value."""
UNLABELLED_WEIGHT = 0.3
ALIKE = 0.8
"""A title or an author is right if its words have at least this F1 against the label."""


class LabelledPage(NamedTuple):
    collection: str
    site: str
    url: str | None
    html: bytes
    labels: Mapping[str, str | None]

    def fold(self, folds: int) -> int:
        return fold_of(self.site, folds)

    def extracted(self) -> tuple[Page, Selection]:
        page = Page(Source.of(self.html, self.url))
        return page, select(page)

    def is_right(self, field: str, value: object) -> bool:
        found, label = str(value or ""), self.labels.get(field) or ""
        return found[:10] == label[:10] if field == "date" else f1(found, label) >= ALIKE

    def example(self, field: str, values: list[object], options: list[set[str]]) -> CandidateExample | None:
        """Return what the page teaches about a field, or None if it teaches nothing.

        If a page of the fully labelled set has no label for the field, the candidates that it neither
        declares nor calls published or updated count as wrong.
        """
        if self.labels.get(field):
            right = [self.is_right(field, value) for value in values]
            weight = 1.0
        elif self.collection == FULLY_LABELLED:
            right = [bool(features & {"declared", "published", "updated"}) for features in options]
            weight = UNLABELLED_WEIGHT
        else:
            return None
        if field == "title":
            return CandidateExample(self.site, options, right, weight)
        return CandidateExample(self.site, [*options, set()], [*right, not self.labels.get(field)], weight)


def read_pages(corpus: Path) -> Iterator[LabelledPage]:
    for name in SETS:
        with gzip.open(corpus / name / "gold.jsonl.gz", "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                html = gzip.decompress((corpus / name / "pages" / f"{row['id']}.html.gz").read_bytes())
                yield LabelledPage(name, row["site"], row["url"], html, row)
