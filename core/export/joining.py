"""One result from the parts of an article or thread."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import prod
from typing import get_args
from urllib.parse import quote

from pagepith.core.content.parts import Part
from pagepith.core.content.result import FLAWED_CONFIDENCE, ExportedStatus, JoinedPage, Result
from pagepith.core.content.text import text_of
from pagepith.core.export.grouping import missing_parts
from pagepith.core.export.links import id_in_part
from pagepith.core.fields.values import Record
from pagepith.core.paging.splitting import Split
from pagepith.core.regex import regex
from pagepith.core.text import common_prefix_length
from pagepith.core.urls import scheme_of

_PAGE_NUMBER = regex(r"\W*(?:page|part|第)?\s*[\d一二三四五六七八九十]*\s*[页頁]?\W*", re.IGNORECASE)

_SENTENCE_BYTES = 60
"""In a thread, a shorter block may be the name of someone who posted first on every page."""


def joined(parts: Sequence[tuple[Split, Result]]) -> Result:
    """Join parts that are in order. If any are missing, the result is partial and lists their numbers."""
    splits, results = [split for split, _ in parts], [result for _, result in parts]
    first = results[0]
    missing = missing_parts(splits)
    confidence = prod(result.confidence for result in results)
    notice = next((result.notice for result in results if result.notice), None)
    whole = replace(
        first,
        confidence=round(min(confidence, FLAWED_CONFIDENCE if missing else 1), 3),
        notice="partial" if missing and notice not in ("garbled", "framed") else notice,
        missing_parts=missing,
    )
    if len(parts) == 1:
        return whole
    blocks: list[Part | str] = []
    texts: list[str] = []
    taken: set[str] = set()
    label_numbers = count(1)
    kept = _without_repeats(results, any(split.is_thread for split in splits))
    for split, result, (part_blocks, text) in zip(splits, results, kept, strict=True):
        ids = {id: id_in_part(id, split.number) if id in taken else id for id in _values(part_blocks, "id")}
        taken.update(ids.values())
        if headline := _part_headline(result, first, part_blocks):
            blocks.append(Part("heading", {"level": "2"}, [headline]))
            texts.append(headline)
        placed = [_placed(block, split.number, ids, _rebasing(result, first)) for block in part_blocks]
        # `find` gives the number of characters that were cut from the start of the part's text.
        shift = sum(len(each) + 2 for each in texts if each) - result.text.find(text)
        _move_labels(placed, shift, numbers=label_numbers)
        blocks += placed
        texts.append(text)
    statuses = [result.review_status for result in results if result.review_status]
    return replace(
        whole,
        text="\n\n".join(filter(None, texts)),
        body=Part("body", {}, blocks),
        note="\n".join(dict.fromkeys(result.note for result in results if result.note)),
        tags=tuple(dict.fromkeys(tag for result in results for tag in result.tags)),
        values=_all_values([result.values for result in results]),
        review_status=max(statuses, key=get_args(ExportedStatus).index, default=None),
        fetched=max((result.fetched for result in results if result.fetched), default=None),
        files=tuple(dict.fromkeys(file for result in results for file in result.files)),
        pages=tuple(JoinedPage(split.number, result.source, result.url) for split, result in parts),
    )


def _part_headline(part: Result, first: Result, blocks: list[Part]) -> str | None:
    """Return a part's title, unless it is the article's title with a page number or is in the part's text."""
    title, whole = part.metadata.title, first.metadata.title
    if not (title and whole) or whole in title or any(block.text == title for block in blocks):
        return None
    shared = common_prefix_length(title, whole)
    return None if all(_PAGE_NUMBER.fullmatch(each, shared) for each in (title, whole)) else title


def _without_repeats(results: Sequence[Result], is_thread: bool) -> list[tuple[list[Part], str]]:
    """Return each part's blocks and text, without the blocks that all parts repeat.

    A repeated opening is kept only in the first part, and a repeated ending only in the last.
    """
    title = results[0].metadata.title
    common = set.intersection(*({_wording(block) for block in result.body.parts} for result in results))
    common = {text for text in common if text and (not is_thread or len(text.encode()) >= _SENTENCE_BYTES)}

    def is_repeat(block: Part) -> bool:
        text = _wording(block)
        is_headline = title and text.startswith(title) and _PAGE_NUMBER.fullmatch(text, len(title))
        return bool(is_headline) or text in common

    kept: list[tuple[list[Part], str]] = []
    for at, result in reversed(list(enumerate(results))):
        blocks, text = result.body.parts, result.text
        while at and blocks and is_repeat(blocks[0]):
            text = text.removeprefix(_text(blocks.pop(0))).lstrip("\n")
        ending = common.intersection(map(_wording, kept[0][0])) if kept else ()
        while blocks and _wording(blocks[-1]) in ending:
            text = text.removesuffix(_text(blocks.pop())).rstrip("\n")
        kept.append((blocks, text))
    return kept[::-1]


def _text(block: Part) -> str:
    """Return the block's text as it appears in a result's text, which leaves out a figure's caption."""
    captions = [part for part in block.parts if part.kind == "caption" and block.kind == "figure"]
    return text_of(Part("body", {}, [block]), captions)


def _wording(block: Part) -> str:
    return " ".join([block.text, *_values([block], "src")]).strip()


def _values(parts: list[Part], attribute: str) -> Iterator[str]:
    for part in parts:
        if attribute in part.attributes:
            yield part.attributes[attribute]
        yield from _values(part.parts, attribute)


def _placed(part: Part, page: int, ids: dict[str, str], rebased: Callable[[str], str]) -> Part:
    attributes = dict(part.attributes)
    for name, value in part.attributes.items():
        if name in ("id", "target"):
            attributes[name] = ids.get(value, value)
        elif name in ("href", "src"):
            attributes[name] = rebased(value)
        elif name == "xpath":
            attributes["page"] = str(page)
    children = [
        child if isinstance(child, str) else _placed(child, page, ids, rebased) for child in part.children
    ]
    return Part(part.kind, attributes, children)


def _move_labels(blocks: list[Part], shift: int, numbers: Iterator[int]) -> None:
    """Give a part's labels their numbers and their offsets in the joined text."""
    renumbered: dict[str, str] = defaultdict(lambda: str(next(numbers)))
    for label in (part for block in blocks for part in block.descendants() if part.kind == "label"):
        given = label.attributes
        given["n"] = renumbered[given["n"]]
        given.update({edge: str(int(given[edge]) + shift) for edge in ("start", "end") if edge in given})


def _rebasing(part: Result, first: Result) -> Callable[[str], str]:
    """Return a function that rewrites a part's relative addresses to be relative to the first part."""
    path, first_path = (posixpath.join("/", result.source.replace("\\", "/")) for result in (part, first))
    folder, name = posixpath.split(posixpath.relpath(path, posixpath.dirname(first_path)))

    def rebased(address: str) -> str:
        if path == first_path or scheme_of(address) or address.startswith("/"):
            return address
        if not address or address.startswith(("#", "?")):
            address = quote(name) + address
        return posixpath.join(quote(folder), address)

    return rebased


def _all_values(pages: list[Record]) -> Record:
    """Merge the parts' records and values. A field that is equal in all parts that have it is kept once."""
    variants: dict[str, set[tuple[str, ...]]] = {}
    for page in pages:
        for name, texts in page.own_texts().items():
            if texts:
                variants.setdefault(name, set()).add(tuple(texts))
    whole = Record()
    for page in pages:
        for name, values in page.fields.items():
            if not (len(variants.get(name, ())) == 1 and whole.fields.get(name)):
                whole.fields.setdefault(name, []).extend(values)
        for kind, records in page.records.items():
            whole.records.setdefault(kind, []).extend(records)
    return whole
