"""T5: whether a shot can be made, what it needs, and what it does. With H2, H4, H7 and H11."""

from typing import Final

from fullspread.core.hexes import bearing
from fullspread.tactical.crew import TACTICAL, casualty_penalty
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.power import has_benefit
from fullspread.tactical.sensors import has_firing_lock
from fullspread.tactical.ship import HELPLESS_CASUALTIES, Ship
from fullspread.tactical.systems import Weapon

Modifiers = list[tuple[str, int]]

PROXIMITY: Final = ("proximity fuse", 2)
HARD_TURN: Final = ("emergency heading change", -2)
OWN_EVASION: Final = ("firing while evading", -5)

TURNS: Final = [0, -1, 1]  # the tactical heading changes
NO_TURN: Final = [0]


def shot_numbers(number: int, evasion: int, place: int, grazes: bool) -> tuple[int, int]:
    """The highest d10 that hits, and the highest that does not graze.

    `number` is the chart's with every modifier but the target's `evasion` bonus. `grazes` says
    that H11 governs the shot, and `place` counts the torpedoes before it in its spread.
    """
    if not (grazes and evasion > 0):
        to_hit = max(0, min(10, number - evasion))
        return to_hit, to_hit
    to_hit = max(0, min(min(10, number), number - evasion + place))
    return to_hit, to_hit // 2


def blind_to_hit(skill: int, roll: int) -> int:
    """H7: each full ten points of margin is one pip on the d10."""
    return min(10, max(0, skill - roll) // 10)


def numbers_for(
    ship: Ship, weapon: Weapon, number: int, evasion: int, place: int, blind: int
) -> tuple[int, int]:
    """`shot_numbers` for a mounted weapon. `blind` is H7's number, or 10 with a lock."""
    grazes = ship.rules.torpedo_grazes and not weapon.beam
    to_hit, full = shot_numbers(number, evasion, place, grazes)
    if blind >= to_hit:
        return to_hit, full
    return blind, blind // 2 if full < to_hit else blind


def hit_number(ship: Ship, weapon: Weapon, target: Contact, found: Modifiers | None = None) -> int:
    """The chart's number and all that the firer knows to change it. `found` gets the reasons."""
    number = _count(found, "chart", weapon.type.to_hit[target.range_from(ship) - 1])
    if weapon.proximity:
        number += _count(found, PROXIMITY[0], PROXIMITY[1])
    plan = ship.allocation
    if plan.aimed_bank == weapon.bank and has_benefit(ship, plan, TACTICAL):
        number += _count(found, "careful aim", 1)
    if weapon.marks:
        number += _count(found, "repaired weapon", -1)
    if casualty_penalty(ship.casualties):
        number += _count(found, "casualties", -casualty_penalty(ship.casualties))
    if ship.hard_turned:
        number += _count(found, HARD_TURN[0], HARD_TURN[1])
    if ship.evading:
        number += _count(found, OWN_EVASION[0], OWN_EVASION[1])
    if ship.edge:
        number += _count(found, "the GM's ruling", ship.edge)
    if target.cloaked:
        number += _count(found, "cloaked target", -3 if target.movement else -5)
    return number


def _count(found: Modifiers | None, reason: str, amount: int) -> int:
    if found is not None:
        found.append((reason, amount))
    return amount


def modifiers(ship: Ship, weapon: Weapon, target: Contact) -> Modifiers:
    found: Modifiers = []
    hit_number(ship, weapon, target, found)
    return found


def total(found: Modifiers) -> int:
    number = 0
    for _, amount in found:
        number += amount
    return number


def shot_damage(ship: Ship, weapon: Weapon, gap: int, charge: int) -> int:
    """One beam's or one missile's full damage."""
    listed = weapon.type.damage[gap - 1]
    if weapon.beam:
        return charge + listed
    return ship.rules.half(listed) if weapon.proximity else listed


def silenced(ship: Ship) -> str:
    """Why the ship can fire nothing at all, if it cannot."""
    if ship.weapons_grid.out:
        return "The weapons grid is out."
    if ship.casualties >= HELPLESS_CASUALTIES:
        return "Too few of the crew are left to fire."
    return ""


def target_obstacle(view: Knowledge, ship: Ship, target: Contact) -> str:
    if not target.on_map():
        return "it is not on the map"
    if target.range_from(ship) == 0:
        return "it is in the same hex"
    if view.hidden_from(ship, target):
        return "a planet or moon is in the way"
    if not (ship.rules.blind_fire or has_firing_lock(ship, target)):
        return "there is no lock on it"
    return ""


def weapon_obstacle(ship: Ship, weapon: Weapon, target: Contact, turn: int) -> str:
    """`turn` is the tactical heading change to be made first."""
    if weapon.out:
        return "it is destroyed" if weapon.destroyed() else "it is damaged"
    if not weapon.charge:
        return "it has no power left" if weapon.beam else "it is not loaded"
    if target.range_from(ship) > weapon.reach:
        return "the target is out of range"
    if target.is_measured(ship):
        return ""  # arcs are judged on the models
    if not weapon.bears(bearing(target.q - ship.q, target.r - ship.r, ship.facing + turn)):
        return "the target is outside its arc"
    return ""


def can_turn(ship: Ship) -> bool:
    """T4 and T12 both need movement points this turn."""
    return ship.movement > 0 and not ship.manoeuvre_grid.out


def could_hit(ship: Ship, weapon: Weapon, target: Contact, turn: int) -> bool:
    return not weapon_obstacle(ship, weapon, target, turn) and hit_number(ship, weapon, target) > 0


def armed_reach(ship: Ship) -> int:
    """Nothing further off can be hit, which spares a fleet most of its checks."""
    reach = 0
    for weapon in ship.weapons:
        if weapon.charge and not weapon.out and weapon.reach > reach:
            reach = weapon.reach
    return reach


def has_shot(view: Knowledge, ship: Ship) -> bool:
    """Whether anything could hit, if need be after a tactical heading change."""
    reach = armed_reach(ship)
    if not reach or silenced(ship):
        return False
    for target in view.others:
        if target.range_from(ship) > reach or not target.fighting():
            continue
        if target_obstacle(view, ship, target):
            continue
        for turn in TURNS if can_turn(ship) else NO_TURN:
            for weapon in ship.weapons:
                if could_hit(ship, weapon, target, turn):
                    return True
    return False
