"""A ship as its own side knows it."""

from fullspread.core.battle import RULING, Fate
from fullspread.core.goals import EXPECTED
from fullspread.quick.names import (
    ACTION,
    AFT,
    BAYS,
    COMMAND,
    CONSOLES,
    FIGHTING,
    FORE,
    MAIN_CONSOLES,
    SPARE_CONSOLES,
    SYSTEM_OF,
)
from fullspread.quick.scenario import Deployment
from fullspread.quick.settings import Rules


class Officer:
    """Whoever works a console. One with no name is any member of the crew."""

    def __init__(self, name: str, dice: int, skill: int, courage: int) -> None:
        self.name = name
        self.dice = dice
        self.skill = skill
        self.courage = courage
        self.shaken = False
        self.steadied = False
        self.favour = 0  # added to the console's next roll
        self.difficulty = 0  # the GM's, for the console's next action
        self.rolls = 0
        self.successes = 0
        self.shone = 0  # the last round with a success
        self.shocks: list[str] = []  # each different thing that has shaken them

    def shake(self, cause: str) -> None:
        self.shaken = True
        if cause not in self.shocks:
            self.shocks.append(cause)

    def fate(self, console: str, came_shaken: bool) -> Fate:
        """Nobody dies in this game."""
        causes = self.shocks or ([RULING] if self.shaken and not came_shaken else [])
        wounds = [(cause, console) for cause in causes]
        return Fate(self.name, "shaken" if self.shaken else "unhurt", None, wounds)


class Pick:
    """What a console does this round. With no `target`, it takes Tactical's."""

    def __init__(self, action: str, target: str = "", option: str = "") -> None:
        self.action = action
        self.target = target
        self.option = option


class Idea:
    """An improvised action, on the GM's terms. `subject` is the console or part affected."""

    def __init__(self) -> None:
        self.text = ""
        self.difficulty = 0
        self.effect = ""
        self.target = ""
        self.subject = ""
        self.amount = 0


class Attempt:
    """A roll that has been made, and may yet be bettered.

    `roller` is the console of the officer who made it. `rivals` are the ships whose rolls oppose
    it. `offers` are the amounts of courage that would change its result, each with how. A reroll
    is on offer if it has a `goal`, which is the least total that may better it.
    """

    def __init__(self, role: str, console: str, roller: str, pick: Pick) -> None:
        self.role = role
        self.console = console
        self.roller = roller
        self.action = pick.action
        self.target = pick.target
        self.option = pick.option
        self.original = ""  # the role of the attempt that a reroll stands in for
        self.dice = 0
        self.faces: list[int] = []  # none, if a total was given
        self.modifiers: list[tuple[str, int]] = []  # the skill comes first
        self.total = 0
        self.drama = 0
        self.rivals: list[str] = []
        self.needed = 0  # for the least success, unless that comes from the enemy's dice
        self.result = ""
        self.failed = False
        self.offers: list[tuple[int, str]] = []
        self.goal = 0
        self.final = False  # the GM has decided it
        self.assigned = False  # whether Engineering has said where its extra point goes


class Round:
    """What a ship has planned and gained this round."""

    def __init__(self) -> None:
        self.plan: dict[str, Pick] = {}  # by console
        self.shielded: list[str] = []  # the shields that began it above 0
        self.taken_over = ""
        self.holds_reroll = False
        self.saving = False  # Command is not to be offered the reroll until the attack
        self.bonuses: list[tuple[str, str, str, int]] = []  # console, target, reason and amount
        self.carried: list[tuple[str, str, str, int]] = []  # the same, for next round
        self.extra = ""  # the system that has Engineering's extra point
        self.dodge = 0  # a bonus, or for opposed attacks the Helm's total
        self.dodge_drama = 0
        self.dodging = False
        self.strikes: dict[str, str] = {}  # by enemy: which of its shields this ship's fire meets
        self.offers: dict[str, str] = {}  # by enemy: which of this ship's shields its fire meets
        self.located: dict[str, str] = {}  # by enemy: the system that a hit damages
        self.breaking_off = False
        self.beamed = ""  # the ship that a raiding party has been sent to
        self.teams = False


def _seated(there: list[str]) -> list[str]:
    return [*MAIN_CONSOLES, *[console for console in SPARE_CONSOLES if console in there]]


class Ship:
    def __init__(self, start: Deployment, rules: Rules) -> None:
        self.start = start
        self.rules = rules
        self.id = start.id
        self.name = start.name
        self.side = start.side.id
        self.arrives = start.arrives
        self.status = FIGHTING if start.arrives <= 1 else EXPECTED
        self.left_in_round = 0  # if it fled
        self.dice = start.dice
        self.skill = start.skill
        courage = rules.courage if start.side.players else 0
        self.officers = {c: Officer("", start.dice, start.skill, courage) for c in CONSOLES}
        for who in start.people:
            self.officers[who.console] = Officer(who.name, who.dice, who.skill, courage)
            self.officers[who.console].shaken = who.shaken
        self.people: list[str] = []  # the consoles at which someone sits
        self._officered = _seated([who.console for who in start.people])
        self.full = {FORE: start.fore, AFT: start.aft}
        self.shields = {FORE: start.fore, AFT: start.aft}
        self.full_hull = start.hull
        self.hull = start.hull
        self.taken = 0
        self.damaged: list[str] = []
        self.power = dict.fromkeys(BAYS, 1)
        self.tied = 0
        self.emergency = False  # by the GM's word
        self.airless = 0  # past rounds in a row without Life Support
        self.salvos = rules.salvos
        self.suppressed = False  # by covering fire
        self.failed_escapes = 0
        self.rescued: list[str] = []  # the ships whose survivors it has taken off
        self.ideas: dict[str, Idea] = {}  # by console
        self.now = Round()
        self.attempts: list[Attempt] = []
        if (damage := start.damage) is not None:
            self.set_shield(FORE, start.fore - damage.fore)
            self.set_shield(AFT, start.aft - damage.aft)
            self.hull -= damage.hull
            self.salvos = max(0, self.salvos - damage.salvos)
            self.damaged = list(damage.systems)

    def fighting(self) -> bool:
        return self.status == FIGHTING

    def consoles(self) -> list[str]:
        """Q10. With nobody aboard, named officers sit at theirs. Do not change the list."""
        return _seated(self.people) if self.people else self._officered

    def fates(self) -> list[Fate]:
        before = [who.console for who in self.start.people if who.shaken]
        return [who.fate(c, c in before) for c, who in self.officers.items() if who.name]

    def skill_at(self, console: str) -> int:
        """The commander's, for a takeover."""
        for who in self.start.people:
            if who.console == COMMAND:
                return who.skills.get(console, self.skill)
        return self.skill

    def points(self, power: dict[str, int], system: str) -> int:
        return power[system] + int(self.now.extra == system)

    def powered(self, power: dict[str, int], console: str) -> bool:
        return console not in SYSTEM_OF or self.points(power, SYSTEM_OF[console]) > 0

    def in_emergency(self) -> bool:
        down = not (self.shields[FORE] and self.shields[AFT])
        return down or self.hull < self.full_hull or self.emergency

    def air_left(self) -> int:
        """Q3: the rounds, from this one on, that it can go without Life Support at no penalty."""
        return max(0, self.rules.airless_rounds - self.airless - 1)

    def strain(self) -> int:
        """Q3: Engineering's target."""
        if self.taken >= self.rules.second_strain:
            return 13
        return 10 if self.taken >= self.rules.first_strain else 7

    def set_shield(self, facing: str, strength: int) -> None:
        strength = min(strength, self.full[facing])
        self.shields[facing] = strength if strength >= max(1, self.rules.collapse_under) else 0

    def facing_struck(self, target: Ship) -> str:
        """Q4."""
        return self.now.strikes.get(target.id) or target.now.offers.get(self.id) or FORE

    def attempt(self, role: str = ACTION) -> Attempt | None:
        for attempt in self.attempts:
            if attempt.role == role:
                return attempt
        return None
