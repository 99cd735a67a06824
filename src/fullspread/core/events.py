"""What a battle tells its audiences."""

from typing import Any, Final

Data = dict[str, Any]

# Owners of rolls that belong to no station.
BOOKKEEPING: Final = "bookkeeping"
SECRET: Final = "secret"  # the ship that it concerns must not learn that it was made

# The audience that sees everything. It gets the fullest telling of each happening, once.
REFEREE: Final = "*"
# What the referee keeps back even once the battle is over.
GM_ALONE: Final = "!"
# Onlookers, who know only what every side knows.
PUBLIC: Final = "+"


def at_station(ship: str, station: str) -> str:
    """The audience of whoever works one station."""
    return f"{ship}:{station}"


class Throw:
    """Dice as the log explains them: what was rolled, against what, and why that number.

    `ship` and `owner` say whose roll it was, as the dice were told. A throw with a `total` must
    reach `needed`, and its `modifiers` add up to that total. Any other must not pass `needed`.
    """

    def __init__(
        self,
        label: str,
        sides: int,
        faces: list[int],
        needed: int | None = None,
        modifiers: list[tuple[str, int]] | None = None,
        result: str = "",
        owner: str = BOOKKEEPING,
    ) -> None:
        self.ship = ""
        self.owner = owner
        self.label = label
        self.sides = sides
        self.faces = faces
        self.needed = needed
        self.modifiers = modifiers or []
        self.result = result
        self.total: int | None = None

    def to_data(self) -> Data:
        return {
            "total": self.total,
            "label": self.label,
            "sides": self.sides,
            "faces": self.faces,
            "needed": self.needed,
            "modifiers": [[reason, amount] for reason, amount in self.modifiers],
            "result": self.result,
            "ship": self.ship,
            "owner": self.owner,
        }


class Event:
    """One happening, as one audience sees it. `facts` is plain data for maps and reports."""

    def __init__(
        self,
        kind: str,
        audience: list[str],
        text: str,
        rule: str,
        throws: list[Throw] | None = None,
        facts: Data | None = None,
    ) -> None:
        self.kind = kind
        self.audience = audience
        self.text = text
        self.rule = rule
        self.throws = throws or []
        self.facts = facts or {}
        for throw in self.throws:
            throw.ship = throw.ship or self.facts.get("ship", "")

    def to_data(self) -> Data:
        return {
            "kind": self.kind,
            "audience": self.audience,
            "text": self.text,
            "rule": self.rule,
            "throws": [throw.to_data() for throw in self.throws],
            "facts": self.facts,
        }
