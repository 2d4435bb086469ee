"""What a page's field rules found."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pagepith.core.page.dom import Element


class Value(NamedTuple):
    text: str
    element: Element


@dataclass(frozen=True)
class Values:
    fields: dict[str, list[Value]] = field(default_factory=dict)
    """Every field of the template, with an empty list for one that the page lacks."""
    records: list[dict[str, str]] = field(default_factory=list)
    """Each has every field of the record, with "" for one that it lacks."""
    record_elements: list[Element] = field(default_factory=list)
    """Where each record starts."""
    lost: bool = False
    """True if the page no longer has the layout that the rules were learned on, so it must be flagged."""
