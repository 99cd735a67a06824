"""T4: what hard turns cost."""

from fullspread.tactical.crew import HELM
from fullspread.tactical.damage import through_field
from fullspread.tactical.narration import harm as tell
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def emergency_stress(ship: Ship) -> tuple[int, int]:
    """The cost to each warp engine, and to the superstructure."""
    warp = ship.start.warp_speed
    return 1 + ship.design.engine_stress[warp], _eased(ship, ship.design.hull_stress[warp])


def tactical_stress(ship: Ship) -> tuple[int, int]:
    return 1, _eased(ship, 1)


def _eased(ship: Ship, hull: int) -> int:
    return max(0, hull - ship.rules.stress_relief) if HELM in ship.benefits else hull


def emergency_turn(state: State, ship: Ship) -> None:
    ship.hard_turned = True
    engines, hull = emergency_stress(ship)
    strain(state, ship, engines, hull, "an emergency heading change")


def strain(state: State, ship: Ship, engines: int, hull: int, cause: str) -> None:
    """H9's field, while it lasts, spares the superstructure and then the engines."""
    before = tell.Before(ship) if state.narrated else None
    lost = through_field(ship, hull)
    if lost:
        ship.superstructure -= lost
        ship.lost_superstructure = True
    for engine in range(len(ship.engines) - 1):
        ship.engines[engine] -= through_field(ship, min(engines, ship.engines[engine]))
    if before is not None:
        tell.stress(state, ship, before, cause, "T4" if engines else "T12")
