"""The officer's power allocation: weigh each speed and each split, then spend the best."""

from typing import Final

from fullspread.captains import spending
from fullspread.captains.errands import ATTACK, RUN, TRAVEL
from fullspread.captains.estimates import (
    MOST_KEPT,
    average_damage,
    getting_through,
    hexsides_off,
    lore_of,
)
from fullspread.captains.situation import Situation
from fullspread.core.goals import SCAN
from fullspread.core.hexes import Hex, bearing, distance
from fullspread.core.numbers import best_place, highest
from fullspread.tactical import medicine, power, sensors
from fullspread.tactical.arcs import FORWARD, shields_facing
from fullspread.tactical.crew import (
    COMMUNICATIONS,
    ENGINEERING,
    MEDICAL,
    NAVIGATION,
    SENSORS,
    TACTICAL,
)
from fullspread.tactical.orders import Allocation
from fullspread.tactical.ship import Ship

TOP_SPEED: Final = 12
_FAVOURITE_BENEFITS: Final = [ENGINEERING, TACTICAL, NAVIGATION, COMMUNICATIONS]


class Lean:
    """A thumb on the scales, for a plan of a certain kind. `points` fixes the speed."""

    def __init__(self, offence: float = 1.0, defence: float = 1.0, speed: float = 0.0) -> None:
        self.offence = offence
        self.defence = defence
        self.speed = speed
        self.points = -1
        self.spread = 1.0  # for the risk to the shields that it does not expect to need
        self.cloak: bool | None = None


def crew_benefit(ship: Ship) -> str:
    for station in _FAVOURITE_BENEFITS:
        if station in ship.crew_offers:
            return station
    return ""


def allocate(now: Situation, lean: Lean) -> Allocation:
    ship, view = now.ship, now.view
    design = ship.design
    plan = Allocation(len(ship.weapons))
    plan.crew_benefit = crew_benefit(ship)
    if ship.rules.weapons_lock and SENSORS in ship.benefits and not ship.sensors.out:
        plan.full_lock = now.foe.id if sensors.in_sight(view, ship, now.foe) else ""
    left = power.available_power(ship, plan)
    if 0 < now.errand.warps <= view.turn:
        plan.warp_out = not design.station
        left -= power.warp_out_cost(ship, plan) if plan.warp_out else 0
    plan.cloak = _wants_cloak(now, left) if lean.cloak is None else lean.cloak
    plan.cloak = plan.cloak and 0 < design.cloak_power <= left
    left -= design.cloak_power if plan.cloak else 0

    points, weapons_share = _divide(now, left, lean, plan.cloak)
    plan.movement = design.movement_cost(points)
    left -= plan.movement
    gap = range_after(now, points)
    odds = odds_of_a_shot(now, points)
    left += spending.arm(ship, plan, weapons_share, gap, odds) - weapons_share
    threat = threat_at(now, gap)
    risks = shield_risks(now, points, gap)
    if lean.spread != 1:
        risks = [risk if risk == 1 else min(0.9, risk * lean.spread) for risk in risks]
    # The field works on every side, but only once in the turn: it suits a hot launcher, or a ship
    # whose shields cannot be trusted.
    exposed = ship.shields_grid.out or ship.generators[FORWARD].out
    if threat > design.max_shield and (exposed or highest(plan.charges) > 1):
        plan.field = min(ship.field_rating, left // (2 if exposed else 4) // ship.rules.field_cost)
        left -= plan.field * ship.rules.field_cost
    left = spending.guard(ship, plan, left, threat, risks)
    left = spending.arm(ship, plan, left, min(gap, now.wanted_range), odds)
    plan.field += min(ship.field_rating - plan.field, left // ship.rules.field_cost)
    plan.aimed_bank = spending.best_bank(ship, plan)
    plan.free_shield = best_place(risks) + 1
    if MEDICAL in ship.benefits:
        fallen = [c for c in medicine.patients(ship) if c.person.station and not c.conscious()]
        plan.treat = fallen[-1].person.name if fallen else ""
    return plan


def _wants_cloak(now: Situation, available: int) -> bool:
    design = now.ship.design
    spare = available - design.cloak_power
    if not design.cloak_power or spare < 0:
        return False
    if now.purpose == RUN:
        return True
    if spare < design.movement_cost(2):
        return False
    if now.purpose == TRAVEL:
        if now.errand.kind == SCAN and now.short_of(now.errand.at, now.ship.q, now.ship.r) <= 6:
            return False
        return now.gap <= 16 and spare * 2 >= available
    if not now.foe.visible:
        return False  # two cloaked ships would never meet
    # Cross the enemy's field of fire unseen when there is no answering it.
    gap = range_after(now, design.movement_points(spare) // 2)
    own = _full_offence(now, gap)
    outranged = threat_at(now, gap) > max(1.5 * own, 0.8 * design.max_shield)
    if outranged and now.gap > now.wanted_range + 4:
        return True
    # A cheap cloak leaves enough for an ambush, which matters against a stronger ship.
    return spare >= 0.55 * available and threat_at(now, gap) > design.max_shield


def threat_at(now: Situation, gap: int) -> float:
    return now.enemy.full.average(gap, 0) * now.doctrine.enemy_armed * now.crowd()


def _full_offence(now: Situation, gap: int) -> float:
    damage = 0.0
    for weapon in now.ship.weapons:
        if weapon.capacity() and weapon.bears(0):
            damage += average_damage(weapon, gap, weapon.capacity())
    return damage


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


def _divide(now: Situation, available: int, lean: Lean, cloaked: bool) -> tuple[int, int]:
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
