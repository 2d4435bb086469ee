"""The labelled pages that the model learns from, and how a result is scored against them."""

import gzip
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pagepith.core.methods.auto.network import PAGE_KINDS
from pagepith.core.page.dom import parse_fragment
from pagepith.core.page.outline import Outline
from pagepith.core.text import HAN_AND_KANA, SOFT_HYPHEN, one_line

TRAINING_SETS = {
    "wcxb": 1.0,
    "zyte": 3.0,
    "magic": 2.0,
    "zh": 2.0,
    "forums": 1.0,
    "fundus": 2.0,
    "snippets": 1.0,
}
"""The sets whose terms allow training, and how often each of their pages is shown to the model.

The small sets are shown more often, or news and Chinese pages would be drowned by the large one.
"""

MEASURED_SET = "daniel"
"""Scored beside the others, and never trained on: its terms do not allow it."""

SITE_BUCKETS = 256
"""Sites that share a fold among this many folds also share one among any other number."""

_WORD = re.compile(f"[{HAN_AND_KANA}]|[^\\W{HAN_AND_KANA}]+")


@dataclass(frozen=True)
class LabelledText:
    """A page with the text that should be extracted from it."""

    collection: str
    id: str
    site: str
    kind: str
    html: bytes
    text: str
    headline_first: bool = False
    """The text opens with the headline, which a result may leave out at no cost."""
    passages: tuple[tuple[str, bool], ...] = ()
    """In place of a text, a few passages and whether each is main content."""

    @property
    def body(self) -> str:
        return self.text.strip().partition("\n")[2] if self.headline_first else self.text

    def fold(self, folds: int) -> int:
        return fold_of(self.site, folds)

    def score(self, found: str) -> float:
        return max(f1(found, wanted) for wanted in {self.text, self.body})


def words(text: str) -> list[str]:
    """Lower-cased words; a Chinese or Japanese character counts as one."""
    return _WORD.findall(text.lower())


def f1(found: str, wanted: str) -> float:
    ours, theirs = Counter(words(found)), Counter(words(wanted))
    size = ours.total() + theirs.total()
    return 2 * (ours & theirs).total() / size if size else 1.0


def read_set(folder: Path) -> Iterator[LabelledText]:
    with gzip.open(folder / "gold.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            html = gzip.decompress((folder / "pages" / f"{row['id']}.html.gz").read_bytes())
            headed = bool(row.get("headline_first"))
            kind = row["kind"] if row["kind"] in PAGE_KINDS else "article"
            passages = tuple(
                (one_line(text), key == "with") for key in ("with", "without") for text in row.get(key, ())
            )
            text = "" if passages else _text_of(row)
            yield LabelledText(folder.name, row["id"], row["site"], kind, html, text, headed, passages)


def read_corpus(corpus: Path) -> list[LabelledText]:
    """The pages of the training sets and the measured set that are in the folder. No other is opened."""
    names = (*TRAINING_SETS, MEASURED_SET)
    return [page for name in names if (corpus / name).is_dir() for page in read_set(corpus / name)]


def _text_of(row: dict[str, Any]) -> str:
    if "text" in row:
        return str(row["text"] or "").replace(SOFT_HYPHEN, "")
    # A thread is labelled post by post, some of them as markup.
    posts = (parse_fragment(record.get("post_text", "")) for record in row["records"])
    return "\n".join(text for post in posts for text in Outline(post).texts)


def fold_of(site: str, folds: int) -> int:
    """Which part of a cross-validation holds a site's pages, the same in every set."""
    return hashlib.sha256(site.removeprefix("www.").encode()).digest()[0] % folds
