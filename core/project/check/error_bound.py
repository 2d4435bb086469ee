"""How many pages may be wrong, given a random sample of them."""

from math import exp, lgamma, log

_RISK = 0.05


def error_bound(wrong: int, size: int) -> float:
    """The share of wrong pages is below this with 95% confidence (Clopper-Pearson, one-sided).

    It is the share at which a sample would hold so few wrong pages only 1 time in 20.
    """
    if wrong == size:
        return 1.0
    low, high = 0.0, 1.0
    for _ in range(40):
        share = (low + high) / 2
        chance = sum(_binomial(count, size, share) for count in range(wrong + 1))
        if chance > _RISK:
            low = share
        else:
            high = share
    return high


def _binomial(count: int, size: int, share: float) -> float:
    ways = lgamma(size + 1) - lgamma(count + 1) - lgamma(size - count + 1)
    return exp(ways + count * log(share) + (size - count) * log(1 - share))
