"""What a page says of itself to search engines, as far as the model reads it."""

import re
from typing import NamedTuple

from pagepith.core.page.page import Page

LONGEST_SUMMARY = 240
"""Characters read of a title or description."""

MOST_TYPES = 8
MOST_SUMMARIES = 4
"""How many types and descriptions are read from structured data."""

# JSON-LD is searched, not parsed: parsing would cost more than the rest of the features together.
_TYPE = re.compile(r'"@type"\s*:\s*\[?\s*"(\w{1,40})"')
_SUMMARY = re.compile(r'"(?:description|articleBody|text)"\s*:\s*"([^"]{20,100})')
_PATH = re.compile(r"//[^/]*(/[^?#]{0,60})")
_LETTERS = re.compile(r"(?<=/)[a-z]{1,12}(?![^/.])")
_DECLARATIONS = 'title, meta, link[rel=canonical], script[type="application/ld+json"]'


class SearchEngineData(NamedTuple):
    title: str
    description: str
    kind: str
    """Words for the kind of page: its structured types and the folders of its canonical address."""


def declared_by(page: Page) -> SearchEngineData:
    said: dict[str | None, str] = {}
    structured = ""
    for element in page.tree.select(_DECLARATIONS):
        tag = element.tag
        if tag == "meta":
            said[element.attr("property") or element.attr("name")] = element.attr("content") or ""
        elif tag == "script":
            structured += element.text
        elif tag not in said:
            said[tag] = element.attr("href") or element.text
    types = list(dict.fromkeys([said.get("og:type", "")[:20], *_TYPE.findall(structured)]))[:MOST_TYPES]
    path = _PATH.search(said.get("link") or said.get("og:url", ""))
    folders = _LETTERS.findall(path[1]) if path else []
    description = (said.get("description") or said.get("og:description", ""))[:LONGEST_SUMMARY]
    return SearchEngineData(
        (said.get("og:title") or said.get("title", ""))[:LONGEST_SUMMARY],
        " ".join((description, *_SUMMARY.findall(structured)[:MOST_SUMMARIES])),
        # A letter in front keeps these apart from classes of the same name.
        " ".join([f"y{name.lower()}" for name in types if name] + [f"z{folder}" for folder in folders]),
    )
