"""A site's model: how far each feature of a block moves the automatic method's log odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from pagepith.core.edits.edit import Rule
from pagepith.core.methods.counts import Floats
from pagepith.core.templates.site_model.block_features import FeatureKeys

ENTRY = np.dtype([("key", "<u4"), ("weight", "<f2")])


class Finding(NamedTuple):
    """Something that was learned, as the rule that would do the same on the pages that it was seen on."""

    rule: Rule
    pages: int
    """On how many of them it changes the automatic result."""


@dataclass(frozen=True)
class SiteModel:
    weights: bytes
    """One `ENTRY` for each feature, in the order of the keys."""
    pages: int
    """The number of accepted pages that it was fitted to."""
    findings: tuple[Finding, ...] = ()
    """Only in a template file. A project works them out from its pages."""
    region_weights: bytes = b""
    """Like `weights`, for the blocks inside a main region. They are not shared with other templates."""

    @cached_property
    def in_region(self) -> "SiteModel":
        return SiteModel(self.region_weights, self.pages)

    @classmethod
    def of(cls, keys: FeatureKeys, weights: Floats, pages: int, base: "SiteModel | None") -> Self:
        """A model with these weights added to those of `base`."""
        if base is not None:
            keys = np.concatenate((keys, base._entries["key"]))
            weights = np.concatenate((weights, base._entries["weight"]))
            pages += base.pages
        keys, places = np.unique(keys, return_inverse=True)
        entries = np.empty(len(keys), ENTRY)
        entries["key"], entries["weight"] = keys, np.bincount(places, weights, len(keys))
        return cls(entries.tobytes(), pages)

    def with_weights(self, weights: Mapping[int, float]) -> "SiteModel":
        """This model with these weights in place of any that it has for their keys."""
        keys = np.array(list(weights), np.uint32)
        return self.of(keys, np.array(list(weights.values())) - self.weights_of(keys), 0, self)

    def weights_of(self, keys: FeatureKeys) -> Floats:
        """Return the weight of each feature, or 0 if the model does not know it."""
        if not self.weights:
            return np.zeros(len(keys))
        entries = self._entries[self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)]
        return np.where(entries["key"] == keys, entries["weight"], 0).astype(np.float64)

    @property
    def is_sound(self) -> bool:
        if self.region_weights and not self.in_region.is_sound:
            return False
        if len(self.weights) % ENTRY.itemsize or self.pages < 0:
            return False
        return bool(np.isfinite(self._entries["weight"]).all() and (self._keys[1:] > self._keys[:-1]).all())

    @cached_property
    def _entries(self) -> np.ndarray[tuple[int, ...], np.dtype[np.void]]:
        return np.frombuffer(self.weights, ENTRY)

    @cached_property
    def _keys(self) -> FeatureKeys:
        return self._entries["key"].copy()
