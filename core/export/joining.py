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
from pagepith.core.text import shared_start
from pagepith.core.urls import scheme_of

_PAGE_NUMBER = regex(r"\W*(?:page|part|第)?\s*[\d一二三四五六七八九十]*\s*[页頁]?\W*", re.IGNORECASE)

_SENTENCE_BYTES = 60
"""In a thread, a shorter block may be the name of someone who posted first on every page."""


def joined(parts: Sequence[tuple[Split, Result]]) -> Result:
    """The parts are in order. With any missing, the result is partial and says which."""
    splits, results = [split for split, _ in parts], [result for _, result in parts]
    first, missing = results[0], missing_parts(splits)
    confidence = prod(each.confidence for each in results)
    notice = next((each.notice for each in results if each.notice), None)
    whole = replace(
        first,
        confidence=round(min(confidence, FLAWED_CONFIDENCE if missing else 1), 3),
        notice="partial" if missing and notice not in ("garbled", "framed") else notice,
        missing_parts=missing,
    )
    if len(parts) == 1:
        return whole
    blocks: list[Part | str] = []
    taken, texts, counter = set[str](), list[str](), count(1)
    kept = _without_repeats(results, any(split.is_thread for split in splits))
    for split, result, (own, text) in zip(splits, results, kept, strict=True):
        ids = {id: id_in_part(id, split.number) if id in taken else id for id in _values(own, "id")}
        taken.update(ids.values())
        if headline := _own_headline(result, first, own):
            blocks.append(Part("heading", {"level": "2"}, [headline]))
            texts.append(headline)
        placed = [_placed(block, split.number, ids, _rebasing(result, first)) for block in own]
        # What the text has lost at its start is found by looking for the rest.
        shift = sum(len(each) + 2 for each in texts if each) - result.text.find(text)
        _move_labels(placed, shift, numbers=counter)
        blocks += placed
        texts.append(text)
    statuses = [each.review_status for each in results if each.review_status]
    return replace(
        whole,
        text="\n\n".join(filter(None, texts)),
        body=Part("body", {}, blocks),
        note="\n".join(dict.fromkeys(each.note for each in results if each.note)),
        tags=tuple(dict.fromkeys(tag for each in results for tag in each.tags)),
        values=_all_values([each.values for each in results]),
        review_status=max(statuses, key=get_args(ExportedStatus).index, default=None),
        fetched=max((each.fetched for each in results if each.fetched), default=None),
        files=tuple(dict.fromkeys(file for each in results for file in each.files)),
        pages=tuple(JoinedPage(split.number, each.source, each.url) for split, each in parts),
    )


def _own_headline(part: Result, first: Result, blocks: list[Part]) -> str | None:
    """A later part's title, unless it is the article's with a page number, or stands in the part's text."""
    title, whole = part.metadata.title, first.metadata.title
    if not (title and whole) or whole in title or any(block.text == title for block in blocks):
        return None
    shared = shared_start(title, whole)
    return None if all(_PAGE_NUMBER.fullmatch(each, shared) for each in (title, whole)) else title


def _without_repeats(results: Sequence[Result], is_thread: bool) -> list[tuple[list[Part], str]]:
    """Each part's blocks and text. What opens every part stays in the first, and what ends it in the last."""
    title = results[0].metadata.title
    common = set.intersection(*({_wording(block) for block in each.body.parts} for each in results))
    common = {each for each in common if each and (not is_thread or len(each.encode()) >= _SENTENCE_BYTES)}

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
    """As a result's text has it, which lacks the caption of a figure."""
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
        each if isinstance(each, str) else _placed(each, page, ids, rebased) for each in part.children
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
    """Makes a relative address of a part lead to the same place from the first part."""
    own, start = (posixpath.join("/", each.source.replace("\\", "/")) for each in (part, first))
    folder, name = posixpath.split(posixpath.relpath(own, posixpath.dirname(start)))

    def rebased(address: str) -> str:
        if own == start or scheme_of(address) or address.startswith("/"):
            return address
        return posixpath.join(quote(folder), quote(name) * (address[:1] in "#?") + address)

    return rebased


def _all_values(pages: list[Record]) -> Record:
    """All the records and values. A page's own field counts once if every part that has it has the same."""
    whole, own = Record(), [page.own_texts() for page in pages]
    variants = {
        name: {tuple(each[name]) for each in own if each.get(name)} for name in set[str]().union(*own)
    }
    for page in pages:
        for name, values in page.fields.items():
            if not (len(variants.get(name, ())) == 1 and whole.fields.get(name)):
                whole.fields.setdefault(name, []).extend(values)
        for kind, records in page.records.items():
            whole.records.setdefault(kind, []).extend(records)
    return whole
