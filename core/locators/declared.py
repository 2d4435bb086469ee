"""Expressions for what a page declares in JSON-LD, microdata and `meta` tags, shown or not.

`declared:Product.offers.price` follows properties from the page's own item of a type, and
`declared:meta.og:title` reads a `meta` tag.
"""

import html
import re
from collections.abc import Iterator

from pagepith.core.metadata.declared import Item, declarations_of, kind
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.text import one_line

PREFIX = "declared:"

_FORM = regex(rf"{PREFIX}(\w+)\.(\S+)")
_VALUE_ATTRIBUTES = {"img": "src", "link": "href", "time": "datetime", "data": "value"}


def is_declared(expression: str) -> bool:
    return _FORM.fullmatch(expression) is not None


def declared_texts(page: Page, expression: str) -> list[str]:
    """The values of the first item that has any. A property that holds an item gives its name or address."""
    name, _, path = expression.removeprefix(PREFIX).partition(".")
    if name == "meta":
        return next(declarations_of(page).metas(path.lower()), [])
    texts = (list(_texts(page, item, path.split("."))) for item in own_items(page).get(name, []))
    return next(filter(None, texts), [])


def declared_expressions(page: Page) -> Iterator[str]:
    """Yield an expression for each property of the page's own items, then for those of nested items."""
    items = [(name, of_type[0]) for name, of_type in own_items(page).items() if of_type and name]
    properties = [
        (f"{name}.{key}", item[key]) for name, item in items for key in filter(str.isidentifier, item)
    ]
    yield from (PREFIX + path for path, _ in properties)
    for path, value in properties:
        inner = value[0] if isinstance(value, list) and value else value
        if isinstance(inner, dict):
            yield from (f"{PREFIX}{path}.{key}" for key in filter(str.isidentifier, inner))


@per_page
def own_items(page: Page) -> dict[str, list[Item]]:
    """Return the items that are about the page itself, by type, with JSON-LD before microdata.

    If the items of one type have different names, only those that the page's title names are returned.
    """
    by_type: dict[str, list[Item]] = {}
    for item in (*declarations_of(page).items, *_microdata(page)):
        for name in kind(item).split():
            by_type.setdefault(re.split(r"\W", name.rstrip("/"))[-1], []).append(item)
    titles = " ".join(one_line(title.text) for title in page.tree.select("title, h1")[:3]).casefold()
    for name, items in by_type.items():
        names = [next(_texts(page, item, ["name"]), "").casefold() for item in items]
        if len(set(names) - {""}) > 1:
            by_type[name] = [
                item
                for item, item_name in zip(items, names, strict=True)
                if item_name and item_name in titles
            ]
    return by_type


def _texts(page: Page, item: Item, path: list[str]) -> Iterator[str]:
    values: list[object] = [item]
    for name in path:
        held = (value.get(name) for value in values if isinstance(value, dict))
        values = [inner for value in held for inner in (value if isinstance(value, list) else [value])]
    for value in values:
        if isinstance(value, dict):
            value = value.get("text") or next(iter(declarations_of(page).names(value)), value.get("url"))
        if type(value) in (str, int, float) and (text := one_line(html.unescape(str(value)))):
            yield text


def _microdata(page: Page) -> list[Item]:
    """Return the page's microdata items in the shape of JSON-LD.

    The parser's own reader is not used because it ignores `content`, which shops put on any tag.
    """
    items: dict[Element, dict[str, list[object]]] = {}
    for element in page.tree.select("[itemscope], [itemprop]"):
        if "itemscope" in element.attrs:
            items[element] = {"@type": [*(element.attr("itemtype") or "").split()]}
        if isinstance(element.parent, Element) and (owner := element.parent.closest("[itemscope]")) in items:
            written = element.attr("content") or element.attr(_VALUE_ATTRIBUTES.get(element.tag, "content"))
            for name in (element.attr("itemprop") or "").split():
                items[owner].setdefault(name, []).append(items.get(element) or written or element.text)
    return [item for element, item in items.items() if element.attr("itemprop") in (None, "", "mainEntity")]
