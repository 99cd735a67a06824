"""T2: how far each side's goals have come."""

from typing import Final

from fullspread.core import goals
from fullspread.core.goals import EXPECTED, FAILED, HELD, MET, OPEN, Goal
from fullspread.core.hexes import distance
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.ship import DISABLED, EXPLODED, LEFT_THE_MAP, SURRENDERED, WARPED_OUT, Ship
from fullspread.tactical.state import State

# What has just ended.
ALLOCATION: Final = "allocation"
PHASE: Final = "phase"
TURN: Final = "turn"


def _beaten(ship: Ship) -> bool:
    return ship.status in (DISABLED, SURRENDERED, EXPLODED)


def _hopes(ships: list[Ship]) -> int:
    return sum(1 for ship in ships if ship.fighting() or ship.status == EXPECTED)


def anything_to_come(state: State) -> bool:
    """Whether the battle could still be decided with no ship that can now fire."""
    peaceful = any(
        not (g.kind in (goals.DESTROY, goals.DISABLE) or g.bonus)
        for side in state.scenario.sides
        for g in side.goals
    )
    return peaceful or any(ship.status == EXPECTED for ship in state.ships)


def review(state: State, ended: str) -> None:
    for side in state.scenario.sides:
        view = state.views[side.id]
        for index, goal in enumerate(side.goals):
            before = view.progress.done[index], view.progress.standings[index]
            if before[1] == MET and goal.kind != goals.DISABLE:  # a prize may yet blow up
                continue
            done, standing = _reckon(state, view, goal, before[0], ended)
            view.progress.done[index], view.progress.standings[index] = done, standing
            gained = done > before[0] and goal.kind != goals.PROTECT
            if state.narrated and (gained or (standing == FAILED != before[1])):
                tell.goal_gains(state, view, index)


def _reckon(state: State, view: Knowledge, goal: Goal, so_far: int, ended: str) -> tuple[int, str]:
    own, kind = list(view.ships.values()), goal.kind
    enemies = [ship for ship in state.ships if ship.side != view.side.id]
    ships = [ship for ship in (enemies if goal.is_hostile() else own) if goal.covers(ship.id)]
    done, hopes = 0, _hopes(ships)
    if kind == goals.POINTS:
        return _points(state, view.side.id, goal)
    if kind in (goals.DESTROY, goals.DISABLE):
        spoilt = EXPLODED if kind == goals.DISABLE else ""
        done = sum(1 for ship in ships if _beaten(ship) and ship.status != spoilt)
    elif kind == goals.PROTECT:
        done, hopes = sum(1 for ship in ships if not _beaten(ship)), 0
    elif kind == goals.SURVIVE and ended == TURN and state.turn >= goal.turn:
        done, hopes = sum(1 for ship in ships if ship.fighting()), 0
    elif kind == goals.ESCAPE:
        way = LEFT_THE_MAP if view.side.exits else WARPED_OUT
        done = sum(1 for ship in ships if ship.status == way and ship.left_in_turn >= goal.turn)
    elif kind in (goals.SCAN, goals.REACH):
        actors = own if kind == goals.SCAN else ships
        there = ended == PHASE and any(_is_there(view, ship, goal) for ship in actors)
        lost = kind == goals.SCAN and len(goal.ships) > 0 and not ships[0].on_map()
        done, hopes = so_far + int(there), goal.needed() * int(_hopes(actors) > 0 and not lost)
    return done, goal.standing(done, hopes)


def _is_there(view: Knowledge, ship: Ship, goal: Goal) -> bool:
    if not ship.fighting() or (goal.kind == goals.SCAN and (ship.cloaked or ship.sensors.out)):
        return False
    if goal.kind == goals.REACH or not goal.ships:
        return distance(ship.q - goal.at[0], ship.r - goal.at[1]) <= goal.within
    subject = view.contacts[goal.ships[0]]
    seen = subject.on_map() and not view.hidden_from(ship, subject)
    return seen and subject.range_from(ship) <= goal.within


def _points(state: State, side: str, goal: Goal) -> tuple[int, str]:
    """A beaten ship's worth goes to the enemy that hit it hardest, or to each if they tie."""
    scores = {its.id: 0 for its in state.scenario.sides}
    for ship in state.ships:
        if _beaten(ship):
            dealt = {s: state.views[s].contacts[ship.id].dealt for s in scores if s != ship.side}
            for its in dealt:
                scores[its] += ship.start.worth * int(dealt[its] == max(dealt.values()))
    own = scores.pop(side)
    if goal.count:
        return own, MET if own >= goal.count else OPEN
    return own, HELD if own > max(scores.values()) else OPEN
