"""A crew that knows its trade. It also advises people, and works their empty consoles."""

from typing import Final

from fullspread.captains.quick.crew import Crew, beaten, errand
from fullspread.quick import modifiers, odds, picking
from fullspread.quick.actions import command, engineering, helm, sensors, specialists, tactical
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.knowledge import WHOLE, Contact, Knowledge
from fullspread.quick.names import (
    AFT,
    BAYS,
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    FORE,
    HELM,
    HULL,
    LIFE_SUPPORT,
    MANOEUVRING,
    MEDICAL,
    RESERVE,
    SECURITY,
    SENSORS,
    SHIELDS,
    TACTICAL,
    TRANSPORTERS,
    WEAPONS,
)
from fullspread.quick.orders import Actions
from fullspread.quick.ship import Attempt, Pick, Ship

# A failure at one of these loses only a small bonus.
_SLIGHT: Final[tuple[str, ...]] = ("dodge", "attack-run", "aim", "jam")


_CHANCES: Final[dict[int, float]] = {}


def _chance(dice: int, needed: int) -> float:
    key = 1000 * dice + needed
    if key not in _CHANCES:
        _CHANCES[key] = float(odds.chance(dice, 0, needed))
    return _CHANCES[key]


def _likely(ship: Ship, console: str, number: int) -> bool:
    """Whether a roll will more often succeed than not, with the courage that is left."""
    officer = ship.officers[console]
    return _chance(officer.dice, number - officer.skill - officer.courage + officer.shaken) > 0.5


def _prey(view: Knowledge, order: Actions, ship: Ship) -> Contact:
    """The enemy nearest to defeat, unless a person at Tactical has chosen another.

    A shield stops all of a round's fire, so a squadron sends only three ships at each enemy.
    """
    foes = view.foes()
    for foe in foes:
        if foe.id == order.picks[TACTICAL].target and TACTICAL in ship.people:
            return foe
    if len(foes) == 1:
        return foes[0]
    foes = [foe for foe in foes if any(foe.id in goal.ships for goal in view.side.goals)] or foes
    foes.sort(key=lambda foe: 2 * foe.hull + min(foe.shields[FORE], foe.shields[AFT]))
    squadron = [other for other in view.ships.values() if other.fighting()]
    return foes[squadron.index(ship) // 3 % len(foes)]


class Officer(Crew):
    def pick(self, view: Knowledge, ship: Ship, console: str, order: Actions) -> Pick:
        prey = _prey(view, order, ship)
        if console == HELM:
            return _fly(view, ship, prey)
        if console == TACTICAL:
            return _fire(ship, prey)
        if console == SENSORS:
            return _scan(ship, prey)
        if console == ENGINEERING:
            pick = _engineer(ship)
            share_power(ship, order, pick)
            return pick
        if console == COMMAND:
            return _lead(ship, prey, order)
        return _specialist(view, ship, console, prey, order) or picking.usual_pick(ship, console)

    def courage(self, ship: Ship, attempt: Attempt) -> int:
        cost = attempt.offers[0][0]
        if attempt.failed:
            return cost if cost < 3 or attempt.action not in _SLIGHT else 0
        if attempt.action == helm.DODGE.name and ship.rules.opposed_attacks:
            return cost if ship.in_emergency() else 0
        return cost if cost == 1 else 0

    def rerolls(self, ship: Ship, attempt: Attempt) -> bool:
        """Kept back, the reroll is nearly a sure +1 next round."""
        again = modifiers.for_reroll(ship, attempt)
        needed = attempt.goal - again.total - ship.officers[COMMAND].courage // 2
        weighty = attempt.failed and attempt.action not in _SLIGHT
        return weighty and _chance(again.dice, needed) > 0.3

    def extra_point(self, ship: Ship) -> str:
        if not ship.power[SHIELDS]:
            return SHIELDS
        if not ship.power[LIFE_SUPPORT] and not ship.air_left():
            return LIFE_SUPPORT
        plan = ship.now.plan
        striving = HELM in plan and plan[HELM].action not in _SLIGHT
        return MANOEUVRING if striving or not ship.power[MANOEUVRING] else WEAPONS


def _fly(view: Knowledge, ship: Ship, prey: Contact) -> Pick:
    alone = len(view.foes()) == 1
    fore, aft = ship.shields[FORE], ship.shields[AFT]
    if alone and aft and not fore:
        return Pick(helm.POSITION.name, "", helm.OUR_AFT)
    if prey.shields[AFT] == 0 < prey.shields[FORE]:
        return Pick(helm.POSITION.name, "", helm.THEIR_AFT)
    if alone and prey.shields[FORE] == 0 < prey.shields[AFT]:  # it will try to hide the gap
        return Pick(helm.POSITION.name, "", helm.THEIR_FORE)
    if alone and fore and not aft:
        return Pick(helm.POSITION.name, "", helm.OUR_FORE)
    safe = alone and (fore == ship.full[FORE] or (fore > 0 and prey.exposed()))
    return Pick(helm.ATTACK_RUN.name if safe and errand(view, ship) is None else helm.DODGE.name)


def _fire(ship: Ship, prey: Contact) -> Pick:
    if beaten(ship) and not prey.exposed():  # too late to win: buy time to get away
        return Pick(tactical.COVERING_FIRE.name, prey.id)
    officer, rules = ship.officers[TACTICAL], ship.rules
    penalty = rules.torpedo_penalty + rules.damaged_penalty * (WEAPONS in ship.damaged)
    # Its crewmates usually add one more than the enemy's dodge takes away.
    accurate = _chance(officer.dice, 6 + penalty + officer.shaken - officer.skill) > 0.5
    # A shield that is nearly down would stop a whole salvo.
    worth_one = prey.exposed() or (ship.salvos > 1 and prey.shields[FORE] > 1)
    fired = ship.salvos > 0 and accurate and worth_one and not ship.suppressed
    return Pick(tactical.TORPEDOES.name if fired else tactical.PHASERS.name, prey.id)


def _scan(ship: Ship, prey: Contact) -> Pick:
    system = WEAPONS if prey.hull == WHOLE else MANOEUVRING
    lasting = not prey.exposed() or prey.hull < WHOLE
    number = sensors.LOCATE.number(ship, SENSORS)
    if lasting and system not in prey.damaged and _likely(ship, SENSORS, number):
        return Pick(sensors.LOCATE.name, "", system)
    return Pick(sensors.AIM.name)


def _engineer(ship: Ship) -> Pick:
    fore, aft = ship.shields[FORE], ship.shields[AFT]
    handy = _likely(ship, ENGINEERING, ship.strain())
    if ship.damaged and handy:
        system = WEAPONS if WEAPONS in ship.damaged else ship.damaged[0]
        return Pick(engineering.REPAIR.name, "", system)
    if 3 * fore <= ship.full[FORE] + 2:
        if not ship.tied and FORE in engineering.REINFORCE.options(ship):
            return Pick(engineering.REINFORCE.name, "", FORE)
        if fore and aft >= 60 and engineering.SHIFT.amount(ship, FORE):
            return Pick(engineering.SHIFT.name, "", FORE)
    if ship.damaged or (ship.hull < ship.full_hull and handy):
        return Pick(engineering.REPAIR.name, "", ship.damaged[0] if ship.damaged else HULL)
    return Pick(engineering.EXTRA_POWER.name)


def share_power(ship: Ship, order: Actions, pick: Pick) -> None:
    """A person's own arrangement is kept from round to round, and only idle points are moved."""
    power = order.power
    if ENGINEERING not in ship.people:
        needs = [SHIELDS, WEAPONS, MANOEUVRING, SENSORS]
        if not ship.in_emergency():
            needs.insert(0, LIFE_SUPPORT)
        elif not ship.air_left():
            needs.append(LIFE_SUPPORT)
        needs = needs[: len(BAYS) - ship.tied]
        for bay in BAYS:
            power[bay] = 0
        for bay in needs:
            power[bay] = 1
        power[RESERVE] = len(BAYS) - ship.tied - len(needs)
    power[RESERVE] += max(0, power[SHIELDS] - 1)
    power[SHIELDS] = min(1, power[SHIELDS])
    picking.supply(ship, power, ACTIONS[pick.action])
    fleeing = order.picks[HELM].action == helm.BREAK_OFF.name
    power[MANOEUVRING if fleeing else WEAPONS] += power[RESERVE]
    power[RESERVE] = 0


def _lead(ship: Ship, prey: Contact, order: Actions) -> Pick:
    striving = order.picks[HELM].action not in _SLIGHT
    console = HELM if striving else TACTICAL
    commander, officer = ship.officers[COMMAND], ship.officers[console]
    theirs = odds.average(officer.dice) + officer.skill - officer.shaken
    own = odds.average(commander.dice) + ship.skill_at(console) - commander.shaken
    if console not in ship.people and own - command.TAKEOVER_PENALTY > theirs + 1:
        return Pick(command.TAKE_OVER.name, "", console)
    if prey.exposed() and not striving:  # one hit may end it
        return Pick(command.HOLD_REROLL.name, "", TACTICAL)
    return Pick(command.COORDINATE.name, "", console)


def _specialist(
    view: Knowledge, ship: Ship, console: str, prey: Contact, order: Actions
) -> Pick | None:
    """Anything better than the console's usual work."""
    open_to_us = [foe for foe in view.foes() if foe.exposed()]
    foe = prey if prey.exposed() or not open_to_us else open_to_us[0]
    if console == COMMUNICATIONS and open_to_us:
        return Pick(specialists.DEMAND.name, foe.id)
    if console == MEDICAL and specialists.TREAT.options(ship):
        shaken = specialists.TREAT.options(ship)
        return Pick(specialists.TREAT.name, "", TACTICAL if TACTICAL in shaken else shaken[0])
    marks = [system for system in sensors.MARKS if system not in foe.damaged]
    if console == SECURITY and open_to_us and marks:
        return Pick(specialists.RAID.name, foe.id, marks[0])
    if console == TRANSPORTERS:
        raid = order.picks[SECURITY]
        if raid.action == specialists.RAID.name and SECURITY in ship.consoles():
            return Pick(specialists.BEAM_RAID.name, raid.target)
        stricken = specialists.BEAM_SURVIVORS.targets(view, ship)
        if stricken and order.picks[ENGINEERING].action != engineering.REPAIR.name:
            return Pick(specialists.BEAM_SURVIVORS.name, stricken[0].id)
    return None
