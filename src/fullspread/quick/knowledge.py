"""Q11: all that one side knows. Of an enemy it has only words."""

from typing import Final

from fullspread.core.goals import Progress
from fullspread.quick.names import AFT, FIGHTING, FORE
from fullspread.quick.scenario import Side
from fullspread.quick.settings import Rules
from fullspread.quick.ship import Ship

# A grade is a place in these.
SHIELD_WORDS: Final = ("down", "failing", "weakened", "holding", "at full strength")
HULL_WORDS: Final = ("crippled", "critical", "badly damaged", "scarred", "intact")
WHOLE: Final = 4


def grade(left: int, full: int) -> int:
    """0 for none, WHOLE for all, and between them by thirds."""
    if left <= 0:
        return 0
    return WHOLE if left >= full else (3 * left + full - 1) // full


class Contact:
    """A ship as its enemies see it."""

    def __init__(self, ship: Ship) -> None:
        self.id = ship.id
        self.name = ship.name
        self.side = ship.side
        self.look = ship.start.look
        self.status = ship.status  # it changes when the news is told
        self.shields = {FORE: WHOLE, AFT: WHOLE}
        self.hull = WHOLE
        self.damaged: list[str] = []
        self.dodging = False
        self.update(ship)

    def update(self, ship: Ship) -> None:
        self.shields[FORE] = grade(ship.shields[FORE], ship.full[FORE])
        self.shields[AFT] = grade(ship.shields[AFT], ship.full[AFT])
        self.hull = grade(ship.hull, ship.full_hull)
        self.damaged = list(ship.damaged)
        self.dodging = ship.now.dodging

    def fighting(self) -> bool:
        return self.status == FIGHTING

    def exposed(self) -> bool:
        """Whether it has a shield at 0."""
        return not (self.shields[FORE] and self.shields[AFT])


class Knowledge:
    def __init__(self, side: Side, rules: Rules) -> None:
        self.side = side
        self.rules = rules
        self.round = 1
        self.stage = ""
        self.ships: dict[str, Ship] = {}
        self.contacts: dict[str, Contact] = {}
        self.others: list[Contact] = []  # the same, in order
        self.progress = Progress(side.id, side.name, side.goals)

    def goals(self) -> list[tuple[str, str]]:
        """Each of the side's, in words, and how it stands."""
        names = {id: self.name(id) for id in [*self.ships, *self.contacts]}
        return [
            (goal.in_words(names, "round", "by breaking off"), self.progress.standings[i])
            for i, goal in enumerate(self.side.goals)
        ]

    def foes(self) -> list[Contact]:
        return [contact for contact in self.others if contact.fighting()]

    def name(self, id: str) -> str:
        return self.ships[id].name if id in self.ships else self.contacts[id].name
