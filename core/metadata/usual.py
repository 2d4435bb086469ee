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
    """Where a template's pages have one field: the title, the author or the date.

    A place is the digest of a declaration's name, or of the markup around the value.
    """

    name: str
    places: tuple[str, ...] = ()
    """The most trusted first."""
    confirmed: tuple[str, ...] = ()
    """The places that need no question: an accepted page has its value there, or most pages are clear."""
    refused: tuple[str, ...] = ()
    """The places whose value accepted pages have shown to be wrong."""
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
    """Settle a value for a page that has no site to be compared with."""
    return Settled(value, None if is_clear or value is None else _UNCLEAR)


def settled_by_site(
    value: MetadataValue | None, is_clear: bool, offers: Mapping[str, MetadataValue], usual: UsualPlaces
) -> Settled:
    """Settle a value by the site's usual places.

    `value` is what the page alone suggests, and `offers` has the value in each of the page's places.
    """
    offered = {place: offers[place] for place in usual.places if place in offers}
    if not offered:
        value_places = [place for place, offer in offers.items() if offer == value]
        if value is None or (value_places and set(value_places).issubset(usual.refused)):
            return Settled(None, _MISSING if usual.is_always_given else None)
        return Settled(value, _ELSEWHERE)

    if value not in offered.values():
        value, is_clear = next(iter(offered.values())), False
    is_confirmed = any(offered.get(place) == value for place in usual.confirmed)
    # A declared title may have lost the part after a dash, and a declared author the other names.
    places_agree = all(str(offer) in str(value) for offer in offered.values())
    return Settled(value, None if is_clear or (is_confirmed and places_agree) else _UNCLEAR)
