"""Weights under which the right candidate of each page scores highest: a conditional logit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

LEAST_SITES = 4
"""A feature gets a weight only if this many sites have it. A rarer one would only identify its sites."""
PENALTY = 2.0
"""The strength of the L2 penalty."""
STEPS, RATE = 300, 0.1


class CandidateExample(NamedTuple):
    site: str
    options: list[set[str]]
    """The features of each candidate. Giving no value counts as a candidate with no features."""
    right: list[bool]
    weight: float


def fit(examples: Sequence[CandidateExample]) -> dict[str, float]:
    """Each feature's weight. The fit starts from zero and takes full batches, so nothing in it is random."""
    examples = [example for example in examples if any(example.right) and not all(example.right)]
    used = {(feature, example.site) for example in examples for feature in set().union(*example.options)}
    names = sorted(name for name, sites in Counter(name for name, _ in used).items() if sites >= LEAST_SITES)
    column_of = {name: column for column, name in enumerate(names)}
    options = [option for example in examples for option in example.options]
    cells = [
        (row, column_of[name])
        for row, option in enumerate(options)
        for name in sorted(option & column_of.keys())
    ]
    rows, columns = np.array(cells, dtype=np.intp).reshape(-1, 2).T
    pages = np.repeat(np.arange(len(examples)), [len(example.options) for example in examples])
    right = np.array([is_right for example in examples for is_right in example.right])
    shares = np.array([example.weight for example in examples])[pages]

    weights, mean, square = np.zeros((3, len(names)))
    for step in range(1, STEPS + 1):
        odds = np.exp(np.bincount(rows, weights[columns], len(options)))
        errors = (
            odds / np.bincount(pages, odds)[pages] - odds * right / np.bincount(pages, odds * right)[pages]
        )
        gradient = np.bincount(columns, (errors * shares)[rows], len(names)) + PENALTY * weights
        # Adam, with a rate that falls to zero.
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=True)}
