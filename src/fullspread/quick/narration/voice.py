"""Chooses a wording, and who hears it."""

from fullspread.core.events import PUBLIC, REFEREE, Data, Event, Throw
from fullspread.quick.names import STAGES
from fullspread.quick.narration.lines import LINES
from fullspread.quick.ship import Ship
from fullspread.quick.state import State


def line(state: State, ship: Ship, key: str, words: dict[str, str]) -> str:
    """Each ship works through the wordings round by round, from its own starting place.

    The choice depends on nothing secret, so that it cannot give a hidden roll away.
    """
    wordings = LINES[key]
    count, nth = len(wordings), state.ships.index(ship)
    apart = nth * (count // 2) + (0 if count % 2 else nth // 2)
    place = state.voice + STAGES.index(state.stage) + len(key) + state.round + apart
    return wordings[place % count].format(ship=ship.name, **words)


def title(state: State, ship: Ship, console: str) -> str:
    """What to call the officer at a console."""
    if not console:
        return f"{ship.name}'s crew"
    if ship.officers[console].name:
        return ship.officers[console].name
    alone = len(state.view(ship.side).ships) == 1 and ship.start.side.players
    return console.capitalize() if alone else f"{ship.name}'s {console.capitalize()}"


def to_own(
    state: State,
    ship: Ship,
    kind: str,
    text: str,
    rule: str,
    facts: Data | None = None,
    detail: str = "",
    throws: list[Throw] | None = None,
) -> None:
    """`detail` is for the referee alone."""
    facts = {"ship": ship.id, **(facts or {})}
    audience = [ship.side] if detail else [ship.side, REFEREE]
    state.events.append(Event(kind, audience, text, rule, throws, facts))
    if detail:
        state.events.append(Event(kind, [REFEREE], f"{text} {detail}", rule, throws, facts))


def to_others(
    state: State, ship: Ship, kind: str, text: str, rule: str, facts: Data | None = None
) -> None:
    audience = [PUBLIC, *[side.id for side in state.scenario.sides if side.id != ship.side]]
    state.events.append(Event(kind, audience, text, rule, None, {"ship": ship.id, **(facts or {})}))


def to_all(state: State, kind: str, text: str, rule: str, facts: Data) -> None:
    audience = [PUBLIC, REFEREE, *[side.id for side in state.scenario.sides]]
    state.events.append(Event(kind, audience, text, rule, None, facts))
