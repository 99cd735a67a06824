"""`random`: legal orders chosen by chance, which reach every corner of the rules."""

from fullspread.captains.captain import TacticalCaptain
from fullspread.core.orders import Order
from fullspread.tactical import breaches, gunnery, manoeuvres, power, repairs, sensors
from fullspread.tactical.crew import COMMAND, HELM, SENSORS
from fullspread.tactical.design import PHOTON
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.orders import (
    Allocation,
    Cloak,
    Dodge,
    Evasion,
    Fire,
    Move,
    Repair,
    Rescue,
    Shot,
    Sweep,
)
from fullspread.tactical.questions import QUESTIONS
from fullspread.tactical.ship import Ship


class Erratic(TacticalCaptain):
    def one_in(self, odds: int) -> bool:
        return self.whim.below(odds) == 0

    def up_to(self, most: int) -> int:
        return self.whim.below(most + 1)

    def pick[T](self, choices: list[T]) -> T:
        return choices[self.whim.below(len(choices))]

    def allocate(self, view: Knowledge, ship: Ship) -> Allocation:
        design = ship.design
        plan = Allocation(len(ship.weapons))
        plan.crew_benefit = self.pick(["", *ship.crew_offers])
        plan.aimed_bank = self.up_to(max(0, len(design.banks) - 1))
        plan.free_shield = 1 + self.up_to(5)
        plan.patch = self.pick(["", *power.patchable(ship)])
        if ship.rules.weapons_lock and SENSORS in ship.benefits:
            plan.full_lock = self.pick(["", *[c.id for c in sensors.lockable(view, ship)]])
        left = power.available_power(ship, plan)
        plan.warp_out = not design.station and self.one_in(200)
        left -= power.warp_out_cost(ship, plan) if plan.warp_out else 0
        plan.cloak = 0 < design.cloak_power <= left and self.one_in(3)
        left -= design.cloak_power if plan.cloak else 0
        plan.movement = self.up_to(left // 2)
        left -= plan.movement
        for weapon in ship.weapons:
            charge = self.up_to(min(weapon.capacity(), left // weapon.unit_cost()))
            plan.charges[weapon.index] = charge
            fused = ship.rules.proximity_fuses and weapon.type.kind == PHOTON
            plan.proximity[weapon.index] = fused and self.one_in(3)
            left -= charge * weapon.unit_cost()
        plan.field = self.up_to(min(ship.field_rating, left // ship.rules.field_cost // 2))
        left -= plan.field * ship.rules.field_cost
        cap = power.reinforcement_cap(ship)
        plan.general = self.up_to(min(cap, left // 6))
        left -= power.GENERAL_COST * plan.general
        first = self.up_to(5)
        for step in range(6):
            shield = (first + step) % 6
            if not ship.generators[shield].destroyed():
                plan.shields[shield] = self.up_to(min(left, design.shield_cost(design.max_shield)))
                left -= plan.shields[shield]
                plan.specific[shield] = self.up_to(min(left // 2, cap - plan.general))
                left -= plan.specific[shield]
        return plan

    def cloak(self, view: Knowledge, ship: Ship) -> Cloak:
        return Cloak(not self.one_in(4))

    def sweep(self, view: Knowledge, ship: Ship) -> Sweep:
        order = Sweep()
        if sensors.can_scan(view, ship):
            order.scan = 1 + self.up_to(5)
        elif not ship.rules.weapons_lock:
            order.lock = self.pick(["", *[c.id for c in sensors.lockable(view, ship)]])
        target = order.lock or ship.lock
        if target:
            armed = len(view.contacts[target].design.banks) > 0
            order.question = self.pick([q for q in QUESTIONS if armed or q != "weapon"])
        return order

    def evade(self, view: Knowledge, ship: Ship) -> Evasion:
        return Evasion(self.one_in(5))

    def move(self, view: Knowledge, ship: Ship) -> Move:
        course = manoeuvres.at_rest(ship)
        names = list(manoeuvres.MANOEUVRES)
        for _ in range(ship.phase_points(view.phase)):
            name = self.pick(names)
            if manoeuvres.MANOEUVRES[name].emergency and not self.one_in(5):
                name = "ahead"
            if not manoeuvres.obstacle(view, ship, course, name):
                course = course.then(name)
        blocked = manoeuvres.blocker(view, ship, course.pose[0], course.pose[1])
        return Move([] if blocked else course.steps)

    def fire(self, view: Knowledge, ship: Ship) -> Fire:
        order = Fire()
        if self.one_in(200):
            order.self_destruct = self.one_in(2)
            order.surrender = not order.self_destruct
            return order
        if gunnery.can_turn(ship) and self.one_in(10):
            order.turn = self.pick([-1, 1])
        contacts = view.contacts.values()
        targets = [c for c in contacts if not gunnery.target_obstacle(view, ship, c)]
        if not targets or gunnery.silenced(ship):
            return order
        chosen = [self.pick(targets) for _ in ship.design.banks]
        for weapon in ship.weapons:
            target = chosen[weapon.bank]
            if not (gunnery.weapon_obstacle(ship, weapon, target, order.turn) or self.one_in(4)):
                charge = weapon.charge
                if weapon.beam and ship.rules.split_beams:
                    charge -= self.up_to(max(0, charge - ship.rules.least_beam_power))
                order.shots.append(Shot(weapon.index, target.id, charge))
        order.decloak = ship.cloaked and len(order.shots) > 0
        return order

    def dodge(self, view: Knowledge, ship: Ship) -> Dodge:
        return Dodge(self.pick([-1, 0, 1]), self.pick([COMMAND, HELM]))

    def tend(self, view: Knowledge, ship: Ship, kind: str) -> Order:
        if kind == "repair":
            return Repair(self.pick(repairs.repairable(ship)).id)
        chosen: dict[str, str] = {}
        for victim in breaches.victims(ship):
            able = breaches.rescuers(ship, victim)
            if able:
                chosen[victim.person.name] = self.pick(able).person.name
        return Rescue(chosen)
