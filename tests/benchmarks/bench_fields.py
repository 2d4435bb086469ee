"""How well marked fields and posts are read from unseen pages, and what that costs."""

import io
import sys
from contextlib import contextmanager, redirect_stdout
from statistics import mean, quantiles
from unittest.mock import patch

from benchmarks.measure import Figure, seconds
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import Mark
from pagepith.core.project.project_page import ProjectPage
from support import corpus, specimens
from support.documents import page_of
from support.shared import SHARED

SHOP_PAGES = 60
RECORDS = 20_000


def accuracy():
    scorer = corpus.scorer()
    fields = scorer.score_fields(corpus.rows("swde"), None)["pagepith"]["f1"]
    yield Figure("swde fields from three marked pages, F1", fields, ">= 0.98")
    with redirect_stdout(io.StringIO()):
        posts = scorer.score_posts(corpus.rows("forums"), None)["pagepith"]["f1"]
    yield Figure("forum posts from two marked posts, F1", posts, ">= 0.88")
    shops = [
        scorer.score_fields(specimens.shop(layout, SHOP_PAGES, seed=100), None)["pagepith"]["f1"]
        for layout in specimens.LAYOUTS
    ]
    detail = f"worst {min(shops):.3f}; the layouts were used in development"
    yield Figure(f"{len(shops)} made-up shops from three marked pages, F1", mean(shops), "", detail)


@contextmanager
def timing_marks():
    times, mark = [], ProjectPage.mark
    with patch.object(ProjectPage, "mark", lambda *a, **k: times.append(seconds(lambda: mark(*a, **k)))):
        yield times


def by_half():
    """Every second site, in sorted order, was kept out of tuning."""
    sys.path.insert(0, str(SHARED / "bench"))
    import score_data as scorer

    for name, score, least, target in (
        ("details", scorer.score_marked, 4, 0.95),
        ("recipes", scorer.score_marked, 2, 0.87),
        ("courts", scorer.score_rows, 1, 0.94),
    ):
        sites = sorted(corpus.scorer().by_site(corpus.rows(name), least).items())
        for half, own in (("tuning", sites[::2]), ("held-out", sites[1::2])):
            with redirect_stdout(io.StringIO()), timing_marks() as times:
                f1 = score([row for _, rows in own for row in rows])["f1"]
            yield Figure(f"{name}: marked values on {half} sites, F1", f1, f">= {target}")
            if name == "details":
                yield Figure("  seconds for a mark, 95th percentile", quantiles(times, n=20)[-1], "<= 0.2")


def listing(size):
    return "<table><tr><th>Name<th>Price" + "".join(f"<tr><td>Item {n}<td>${n}" for n in range(size))


def growth():
    marks = [
        Mark(name, f"/html/body/table/tbody/tr[{row}]/td[{column}]")
        for column, name in enumerate(("name", "price"), 1)
        for row in (2, 3)
    ]
    rules = learn_fields([(page_of(listing(10)), marks)])
    steps = {
        "learning": lambda page: learn_fields([(page, marks)]),
        "reading": lambda page: read_fields(page, rules),
    }
    for name, step in steps.items():
        small, large = (
            seconds(lambda html=html, step=step: step(page_of(html)), repeat=3)
            for html in (listing(RECORDS // 10), listing(RECORDS))
        )
        yield Figure(
            f"{name} {RECORDS:,} records: time against a tenth", large / small, "<= 12", f"{large:.2f} s"
        )


def figures():
    yield from accuracy()
    yield from by_half()
    yield from growth()
