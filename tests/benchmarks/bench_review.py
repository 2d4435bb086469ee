"""Review: how many pages need no click after three were corrected, and whether confidence knows which.

Settings are fitted to every second site of each set, in the order of their names. Both halves are reported.
"""

import gzip
import json
import random
from collections import Counter
from statistics import mean
from typing import NamedTuple

import numpy as np

from benchmarks.measure import Figure
from pagepith.core import extract
from pagepith.core.methods import doubt
from support import corpus
from support.shared import SHARED

TAUGHT, SETTLED = 3, 6
# No site may weigh more than this many pages in the calibration.
PAGES_A_SITE = 20
WISHES = ("story", "more")
TARGETS = {"modern": (0.96, 0.96, 0.80), "daniel": (0.96, 0.92, 0.75)}
"""After three pages: the pages that need no click for each wish, and those that are called sure."""


class Judged(NamedTuple):
    site: str
    wish: str
    taught: int
    """-1 with no template."""
    right: bool
    confidence: float
    signs: tuple | None


def sites(name):
    with gzip.open(SHARED / "corpus" / name / "wishes.jsonl.gz", "rt", encoding="utf-8") as lines:
        wishes = {wish["id"]: corpus.without_soft_hyphens(wish) for wish in map(json.loads, lines)}
    rows = [row | wishes[row["id"]] for row in corpus.rows(name) if row["id"] in wishes]
    return sorted(corpus.scorer().by_site(rows, 7).items())


def judge(site, wish, taught, document, text):
    selection = document.selection
    signs = None if selection.certainty is None or document.notice else doubt.confidence_inputs(selection)
    return Judged(site, wish, taught, corpus.scorer().is_right(document, text), document.confidence, signs)


def wrong_click(page, text, chance):
    """Exclude a block that is wanted or include a neighbour that is not, and leave it so."""
    score, document = corpus.scorer(), page.document()
    wanted = score.wanted_blocks(document, text)
    places = [n for n, block in enumerate(document.blocks) if id(block) in wanted] or [0]
    near = document.blocks[max(places[0] - 3, 0) : places[-1] + 4]
    block = chance.choice([each for each in near if len(score.words(each.text)) >= 2])
    (page.exclude if block.kept else page.include)(block)


def reviewed(site, rows, wish, steps=(TAUGHT,), seed=None):
    """The other pages, judged after each of `steps` accepted pages. With a seed, one click is wrong."""
    score, chance = corpus.scorer(), random.Random(f"{site} {seed}")
    careless = None if seed is None else chance.randrange(TAUGHT)
    with score.project_of(rows) as (project, pages):
        texts = {page: row[wish] for page, row in zip(pages, rows, strict=True)}
        for taught in range(max(steps) + 1):
            for page in list(texts)[: None if taught >= TAUGHT and seed is None else PAGES_A_SITE]:
                if taught in steps:
                    yield judge(site, wish, taught, page.document(), texts[page])
            if taught < max(steps):
                page = project.next_page()
                score.correct(page, text := texts.pop(page))
                if taught == careless:
                    wrong_click(page, text, chance)


def calibration(judged):
    """The weights for `doubt.confidence_inputs`, by Newton's method with a slight penalty."""
    # Before any page is accepted, nothing can tell that the analyst wants more than the story.
    used = [each for each in judged if each.signs and (each.wish == "story" or each.taught)]
    signs, right = np.array([each.signs for each in used]), np.array([each.right for each in used])
    sizes = Counter(each[:3] for each in used)
    counts = np.array([min(1, PAGES_A_SITE / sizes[each[:3]]) for each in used])
    weights = np.zeros(signs.shape[1])
    for _ in range(30):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * counts * chances * (1 - chances)) @ signs + 0.1 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (counts * (right - chances)) - 0.1 * weights)
    return tuple(weights.round(2).tolist())


def by_site(judged, value):
    found = {}
    for each in judged:
        found.setdefault(each.site, []).append(value(each))
    return mean(map(mean, found.values()))


def everything(chosen, steps):
    for site, rows in chosen:
        for wish in (each for each in WISHES if each in rows[0]):
            yield from reviewed(site, rows, wish, steps)
        for row in rows[:PAGES_A_SITE]:
            yield judge(site, "story", -1, extract(row["html"], url=row["url"]), row["story"])


def table(name, judged):
    """The figures of some sites of one set."""
    *right, sure_target = TARGETS[name.partition(",")[0]]
    rows = [("story", -1, "with no template", ""), ("story", 0, "before any correction", "")]
    rows += [(wish, TAUGHT, "after three pages", f">= {n}") for wish, n in zip(WISHES, right, strict=True)]
    rows += [(wish, SETTLED, "after six pages", ">= 0.99") for wish in WISHES]
    for wish, taught, when, target in rows:
        own = [each for each in judged if (each.wish, each.taught) == (wish, taught)]
        sure = [each for each in own if each.confidence >= doubt.SURE]
        yield Figure(f"{name}: {wish}, {when}: need no click", by_site(own, lambda each: each.right), target)
        yield Figure("  called sure", len(sure) / len(own), f">= {sure_target}" if target else "")
        yield Figure("  of those, wrong", mean([not each.right for each in sure] or [0]), "<= 0.02")


def figures():
    tuning, held_out, judged = [], [], {}
    for name in TARGETS:
        every = sites(name)
        judged[name] = [list(everything(every[start::2], (0, 1, TAUGHT, SETTLED))) for start in (0, 1)]
        tuning += judged[name][0]
        held_out += every[1::2]
    weights = calibration(tuning)
    gap = max(abs(np.subtract(weights, doubt.WEIGHTS)))
    yield Figure("Confidence: the weights in use, from those fitted now", gap, "<= 0.01", f"{weights}")
    for name, (first, second) in judged.items():
        yield from table(f"{name}, tuning", first)
        yield from table(f"{name}, other half", second)
        yield from table(f"{name}, all", first + second)
    misled = [
        by_site(
            (each for site, rows in held_out for each in reviewed(site, rows, "story", seed=seed)),
            lambda each: each.confidence >= doubt.SURE and not each.right,
        )
        for seed in range(3)
    ]
    yield Figure("One wrong click: other pages wrong and sure, mean of 3 seeds", mean(misled), "<= 0.05")
