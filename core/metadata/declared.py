"""What a page declares about itself in `meta` tags and JSON-LD."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.text import one_line

Item = Mapping[str, object]

VALUE_LENGTH = 500
"""No title, name or date is longer."""

_STORY = regex(r"Article|Posting|Report|Recipe|Question|HowTo|Thesis|Episode")
_PAGE = regex(r"Page\b|CreativeWork|Product|Course|Book|Blog\b")
_NAMING = {"name", "givenName", "familyName"}
_JSON_START = regex(r"(?:(?<!CDATA)\[\s*)?\{")
_TAG = regex(r"</?(?:b|br|em|i|span|strong|sub|sup)\b[^<>]*>")


def clean(value: str) -> str:
    """A declared value as plain text. Generators often escape it twice, or leave emphasis in it."""
    return one_line(_TAG.sub("", html.unescape(value[:VALUE_LENGTH])))


@per_page
def json_ld(page: Page) -> list[object]:
    """The value of each JSON-LD script that can be parsed, despite raw newlines in it or CDATA around it."""
    values, decoder = [], json.JSONDecoder(strict=False)
    for script in page.tree.select("script[type*='ld+json' i]"):
        if start := _JSON_START.search(source := script.text):
            with suppress(ValueError, RecursionError):
                values.append(decoder.raw_decode(source, start.start())[0])
    return values


@per_page
def window_title(page: Page) -> str:
    title = page.tree.select_one("title")
    return clean(title.text) if title and not title.closest("svg") else ""


class PageDeclarations:
    """A page's window title, `meta` tags and JSON-LD.

    The page caches this object, so it must not refer back to the page. With such a cycle, only the garbage
    collector could free the page.
    """

    def __init__(self, page: Page) -> None:
        self.window_title, self._json_ld = window_title(page), json_ld(page)
        self._metas: dict[str, list[str]] = {}
        for meta in page.tree.select("meta"):
            if content := meta.attr("content"):
                for name in {meta.attr("name"), meta.attr("property") or meta.attr("http-equiv")}:
                    if name:
                        self._metas.setdefault(name.strip().lower(), []).append(content)

    def metas(self, names: str) -> Iterator[list[str]]:
        """Yield the contents of each `meta` name that the page has. `names` is separated by spaces."""
        for name in names.split():
            if name in self._metas and (values := list(filter(None, map(clean, self._metas[name])))):
                yield values

    def meta(self, names: str) -> str | None:
        return next((values[0] for values in self.metas(names)), None)

    def metas_like(self, pattern: re.Pattern[str]) -> Iterator[tuple[str, list[str]]]:
        """Each `meta` name that matches, with its contents."""
        return ((name, [*map(clean, self._metas[name])]) for name in filter(pattern.search, self._metas))

    @cached_property
    def items(self) -> list[Item]:
        """The things that JSON-LD describes, without those that are only properties of others."""
        waiting = self._json_ld[::-1]
        items: list[Item] = []
        while waiting:
            value = waiting.pop()
            if isinstance(value, list):
                waiting += reversed(value)
            elif isinstance(value, dict):
                items.append(value)
                waiting += (value.get("mainEntity"), value.get("@graph"))
        return items

    @cached_property
    def stories(self) -> list[Item]:
        """Articles, posts and the like."""
        return [item for item in self.items if _STORY.search(kind(item))]

    @cached_property
    def pages(self) -> list[Item]:
        return [item for item in self.items if _PAGE.search(kind(item))]

    def names(self, value: object) -> list[str]:
        """The names of the people or organisations that a property holds or refers to."""
        names = []
        for entry in value if isinstance(value, list) else [value]:
            key = entry.get("@id") if isinstance(entry, dict) else entry
            has_name = isinstance(entry, dict) and "name" in entry
            described = entry if has_name else self._by_id.get(text(key), entry)
            if isinstance(described, dict):
                full_name = f"{text(described.get('givenName'))} {text(described.get('familyName'))}"
                described = text(described.get("name")) or full_name
            if name := text(described):
                names.append(name)
        return names

    @cached_property
    def _by_id(self) -> dict[str, Item]:
        return {key: item for item in self.items if (key := text(item.get("@id"))) and item.keys() & _NAMING}


@per_page
def declarations_of(page: Page) -> PageDeclarations:
    return PageDeclarations(page)


def kind(item: Item) -> str:
    kinds = item.get("@type")
    return " ".join(k for k in (kinds if isinstance(kinds, list) else [kinds]) if isinstance(k, str))


def text(value: object) -> str:
    """Return a property's value as plain text. If it has several values, use the first."""
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("@value")
    return clean(value) if isinstance(value, str) else ""
