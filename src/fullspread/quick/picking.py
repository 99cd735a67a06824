"""Q2 and Q3: everyone picks an action at once, and Engineering moves the power."""

from typing import Final

from fullspread.core.orders import IllegalOrder, UnfinishedOrder
from fullspread.quick.actions.action import Action
from fullspread.quick.actions.catalogue import ACTIONS, AT_CONSOLE
from fullspread.quick.actions.command import HOLD_REROLL
from fullspread.quick.actions.improvised import IMPROVISE
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import (
    BAYS,
    COMMAND,
    CONSOLES,
    ENGINEERING,
    FACINGS,
    LIFE_SUPPORT,
    MANOEUVRING,
    RESERVE,
    SENSORS,
    SHIELDS,
    SURRENDERED,
    TACTICAL,
    WEAPONS,
)
from fullspread.quick.orders import Actions
from fullspread.quick.ship import Pick, Ship

_AMPLE: Final = dict.fromkeys(BAYS, 2)  # power enough for any action


def usual_pick(ship: Ship, console: str) -> Pick:
    action = AT_CONSOLE[console][0]
    options = action.options(ship)
    return Pick(action.name, "", options[0] if options else "")


def move_point(ship: Ship, power: dict[str, int], bay: str) -> None:
    """Bring a point to a bay from where it is missed least, if any can be had."""
    sources = [RESERVE, *[other for other in BAYS if power[other] > 1]]
    sources += [LIFE_SUPPORT] if ship.in_emergency() else []
    for source in [*sources, SENSORS, MANOEUVRING, WEAPONS, SHIELDS]:
        if source != bay and power[source]:
            power[source] -= 1
            power[bay] += 1
            return


def supply(ship: Ship, power: dict[str, int], action: Action) -> None:
    """Bring to the shields the points that an action needs there."""
    for _ in range(action.shield_points - power[SHIELDS]):
        move_point(ship, power, SHIELDS)


def default(ship: Ship) -> Actions:
    """The power stays as it was, but for Life Support's once the emergency is over."""
    order = Actions(dict(ship.power))
    if not (order.power[LIFE_SUPPORT] or ship.in_emergency()):
        move_point(ship, order.power, LIFE_SUPPORT)
    order.picks = {console: usual_pick(ship, console) for console in CONSOLES}
    return order


def _is_on_offer(ship: Ship, console: str, action: Action) -> bool:
    return console in ship.ideas if action is IMPROVISE else action.console == console


def on_offer(ship: Ship, console: str) -> list[Action]:
    return [a for a in [IMPROVISE, *AT_CONSOLE[console]] if _is_on_offer(ship, console, a)]


def check(view: Knowledge, ship: Ship, order: Actions) -> None:
    power, points = order.power, len(BAYS) - ship.tied
    if len(power) != len(BAYS) or any(power.get(bay, -1) < 0 for bay in BAYS):
        raise IllegalOrder(f"Give each of these 0 or more points: {', '.join(BAYS)}.")
    if sum(power[bay] for bay in BAYS) != points:
        raise IllegalOrder(f"{ship.name} has {points} points of power to place.")
    if not (power[LIFE_SUPPORT] or ship.in_emergency()):
        raise IllegalOrder("Life Support can be drained only in an emergency.")
    for console in ship.consoles():
        if reason := obstacle(view, ship, console, order.picks[console], _AMPLE):
            raise IllegalOrder(reason)
    reason = obstacle(view, ship, ENGINEERING, order.picks[ENGINEERING], power)
    if reason and not order.surrender:
        raise UnfinishedOrder(reason)


def obstacle(view: Knowledge, ship: Ship, console: str, pick: Pick, power: dict[str, int]) -> str:
    action = ACTIONS.get(pick.action)
    if action is None or not _is_on_offer(ship, console, action):
        names = [action.name for action in on_offer(ship, console)]
        return f"{console.capitalize()}'s actions are: {', '.join(names)}."
    if reason := action.obstacle(view, ship, power):
        return f"{action.title}: {reason}"
    options = action.options(ship)
    if options and pick.option not in options:
        return f"{action.title} takes one of these options: {', '.join(options)}."
    if action.aimed and pick.target:
        targets = action.targets(view, ship)
        if not any(contact.id == pick.target for contact in targets):
            names = [contact.id for contact in targets]
            return f"{action.title} takes one of these targets: {', '.join(names)}."
    return ""


def target_of(view: Knowledge, ship: Ship, pick: Pick, picks: dict[str, Pick]) -> str:
    """Its own, or else Tactical's, or else the first that it could have."""
    action = ACTIONS[pick.action]
    if not action.aimed:
        return ""
    targets = action.targets(view, ship)
    if len(targets) == 1:
        return targets[0].id
    for wanted in (pick.target, picks[TACTICAL].target):
        if any(contact.id == wanted for contact in targets):
            return wanted
    return targets[0].id if targets else ""


def as_it_stands(view: Knowledge, ship: Ship, console: str) -> Pick:
    """A console's pick when its turn comes, given all that has happened since it was made."""
    plan = ship.now.plan
    pick = plan[console]
    pick = Pick(pick.action, target_of(view, ship, pick, plan), pick.option)
    if obstacle(view, ship, console, pick, ship.power) or not ACTIONS[pick.action].adapt(
        ship, pick
    ):
        pick = usual_pick(ship, console)
        pick.target = target_of(view, ship, pick, plan)
    return pick


def carry_out(ship: Ship, order: Actions) -> None:
    if order.surrender:
        ship.status = SURRENDERED
        return
    now = ship.now
    ship.power = dict(order.power)
    now.shielded = [facing for facing in FACINGS if ship.shields[facing]]
    for console in ship.consoles():
        pick = order.picks[console]
        option = pick.option if pick.option and ACTIONS[pick.action].options(ship) else ""
        now.plan[console] = Pick(pick.action, pick.target, option)
    now.taken_over = order.taken_over()
    now.holds_reroll = now.plan[COMMAND].action == HOLD_REROLL.name
