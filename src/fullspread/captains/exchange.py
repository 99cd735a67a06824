"""The exchange of fire that the officer expects in this turn, at a given speed."""

from fullspread.captains.errands import ATTACK, RUN, TRAVEL
from fullspread.captains.estimates import (
    hexsides_off,
)
from fullspread.captains.situation import Situation
from fullspread.core.hexes import Hex, bearing, distance
from fullspread.tactical.arcs import FORWARD, shields_facing


def threat_at(now: Situation, gap: int) -> float:
    return now.enemy.full.average(gap, 0) * now.doctrine.enemy_armed * now.crowd()


def range_after(now: Situation, points: int) -> int:
    """The range at which it expects this turn's fire to be exchanged."""
    theirs = now.oncoming(now.foe.movement if now.view.turn > 1 else 3)
    if now.purpose == TRAVEL:
        q, r = _along_the_way(now, points)
        return max(1, int(distance(now.q - q, now.r - r) - max(0.0, theirs) / 2))
    if now.purpose == RUN:
        ours = -2 * max(0.0, points - (3 - hexsides_off(now.bearing)))
        return max(1, int(now.gap - theirs - ours))
    ours = 0.0 if now.ship.design.station else 2 * max(0.0, points - hexsides_off(now.bearing))
    return max(max(1, min(now.gap, now.wanted_range)), int(now.gap - theirs - ours + 0.5))


def _along_the_way(now: Situation, points: int) -> Hex:
    """Where a ship that is making for its goal will be in the middle of the turn."""
    ship, goal = now.ship, now.errand.at
    dq, dr = goal[0] - ship.q, goal[1] - ship.r
    way = max(1, points, distance(dq, dr))
    return ship.q + dq * points // way, ship.r + dr * points // way


def odds_of_a_shot(now: Situation, points: int) -> list[float]:
    ship = now.ship
    steers = points > 0 and not ship.design.station and now.purpose == ATTACK
    nearby = [foe for foe in now.view.foes() if foe.visible and foe.range_from(ship) <= 12]
    odds: list[float] = []
    for weapon in ship.weapons:
        chance = 0.15 if now.gap <= 8 or not now.foe.visible else 0.02
        if weapon.bears(now.bearing):
            chance = 0.6 if steers else 1.0
        if steers and weapon.bears(0):
            chance = 1.0
        elif steers and (weapon.bears(1) or weapon.bears(23)):
            chance = max(chance, 0.5)
        elif now.purpose == RUN and points > 0 and weapon.bears(12):
            chance = 1.0
        for foe in nearby:
            if weapon.bears(bearing(foe.q - ship.q, foe.r - ship.r, ship.facing)):
                chance = max(chance, 0.5)
        odds.append(chance)
    return odds


def shield_risks(now: Situation, points: int, gap: int) -> list[float]:
    """Each shield's chance of meeting the enemy's fire."""
    ship, doctrine = now.ship, now.doctrine
    # The nearer the enemy, the easier for it to get round the bow.
    spread = min(2.0, 6.0 / max(gap, 2)) * (1.0 if now.foe.visible else 2.0)
    risks = [min(1.0, doctrine.stern_risk * spread)] * 6
    first = shields_facing(now.bearing)[0]
    main = FORWARD
    if points == 0 or ship.design.station:
        main = first
    elif now.purpose == TRAVEL:
        goal = now.errand.at
        heading = (bearing(goal[0] - ship.q, goal[1] - ship.r) + 2) // 4
        q, r = _along_the_way(now, points)
        main = shields_facing(bearing(now.q - q, now.r - r, heading))[0]
    elif now.purpose == RUN:
        main = (FORWARD + 3) % 6
    risks[(main + 1) % 6] = risks[(main - 1) % 6] = min(1.0, doctrine.shoulder_risk * spread)
    for foe in now.view.foes():
        if foe.visible and foe.range_from(ship) <= 16:
            first = shields_facing(bearing(foe.q - ship.q, foe.r - ship.r, ship.facing))[0]
            risks[first] = max(risks[first], doctrine.present_risk)
    risks[main] = 1.0
    return risks
