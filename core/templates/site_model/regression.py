"""Logistic regression on features that are 0 or 1, on top of given log odds."""

import numpy as np

from pagepith.core.methods.counts import Floats, Integers
from pagepith.core.page.masks import Mask

_NEWTON_STEPS = 15
_GRADIENT_STEPS = 15
# The outer loop ends once a step gains at most this share of the loss. The inner loop ends once at most this
# share of the squared residual is left.
_CLOSE_ENOUGH = 0.01


def fit_weights(
    rows: Integers,
    columns: Integers,
    prior: Floats,
    wanted: Mask,
    counts: Floats,
    penalty: float,
    scales: Floats | float = 1.0,
) -> Floats:
    """A weight for each column. Example `rows[n]` has the feature `columns[n]`, and counts `counts` times.

    `penalty` is on the squared weights, each divided by its column's scale. A column with a larger scale
    therefore takes more of the weight. This is Newton's method, each step solved by conjugate gradients.
    """
    size = int(columns.max(initial=-1)) + 1
    signs = np.where(wanted, 1.0, -1.0)

    def by_example(weights: Floats) -> Floats:
        return np.bincount(rows, (scales * weights)[columns], len(prior)).astype(np.float64)

    def by_feature(values: Floats) -> Floats:
        return scales * np.bincount(columns, values[rows], size).astype(np.float64)

    def loss_of(weights: Floats) -> float:
        misfit = np.logaddexp(0, -signs * (prior + by_example(weights)))
        return float(counts @ misfit + penalty * weights @ weights / 2)

    weights: Floats = np.zeros(size)
    loss = loss_of(weights)
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh((prior + by_example(weights)) / 2)
        curvature = counts * chances * (1 - chances)
        residual = by_feature(counts * (wanted - chances)) - penalty * weights
        step, direction = np.zeros(size), residual
        left = at_first = residual @ residual
        for _ in range(_GRADIENT_STEPS):
            if left <= _CLOSE_ENOUGH * at_first:
                break
            bent = by_feature(curvature * by_example(direction)) + penalty * direction
            length = left / (direction @ bent)
            step = step + length * direction
            residual = residual - length * bent
            before = left
            left = residual @ residual
            direction = residual + left / before * direction
        while (lower := loss_of(weights + step)) > loss:
            step /= 2
        weights = weights + step
        gain = loss - lower
        loss = lower
        if gain <= _CLOSE_ENOUGH * loss:
            break
    return scales * weights
