"""Q6."""

from typing import Final

from fullspread.quick.actions.action import Action
from fullspread.quick.knowledge import Knowledge
from fullspread.quick.names import TACTICAL
from fullspread.quick.odds import contest
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Attempt, Ship
from fullspread.quick.state import Hit, State


class Attack(Action):
    """Its grade is the damage. That is put in words, since it would tell the enemy's state."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, TACTICAL, title, "Q6")
        self.aimed = True

    def about(self, rules: Rules) -> str:
        if rules.fast_damage:
            return "33 damage, or 50 on a really good roll."
        return "10 damage, and 10 more for each 2 over."

    def veiled(self, view: Knowledge, target: str) -> bool:
        return view.contacts[target].dodging

    def margin(self, state: State, ship: Ship, attempt: Attempt) -> int:
        theirs = state.by_id[attempt.target].now
        if not state.rules.opposed_attacks:
            return attempt.total - self.number(ship, TACTICAL) - theirs.dodge
        if theirs.dodging and not ship.officers[TACTICAL].difficulty:
            return contest(attempt.total, attempt.drama, theirs.dodge, theirs.dodge_drama, True)
        return attempt.total - self.number(ship, TACTICAL)

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        if rules.fast_damage:
            return 50 if margin >= rules.heavy_margin else 33
        return 10 + 10 * (margin // 2)

    def gain(self, rules: Rules, grade: int) -> str:
        if grade < 50:
            return "a glancing hit" if grade < 20 else "a solid hit" if grade < 40 else "a hard hit"
        return "a heavy hit" if grade < 70 else "a devastating hit"

    def improvement(self, rules: Rules, before: int, after: int) -> str:
        return f"{after - before} more damage" if before else self.gain(rules, after)

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.suppressed = False
        if grade:
            system = ship.now.located.get(attempt.target, "")
            state.hits.append(Hit(ship.id, attempt.target, grade, system))
        return ""


class Torpedoes(Attack):
    def __init__(self) -> None:
        super().__init__("torpedoes", "Torpedoes")

    def about(self, rules: Rules) -> str:
        return f"{rules.torpedo_damage} more damage, at -{rules.torpedo_penalty}."

    def obstacle(self, view: Knowledge, ship: Ship, power: dict[str, int]) -> str:
        return "" if ship.salvos else "No salvo is left."

    def penalty(self, rules: Rules) -> int:
        return rules.torpedo_penalty

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        return super().grade(rules, margin, total) + rules.torpedo_damage

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.salvos = max(0, ship.salvos - 1)
        return super().apply(state, ship, attempt, grade)


class CoveringFire(Attack):
    def __init__(self) -> None:
        super().__init__("covering-fire", "Covering fire")

    def about(self, rules: Rules) -> str:
        return f"No damage, but their next attack is at -{rules.covering_penalty}."

    def grade(self, rules: Rules, margin: int, total: int) -> int:
        return 1

    def gain(self, rules: Rules, grade: int) -> str:
        return "a hit"

    def apply(self, state: State, ship: Ship, attempt: Attempt, grade: int) -> str:
        ship.suppressed = False
        if grade:  # it lands with the damage, so that it spares this round's attack
            state.hits.append(Hit(ship.id, attempt.target, 0, ""))
        return ""


PHASERS: Final = Attack("phasers", "Phasers")
TORPEDOES: Final = Torpedoes()
COVERING_FIRE: Final = CoveringFire()
