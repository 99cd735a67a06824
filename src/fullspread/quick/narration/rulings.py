"""What the GM does."""

from fullspread.core.battle import Dial
from fullspread.core.events import GM_ALONE, Event
from fullspread.quick.narration.voice import line, title, to_all, to_own
from fullspread.quick.ship import Idea, Ship
from fullspread.quick.state import State


def changed(state: State, ship: Ship, dial: Dial, value: int, announce: bool) -> None:
    text = f"{ship.name}: {dial.change(value)}."
    audience = [ship.side, GM_ALONE] if announce else [GM_ALONE]
    state.events.append(Event("ruling", audience, text, "Q11", None, {"ship": ship.id}))


def arrives(state: State, ship: Ship) -> None:
    to_all(state, "arrival", line(state, ship, "arrival", {}), "Q11", {"ship": ship.id})


def allowed(state: State, ship: Ship, console: str, idea: Idea) -> None:
    who = title(state, ship, console)
    text = f"{who} has an idea: \u201c{idea.text}\u201d The difficulty is {idea.difficulty}."
    to_own(state, ship, "improvised", text, "Q2")
