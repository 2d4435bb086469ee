from datetime import datetime
from pathlib import Path

import pytest
from lxml import etree
from openpyxl import load_workbook

from pagepith.core import run_export
from support import bookshop, corpus
from support.command import pagepith


@pytest.mark.shared
def test_150_books_become_a_workbook_and_valid_xml(empty_project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    books = corpus.rows("swde")[:150]
    pages = [empty_project.add_html(book["html"], book["url"]) for book in books]
    empty_project.learn()
    wanted = list(map(corpus.book_values, books))
    for at in (0, 1, *[at for at, each in enumerate(wanted) if each["author"][1:]][:2]):
        blocks = pages[at].document().blocks
        for name, value in ((name, value) for name, values in wanted[at].items() for value in values):
            holders = (b for b in blocks if value in b.text and (name != "price" or "Online" in b.text))
            pages[at].mark(name, min(holders, key=lambda block: len(block.text)).xpath, text=value)

    pagepith("export", empty_project.path, "--columns", bookshop.COLUMNS, "--save", "books", "-o", "a.xlsx")
    run_export(empty_project, "b.xlsx", "books")
    assert Path("a.xlsx").read_bytes() == Path("b.xlsx").read_bytes()
    rows = list(load_workbook("a.xlsx").active.values)[1:]
    for row, each, book in zip(rows, wanted, books, strict=True):
        title, author, publisher, month, isbn, price = map("\n".join, each.values())
        date = datetime.strptime(month, "%B %Y")
        assert row == (title, author, publisher, date, isbn, float(price[1:]), book["url"])

    Path("trade.toml").write_text(bookshop.MAPPING, encoding="utf-8")
    pagepith("export", empty_project.path, "--mapping", "trade.toml", "-o", "books.xml")
    tree = etree.parse("books.xml")
    etree.XMLSchema(etree.XML(bookshop.SCHEMA)).assertValid(tree)
    assert len(tree.findall("{*}Product/{*}Price")) == 150
