"""The officer's power allocation."""

from typing import Final

from fullspread.captains import spending
from fullspread.captains.division import Lean, divide
from fullspread.captains.errands import RUN, TRAVEL
from fullspread.captains.estimates import (
    average_damage,
)
from fullspread.captains.exchange import odds_of_a_shot, range_after, shield_risks, threat_at
from fullspread.captains.situation import Situation
from fullspread.core.goals import SCAN
from fullspread.core.numbers import best_place, highest
from fullspread.tactical import medicine, power, sensors
from fullspread.tactical.arcs import FORWARD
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

_FAVOURITE_BENEFITS: Final = [ENGINEERING, TACTICAL, NAVIGATION, COMMUNICATIONS]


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

    points, weapons_share = divide(now, left, lean, plan.cloak)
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


def _full_offence(now: Situation, gap: int) -> float:
    damage = 0.0
    for weapon in now.ship.weapons:
        if weapon.capacity() and weapon.bears(0):
            damage += average_damage(weapon, gap, weapon.capacity())
    return damage
