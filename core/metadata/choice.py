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


def chance_of(is_same: Callable[[T], bool], score_of: Mapping[T, float], may_be_none: bool) -> float:
    """Return the chance that the right candidate is one that passes `is_same`.

    With `may_be_none`, giving no value competes too, with a score of 0.
    """
    top = max([0.0, *score_of.values()])
    odds = {value: exp(score - top) for value, score in score_of.items()}
    total = sum(odds.values()) + (exp(-top) if may_be_none else 0)
    return sum(share for value, share in odds.items() if is_same(value)) / total if total else 0.0


def scale(name: str, value: float, *limits: float) -> set[str]:
    """Turn a number into features: one for each limit that it reaches. The limits must be ascending."""
    return set(_steps(name, limits)[: bisect_right(limits, value)])


@cache
def _steps(name: str, limits: tuple[float, ...]) -> list[str]:
    return [f"{name} >= {limit}" for limit in limits]
