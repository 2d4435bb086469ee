"""How likely it is that a result needs no correction."""

from math import log, tanh

import numpy as np

from pagepith.core.methods.auto.choice import Choice
from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.counts import Floats

SIGNS = 3
"""How many numbers `signs_of` gives."""

LEAST_DOUBT = 0.002
"""Stops a page that the model is merely sure of from looking infinitely sure."""


def signs_of(features: Features, choice: Choice) -> Floats:
    """What the confidence is worked out from: a constant, the F1 expected to be lost, and the words kept."""
    return np.array([1, log(1 - choice.expected + LEAST_DOUBT), log(features.words @ choice.kept + 1)])


def confidence_of(signs: Floats, weights: Floats) -> float:
    return 0.5 + 0.5 * tanh(0.5 * (signs @ weights))
