"""Exact chances, worked out from the rules' own functions."""

from fractions import Fraction
from itertools import product

from fullspread.tactical import breaches, gunnery
from fullspread.tactical.crew import TACTICAL
from fullspread.tactical.evasion import evasion_bonus, rating
from fullspread.tactical.knowledge import Contact
from fullspread.tactical.sensors import has_firing_lock
from fullspread.tactical.ship import Ship
from fullspread.tactical.systems import Weapon

BEST_RATING = 100


def chart_shots(
    chart: tuple[int, ...],
    gap: int,
    torpedo: bool = False,
    proximity: bool = False,
    spread: int = 1,
    evasion: int = 0,
    evading: bool = False,
) -> list[tuple[int, int]]:
    """Each shot's to-hit number and its highest roll that does not graze."""
    if not 1 <= gap <= len(chart):
        return [(0, 0)] * spread
    number = chart[gap - 1]
    number += gunnery.PROXIMITY[1] if proximity else 0
    number += gunnery.OWN_EVASION[1] if evading else 0
    return [gunnery.shot_numbers(number, evasion, place, torpedo) for place in range(spread)]


def _percent(rating: int) -> Fraction:
    return Fraction(max(0, min(100, rating)), 100)


def death_in_breach(dex: int, end: int, luc: int = 0) -> Fraction:
    """H8: the chance that a character dies in a breach. `luc` is the rescuer's, or 0 for none."""
    throws = [sum(faces) for faces in product(range(1, 11), repeat=breaches.DECOMPRESSION_DICE)]
    injuries = {total: Fraction(throws.count(total), len(throws)) for total in set(throws)}

    def death(end: int, failures: int) -> Fraction:
        fate = breaches.plight(end, failures)
        if fate == breaches.KILLED:
            return Fraction(1)
        if fate == breaches.COLLAPSED:
            return 1 - _percent(luc)
        hurt = Fraction(0)
        for total, chance in injuries.items():
            if (end - total, failures + 1) not in known:
                known[end - total, failures + 1] = death(end - total, failures + 1)
            hurt += chance * known[end - total, failures + 1]
        return (1 - _percent(dex)) * hurt

    known: dict[tuple[int, int], Fraction] = {}
    return death(end, 0)


class Prospect:
    """One weapon's shot as its firer can foresee it, supposing the target's evasion bonus.

    `to_hit` and `chance` are the first torpedo's in a spread; `expected` is for all of them.
    """

    def __init__(
        self, ship: Ship, weapon: Weapon, target: Contact, charge: int, evasion: int
    ) -> None:
        self.modifiers = gunnery.modifiers(ship, weapon, target)
        self.blind = not has_firing_lock(ship, target)
        self.damage = gunnery.shot_damage(ship, weapon, target.range_from(ship), charge)
        number = gunnery.total(self.modifiers)
        self.to_hit = gunnery.numbers_for(ship, weapon, number, evasion, 0, 10)[0]
        limits = [10]
        if self.blind:
            limits = [gunnery.blind_to_hit(ship.skill(TACTICAL), roll) for roll in range(1, 101)]
        hits = 0
        points = 0
        for limit in limits:
            for place in range(1 if weapon.beam else charge):
                to_hit, full = gunnery.numbers_for(ship, weapon, number, evasion, place, limit)
                hits += to_hit if place == 0 else 0
                points += full * self.damage + (to_hit - full) * ship.rules.half(self.damage)
        self.chance = Fraction(hits, 10 * len(limits))
        self.expected = Fraction(points, 10 * len(limits))


def prospects(
    ship: Ship, weapon: Weapon, target: Contact, charge: int
) -> tuple[Prospect, Prospect]:
    """The worst and best case. They differ if the target evades, since its rating is secret."""
    most = evasion_bonus(BEST_RATING, rating(ship)) if target.evading else 0
    return Prospect(ship, weapon, target, charge, most), Prospect(ship, weapon, target, charge, 0)
