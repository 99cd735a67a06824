"""T2 and T8: leaving the fight, and the end of the battle."""

from fullspread.core import goals
from fullspread.core.battle import Outcome
from fullspread.tactical import objectives, sensors
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.objectives import PHASE, TURN
from fullspread.tactical.ship import DISABLED, HELPLESS_CASUALTIES, LEFT_THE_MAP, Ship
from fullspread.tactical.state import State


def crippled(ship: Ship) -> bool:
    return (
        ship.superstructure <= 0
        or ship.casualties >= ship.rules.disabling_casualties
        or ship.power() == 0
    )


def disable_crippled(state: State) -> None:
    for ship in state.ships:
        if ship.fighting() and crippled(ship):
            leave_fight(state, ship, DISABLED)


def leave_fight(state: State, ship: Ship, status: str) -> None:
    ship.status = status
    ship.lock = ""
    ship.evading = False
    ship.exposed = True
    if ship.on_map():
        sensors.switch_cloak(state, ship, False)
    state.show(ship)
    ship.cloaked = False
    if state.narrated:
        tell.out_of_fight(state, ship)
    sensors.break_hidden_locks(state)


def can_ever_fire(ship: Ship) -> bool:
    if ship.weapons_grid.destroyed() or ship.casualties >= HELPLESS_CASUALTIES:
        return False
    if ship.sensors.destroyed() and not ship.rules.blind_fire:
        return False
    return any(not weapon.destroyed() for weapon in ship.weapons)


def end_phase(state: State) -> None:
    """Ships that point out of an exit leave by it, and time spent on a goal is counted."""
    for ship in state.ships:
        exits = state.views[ship.side].side.exits
        if exits and ship.fighting() and state.map.edge_ahead(ship.q, ship.r, ship.facing) in exits:
            ship.left_in_turn = state.turn
            leave_fight(state, ship, LEFT_THE_MAP)
    judge(state, PHASE)


def judge(state: State, ended: str) -> None:
    """End the battle if it is decided."""
    objectives.review(state, ended)
    fighting = state.fighting()
    time_is_up = ended == TURN and state.turn >= state.rules.turn_limit
    decided = goals.verdict(state.progress, [ship.side for ship in fighting], time_is_up)
    if decided is not None:
        end_battle(state, decided[0], decided[1])
    elif not (any(can_ever_fire(ship) for ship in fighting) or objectives.anything_to_come(state)):
        end_battle(state, None, "No ship can ever fire again.")
    elif time_is_up:
        end_battle(state, None, "The turn limit is reached.")


def end_battle(state: State, winner: str | None, reason: str) -> None:
    outcome = Outcome(winner, state.turn, reason, goals.grade(state.progress, winner))
    state.outcome = outcome
    if state.narrated:
        tell.ending(state, outcome)
