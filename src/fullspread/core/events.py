"""What a battle tells its audiences."""

from typing import Any, Final

Data = dict[str, Any]

# The audience that sees everything. It gets the fullest telling of each happening, once.
REFEREE: Final = "*"


class Throw:
    """Dice as the log explains them: what was rolled, against what, and why that number."""

    def __init__(
        self,
        label: str,
        sides: int,
        faces: list[int],
        needed: int | None = None,
        modifiers: list[tuple[str, int]] | None = None,
        result: str = "",
    ) -> None:
        self.label = label
        self.sides = sides
        self.faces = faces
        self.needed = needed
        self.modifiers = modifiers or []
        self.result = result

    def to_data(self) -> Data:
        return {
            "label": self.label,
            "sides": self.sides,
            "faces": self.faces,
            "needed": self.needed,
            "modifiers": [[reason, amount] for reason, amount in self.modifiers],
            "result": self.result,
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

    def to_data(self) -> Data:
        return {
            "kind": self.kind,
            "audience": self.audience,
            "text": self.text,
            "rule": self.rule,
            "throws": [throw.to_data() for throw in self.throws],
            "facts": self.facts,
        }
