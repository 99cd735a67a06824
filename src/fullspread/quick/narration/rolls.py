"""Rolls, which only their own side sees, and what comes of them."""

from typing import Final

from fullspread.core.events import BOOKKEEPING, Data, Throw
from fullspread.quick import odds
from fullspread.quick.actions.action import CERTAIN
from fullspread.quick.actions.catalogue import ACTIONS
from fullspread.quick.actions.tactical import COVERING_FIRE, Attack
from fullspread.quick.names import ACTION, CONSOLES, FREE
from fullspread.quick.narration.lines import LINES
from fullspread.quick.narration.voice import line, title, to_others, to_own
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import State

# Everyone can see these being tried, whatever the roll.
_IN_PLAIN_SIGHT: Final = ("dodge", "attack-run")


def purpose(attempt: Attempt) -> str:
    return ACTIONS[attempt.action].title if attempt.action else "Free roll"


def rolled(state: State, ship: Ship, attempt: Attempt) -> None:
    if not state.narrated:
        return
    who, faces = title(state, ship, attempt.roller), list(attempt.faces)
    sums = [("Dice", odds.value(faces))] if faces else []
    needed, owner = attempt.needed or None, attempt.roller or BOOKKEEPING
    throw = Throw(purpose(attempt), 6, faces, needed, sums + attempt.modifiers, "", owner)
    throw.total = attempt.total
    if attempt.role == ACTION:
        text = f"{who} rolls {attempt.total} for {purpose(attempt)}."
    elif attempt.role == FREE:
        text = f"{who} rolls {attempt.total} to resist."
    else:
        text = f"{who} rerolls for {attempt.console.capitalize()}: {attempt.total}."
    facts: Data = {"console": attempt.console, "roller": attempt.roller, "dice": attempt.dice}
    detail = "You decided it." if attempt.final else ""
    to_own(state, ship, "roll", text, "Q7" if attempt.original else "Q1", facts, detail, [throw])


def courage(state: State, ship: Ship, attempt: Attempt, cost: int) -> None:
    if state.narrated:
        story = line(state, ship, "courage", {"who": title(state, ship, attempt.roller)})
        text = f"{story} {cost} courage makes it {attempt.total}."
        to_own(state, ship, "courage", text, "Q1", {"roller": attempt.roller, "spent": cost})


def result(state: State, ship: Ship, attempt: Attempt, margin: int, grade: int, told: str) -> None:
    if not state.narrated:
        return
    action = ACTIONS[attempt.action]
    target = state.by_id.get(attempt.target, ship)
    subject = attempt.option.split()[-1] if attempt.option else ""
    words = {
        "who": title(state, ship, attempt.roller),
        "target": target.name,
        "part": subject,
        "mate": title(state, ship, subject) if subject in CONSOLES else "",
    }
    key = action.name + (".guard" if attempt.option.startswith("our ") else "")
    story = key if grade else f"{action.name}.failed"
    facts: Data = {"action": action.name, "target": target.id}
    kind, detail = "result", ""
    if isinstance(action, Attack):
        kind = "attack"
        facts.update({"hit": grade > 0, "facing": ship.facing_struck(target)})
        words.update({"part": facts["facing"], "blow": action.gain(state.rules, grade)})
        detail = f"({grade} damage.)" if grade and action is not COVERING_FIRE else ""
    flourish = ""
    if attempt.faces and max(attempt.faces) == 1:
        flourish = line(state, ship, "dramatic.failed", words)
    elif odds.DRAMATIC <= margin < -CERTAIN // 2:
        flourish = line(state, ship, "dramatic", words)
    text = " ".join([part for part in (line(state, ship, story, words), told, flourish) if part])
    own = {**facts, "roller": attempt.roller, "success": grade > 0, "dramatic": bool(flourish)}
    to_own(state, ship, kind, text, action.rule, own, detail)
    seen = story if kind == "attack" else f"{key if key in _IN_PLAIN_SIGHT else story}.seen"
    if seen in LINES:
        to_others(state, ship, kind, line(state, ship, seen, words), action.rule, facts)
