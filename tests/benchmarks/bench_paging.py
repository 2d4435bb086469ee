"""How well the next page is found, how many stories are taken for parts, and what looking for a pager costs.

`python -m benchmarks.bench_paging` lists the pages that are taken for parts, for reading.
"""

import re
import time
from statistics import mean, median

from benchmarks.measure import Figure
from pagepith.core.methods import automatic
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.paging.pager import pager_of
from support import corpus

STORIES = {"daniel": 1, "wcxb": 5, "zh": 1}
"""Each set, and the step at which it is sampled."""


def page_of(row):
    return Page(Source.of(row["html"], row["url"]))


def next_page_f1(rows):
    found = [pager_of(page_of(row)).next_url for row in rows]
    right = sum(url in row["next"] for url, row in zip(found, rows, strict=True))
    return corpus.scorer().f_measure(right, sum(map(bool, found)), sum(bool(row["next"]) for row in rows))


def runs_backwards(row):
    """Whether its label takes "Newer posts" for the next page. Following that leads back to the first."""
    page = page_of(row)
    labelled = (link for link in page.root.select("a[href]") if page.link(link.attr("href")) in row["next"])
    return any(re.match(r"\W*(Newer|新しい)", link.text) for link in labelled)


def timed(work, page):
    start = time.process_time()
    return work(page), time.process_time() - start


def figures():
    rows = corpus.rows("paging")
    tuned = set(sorted({row["site"] for row in rows})[::2])
    yield Figure("next page, F1", next_page_f1(rows), ">= 0.90")
    yield Figure("on the sites tuned to", next_page_f1([row for row in rows if row["site"] in tuned]))
    yield Figure("on the others", next_page_f1([row for row in rows if row["site"] not in tuned]), ">= 0.90")
    backwards = {row["site"] for row in rows if runs_backwards(row)}
    forwards = [row for row in rows if row["site"] not in tuned | backwards]
    yield Figure("on those of the others whose labels run forwards", next_page_f1(forwards))
    costs, shares = [], []
    for name, step in STORIES.items():
        rows, parts = corpus.rows(name)[::step], 0
        for at, row in enumerate(rows):
            pager, cost = timed(pager_of, page_of(row))
            parts += bool(pager.part)
            if not pager.elements:
                costs.append(cost)
                if at % 10 == 0:
                    shares.append(cost / timed(automatic, page_of(row))[1])
        yield Figure(f"taken for parts: {name}", parts, "", f"of {len(rows)}")
    yield Figure(
        "CPU ms a page with no pager", median(costs) * 1e3, "", f"median; mean {mean(costs) * 1e3:.2f}"
    )
    yield Figure("as a share of the automatic method, median", median(shares), "<= 0.05")


if __name__ == "__main__":
    for name, step in STORIES.items():
        for row in corpus.rows(name)[::step]:
            if (pager := pager_of(page_of(row))).part:
                print(name, row["id"], pager.part, pager.next_part_url)
