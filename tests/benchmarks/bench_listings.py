"""Whether a list that is taken on one listing is right on its site's next listing, or is flagged there.

Many of a site's listings are different kinds of list, such as a court's opinions and its calendar, and such
a pair cannot be right. So each figure is given for all pairs, and for those that have the same kind of list.
"""

import sys
from collections import Counter
from itertools import pairwise

from benchmarks.measure import Figure
from pagepith.core.fields.losses import similarity_test
from pagepith.core.fields.proposals.lists import proposed_lists
from support import corpus
from support.documents import page_of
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


def have_same_list(first, second):
    """Whether the second page has a list with half of the first one's headings, or with like rows."""
    lists, others = (proposed_lists(page_of(row["html"])) for row in (first, second))
    if not lists:
        return False
    if headings := set(lists[0].record_rule.headings):
        return any(2 * len(headings & set(each.record_rule.headings)) >= len(headings) for each in others)
    is_alike = similarity_test([row.elements[0] for row in lists[0].rows])
    return any(2 * sum(is_alike(row.elements[0]) for row in each.rows) > len(each.rows) for each in others)


def share_right(name, outcomes):
    counts = Counter(filter(None, outcomes))
    right = counts["right"] + counts["right but flagged"]
    detail = ", ".join(f"{count} {name}" for name, count in counts.most_common())
    return Figure(name, right / counts.total(), ">= 0.85", detail)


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
    found = [(half, a, b, have_same_list(a, b)) for name in ("courts", "wcxb") for half, a, b in pairs(name)]
    for together, how in ((True, "both in the project"), (False, "the second unseen")):
        for half in ("tuning", "held-out"):
            results = [(outcome(a, b, together), same) for own, a, b, same in found if own == half]
            yield share_right(f"second listing right, {half}, {how}", (each for each, _ in results))
            yield share_right(
                "  where it has the same kind of list", (each for each, same in results if same)
            )
