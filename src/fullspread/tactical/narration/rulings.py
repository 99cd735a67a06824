"""What the GM does by hand."""

from fullspread.core.battle import Dial
from fullspread.core.events import GM_ALONE, Data, Event, Throw
from fullspread.core.hexes import to_grid
from fullspread.core.words import verdict
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.narration.audiences import to_all, to_own, to_watchers
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def changed(state: State, ship: Ship, dial: Dial, value: int, announce: bool) -> None:
    """`dial` is as it stood before."""
    text = f"{ship.name}: {dial.change(value)}, by the GM's ruling."
    if announce:
        to_own(state, ship, "ruling", text, "")
    else:
        state.events.append(Event("ruling", [GM_ALONE], text, "", None, {"ship": ship.id}))


def placed(state: State, ship: Ship) -> None:
    column, row = to_grid(ship.q, ship.r)
    to_watchers(state, ship, "placed", f"{ship.name} now stands at ({column}, {row}).", "")


def struck(state: State, ship: Ship, shield: int, points: int) -> None:
    text = f"{ship.name} takes {points} damage on its {SHIELD_NAMES[shield]} shield."
    to_own(state, ship, "ruling", text, "")


def hard_turn(state: State, ship: Ship) -> None:
    to_watchers(state, ship, "placed", f"{ship.name} makes an emergency heading change.", "T4")


def arrives(state: State, ship: Ship) -> None:
    to_all(state, "arrival", f"{ship.name} joins the battle.", "T2", {"ship": ship.id})


def improvised(state: State, ship: Ship, act: Data, face: int) -> None:
    station = act["station"]
    officer = ship.officer(station)
    who = f"{ship.name}'s {station} station" if officer is None else officer.person.name
    needed = act["rating"] + act["modifier"]
    found = [("rating", act["rating"]), ("the GM's modifier", act["modifier"])]
    throw = Throw(
        f"{who}, {act['skill']}", 100, [face], needed, found, verdict(face, needed), station
    )
    result = "It works." if face <= needed else "It fails."
    to_own(
        state,
        ship,
        "improvised",
        f"{who} improvises: \u201c{act['text']}\u201d {result}",
        "",
        [throw],
    )
