"""The round's beginning, its damage, and the end."""

from typing import Final

from fullspread.core.battle import Outcome
from fullspread.core.events import Data, Throw
from fullspread.quick.knowledge import HULL_WORDS, SHIELD_WORDS, grade
from fullspread.quick.names import DISABLED, FIGHTING, FLED, SURRENDERED
from fullspread.quick.narration.voice import line, title, to_all, to_others, to_own
from fullspread.quick.ship import Ship
from fullspread.quick.state import State

_FATES: Final = {
    FIGHTING: "is back in the fight",
    DISABLED: "is disabled",
    SURRENDERED: "has surrendered",
    FLED: "has broken off",
}


def round_begins(state: State) -> None:
    if state.narrated:
        to_all(state, "turn", f"Round {state.round}", "Q2", {"turn": state.round})


def struck(state: State, ship: Ship, facing: str, damage: int, hull: int) -> None:
    """`hull` is as it was before."""
    if not state.narrated:
        return
    left, holed = ship.shields[facing], ship.hull < hull
    key = "holed" if holed else "shield" if left else "shield.down"
    story = line(state, ship, key, {"part": facing})
    facts: Data = {"facing": facing, "holed": holed}
    if holed:
        figures = f"{hull - ship.hull} to the hull, which is at {max(0, ship.hull)}."
        words = f"Its hull is {HULL_WORDS[grade(ship.hull, ship.full_hull)]}."
    else:
        figures = f"It takes {damage}{f', and is at {left}' if left else ''}."
        words = f"It is {SHIELD_WORDS[grade(left, ship.full[facing])]}." if left else ""
    own = {**facts, "points": damage, "hull": hull - ship.hull}
    to_own(state, ship, "damage", f"{story} {figures}", "Q9", own)
    to_others(state, ship, "damage", f"{story} {words}".strip(), "Q9", facts)


def system_damaged(state: State, ship: Ship, system: str) -> None:
    if state.narrated:
        text = line(state, ship, "system", {"part": system})
        to_all(state, "system", text, "Q5", {"ship": ship.id})


def shaken(state: State, ship: Ship, console: str, face: int, sides: int) -> None:
    if state.narrated:
        story = line(state, ship, "shaken", {"who": title(state, ship, console)})
        text = f"{story} Shaken: -{state.rules.shaken_penalty} until treated."
        throws = [Throw("Who is shaken", sides, [face])] if sides > 1 else []
        to_own(state, ship, "shaken", text, "Q9", throws=throws)


def holds_together(state: State, ship: Ship) -> None:
    if state.narrated:
        to_all(state, "out", line(state, ship, "survives", {}), "Q9", {"ship": ship.id})


def status(state: State, ship: Ship) -> str:
    """Returns the same news in plain words."""
    if state.narrated:
        facts = {"ship": ship.id, "status": ship.status}
        to_all(state, "out", line(state, ship, ship.status, {}), "Q9", facts)
    return f"{ship.name} {_FATES[ship.status]}."


def ended(state: State, outcome: Outcome) -> None:
    if state.narrated:
        names = {side.id: side.name for side in state.scenario.sides}
        how = f" a {outcome.grade} victory" if outcome.grade else ""
        verdict = f"{names[outcome.winner]} wins{how}." if outcome.winner else "It is a draw."
        to_all(state, "end", f"{outcome.reason} {verdict}", "Q9", {"winner": outcome.winner})
