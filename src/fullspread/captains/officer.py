"""`officer`: plays by rules of thumb, and uses all that the rules offer."""

from fullspread.captains import engineer, gunner
from fullspread.captains.captain import TacticalCaptain
from fullspread.captains.division import Lean
from fullspread.captains.doctrine import Doctrine
from fullspread.captains.errands import ATTACK
from fullspread.captains.estimates import Appraisal, charged
from fullspread.captains.filling import fit_power
from fullspread.captains.pilot import Pilot
from fullspread.captains.situation import Situation, choose_target
from fullspread.core.battle import Decision
from fullspread.core.orders import Order
from fullspread.tactical import dodging, evasion, sensors
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.crew import USUAL_RATING
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Allocation, Cloak, Dodge, Evasion, Fire, Move, Sweep
from fullspread.tactical.ship import Ship


def _knows(ship: Ship, contact: Contact, question: str, turn: int) -> bool:
    answer = contact.answers.get(question)
    if answer is not None and answer[0] == turn:
        return True
    return any(held["question"] == question and held["answer"][0] == turn for held in ship.findings)


class Officer(TacticalCaptain):
    def __init__(self, seed: str, doctrine: Doctrine | None = None) -> None:
        super().__init__(seed)
        self.doctrine = doctrine or Doctrine()
        self.appraisals: dict[str, Appraisal] = {}

    def situation(self, view: Knowledge, ship: Ship) -> Situation:
        # The last enemy may leave the fight before the phase is over.
        foe = choose_target(view, ship) or next(iter(view.contacts.values()))
        return self.facing(view, ship, foe)

    def facing(self, view: Knowledge, ship: Ship, foe: Contact) -> Situation:
        enemy = self.appraisals.get(foe.id)
        if enemy is None or enemy.contact is not foe:
            enemy = self.appraisals[foe.id] = Appraisal(view, foe, self.doctrine)
        return Situation(view, ship, enemy)

    def allocate(self, view: Knowledge, ship: Ship) -> Allocation:
        return engineer.allocate(self.situation(view, ship), Lean())

    def fit(
        self, view: Knowledge, decision: Decision, order: Order, advice: Order, stations: list[str]
    ) -> None:
        super().fit(view, decision, order, advice, stations)
        if isinstance(order, Allocation):
            fit_power(self.situation(view, view.ships[decision.ship]), order, stations)

    def move(self, view: Knowledge, ship: Ship) -> Move:
        return Pilot(self.situation(view, ship)).choose()

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        return gunner.fire(self.situation(view, ship))

    def cloak(self, view: Knowledge, ship: Ship) -> Cloak:
        return Cloak(True)

    def sweep(self, view: Knowledge, ship: Ship) -> Sweep:
        now = self.situation(view, ship)
        order = Sweep()
        if not (ship.rules.weapons_lock or ship.sensors.out):
            order.lock = now.foe.id if sensors.in_sight(view, ship, now.foe) else ""
        if order.lock in ("", ship.lock) and sensors.can_scan(view, ship):
            hidden = [foe for foe in view.foes() if foe.cloaked]
            nearest = min(hidden, key=lambda foe: foe.range_from(ship))
            order.lock = ""
            order.scan = self._sector(self.facing(view, ship, nearest)) + 1
        if order.lock or ship.lock:
            contact = view.contacts[order.lock or ship.lock]
            order.question = "damage"
            for question in ("weapons", "shields"):
                if view.phase < 3 and not _knows(ship, contact, question, view.turn):
                    order.question = question
        return order

    def _sector(self, now: Situation) -> int:
        """Where the enemy should be; and the longer it has been unseen, the wider the search."""
        sector = shields_facing(now.bearing)[self.whim.below(2)]
        if now.foe.id in now.ship.tracked_before:
            return sector
        if now.lost():
            return self.whim.below(6)
        return (sector + self.whim.below(3) - 1) % 6 if now.gap <= 6 else sector

    def evade(self, view: Knowledge, ship: Ship) -> Evasion:
        """When the crew is good enough to gain by it, and it would spoil no shot of its own."""
        if ship.cloaked or not evasion.evasion_bonus(evasion.rating(ship), USUAL_RATING):
            return Evasion()
        now = self.situation(view, ship)
        gap = max(1, now.gap - 4)
        threat = now.enemy.guns().average(gap, 0)
        own = charged(ship).average(gap, 0)
        spent = now.purpose != ATTACK or own < 0.3 * now.foe.design.max_shield
        waiting = view.phase == 1 and now.gap > now.wanted_range + 8
        return Evasion(threat > 0 and (spent or waiting))

    def dodge(self, view: Knowledge, ship: Ship) -> Dodge:
        roller = dodging.better_roller(ship)
        sides, needed = dodging.dodge_roll(ship, roller)
        missiles = sum(hit[1] for hit in ship.incoming)
        spared = sum(hit[1] - dodging.grazed(ship, hit[1]) for hit in ship.incoming)
        # Beams seldom come without the missiles, so count on about as much again.
        through = 2 * missiles - ship.protection(ship.incoming[0][0])
        if min(spared, through) * needed / sides < self.doctrine.dodging:
            return Dodge(0, roller)
        return Dodge(1 if self.situation(view, ship).bearing <= 12 else -1, roller)
