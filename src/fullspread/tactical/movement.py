"""T4: the movement step, with T10's asteroids and mines."""

from typing import cast

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING, SECRET
from fullspread.core.orders import Order
from fullspread.tactical import damage, sensors
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.manoeuvres import MANOEUVRES, Pose, check_move
from fullspread.tactical.narration import moving as tell
from fullspread.tactical.orders import Move
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import Step, helm_needs
from fullspread.tactical.stress import emergency_turn
from fullspread.tactical.victory import crippled, disable_crippled


class Moving(Step):
    """It runs once for each ship, from the worst advantage to the best."""

    def actors(self, state: State) -> list[Ship]:
        return [state.to_move[-1]] if state.to_move else []

    def repeats(self, state: State) -> bool:
        return len(state.to_move) > 0

    def needs(self, view: Knowledge, ship: Ship) -> int:
        return helm_needs(view, ship)

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Move()

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        check_move(view, ship, cast(Move, order).steps)

    def resolve(self, state: State, dice: Dice) -> None:
        if not state.to_move:
            return
        ship = state.to_move.pop()
        if ship.id in state.orders:
            _fly(state, dice, ship, cast(Move, state.orders[ship.id]).steps)
        for view in state.watchers:
            contact = view.contacts.get(ship.id)
            if contact is not None and contact.visible:
                contact.has_moved = True


def _fly(state: State, dice: Dice, ship: Ship, steps: list[str]) -> None:
    first_event = len(state.events)
    track: list[Pose] = [(ship.q, ship.r, ship.facing)] if state.narrated else []
    for name in steps:
        if not _make(state, dice, ship, name, track):
            break
    ship.evading = ship.evading and not ship.manoeuvre_grid.out
    state.show(ship)
    if state.narrated:
        tell.move(state, ship, track, first_event)
    sensors.break_hidden_locks(state)
    disable_crippled(state)


def _make(state: State, dice: Dice, ship: Ship, name: str, track: list[Pose]) -> bool:
    """Make one manoeuvre, and say whether the ship can still make another."""
    move = MANOEUVRES[name]
    q, r, facing = ship.q, ship.r, ship.facing
    if move.emergency:
        emergency_turn(state, ship)
    ship.gone_ahead = ship.gone_ahead or move.ahead
    ship.gone_astern += int(move.astern)
    for i, (dq, dr, heading) in enumerate(move.offsets[facing]):
        ship.q, ship.r, ship.facing = q + dq, r + dr, heading
        ship.left_hex = True
        if track:
            track.append((ship.q, ship.r, heading))
        if _meet_hazards(state, dice, ship, (move.path[i] + 1) % 6) and _adrift(ship):
            return False
    end = move.end((q, r, facing))
    ship.facing = end[2]
    if track and end != track[-1]:
        track.append(end)
    return not _adrift(ship)


def _adrift(ship: Ship) -> bool:
    return ship.manoeuvre_grid.out or crippled(ship)


def _meet_hazards(state: State, dice: Dice, ship: Ship, leading_shield: int) -> bool:
    """T10. Says whether anything struck the ship."""
    rules = state.rules
    here = (ship.q, ship.r)
    struck = False
    if state.map.asteroids and here in state.map.asteroids:
        ship.exposed = True
        face = dice.roll_now(100, ship.id, BOOKKEEPING, "asteroids")
        faces: list[int] = []
        if face <= rules.asteroid_percent:
            faces = dice.handful(rules.asteroid_dice, ship.id, BOOKKEEPING, "asteroid damage")
            dice.settle()
        if state.narrated:
            tell.asteroids(state, ship, face, faces)
        if faces:
            struck = True
            damage.strike(state, dice, ship, leading_shield, sum(faces), 0)
    for view in state.watchers:
        if view.mines and view.side.id != ship.side and here in view.mines:
            face = dice.roll(10, ship.id, SECRET, "mine")
            if state.narrated:
                tell.mine(state, ship, view.side.id, face)
            if face <= rules.mine_trigger:
                struck = True
                view.mines.remove(here)
                damage.strike(state, dice, ship, leading_shield, rules.mine_damage, 0)
    return struck
