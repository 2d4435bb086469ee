"""Learning from some pages of a template where its title, author and date usually stand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pagepith.core.metadata.reading import read
from pagepith.core.metadata.usual import MetadataValue, UsualMetadata, UsualPlaces
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.text import digest_of

_NAMES = ("title", "author", "date")
_FEWEST_PAGES = 3
"""Nothing is learned from fewer pages than this, unless one of them is accepted."""
_CONSTANT_SHARE = 0.8
"""A title counts as constant if this share of the pages has it. A few pages may be unlike the rest."""
_REFUSALS = 2
"""A place is refused once this many accepted pages contradict it. A single page may be an exception."""


class MetadataExample(NamedTuple):
    page: Page
    selection: Selection
    accepted: Mapping[str, MetadataValue | None] | None
    """The title, author and date with which the page was accepted; None if it is not accepted."""
    is_part: bool = False
    """Whether the page is part of a longer document, whose pages all have one title."""


class _Seen(NamedTuple):
    """What one page shows of one of the three values."""

    value: MetadataValue | None
    is_clear: bool
    offers: Mapping[str, MetadataValue]


def usual_metadata(examples: Sequence[MetadataExample]) -> UsualMetadata:
    """Learn where the pages have their metadata. No two of the examples may have the same text."""
    if len(examples) < _FEWEST_PAGES and all(example.accepted is None for example in examples):
        return UsualMetadata()
    seen = [_seen(example, ()) for example in examples]
    titles = [fields["title"] for example, fields in zip(examples, seen, strict=True) if not example.is_part]
    if constant := _constant_titles(titles):
        seen = [_seen(example, constant) for example in examples]
    return UsualMetadata(
        tuple(_places(name, examples, [fields[name] for fields in seen]) for name in _NAMES), constant
    )


def _seen(example: MetadataExample, constant: tuple[str, ...]) -> dict[str, _Seen]:
    page, selection = example.page, example.selection

    def work() -> dict[str, _Seen]:
        suggested = read(page, selection, UsualMetadata(constant_titles=constant)).suggested
        return {
            name: _Seen(suggestion.value, suggestion.is_clear, suggestion.places())
            for name, suggestion in suggested.items()
        }

    return cached_on_page(page, (_seen, bool(constant)), (selection.kept_runs, constant), work)


def _constant_titles(titles: Sequence[_Seen]) -> tuple[str, ...]:
    """Return the digests of the titles that nearly all pages offer, if any page would take one of them."""
    page_counts = Counter(text for seen in titles for text in {seen.value, *seen.offers.values()})
    least = max(_FEWEST_PAGES, _CONSTANT_SHARE * len(titles))
    constant = {str(text) for text, count in page_counts.items() if text and count >= least}
    is_needed = any(seen.value in constant for seen in titles)
    return tuple(sorted(map(digest_of, constant))) if is_needed else ()


def _places(name: str, examples: Sequence[MetadataExample], seen: Sequence[_Seen]) -> UsualPlaces:
    """Learn the usual places of one field.

    If an accepted page has a place, the accepted pages decide about it. Otherwise all pages vote.
    """
    accepted_for, accepted_against, votes_for, votes_against, clear = (Counter[str]() for _ in range(5))
    values = []
    for example, shown in zip(examples, seen, strict=True):
        value = shown.value if example.accepted is None else example.accepted[name]
        values.append(value)
        right = [place for place, offered in shown.offers.items() if offered == value]
        wrong = shown.offers.keys() - right
        votes_for.update(right)
        votes_against.update(wrong)
        if shown.is_clear:
            clear.update(right)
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
