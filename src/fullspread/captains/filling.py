"""Fits the computer's parts of a power allocation around the parts that people have made."""

from fullspread.captains import exchange, spending
from fullspread.captains.situation import Situation
from fullspread.tactical import power
from fullspread.tactical.crew import ENGINEERING, HELM, NAVIGATION, TACTICAL
from fullspread.tactical.orders import Allocation


def fit_power(now: Situation, plan: Allocation, free: list[str]) -> None:
    """The `free` stations' parts come in as the officer would have them on a ship of its own."""
    ship = now.ship
    wanted = power.spending(ship, plan)
    spenders = [station for station in power.SPENDERS if station in free]
    left = power.available_power(ship, plan)
    left -= sum([wanted[station] for station in wanted if station not in spenders])
    if left < 0 and ENGINEERING in free:
        plan.cloak, plan.field = False, 0
        left += wanted[ENGINEERING]
    left = max(0, left)
    if HELM in spenders:
        rest = sum([wanted[station] for station in spenders])
        fair = min(wanted[HELM], wanted[HELM] * left // max(1, rest))
        left -= _steer(now, plan, plan.shares.get(HELM, fair))
    points = ship.design.movement_points(plan.movement)
    gap = exchange.range_after(now, points)
    if TACTICAL in spenders:
        rivals = wanted[NAVIGATION] if NAVIGATION in spenders else 0
        fair = left * wanted[TACTICAL] // max(1, wanted[TACTICAL] + rivals) if rivals else left
        share = plan.shares.get(TACTICAL, max(0, fair))
        if share != wanted[TACTICAL]:
            plan.charges = [0] * len(ship.weapons)
            plan.proximity = [False] * len(ship.weapons)
            odds = exchange.odds_of_a_shot(now, points)
            unspent = spending.arm(ship, plan, share, gap, odds)
            spending.arm(ship, plan, unspent, min(gap, now.wanted_range), odds)
            plan.aimed_bank = spending.best_bank(ship, plan)
        left -= power.spending(ship, plan)[TACTICAL]
    if NAVIGATION in spenders:
        share = plan.shares.get(NAVIGATION, max(0, left))
        if share != wanted[NAVIGATION]:
            plan.shields, plan.specific, plan.general = [0] * 6, [0] * 6, 0
            risks = exchange.shield_risks(now, points, gap)
            spending.guard(ship, plan, share, exchange.threat_at(now, gap), risks)


def _steer(now: Situation, plan: Allocation, share: int) -> int:
    """Returns what it spends."""
    design = now.ship.design
    warp = power.warp_out_cost(now.ship, plan)
    plan.warp_out = plan.warp_out and warp <= share
    warp = warp if plan.warp_out else 0
    plan.movement = design.movement_cost(design.movement_points(share - warp))
    return plan.movement + warp
