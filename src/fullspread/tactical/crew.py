"""T11: stations, characters and their wounds."""

from typing import Final

from fullspread.core import battle
from fullspread.tactical.scenario import Person
from fullspread.tactical.settings import Rules

COMMAND: Final = battle.COMMAND
HELM: Final = "helm"
TACTICAL: Final = "tactical"
ENGINEERING: Final = "engineering"
NAVIGATION: Final = "navigation"
SENSORS: Final = "sensors"
COMMUNICATIONS: Final = "communications"
MEDICAL: Final = "medical"

SKILLS: Final = {
    COMMAND: "strategy and tactics",
    HELM: "helm operation",
    TACTICAL: "weaponry operation",
    ENGINEERING: "warp drive technology",
    NAVIGATION: "deflector shields",
    SENSORS: "starship sensors",
    COMMUNICATIONS: "damage control",
    MEDICAL: "medicine",
}

# H8's sections. The first six are the hull behind each shield.
SECTIONS: Final = (
    "hull-1",
    "hull-2",
    "hull-3",
    "hull-4",
    "hull-5",
    "hull-6",
    "bridge",
    "engineering",
)
BRIDGE_SECTION: Final = 6
ENGINEERING_SECTION: Final = 7
BRIDGE: Final = "bridge"
SICKBAY: Final = "sickbay"
EMERGENCY_BRIDGE: Final = "emergency-bridge"
POSTS: Final = (*SECTIONS, SICKBAY, EMERGENCY_BRIDGE)
DISPLACED: Final = "displaced"  # out of a breached bridge, and not yet on the emergency bridge

UNCONSCIOUS_END: Final = 5
USUAL_RATING: Final = 50  # what an enemy crew is taken to have

# What can harm a character.
BRIDGE_HIT: Final = "bridge hit"
DECOMPRESSION: Final = "hull breach"
EXPLOSION: Final = "ship's explosion"


class Character:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.rating = person.skill
        self.dex = person.dex
        self.luc = person.luc
        self.end = person.end - person.wounds
        self.post = person.post
        self.lost = False  # dead, or out of action where nobody dies
        self.trapped_in = ""  # the breached section in which they lie, awaiting a rescue
        self.escaped_from = ""  # the section that they left, conscious, in this phase
        self.wounds: list[list[str]] = []  # each different [cause, post]
        self.death: list[str] = []  # the cause and post of the first harm past mending

    def suffer(self, cause: str) -> None:
        """Call after harm, to note where it came from."""
        harm = [cause, self.post]
        if (self.lost or self.end <= 0) and not self.death:
            self.death = harm
        if harm not in self.wounds:
            self.wounds.append(harm)

    def lose(self, cause: str) -> None:
        self.lost = True
        self.suffer(cause)

    def fate(self, rules: Rules) -> battle.Fate:
        """A mortal wound cannot be treated, and so counts as a death."""
        died = (self.lost or self.end <= 0) and not rules.nobody_dies
        wounds = [(cause, post) for cause, post in self.wounds]
        if not wounds and (self.lost or self.end < self.person.end - self.person.wounds):
            wounds = [(battle.RULING, self.post)]
        if not died:
            return battle.Fate(self.person.name, self.condition(rules), None, wounds)
        death = (self.death[0], self.death[1]) if self.death else (battle.RULING, self.post)
        return battle.Fate(self.person.name, self.condition(rules), death, wounds)

    def conscious(self) -> bool:
        return not self.lost and self.end > UNCONSCIOUS_END

    def on_duty(self) -> bool:
        return self.conscious() and self.post != DISPLACED

    def penalties(self, rules: Rules) -> list[tuple[str, int]]:
        found: list[tuple[str, int]] = []
        if self.end <= rules.wounded_end:
            found.append(("wounded", -rules.wound_penalty))
        if self.post == EMERGENCY_BRIDGE or (
            self.post == SICKBAY and self.person.station != MEDICAL
        ):
            found.append(("away from the station", -rules.remote_post_penalty))
        return found

    def skill(self, rules: Rules) -> int:
        return max(0, self.rating + sum(amount for _, amount in self.penalties(rules)))

    def condition(self, rules: Rules) -> str:
        if self.lost:
            return "out of action" if rules.nobody_dies else "dead"
        if self.end <= 0:
            return "out of action" if rules.nobody_dies else "mortally wounded"
        if self.end <= UNCONSCIOUS_END:
            return "unconscious"
        return "wounded" if self.end < self.person.end else "unhurt"


def casualty_penalty(casualties: int) -> int:
    """T7: what losses take from to-hit and repair numbers. Crew efficiency loses ten times it."""
    if casualties >= 60:
        return 5
    return casualties // 20
