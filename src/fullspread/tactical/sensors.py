"""T9 and H3: cloaks, locks and scans."""

from typing import Final, cast

from fullspread.core.dice import Dice
from fullspread.core.hexes import bearing, distance
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical import questions
from fullspread.tactical.arcs import shields_facing
from fullspread.tactical.crew import SENSORS
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.narration import sensing as tell
from fullspread.tactical.orders import Cloak, Sweep
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import CHOICE, NOTHING, ROUTINE, Step

SENSOR_RANGE: Final = 30


def lock_number(ship: Ship) -> int:
    return 6 + (ship.rules.lock_bonus if SENSORS in ship.benefits else 0)


def damaged_lock_number(marks: int) -> int:
    """H3: the d6 that damaged sensors need for a weapons-lock."""
    return 6 - marks if marks < 5 else 0


def scan_number(distance: int, moving: bool, tracked: bool) -> int:
    """T9: the d10 that finds a cloaked ship in the scanned sector."""
    if distance > SENSOR_RANGE:
        return 0
    return 3 - (max(1, distance) - 1) // 10 + (2 if moving else 0) + (3 if tracked else 0)


def in_sight(view: Knowledge, ship: Ship, contact: Contact) -> bool:
    return (
        contact.on_map()
        and not contact.cloaked
        and contact.range_from(ship) <= SENSOR_RANGE
        and not view.hidden_from(ship, contact)
    )


def lockable(view: Knowledge, ship: Ship) -> list[Contact]:
    """The enemies in the fight that it could lock on, nearest first."""
    if ship.sensors.out:
        return []
    found = [contact for contact in view.foes() if in_sight(view, ship, contact)]
    if len(found) > 1:
        found.sort(key=lambda contact: contact.range_from(ship))
    return found


def check_lock(view: Knowledge, ship: Ship, target: str) -> None:
    if ship.sensors.out:
        raise IllegalOrder("The sensors are out.")
    if target not in view.contacts or not in_sight(view, ship, view.contacts[target]):
        raise IllegalOrder(f"A lock needs an enemy in plain sight within {SENSOR_RANGE} hexes.")


def can_scan(view: Knowledge, ship: Ship) -> bool:
    return not ship.sensors.out and view.any_cloaked()


def has_firing_lock(ship: Ship, contact: Contact) -> bool:
    """T5: whether it can aim, as opposed to firing blind."""
    if contact.cloaked:
        return contact.id in ship.tracking
    if not ship.rules.weapons_lock:
        return ship.lock == contact.id
    return not ship.sensors.out or contact.id in ship.weapons_locks


def switch_cloak(state: State, ship: Ship, on: bool) -> None:
    if ship.cloaked == on:
        return
    ship.cloaked = on
    ship.exposed = True
    state.show(ship)
    if state.narrated:
        tell.cloak(state, ship)
    if on:
        break_hidden_locks(state)


def break_hidden_locks(state: State) -> None:
    for ship in state.ships:
        if ship.lock:
            target, hidden = state.by_id[ship.lock], False
            if state.map.bodies:
                view = state.views[ship.side]
                hidden = view.hidden_from(ship, view.contacts[target.id])
            if hidden or target.cloaked or not target.on_map():
                break_lock(state, ship)


def break_lock(state: State, ship: Ship) -> None:
    if ship.lock and state.narrated:
        tell.lock_lost(state, ship)
    ship.lock = ""


class Cloaking(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not (ship.design.cloak_power and ship.fighting()):
            return NOTHING
        return CHOICE if ship.allocation.cloak and not ship.cloak_barred else ROUTINE

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Cloak(ship.cloaked)

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        if cast(Cloak, order).on:
            if not ship.allocation.cloak:
                raise IllegalOrder("The cloak was given no power this turn.")
            if ship.cloak_barred:
                raise IllegalOrder("A ship that decloaks to fire cannot cloak again that turn.")

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            if ship.id in state.orders:
                switch_cloak(state, ship, cast(Cloak, state.orders[ship.id]).on)


class Sweeping(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not ship.fighting():
            return NOTHING
        may_lock = not ship.rules.weapons_lock and len(lockable(view, ship)) > 0
        return CHOICE if may_lock or ship.lock != "" or can_scan(view, ship) else ROUTINE

    def topic(self, view: Knowledge, ship: Ship) -> str:
        return "hunt" if view.any_cloaked() else self.kind

    def default(self, view: Knowledge, ship: Ship) -> Order:
        if ship.rules.weapons_lock or ship.lock:
            return Sweep()
        targets = lockable(view, ship)
        return Sweep(targets[0].id if targets else "")

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        sweep = cast(Sweep, order)
        if sweep.lock:
            if ship.rules.weapons_lock:
                raise IllegalOrder("Under H3 a full lock comes from the turn's sensors roll.")
            if sweep.scan:
                raise IllegalOrder("Sensors can try for a lock or scan for a cloak, not both.")
            check_lock(view, ship, sweep.lock)
        if sweep.scan:
            if not 1 <= sweep.scan <= 6:
                raise IllegalOrder("Scan the sector of a shield from 1 to 6.")
            if ship.sensors.out:
                raise IllegalOrder("The sensors are out.")
        if sweep.question:
            if not (sweep.lock or ship.lock):
                raise IllegalOrder("A question needs a lock on the target.")
            questions.check(view.contacts[sweep.lock or ship.lock], sweep)

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.fighting():
            sweep = cast(Sweep, state.orders[ship.id])
            if ship.sensors.out and state.rules.weapons_lock:
                _roll_weapons_locks(state, dice, ship)
            if sweep.scan:
                _scan(state, dice, ship, sweep.scan - 1)
            if sweep.lock and sweep.lock != ship.lock:
                _try_lock(state, dice, ship, sweep.lock)
            if sweep.question and ship.lock and sweep.lock in ("", ship.lock):
                questions.ask(state, ship, sweep)
        state.show_cloaked()


def _roll_weapons_locks(state: State, dice: Dice, ship: Ship) -> None:
    needed = damaged_lock_number(ship.sensors.marks)
    view = state.views[ship.side]
    for contact in view.contacts.values():
        if needed and in_sight(view, ship, contact):
            face = dice.roll(6, ship.id, SENSORS, f"weapons-lock on {contact.id}")
            if face <= needed:
                ship.weapons_locks.append(contact.id)
            if state.narrated:
                tell.lock_roll(state, ship, contact.id, face, needed)


def _try_lock(state: State, dice: Dice, ship: Ship, target: str) -> None:
    face = dice.roll(10, ship.id, SENSORS, "lock")
    if face <= lock_number(ship):
        ship.lock = target
    if state.narrated:
        tell.lock_roll(state, ship, target, face, lock_number(ship))


def _scan(state: State, dice: Dice, ship: Ship, sector: int) -> None:
    face = dice.roll(10, ship.id, SENSORS, "scan")
    found: list[tuple[Ship, int]] = []
    for other in state.ships:
        if not other.cloaked or other.side == ship.side:
            continue
        dq, dr = other.q - ship.q, other.r - ship.r
        gap = distance(dq, dr)
        first, second = shields_facing(bearing(dq, dr, ship.facing))
        if gap > 0 and sector not in (first, second):
            continue
        needed = scan_number(gap, other.movement > 0, other.id in ship.tracked_before)
        if face <= needed and not state.map.blocks(ship.q, ship.r, other.q, other.r):
            ship.tracking.append(other.id)
            found.append((other, needed))
    if state.narrated:
        tell.scan(state, ship, sector, face, found)
