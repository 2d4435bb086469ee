"""What differs between two versions of a page or a row. Changed counters and signatures are ignored."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.content.comparing import (
    Lines,
    comparable,
    markup_lines,
    without_counting_columns,
    without_signature,
)
from pagepith.core.document import Document
from pagepith.core.fields.values import Record, Value
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.sources.content_types import download_name
from pagepith.core.storage.stored_types import StoredResources
from pagepith.core.text import HAN_AND_KANA, common_prefix_length, one_line

_CONTEXT = 24
_SHORT = 80
_WORD = regex(rf"\d+(?:[.,:-]\d+)*|[^\W\d{HAN_AND_KANA}]+|.")


class Difference(NamedTuple):
    name: str
    """A field, a kind of record, "title", "author", "date", or a part such as "#text" or "#attachments"."""
    before: list[str]
    after: list[str]

    def in_short(self) -> tuple[str, str]:
        """The two sides as short lines, from just before the first character in which they differ."""
        before, after = one_line(" ".join(self.before)), one_line(" ".join(self.after))
        start = max(common_prefix_length(before, after) - _CONTEXT, 0)

        def cut(text: str) -> str:
            opening = "…" if start else ""
            ending = "…" if text[start + _SHORT :] else ""
            return opening + text[start : start + _SHORT] + ending

        return cut(before), cut(after)

    def differing_words(self) -> tuple[str, str]:
        """The two sides without the words that both start or end with. A number is never cut."""
        before, after = (_WORD.findall(one_line(" ".join(side))) for side in (self.before, self.after))
        start = common_prefix_length(before, after)
        end = common_prefix_length(before[start:][::-1], after[start:][::-1])
        old_words = "".join(before[start : len(before) - end])
        new_words = "".join(after[start : len(after) - end])
        return old_words[:_SHORT], new_words[:_SHORT]


def document_differences(old: Document, new: Document) -> list[Difference]:
    return differences(_lines_of(old), _lines_of(new))


def accepted_text_is_lost(acceptance: Acceptance | None, old: Page, new: Page) -> bool:
    """Whether a block of the accepted result is no longer on the page. It may be one that is now dropped."""
    if acceptance is None:
        return False
    present = set(map(comparable, new.outline.texts))
    return any(
        comparable(old.outline.texts[block]) not in present for block in acceptance.selection(old).texts
    )


def cell_differences(old: Mapping[str, list[Value]], new: Mapping[str, list[Value]]) -> list[Difference]:
    """Compare the columns that both versions of a row have. The analyst, not the site, changed the others."""
    shared = (Record({name: cells[name] for name in new if name in old}) for cells in (old, new))
    before, after = (without_counting_columns(each).texts() for each in shared)
    return differences(before, after)


def file_differences(old: StoredResources, new: StoredResources) -> list[Difference]:
    """The attachments that have other bytes at the same address."""
    earlier = {(without_signature(address), key) for address, (key, _) in old.items() if key}
    keys = dict(earlier)
    changed = []
    for address, (key, media_type) in new.items():
        name = download_name(media_type)
        if not name:
            continue
        unsigned = without_signature(address)
        if unsigned in keys and (unsigned, key) not in earlier:
            before, after = f"{name} ({keys[unsigned][:8]})", f"{name} ({key[:8]})"
            changed.append(Difference("#attachments", [before], [after]))
    return changed


def differences(old: Lines, new: Lines) -> list[Difference]:
    """Each stretch of lines that differs."""
    changed = []
    for name in old | new:
        before, after = old.get(name, []), new.get(name, [])
        if before != after:
            stretches = _unequal(list(map(comparable, before)), list(map(comparable, after)))
            changed += [Difference(name, before[in_old], after[in_new]) for in_old, in_new in stretches]
    return changed


def _lines_of(document: Document) -> Lines:
    tree = without_counting_columns(document.value_tree)
    fields = document.metadata_and_fields()
    values = {name: fields[name] for name in ("title", "author", "date")} | tree.own_texts()
    records = {kind: [" | ".join(r.row().values()) for r in rows] for kind, rows in tree.records.items()}
    return values | records | {"#text": document.text.splitlines()} | markup_lines(document.result.body)


def _unequal(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice]]:
    """Yield the pairs of slices that differ.

    The lines that occur once in both lists are anchors, and only the lines between them are compared. difflib
    would take quadratic time on a page with many equal lines.
    """
    anchors = [(-1, -1), *_anchors(old, new), (len(old), len(new))]
    for (start, new_start), (stop, new_stop) in pairwise(anchors):
        start, new_start = start + 1, new_start + 1
        while start < stop and new_start < new_stop and old[start] == new[new_start]:
            start, new_start = start + 1, new_start + 1
        while start < stop and new_start < new_stop and old[stop - 1] == new[new_stop - 1]:
            stop, new_stop = stop - 1, new_stop - 1
        if stop - start != new_stop - new_start:
            yield slice(start, stop), slice(new_start, new_stop)
            continue
        for in_old, in_new in zip(range(start, stop), range(new_start, new_stop), strict=True):
            if old[in_old] != new[in_new]:
                yield slice(in_old, in_old + 1), slice(in_new, in_new + 1)


def _anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Return the old and new positions of the lines that occur exactly once in both lists.

    Only the longest sequence of them that has the same order in both is returned.
    """
    in_old, in_new = Counter(old), Counter(new)
    places = {line: place for place, line in enumerate(new) if in_new[line] == in_old[line] == 1}
    ends: list[int] = []
    earlier: dict[int, int | None] = {}
    for place in (places[line] for line in old if line in places):
        length = bisect_left(ends, place)
        earlier[place] = ends[length - 1] if length else None
        ends[length : length + 1] = [place]
    old_places = {line: place for place, line in enumerate(old)}
    chain = []
    last = ends[-1] if ends else None
    while last is not None:
        chain.append((old_places[new[last]], last))
        last = earlier[last]
    return chain[::-1]
