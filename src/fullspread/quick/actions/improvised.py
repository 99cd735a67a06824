"""Q2: a player's own idea, on the GM's terms."""

from typing import Final

from fullspread.quick.actions.action import Action
from fullspread.quick.names import CONSOLES, FACINGS, HULL, SYSTEMS
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Idea, Ship
from fullspread.quick.state import Hit, State

STORY: Final = "story"
BONUS: Final = "bonus"
PENALTY: Final = "penalty"
DAMAGE: Final = "damage"
REPAIR: Final = "repair"

# What each effect may be applied to.
SUBJECTS: Final[dict[str, list[str]]] = {
    STORY: [],
    BONUS: list(CONSOLES),
    PENALTY: list(CONSOLES),
    DAMAGE: [],
    REPAIR: [HULL, *FACINGS, *SYSTEMS],
}


def promise(idea: Idea, target: str, own: bool) -> str:
    """What success would do. Of another side's ship it gives no figure."""
    if idea.effect in (BONUS, PENALTY):
        amount = (
            f"{'+' if idea.effect == BONUS else '-'}{idea.amount}" if own else f"A {idea.effect}"
        )
        return f"{amount} to the next {idea.subject.capitalize()} roll on {target}."
    if idea.effect == DAMAGE:
        return f"Damage to {target}."
    if idea.effect == REPAIR:
        return (
            f"Repairs to {target}'s {idea.subject}{' shield' if idea.subject in FACINGS else ''}."
        )
    return "The GM tells what comes of it."


class Improvise(Action):
    def about(self, rules: Rules) -> str:
        return "Your own idea."

    def difficulty(self, ship: Ship, console: str) -> int:
        return ship.ideas[console].difficulty

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        idea = ship.ideas.pop(attempt.console)
        if not grade:
            return f"\u201c{idea.text}\u201d It fails."
        target = state.by_id[idea.target]
        if idea.effect in (BONUS, PENALTY):
            sign = 1 if idea.effect == BONUS else -1
            target.officers[idea.subject].favour += sign * idea.amount
        elif idea.effect == DAMAGE:
            state.hits.append(Hit(ship.id, target.id, idea.amount, ""))
        elif idea.effect == REPAIR:
            _mend(target, idea)
            state.show(target)
        promised = promise(idea, target.name, target.side == ship.side)
        return f"\u201c{idea.text}\u201d It works. {promised}"


def _mend(ship: Ship, idea: Idea) -> None:
    if idea.subject == HULL:
        ship.hull = min(ship.full_hull, max(0, ship.hull) + idea.amount)
    elif idea.subject in FACINGS:
        ship.set_shield(idea.subject, ship.shields[idea.subject] + idea.amount)
    elif idea.subject in ship.damaged:
        ship.damaged.remove(idea.subject)


IMPROVISE: Final = Improvise("improvise", "", "Improvise", "Q2")
