"""Shops' listings, each taken with one key: the first ten of wcxb, by site, on which prices are found."""

from itertools import islice

from benchmarks.bench_proposals import GOODS_COLUMNS
from benchmarks.measure import Figure
from pagepith.core import extract
from support import corpus
from support.containers import write

LISTINGS = 10


def has_prices(row):
    return any("price" in rows[0] for rows in extract(row["html"], row["url"]).proposed_records[:1])


def do(analyst, home):
    sites = corpus.scorer().by_site([row for row in corpus.rows("wcxb") if row["kind"] == "collection"], 1)
    lacking = []
    for row in islice(filter(has_prices, (sites[site][0] for site in sorted(sites))), LISTINGS):
        name = f"{row['id']}.html"
        analyst.press("Ctrl+O").enter(str(write(home, {name: row["html"]}) / name))
        assert analyst.current.snapshot.page.source.name == name
        records = analyst.press("T").current.snapshot.document.records
        if missing := GOODS_COLUMNS - {column for each in records for column, text in each.items() if text}:
            lacking.append(f"{row['id']} lacks {', '.join(sorted(missing))}")
    analyst.press("Ctrl+3").photograph("listings")
    whole = LISTINGS - len(lacking)
    yield Figure("listings with name, price, link and image after one key", whole, "= 10", "; ".join(lacking))
