"""Shares a squadron's fire out among its enemies.

Shields come back every phase, so hits that land together on one shield are worth far more than
the same hits spread about. Every ship works the plan out alike, from what its side knows.
"""

from typing import Final

from fullspread.captains import gunner
from fullspread.captains.estimates import getting_through, lore_of
from fullspread.captains.officer import Officer
from fullspread.captains.situation import Situation
from fullspread.core.hexes import bearing
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Fire
from fullspread.tactical.ship import Ship

_TOUGHNESS: Final = 2.2  # damage that gets through, for each point of superstructure, to cripple


class _Offer:
    def __init__(self, view: Knowledge, ship: Ship, foe: Contact) -> None:
        self.ship = ship
        self.damage = gunner.average(ship, foe, gunner.volley(view, ship, foe))
        self.shield = shields_facing(bearing(ship.q - foe.q, ship.r - foe.r, foe.facing))[0]


class _Mark:
    """An enemy, and the ships that could fire at it."""

    def __init__(self, now: Situation, ships: list[Ship]) -> None:
        view, foe = now.view, now.foe
        self.foe = foe
        self.shields = now.enemy.shields(view.turn)
        self.scatter = now.doctrine.scatter
        offers = [_Offer(view, ship, foe) for ship in ships if foe.range_from(ship) <= 24]
        self.offers = sorted([o for o in offers if o.damage > 0], key=lambda offer: -offer.damage)
        whole = _TOUGHNESS * foe.design.superstructure
        most = foe.design.max_shield
        self.left = max(0.3 * whole, whole - sum(max(0, v[3] - most) for v in foe.volleys))
        self.menace = 5 + lore_of(foe.design, view.rules).full.average(5, 0)
        self.party: list[Ship] = []
        self.rate = 0.0

    def muster(self, taken: dict[str, Contact]) -> None:
        """The free ships that together do it most harm for their number."""
        landed, through = [0.0] * 6, 0.0
        self.party, self.rate = [], 0.0
        party: list[Ship] = []
        for offer in self.offers:
            if offer.ship.id in taken:
                continue
            before, shield = landed[offer.shield], self.shields[offer.shield]
            landed[offer.shield] = before + offer.damage
            through += getting_through(before + offer.damage, shield, self.scatter)
            through -= getting_through(before, shield, self.scatter)
            party.append(offer.ship)
            rate = self.menace * min(1.0, through / self.left) / len(party)
            if rate > self.rate:
                self.party, self.rate = list(party), rate
            if through > self.left:
                break


def assign(officer: Officer, view: Knowledge) -> dict[str, Contact]:
    """Each ship's target, for those that have a shot."""
    ships = [ship for ship in view.ships.values() if ship.fighting()]
    marks = [_Mark(officer.facing(view, ships[0], foe), ships) for foe in view.foes()]
    taken: dict[str, Contact] = {}
    while marks:
        for mark in marks:
            mark.muster(taken)
        marks = [mark for mark in marks if mark.party]
        if marks:
            best = max(marks, key=lambda mark: mark.rate)
            taken.update({ship.id: best.foe for ship in best.party})
            marks.remove(best)
    return taken


class FlagOfficer(Officer):
    """An officer whose ships fire to the plan."""

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        target = assign(self, view).get(ship.id) if len(view.others) > 1 else None
        if target is None:
            return super().fire(view, ship)
        return gunner.fire(self.facing(view, ship, target))
