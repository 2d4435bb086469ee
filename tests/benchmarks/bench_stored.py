"""Stored results: exporting a checked project, checking on all cores, and choosing the next page."""

import os
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import trafilatura

from benchmarks.measure import Figure, seconds
from pagepith.core import Export, Project, extract, run_export
from support import corpus
from support.command import pagepith

QUEUE_PAGES = 5000


def elapsed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def project_of(folder, name, rows):
    project = Project(Path(folder, f"{name}.pith"))
    with project.one_action("edit"):
        for row in rows:
            project.add_html(row["html"], row["url"])
    project.learn()
    return project


def trafilatura_on(rows):
    for row in rows:
        trafilatura.extract(row["html"], row["url"], output_format="xml", with_metadata=True)


def exports(folder, name, rows):
    theirs, output = seconds(partial(trafilatura_on, rows)), Path(folder, "out.xml")
    with project_of(folder, name, rows) as project:
        checking = elapsed(partial(pagepith, "check", project.path))
        yield Figure(f"{name}: `check` on all cores, in times trafilatura's speed", theirs / checking)
        ours = seconds(partial(run_export, project, output))
        detail = f"{1000 * ours / len(rows):.2f} ms a page, {len(rows)} pages"
        yield Figure(f"{name}: exporting it in Python, the same", theirs / ours, ">= 12", detail)
        ours = elapsed(partial(pagepith, "export", project.path, "-o", output))
        yield Figure(f"{name}: exporting it with the command, the same", theirs / ours, "", f"{ours:.2f} s")
        ours = seconds(partial(run_export, project, output.with_suffix(".xlsx"), Export()))
        yield Figure(f"{name}: exporting a workbook in Python, the same", theirs / ours)
        ours = seconds(lambda: list(project.queue.accepting_above(0)))
        yield Figure(f"{name}: accepting all its pages, the same", theirs / ours)


def next_pages(folder):
    """Copies of daniel's pages stand in for a large project. Each round accepts the page that is offered."""
    rows = corpus.rows("daniel")
    copies = [
        {"html": row["html"] + b"<!-- %d -->" % number, "url": row["url"] and f"{row['url']}?copy={number}"}
        for number in range(QUEUE_PAGES)
        for row in [rows[number % len(rows)]]
    ]
    one_page = sum(seconds(lambda row=row: extract(row["html"], row["url"]).to_xml()) for row in rows[::9])
    one_page /= len(rows[::9])
    with project_of(folder, "queue", copies) as project:
        yield Figure(
            "The first next_page(), in extractions of one page", seconds(project.next_page) / one_page
        )
        project.recheck(os.cpu_count())
        times = []
        for _ in range(9):
            began = time.process_time()
            page = project.next_page()
            times.append(time.process_time() - began)
            page.accept()
    detail = f"{1000 * median(times):.0f} ms against {1000 * one_page:.1f} ms"
    yield Figure("next_page() after an accept, the same", median(times) / one_page, "<= 10", detail)


def figures():
    with TemporaryDirectory() as folder:
        yield from exports(folder, "daniel", corpus.rows("daniel"))
        yield from exports(folder, "wcxb", corpus.rows("wcxb")[::4])
        yield from exports(folder, "20 pages", corpus.rows("magic")[:20])
        yield from next_pages(folder)
