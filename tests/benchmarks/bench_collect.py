"""Collecting from a server on the loopback address: memory over 10,000 pages, and Python's whole manual."""

import resource
import tempfile
import time
from pathlib import Path

from benchmarks.measure import Figure
from pagepith.core import Project
from support import manual
from support.web import Handler, Server

PAGES = 10_000
PER_LIST = 50


class _Site(Handler):
    """Writes each page when it is asked for and notes nothing, so that its own memory is flat."""

    def do_GET(self):
        kind, _, number = self.path[1:].partition("/")
        if kind == "list":
            first = int(number) * PER_LIST
            rows = (
                f'<li><a href="/story/{n}">The story of number {n}</a>'
                for n in range(first, first + PER_LIST)
            )
            following = f'<a href="{int(number) + 1}">Next page</a>' * (first + PER_LIST < PAGES)
            body = f'<ul class="rows">{"".join(rows)}</ul>{following}'
        else:
            body = f"<h1>Story {number}</h1><p>This is all that there is to say of number {number}."
        self.answer(200, {"Content-Type": "text/html"}, body.encode())


def _memory(folder):
    peaks = {}

    def note(page_id):
        if page_id in (PAGES // 10, PAGES):
            peaks[page_id] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    with Server(_Site) as site, Project(folder / "many.pith") as project:
        began = time.process_time()
        found = project.collect(site.url + "/list/0", on_page=note, pause=0, limit=2 * PAGES)
    early, late = peaks.values()
    yield Figure("Pages collected", found.new, f"= {PAGES}", f"{time.process_time() - began:.0f} s of CPU")
    yield Figure(
        "Peak memory after 10,000 pages, to that after 1,000",
        late / early,
        "<= 1.1",
        f"{early:.0f} MB, {late:.0f} MB",
    )


def _manual(folder):
    paths = manual.chain("tutorial/index.html")
    stored, asked, collected = manual.collect_with_a_kill(folder / "manual.pith", paths)
    in_place = sum(a == b for a, b in zip(paths, collected, strict=False))
    yield Figure(
        "Pages of Python's manual in their place", in_place, f"= {len(paths)}", f"killed after {stored}"
    )
    yield Figure("Stored pages that were fetched again", len(set(asked) & set(paths[:stored])), "= 0")


def figures():
    with tempfile.TemporaryDirectory() as name:
        yield from _memory(Path(name))
        if manual.FOLDER.is_dir():
            yield from _manual(Path(name))
