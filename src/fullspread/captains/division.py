"""How the officer divides its power: it weighs each speed, and each split of the rest."""

from typing import Final

from fullspread.captains.errands import ATTACK, RUN, TRAVEL
from fullspread.captains.estimates import (
    MOST_KEPT,
    average_damage,
    getting_through,
    hexsides_off,
    lore_of,
)
from fullspread.captains.exchange import range_after, threat_at
from fullspread.captains.situation import Situation
from fullspread.core.hexes import bearing
from fullspread.tactical import power
from fullspread.tactical.arcs import FORWARD
from fullspread.tactical.ship import Ship

TOP_SPEED: Final = 12


class Lean:
    """A thumb on the scales, for a plan of a certain kind. `points` fixes the speed."""

    def __init__(self, offence: float = 1.0, defence: float = 1.0, speed: float = 0.0) -> None:
        self.offence = offence
        self.defence = defence
        self.speed = speed
        self.points = -1
        self.spread = 1.0  # for the risk to the shields that it does not expect to need
        self.cloak: bool | None = None


def divide(now: Situation, available: int, lean: Lean, cloaked: bool) -> tuple[int, int]:
    """The movement points to buy, and Tactical's share of the rest."""
    ship, doctrine = now.ship, now.doctrine
    design = ship.design
    fastest = min(2 if design.station else TOP_SPEED, design.movement_points(available))
    shields = now.enemy.shields(now.view.turn)
    caution = doctrine.caution * lean.defence * (0.3 if cloaked else 1.0)
    caution *= 1.0 if now.purpose == ATTACK else 2.0
    caution /= now.boldness()
    keenness = lean.offence * (0.4 if ship.weapons_grid.out else 1.0)
    curves = _known_curves(ship)
    aim = now.bearing if design.station else 0
    protection = _protection_curve(ship)
    best, choice = -1e9, (0, 0)
    slowest = 0
    if lean.points >= 0:
        slowest = fastest = min(fastest, lean.points)
    for points in range(slowest, fastest + 1):
        rest = available - design.movement_cost(points)
        gap = range_after(now, points)
        threat = threat_at(now, gap)
        enemy_shield = shields[FORWARD]
        if now.view.turn > 1 and now.can_flank(points, now.foe.movement, gap):
            abeam = now.enemy.full.average(gap, 4) * doctrine.enemy_armed
            threat += doctrine.flank_trust * (abeam - threat)
            enemy_shield += doctrine.flank_trust * (shields[0] - enemy_shield)
        curve = curves.get(24 * gap + aim)
        if curve is None:
            curve = curves[24 * gap + aim] = _offence_curve(ship, gap, aim)
        base = _worth_of_speed(now, points, gap) + lean.speed * points
        for eighths in range(9):
            share = min(rest * eighths // 8, len(curve) - 1)
            dealt = getting_through(curve[share], enemy_shield, doctrine.scatter)
            shield = protection[min(rest - share, len(protection) - 1)]
            taken = getting_through(threat, float(shield), doctrine.scatter)
            value = base + keenness * dealt - caution * taken
            if value > best:
                best, choice = value, (points, share)
            if share == len(curve) - 1:
                break
    return choice


def _known_curves(ship: Ship) -> dict[int, list[float]]:
    lore = lore_of(ship.design, ship.rules)
    capacities = tuple([weapon.capacity() for weapon in ship.weapons])
    curves = lore.curves.get(capacities)
    if curves is None:
        if len(lore.curves) >= MOST_KEPT:
            lore.curves = {}
        curves = lore.curves[capacities] = {}
    return curves


def _offence_curve(ship: Ship, gap: int, aim: int) -> list[float]:
    """The average damage, at this range, that each amount of weapon power buys."""
    rates: list[float] = []
    for weapon in ship.weapons:
        first = average_damage(weapon, gap, 1)
        if first > 0 and weapon.capacity() and weapon.bears(aim):
            cost = weapon.unit_cost()
            further = average_damage(weapon, gap, 2) - first
            rates.extend([first / cost] * cost)
            rates.extend([further / cost] * (cost * (weapon.capacity() - 1)))
    rates.sort(reverse=True)
    curve = [0.0]
    for rate in rates:
        curve.append(curve[-1] + rate)
    return curve


def _protection_curve(ship: Ship) -> list[int]:
    """The strength of one shield that each amount of shield power buys, while more buys any."""
    design = ship.design
    if ship.shields_grid.destroyed():
        return [0]
    most = design.shield_cost(design.max_shield)
    curve = [min(design.max_shield, design.shield_points(p)) for p in range(most + 1)]
    for extra in range(power.reinforcement_cap(ship)):
        curve.append(curve[most] + extra + 1)
    return curve


def _worth_of_speed(now: Situation, points: int, gap: int) -> float:
    ship, doctrine = now.ship, now.doctrine
    if ship.design.station or ship.manoeuvre_grid.destroyed():
        return 0.0
    if now.purpose == RUN:
        return 1.5 * min(gap, 26)
    waypoint = now.waypoint()
    if waypoint is not None:
        dq, dr = waypoint[0] - ship.q, waypoint[1] - ship.r
        way = now.short_of(waypoint, ship.q, ship.r)
        needed = way / 2 + (hexsides_off(bearing(dq, dr, ship.facing)) if way else 0.0) + 1
        return (12.0 if now.purpose == TRAVEL else 2.0) * min(float(points), needed)
    value = doctrine.progress * now.boldness() * float(now.gap - gap)
    value -= doctrine.turning * max(0.0, hexsides_off(now.bearing) - 0.5 - points)
    if gap <= 16 and now.can_be_flanked(points, max(2, now.foe.movement), gap):
        value -= doctrine.outflanked
    if gap <= 7:
        value += doctrine.nimbleness * min(3, points)
        value += doctrine.outpacing if points > now.foe.movement else 0.0
    return value * now.stakes
