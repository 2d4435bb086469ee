"""Review: how many pages need no click after three were corrected, and whether confidence knows which.

Settings are fitted to every second site, in the order of their names. The figures are of the other sites.
"""

import gzip
import json
import random
from statistics import mean
from typing import NamedTuple

import numpy as np

from benchmarks.measure import Figure
from pagepith.core import extract
from pagepith.core.methods import doubt
from support import corpus
from support.shared import SHARED

TAUGHT = 3
# No site may weigh more than this many pages in the calibration.
PAGES_A_SITE = 20
WISHES = ("story", "more")


class Judged(NamedTuple):
    site: str
    wish: str
    taught: int
    """-1 with no template."""
    right: bool
    confidence: float
    signs: tuple | None


def sites():
    with gzip.open(SHARED / "corpus/daniel/wishes.jsonl.gz", "rt", encoding="utf-8") as lines:
        wishes = {wish["id"]: corpus.without_soft_hyphens(wish) for wish in map(json.loads, lines)}
    rows = [row | wishes[row["id"]] for row in corpus.rows("daniel") if row["id"] in wishes]
    return dict(sorted(corpus.scorer().by_site(rows, 7).items()))


def judge(site, wish, taught, document, text):
    selection = document.read_selection
    signs = None if selection.sureness is None or document.notice else doubt.signs_of(selection)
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
        for taught in range(TAUGHT + 1):
            for page in list(texts)[: None if taught == TAUGHT and seed is None else PAGES_A_SITE]:
                if taught in steps:
                    yield judge(site, wish, taught, page.document(), texts[page])
            if taught < TAUGHT:
                page = project.next_page()
                score.correct(page, text := texts.pop(page))
                if taught == careless:
                    wrong_click(page, text, chance)


def calibration(judged):
    """The weights for `doubt.signs_of`, by Newton's method with a slight penalty."""
    # Before any page is accepted, nothing can tell that the analyst wants more than the story.
    used = [each for each in judged if each.signs and (each.wish == "story" or each.taught)]
    signs, right = np.array([each.signs for each in used]), np.array([each.right for each in used])
    groups = [each[:3] for each in used]
    counts = np.array([min(1, PAGES_A_SITE / groups.count(group)) for group in groups])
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


def figures():
    every = list(sites().items())
    weights = calibration(everything(every[::2], (0, 1, TAUGHT)))
    yield Figure("Calibration fitted to the other half: its constant", weights[0], "", f"all: {weights}")
    judged = list(everything(every[1::2], (0, TAUGHT)))
    for wish, taught, name, target in (
        ("story", -1, "with no template", ""),
        ("story", 0, "with a template, before any correction", ""),
        ("story", TAUGHT, "after three pages", ">= 0.93"),
        ("more", TAUGHT, "after three pages", ">= 0.90"),
    ):
        own = [each for each in judged if (each.wish, each.taught) == (wish, taught)]
        sure = [each for each in own if each.confidence >= doubt.SURE]
        yield Figure(f"{wish}, {name}: need no click", by_site(own, lambda each: each.right), target)
        wrong = mean([not each.right for each in sure] or [0])
        yield Figure("  of the sure pages, wrong", wrong, "<= 0.03", f"{len(sure) / len(own):.2f} are sure")
    misled = [
        by_site(
            (each for site, rows in every[1::2] for each in reviewed(site, rows, "story", seed=seed)),
            lambda each: each.confidence >= doubt.SURE and not each.right,
        )
        for seed in range(3)
    ]
    yield Figure("One wrong click: other pages wrong and sure, mean of 3 seeds", mean(misled), "<= 0.05")
