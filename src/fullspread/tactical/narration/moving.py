"""Movement, and what a ship runs into."""

from fullspread.core.events import REFEREE, Event, Throw
from fullspread.core.hexes import COMPASS, to_grid
from fullspread.core.words import counted
from fullspread.tactical.narration.audiences import to_own, to_sides, to_watchers, watchers
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def evading(state: State, ship: Ship) -> None:
    to_watchers(state, ship, "evasion", f"{ship.name} begins evasive manoeuvres.", "H10")


def move(state: State, ship: Ship, track: list[tuple[int, int, int]], place: int) -> None:
    """Told once the move is over, but put at `place`, ahead of whatever befell it on the way."""
    hexes = sum(1 for i in range(1, len(track)) if track[i][:2] != track[i - 1][:2])
    heading = COMPASS[ship.facing]
    column, row = to_grid(ship.q, ship.r)
    if hexes:
        deed = f"moves {counted(hexes, 'hex')} to ({column}, {row}), heading {heading}"
    else:
        deed = f"turns to head {heading}" if len(track) > 1 else "holds station"
    how = ", with an emergency heading change" if ship.hard_turned else ""
    facts = {"track": [[q, r, facing] for q, r, facing in track]}
    to_watchers(state, ship, "move", f"{ship.name} {deed}{how}.", "T4", facts)
    state.events.insert(place, state.events.pop())


def heading_change(state: State, ship: Ship, turn: int, rule: str) -> None:
    side = "port" if turn < 0 else "starboard"
    text = f"{ship.name} swings to {side}, heading {COMPASS[ship.facing]}."
    track = [[ship.q, ship.r, (ship.facing - turn) % 6], [ship.q, ship.r, ship.facing]]
    to_watchers(state, ship, "move", text, rule, {"track": track})


def asteroids(state: State, ship: Ship, face: int, faces: list[int]) -> None:
    result = "struck" if faces else "clear"
    throws = [Throw("Asteroids", 100, [face], state.rules.asteroid_percent, None, result)]
    text = f"{ship.name} slips between the asteroids."
    if faces:
        throws.append(Throw("Damage", 10, faces))
        text = f"An asteroid strikes {ship.name} for {sum(faces)} damage."
    to_own(state, ship, "asteroid", text, "T10", throws)


def mine(state: State, ship: Ship, owner: str, face: int) -> None:
    needed = state.rules.mine_trigger
    throws = [Throw("Mine", 10, [face], needed, None, "set off" if face <= needed else "silent")]
    if face > needed:
        text = f"{ship.name} passes a mine without setting it off."
        state.events.append(Event("mine", [REFEREE], text, "T10", throws, {"ship": ship.id}))
        return
    facts = {"at": [ship.q, ship.r]}
    text = f"{ship.name} sets off a mine, for {state.rules.mine_damage} damage."
    to_own(state, ship, "mine", text, "T10", throws, facts)
    seeing = watchers(state, ship)
    to_sides(state, seeing, ship, "mine", f"{ship.name} sets off a mine.", "T10", facts)
    if owner not in seeing:
        text = "Something unseen sets off a mine."
        state.events.append(Event("mine", [owner], text, "T10", None, facts))
