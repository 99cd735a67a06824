"""T2 and T8: leaving the fight, and the end of the battle."""

from fullspread.core.battle import Outcome
from fullspread.core.hexes import distance
from fullspread.tactical import sensors
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.scenario import Side
from fullspread.tactical.ship import (
    DISABLED,
    EXPLODED,
    HELPLESS_CASUALTIES,
    SURRENDERED,
    WARPED_OUT,
    Ship,
)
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


def judge(state: State, turn_over: bool) -> None:
    """End the battle if it is decided."""
    fighting = state.fighting()
    sides = state.scenario.sides
    achieved = [side for side in sides if _achieved(state, side, turn_over)]
    standing = [side for side in sides if any(ship.side == side.id for ship in fighting)]
    if len(achieved) == 1:
        end_battle(state, achieved[0], f"{achieved[0].name} has achieved its goal.")
    elif achieved:
        end_battle(state, None, "Several sides achieved their goals at once.")
    elif len(standing) == 1:
        end_battle(state, standing[0], f"{standing[0].name} is the last side in the fight.")
    elif not standing:
        end_battle(state, None, "No side is left in the fight.")
    elif all(side.goal.kind == "defeat" for side in standing) and not any(
        can_ever_fire(ship) for ship in fighting
    ):
        end_battle(state, None, "No ship can ever fire again.")
    elif turn_over and state.turn >= state.rules.turn_limit:
        end_battle(state, None, "The turn limit is reached.")


def _achieved(state: State, side: Side, turn_over: bool) -> bool:
    goal = side.goal
    if goal.kind == "defeat":
        return len(goal.ships) > 0 and all(
            state.by_id[id].status in (DISABLED, SURRENDERED, EXPLODED) for id in goal.ships
        )
    for ship in state.views[side.id].ships.values():
        if goal.ships and ship.id not in goal.ships:
            continue
        if goal.kind == "escape":
            done = ship.status == WARPED_OUT and ship.left_in_turn >= goal.turn
        elif goal.kind == "survive":
            done = ship.fighting() and turn_over and state.turn >= goal.turn
        else:
            gap = distance(ship.q - goal.at[0], ship.r - goal.at[1])
            done = ship.fighting() and state.phase > 0 and gap <= goal.within
        if done:
            return True
    return False


def end_battle(state: State, winner: Side | None, reason: str) -> None:
    state.outcome = Outcome(None if winner is None else winner.id, state.turn, reason)
    if state.narrated:
        tell.ending(state, winner, reason)
