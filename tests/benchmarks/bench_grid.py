"""CPU time of the grid's query and of a workbook, with 100,000 records."""

import resource
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Figure, seconds
from pagepith.core import Column, Export, Project, run_export
from pagepith.core.project.grid import Condition, GridQuery

PAGES, ROWS = 200, 500
TEMPLATE = """pagepith_templates = 2
[[template]]
name = "List"
url_patterns = ["shop.example/*"]
record = [{name = "records", expression = "li"}]
field = [
    {name = "name", expression = "a", record = "records"},
    {name = "link", expression = "a", attribute = "href", record = "records"},
    {name = "maker", expression = "u", record = "records"},
    {name = "price", expression = "b", record = "records"},
    {name = "day", expression = "i", record = "records"},
]
conversion = [
    {name = "link", type = "address"}, {name = "price", type = "money"}, {name = "day", type = "date"},
]
"""


def row(n):
    price, day = n * 7919 % 100_000 / 100, f"2024-{n % 12 + 1}-{n % 28 + 1}"
    return f"<li><a href=/p/{n}>Thing {n}</a> <u>Maker {n % 97}</u> <b>${price}</b> <i>{day}</i>"


def timed(name, work):
    taken = seconds(work)
    return Figure(
        f"{name}, seconds", taken, "", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB"
    )


def fill(project, folder):
    (folder / "list.toml").write_text(TEMPLATE)
    for page in range(PAGES):
        rows = "".join(map(row, range(page * ROWS, (page + 1) * ROWS)))
        project.add_html(f"<html lang=en><h1>Things</h1><ul>{rows}", f"https://shop.example/{page}")
    project.import_templates(folder / "list.toml")


def figures():
    with TemporaryDirectory() as name, Project((folder := Path(name)) / "list.pith") as project:
        fill(project, folder)
        yield timed("recheck", project.recheck)
        columns = tuple(map(Column, ["name", "link", "maker", "price", "day"]))
        yield timed("workbook", lambda: run_export(project, folder / "list.xlsx", Export(columns=columns)))
        by_price = GridQuery(sort="price")
        for name, query in {
            "first query": GridQuery(),
            "sort": by_price,
            "scroll": replace(by_price, offset=90_000),
            "filter a column": GridQuery(conditions=(Condition("price", "at-least", "500"),)),
            "search all columns": GridQuery(conditions=(Condition("", "contains", "maker 5"),)),
        }.items():
            yield timed(name, lambda query=query: project.grid(query))
        project.page(1).set_field("title", "Typed")
        project.recheck()
        yield timed("after an edit", lambda: project.grid(by_price))
        assert project.grid(by_price).total == PAGES * ROWS
