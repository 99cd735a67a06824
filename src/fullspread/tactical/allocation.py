"""T3: the power allocation step."""

from typing import cast

from fullspread.core.dice import Dice
from fullspread.core.numbers import highest, lowest
from fullspread.core.orders import IllegalOrder, MalformedOrder, Order, UnfinishedOrder
from fullspread.tactical import medicine, power, sensors
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.crew import (
    COMMAND,
    COMMUNICATIONS,
    HELM,
    MEDICAL,
    NAVIGATION,
    SENSORS,
    TACTICAL,
)
from fullspread.tactical.design import PHOTON
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import turns as tell
from fullspread.tactical.objectives import ALLOCATION
from fullspread.tactical.orders import Allocation
from fullspread.tactical.ship import SURRENDERED, Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import CHOICE, NOTHING, Step
from fullspread.tactical.victory import judge, leave_fight


class Allocate(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        return CHOICE if ship.fighting() else NOTHING

    def others(self, view: Knowledge, ship: Ship) -> dict[str, bool]:
        earned = ship.benefits + ship.crew_offers
        may_lock = ship.rules.weapons_lock and len(sensors.lockable(view, ship)) > 1
        return {
            COMMAND: len(ship.crew_offers) > 1,
            HELM: True,
            TACTICAL: True,
            NAVIGATION: True,
            SENSORS: SENSORS in earned and may_lock,
            COMMUNICATIONS: COMMUNICATIONS in earned and len(power.patchable(ship)) > 1,
            MEDICAL: MEDICAL in earned,
        }

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Allocation(len(ship.weapons))

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        plan = cast(Allocation, order)
        _check_shape(ship, plan)
        _check_benefits(view, ship, plan)
        _check_weapons(ship, plan)
        _check_defences(ship, plan)
        medicine.check(ship, plan)
        _check_limits(ship, plan)

    def resolve(self, state: State, dice: Dice) -> None:
        ships = state.fighting()
        for ship in ships:
            _take_full_lock(state, ship, cast(Allocation, state.orders[ship.id]))
        for ship in ships:
            plan = cast(Allocation, state.orders[ship.id])
            if plan.surrender:
                leave_fight(state, ship, SURRENDERED)
                power.shut_down(ship)
            else:
                apply(state, ship, plan)
                if plan.treat:
                    medicine.treat(state, dice, ship)
        judge(state, ALLOCATION)


def _check_shape(ship: Ship, plan: Allocation) -> None:
    count = len(ship.weapons)
    if len(plan.charges) != count or len(plan.proximity) != count:
        raise MalformedOrder(f"Give a charge and a fuse setting for each of the {count} weapons.")
    if len(plan.shields) != 6 or len(plan.specific) != 6:
        raise MalformedOrder("Give a figure for each of the six shields.")
    least = min(plan.movement, min(plan.general, plan.field))
    least = lowest(plan.shields, lowest(plan.specific, lowest(plan.charges, least)))
    if least < 0 or (plan.shares and min(plan.shares.values()) < 0):
        raise IllegalOrder("Power cannot be less than nothing.")


def _check_benefits(view: Knowledge, ship: Ship, plan: Allocation) -> None:
    if plan.crew_benefit and plan.crew_benefit not in ship.crew_offers:
        raise IllegalOrder("The crew has not earned that benefit this turn.")
    if not 1 <= plan.free_shield <= 6:
        raise IllegalOrder("The free shield point goes to a shield from 1 to 6.")
    if not 0 <= plan.aimed_bank < max(1, len(ship.design.banks)):
        raise IllegalOrder(f"{ship.name} has no such weapon or bank to aim.")
    if plan.patch and plan.patch not in power.patchable(ship):
        raise IllegalOrder("Damage control can only mend a damaged engine or the superstructure.")
    if plan.full_lock:
        if not (ship.rules.weapons_lock and SENSORS in ship.benefits):
            raise IllegalOrder("Sensors has not earned a full lock this turn.")
        sensors.check_lock(view, ship, plan.full_lock)


def _check_weapons(ship: Ship, plan: Allocation) -> None:
    for weapon in ship.weapons:
        if plan.charges[weapon.index] > weapon.capacity():
            if weapon.out:
                harm = "destroyed" if weapon.destroyed() else "damaged"
                raise IllegalOrder(f"{weapon.name.capitalize()} is {harm} and can take no power.")
            unit = "power" if weapon.beam else "at a time"
            raise IllegalOrder(
                f"{weapon.name.capitalize()} takes at most {weapon.capacity()} {unit}."
            )
        if plan.proximity[weapon.index]:
            if not ship.rules.proximity_fuses:
                raise IllegalOrder("Proximity fuses (H2) are not in play.")
            if weapon.type.kind != PHOTON:
                raise IllegalOrder("Only a photon torpedo takes a proximity fuse.")


def _check_defences(ship: Ship, plan: Allocation) -> None:
    design = ship.design
    most = design.shield_cost(design.max_shield)
    for shield in range(6):
        if plan.shields[shield] > most:
            raise IllegalOrder(
                f"The {SHIELD_NAMES[shield]} shield reaches its maximum of {design.max_shield} "
                f"with {most} power."
            )
        if plan.general + plan.specific[shield] and not ship.rules.reinforcement:
            raise IllegalOrder("Shield reinforcement (H1) is not in play.")
        if plan.shields[shield] + plan.specific[shield] and ship.generators[shield].destroyed():
            raise IllegalOrder(f"The {SHIELD_NAMES[shield]} shield's generator is destroyed.")
    if plan.field > ship.field_rating:
        if not ship.field_rating:
            raise IllegalOrder(f"{ship.name} has no structural integrity field.")
        raise IllegalOrder(f"The integrity field is rated for {ship.field_rating} points.")
    if plan.cloak and not design.cloak_power:
        raise IllegalOrder(f"{ship.name} has no cloak.")
    if plan.warp_out and design.station:
        raise IllegalOrder("A station cannot warp out.")


def _check_limits(ship: Ship, plan: Allocation) -> None:
    """Those that a draft may pass on its way."""
    for station in plan.shares:
        if station not in power.SPENDERS:
            raise IllegalOrder("Engineering gives shares to helm, tactical and navigation.")
    cap = power.reinforcement_cap(ship)
    if plan.general + highest(plan.specific) > cap:
        name = SHIELD_NAMES[plan.specific.index(max(plan.specific))]
        raise UnfinishedOrder(
            f"General and specific reinforcement on the {name} shield may total {cap} at most."
        )
    spent = power.spending(ship, plan)
    for station, share in plan.shares.items():
        if spent[station] > share:
            raise UnfinishedOrder(
                f"{station.capitalize()} spends {spent[station]} power, and its share is {share}."
            )
    available = power.available_power(ship, plan)
    total = sum(amount for amount in spent.values())
    if total > available:
        raise UnfinishedOrder(
            f"That spends {total} power, and {ship.name} has {available}. "
            f"Take {total - available} off."
        )


def _take_full_lock(state: State, ship: Ship, plan: Allocation) -> None:
    """H3."""
    if not (state.rules.weapons_lock and SENSORS in ship.benefits):
        return
    targets = sensors.lockable(state.views[ship.side], ship)
    if targets:
        ship.lock = plan.full_lock or targets[0].id
        if state.narrated:
            tell.full_lock(state, ship)


def apply(state: State, ship: Ship, plan: Allocation) -> None:
    ship.allocation = plan
    ship.turn_power = power.available_power(ship, plan)
    ship.movement = ship.design.movement_points(plan.movement)
    ship.field = plan.field
    ship.warping_out = plan.warp_out
    for weapon in ship.weapons:
        weapon.charge = plan.charges[weapon.index]
        weapon.proximity = plan.proximity[weapon.index]
    power.repower(ship)
    if not plan.cloak:
        sensors.switch_cloak(state, ship, False)
    state.show(ship)
    if state.narrated:
        tell.allocation(state, ship)
    if power.has_benefit(ship, plan, COMMUNICATIONS):
        _patch(state, ship, plan)


def _patch(state: State, ship: Ship, plan: Allocation) -> None:
    parts = power.patchable(ship)
    if not parts:
        return
    part = plan.patch or parts[0]
    if part == "superstructure":
        ship.superstructure += 1
    for engine in range(len(ship.engines)):
        if ship.design.engine_name(engine) == part:
            ship.engines[engine] += 1
    if state.narrated:
        tell.patched(state, ship, part)
