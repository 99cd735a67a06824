"""What a side's goals ask of one of its ships."""

from typing import Final

from fullspread.core import goals
from fullspread.core.goals import Goal
from fullspread.core.hexes import DQ, DR, Hex, distance, from_grid, to_grid
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.ship import Ship

ATTACK: Final = "attack"
RUN: Final = "run"
TRAVEL: Final = "travel"

_BEYOND: Final = 3  # hexes past an edge to steer for, so as to end up pointing out


class Errand:
    """To TRAVEL is to come `within` so many hexes of `at`. It may warp out from turn `warps`."""

    def __init__(self, purpose: str, kind: str = "", at: Hex = (0, 0), within: int = 0) -> None:
        self.purpose = purpose
        self.kind = kind
        self.at = at
        self.within = within
        self.warps = 0


_FIGHT: Final = Errand(ATTACK)


def _pending(view: Knowledge) -> list[Goal]:
    standings = view.progress.standings
    return [g for i, g in enumerate(view.side.goals) if standings[i] in (goals.OPEN, goals.HELD)]


def errand_of(view: Knowledge, ship: Ship) -> Errand:
    """From the first goal that needs the ship. Hiding comes last, and never for a bonus."""
    if not view.side.goals or ship.design.station:
        return _FIGHT
    pending = _pending(view)
    for goal in pending:
        if goal.kind == goals.SCAN and ship is _scout(view):
            subject = view.contacts[goal.ships[0]] if goal.ships else None
            return _approach(
                view, ship, goal, goal.at if subject is None else (subject.q, subject.r)
            )
        if goal.kind == goals.REACH and goal.covers(ship.id):
            return _approach(view, ship, goal, goal.at)
        if goal.kind == goals.ESCAPE and goal.covers(ship.id):
            return _escape(view, ship, goal)
    for goal in pending:
        if goal.kind in (goals.SURVIVE, goals.PROTECT) and goal.covers(ship.id) and not goal.bonus:
            return Errand(RUN, goal.kind)
    return _FIGHT


def _scout(view: Knowledge) -> Ship | None:
    """The first that is able to scan."""
    for ship in view.ships.values():
        if ship.fighting() and not (ship.sensors.destroyed() or ship.design.station):
            return ship
    return None


def _approach(view: Knowledge, ship: Ship, goal: Goal, at: Hex) -> Errand:
    """A place inside a planet stands for the nearest one outside it."""
    q, r, within = at[0], at[1], goal.within
    while (q, r) in view.map.solid:
        gaps = [distance(q + DQ[way] - ship.q, r + DR[way] - ship.r) for way in range(6)]
        way = gaps.index(min(gaps))
        q, r, within = q + DQ[way], r + DR[way], max(0, within - 1)
    return Errand(TRAVEL, goal.kind, (q, r), within)


def _escape(view: Knowledge, ship: Ship, goal: Goal) -> Errand:
    if not view.side.exits or view.turn < goal.turn:
        errand = Errand(RUN, goal.kind)
        errand.warps = 0 if view.side.exits else goal.turn
        return errand
    column, row = to_grid(ship.q, ship.r)
    beyond = {
        "N": from_grid(column, -_BEYOND),
        "E": from_grid(view.map.width + _BEYOND, row),
        "S": from_grid(column, view.map.height + _BEYOND),
        "W": from_grid(-_BEYOND, row),
    }
    places = [beyond[edge] for edge in view.side.exits]
    return Errand(
        TRAVEL, goal.kind, min(places, key=lambda at: distance(at[0] - ship.q, at[1] - ship.r))
    )


def urgency(view: Knowledge, foe: Contact) -> float:
    """How many hexes farther a ship should go for this enemy, for its goals' sake."""
    found = 0.0
    for goal in _pending(view):
        if goal.kind == goals.POINTS:
            found += min(10.0, 4.0 * foe.worth / foe.design.superstructure)
        elif goal.kind in (goals.DESTROY, goals.DISABLE) and foe.id in goal.ships:
            found += 2.0 if goal.bonus else 4.0  # any more, and an escort shoots it unanswered
        elif goal.ships and not (goal.is_hostile() or goal.bonus):  # it may be after them
            wards = [view.ships[id] for id in goal.ships if view.ships[id].fighting()]
            found -= 0.5 * min([foe.range_from(ward) for ward in wards], default=0)
    return found


def is_prize(view: Knowledge, foe: Contact) -> bool:
    """Whether it is wanted in one piece."""
    return any(g.kind == goals.DISABLE and g.covers(foe.id) for g in view.side.goals)
