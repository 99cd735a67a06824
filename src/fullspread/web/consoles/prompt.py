"""The one prompt that follows a roll: each answer is a button, with the parts that it sends."""

from dataclasses import dataclass

from fullspread.core.orders import Parts
from fullspread.quick import modifiers, odds, reconsidering
from fullspread.quick.actions.engineering import EXTRA_POWER, uses_for_extra
from fullspread.quick.names import COMMAND, ENGINEERING, SYSTEM_OF, TACTICAL
from fullspread.quick.narration.rolls import purpose
from fullspread.quick.orders import SecondThoughts
from fullspread.quick.ship import Attempt, Ship
from fullspread.web.rendering import chance_in_words

_RUN_BY = {system: console.capitalize() for console, system in SYSTEM_OF.items()}


@dataclass
class Answer:
    label: str
    note: str
    parts: Parts
    kind: str


def answers(ship: Ship, consoles: list[str]) -> list[Answer]:
    """For a seat that is asked at these consoles. Each answer also undoes the draft's."""
    blank = SecondThoughts().to_parts()

    def saying(console: str, **part: object) -> Parts:
        return {c: blank[c] | (part if c == console else {}) for c in consoles}

    found: list[Answer] = []
    if ENGINEERING in consoles and reconsidering.point_to_place(ship):
        for system in uses_for_extra(ship):
            use = f"+1 to the {_RUN_BY[system]} roll" if ship.power[system] else "Powers it for now"
            parts = saying(ENGINEERING, system=system)
            found.append(Answer(system.capitalize(), use, parts, "point"))
        return found
    for attempt in ship.attempts:
        which = f"{purpose(attempt)}. " if len(ship.attempts) > 1 else ""
        for cost, gain, more in _offers(ship, attempt) if attempt.roller in consoles else []:
            parts = saying(attempt.roller, spend=cost, on=attempt.role, **more)
            note = f"{which}Makes it {attempt.total + cost}, for {gain}"
            found.append(Answer(f"Spend {cost} courage", note, parts, "courage"))
        if attempt.goal and COMMAND in consoles:
            parts = saying(COMMAND, reroll=attempt.role)
            found.append(Answer("Reroll", which + _hope(ship, attempt), parts, "reroll"))
    early = any(attempt.goal and attempt.console != TACTICAL for attempt in ship.attempts)
    if early and COMMAND in consoles:
        parts = saying(COMMAND, save_for_attack=True)
        found.append(Answer("Save it for the attack", "", parts, "stand"))
    thrift = "Spent courage does not return" if any(a.kind == "courage" for a in found) else ""
    return [*found, Answer("Let it stand", thrift, saying(""), "stand")]


def _offers(ship: Ship, attempt: Attempt) -> list[tuple[int, str, dict[str, str]]]:
    """Engineering says in the same breath where its point would go."""
    if attempt.action != EXTRA_POWER.name or attempt.roller != ENGINEERING:
        return [(cost, gain, {}) for cost, gain in attempt.offers]
    return [
        (cost, f"{gain} on {system}", {"system": system})
        for cost, gain in attempt.offers
        for system in uses_for_extra(ship)
    ]


def _hope(ship: Ship, attempt: Attempt) -> str:
    again = modifiers.for_reroll(ship, attempt)
    chance = odds.chance(again.dice, again.total, attempt.goal)
    return f"{chance_in_words(chance)} to reach {attempt.goal}"
