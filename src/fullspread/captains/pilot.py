"""The officer's movement: score every place in reach, and fly to the best that is legal."""

from typing import Final

from fullspread.captains.errands import RUN, TRAVEL
from fullspread.captains.estimates import (
    angle_off,
    charged,
    getting_through,
    hexsides_off,
    strength_toward,
)
from fullspread.captains.situation import Situation
from fullspread.core.goals import ESCAPE
from fullspread.core.hexes import DQ, DR, bearing, distance, rotate
from fullspread.core.numbers import best_place
from fullspread.core.orders import IllegalOrder
from fullspread.tactical.explosions import blast_damage
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.manoeuvres import MANOEUVRES, Course, Pose, asteroids_entered, check_move
from fullspread.tactical.orders import Move
from fullspread.tactical.ship import Ship, phase_share

LOOK_AHEAD: Final = 4  # movement points; as many as the engineer ever buys for a phase

_COURSES: Final[dict[int, list[Course]]] = {}


def open_space_courses(points: int, facing: int) -> list[Course]:
    """One course from hex (0, 0) to each pose in reach, plainest first."""
    if 6 * points + facing not in _COURSES:
        found: dict[Pose, Course] = {(0, 0, 0): Course([], (0, 0, 0), 0, 0, False)}
        for emergencies in (0, 1):
            for length in range(points):
                for course in [c for c in found.values() if len(c.steps) == length]:
                    for name in MANOEUVRES:
                        longer = course.then(name)
                        if longer.emergencies <= emergencies and not longer.astern:
                            found.setdefault(longer.pose, longer)
        for way in range(6):
            _COURSES[6 * points + way] = [_turned(course, way) for course in found.values()]
    return _COURSES[6 * points + facing]


def _turned(course: Course, way: int) -> Course:
    q, r = rotate(course.pose[0], course.pose[1], way)
    return Course(course.steps, (q, r, (course.pose[2] + way) % 6), course.emergencies, 0, False)


def courses_for(view: Knowledge, ship: Ship) -> list[Course]:
    return open_space_courses(min(LOOK_AHEAD, ship.phase_points(view.phase)), ship.facing)


def fly_best(view: Knowledge, ship: Ship, courses: list[Course], scores: list[float]) -> Move:
    """Holding station is among the courses, and is always legal."""
    while True:
        best = best_place(scores)
        try:
            check_move(view, ship, courses[best].steps)
        except IllegalOrder:
            scores[best] = -1e9
        else:
            return Move(list(courses[best].steps))


class Pilot:
    def __init__(self, now: Situation) -> None:
        view, ship, foe = now.view, now.ship, now.foe
        self.now = now
        self.own = charged(ship)
        self.theirs = now.enemy.guns()
        self.their_shields = now.enemy.shields(view.turn)
        self.own_shields = [float(ship.protection(shield)) for shield in range(6)]
        self.their_power = now.enemy.lore.power
        self.waypoint = now.waypoint()
        self.running = now.purpose == RUN
        self.rocky = len(view.map.asteroids) > 0
        self.boldness = now.boldness()
        self.wariness = now.doctrine.wariness * (0.3 if ship.cloaked else 1.0) / self.boldness
        # An enemy that has yet to move will come on, and turn its bow to us as far as it can.
        self.reply = 0 if foe.has_moved else phase_share(foe.movement, view.phase)
        run = 0 if foe.design.station else int(self.reply * now.doctrine.enemy_closing + 0.5)
        run = min(run, now.gap // 2)
        self.q = now.q + DQ[foe.facing] * run
        self.r = now.r + DR[foe.facing] * run

    def choose(self) -> Move:
        view, ship = self.now.view, self.now.ship
        courses = courses_for(view, ship)
        return fly_best(view, ship, courses, [self.score(course) for course in courses])

    def score(self, course: Course) -> float:
        now = self.now
        ship, doctrine, area = now.ship, now.doctrine, now.view.map
        q, r, facing = ship.q + course.pose[0], ship.r + course.pose[1], course.pose[2]
        gap = distance(self.q - q, self.r - r)
        ahead = bearing(self.q - q, self.r - r, facing)
        aspect = bearing(q - self.q, r - self.r, now.foe.facing)
        if self.reply:
            off = max(0, int(hexsides_off(aspect) * 4) - 4 * self.reply)
            aspect = off if aspect <= 12 else (24 - off) % 24
        score = self._course_worth(q, r, facing, gap, ahead, aspect)
        score -= doctrine.stress * course.emergencies
        if self.rocky:
            score -= 3.0 * asteroids_entered(now.view, ship, course.steps)
        if not area.holds(q + DQ[facing] + DQ[facing], r + DR[facing] + DR[facing]):
            score -= 2.0
            if area.edge_ahead(q, r, facing) in now.view.side.exits:
                leaving = now.purpose == TRAVEL and now.errand.kind == ESCAPE
                score += 50.0 if leaving else -50.0
        if area.blocks(q, r, self.q, self.r):
            return score
        dealt = self.own.average(gap, ahead) * (0.75 if course.emergencies else 1.0)
        shield = strength_toward(self.their_shields, aspect)
        score += getting_through(dealt, shield, doctrine.scatter)
        blast = blast_damage(self.their_power, gap)
        score -= doctrine.blast_fear * blast * max(1.0, float(blast) / (1 + ship.design.max_shield))
        threat = self.theirs.average(gap, aspect) * doctrine.enemy_armed
        taken = getting_through(threat, strength_toward(self.own_shields, ahead), doctrine.scatter)
        return score - self.wariness * taken

    def _course_worth(
        self, q: int, r: int, facing: int, gap: int, ahead: int, aspect: int
    ) -> float:
        """What a place is worth for the phases and turns to come."""
        now = self.now
        doctrine = now.doctrine
        if self.waypoint is not None:
            dq, dr = self.waypoint[0] - q, self.waypoint[1] - r
            way = now.short_of(self.waypoint, q, r)
            off = hexsides_off(bearing(dq, dr, facing)) if way else 0.0
            return -(8.0 if now.purpose == TRAVEL else 2.0) * (way + off)
        if self.running:
            area = now.view.map
            room = area.holds(q + 6 * DQ[facing], r + 6 * DR[facing])
            return 2.0 * (min(gap, 30) + hexsides_off(ahead)) + (4.0 if room else 0.0)
        score = -doctrine.range_keeping * self.boldness * abs(gap - now.wanted_range)
        score -= doctrine.bow_on * hexsides_off(ahead)
        if now.foe.movement <= 1 and now.foe.visible:
            score += doctrine.stalking * min(1.0, angle_off(q - self.q, r - self.r, now.foe.facing))
        score += doctrine.flanking * hexsides_off(aspect) if gap <= 8 else 0.0
        return score * now.stakes
