"""How good the lists and values are that need no marks, on the sites used for tuning and on the others."""

import sys

from benchmarks.measure import Figure, seconds
from pagepith.core.fields.proposals.details import proposed_fields
from pagepith.core.fields.proposals.lists import proposed_lists
from support import corpus
from support.documents import page_of
from support.shared import SHARED

ROWS = 2_000
GOODS_COLUMNS = {"name", "price", "link", "image"}


def halves(name):
    rows = corpus.rows(name)
    sites = sorted({row["site"] for row in rows})
    for label, own in (("tuning", sites[::2]), ("held-out", sites[1::2])):
        yield f"{label} sites", [row for row in rows if row["site"] in own]


def accuracy():
    sys.path.insert(0, str(SHARED / "bench"))
    import score_data

    for name, target in (("lists", ">= 0.78"), ("courts", ">= 0.88")):
        for half, rows in halves(name):
            found = score_data.score_proposed(rows)
            detail = f"best of three {found['best_of_three']:.3f}"
            yield Figure(f"first proposed list, {name}, {half}, F1", found["first"], target, detail)
    for half, rows in halves("products"):
        found = score_data.score_facts(rows)
        for name, target in (("price", ">= 0.86"), ("sku", ">= 0.72"), ("brand", "")):
            yield Figure(f"proposed {name}, {half}, F1", found[name], target)


def taking():
    """Of listings whose first proposal has prices: its columns, and what is read once it is taken."""
    for half, rows in halves("wcxb"):
        complete, same, carried = [], [], []
        for own in corpus.scorer().by_site([row for row in rows if row["kind"] == "collection"], 1).values():
            with corpus.scorer().project_of(own[:1]) as (project, (page,)):
                proposed = page.document().proposed_records
                if not proposed or "price" not in proposed[0][0]:
                    continue
                page.take_list()
                complete.append(proposed[0][0].keys() >= GOODS_COLUMNS)
                same.append(page.document().records == proposed[0])
                for row in own[1:2]:
                    other = project.extract(row["html"], url=row["url"])
                    if other.proposed_records and "price" in other.proposed_records[0][0]:
                        tables = other.records, other.proposed_records[0]
                        read, wanted = ([(each.get("name"), each["price"]) for each in t] for t in tables)
                        carried.append(read == wanted)
        for name, results in (
            ("with name, link and image", complete),
            ("the same when taken", same),
            ("the same on a second page", carried),
        ):
            yield Figure(
                f"priced listings {name}, {half}",
                sum(results) / max(len(results), 1),
                "",
                f"of {len(results)}",
            )


def growth():
    def cost(row, size):
        page = page_of("<table>" * row.startswith("<tr") + "".join(row.format(n) for n in range(size)))
        return seconds(lambda: (proposed_lists(page), proposed_fields(page)))

    for name, row in (
        ("table", "<tr><td><a href='/{0}'>Item {0}</a><td>${0}"),
        (
            "listing",
            "<div class='card'><h3><a href='/{0}'>Item {0}</a></h3><ul><li>${0}<li>Size: {0}</ul></div>",
        ),
    ):
        cost(row, 10)
        small, large = cost(row, ROWS), cost(row, 4 * ROWS)
        yield Figure(
            f"time for a {name} of 4 times the rows", large / small, "<= 5", f"{small:.2f} s for {ROWS:,}"
        )


def figures():
    yield from growth()
    yield from accuracy()
    yield from taking()
