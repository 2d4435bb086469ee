"""Fitting a site's model to the blocks of its accepted pages."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.doubt import is_worth_a_click
from pagepith.core.page.masks import Mask
from pagepith.core.templates.site_model.adjusting import Start
from pagepith.core.templates.site_model.block_features import FeatureKeys
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.site_model.regression import fit_weights

_PENALTY = 0.05
_LONE_WORD = 0.2
"""What a block counts that the analyst may have left wrong because it was not worth a click."""
_LEAST_WEIGHT = 0.01
_WORDING_PAGES = 12


class AcceptedPage(NamedTuple):
    """An accepted page. The masks are by block of its whole outline."""

    start: Start
    wanted: Mask
    teaches: Mask
    """False where a decision was meant for this page only, or has been taken back."""


def fit(examples: Sequence[AcceptedPage], others: Iterable[Start], base: SiteModel | None) -> SiteModel:
    """`others` are more pages of the site. They tell the site's wording from that of one page."""
    starts = [example.start for example in examples]
    firsts = np.cumsum([0, *(len(start.blocks) for start in starts)])
    rows = np.concatenate([start.features.rows + first for start, first in zip(starts, firsts, strict=False)])
    keys, columns = np.unique(np.concatenate([start.features.keys for start in starts]), return_inverse=True)
    prior = np.concatenate([start.odds_by(base) for start in starts])
    wanted = np.concatenate([example.wanted[example.start.blocks] for example in examples])
    teaches = np.concatenate([example.teaches[example.start.blocks] for example in examples])
    texts = (start.selection.outline.texts[block] for start in starts for block in start.blocks.tolist())
    counts = np.where(list(map(is_worth_a_click, texts)), 1.0, _LONE_WORD) * teaches
    weights = fit_weights(rows, columns, prior, wanted, counts, _PENALTY)

    # A hash of a few words can be guessed, so the model keeps none that only one page has.
    more = islice(others, max(_WORDING_PAGES - len(starts), 0))
    wording, pages = np.unique(np.concatenate(list(map(_wording, [*starts, *more]))), return_counts=True)
    useful = (abs(weights) >= _LEAST_WEIGHT) & ~np.isin(keys, wording[pages == 1])
    return SiteModel.of(keys[useful], weights[useful], len(examples), base)


def _wording(start: Start) -> FeatureKeys:
    features = start.features
    return np.unique(features.keys[features.of_aspect("wording") | features.of_aspect("nearby wording")])
