"""T3: what power buys, with H1's reinforcement and H9's field."""

from typing import Final

from fullspread.core.numbers import total
from fullspread.tactical.crew import ENGINEERING, HELM, NAVIGATION, TACTICAL
from fullspread.tactical.orders import Allocation
from fullspread.tactical.settings import percent_up, rounded
from fullspread.tactical.ship import Ship

GENERAL_COST: Final = 2
SPENDERS: Final = (HELM, TACTICAL, NAVIGATION)  # the stations to which Engineering gives shares


def has_benefit(ship: Ship, plan: Allocation, station: str) -> bool:
    return plan.crew_benefit == station or station in ship.benefits


def available_power(ship: Ship, plan: Allocation) -> int:
    power = ship.power()
    if has_benefit(ship, plan, ENGINEERING):
        power += sum(1 for engine in ship.engines if engine > 0)
    return power


def warp_out_cost(ship: Ship, plan: Allocation) -> int:
    return percent_up(available_power(ship, plan), ship.rules.warp_out_percent)


def spending(ship: Ship, plan: Allocation) -> dict[str, int]:
    """The power that each station's part of an allocation spends."""
    weapons = 0
    for weapon in ship.weapons:
        weapons += plan.charges[weapon.index] * weapon.unit_cost()
    return {
        HELM: plan.movement + (warp_out_cost(ship, plan) if plan.warp_out else 0),
        TACTICAL: weapons,
        NAVIGATION: total(plan.shields) + total(plan.specific) + GENERAL_COST * plan.general,
        ENGINEERING: (ship.design.cloak_power if plan.cloak else 0)
        + plan.field * ship.rules.field_cost,
    }


def reinforcement_cap(ship: Ship) -> int:
    """H1: the most that general and specific reinforcement may add to any one shield."""
    if not ship.rules.reinforcement:
        return 0
    return rounded(ship.design.max_shield * ship.rules.reinforcement_percent, 100)


def allocated_shield(ship: Ship, plan: Allocation, shield: int) -> int:
    design = ship.design
    power = plan.shields[shield]
    points = min(design.max_shield, design.shield_points(power))
    if plan.free_shield == shield + 1 and has_benefit(ship, plan, NAVIGATION):
        points += design.shield_points(power + 1) - design.shield_points(power)
    return points


def allocated_protection(ship: Ship, plan: Allocation, shield: int) -> int:
    """What a plan would put between a hit and the hull, with the machinery as it is now."""
    if ship.shields_grid.out:
        return 0
    if ship.generators[shield].out:
        return plan.general
    return plan.general + plan.specific[shield] + allocated_shield(ship, plan, shield)


def repower(ship: Ship) -> None:
    """T6: shields and their reinforcement return to strength, where the machinery works."""
    plan = ship.allocation
    grid = not ship.shields_grid.out
    ship.general = plan.general if grid else 0
    for shield in range(6):
        works = grid and not ship.generators[shield].out
        ship.shields[shield] = allocated_shield(ship, plan, shield) if works else 0
        ship.specific[shield] = plan.specific[shield] if works else 0


def shut_down(ship: Ship) -> None:
    """A ship that is out of the fight allocates nothing."""
    ship.allocation = Allocation(len(ship.weapons))
    repower(ship)


def patchable(ship: Ship) -> list[str]:
    """T11: what damage control could give a point back to."""
    design = ship.design
    parts = ["superstructure"] if ship.superstructure < design.superstructure else []
    for engine in range(len(ship.engines)):
        if ship.engines[engine] < design.engines[engine]:
            parts.append(design.engine_name(engine))
    return parts
