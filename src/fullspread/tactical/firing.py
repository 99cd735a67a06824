"""T5: fire orders and to-hit rolls."""

from typing import Final, cast

from fullspread.core.dice import Dice
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical import evasion, gunnery, sensors
from fullspread.tactical.crew import TACTICAL
from fullspread.tactical.design import PLASMA
from fullspread.tactical.knowledge import Contact, Knowledge
from fullspread.tactical.narration import moving as tell_move
from fullspread.tactical.narration import shooting as tell
from fullspread.tactical.orders import Fire, Shot
from fullspread.tactical.ship import SURRENDERED, Ship
from fullspread.tactical.state import Hit, State
from fullspread.tactical.step import CHOICE, NOTHING, ROUTINE, Step
from fullspread.tactical.stress import strain, tactical_stress
from fullspread.tactical.systems import Weapon
from fullspread.tactical.victory import leave_fight

PLASMA_GROUP: Final = 5


class Aim:
    """A shot with the figures that held when it was ordered."""

    def __init__(
        self, ship: Ship, shot: Shot, contact: Contact, target: Ship, narrated: bool
    ) -> None:
        self.weapon = ship.weapons[shot.weapon]
        self.charge = shot.charge
        self.target = target
        self.contact = contact
        self.modifiers: gunnery.Modifiers | None = [] if narrated else None
        self.number = gunnery.hit_number(ship, self.weapon, contact, self.modifiers)
        self.locked = sensors.has_firing_lock(ship, contact)
        self.damage = gunnery.shot_damage(ship, self.weapon, contact.range_from(ship), shot.charge)
        self.evasion = 0
        if target.evading:
            self.evasion = evasion.evasion_bonus(evasion.rating(target), evasion.rating(ship))


class Firing(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not ship.fighting():
            return NOTHING
        # With miniatures, only the people at the table can tell whether there is a shot.
        return CHOICE if view.miniatures or gunnery.has_shot(view, ship) else ROUTINE

    def default(self, view: Knowledge, ship: Ship) -> Order:
        return Fire()

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        fire = cast(Fire, order)
        if int(len(fire.shots) > 0) + int(fire.self_destruct) + int(fire.surrender) > 1:
            raise IllegalOrder("Fire, self-destruct or surrender: a ship can do only one.")
        if fire.turn not in (-1, 0, 1):
            raise IllegalOrder("A tactical heading change is one hexside: -1 or 1.")
        if fire.turn and not gunnery.can_turn(ship):
            raise IllegalOrder(
                "A tactical heading change needs movement points and a working manoeuvre grid."
            )
        if fire.decloak and not ship.cloaked:
            raise IllegalOrder(f"{ship.name} is not cloaked.")
        if fire.shots:
            _check_shots(view, ship, fire)

    def resolve(self, state: State, dice: Dice) -> None:
        ships = [ship for ship in state.advantage if ship.id in state.orders]
        orders = [cast(Fire, state.orders[ship.id]) for ship in ships]
        if all(order.is_idle() for order in orders):
            return
        aims = [_take_aim(state, ships[i], orders[i]) for i in range(len(ships))]
        for i in range(len(ships)):
            _before_the_shots(state, ships[i], orders[i])
        for i in range(len(ships)):
            if aims[i]:
                _roll_to_hit(state, dice, ships[i], aims[i])
        for i in range(len(ships)):
            if orders[i].surrender:
                leave_fight(state, ships[i], SURRENDERED)


def _check_shots(view: Knowledge, ship: Ship, fire: Fire) -> None:
    if gunnery.silenced(ship):
        raise IllegalOrder(gunnery.silenced(ship))
    if ship.cloaked and not fire.decloak:
        raise IllegalOrder("A cloaked ship cannot fire. Drop the cloak with the order.")
    fired = [False] * len(ship.weapons)
    bank_targets = [""] * len(ship.design.banks)
    for shot in fire.shots:
        if not 0 <= shot.weapon < len(ship.weapons):
            raise IllegalOrder(f"{ship.name} has no such weapon.")
        target = view.contacts.get(shot.target)
        if target is None:
            raise IllegalOrder("There is no such enemy ship.")
        weapon = ship.weapons[shot.weapon]
        reason = gunnery.target_obstacle(view, ship, target)
        if reason:
            raise IllegalOrder(f"{ship.name} cannot fire at {target.name}: {reason}.")
        reason = gunnery.weapon_obstacle(ship, weapon, target, fire.turn)
        if not reason:
            reason = _charge_obstacle(ship, weapon, shot.charge)
        if not reason and fired[shot.weapon]:
            reason = "it has one shot in a phase"
        if not reason and bank_targets[weapon.bank] not in ("", shot.target):
            reason = "weapons of one bank that fire together share a target"
        if reason:
            raise IllegalOrder(f"{weapon.name.capitalize()} cannot fire: {reason}.")
        fired[shot.weapon], bank_targets[weapon.bank] = True, shot.target


def _charge_obstacle(ship: Ship, weapon: Weapon, charge: int) -> str:
    if charge == weapon.charge:
        return ""
    if not weapon.beam:
        return f"a launcher fires once a turn, with all that it holds ({weapon.charge})"  # H6
    if not ship.rules.split_beams:
        return f"without H4 a beam fires all its power ({weapon.charge}) at once"
    if charge > weapon.charge:
        return f"it has only {weapon.charge} power left"
    if charge < ship.rules.least_beam_power:
        return f"a shot takes at least {ship.rules.least_beam_power} power"
    return ""


def _take_aim(state: State, ship: Ship, fire: Fire) -> list[Aim]:
    contacts = state.views[ship.side].contacts
    return [
        Aim(ship, shot, contacts[shot.target], state.by_id[shot.target], state.narrated)
        for shot in fire.shots
    ]


def _before_the_shots(state: State, ship: Ship, fire: Fire) -> None:
    ship.self_destructing = fire.self_destruct
    if fire.decloak:
        ship.cloak_barred = True
        sensors.switch_cloak(state, ship, False)
    if fire.turn:
        ship.facing = (ship.facing + fire.turn) % 6
        state.show(ship)
        if state.narrated:
            tell_move.heading_change(state, ship, fire.turn, "T4")
        engines, hull = tactical_stress(ship)
        strain(state, ship, engines, hull, "a tactical heading change")


def _roll_to_hit(state: State, dice: Dice, ship: Ship, aims: list[Aim]) -> None:
    report = tell.Salvo(state, ship) if state.narrated else None
    bank_faces = [0] * len(ship.design.banks)  # 0 until it is rolled
    blind_faces = [0] * len(ship.design.banks)
    for aim in aims:
        weapon = aim.weapon
        bank = weapon.bank
        blind = 10
        if not aim.locked:
            if not blind_faces[bank]:
                blind_faces[bank] = dice.roll(100, ship.id, TACTICAL, "blind fire", bank)
                if report is not None:
                    report.blind(aim.target, weapon, blind_faces[bank])
            blind = gunnery.blind_to_hit(ship.skill(TACTICAL), blind_faces[bank])
        spread = weapon.hot()
        for place in range(aim.charge if spread else 1):
            if spread:
                face = dice.roll(10, ship.id, TACTICAL, "spread", weapon.index)
            else:
                if not bank_faces[bank]:
                    bank_faces[bank] = dice.roll(10, ship.id, TACTICAL, "to hit", bank)
                face = bank_faces[bank]
            to_hit, full = gunnery.numbers_for(ship, weapon, aim.number, aim.evasion, place, blind)
            damage = 0
            if face <= to_hit:
                damage = aim.damage if face <= full else state.rules.half(aim.damage)
                _score(state, ship, aim, damage)
            if report is not None:
                why = tell.Numbers(aim.modifiers or [], aim.evasion, place, blind, to_hit, full)
                report.shot(aim.target, weapon, why, face, damage)
        if report is not None:
            report.cite(aim.target, _house_rules(ship, aim))
        weapon.charge -= aim.charge
    for view in state.watchers:
        if view.side.id != ship.side:
            view.contacts[ship.id].fired += [aim.weapon.index for aim in aims]
    if report is not None:
        report.close()


def _house_rules(ship: Ship, aim: Aim) -> list[str]:
    """Those that shape a shot, besides H7."""
    weapon, evaded = aim.weapon, aim.evasion > 0
    shaping = {
        "H2": weapon.proximity,
        "H4": aim.charge < weapon.charge,
        "H5": weapon.hot(),
        "H10": evaded or ship.evading,
        "H11": evaded and not weapon.beam and ship.rules.torpedo_grazes,
    }
    return [rule for rule in shaping if shaping[rule]]


def _score(state: State, ship: Ship, aim: Aim, damage: int) -> None:
    target = aim.target
    shield = state.shield_struck(ship, target)
    missile = not aim.weapon.beam
    group = PLASMA_GROUP if aim.weapon.type.kind == PLASMA else 0
    state.hits.append(Hit(target.id, shield, damage, missile, group))
    aim.contact.note_hit(state.turn, state.phase, ship, damage)
    if missile:
        target.incoming.append([shield, damage])
