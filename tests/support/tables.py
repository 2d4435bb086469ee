"""Pages with one table of values, and columns of values read without a project."""

from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats.format import Evidence
from pagepith.core.fields.formats.guessing import guess_type
from pagepith.core.fields.types import Reader


def stock_page(heading, texts, language="en", number=0):
    rows = "".join(
        f"<tr><td>Item {number} {'abcdefgh'[n % 8]}</td><td>{t}</td></tr>" for n, t in enumerate(texts)
    )
    return (
        f"<html lang={language}><title>Stock {number}</title><h1>Stock {number}</h1>"
        f"<table><tr><th>Name</th><th>{heading}</th></tr>{rows}</table>"
    )


def taken_stock(project, heading, *columns, language="en"):
    """A page for each column of texts, of which the first gives its table to their template."""
    pages = [
        project.add_html(stock_page(heading, texts, language, n), f"https://shop.example/stock/{n}")
        for n, texts in enumerate(columns)
    ]
    project.learn()
    pages[0].take_list(0)
    return pages


def read_column(texts, language="en", heading="v", type=None):
    type = type or guess_type(Conversion(heading, evidence=Evidence(language)), texts)
    return Reader(language, str, {}).values(texts, Conversion(heading, type))


def shown(value):
    """Such as "12.5 EUR", "unread", "text", or "1.299 or 1299" for a value that waits."""
    if value.unread:
        return " or ".join(value.readings) or "unread"
    return " ".join(filter(None, (value.value or "text", value.currency, value.unit)))
