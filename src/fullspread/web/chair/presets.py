"""Ready-made power allocations."""

from fullspread.captains.division import Lean
from fullspread.captains.engineer import allocate, crew_benefit
from fullspread.captains.officer import Officer
from fullspread.tactical import power
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation
from fullspread.tactical.ship import Ship

_LEANS = {
    "Balanced": Lean(),
    "Attack": Lean(offence=4),
    "Defend": Lean(offence=0.25, defence=2),
    "Speed": Lean(speed=8),
}


def names(view: Knowledge) -> list[str]:
    return [*_LEANS, *(["As last turn"] if view.turn > 1 else []), "Clear"]


def preset(name: str, view: Knowledge, ship: Ship) -> Allocation:
    if name in _LEANS:
        return allocate(Officer("advice").situation(view, ship), _LEANS[name])
    if name == "As last turn":
        return as_last_turn(ship)
    plan = Allocation(len(ship.weapons))
    plan.crew_benefit = crew_benefit(ship)
    return plan


def as_last_turn(ship: Ship) -> Allocation:
    """Last turn's plan, less what damage has since made impossible."""
    plan = Allocation(len(ship.weapons))
    plan.fill(ship.allocation.to_parts())
    if plan.crew_benefit not in ship.crew_offers:
        plan.crew_benefit = crew_benefit(ship)
    plan.patch = plan.full_lock = plan.treat = plan.stand_by = ""
    plan.shares = {}
    for weapon in ship.weapons:
        plan.charges[weapon.index] = min(plan.charges[weapon.index], weapon.capacity())
    for shield in range(6):
        if ship.generators[shield].destroyed():
            plan.shields[shield] = plan.specific[shield] = 0
    available = power.available_power(ship, plan)
    plan.cloak = plan.cloak and ship.design.cloak_power <= available
    while sum(power.spending(ship, plan).values()) > available:
        _give_up_a_point(ship, plan)
    return plan


def _give_up_a_point(ship: Ship, plan: Allocation) -> None:
    figures = max([plan.specific, plan.charges, plan.shields], key=sum)
    if plan.field:
        plan.field -= 1
    elif plan.general:
        plan.general -= 1
    elif sum(figures):
        figures = plan.specific if sum(plan.specific) else figures
        figures[figures.index(max(figures))] -= 1
    elif plan.movement:
        plan.movement = ship.design.movement_cost(
            max(0, ship.design.movement_points(plan.movement) - 1)
        )
    else:
        plan.cloak = False
