"""Shares a squadron's fire out among its enemies.

Shields come back every phase, so hits that land together on one shield are worth far more than
the same hits spread about. Every ship works the plan out alike, from what its side knows.
"""

from typing import Final

from fullspread.captains import gunner
from fullspread.captains.estimates import getting_through
from fullspread.captains.officer import Officer
from fullspread.captains.situation import Situation
from fullspread.core.hexes import bearing
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Fire
from fullspread.tactical.ship import Ship

_TOUGHNESS: Final = 4.0  # the damage worth putting through, for each point of superstructure
_OVERKILL: Final = 0.3  # what any more than that is worth
_REACH: Final = 20


class _Mark:
    """An enemy, and the fire that is planned for each of its shields."""

    def __init__(self, now: Situation) -> None:
        foe = now.foe
        self.foe = foe
        self.shields = now.enemy.shields(now.view.turn)
        self.scatter = now.doctrine.scatter
        self.planned = [0.0] * 6
        whole = _TOUGHNESS * foe.design.superstructure
        done = sum(max(0, volley[3] - foe.design.max_shield) for volley in foe.volleys)
        self.enough = max(0.4 * whole, whole - done)

    def worth(self) -> float:
        through = 0.0
        for shield in range(6):
            if self.planned[shield] > 0.01:
                through += getting_through(self.planned[shield], self.shields[shield], self.scatter)
        return min(through, self.enough) + _OVERKILL * max(0.0, through - self.enough)


class _Volley:
    def __init__(self, view: Knowledge, ship: Ship, mark: _Mark) -> None:
        foe = mark.foe
        self.mark = mark
        self.damage = gunner.average(ship, foe, gunner.volley(view, ship, foe))
        self.shield = shields_facing(bearing(ship.q - foe.q, ship.r - foe.r, foe.facing))[0]

    def plan(self, times: int) -> None:
        self.mark.planned[self.shield] += times * self.damage

    def gain(self) -> float:
        before = self.mark.worth()
        self.plan(1)
        after = self.mark.worth()
        self.plan(-1)
        return after - before


class _Gunner:
    """One ship's choice. It starts as the officer's, and holding fire is worth `later`."""

    def __init__(self, now: Situation, marks: list[_Mark]) -> None:
        view, ship = now.view, now.ship
        self.ship = ship
        near = [mark for mark in marks if mark.foe.range_from(ship) <= _REACH]
        self.volleys = [v for v in [_Volley(view, ship, mark) for mark in near] if v.damage]
        self.chosen: _Volley | None = None
        fires = len(gunner.fire(now).shots) > 0
        for volley in self.volleys:
            if fires and volley.mark.foe is now.foe:
                self.chosen = volley
                volley.plan(1)
        self.usual = self.chosen
        self.later = 0.0
        if not fires and view.phase < 3:
            self.later = now.doctrine.patience * gunner.worth_later(now)

    def reconsider(self) -> None:
        if self.chosen is not None:
            self.chosen.plan(-1)
        best, self.chosen = self.later, None
        for volley in self.volleys:
            if (gain := volley.gain()) > best:
                best, self.chosen = gain, volley
        if self.chosen is not None:
            self.chosen.plan(1)


def changed_targets(officer: Officer, view: Knowledge) -> dict[str, Contact]:
    """The ships that should fire otherwise than their officers would, and at whom."""
    ships = [ship for ship in view.ships.values() if ship.fighting() and not ship.cloaked]
    if len(ships) < 2:
        return {}
    marks = [_Mark(officer.facing(view, ships[0], foe)) for foe in view.foes()]
    gunners = [_Gunner(officer.situation(view, ship), marks) for ship in ships]
    for each in gunners + gunners:
        each.reconsider()
    return {g.ship.id: g.chosen.mark.foe for g in gunners if g.chosen and g.chosen is not g.usual}


class FlagOfficer(Officer):
    """An officer whose ships fire to the plan."""

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        target = changed_targets(self, view).get(ship.id) if len(view.ships) > 1 else None
        if target is None:
            return super().fire(view, ship)
        order = Fire(gunner.volley(view, ship, target))
        gunner.fire_the_rest(self.facing(view, ship, target), order)
        return order
