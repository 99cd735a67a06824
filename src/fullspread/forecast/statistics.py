"""95% intervals, and rank correlation."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from math import sqrt

_Z = 1.959964


def interval(count: float, of: int) -> tuple[float, float]:
    """Wilson's interval for a share, which stays honest near 0 and 1."""
    middle, spread = count + _Z**2 / 2, _Z * sqrt(count * (of - count) / of + _Z**2 / 4)
    low, high = (middle - spread) / (of + _Z**2), (middle + spread) / (of + _Z**2)
    return 0.0 if count == 0 else low, 1.0 if count == of else high


def paired_interval(differences: Mapping[int, int], pairs: int) -> tuple[float, float]:
    """For the mean difference, given how many pairs differed by each amount other than 0.

    As Agresti and Min do for shares, it adds half a pair that differs by 1 each way and one that
    does not differ, so that a few pairs never seem certain.
    """
    total = sum(amount * count for amount, count in differences.items())
    squares = sum(amount**2 * count for amount, count in differences.items()) + 1
    size = pairs + 2
    spread = _Z * sqrt(squares - total**2 / size)
    return (total - spread) / size, (total + spread) / size


def ranks(values: Sequence[float]) -> list[float]:
    """The greatest is 1. Ties share the mean of their places."""
    order = sorted(-value for value in values)
    return [(bisect_left(order, -v) + bisect_right(order, -v) + 1) / 2 for v in values]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's, or None where it says nothing."""
    from statistics import correlation

    if len(first) < 3 or len(set(first)) == 1 or len(set(second)) == 1:
        return None
    return correlation(ranks(first), ranks(second))
