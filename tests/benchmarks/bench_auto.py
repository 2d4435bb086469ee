"""Accuracy and CPU time of the three methods beside other extractors, and what stylesheets change."""

import random
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.fold_models import fold_models
from benchmarks.measure import Figure
from pagepith.core.document import Document
from pagepith.core.methods.auto import select
from pagepith.core.page.page import Page
from pagepith.core.sources import read_file
from pagepith.core.training.corpus import read_corpus
from pagepith.core.training.validation import cross_validated, report
from support.corpus import rows, scorer
from support.shared import SHARED

TARGETS = {"wcxb": 0.89, "zyte": 0.972, "magic": 0.90, "zh": 0.97, "daniel": 0.94, "fundus": 0.965}
SNIPPETS_TARGET = 0.945
LEAST_LANGUAGE = 0.88
PEERS = ("trafilatura", "pagesift", "resiliparse", "readability")
TOOLS = ("auto", "css-groups", "mmtd", *PEERS)

DOCUMENTATION = (
    "/usr/share/doc/python3.11/html",
    "/usr/share/doc/postgresql-doc-15/html",
    "/usr/share/debian-reference",
    "/usr/share/doc/debian-handbook/html",
)
PAGES_A_PACKAGE = 28
"""One package has only 16 pages, so this makes 100."""


def figures():
    # The shipped model has seen every set but daniel, so each page goes to models that lack its site.
    pages = read_corpus(SHARED / "corpus")
    held_out = report(cross_validated(pages, list(fold_models(pages))))
    for name in TARGETS:
        yield from set_figures(name, None if name == "daniel" else held_out[name])
    yield Figure("daniel: F1 of auto, mean of the folds' models", held_out["daniel"]["f1"], ">= 0.94")
    yield Figure(
        "snippets: F1 of auto", held_out["snippets"]["f1"], f">= {SNIPPETS_TARGET}", "cross-validated"
    )
    yield Figure("forums: F1 of auto", held_out["forums"]["f1"], "", "cross-validated")
    wcxb = held_out["wcxb"]
    yield Figure(
        "wcxb: pages under 0.8 in the least confident quarter",
        wcxb["bad_caught"],
        ">= 0.75",
        f"cross-validated; the best possible is {wcxb['bad_catchable']:.3f}",
    )
    yield from stylesheet_figures()


def set_figures(name, held_out):
    pages = rows(name)
    scores, seconds, errors = measure(pages)
    # The kinds of fundus are countries, with a few pages each.
    kinds = [] if name == "fundus" else sorted({page["kind"] for page in pages})
    for tool in TOOLS:
        ratio = f"{seconds[tool] / seconds['trafilatura']:.2f} of trafilatura's CPU time"
        if errors[tool]:
            ratio += f"; it raised an error on {errors[tool]} pages, which score 0"
        if tool != "auto":
            yield Figure(f"{name}: F1 of {tool}", mean(scores[tool, None]), "", ratio)
        elif held_out:
            yield Figure(f"{name}: F1 of auto", held_out["f1"], f">= {TARGETS[name]}", "cross-validated")
        else:
            yield Figure(
                f"{name}: F1 of auto",
                mean(scores[tool, None]),
                f">= {TARGETS[name]}",
                "the shipped seed alone",
            )
    for kind in kinds if len(kinds) > 1 else []:
        best, peer = max((mean(scores[peer, kind]), peer) for peer in PEERS)
        value = held_out[kind] if held_out else mean(scores["auto", kind])
        target = f"> {best:.3f}" if held_out else f">= {LEAST_LANGUAGE}"
        yield Figure(f"{name}: F1 of auto, {kind}", value, target, f"best peer: {peer}, {best:.3f}")
    each = (f"{tool} {seconds[tool] / len(pages) * 1000:.1f} ms" for tool in ("auto", "trafilatura"))
    ratio = seconds["auto"] / seconds["trafilatura"]
    yield Figure(f"{name}: CPU time of auto over trafilatura's", ratio, "<= 0.25", ", ".join(each))


def measure(pages):
    """F1 by tool and kind of page (None for all); CPU seconds and errors by tool. The tools take turns."""
    score = scorer()
    tools = {tool: score.extractor(tool) for tool in TOOLS}
    for run in tools.values():
        score.timed(run, pages[0])
    scores, seconds, errors = defaultdict(list), defaultdict(float), defaultdict(int)
    for page in pages:
        for tool, run in tools.items():
            result, text, taken = score.timed(run, page)
            seconds[tool] += taken
            errors[tool] += result is None
            f1 = score.page_f1(text, page)
            scores[tool, None].append(f1)
            scores[tool, page["kind"]].append(f1)
    return scores, seconds, errors


def saved_pages():
    """Pages with their stylesheets: those saved by a browser, and a seeded sample of Debian's manuals."""
    yield "saved pages", sorted(path for path in (SHARED / "samples" / "complete").glob("*/*.htm*"))
    manuals = [sorted(Path(folder).rglob("*.html")) for folder in DOCUMENTATION]
    sample = random.Random(0).sample
    yield "manuals", [path for paths in manuals for path in sample(paths, min(PAGES_A_PACKAGE, len(paths)))]


def texts_with_and_without_sheets(path):
    source = read_file(path)
    pages = Page(source), Page(replace(source, resources={}))
    return [Document(page, select(page)).text for page in pages]


def stylesheet_figures():
    for name, paths in saved_pages():
        pairs = [texts_with_and_without_sheets(path) for path in paths]
        if pairs:
            agreement = [scorer().f1(*pair) for pair in pairs]
            differing = sum(styled != bare for styled, bare in pairs)
            detail = f"{differing} of {len(pairs)} pages differ; the lowest is {min(agreement):.3f}"
            yield Figure(
                f"{name}: F1 between results with and without stylesheets", mean(agreement), "", detail
            )
