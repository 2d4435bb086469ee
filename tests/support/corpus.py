"""The labelled pages, through the scorer that comes with them."""

import importlib.util
import re
from functools import cache

from lxml import etree

from support.shared import SHARED


@cache
def scorer():
    spec = importlib.util.spec_from_file_location("score", SHARED / "bench" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def rows(name):
    """One set's pages, each a dict with `id`, `url`, `site`, `kind`, `html` and its labels."""
    return [without_soft_hyphens(row) for row in scorer().load(SHARED / "corpus" / name)]


def without_soft_hyphens(row):
    """No result has them, and the scorer would take each for the end of a word."""
    return row | {key: row[key].replace("\xad", "") for key in ("text", "story", "more") if row.get(key)}


def book_values(book):
    """The labels of an swde page, and its price, which has none."""
    keys = {"title": "title", "author": "author", "publisher": "publisher"}
    keys |= {"published": "publication_date", "isbn": "isbn_13"}
    found = {name: [" ".join(v.split()).lstrip(": ") for v in book["fields"][keys[name]]] for name in keys}
    text = " ".join(etree.HTML(book["html"]).xpath("string()").split())
    return found | {"price": [re.search(r"Online Price: ?(\$[\d.]+)", text)[1]]}
