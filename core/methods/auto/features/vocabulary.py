"""The words and names that the model knows."""

import numpy as np

from pagepith.core.methods.auto.features.tokens import Keys, slots_of
from pagepith.core.methods.counts import Integers

TABLE_BITS = 17
"""The hash table has over ten slots for each token, so that few tokens are lost to a collision."""


class Vocabulary:
    """Numbers tokens from 1, most common first; 0 is any other token."""

    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self._table = np.zeros(1 << TABLE_BITS, np.uint16)
        # When two tokens share a slot, the later assignment wins, so the rarest are assigned first.
        self._table[slots_of(keys[::-1], TABLE_BITS)] = np.arange(len(keys), 0, -1)
        self._keys = np.concatenate((np.zeros(1, np.uint64), keys))

    def numbers(self, keys: Keys) -> Integers:
        numbers = self._table.take(slots_of(keys, TABLE_BITS)).astype(np.intp)
        numbers *= self._keys.take(numbers) == keys
        return numbers
