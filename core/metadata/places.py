"""The places in which a page offers a title, an author or a date. A site's pages use the same ones."""

import datetime
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from pagepith.core.metadata.byline import JOINT, Byline
from pagepith.core.metadata.choice import Candidates, T
from pagepith.core.metadata.headline import NEAR, TITLE_LENGTH, Title, body_start
from pagepith.core.metadata.titles import without_permalink, words
from pagepith.core.page.outline import Outline
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import digest_of

_DECLARATION = regex(r"from |json-ld |meta |stamp |microdata |url |script |date\w+ of ")
"""Matches the features that say where a candidate is declared."""
_NUMBERED_NAME = regex(r"\S*\d{2}\S*")
"""A class or id with a number in it may belong to one page alone."""
_LABEL = regex(r"[^\W\d]{2,}(?=\W*\Z)")
_LONGEST_LABEL = 12
_LEVELS = 2


def title_places(
    selection: Selection, candidates: Candidates[Title], ranked: list[Title]
) -> dict[str, Title]:
    """Return the title in each place. Lines above the text count too, since old sites have no headings."""
    outline, start = selection.outline, body_start(selection)
    near = range(min(start, len(outline.texts) - 1), max(start - 2 * NEAR, 0) - 1, -1)
    lines = (Title(without_permalink(outline.texts[block]), block) for block in near)
    offers = []
    for title in chain(
        ranked, (line for line in lines if len(line.text) <= TITLE_LENGTH and words(line.text))
    ):
        if title.block is None:
            offers += [(place, title) for place in _declared(candidates[title])]
        else:
            offers.append((_markup(outline, outline.boxes[title.block]), title))
    return _first_in_each(offers)


def author_places(byline: Byline, candidates: Candidates[str], ranked: list[str]) -> dict[str, str]:
    offers = []
    for author in ranked:
        name = author.partition(";")[0]
        places = list(_declared(candidates[author]))
        for block, line in byline.lines.items():
            if name in line:
                places.append(_shown(byline, block, line.find(name)))
                break
        offers += [(place, author) for place in places or ["elsewhere"]]
    return _first_in_each(offers)


def date_places(
    byline: Byline, candidates: Candidates[datetime.date], ranked: list[datetime.date]
) -> dict[str, datetime.date]:
    """Return the date in each place. Any date in the byline counts, even if it is not a candidate."""
    offers = [(place, day) for day in ranked for place in _declared(candidates[day])]
    for block, dates in byline.dates.items():
        offers += [(_shown(byline, block, start), day) for start, _, day in dates]
    placed = {day for _, day in offers}
    return _first_in_each([*offers, *(("elsewhere", day) for day in ranked if day not in placed)])


def _first_in_each(offers: Iterable[tuple[str, T]]) -> dict[str, T]:
    by_place: dict[str, T] = {}
    for place, value in offers:
        by_place.setdefault(_digest(place), value)
    return by_place


_digest = lru_cache(maxsize=1024)(digest_of)


def _declared(features: set[str]) -> Iterator[str]:
    return filter(_DECLARATION.match, sorted(features))


def _shown(byline: Byline, block: int, offset: int) -> str:
    """The markup around a value in a line, and the word before it."""
    before = byline.lines[block][:offset].replace(JOINT, " ")[-_LONGEST_LABEL:]
    label = _LABEL.search(before.lower())
    return f"{_markup(byline.outline, byline.node_at(block, offset + 1))} after {label[0] if label else ''}"


def _markup(outline: Outline, node: int) -> str:
    """The tags of a node and its parent, each with its first class or else its id."""
    steps = []
    for ancestor in islice(chain([node], outline.ancestors(node)), _LEVELS):
        element = outline.elements[ancestor]
        names = _NUMBERED_NAME.sub("", f"{element.attr('class') or ''} {element.attr('id') or ''}").split()
        steps.append(".".join([element.tag, *names[:1]]))
    return " < ".join(steps)
