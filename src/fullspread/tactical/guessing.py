"""Builds a battle that fits one side's knowledge, with guesses for all that the side cannot see."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from fullspread.core.battle import Battle, Decision
from fullspread.core.dice import StreamDice
from fullspread.core.events import Data
from fullspread.core.goals import EXPECTED, REACH, SCAN
from fullspread.core.hexes import DQ, DR
from fullspread.tactical import allocation, damage, repairs, skills, snapshot
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.battle import TacticalBattle
from fullspread.tactical.crew import SENSORS, USUAL_RATING
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.orders import Allocation
from fullspread.tactical.scenario import Deployment, Scenario, Side
from fullspread.tactical.sequence import position
from fullspread.tactical.ship import Ship
from fullspread.tactical.victory import crippled

# What an enemy has done with its power, given its own knowledge and its movement points.
Planner = Callable[[Knowledge, Ship, int], Allocation]

_USUAL_SHIELDS: Final = [60, 110, 60, 25, 25, 25]  # as percents of the maximum
_USUAL_HIT: Final = 7
_TRIES: Final = 6


def _deployed(contact: Contact) -> Deployment:
    at, design = (contact.q, contact.r), contact.design
    return Deployment(
        contact.id,
        contact.name,
        contact.side,
        design,
        at,
        contact.facing,
        USUAL_RATING,
        0,
        False,
        (),
    )


class Guesser:
    """Only the ships in `cast` take part. Each guess is a snapshot of its one `battle`."""

    def __init__(self, view: Knowledge, decision: Decision, cast: list[str]) -> None:
        self.view = view
        self.decision = decision
        self.own = [ship for ship in view.ships.values() if ship.id in cast]
        self.contacts = [contact for contact in view.others if contact.id in cast]
        sides = [Side(id, id, "", (), ()) for id in sorted({c.side for c in self.contacts})]
        ships = [ship.start for ship in self.own] + [_deployed(c) for c in self.contacts]
        # A goal that counts unnamed ships would go wrong among so few.
        kept = [
            i
            for i, goal in enumerate(view.side.goals)
            if goal.ships or goal.needed() == 1 or goal.kind in (SCAN, REACH)
        ]
        side = replace(view.side, goals=tuple([view.side.goals[i] for i in kept]))
        scenario = Scenario("", view.rules, view.map, (side, *sides), tuple(ships))
        self._battle = TacticalBattle(scenario, False, False)
        self.battle: Battle = self._battle
        self.state = state = self._battle.state
        state.set_clock(view.turn, view.phase)
        state.step = position(view.phase, decision.kind)
        state.views[view.side.id].mines = list(view.mines)
        state.progress[0].done = [view.progress.done[i] for i in kept]
        state.progress[0].standings = [view.progress.standings[i] for i in kept]
        for ship in self.own:
            twin = state.by_id[ship.id]
            snapshot.load_ship(twin, snapshot.save_ship(ship))
            twin.findings = []  # Sensors has told nobody
            twin.lock = twin.lock if twin.lock in cast else ""
        for watcher in state.watchers:
            watcher.muster(state.ships)
        for ship in self.own:
            if ship.status != EXPECTED:
                self._expose(state.by_id[ship.id])
        self.known = self._battle.to_data()

    def _expose(self, ship: Ship) -> None:
        """Show it to the enemy. If it is cloaked, they have just lost sight of it."""
        cloaked, ship.cloaked = ship.cloaked, False
        self.state.show(ship)
        ship.cloaked = cloaked
        self.state.show(ship)
        charges = ship.allocation.charges
        fired = [w.index for w in ship.weapons if w.charge < charges[w.index] and self.view.phase]
        for view in self.state.watchers:
            if view.side.id != ship.side:
                view.contacts[ship.id].fired = fired

    def guess(self, dice: StreamDice, planner: Planner) -> Data:
        state = self.state
        snapshot.load(state, self.known)
        for contact in self.contacts:
            ship = state.by_id[contact.id]
            self._harm(ship, contact, dice)
            self._place(ship, contact, dice)
        for contact in self.contacts:
            ship = state.by_id[contact.id]
            if ship.fighting():
                skills.roll_skills(state, dice, ship)
                if state.phase:
                    self._outfit(ship, contact, planner)
        for contact in self.contacts:
            seen = state.views[self.view.side.id].contacts[contact.id]
            snapshot.CONTACT.write(seen, snapshot.CONTACT.read(contact))
            seen.volleys = []
        if state.phase:
            self._rank(dice)
        return self._battle.to_data()

    def _harm(self, ship: Ship, contact: Contact, dice: StreamDice) -> None:
        """From the sensors' last report, and the hits since. It cannot have been crippled."""
        report = contact.answers.get("damage")
        since = 0 if report is None else _when(report)
        volleys = [volley for volley in contact.volleys if _when(volley) >= since]
        if not (volleys or report):
            return
        whole = snapshot.save_ship(ship)
        for tries in range(_TRIES + 1):
            if report is not None:
                _as_reported(ship, report, dice)
            for volley in volleys:
                shield = shields_facing(volley[2])[0]
                stopped = ship.design.max_shield * _USUAL_SHIELDS[shield] * (6 + dice.below(9))
                points = (volley[3] - stopped // 1000) * (_TRIES - tries) // _TRIES
                damage.strike(self.state, dice, ship, shield, points, _USUAL_HIT)
            if not (crippled(ship) and contact.fighting()) or tries == _TRIES:
                break
            snapshot.load_ship(ship, whole)
        for system in ship.systems:
            system.just_hit = False
        ship.bridge_hit = ship.lost_superstructure = False
        ship.sections_hit = []
        last = _when(volleys[-1]) if volleys else since - 1
        phases = _when([self.view.turn, max(1, self.view.phase)]) - last - 1
        for system in repairs.repairable(ship)[: max(0, phases)]:
            system.out = dice.below(10) >= system.repair_number()

    def _place(self, ship: Ship, contact: Contact, dice: StreamDice) -> None:
        ship.status, ship.cloaked = contact.status, contact.cloaked
        ship.evading, ship.movement = contact.evading, contact.movement
        if not contact.visible:
            run = dice.below(1 + (1 + self.view.turn - contact.seen_turn) * contact.movement)
            way = (contact.facing + dice.below(3) - 1) % 6
            q, r = contact.q + run * DQ[way], contact.r + run * DR[way]
            if self.view.map.passable(q, r):
                ship.q, ship.r = q, r
        self.state.show(ship)

    def _outfit(self, ship: Ship, contact: Contact, planner: Planner) -> None:
        state = self.state
        view = state.views[ship.side]
        plan = planner(view, ship, contact.movement)
        plan.warp_out, plan.cloak = contact.warping_out, contact.cloaked
        allocation.apply(state, ship, plan)
        ship.movement = contact.movement
        for index in contact.fired:
            ship.weapons[index].charge = 0
        foe = view.nearest_foe(ship)
        locks = SENSORS in ship.benefits if state.rules.weapons_lock else not contact.cloaked
        ship.lock = foe.id if locks and foe is not None and not foe.cloaked else ""
        state.show(ship)

    def _rank(self, dice: StreamDice) -> None:
        """Faster ships move later, and those seen to have moved have moved."""
        state, mover = self.state, self.state.by_id[self.decision.ship]
        moving = self.decision.kind == "move"
        moved = {contact.id: contact.has_moved for contact in self.contacts if contact.visible}
        places: dict[str, int] = {}
        for ship in state.fighting():
            tie = 0 if ship is mover else 1 if dice.below(2) else -1
            places[ship.id] = 3 * ship.movement + tie
            if moving and ship.id in moved:
                bound = 3 * mover.movement + (-1 if moved[ship.id] else 1)
                places[ship.id] = (min if moved[ship.id] else max)(places[ship.id], bound)
        state.advantage = sorted(state.fighting(), key=lambda ship: -places[ship.id])
        if moving:
            state.to_move = state.advantage[: state.advantage.index(mover) + 1]
        elif state.step < position(state.phase, "move"):
            state.to_move = list(state.advantage)
        for ship in self.own:
            for view in state.watchers:
                if ship.id in view.contacts:
                    view.contacts[ship.id].has_moved = state.by_id[ship.id] not in state.to_move


def _when(stamped: list[int]) -> int:
    """The count of phases, from a list that begins with a turn and a phase."""
    return 3 * stamped[0] + stamped[1]


def _as_reported(ship: Ship, report: list[int], dice: StreamDice) -> None:
    power, generators, weapons, hull = report[2], report[3], report[4], report[5]
    ship.superstructure -= hull
    ship.casualties = min(
        ship.rules.disabling_casualties - 1, hull * ship.design.casualty_percent // 2
    )
    for _point in range(power):
        ship.engines[ship.engines.index(max(ship.engines))] -= 1
    for shield in (1, 0, 2, 5, 3, 4)[:generators]:
        ship.generators[shield].take_hit(1)
    working = list(ship.weapons)
    for _weapon in range(weapons):
        working.pop(dice.below(len(working))).take_hit(1)
