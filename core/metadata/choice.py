"""The trained choice among the titles, authors or dates that a page offers."""

import json
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import TypeVar

from pagepith import resources

T = TypeVar("T")

Candidates = dict[T, set[str]]
"""Each possible value with its features, which are named facts such as `tag h1` or `label published`."""
Weights = Mapping[str, float]

SHIPPED = Path(resources.__file__).with_name("metadata.json")


@cache
def shipped_weights() -> Mapping[str, Weights]:
    """The weights for `title`, `author` and `date`."""
    weights: dict[str, Weights] = json.loads(SHIPPED.read_text(encoding="utf-8"))
    return weights


def scores(candidates: Candidates[T], weights: Weights) -> dict[T, float]:
    """The sum of each candidate's weights. They are rounded, so that a set's order cannot break a tie."""
    return {
        value: round(sum(map(weights.get, features, repeat(0.0))), 6)
        for value, features in candidates.items()
    }


def choose(candidates: Candidates[T], weights: Weights) -> T | None:
    """The candidate with the highest score, unless that is below 0, the score of giving none."""
    found = scores(candidates, weights)
    return max((value for value in found if found[value] > 0), key=found.__getitem__, default=None)


def scale(name: str, value: float, *limits: float) -> set[str]:
    """A number as features: one for each of the rising limits that it reaches."""
    return set(_steps(name, limits)[: bisect_right(limits, value)])


@cache
def _steps(name: str, limits: tuple[float, ...]) -> list[str]:
    return [f"{name} >= {limit}" for limit in limits]
