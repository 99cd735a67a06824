"""A captain's rough figures for what it and its enemies can do to each other."""

from math import sqrt
from typing import Final

from fullspread.captains.doctrine import Doctrine
from fullspread.core.hexes import rotate
from fullspread.tactical import gunnery
from fullspread.tactical.arcs import FORWARD, shields_facing
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.ship import Ship, mount_weapons, phase_share
from fullspread.tactical.systems import Weapon

# Shields in the order in which a ship with too little power for all of them raises them.
_RAISED_FIRST: Final = (1, 0, 2, 5, 3, 4)


class Battery:
    """Some weapons with their charges, and their average damage by range and bearing."""

    def __init__(self, weapons: list[Weapon], charges: list[int]) -> None:
        self.weapons = weapons
        self.charges = charges
        self.known: dict[int, float] = {}

    def average(self, gap: int, bearing: int) -> float:
        key = gap * 24 + bearing
        damage = self.known.get(key, -1.0)
        if damage < 0:
            damage = 0.0
            for weapon in self.weapons:
                charge = self.charges[weapon.index]
                if charge and weapon.bears(bearing):
                    damage += average_damage(weapon, gap, charge)
            self.known[key] = damage
        return damage


def average_damage(weapon: Weapon, gap: int, charge: int, modifier: int = 0) -> float:
    if not 0 < gap <= weapon.reach:
        return 0.0
    to_hit, _ = gunnery.shot_numbers(weapon.type.to_hit[gap - 1] + modifier, 0, 0, False)
    listed = weapon.type.damage[gap - 1]
    return to_hit * (charge + listed if weapon.beam else charge * listed) / 10


def charged(ship: Ship) -> Battery:
    """What it has left to fire this turn."""
    silent = gunnery.silenced(ship) != ""
    return Battery(ship.weapons, [0 if silent else weapon.charge for weapon in ship.weapons])


def at_full(weapons: list[Weapon]) -> Battery:
    return Battery(weapons, [weapon.capacity() for weapon in weapons])


def getting_through(damage: float, protection: float, scatter: float) -> float:
    """The average excess over a shield, allowing for luck."""
    excess = damage - protection
    return (excess + sqrt(excess * excess + scatter * damage)) / 2


def hexsides_off(bearing: int) -> float:
    return (bearing if bearing <= 12 else 24 - bearing) / 4


def angle_off(dq: int, dr: int, facing: int) -> float:
    """How far an offset lies from a heading, in hexsides: `hexsides_off`, but without steps."""
    dq, dr = rotate(dq, dr, -facing)
    across, along = abs(dq), -dr - max(0, dq)  # by symmetry, as if to starboard
    for hexsides in range(3):
        if along >= 0:
            return hexsides + across / max(1, across + along)
        across, along = -along, across + along
    return 3.0


def points_to_come(movement: int, after_phase: int) -> int:
    return sum([phase_share(movement, phase) for phase in range(after_phase + 1, 4)])


class Appraisal:
    """What can be guessed of one enemy, from its class, its deeds and the sensors' answers."""

    def __init__(self, view: Knowledge, contact: Contact, doctrine: Doctrine) -> None:
        self.contact = contact
        self.doctrine = doctrine
        self.weapons = mount_weapons(contact.design, view.rules, False)
        self.full = at_full(self.weapons)
        self.sized_up: dict[str, tuple[int, float]] = {}  # by the class that faces it

    def guns(self) -> Battery:
        """The weapons that it has not been seen to fire in this turn."""
        fired = self.contact.fired
        if not fired:
            return self.full
        charges = [0 if weapon.index in fired else weapon.capacity() for weapon in self.weapons]
        return Battery(self.weapons, charges)

    def shields(self, turn: int) -> list[float]:
        doctrine = self.doctrine
        most = self.contact.design.max_shield
        answer = self.contact.answers.get("shields")
        if answer is not None and answer[0] == turn:
            up, total = answer[2], answer[3]
            guess = [0.0] * 6
            for place in range(up):
                weight = 1.0 if up == 1 else 1.4 if place == 0 else (up - 1.4) / (up - 1)
                guess[_RAISED_FIRST[place]] = weight * total / up
            return guess
        guess = [most * doctrine.enemy_stern] * 6
        guess[0] = guess[2] = most * doctrine.enemy_shoulder
        guess[FORWARD] = most * doctrine.enemy_bow
        return guess


def strength_toward(shields: list[float], bearing: int) -> float:
    first, second = shields_facing(bearing)
    return max(shields[first], shields[second])
