"""Collecting from the loopback address: memory over 10,000 pages, refreshing, a simulation, and a manual."""

import logging
import resource
import tempfile
import time
import traceback
from itertools import count
from pathlib import Path

from benchmarks.measure import Figure, seconds
from pagepith.core import Project
from support import manual, town
from support.changing_site import simulate
from support.loopback import Desk, Site
from support.web import Handler, Server

PAGES = 10_000
PER_LIST = 50
SEEDS = 30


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
    peaks, stored = {}, count(1)

    def note(_):
        if (number := next(stored)) in (PAGES // 10, PAGES):
            peaks[number] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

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


def _refresh(folder):
    def cost(size):
        def publish(edition):
            body = town.paragraphs("long", size) + "<p>The same line.</p>" * size
            site.pages["/a"] = town.article("A long notice", f"<p>{town.prose(edition)}</p>{body}")

        with Site() as site, Project(folder / f"{size}.pith") as project:
            publish(0)
            project.collect(site.url("/a"), pause=0)
            project.pages()[0].exclude("/html/body/main/article/p[3]", page_only=True)
            project.pages()[0].accept()
            publish(1)
            return seconds(lambda: (project.collect(pause=0), project.collections()[0].entries()))

    cost(10)
    yield Figure("Refreshing a page of 10,000 blocks, to one of 1,000", cost(5000) / cost(500), "<= 12")


def _simulation(folder):
    # Each export would warn of its pages that are not reviewed.
    logging.getLogger("pagepith").setLevel(logging.ERROR)
    faults = complete = 0
    for seed in range(SEEDS):
        (own := folder / f"simulation {seed}").mkdir()
        with Site() as site:
            try:
                complete += simulate(site, Desk(own), seed)
            except AssertionError:
                faults += 1
                print(f"seed {seed}:", traceback.format_exc(limit=-1))
    yield Figure(
        f"Of {SEEDS} simulations of 20 runs, those with a fault", faults, "= 0", f"{complete} complete runs"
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
        yield from _refresh(Path(name))
        yield from _simulation(Path(name))
        if manual.FOLDER.is_dir():
            yield from _manual(Path(name))
