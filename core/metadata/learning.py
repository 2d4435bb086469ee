"""Learning from some pages of a template where its title, author and date usually stand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pagepith.core.metadata.reading import read
from pagepith.core.metadata.usual import MetadataValue, UsualMetadata, UsualPlaces
from pagepith.core.page.page import Page, unless_changed
from pagepith.core.page.selection import Selection
from pagepith.core.text import digest_of

_NAMES = ("title", "author", "date")
_FEWEST_PAGES = 3
"""Fewer pages than this show nothing usual, unless one is accepted."""
_CONSTANT_SHARE = 0.8
"""A title on this share of the pages is on all of them, but for a few that are unlike the rest."""
_REFUSALS = 2
"""One accepted page that goes against a place may be an exception."""


class MetadataExample(NamedTuple):
    page: Page
    selection: Selection
    accepted: Mapping[str, MetadataValue | None] | None
    """The title, author and date with which it was accepted."""
    is_part: bool = False
    """It is one of the pages of a longer document, which all have one title."""


class _Seen(NamedTuple):
    """What one page shows of one of the three values."""

    value: MetadataValue | None
    is_clear: bool
    offers: Mapping[str, MetadataValue]


def usual_metadata(examples: Sequence[MetadataExample]) -> UsualMetadata:
    """The pages must differ in their text."""
    if len(examples) < _FEWEST_PAGES and all(each.accepted is None for each in examples):
        return UsualMetadata()
    seen = [_seen(each, ()) for each in examples]
    titles = [own["title"] for each, own in zip(examples, seen, strict=True) if not each.is_part]
    if constant := _constant_titles(titles):
        seen = [_seen(each, constant) for each in examples]
    return UsualMetadata(
        tuple(_places(name, examples, [own[name] for own in seen]) for name in _NAMES), constant
    )


def _seen(example: MetadataExample, constant: tuple[str, ...]) -> dict[str, _Seen]:
    page, selection = example.page, example.selection

    def work() -> dict[str, _Seen]:
        suggested = read(page, selection, UsualMetadata(constant_titles=constant)).suggested
        return {name: _Seen(each.value, each.is_clear, each.places()) for name, each in suggested.items()}

    return unless_changed(page, (_seen, bool(constant)), (selection.kept_runs, constant), work)


def _constant_titles(titles: Sequence[_Seen]) -> tuple[str, ...]:
    """Those that nearly all the pages offer, and that some page would otherwise take."""
    pages = Counter(text for each in titles for text in {each.value, *each.offers.values()})
    least = max(_FEWEST_PAGES, _CONSTANT_SHARE * len(titles))
    constant = {str(text) for text, count in pages.items() if text and count >= least}
    is_needed = any(each.value in constant for each in titles)
    return tuple(sorted(map(digest_of, constant))) if is_needed else ()


def _places(name: str, examples: Sequence[MetadataExample], seen: Sequence[_Seen]) -> UsualPlaces:
    """Accepted pages decide about the places that they have. The other pages vote on the rest."""
    accepted_for, accepted_against, votes_for, votes_against, clear = (Counter[str]() for _ in range(5))
    values = []
    for example, own in zip(examples, seen, strict=True):
        values.append(value := own.value if example.accepted is None else example.accepted[name])
        right = [place for place, offered in own.offers.items() if offered == value]
        wrong = own.offers.keys() - right
        votes_for.update(right)
        votes_against.update(wrong)
        clear.update(right if own.is_clear else ())
        if example.accepted is not None:
            accepted_for.update(right)
            accepted_against.update(wrong)

    def is_usual(place: str) -> bool:
        if accepted_for[place] or accepted_against[place]:
            return accepted_for[place] > accepted_against[place]
        return votes_for[place] > max(votes_against[place], 1)

    places = sorted(
        filter(is_usual, votes_for), key=lambda p: (-accepted_for[p], votes_against[p] - votes_for[p], p)
    )
    confirmed = [place for place in places if accepted_for[place] or 2 * clear[place] > votes_for[place]]
    refused = sorted(p for p, count in accepted_against.items() if count >= _REFUSALS and not accepted_for[p])
    is_always_given = len(values) >= _FEWEST_PAGES and None not in values
    return UsualPlaces(name, tuple(places), tuple(confirmed), tuple(refused), is_always_given)
