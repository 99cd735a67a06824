"""Scripted foes that punish a merely greedy captain, and matches between any two captains."""

from collections import Counter
from functools import cache

from fullspread.captains import spending
from fullspread.captains.cadet import Cadet
from fullspread.captains.estimates import hexsides_off
from fullspread.captains.pilot import courses_for, fly_best
from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.hexes import bearing, distance, from_grid
from fullspread.core.play import play
from fullspread.library.setups import build_scenario, prepare
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.battle import TacticalBattle
from fullspread.tactical.orders import Allocation, Fire, Move


class Script:
    """Takes the cadet's habits, and changes some. A compiled Cadet cannot be subclassed."""

    def __init__(self, seed):
        self.cadet = Cadet(seed)

    def decide(self, view, decision):
        ship = view.ships[decision.ship]
        foe = view.nearest_foe(ship)
        if foe is None or decision.kind not in ("power", "move", "fire"):
            return self.cadet.decide(view, decision)
        return getattr(self, decision.kind)(view, ship, foe)

    def spend(self, ship, points, gap, aims, risks):
        """Buy movement, fill the most threatened shield, arm, and shield with the rest."""
        design = ship.design
        plan = Allocation(len(ship.weapons))
        plan.crew_benefit = "tactical" if "tactical" in ship.crew_offers else ""
        plan.movement = design.movement_cost(min(points, design.movement_points(ship.power())))
        left = ship.power() - plan.movement
        share = max(left // 2, left - design.shield_cost(design.max_shield) - 6)
        odds = [1.0 if any(map(weapon.bears, aims)) else 0.0 for weapon in ship.weapons]
        left += spending.arm(ship, plan, share, gap, odds) - share
        spending.guard(ship, plan, left, 50.0, risks)
        plan.aimed_bank = spending.best_bank(ship, plan)
        return plan


def _bearing(ship, foe):
    return bearing(foe.q - ship.q, foe.r - ship.r, ship.facing)


class Parker(Script):
    """Stays in its hex, turns its bow to the enemy, and saves its fire for the best range."""

    def power(self, view, ship, foe):
        points = round(hexsides_off(_bearing(ship, foe))) + (foe.range_from(ship) <= 6)
        gap = max(1, min(8, foe.range_from(ship)))
        return self.spend(ship, points, gap, [0], [0.3, 1.0, 0.3, 0.05, 0.05, 0.05])

    def move(self, view, ship, foe):
        ahead = _bearing(ship, foe)
        turns = min(ship.phase_points(view.phase), int(hexsides_off(ahead) + 0.4))
        return Move(["starboard" if ahead <= 12 else "port"] * turns)

    def fire(self, view, ship, foe):
        ready = view.phase == 3 or foe.range_from(ship) <= 5
        return self.cadet.fire(view, ship) if ready else Fire()


class Kiter(Script):
    """Keeps its distance, and fires whatever bears while it does."""

    # These figures, and the runner's, are the best that a search found against the cadet.
    KEEP = 15
    CRUISE = 1
    ORBIT = 30
    ARMED = 1.2
    CIRCLING = 0.1

    def power(self, view, ship, foe):
        gap = foe.range_from(ship)
        pace = foe.movement if view.turn > 1 else 3
        points = max(self.CRUISE, pace + (self.KEEP - gap) // 2)
        points = min(points, ship.design.movement_points(ship.power() * 4 // 5))
        risks = [0.3] * 6
        risks[shields_facing(_bearing(ship, foe))[0]] = 1.0
        return self.spend(ship, points, min(gap, 10), [_bearing(ship, foe), 6, 18], risks)

    def move(self, view, ship, foe):
        courses = [course for course in courses_for(view, ship) if not course.emergencies]
        middle = from_grid(view.map.width // 2, view.map.height // 2)
        scores = []
        for course in courses:
            q, r, facing = ship.q + course.pose[0], ship.r + course.pose[1], course.pose[2]
            short = self.KEEP - distance(foe.q - q, foe.r - r)
            ahead = bearing(foe.q - q, foe.r - r, facing)
            armed = sum(1 for weapon in ship.weapons if weapon.charge and weapon.bears(ahead))
            # It circles the middle of the map, so as never to be pinned against an edge.
            inward = bearing(middle[0] - q, middle[1] - r, facing)
            out = distance(middle[0] - q, middle[1] - r)
            wanted = 6 + max(-3, min(3, (self.ORBIT - out) / 2))
            score = -max(short, -0.2 * short) - self.CIRCLING * abs(inward - wanted)
            scores.append(score - 0.5 * max(0, out - self.ORBIT) + self.ARMED * armed)
        return fly_best(view, ship, courses, scores)

    def fire(self, view, ship, foe):
        return self.cadet.fire(view, ship)


class Runner(Kiter):
    """Keeps out of range altogether, and plays for the turn limit."""

    KEEP = 25
    CRUISE = 2
    ORBIT = 27
    ARMED = 0
    CIRCLING = 0.3


def captain(name, seed):
    """A level's name, a script's name, or something that makes a captain from a seed."""
    maker = {"parker": Parker, "kiter": Kiter, "runner": Runner}.get(name, name)
    return hire(name, seed) if isinstance(maker, str) else maker(seed)


@cache
def duel(blue, red, rules):
    return build_scenario(prepare([blue, red], rules))


def match(blue_ship, red_ship, first, second, seeds, rules="house"):
    """Duels in which the captains change sides each time. Counts the wins of "first" and "second",
    of "blue" and "red", the "draws", and the "turns" and "orders" in all."""
    tally = Counter()
    for seed in seeds:
        seats = (
            {"blue": "first", "red": "second"} if seed % 2 else {"red": "first", "blue": "second"}
        )
        names = {"first": first, "second": second}
        captains = {side: captain(names[seat], f"{seed}{side}") for side, seat in seats.items()}
        battle = TacticalBattle(duel(blue_ship, red_ship, rules), False, False)
        outcome, orders = play(battle, captains, StreamDice(f"{blue_ship}{seed}"))
        tally.update([outcome.winner, seats[outcome.winner]] if outcome.winner else ["draws"])
        tally.update(turns=outcome.turns, orders=orders)
    return tally
