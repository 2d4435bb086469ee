"""Whether a list that is taken on one listing is right on its site's next listing, or is flagged there."""

import sys
from collections import Counter
from itertools import pairwise

from benchmarks.measure import Figure
from support import corpus
from support.shared import SHARED

RIGHT = 0.9
COMPARED = ("name", "price", "link")


def pairs(name):
    """Each site's listings as neighbouring pairs, with the half that the site is in."""
    rows = corpus.rows(name)
    sites = sorted({row["site"] for row in rows})
    listings = [row for row in rows if name == "courts" or row["kind"] in ("collection", "listing")]
    for site, own in corpus.scorer().by_site(listings, 2).items():
        for first, second in pairwise(own):
            yield "held-out" if sites.index(site) % 2 else "tuning", first, second


def is_right(row, taken, document):
    """A court's rows are labelled. A wcxb listing has no such labels, so it is held to its own proposal."""
    import score_data

    records = document.records
    if not records:
        return False
    usual = [name for name in taken[0] if all(each[name] for each in taken)]
    if any(sum(bool(each[name]) for each in records) < len(records) / 2 for name in usual):
        return False
    if "records" in row:
        return score_data.rows_f1(records, score_data.largest_list(row["records"])) >= RIGHT
    own = (document.proposed_records or [[{}]])[0]
    names = [name for name in COMPARED if name in taken[0] and name in own[0]]
    read, wanted = (Counter(tuple(each[name] for name in names) for each in t) for t in (records, own))
    return (
        bool(names) and score_data.f_measure((read & wanted).total(), read.total(), wanted.total()) >= RIGHT
    )


def outcome(first, second, together):
    """None if the first page proposes nothing. `together` has both pages in the project before the taking."""
    with corpus.scorer().project_of([first, second] if together else [first]) as (project, pages):
        proposed = pages[0].document().proposed_records
        if not proposed:
            return None
        pages[0].take_list()
        other = pages[1].document() if together else project.extract(second["html"], url=second["url"])
        if is_right(second, proposed[0], other):
            return "right but flagged" if other.notice == "drifted" else "right"
        if other.notice:
            return "flagged"
        return "wrong with no flag" if other.template else "of another template"


def figures():
    sys.path.insert(0, str(SHARED / "bench"))
    found = [pair for name in ("courts", "wcxb") for pair in pairs(name)]
    for together, how in ((True, "both in the project"), (False, "the second unseen")):
        for half in ("tuning", "held-out"):
            counts = Counter(outcome(a, b, together) for own, a, b in found if own == half)
            del counts[None]
            right = counts["right"] + counts["right but flagged"]
            detail = ", ".join(f"{count} {name}" for name, count in counts.most_common())
            yield Figure(f"second listing right, {half}, {how}", right / counts.total(), ">= 0.85", detail)
