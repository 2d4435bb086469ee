"""Fitting a site's model to the blocks of its accepted pages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Floats
from pagepith.core.methods.doubt import has_several_words
from pagepith.core.templates.site_model.adjusting import Start
from pagepith.core.templates.site_model.block_features import ASPECTS, Aspect, FeatureKeys
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.site_model.regression import fit_weights
from pagepith.core.templates.site_model.rule_weights import CheckedPage, rule_weights

_PENALTY = 0.025
_SCALES: dict[Aspect, float] = {"markup": 1.5, "opening": 2.5, "nearby wording": 1.7}
"""These aspects are trusted more than the others to carry a lesson from one page to the next."""
_LONE_WORD = 0.2
"""The weight of a block that is not worth a click, since the analyst may have left it wrong."""
_LEAST_WEIGHT = 0.01
_WORDING_PAGES = 12


class AcceptedPage(NamedTuple):
    start: Start
    checked: CheckedPage
    order: int
    """Its position among its template's accepted pages. The latest page has the highest number."""


def fit(examples: Sequence[AcceptedPage], others: Iterable[Start], base: SiteModel | None) -> SiteModel:
    """Fit a model to the accepted pages, on top of `base`.

    `others` are more pages of the site. They show which wording is the site's and which is only one page's.
    """
    starts = [example.start for example in examples]
    firsts = np.cumsum([0, *(len(start.blocks) for start in starts)])
    rows = np.concatenate([start.features.rows + first for start, first in zip(starts, firsts, strict=False)])
    features = np.concatenate([start.features.keys for start in starts])
    aspects = np.concatenate([start.features.aspects for start in starts])

    # Wording that only one page has teaches nothing about the others, and its hash could be guessed.
    more = islice(others, max(_WORDING_PAGES - len(starts), 0))
    wording, pages = np.unique(np.concatenate(list(map(_wording, [*starts, *more]))), return_counts=True)
    is_shared = ~np.isin(features, wording[pages == 1])
    keys, columns = np.unique(features[is_shared], return_inverse=True)
    scales = np.ones(len(keys))
    scales[columns] = np.array([_SCALES.get(aspect, 1.0) for aspect in ASPECTS])[aspects[is_shared]]

    wanted = np.concatenate([checked.wanted[start.blocks] for start, checked, _ in examples])
    prior = np.concatenate([_prior(example, base) for example in examples])
    counts = np.concatenate(list(map(_counts, examples)))
    weights = fit_weights(rows[is_shared], columns, prior, wanted, counts, _PENALTY, scales)
    useful = abs(weights) >= _LEAST_WEIGHT
    return SiteModel.of(keys[useful], weights[useful], len(examples), base).with_weights(_of_rules(examples))


def _prior(example: AcceptedPage, base: SiteModel | None) -> Floats:
    start = example.start
    return start.odds_by(base) + start.odds_from_sections(example.checked.wanted[start.blocks])


def _counts(example: AcceptedPage) -> Floats:
    """How much each block counts."""
    blocks, texts = example.start.blocks, example.start.selection.outline.texts
    is_worth = [has_several_words(texts[block]) for block in blocks.tolist()]
    return np.asarray(np.where(is_worth, 1.0, _LONE_WORD) * example.checked.teaches[blocks], np.float64)


def _wording(start: Start) -> FeatureKeys:
    return np.unique(start.features.keys[start.features.is_wording])


def _of_rules(examples: Sequence[AcceptedPage]) -> dict[int, float]:
    """Each template's rules are weighed by its own pages."""
    by_template: dict[int, list[AcceptedPage]] = defaultdict(list)
    for example in sorted(examples, key=lambda each: -each.order):
        by_template[example.start.template.id].append(example)
    weights: dict[int, float] = {}
    for accepted in by_template.values():
        weights |= rule_weights(accepted[0].start.template, [example.checked for example in accepted])
    return weights
