"""From bytes to XML with metadata, against trafilatura's XML with metadata, in CPU time."""

from contextlib import contextmanager
from functools import partial

import trafilatura

from benchmarks.measure import Figure, seconds
from pagepith.core import extract
from support import corpus

TARGETS = {"wcxb": 4.5, "daniel": 2.2, "magic": 2.2, "fundus": 2.2, "zyte": 2.2}
PAGES_A_SET = 150
TAUGHT_PAGES, PAGES_A_SITE = 3, 8


def sample(name, start=0):
    rows = corpus.rows(name)
    return rows[start :: max(len(rows) // PAGES_A_SET, 1)]


def set_region(page, _):
    selection = page.document().selection
    outline = selection.outline
    root = max(selection.roots, key=lambda node: len(outline.text_in(node)))
    page.set_region(page.document().page.paths.of(outline.elements[root]))


def correct(page, row):
    corpus.scorer().correct(page, row["text"])


@contextmanager
def taught(teach, pages):
    """A project that was taught on a few pages of each daniel site, and other pages of those sites."""
    sites = corpus.scorer().by_site(corpus.rows("daniel"), 2 * PAGES_A_SITE).values()
    seen = [row for rows in sites for row in rows[:PAGES_A_SITE]]
    with corpus.scorer().project_of(seen) as (project, added):
        for place, (page, row) in enumerate(zip(added, seen, strict=True)):
            if place % PAGES_A_SITE < pages:
                teach(page, row)
        yield project, [row for rows in sites for row in rows[PAGES_A_SITE : 2 * PAGES_A_SITE]]


def compared(name, read, rows, target=""):
    """The two take turns on each page, which neither has seen. The first page only warms them up."""
    tools = (
        lambda row: read(row["html"], row["url"]).to_xml(),
        lambda row: trafilatura.extract(row["html"], row["url"], output_format="xml", with_metadata=True),
    )
    times = [[seconds(partial(tool, row)) for tool in tools] for row in rows][1:]
    ours, theirs = (1000 * sum(column) / len(times) for column in zip(*times, strict=True))
    detail = f"{ours:.1f} ms against {theirs:.1f} ms, {len(times)} pages"
    return Figure(f"Times as fast as trafilatura, {name}", theirs / ours, target, detail)


def figures():
    for name, target in TARGETS.items():
        yield compared(name, extract, sample(name), f">= {target}")
    with taught(set_region, 1) as (project, rows):
        yield compared("region set by a click", project.extract, rows, ">= 10")
    with taught(correct, TAUGHT_PAGES) as (project, rows):
        yield compared("three pages a site accepted", project.extract, rows)
