"""The trained choice among the titles, authors or dates that a page offers."""

import json
from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cache
from itertools import repeat
from math import exp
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


def chance_of(is_same: Callable[[T], bool], found: Mapping[T, float], may_be_none: bool) -> float:
    """By the scores that were `found`, the chance that the right candidate passes `is_same`."""
    top = max([0.0, *found.values()])
    odds = {value: exp(score - top) for value, score in found.items()}
    every = sum(odds.values()) + (exp(-top) if may_be_none else 0)
    return sum(each for value, each in odds.items() if is_same(value)) / every if every else 0.0


def scale(name: str, value: float, *limits: float) -> set[str]:
    """A number as features: one for each of the rising limits that it reaches."""
    return set(_steps(name, limits)[: bisect_right(limits, value)])


@cache
def _steps(name: str, limits: tuple[float, ...]) -> list[str]:
    return [f"{name} >= {limit}" for limit in limits]
