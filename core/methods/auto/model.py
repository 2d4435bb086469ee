"""The trained weights, and the network run on them with numpy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pagepith import resources
from pagepith.core.methods.auto.features.page_features import Matrix
from pagepith.core.methods.auto.features.tokens import Keys
from pagepith.core.methods.auto.features.vocabulary import Vocabulary
from pagepith.core.methods.auto.features.wording import Wording
from pagepith.core.methods.auto.network import Graph, Scores, run
from pagepith.core.methods.counts import Integers

SHIPPED = Path(resources.__file__).with_name("model.npz")

WIDEST = 5
"""Standard deviations at which a feature is clipped, so that an extreme page is read as a large one."""

_SMALL_PRODUCT = 262_144
"""Above this many multiplications OpenBLAS wakes its threads, which cost far more than they save here."""

_MOST_PRODUCTS = 64
"""Inputs are joined for at most this many products at once. A large page's would take hundreds of MB."""


def scaled(features: Matrix, mean: Matrix, scale: Matrix) -> Matrix:
    values: Matrix = features - mean
    values *= scale
    return values.clip(-WIDEST, WIDEST, out=values)


class Model:
    """Arrays by name: `keys` for the vocabulary, `tokens` for its vectors, and the network's layers."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.arrays = dict(arrays)
        self.vocabulary = Vocabulary(arrays["keys"])

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(arrays)

    def save(self, path: Path) -> None:
        """Write beside the file and then rename, so that an interrupted run leaves the old model whole."""
        unfinished = path.with_suffix(".part.npz")
        np.savez(unfinished, allow_pickle=False, **self.arrays)
        unfinished.replace(path)

    def inputs(self, graph: Graph, wording: Wording) -> Graph:
        """The graph with its features scaled, followed by the vectors of its words and then its names."""
        blocks = len(graph.blocks)
        keys = np.concatenate((wording.word_keys, wording.name_keys))
        bags = np.concatenate((wording.word_blocks, wording.name_parts + blocks))
        vectors = self._vectors(keys, bags, 2 * blocks + len(graph.containers))
        words, names = vectors[:blocks], vectors[blocks:]
        return graph._replace(
            blocks=self.join(self._scaled("blocks", graph.blocks), words, names[:blocks]),
            containers=self.join(self._scaled("containers", graph.containers), names[blocks:]),
        )

    def scores(self, inputs: Graph) -> Scores:
        return run(self, inputs)

    def layer(self, name: str, width: int, *inputs: Matrix) -> Matrix:
        weight = self.arrays[f"{name}.weight"]
        step = _SMALL_PRODUCT // weight.size
        max_rows = _MOST_PRODUCTS * step
        if len(inputs[0]) > max_rows:
            batches = (
                [matrix[start : start + max_rows] for matrix in inputs]
                for start in range(0, len(inputs[0]), max_rows)
            )
            return np.concatenate([self.layer(name, width, *batch) for batch in batches])
        joined = self.join(*inputs) if len(inputs) > 1 else inputs[0]
        result = np.empty((len(joined), width), np.float32)
        for start in range(0, len(joined), step):
            np.matmul(joined[start : start + step], weight, out=result[start : start + step])
        result += self.arrays[f"{name}.bias"]
        return result

    def join(self, *columns: Matrix) -> Matrix:
        return np.concatenate(columns, axis=1)

    def rows(self, values: Matrix, numbers: Integers) -> Matrix:
        return values.take(numbers, axis=0)

    def relu(self, values: Matrix) -> Matrix:
        return np.maximum(values, 0)

    tanh = staticmethod(np.tanh)
    exp = staticmethod(np.exp)

    def sums(self, values: Matrix, starts: Integers | None, stops: Integers) -> Matrix:
        before = np.zeros((len(values) + 1, values.shape[1]))
        before[1:] = values
        # numpy runs down one column at a time. Seen as complex numbers, the columns go two at a time.
        paired = before if values.shape[1] % 2 else before.view(np.complex128)
        paired.cumsum(axis=0, out=paired)
        totals = before.take(stops, axis=0)
        if starts is not None:
            totals -= before.take(starts, axis=0)
        return totals.astype(np.float32)

    def _scaled(self, name: str, features: Matrix) -> Matrix:
        return scaled(features, self.arrays[f"{name}.mean"], self.arrays[f"{name}.scale"])

    def _vectors(self, keys: Keys, bags: Integers, size: int) -> Matrix:
        """Return each bag's vector: the sum of its known tokens' vectors over the root of their count."""
        numbers = self.vocabulary.numbers(keys)
        known = numbers.nonzero()[0]
        counts = np.bincount(bags[known], minlength=size)
        filled = counts.nonzero()[0]
        counts = counts[filled]
        tokens = self.rows(self.arrays["tokens"], numbers[known])
        sums = np.add.reduceat(tokens.view(np.complex64), counts.cumsum() - counts).view(np.float32)
        vectors = np.zeros((size, tokens.shape[1]), np.float32)
        vectors[filled] = sums / np.sqrt(counts, dtype=np.float32)[:, None]
        return vectors


@cache
def shipped() -> Model:
    return Model.load(SHIPPED)
