"""Learning which blocks have a role or a label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pagepith.core.content.roles import HEADING
from pagepith.core.edits.actions import SetRole
from pagepith.core.methods.counts import Floats, Integers
from pagepith.core.page.masks import Mask
from pagepith.core.templates.annotation.examples import Example
from pagepith.core.templates.annotation.features import Features, features_for
from pagepith.core.templates.annotation.model import Subject
from pagepith.core.templates.site_model.block_features import FeatureKeys
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.site_model.regression import fit_weights

_PRIOR = 2.0
"""The log odds that a block keeps its starting state: the role from its markup or looks, and no label."""
_PENALTY = 0.3
_UNCLICKED = 0.3
"""The weight of a block that was not clicked, on a page that the analyst may not have finished."""
_LEAST_WEIGHT = 0.01
_COMMON_LOOK = 0.4
"""A look that covers more than this share of a page's text is the look of its ordinary paragraphs."""


class _Rows(NamedTuple):
    """The training data of one page, with an entry for each kept block."""

    features: Features
    starts_with: Mask
    wanted: Mask
    counts: Floats


def odds_of(features: Features, model: SiteModel | None, starts_with: Mask) -> Floats:
    """By kept block, the log odds that it has the model's role or label."""
    prior = np.where(starts_with, _PRIOR, -_PRIOR)
    if model is None:
        return prior
    return prior + np.bincount(features.rows, model.weights_of(features.keys), len(prior))


def shared_wording(examples: Sequence[Example]) -> FeatureKeys:
    """The words that more than one page has. A hash of any other could give away a page's text."""
    pages = [features_for(each.page, each.start) for each in examples]
    keys, counts = np.unique(np.concatenate([each.wording for each in pages]), return_counts=True)
    return keys[counts > 1]


def fit_blocks(
    subject: Subject, examples: Sequence[Example], wording: FeatureKeys, base: SiteModel | None
) -> SiteModel | None:
    """Fit a model for one role or label on top of `base`, an imported model.

    Return `base` itself if no block needs to change.
    """
    relevant = (each for each in examples if subject in each.complete or each.clicked_blocks(subject))
    every_page = (_rows_of(example, subject) for example in relevant)
    pages = [page for page in every_page if page.counts.any()]
    if not any(_has_wrong_block(page, base) for page in pages):
        return base
    firsts = np.cumsum([0, *(len(each.wanted) for each in pages)])
    rows = np.concatenate([each.features.rows + first for each, first in zip(pages, firsts, strict=False)])
    every_key = np.concatenate([each.features.keys for each in pages])
    wanted, counts = np.concatenate([p.wanted for p in pages]), np.concatenate([p.counts for p in pages])
    usable = ~np.concatenate([each.features.is_wording for each in pages]) | np.isin(every_key, wording)
    usable &= counts[rows] > 0
    keys, columns = np.unique(every_key[usable], return_inverse=True)
    # Few blocks have any one role or label. Without this, the best fit would be to give it to none.
    have, lack = counts[wanted].sum(), counts[~wanted].sum()
    counts = np.where(wanted, counts * max(lack / have, 1) if have else 0, counts)
    prior = np.concatenate([odds_of(each.features, base, each.starts_with) for each in pages])
    weights = fit_weights(rows[usable], columns, prior, wanted, counts, _PENALTY)
    useful = abs(weights) >= _LEAST_WEIGHT
    return SiteModel.of(keys[useful], weights[useful], 0, base)


def _has_wrong_block(page: _Rows, model: SiteModel | None) -> bool:
    predicted = odds_of(page.features, model, page.starts_with) > 0
    return bool((page.wanted != predicted)[page.counts > 0].any())


def _rows_of(example: Example, subject: Subject) -> _Rows:
    features = features_for(example.page, example.start)
    among = features.among
    starts_with, wanted = among(example.starting_with(subject)), among(example.blocks_with(subject))
    clicked = among(example.clicked_blocks(subject))
    if isinstance(subject, SetRole) and subject.level:
        # Only headings get a level, and for most headings the analyst has chosen none.
        levels = {block for block, role in example.wanted.block_roles.items() if role.level}
        counts = (among(levels) & clicked).astype(np.float64)
        if counts.any():
            unlike = ~np.isin(features.looks, features.looks[counts > 0])
            counts[among(example.blocks_with(SetRole(HEADING))) & unlike] = _UNCLICKED
    elif subject in example.complete:
        counts = np.ones(len(wanted))
    elif clicked.any():
        counts = np.where(clicked, 1.0, _UNCLICKED * ~_like_clicked(example, features, clicked))
    else:
        counts = np.zeros(len(wanted))
    counts[among(example.clicked_blocks(subject, page_only=True))] = 0
    return _Rows(features, starts_with, wanted, counts)


def _like_clicked(example: Example, features: Features, clicked: Mask) -> Mask:
    """Return the blocks that look like a clicked one, unless that is the look of ordinary paragraphs.

    The click probably stands for them too, so it means nothing that they were not clicked.
    """
    texts = example.start.texts
    sizes: Integers = np.array([len(texts[block]) for block in features.blocks.tolist()])
    looks, numbers = np.unique(features.looks, return_inverse=True)
    is_common = np.bincount(numbers, sizes) > _COMMON_LOOK * sizes.sum()
    return np.isin(features.looks, np.setdiff1d(features.looks[clicked], looks[is_common]))
