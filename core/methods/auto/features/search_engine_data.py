"""What a page says of itself to search engines, as far as the model reads it."""

from typing import NamedTuple

from pagepith.core.metadata.declared import json_ld
from pagepith.core.page.page import Page
from pagepith.core.regex import regex

LONGEST_SUMMARY = 240
"""Only this many characters of a title or description are read."""

MOST_TYPES = 8
MOST_SUMMARIES = 4
"""How many types and descriptions are read from structured data."""

_SUMMARY_KEYS = frozenset({"description", "articleBody", "text"})
_LEAST_SUMMARY, _SUMMARY_START = 20, 100
_PATH = regex(r"//[^/]*(/[^?#]{0,60})")
_LETTERS = regex(r"(?<=/)[a-z]{1,12}(?![^/.])")
_DECLARATIONS = "title, meta, link[rel=canonical]"


class SearchEngineData(NamedTuple):
    title: str
    description: str
    kind: str
    """Words for the kind of page: its structured types and the folders of its canonical address."""


def _types_and_summaries(page: Page) -> tuple[list[str], list[str]]:
    """Return the types and descriptions at any depth of the page's JSON-LD, in the order written."""
    types, summaries = [], []
    waiting: list[tuple[str, object]] = [("", json_ld(page))]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += reversed(value.items())
        elif isinstance(value, list):
            waiting += [(key, item) for item in reversed(value[:1] if key == "@type" else value)]
        elif isinstance(value, str):
            if key == "@type" and value.isalnum():
                types.append(value)
            elif key in _SUMMARY_KEYS and len(value) >= _LEAST_SUMMARY:
                summaries.append(value[:_SUMMARY_START])
    return types, summaries


def search_engine_data_of(page: Page) -> SearchEngineData:
    declared: dict[str | None, str] = {}
    for element in page.tree.select(_DECLARATIONS):
        tag = element.tag
        if tag == "meta":
            declared[element.attr("property") or element.attr("name")] = element.attr("content") or ""
        elif tag not in declared:
            declared[tag] = element.attr("href") or element.text
    structured_types, summaries = _types_and_summaries(page)
    types = list(dict.fromkeys([declared.get("og:type", "")[:20], *structured_types]))[:MOST_TYPES]
    path = _PATH.search(declared.get("link") or declared.get("og:url", ""))
    folders = _LETTERS.findall(path[1]) if path else []
    description = (declared.get("description") or declared.get("og:description", ""))[:LONGEST_SUMMARY]
    return SearchEngineData(
        (declared.get("og:title") or declared.get("title", ""))[:LONGEST_SUMMARY],
        " ".join((description, *summaries[:MOST_SUMMARIES])),
        # A letter in front keeps these apart from classes of the same name.
        " ".join([f"y{name.lower()}" for name in types if name] + [f"z{folder}" for folder in folders]),
    )
