"""Where a template's pages usually have their title, author and date, and how that settles a page's own."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pagepith.core.phrase import Phrase

MetadataValue = str | datetime.date

_UNCLEAR = Phrase("The page does not make this clear.")
_ELSEWHERE = Phrase("The site's other pages do not have it in this place.")
_MISSING = Phrase("All the site's other pages have one.")


@dataclass(frozen=True)
class UsualPlaces:
    """Of the title, the author or the date. A place is the digest of a declaration's name or of markup."""

    name: str
    places: tuple[str, ...] = ()
    """The most trusted first."""
    confirmed: tuple[str, ...] = ()
    """Those of them that need no question: an accepted page has its value there, or most pages are clear."""
    refused: tuple[str, ...] = ()
    """Accepted pages have shown that what stands there is wrong."""
    is_always_given: bool = False


@dataclass(frozen=True)
class UsualMetadata:
    fields: tuple[UsualPlaces, ...] = ()
    constant_titles: tuple[str, ...] = ()
    """The digests of headings and declared titles that all the pages have, such as the site's name."""

    def places_of(self, name: str) -> UsualPlaces | None:
        return next((each for each in self.fields if each.name == name), None)


class Settled(NamedTuple):
    value: MetadataValue | None
    doubt: str | None = None
    """Why the analyst should be asked about it."""


def settled_alone(value: MetadataValue | None, is_clear: bool) -> Settled:
    """For a page that has no site to be compared with."""
    return Settled(value, None if is_clear or value is None else _UNCLEAR)


def settled_by_site(
    value: MetadataValue | None, is_clear: bool, offers: Mapping[str, MetadataValue], usual: UsualPlaces
) -> Settled:
    """`value` is what the page alone suggests, and `offers` has what stands in each of its places."""
    offered = {place: offers[place] for place in usual.places if place in offers}
    if not offered:
        own = [place for place, each in offers.items() if each == value]
        if value is None or (own and set(own).issubset(usual.refused)):
            return Settled(None, _MISSING if usual.is_always_given else None)
        return Settled(value, _ELSEWHERE)

    if value not in offered.values():
        value, is_clear = next(iter(offered.values())), False
    is_confirmed = any(offered.get(place) == value for place in usual.confirmed)
    # A declared title may have lost the part after a dash, and a declared author the other names.
    places_agree = all(str(each) in str(value) for each in offered.values())
    return Settled(value, None if is_clear or (is_confirmed and places_agree) else _UNCLEAR)
