"""The tactical game's orders. A new one of each kind does nothing."""

from typing import Any

from fullspread.core.events import Data
from fullspread.core.orders import Order, plain
from fullspread.tactical.crew import (
    COMMAND,
    COMMUNICATIONS,
    ENGINEERING,
    HELM,
    MEDICAL,
    NAVIGATION,
    SENSORS,
    TACTICAL,
)


class Allocation(Order):
    """T3, with the choices that go with T11's benefits. Shields are listed from number 1."""

    def __init__(self, weapons: int) -> None:
        self.crew_benefit = ""  # the station whose benefit a crew efficiency success buys
        self.surrender = False
        self.shares: dict[str, int] = {}  # Engineering's limits on the stations that spend
        self.cloak = False
        self.field = 0
        self.movement = 0  # power
        self.warp_out = False
        self.charges = [0] * weapons  # a beam's power, or a launcher's missiles
        self.proximity = [False] * weapons
        self.aimed_bank = 0
        self.shields = [0] * 6  # power
        self.specific = [0] * 6  # points
        self.general = 0  # points
        self.free_shield = 2  # by number
        self.patch = ""  # "superstructure" or an engine's name; if empty, the first one damaged
        self.full_lock = ""  # if empty, the nearest enemy
        self.treat = ""  # a character's name
        self.stand_by = ""  # a post; with neither, Medical looks after the crew at large

    def layout(self) -> dict[str, Data]:
        return {
            COMMAND: {"crew_benefit": str, "surrender": bool},
            ENGINEERING: {"shares": {str: int}, "cloak": bool, "field": int},
            HELM: {"movement": int, "warp_out": bool},
            TACTICAL: {"charges": [int], "proximity": [bool], "aimed_bank": int},
            NAVIGATION: {"shields": [int], "specific": [int], "general": int, "free_shield": int},
            COMMUNICATIONS: {"patch": str},
            SENSORS: {"full_lock": str},
            MEDICAL: {"treat": str, "stand_by": str},
        }

    def briefs(self) -> Data:
        return dict(self.shares)


class Cloak(Order):
    def __init__(self, on: bool) -> None:
        self.on = on

    def layout(self) -> dict[str, Data]:
        return {ENGINEERING: {"on": bool}}


class Sweep(Order):
    """T9. `scan` is a shield's number, or 0. `subject` numbers a named shield or weapon from 1."""

    def __init__(self, lock: str = "", scan: int = 0, question: str = "", subject: int = 1) -> None:
        self.lock = lock
        self.scan = scan
        self.question = question
        self.subject = subject
        self.hold = False  # Sensors keeps the answer until it chooses to pass it on

    def layout(self) -> dict[str, Data]:
        return {SENSORS: {"lock": str, "scan": int, "question": str, "subject": int, "hold": bool}}


class Evasion(Order):
    def __init__(self, on: bool = False) -> None:
        self.on = on

    def layout(self) -> dict[str, Data]:
        return {HELM: {"on": bool}}


class Move(Order):
    """T4: one name from `manoeuvres.MANOEUVRES` for each point spent."""

    def __init__(self, steps: list[str] | None = None) -> None:
        self.steps = steps or []

    def layout(self) -> dict[str, Data]:
        return {HELM: {"steps": [str]}}


class Shot:
    """`charge` is the power to spend from a beam, or all the missiles in a launcher."""

    def __init__(self, weapon: int, target: str, charge: int) -> None:
        self.weapon = weapon
        self.target = target
        self.charge = charge


class Fire(Order):
    """T5. `turn` is a tactical heading change: -1 to port, 1 to starboard."""

    def __init__(self, shots: list[Shot] | None = None) -> None:
        self.shots = shots or []
        self.turn = 0
        self.decloak = False
        self.self_destruct = False
        self.surrender = False

    def is_idle(self) -> bool:
        return not (self.shots or self.turn or self.decloak or self.self_destruct or self.surrender)

    def layout(self) -> dict[str, Data]:
        shot = {"weapon": int, "target": str, "charge": int}
        return {
            TACTICAL: {"shots": [shot], "turn": int, "decloak": bool},
            COMMAND: {"self_destruct": bool, "surrender": bool},
        }

    def export(self, station: str, field: str) -> Any:
        if field != "shots":
            return plain(getattr(self, field))
        return [{"weapon": s.weapon, "target": s.target, "charge": s.charge} for s in self.shots]

    def accept(self, station: str, field: str, value: Any) -> None:
        setattr(self, field, [Shot(**shot) for shot in value] if field == "shots" else value)


class Dodge(Order):
    """T12. `turn` is -1 or 1 to try, and 0 not to. Under H12, `roller` is command or helm."""

    def __init__(self, turn: int = 0, roller: str = HELM) -> None:
        self.turn = turn
        self.roller = roller

    def layout(self) -> dict[str, Data]:
        return {HELM: {"turn": int}, COMMAND: {"roller": str}}


class Rescue(Order):
    """H8: who goes back for whom, as victim's name -> rescuer's name."""

    def __init__(self, rescuers: dict[str, str]) -> None:
        self.rescuers = rescuers

    def layout(self) -> dict[str, Data]:
        return {COMMAND: {"rescuers": {str: str}}}


class Repair(Order):
    def __init__(self, system: str = "") -> None:
        self.system = system

    def layout(self) -> dict[str, Data]:
        return {COMMUNICATIONS: {"system": str}}
