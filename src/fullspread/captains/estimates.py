"""A captain's rough figures for what it and its enemies can do to each other."""

from math import sqrt
from typing import Final

from fullspread.captains.doctrine import Doctrine
from fullspread.core.hexes import rotate
from fullspread.tactical import gunnery
from fullspread.tactical.arcs import FORWARD, shields_facing
from fullspread.tactical.design import Design
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.settings import Rules
from fullspread.tactical.ship import Ship, mount_weapons, phase_share
from fullspread.tactical.systems import Weapon

# Shields in the order in which a ship with too little power for all of them raises them.
_RAISED_FIRST: Final = [1, 0, 2, 5, 3, 4]


class _Bank:
    """Weapons of one bank that hold the same charge."""

    def __init__(self, weapon: Weapon, charge: int) -> None:
        self.weapon = weapon
        self.charge = charge
        self.count = 0


class Battery:
    """Some weapons with their charges, and their average damage by range and bearing."""

    def __init__(self, weapons: list[Weapon], charges: list[int]) -> None:
        self.charges = charges
        self.banks: list[_Bank] = []
        last: _Bank | None = None
        for weapon in weapons:
            if charge := charges[weapon.index]:
                if last is None or last.weapon.bank != weapon.bank or last.charge != charge:
                    last = _Bank(weapon, charge)
                    self.banks.append(last)
                last.count += 1

    def average(self, gap: int, bearing: int) -> float:
        damage = 0.0
        for bank in self.banks:
            if gap <= bank.weapon.reach and bank.weapon.bears(bearing):
                each = average_damage(bank.weapon, gap, bank.charge)
                for _ in range(bank.count):
                    damage += each
        return damage


class KnownBattery(Battery):
    """One that is asked often enough to be worth a table."""

    def __init__(self, weapons: list[Weapon], charges: list[int]) -> None:
        super().__init__(weapons, charges)
        self.reach = max([0, *[weapon.reach for weapon in weapons]])
        self.known = [-1.0] * (24 * (self.reach + 1))

    def average(self, gap: int, bearing: int) -> float:
        if gap > self.reach:
            return 0.0
        damage = self.known[24 * gap + bearing]
        if damage < 0:
            damage = self.known[24 * gap + bearing] = super().average(gap, bearing)
        return damage


class Lore:
    """What has been worked out about a class of ship. It outlasts the battle, and is no secret."""

    def __init__(self, design: Design, rules: Rules) -> None:
        self.design = design
        self.rules = rules
        self.weapons = mount_weapons(design, rules, False)
        self.power = design.power()
        self.full = KnownBattery(self.weapons, [weapon.capacity() for weapon in self.weapons])
        # The engineer's offence curves: by the weapons' capacities, and then by range and bearing.
        self.curves: dict[tuple[int, ...], dict[int, list[float]]] = {}
        self.sized_up: dict[tuple[Lore, float], tuple[int, float]] = {}


_LORE: Final[dict[int, Lore]] = {}
MOST_KEPT: Final = 200  # of anything that is remembered


def lore_of(design: Design, rules: Rules) -> Lore:
    lore = _LORE.get(id(design))
    if lore is None or lore.rules is not rules:
        if len(_LORE) >= MOST_KEPT:
            _LORE.clear()
        lore = _LORE[id(design)] = Lore(design, rules)
    return lore


def average_damage(weapon: Weapon, gap: int, charge: int, modifier: int = 0) -> float:
    if not 0 < gap <= weapon.reach:
        return 0.0
    to_hit = gunnery.shot_numbers(weapon.type.to_hit[gap - 1] + modifier, 0, 0, False)[0]
    listed = weapon.type.damage[gap - 1]
    return to_hit * (charge + listed if weapon.beam else charge * listed) / 10.0


def charged(ship: Ship) -> Battery:
    """What it has left to fire this turn."""
    silent = gunnery.silenced(ship) != ""
    return Battery(ship.weapons, [0 if silent else weapon.charge for weapon in ship.weapons])


def getting_through(damage: float, protection: float, scatter: float) -> float:
    """The average excess over a shield, allowing for luck."""
    excess = damage - protection
    return (excess + sqrt(excess * excess + scatter * damage)) / 2


def hexsides_off(bearing: int) -> float:
    return (bearing if bearing <= 12 else 24 - bearing) / 4.0


def angle_off(dq: int, dr: int, facing: int) -> float:
    """How far an offset lies from a heading, in hexsides: `hexsides_off`, but without steps."""
    dq, dr = rotate(dq, dr, -facing)
    across, along = abs(dq), -dr - max(0, dq)  # by symmetry, as if to starboard
    for hexsides in range(3):
        if along >= 0:
            return hexsides + float(across) / max(1, across + along)
        across, along = -along, across + along
    return 3.0


def points_to_come(movement: int, after_phase: int) -> int:
    return sum(phase_share(movement, phase) for phase in range(after_phase + 1, 4))


class Appraisal:
    """What can be guessed of one enemy, from its class, its deeds and the sensors' answers."""

    def __init__(self, view: Knowledge, contact: Contact, doctrine: Doctrine) -> None:
        self.contact = contact
        self.doctrine = doctrine
        self.lore = lore_of(contact.design, view.rules)
        self.full = self.lore.full
        most = contact.design.max_shield
        self.usual_shields = [most * doctrine.enemy_stern] * 6
        self.usual_shields[0] = self.usual_shields[2] = most * doctrine.enemy_shoulder
        self.usual_shields[FORWARD] = most * doctrine.enemy_bow
        # As `size_up` has it, for the class that faced it last.
        self.faced: Design | None = None
        self.wanted_range, self.stakes = 0, 0.0

    def guns(self) -> Battery:
        """The weapons that it has not been seen to fire in this turn."""
        fired = self.contact.fired
        if not fired:
            return self.full
        charges = list(self.full.charges)
        for index in fired:
            charges[index] = 0
        return Battery(self.lore.weapons, charges)

    def shields(self, turn: int) -> list[float]:
        answer = self.contact.answers.get("shields")
        if answer is None or answer[0] != turn:
            return self.usual_shields
        up, total = answer[2], answer[3]
        guess = [0.0] * 6
        for place in range(up):
            weight = 1.0 if up == 1 else 1.4 if place == 0 else (up - 1.4) / (up - 1)
            guess[_RAISED_FIRST[place]] = weight * total / up
        return guess


def strength_toward(shields: list[float], bearing: int) -> float:
    first, second = shields_facing(bearing)
    return shields[first] if first == second else max(shields[first], shields[second])
