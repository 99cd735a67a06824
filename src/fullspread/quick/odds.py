"""Q1: what a handful of dice is worth, and the exact chances. The first is the Drama Die."""

from fractions import Fraction
from functools import cache
from typing import Final

from fullspread.core.numbers import highest

DRAMATIC: Final = 6  # the margin of a dramatic success
BEST: Final = 12


def value(faces: list[int]) -> int:
    """A lone 6 comes with its second roll."""
    return 6 + highest(faces[1:]) if faces[0] == 6 else highest(faces)


@cache
def outcomes(dice: int) -> list[tuple[int, int, Fraction]]:
    """Each value, with the Drama Die that goes with it, and their chance."""
    found: list[tuple[int, int, Fraction]] = []
    for drama in range(1, 7):
        others = max(dice - 1, int(drama == 6))
        for best in range(1, 7):
            ways = best**others - (best - 1) ** others if others else int(best == 1)
            found.append((value([drama, best]), drama, Fraction(ways, 6 ** (others + 1))))
    return found


@cache
def values(dice: int) -> dict[int, Fraction]:
    found: dict[int, Fraction] = {}
    for worth, _, share in outcomes(dice):
        found[worth] = found.get(worth, Fraction(0)) + share
    return found


@cache
def _at_least(dice: int, needed: int) -> Fraction:
    return sum((share for worth, _, share in outcomes(dice) if worth >= needed), Fraction(0))


def chance(dice: int, skill: int, target: int) -> Fraction:
    return _at_least(dice, max(1, min(BEST + 1, target - skill)))


@cache
def average(dice: int) -> float:
    return float(sum((worth * share for worth, _, share in outcomes(dice)), Fraction(0)))


def contest(total: int, drama: int, theirs: int, their_drama: int, began: bool) -> int:
    """The margin in an opposed test, under 0 if it is lost. A typed total has no Drama Die: 0."""
    if total != theirs:
        return total - theirs
    if drama and their_drama and drama != their_drama:
        return 0 if drama > their_drama else -1
    return 0 if began else -1


@cache
def margins(dice: int, their_dice: int, lead: int) -> dict[int, Fraction]:
    """The chance of each, for whoever begins an opposed test with `lead` more skill."""
    found: dict[int, Fraction] = {}
    for worth, drama, share in outcomes(dice):
        for theirs, their_drama, their_share in outcomes(their_dice):
            margin = contest(worth + lead, drama, theirs, their_drama, True)
            found[margin] = found.get(margin, Fraction(0)) + share * their_share
    return found
