"""T4: what a movement point buys, and where a course leads."""

from typing import Final

from fullspread.core.hexes import DQ, DR, Hex
from fullspread.core.orders import IllegalOrder, UnfinishedOrder
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.ship import Ship

Pose = tuple[int, int, int]  # q, r, facing

_SOLID: Final = 1000


class Manoeuvre:
    """Turn, enter a hex in each direction of `path` (in hexsides from the bow), turn again."""

    def __init__(self, before: int, path: list[int], after: int) -> None:
        self.before = before
        self.path = path
        self.after = after
        self.emergency = abs(before + after) == 2
        self.astern = path == [3]
        self.ahead = len(path) > 0 and not self.astern
        # By facing, from hex (0, 0): the pose in each hex that it enters, and at its end.
        self.offsets = [self._trace(facing) for facing in range(6)]
        self.ends = [self._end(facing) for facing in range(6)]

    def _trace(self, facing: int) -> list[Pose]:
        q, r, facing = 0, 0, (facing + self.before) % 6
        entered: list[Pose] = []
        for offset in self.path:
            q += DQ[(facing + offset) % 6]
            r += DR[(facing + offset) % 6]
            entered.append((q, r, facing))
        return entered

    def _end(self, facing: int) -> Pose:
        q, r, _ = self._trace(facing)[-1] if self.path else (0, 0, 0)
        return q, r, (facing + self.before + self.after) % 6

    def end(self, start: Pose) -> Pose:
        dq, dr, facing = self.ends[start[2]]
        return start[0] + dq, start[1] + dr, facing


# Plainest first: of two courses to one place, a search keeps the first that it finds.
MANOEUVRES: Final = {
    "ahead": Manoeuvre(0, [0], 0),
    "port": Manoeuvre(-1, [], 0),
    "starboard": Manoeuvre(1, [], 0),
    "ahead-port": Manoeuvre(0, [0], -1),
    "ahead-starboard": Manoeuvre(0, [0], 1),
    "port-ahead": Manoeuvre(-1, [0], 0),
    "starboard-ahead": Manoeuvre(1, [0], 0),
    "slip-port": Manoeuvre(0, [0, -1], 0),
    "slip-starboard": Manoeuvre(0, [0, 1], 0),
    "astern": Manoeuvre(0, [3], 0),
    "hold": Manoeuvre(0, [], 0),
    "hard-port": Manoeuvre(-2, [], 0),
    "hard-starboard": Manoeuvre(2, [], 0),
    "ahead-hard-port": Manoeuvre(0, [0], -2),
    "ahead-hard-starboard": Manoeuvre(0, [0], 2),
    "hard-port-ahead": Manoeuvre(-2, [0], 0),
    "hard-starboard-ahead": Manoeuvre(2, [0], 0),
}


class Course:
    """A move so far: its steps, where they end, and what they have used up."""

    def __init__(
        self, steps: list[str], pose: Pose, emergencies: int, astern: int, gone_ahead: bool
    ) -> None:
        self.steps = steps
        self.pose = pose
        self.emergencies = emergencies
        self.astern = astern
        self.gone_ahead = gone_ahead

    def then(self, name: str) -> Course:
        move = MANOEUVRES[name]
        return Course(
            [*self.steps, name],
            move.end(self.pose),
            self.emergencies + int(move.emergency),
            self.astern + int(move.astern),
            self.gone_ahead or move.ahead,
        )


def at_rest(ship: Ship) -> Course:
    return Course([], (ship.q, ship.r, ship.facing), 0, ship.gone_astern, ship.gone_ahead)


def hexes_entered(ship: Ship, steps: list[str]) -> list[Hex]:
    pose = (ship.q, ship.r, ship.facing)
    hexes: list[Hex] = []
    for name in steps:
        hexes += [(pose[0] + q, pose[1] + r) for q, r, _ in MANOEUVRES[name].offsets[pose[2]]]
        pose = MANOEUVRES[name].end(pose)
    return hexes


def asteroids_entered(view: Knowledge, ship: Ship, steps: list[str]) -> int:
    return len([at for at in hexes_entered(ship, steps) if at in view.map.asteroids])


def obstacle(view: Knowledge, ship: Ship, course: Course, name: str) -> str:
    """Why this step cannot come next, if it cannot."""
    move = MANOEUVRES.get(name)
    if move is None:
        return f"The helm knows these manoeuvres: {', '.join(MANOEUVRES)}."
    if reason := _bar(view, ship, course, move):
        return reason
    q, r, facing = course.pose
    for dq, dr, _heading in move.offsets[facing]:
        if not view.map.holds(q + dq, r + dr):
            return "That course leaves the map."
        if not view.map.passable(q + dq, r + dr):
            return "That course runs into a planet or moon."
    return ""


def _bar(view: Knowledge, ship: Ship, course: Course, move: Manoeuvre) -> str:
    """The reasons that hold wherever the ship is."""
    points = ship.phase_points(view.phase)
    if len(course.steps) >= points:
        if ship.manoeuvre_grid.out:
            return "The manoeuvre grid is out."
        return f"That is more than this phase's movement points: {ship.name} has {points}."
    if move.path and ship.design.station:
        return "A station can only turn in place."
    if move.emergency and course.emergencies >= ship.rules.emergency_turns:
        return "No more emergency heading changes are allowed in this phase."
    if move.astern:
        if not ship.held_last_turn:
            return "A ship can go astern only after a whole turn in one hex."
        if course.gone_ahead:
            return "A ship cannot go astern in a turn in which it has gone ahead."
        if course.astern >= ship.rules.astern_hexes:
            return "The ship has gone as far astern as it can this turn."
    return ""


def blocker(view: Knowledge, ship: Ship, q: int, r: int) -> str:
    """T1: the visible enemy, if any, that keeps a move from ending in this hex."""
    if q == ship.q and r == ship.r:
        return ""  # a ship that finds itself sharing a hex need not be able to leave
    for contact in view.others:
        if contact.q == q and contact.r == r and contact.on_map():
            return contact.name
    return ""


def follow(view: Knowledge, ship: Ship, steps: list[str]) -> Course:
    """The course that these steps make, wherever it ends."""
    course = at_rest(ship)
    for name in steps:
        reason = obstacle(view, ship, course, name)
        if reason:
            raise IllegalOrder(reason)
        course = course.then(name)
    return course


def check_move(view: Knowledge, ship: Ship, steps: list[str]) -> None:
    q, r, _ = follow(view, ship, steps).pose
    enemy = blocker(view, ship, q, r)
    if enemy:
        raise UnfinishedOrder(f"A move cannot end in the same hex as {enemy}.")


def destinations(view: Knowledge, ship: Ship) -> dict[Pose, Course]:
    """The best course to each pose in reach: without stress, then clear of rocks, then short."""
    start = at_rest(ship)
    best = {start.pose: (0, 0, start)}
    seen: dict[tuple[Pose, int, int, bool], int] = {}
    rocks_in: dict[Hex, int] = {}  # a great many for a hex that cannot be entered
    frontier = [(0, start)]
    for _ in range(ship.phase_points(view.phase)):
        reached: list[tuple[int, Course]] = []
        choices: dict[tuple[int, int, bool], list[tuple[str, Manoeuvre]]] = {}
        for rocks_so_far, course in frontier:
            used = (course.emergencies, course.astern, course.gone_ahead)
            if used not in choices:
                choices[used] = [
                    m for m in MANOEUVRES.items() if not _bar(view, ship, course, m[1])
                ]
            q, r, facing = course.pose
            for name, move in choices[used]:
                rocks = rocks_so_far
                at = (q, r)
                for dq, dr, _ in move.offsets[facing]:
                    at = (q + dq, r + dr)
                    if at not in rocks_in:
                        clear = view.map.passable(at[0], at[1])
                        rocks_in[at] = int(at in view.map.asteroids) if clear else _SOLID
                    rocks += rocks_in[at]
                pose = (at[0], at[1], (facing + move.before + move.after) % 6)
                key = (pose, used[0] + move.emergency, used[1] + move.astern, used[2] or move.ahead)
                if seen.get(key, _SOLID) <= rocks:
                    continue
                seen[key] = rocks
                longer = course.then(name)
                reached.append((rocks, longer))
                known = best.get(pose)
                if known is None or (longer.emergencies, rocks) < (known[0], known[1]):
                    best[pose] = (longer.emergencies, rocks, longer)
        frontier = reached
    return {
        pose: found[2] for pose, found in best.items() if not blocker(view, ship, pose[0], pose[1])
    }
