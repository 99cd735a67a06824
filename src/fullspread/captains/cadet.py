"""`cadet`: flies straight at the nearest enemy, and fires as soon as it can."""

from fullspread.captains import spending
from fullspread.captains.captain import TacticalCaptain
from fullspread.captains.estimates import hexsides_off
from fullspread.captains.gunner import volley
from fullspread.captains.pilot import courses_for, fly_best
from fullspread.core.hexes import bearing, distance
from fullspread.tactical import sensors
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import Allocation, Fire, Move, Sweep
from fullspread.tactical.ship import Ship


class Cadet(TacticalCaptain):
    def allocate(self, view: Knowledge, ship: Ship) -> Allocation:
        design = ship.design
        plan = Allocation(len(ship.weapons))
        left = ship.power()
        points = 0 if design.station else max(1, design.movement_points(left // 4))
        plan.movement = min(left, design.movement_cost(points))
        left -= plan.movement
        odds = [1.0 if design.station or weapon.bears(0) else 0.2 for weapon in ship.weapons]
        share = left * 3 // 5
        left += spending.arm(ship, plan, share, 4, odds) - share
        spending.guard(ship, plan, left, design.max_shield / 1.5, [0.8, 1.0, 0.8, 0.5, 0.5, 0.5])
        return plan

    def sweep(self, view: Knowledge, ship: Ship) -> Sweep:
        targets = sensors.lockable(view, ship)
        if targets:
            return Sweep("" if ship.rules.weapons_lock else targets[0].id)
        return Sweep("", 1 + self.whim.below(6) if sensors.can_scan(view, ship) else 0)

    def move(self, view: Knowledge, ship: Ship) -> Move:
        foe = view.nearest_foe(ship)
        if foe is None:
            return Move()
        courses = [course for course in courses_for(view, ship) if not course.emergencies]
        scores: list[float] = []
        for course in courses:
            q, r = ship.q + course.pose[0], ship.r + course.pose[1]
            off = hexsides_off(bearing(foe.q - q, foe.r - r, course.pose[2]))
            hidden = 6 if view.map.blocks(q, r, foe.q, foe.r) else 0
            scores.append(-abs(distance(foe.q - q, foe.r - r) - 3) - 2 * off - hidden)
        return fly_best(view, ship, courses, scores)

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        foe = view.nearest_foe(ship)
        return Fire([] if foe is None else volley(view, ship, foe))
