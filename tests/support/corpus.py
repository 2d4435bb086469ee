"""The labelled pages, through the scorer that comes with them."""

import importlib.util
import re
import sys
from functools import cache

from lxml import etree

from support.shared import SHARED


def _script(name):
    spec = importlib.util.spec_from_file_location(name, SHARED / "bench" / f"{name}.py")
    # One scorer imports the other by this name.
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def scorer():
    return _script("score")


@cache
def label_scorer():
    scorer()
    return _script("score_labels")


def annotated_rows():
    """The pages of `modern` that have roles and labels."""
    return label_scorer().labelled(SHARED / "corpus" / "modern")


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
