"""The one prompt that follows a roll: each answer is a button, with the parts that it sends."""

from dataclasses import dataclass

from fullspread.core.orders import Parts
from fullspread.quick import modifiers, odds, reconsidering
from fullspread.quick.actions.engineering import EXTRA_POWER, uses_for_extra
from fullspread.quick.names import COMMAND, ENGINEERING, TACTICAL
from fullspread.quick.narration.rolls import purpose
from fullspread.quick.ship import Attempt, Ship
from fullspread.web.rendering import chance_in_words

_OWN_FIELDS = ((COMMAND, "reroll"), (ENGINEERING, "system"))


@dataclass
class Answer:
    label: str
    note: str
    parts: Parts
    kind: str


def answers(ship: Ship, consoles: list[str]) -> list[Answer]:
    """For a seat that is asked at these consoles."""
    nothing: Parts = {console: {"spend": 0} for console in consoles}
    nothing |= {c: nothing[c] | {n: ""} for c, n in _OWN_FIELDS if c in consoles}

    def saying(**changes: dict[str, object]) -> Parts:
        return {console: part | changes.get(console, {}) for console, part in nothing.items()}

    if ENGINEERING in consoles and reconsidering.point_to_place(ship):
        return [
            Answer(
                system.capitalize(),
                _use(ship, system),
                saying(engineering={"system": system}),
                "point",
            )
            for system in uses_for_extra(ship)
        ]
    found: list[Answer] = []
    for attempt in ship.attempts:
        which = f"{purpose(attempt)}: " if len(ship.attempts) > 1 else ""
        for cost, gain in attempt.offers if attempt.roller in consoles else []:
            spending = {"spend": cost, "on": attempt.role}
            # Engineering says in the same breath where the point would go.
            placing = attempt.action == EXTRA_POWER.name and attempt.roller == ENGINEERING
            for system in uses_for_extra(ship) if placing else [""]:
                parts = saying(
                    **{attempt.roller: spending | ({"system": system} if system else {})}
                )
                note = (
                    f"{which}{attempt.total + cost}, for {gain}{f' on {system}' if system else ''}"
                )
                found.append(Answer(f"Spend {cost} courage", note, parts, "courage"))
        if attempt.goal and COMMAND in consoles:
            parts = saying(command={"reroll": attempt.role})
            found.append(Answer("Reroll", which + _hope(ship, attempt), parts, "reroll"))
    early = any(attempt.goal and attempt.console != TACTICAL for attempt in ship.attempts)
    if early and COMMAND in consoles:
        parts = saying(command={"save_for_attack": True})
        found.append(Answer("Save it for the attack", "", parts, "stand"))
    return [*found, Answer("Let it stand", "", saying(), "stand")]


def _use(ship: Ship, system: str) -> str:
    return "+1 to its roll" if ship.power[system] else "powers it for the round"


def _hope(ship: Ship, attempt: Attempt) -> str:
    again = modifiers.for_reroll(ship, attempt)
    chance = odds.chance(again.dice, again.total, attempt.goal)
    return f"{chance_in_words(chance)} to reach {attempt.goal}"
