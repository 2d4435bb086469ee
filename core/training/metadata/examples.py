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
"""The F1 over words from which a title or an author is right."""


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
        """A page without a label teaches that what it neither declares nor labels is not its value."""
        if self.labels.get(field):
            right, weight = [self.is_right(field, value) for value in values], 1.0
        elif self.collection == FULLY_LABELLED:
            right, weight = (
                [bool(own & {"declared", "published", "updated"}) for own in options],
                UNLABELLED_WEIGHT,
            )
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
