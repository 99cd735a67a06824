"""Who makes a roll, with how many dice, and all that is added to it."""

from typing import Final

from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.command import REROLL_PENALTY, TAKEOVER_PENALTY
from fullspread.quick.actions.improvised import IMPROVISE
from fullspread.quick.names import (
    ACTION,
    COMMAND,
    FREE,
    LIFE_SUPPORT,
    REROLL,
    SHIELDS,
    SYSTEM_OF,
    TACTICAL,
)
from fullspread.quick.ship import Attempt, Pick, Ship

_SHAKEN: Final = "Shaken"
_TAKING_OVER: Final = "Taking over"
_STEADIED: Final = "Steadied"


def for_action(
    ship: Ship, console: str, pick: Pick, power: dict[str, int], taken_over: str
) -> Attempt:
    """A console's roll, not yet made. `power` and `taken_over` may be those of a draft."""
    rules, action = ship.rules, ACTIONS[pick.action]
    attempt = Attempt(ACTION, console, COMMAND if console == taken_over else console, pick)
    officer = ship.officers[attempt.roller]
    attempt.dice = officer.dice
    if console == taken_over:
        _add(attempt, "Skill", ship.skill_at(console))
        _add(attempt, _TAKING_OVER, -TAKEOVER_PENALTY)
    else:
        _add(attempt, "Skill", officer.skill)
    _conditions(
        ship, attempt, power, SHIELDS if action.shield_points else SYSTEM_OF.get(console, "")
    )
    _add(attempt, action.title, -action.penalty(rules))
    for whose, target, reason, amount in ship.now.bonuses:
        if whose == console and (not target or target == pick.target):
            _add(attempt, reason, amount)
    if officer.steadied:
        _add(attempt, _STEADIED, rules.specialist_bonus)
    if ship.suppressed and console == TACTICAL and action is not IMPROVISE:
        _add(attempt, "Covering fire", -rules.covering_penalty)
    _add(attempt, "Circumstances", ship.officers[console].favour)
    return attempt


def for_free_roll(ship: Ship, console: str) -> Attempt:
    """Where the ship has no such console, its crew's rating is rolled, by nobody in particular."""
    seated = console in ship.consoles()
    attempt = Attempt(FREE, console, console if seated else "", Pick(""))
    attempt.dice = ship.officers[console].dice if seated else ship.dice
    _add(attempt, "Skill", ship.officers[console].skill if seated else ship.skill)
    _conditions(ship, attempt, ship.power, SYSTEM_OF.get(console, ""))
    return attempt


def for_reroll(ship: Ship, original: Attempt) -> Attempt:
    """Q7. The first roller's skill and nerves stay behind, and all the rest carries over."""
    pick = Pick(original.action, original.target, original.option)
    attempt = Attempt(REROLL, original.console, COMMAND, pick)
    attempt.original, attempt.needed = original.role, original.needed
    commander = ship.officers[COMMAND]
    attempt.dice = commander.dice
    _add(attempt, "Command skill", commander.skill)
    _add(attempt, "Reroll", -REROLL_PENALTY)
    for reason, amount in original.modifiers[1:]:
        _add(attempt, reason, 0 if reason == _SHAKEN else amount)
    _add(attempt, _SHAKEN, -ship.rules.shaken_penalty if commander.shaken else 0)
    _add(attempt, _STEADIED, ship.rules.specialist_bonus if commander.steadied else 0)
    return attempt


def _add(attempt: Attempt, reason: str, amount: int) -> None:
    if amount or not attempt.modifiers:
        attempt.modifiers.append((reason, amount))
        attempt.total += amount


def _conditions(ship: Ship, attempt: Attempt, power: dict[str, int], system: str) -> None:
    rules = ship.rules
    if attempt.console in SYSTEM_OF:
        _add(attempt, "Extra power", max(0, ship.points(power, system) - 1))
    if system in ship.damaged:
        _add(attempt, f"Damaged {system}", -rules.damaged_penalty)
    if attempt.roller and ship.officers[attempt.roller].shaken:
        _add(attempt, _SHAKEN, -rules.shaken_penalty)
    if not ship.points(power, LIFE_SUPPORT) and not ship.air_left():
        _add(attempt, "No life support", -rules.airless_penalty)
