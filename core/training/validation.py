"""Scores on sites that a model has not seen, and the confidence that is fitted to them."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

import numpy as np

from pagepith.core.document import Document
from pagepith.core.methods.auto.confidence import SIGNS, confidence_of
from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.selecting import assess
from pagepith.core.methods.counts import Floats
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training import synthetic_pages
from pagepith.core.training.corpus import Labelled

RIGHT = 0.9
"""The F1 from which a result counts as needing no correction. Two labellers seldom agree more closely."""

BAD = 0.8
"""The F1 below which a result is one that the confidence has to flag."""

SYNTHETIC_WEIGHT = 0.3
"""Synthetic pages teach the confidence what a small page is, and should not outvote the real ones."""

RIDGE = 1.0
NEWTON_STEPS = 12
CALIBRATION_BINS = 10


class HeldOutResult(NamedTuple):
    """One page, extracted by a model that has not seen its site."""

    labelled: Labelled
    f1: float
    roots: int
    signs: Floats | None


def held_out_result(labelled: Labelled, model: Model) -> HeldOutResult:
    page = Page(Source.of(labelled.html))
    selection, signs = assess(page, model)
    return HeldOutResult(
        labelled, labelled.score(Document(page, selection).text), len(selection.roots), signs
    )


def fit_confidence(held_out: Sequence[HeldOutResult]) -> Floats:
    """The weights of a logistic regression from a page's signs to whether its result was right."""
    known = [held for held in held_out if held.signs is not None]
    signs = np.array([held.signs for held in known]).reshape(-1, SIGNS)
    right = np.array([held.f1 >= RIGHT for held in known])
    counts = np.array([SYNTHETIC_WEIGHT if _is_synthetic(held) else 1 for held in known])
    weights = np.zeros(SIGNS)
    for _ in range(NEWTON_STEPS):
        chances = np.array([confidence_of(row, weights) for row in signs])
        curvature = (signs.T * counts * chances * (1 - chances)) @ signs + RIDGE * np.eye(SIGNS)
        weights += np.linalg.solve(curvature, signs.T @ (counts * (right - chances)) - RIDGE * weights)
    return weights


def report(held_out: Sequence[HeldOutResult], folds: int) -> dict[str, dict[str, float]]:
    """Figures for each set. A page's confidence comes from weights fitted to the other folds."""
    weights = [
        fit_confidence([t for t in held_out if t.labelled.fold(folds) != fold]) for fold in range(folds)
    ]
    by_set = defaultdict(list)
    for held in held_out:
        by_set[held.labelled.collection].append(held)
    figures = {}
    for name, own in by_set.items():
        confidences = [
            0.0 if held.signs is None else confidence_of(held.signs, weights[held.labelled.fold(folds)])
            for held in own
        ]
        scores = np.array([held.f1 for held in own])
        figures[name] = {"pages": len(own), "f1": float(scores.mean())}
        if len(kinds := sorted({held.labelled.kind for held in own})) > 1:
            figures[name] |= {kind: mean(t.f1 for t in own if t.labelled.kind == kind) for kind in kinds}
        figures[name] |= _confidence_figures(scores, np.array(confidences))
        figures[name]["roots"] = mean(held.roots for held in own)
    return figures


def _confidence_figures(scores: Floats, confidences: Floats) -> dict[str, float]:
    bins = (confidences * CALIBRATION_BINS).astype(np.intp)
    gaps = np.bincount(bins, confidences - (scores >= RIGHT))
    figures = {"calibration_error": float(np.abs(gaps).sum() / len(scores))}
    if bad := int((scores < BAD).sum()):
        doubted = confidences.argsort()[: len(scores) // 4]
        figures["bad_caught"] = int((scores[doubted] < BAD).sum()) / bad
        figures["bad_catchable"] = min(len(doubted) / bad, 1.0)
    return figures


def _is_synthetic(held: HeldOutResult) -> bool:
    return held.labelled.collection == synthetic_pages.COLLECTION
