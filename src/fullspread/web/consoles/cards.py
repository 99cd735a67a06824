"""A console's actions as cards. Each carries the parts of the order that a tap on it sends."""

from dataclasses import dataclass, field

from fullspread.core.orders import Parts
from fullspread.core.words import counted, listed
from fullspread.quick import modifiers, picking
from fullspread.quick.actions.action import Action
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.command import HOLD_REROLL, TAKE_OVER
from fullspread.quick.actions.engineering import REINFORCE
from fullspread.quick.actions.improvised import IMPROVISE, promise
from fullspread.quick.actions.specialists import ThroughAGap
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import (
    ENGINEERING,
    LIFE_SUPPORT,
    RESERVE,
    SHIELDS,
    SYSTEMS,
    TACTICAL,
    WEAPONS,
)
from fullspread.quick.orders import Actions
from fullspread.quick.prospects import Prospect, prospects
from fullspread.quick.ship import Attempt, Pick, Ship


@dataclass
class Chip:
    label: str
    parts: Parts
    chosen: bool
    final: bool = True  # whether it leaves nothing more to choose


@dataclass
class Card:
    """With an `obstacle` it cannot be picked. Each of its `chips` picks it in one way: they come
    in a row of targets and a row of options."""

    action: Action
    about: str
    obstacle: str
    chosen: bool
    parts: Parts = field(default_factory=dict)
    detail: str = ""
    cost: str = ""
    chips: list[list[Chip]] = field(default_factory=list)
    roll: Attempt | None = None
    prospects: list[Prospect] = field(default_factory=list)


def _power_for(action: Action, ship: Ship, order: Actions) -> dict[str, int]:
    """Shield work fetches the points that it needs, and giving it up frees them."""
    power = dict(order.power)
    if action is not REINFORCE and order.picks[ENGINEERING].action == REINFORCE.name:
        freed = max(0, power[SHIELDS] - 1)
        power |= {SHIELDS: power[SHIELDS] - freed, WEAPONS: power[WEAPONS] + freed}
    picking.supply(ship, power, action)
    return power


def _cost(before: dict[str, int], after: dict[str, int]) -> str:
    """A crewmate must not lose their console to a tap that gave no warning."""
    dark = [system.capitalize() for system in SYSTEMS if before[system] and not after[system]]
    return f"It leaves {listed(dark)} without power." if dark else ""


def _card(view: Knowledge, ship: Ship, console: str, action: Action, order: Actions) -> Card:
    draft = order.picks[console]
    power = _power_for(action, ship, order) if console == ENGINEERING else order.power
    about = action.about(view.rules)
    if action is IMPROVISE:
        idea = ship.ideas[console]
        about = f"“{idea.text}” {promise(idea, view.name(idea.target), idea.target in view.ships)}"
    card = Card(action, about, action.obstacle(view, ship, power), draft.action == action.name)
    if card.obstacle:
        return card
    options = action.options(ship)
    targets = action.targets(view, ship) if action.aimed else []
    option = draft.option if card.chosen and draft.option in options else next(iter(options), "")
    kept = not action.aimed or draft.target in [target.id for target in targets]
    pick = Pick(action.name, draft.target if kept else "", option)

    def parts(**changes: str) -> Parts:
        part = {"action": pick.action, "target": pick.target, "option": pick.option} | changes
        return {console: part | ({"power": power} if console == ENGINEERING else {})}

    card.parts = parts()
    aimed_at = picking.target_of(view, ship, pick, order.picks | {console: pick})
    folded = action is HOLD_REROLL and not card.chosen  # its console seldom matters
    if len(targets) > 1 and isinstance(action, ThroughAGap):
        chosen, final = aimed_at if card.chosen else "", len(options) < 2
        card.chips.append(
            [Chip(t.name, parts(target=t.id), t.id == chosen, final) for t in targets]
        )
    if len(options) > 1 and not folded:
        card.chips.append([Chip(o, parts(option=o), card.chosen and o == option) for o in options])
    card.cost = _cost(order.power, power)
    rolls = action not in (HOLD_REROLL, TAKE_OVER)
    shown = rolls or (card.chosen and action is TAKE_OVER)
    named = view.name(aimed_at) if aimed_at and len(view.ships) + len(view.contacts) > 2 else ""
    card.detail = ", ".join(filter(None, [named, option if shown else ""]))
    if rolls:
        aimed = Pick(action.name, aimed_at, option)
        card.roll = modifiers.for_action(ship, console, aimed, power, order.taken_over())
        card.prospects = prospects(view, ship, card.roll)
    return card


def cards(view: Knowledge, ship: Ship, console: str, order: Actions) -> list[Card]:
    return [_card(view, ship, console, action, order) for action in picking.on_offer(ship, console)]


def target_chips(view: Knowledge, ship: Ship, console: str, order: Actions) -> list[Chip]:
    """For a console whose actions may go against any of several enemies."""
    foes, draft = view.foes(), order.picks[console]
    aimed = [action for action in picking.on_offer(ship, console) if action.aimed]
    if len(foes) < 2 or not aimed or isinstance(aimed[0], ThroughAGap):
        return []
    # An action that needs a gap in the shields gives way to one that will do against any of them.
    choosy = isinstance(ACTIONS[draft.action], ThroughAGap)
    usual = {"action": aimed[0].name} if choosy else {}
    choices = [(foe.id, foe.name) for foe in foes]
    chosen = draft.target
    if console == TACTICAL:
        chosen = chosen or foes[0].id
    else:
        choices.insert(0, ("", "As Tactical"))
    return [Chip(name, {console: usual | {"target": id}}, id == chosen) for id, name in choices]


def in_words(view: Knowledge, pick: Pick) -> str:
    action = ACTIONS[pick.action]
    several = action.aimed and pick.target and len(view.foes()) > 1
    option = "" if action is HOLD_REROLL else pick.option  # a held reroll serves any console
    details = ", ".join(filter(None, [view.name(pick.target) if several else "", option]))
    return f"{action.title}: {details}" if details else action.title


def bay_effects(ship: Ship, power: dict[str, int]) -> dict[str, str]:
    """What the points in each bay do."""
    effects = {bay: ("off", "", f"+{power[bay] - 1}")[min(2, power[bay])] for bay in SYSTEMS}
    if power[SHIELDS] > 1:
        effects[SHIELDS] = "can reinforce"
    left = ship.air_left()
    airless = f"air for {counted(left, 'round')}" if left > 0 else "rolls suffer"
    locked = "" if ship.in_emergency() else "locked"
    return effects | {LIFE_SUPPORT: locked if power[LIFE_SUPPORT] else airless, RESERVE: ""}
