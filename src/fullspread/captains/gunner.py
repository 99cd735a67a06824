"""The officer's fire orders: what to fire at whom, and whether to wait for a better moment."""

from typing import Final

from fullspread.captains.errands import ATTACK, is_prize
from fullspread.captains.estimates import (
    average_damage,
    charged,
    getting_through,
    hexsides_off,
    points_to_come,
    strength_toward,
)
from fullspread.captains.situation import Situation
from fullspread.tactical import gunnery
from fullspread.tactical.arcs import FORWARD
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Fire, Shot
from fullspread.tactical.sensors import has_firing_lock
from fullspread.tactical.ship import Ship

_MISSILES_FIRST: Final = [False, True]


def volley(view: Knowledge, ship: Ship, target: Contact, turn: int = 0) -> list[Shot]:
    """Everything that has a chance of hitting, at full charge.

    Missiles go first: they strip the shield, and then each beam is a hit of its own.
    """
    if gunnery.silenced(ship) or gunnery.target_obstacle(view, ship, target):
        return []
    shots: list[Shot] = []
    for beams in _MISSILES_FIRST:
        for weapon in ship.weapons:
            if weapon.beam == beams and gunnery.could_hit(ship, weapon, target, turn):
                shots.append(Shot(weapon.index, target.id, weapon.charge))
    return shots


def average(ship: Ship, target: Contact, shots: list[Shot]) -> float:
    gap = target.range_from(ship)
    damage = 0.0
    for shot in shots:
        weapon = ship.weapons[shot.weapon]
        modifier = gunnery.hit_number(ship, weapon, target) - weapon.type.to_hit[gap - 1]
        damage += average_damage(weapon, gap, shot.charge, modifier)
    return damage if has_firing_lock(ship, target) else damage / 6


def _armed(ship: Ship) -> int:
    return sum(1 for weapon in ship.weapons if weapon.charge)


def fire(now: Situation) -> Fire:
    view, ship, foe, doctrine = now.view, now.ship, now.foe, now.doctrine
    shields = now.enemy.shields(view.turn)
    shield = strength_toward(shields, now.aspect)
    order = Fire()
    best = 0.0
    may_turn = gunnery.can_turn(ship) and ship.superstructure > 4
    for turn in gunnery.TURNS if may_turn else gunnery.NO_TURN:
        shots = volley(view, ship, foe, turn)
        worth = getting_through(average(ship, foe, shots), shield, doctrine.scatter)
        worth -= 1.5 * doctrine.stress if turn else 0.0
        if shots and worth > best:
            best, order.shots, order.turn = worth, shots, turn
        if not turn and len(shots) == _armed(ship):
            break
    if view.phase < 3 and best < doctrine.patience * worth_later(now):
        return Fire()
    if ship.cloaked and (best < 3 or now.purpose != ATTACK):
        return Fire()
    if view.side.goals and is_prize(view, foe):
        _spare(now, order, shield)
    if order.shots and ship.rules.split_beams:
        _keep_some_back(now, order, shield)
    fire_the_rest(now, order)
    order.decloak = ship.cloaked and len(order.shots) > 0
    return order


def worth_later(now: Situation) -> float:
    ship, foe, phase = now.ship, now.foe, now.view.phase
    shields = now.enemy.shields(now.view.turn)
    ours = 0 if ship.design.station else points_to_come(ship.movement, phase)
    theirs = 0 if foe.design.station else points_to_come(foe.movement, phase)
    off = hexsides_off(now.bearing)
    closing = 2 * max(0.0, ours - off) if now.purpose == ATTACK else 0.0
    closing += now.oncoming(theirs)
    gap = max(min(now.gap, now.wanted_range), int(now.gap - closing + 0.5))
    damage = charged(ship).average(gap, 0 if ours >= off - 0.5 else now.bearing)
    shield = shields[FORWARD] if theirs else strength_toward(shields, now.aspect)
    if ours and now.can_flank(ours, theirs, gap):
        shield = min(shield, shields[0])
    return getting_through(damage, shield, now.doctrine.scatter)


def _spare(now: Situation, order: Fire, shield: float) -> None:
    """A ship whose hull goes far below nothing blows up, so wear it down. Missiles hit hardest."""
    hull = now.foe.design.superstructure
    most = shield + max(0.7 * hull, 1.8 * hull - 0.6 * now.foe.dealt)
    while len(order.shots) > 1 and average(now.ship, now.foe, order.shots) > most:
        order.shots.pop(0)


def _keep_some_back(now: Situation, order: Fire, shield: float) -> None:
    """H4: each shot earns the range bonus, which pays if the shield is too weak to soak it up."""
    ship = now.ship
    beams = [shot for shot in order.shots if ship.weapons[shot.weapon].beam]
    bonus = sum(ship.weapons[shot.weapon].type.damage[now.gap - 1] for shot in beams)
    if bonus > 2 * shield + 2:
        least = ship.rules.least_beam_power
        for shot in beams:
            shot.charge -= least * max(0, min(3 - now.view.phase, shot.charge // least - 1))


def fire_the_rest(now: Situation, order: Fire) -> None:
    """Banks that do not bear on the chosen enemy take what other target they can."""
    view, ship = now.view, now.ship
    if len(view.others) < 2 or len(order.shots) == _armed(ship):
        return
    reach = 20 if view.phase == 3 else min(20, now.gap + 3)
    others = [foe for foe in view.foes() if foe is not now.foe and foe.range_from(ship) <= reach]
    others.sort(key=lambda foe: foe.range_from(ship))
    for foe in others[:4]:
        used = {ship.weapons[shot.weapon].bank for shot in order.shots}
        for shot in volley(view, ship, foe, order.turn):
            if ship.weapons[shot.weapon].bank not in used:
                order.shots.append(shot)
