"""One ship's place in the fight: whom it is after, where it wants to be, and why."""

from typing import Final

from fullspread.captains.errands import ATTACK, RUN, TRAVEL, errand_of, urgency
from fullspread.captains.estimates import (
    MOST_KEPT,
    Appraisal,
    Lore,
    angle_off,
    hexsides_off,
    lore_of,
)
from fullspread.core.goals import PROTECT
from fullspread.core.hexes import DQ, DR, Hex, bearing, disc, distance
from fullspread.tactical.explosions import blast_damage
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.ship import Ship

_MOST_FOR_HARM: Final = 4.0  # the hexes nearer that a hurt enemy can count as


def choose_target(view: Knowledge, ship: Ship) -> Contact | None:
    """The nearest, but sooner one that its goals call for, or that is already hurt."""
    best: Contact | None = None
    least = 0.0
    for contact in view.others:
        if not contact.fighting():
            continue
        cost = float(contact.range_from(ship))
        if best is not None and cost - _MOST_FOR_HARM >= least and not view.side.goals:
            continue
        cost -= min(_MOST_FOR_HARM, 2.0 * contact.dealt / contact.design.superstructure)
        cost += 0 if contact.visible else 8
        cost -= urgency(view, contact) if view.side.goals else 0.0
        if best is None or cost < least:
            best, least = contact, cost
    return best


def size_up(own: Lore, enemy: Lore, usual_range: float) -> tuple[int, float]:
    """The range to fight at, and how much position matters beside a point of damage.

    It closes in, unless there is a range at which the enemy is clearly outgunned. The doctrine's
    values suit cruisers, and shrink between ships that can do each other little harm.
    """
    if (enemy, usual_range) in own.sized_up:
        return own.sized_up[enemy, usual_range]
    best = int(usual_range + 0.5)
    while blast_damage(enemy.power, best) > max(10, own.design.max_shield):
        best += 1
    margin = own.full.average(best, 0) - enemy.full.average(best, 0) + 2
    for gap in range(best + 2, 17, 2):
        damage = own.full.average(gap, 0)
        edge = damage - enemy.full.average(gap, 0)
        if edge > margin and damage > enemy.design.max_shield * 1.3:
            best, margin = gap, edge
    stakes = max(0.1, min(1.0, (own.full.average(4, 0) + enemy.full.average(4, 0)) / 80))
    if len(own.sized_up) >= MOST_KEPT:
        own.sized_up = {}
    own.sized_up[enemy, usual_range] = best, stakes
    return best, stakes


def _is_a_match(ship: Ship, enemy: Appraisal) -> bool:
    own = lore_of(ship.design, ship.rules).full.average(4, 0)
    return (
        3 * ship.superstructure > 2 * ship.design.superstructure
        and own > 0.7 * enemy.full.average(4, 0)
    )


class Situation:
    def __init__(self, view: Knowledge, ship: Ship, enemy: Appraisal) -> None:
        self.view = view
        self.ship = ship
        self.enemy = enemy
        self.foe = enemy.contact
        self.doctrine = enemy.doctrine
        self.errand = errand_of(view, ship)
        self.purpose = self.errand.purpose
        if self.purpose == RUN and self.errand.kind == PROTECT and _is_a_match(ship, enemy):
            self.purpose = ATTACK
        if enemy.faced is not ship.design:
            own, usual = lore_of(ship.design, ship.rules), self.doctrine.fighting_range
            enemy.wanted_range, enemy.stakes = size_up(own, enemy.lore, usual)
            enemy.faced = ship.design
        self.wanted_range, self.stakes = enemy.wanted_range, enemy.stakes
        self.q, self.r = _likely_place(view, ship, self.foe)
        self.gap = distance(self.q - ship.q, self.r - ship.r)
        self.bearing = bearing(self.q - ship.q, self.r - ship.r, ship.facing)
        self.aspect = bearing(ship.q - self.q, ship.r - self.r, self.foe.facing)  # from its bow
        self._crowd = 0.0

    def oncoming(self, points: int) -> float:
        """The hexes by which the enemy would close with these points; negative if it is leaving."""
        if self.foe.design.station:
            return 0.0
        heading = max(-1.0, min(1.0, 1.5 - hexsides_off(self.aspect)))
        return points * heading * self.doctrine.enemy_closing

    def boldness(self) -> float:
        """Every turn without a result argues for more risk."""
        if self.purpose != ATTACK:
            return 1.0
        return 1 + self.doctrine.impatience * max(0, min(10, self.view.turn - 2))

    def crowd(self) -> float:
        """How much more fire to expect than one enemy's."""
        if not self._crowd:
            near = 0
            for contact in self.view.others:
                if near < 4 and contact.fighting() and contact.range_from(self.ship) <= 16:
                    near += 1
            self._crowd = 1 + 0.3 * max(0, near - 1)
        return self._crowd

    def lost(self) -> bool:
        """Whether the enemy has been out of sight too long for a guess to be worth much."""
        return not self.foe.visible and self.view.turn - self.foe.seen_turn > 1

    def can_flank(self, ours: int, theirs: int, gap: int) -> bool:
        """Whether these movement points could leave it outside the enemy's forward arc."""
        ship, foe = self.ship, self.foe
        if ship.design.station or not foe.visible or self.purpose != ATTACK:
            return False
        off = angle_off(ship.q - self.q, ship.r - self.r, foe.facing)
        return self._gets_round(ours, theirs, off, gap)

    def can_be_flanked(self, ours: int, theirs: int, gap: int) -> bool:
        off = angle_off(self.q - self.ship.q, self.r - self.ship.r, self.ship.facing)
        return not self.foe.design.station and self._gets_round(theirs, ours, off, gap)

    def _gets_round(self, runner: int, turner: int, off: float, gap: int) -> bool:
        return (0.55 + turner - off) * (self.gap + gap) / 2 <= runner * self.doctrine.sidestep

    def waypoint(self) -> Hex | None:
        """Where to steer, if not simply for the wanted range."""
        if self.purpose == TRAVEL:
            return self._round_bodies(self.errand.at)
        if self.purpose == RUN:
            return None
        aim = self._round_bodies((self.q, self.r))
        return aim if self.lost() or aim != (self.q, self.r) else None

    def short_of(self, waypoint: Hex, q: int, r: int) -> int:
        """The hexes from a place to where it will do to be."""
        last = self.purpose == TRAVEL and waypoint == self.errand.at
        return max(
            0, distance(waypoint[0] - q, waypoint[1] - r) - (self.errand.within if last else 0)
        )

    def _round_bodies(self, goal: Hex) -> Hex:
        ship, area = self.ship, self.view.map
        if not area.blocks(ship.q, ship.r, goal[0], goal[1]):
            return goal
        best, least = goal, 1_000_000
        for body in area.bodies:
            for q, r in disc(body.at[0], body.at[1], body.radius + 2):
                out = distance(q - ship.q, r - ship.r)
                if out < 2 or not area.passable(q, r):
                    continue
                cost = out + 2 * distance(goal[0] - q, goal[1] - r)
                if cost < least and not area.blocks(ship.q, ship.r, q, r):
                    cost += 20 if area.blocks(q, r, goal[0], goal[1]) else 0
                    if cost < least:
                        best, least = (q, r), cost
        return best


def _likely_place(view: Knowledge, ship: Ship, foe: Contact) -> Hex:
    """A cloaked enemy has probably come on as it was heading. Later, search ever wider."""
    if foe.visible:
        return foe.q, foe.r
    turns = view.turn - foe.seen_turn
    if turns > 3:
        leg = (turns - 4) // 3
        way = (foe.facing + 2 * leg) % 6
        run = min(8 + 4 * leg, 20)
    else:
        way = foe.facing
        run = min(foe.range_from(ship) // 2, (3 * turns + view.phase) * foe.movement // 2)
    while run > 0 and not view.map.passable(foe.q + DQ[way] * run, foe.r + DR[way] * run):
        run -= 1
    return foe.q + DQ[way] * run, foe.r + DR[way] * run
