"""Scores on sites that a model has not seen."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.selecting import select
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import Labelled

BAD = 0.8
"""The F1 below which a result is one that the confidence has to flag."""


class HeldOutResult(NamedTuple):
    """One page, extracted by a model that has not seen its site."""

    labelled: Labelled
    f1: float
    roots: int
    confidence: float


def held_out_result(labelled: Labelled, model: Model) -> HeldOutResult:
    page = Page(Source.of(labelled.html))
    selection = select(page, model)
    f1 = labelled.score(Document(page, selection).text)
    return HeldOutResult(labelled, f1, len(selection.roots), selection.confidence)


def report(results: Sequence[HeldOutResult]) -> dict[str, dict[str, float]]:
    """Figures for each set."""
    by_set = defaultdict(list)
    for result in results:
        by_set[result.labelled.collection].append(result)
    figures = {}
    for name, own in by_set.items():
        figures[name] = {"pages": len(own), "f1": mean(each.f1 for each in own)}
        if len(kinds := sorted({each.labelled.kind for each in own})) > 1:
            figures[name] |= {kind: mean(e.f1 for e in own if e.labelled.kind == kind) for kind in kinds}
        if bad := sum(each.f1 < BAD for each in own):
            doubted = sorted(own, key=lambda each: each.confidence)[: len(own) // 4]
            figures[name]["bad_caught"] = sum(each.f1 < BAD for each in doubted) / bad
            figures[name]["bad_catchable"] = min(len(doubted) / bad, 1.0)
        figures[name]["roots"] = mean(each.roots for each in own)
    return figures
