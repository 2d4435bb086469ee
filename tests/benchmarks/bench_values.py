"""Types every column of four sets, and prints a seeded draw of the values to read against their pages.

The sets have no labels for typed values, so a reader must say which are right. Set `VALUES_SEED` to draw
other values.
"""

import os
import random
from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.measure import Figure
from pagepith.core.fields.conversions import FORMATTED_TYPES
from support import corpus

DRAWN = 200


class Cell(NamedTuple):
    page: str
    language: str | None
    column: str
    value: object


def cells_of(name):
    """A site's first page gives its list, or its values, to the other pages of its template."""
    sites = defaultdict(list)
    for row in corpus.rows(name):
        sites[row["site"]].append(row)
    for rows in sites.values():
        with corpus.scorer().project_of(rows) as (project, pages):
            for page in pages:
                take(page, is_list=name in ("courts", "lists"))
            project.recheck()
            for row, page in zip(rows, pages, strict=True):
                document = page.document()
                for column, values in document.value_tree.fields.items():
                    yield from (Cell(row["id"], document.metadata.language, column, each) for each in values)


def take(page, is_list):
    if page.template and page.template.field_types():
        return
    if is_list and page.document().proposed_records:
        page.take_list(0)
    elif not is_list and (names := list(page.document().proposed_fields)):
        page.take_fields(names)


def outcome(value):
    return "waiting" if value.readings else "unread" if value.unread else "read"


def draw(cells, seed):
    """By turns from each column, so that one long table does not fill the draw."""
    chance, columns = random.Random(seed), defaultdict(list)
    for cell in cells:
        columns[cell.page, cell.column].append(cell)
    turns = [
        (turn, chance.random(), cell) for own in columns.values() for turn, cell in shuffled(own, chance)
    ]
    return [cell for *_, cell in sorted(turns, key=lambda each: each[:2])]


def shuffled(cells, chance):
    return enumerate(chance.sample(cells, len(cells)))


def figures():
    names, drawn = ("courts", "lists", "products", "details"), []
    for name in names:
        typed = [cell for cell in cells_of(name) if cell.value.type in FORMATTED_TYPES]
        counts = Counter(outcome(cell.value) for cell in typed)
        detail = f"of {len(typed):,}; {counts['unread']} unread, {counts['waiting']} waiting"
        yield Figure(f"typed values that are read, {name}", counts["read"] / len(typed), "", detail)
        drawn += draw(typed, int(os.environ.get("VALUES_SEED", "1")))[: DRAWN // len(names)]
    for page, language, column, value in drawn:
        parts = [value.value or outcome(value), value.currency, value.unit, *value.readings]
        print(f"  {page} [{language}] {column}: {value.text!r} => {' '.join(filter(None, parts))}")
    counts = Counter(outcome(cell.value) for cell in drawn)
    detail = f"of {len(drawn)}; {counts['unread']} unread, {counts['waiting']} waiting"
    yield Figure("drawn values that are read", counts["read"] / len(drawn), "", detail)
