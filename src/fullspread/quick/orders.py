"""The two orders of the quick game. Each has a part for every console, seated or not."""

from typing import Any, Final

from fullspread.core.events import Data
from fullspread.core.orders import Order, plain
from fullspread.quick.names import COMMAND, CONSOLES, ENGINEERING
from fullspread.quick.ship import Pick

ACTIONS_KIND: Final = "actions"
SECOND_THOUGHTS_KIND: Final = "second-thoughts"
TAKE_OVER: Final = "take-over"

_PICK: Final[Data] = {"action": str, "target": str, "option": str}
_ACTIONS: Final[dict[str, Data]] = {
    **dict.fromkeys(CONSOLES, _PICK),
    COMMAND: {**_PICK, "surrender": bool},
    ENGINEERING: {**_PICK, "power": {str: int}},
}
_COURAGE: Final[Data] = {"spend": int, "on": str}
_SECOND_THOUGHTS: Final[dict[str, Data]] = {
    **dict.fromkeys(CONSOLES, _COURAGE),
    COMMAND: {**_COURAGE, "reroll": str, "save_for_attack": bool},
    ENGINEERING: {**_COURAGE, "system": str},
}


class Actions(Order):
    """Q2 and Q3: what each console does this round, and where the power goes."""

    def __init__(self, power: dict[str, int]) -> None:
        self.picks: dict[str, Pick] = {}
        self.power = power
        self.surrender = False

    def layout(self) -> dict[str, Data]:
        return _ACTIONS

    def taken_over(self) -> str:
        pick = self.picks[COMMAND]
        return pick.option if pick.action == TAKE_OVER else ""

    def excused(self) -> list[str]:
        return [self.taken_over()] if self.taken_over() else []

    def export(self, station: str, field: str) -> Any:
        return plain(getattr(self.picks[station] if field in _PICK else self, field))

    def accept(self, station: str, field: str, value: Any) -> None:
        setattr(self.picks[station] if field in _PICK else self, field, plain(value))


class SecondThoughts(Order):
    """What follows a roll: courage (Q1), Command's reroll (Q7) and the extra point (Q3).

    An officer may `spend` courage `on` one of their rolls. That and `reroll` name it by its role.
    """

    def __init__(self) -> None:
        self.spend: dict[str, int] = {}
        self.on: dict[str, str] = {}
        self.reroll = ""
        self.save_for_attack = False
        self.system = ""

    def layout(self) -> dict[str, Data]:
        return _SECOND_THOUGHTS

    def export(self, station: str, field: str) -> Any:
        if field in _COURAGE:
            return self.spend.get(station, 0) if field == "spend" else self.on.get(station, "")
        return getattr(self, field)

    def accept(self, station: str, field: str, value: Any) -> None:
        if field in _COURAGE:
            getattr(self, field)[station] = value
        else:
            setattr(self, field, value)
