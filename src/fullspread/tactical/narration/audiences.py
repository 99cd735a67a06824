"""Who is told. Every event leaves through one of these."""

from fullspread.core.events import REFEREE, Data, Event, Throw
from fullspread.core.goals import EXPECTED
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State


def to_all(state: State, kind: str, text: str, rule: str, facts: Data | None = None) -> None:
    state.events.append(Event(kind, [*state.views, REFEREE], text, rule, None, facts))


def to_own(
    state: State,
    ship: Ship,
    kind: str,
    text: str,
    rule: str,
    throws: list[Throw] | None = None,
    facts: Data | None = None,
) -> None:
    """The full telling, for the ship's own side and the referee."""
    about = {"ship": ship.id, **(facts or {})}
    state.events.append(Event(kind, [ship.side, REFEREE], text, rule, throws, about))


def to_sides(
    state: State,
    sides: list[str],
    ship: Ship,
    kind: str,
    text: str,
    rule: str,
    facts: Data | None = None,
    throws: list[Throw] | None = None,
) -> None:
    """What outsiders learn of something that the referee is told in full."""
    if sides:
        state.events.append(
            Event(kind, sides, text, rule, throws, {"ship": ship.id, **(facts or {})})
        )


def to_watchers(
    state: State, ship: Ship, kind: str, text: str, rule: str, facts: Data | None = None
) -> None:
    """The same words for the ship's side and for all who can see it."""
    audience = [ship.side, *watchers(state, ship), REFEREE]
    state.events.append(Event(kind, audience, text, rule, None, {"ship": ship.id, **(facts or {})}))


def enemies(state: State, ship: Ship) -> list[str]:
    return [side for side in state.views if side != ship.side]


def watchers(state: State, ship: Ship) -> list[str]:
    if ship.status == EXPECTED:
        return []
    return [side for side in enemies(state, ship) if state.views[side].contacts[ship.id].visible]


def lock_holders(state: State, ship: Ship) -> list[str]:
    """H3: the sides whose full lock shows where hits on this ship land."""
    if not state.rules.weapons_lock:
        return []
    return sorted({other.side for other in state.ships if other.lock == ship.id})
