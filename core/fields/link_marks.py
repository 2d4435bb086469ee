"""Links that the analyst marks for collecting. They are learned and kept as fields, but never exported."""

import re
from dataclasses import replace
from typing import Literal, TypeVar

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import Mark
from pagepith.core.fields.values import Record, Values
from pagepith.core.locators import evaluation
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase

NEXT, FOLLOW = LINK_FIELDS = "#next", "#follow"

V = TypeVar("V")

_CONTROLS = "button, input, a, [onclick], [role=button], [role=link], [class*=next i], [class*=more i]"


def link_mark(page: Page, kind: Literal["next", "follow"], xpath: str) -> Mark:
    """Return a mark of the link at or around an element. One link to follow stands for that of every row.

    The way to the next page may also be a button, which a browser then clicks.
    """
    if (name := f"#{kind}") not in LINK_FIELDS:
        raise RuleError(Phrase("A link is marked as “next” or “follow”."))
    elements = evaluation.find(page, xpath)
    links = [element.closest("a[href], link[href]") or element.select_one("a[href]") for element in elements]
    if name == NEXT and elements and links[0] is None and (control := elements[0].closest(_CONTROLS)):
        return Mark(
            name, page.paths.of(control), attribute=None if control.text.strip() else _named_by(control)
        )
    paths = [page.paths.of(link) for link in links if link is not None]
    if not paths:
        raise RuleError(Phrase("There is no link at {xpath}.", xpath=xpath))
    if name == NEXT:
        return Mark(name, paths[0], attribute="href")
    if len(paths) == 1:
        path = paths[0]
        wider = (path[: place.start()] + path[place.end() :] for place in re.finditer(r"\[\d+\]", path))
        paths = [max([path, *wider], key=lambda candidate: len(evaluation.find(page, candidate)))]
    if evaluation.find(page, xpath) == links and len(paths) > 1:
        return Mark(name, xpath, attribute="href")
    return Mark(name, " | ".join(paths), attribute="href")


def _named_by(control: Element) -> str | None:
    return next((name for name in ("value", "aria-label", "title", "class") if control.attr(name)), None)


def without_links(values: Values) -> Values:
    """The values without those of the marked links."""
    if values.fields.keys().isdisjoint(LINK_FIELDS):
        return values

    def others(fields: dict[str, list[V]]) -> dict[str, list[V]]:
        return {name: field_values for name, field_values in fields.items() if name not in LINK_FIELDS}

    records = Record(records=values.records).with_fields(others).records
    return replace(values, fields=others(values.fields), records=records)
