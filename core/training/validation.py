"""Scores on sites that a model has not seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from pagepith.core.cleanup import cleaned
from pagepith.core.document import Document
from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.selecting import select
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.text import one_line
from pagepith.core.training.corpus import LabelledText

BAD = 0.8
"""A result with an F1 below this is bad, and should get a low confidence."""


class HeldOutResult(NamedTuple):
    """One page, extracted by a model that has not seen its site."""

    labelled: LabelledText
    f1: float
    weight: int
    """The page's weight in the mean F1.

    It is 1 for a text. For passages it is the number found plus the number wanted, so that the mean is the F1
    of all passages together.
    """
    confidence: float


def cross_validated(
    pages: Sequence[LabelledText], by_fold: Sequence[Sequence[Model]]
) -> list[list[HeldOutResult]]:
    """For each seed, the result of each page. `by_fold` has the models that were fitted without each fold."""
    by_page = [list(held_out_results(page, by_fold[page.fold(len(by_fold))])) for page in pages]
    return [list(results) for results in zip(*by_page, strict=True)]


def held_out_results(labelled: LabelledText, models: Sequence[Model]) -> Iterator[HeldOutResult]:
    page = Page(Source.of(labelled.html))
    for model in models:
        selection = cleaned(page, select(page, model))
        text = Document(page, selection).text
        if labelled.passages:
            found = [wanted for passage, wanted in labelled.passages if passage in one_line(text)]
            size = len(found) + sum(wanted for _, wanted in labelled.passages)
            yield HeldOutResult(labelled, 2 * sum(found) / max(size, 1), size, selection.confidence)
        else:
            yield HeldOutResult(labelled, labelled.score(text), 1, selection.confidence)


def report(by_seed: Sequence[Sequence[HeldOutResult]]) -> dict[str, dict[str, float]]:
    """Figures for each set, as means over the seeds, and each seed's own F1."""
    by_set: dict[str, list[dict[str, float]]] = defaultdict(list)
    for results in by_seed:
        for name in dict.fromkeys(result.labelled.collection for result in results):
            by_set[name].append(_figures([each for each in results if each.labelled.collection == name]))
    means = {}
    for name, seeds in by_set.items():
        shared_keys = [key for key in seeds[0] if all(key in figures for figures in seeds)]
        means[name] = {key: mean(figures[key] for figures in seeds) for key in shared_keys}
        means[name] |= {f"f1_seed_{seed}": figures["f1"] for seed, figures in enumerate(seeds)}
    return means


def _figures(results: Sequence[HeldOutResult]) -> dict[str, float]:
    figures = {"pages": len(results), "f1": _f1(results)}
    if len(kinds := sorted({result.labelled.kind for result in results})) > 1:
        figures |= {
            kind: _f1([result for result in results if result.labelled.kind == kind]) for kind in kinds
        }
    if bad := sum(result.f1 < BAD for result in results):
        doubted = sorted(results, key=lambda result: result.confidence)[: len(results) // 4]
        figures["bad_caught"] = sum(result.f1 < BAD for result in doubted) / bad
        figures["bad_catchable"] = min(len(doubted) / bad, 1.0)
    return figures


def _f1(results: Sequence[HeldOutResult]) -> float:
    return sum(each.f1 * each.weight for each in results) / max(sum(each.weight for each in results), 1)
