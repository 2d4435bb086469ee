"""Roles and labels: taught on three pages of a site, and read from its other pages.

Settings are fitted to every second site, in the order of their names.
"""

from contextlib import redirect_stdout
from io import StringIO

from benchmarks.measure import Figure
from support import corpus

TARGETS = {
    "role": ("roles", 0.92),
    "block": ("labels on blocks", 0.94),
    "inline": ("labels on words", 0.80),
    "role_before": ("roles before any click", 0.45),
}


def figures():
    rows = corpus.annotated_rows()
    sites = sorted({row["site"] for row in rows})
    for half, own in {"all sites": sites, "tuning half": sites[::2], "other half": sites[1::2]}.items():
        with redirect_stdout(StringIO()):
            scores = corpus.label_scorer().score_labels([row for row in rows if row["site"] in own])
        for key, (name, target) in TARGETS.items():
            yield Figure(f"{half}: F1 of {name}", scores[key], f">= {target}")
        yield Figure(f"{half}: clicks for each role or label of a site", scores["clicks"])
