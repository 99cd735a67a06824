"""Whether a game from the store or from a file hangs together. `club` names any failure damage."""

from collections.abc import Mapping

from fullspread.captains.roster import LEVELS
from fullspread.core.events import Data
from fullspread.table.desk import GM
from fullspread.table.table import Table

_EVENT = {"kind": str, "audience": list, "text": str, "rule": str, "throws": list, "facts": dict}
_THROW = {"label": str, "sides": int, "faces": list, "modifiers": list, "result": str}


def is_sound(table: Table) -> bool:
    events = [line.event for line in table.log.lines]
    return (
        isinstance(table.header["seed"], str)
        and all(_has(event, _EVENT) for event in events)
        and all(_has(throw, _THROW) for event in events for throw in event["throws"])
        and _is_seated(table)
    )


def _has(data: Data, fields: Mapping[str, type]) -> bool:
    return all(isinstance(data[name], kind) for name, kind in fields.items())


def _is_seated(table: Table) -> bool:
    desk, sides = table.desk, set(table.battle.sides())
    seats = desk.seats
    return (
        [id for id, seat in seats.items() if seat.role == "gm"] == [GM]
        and all(id == seat.id and seat.side in {*sides, ""} for id, seat in seats.items())
        and all(desk.captains[side] in LEVELS for side in sides)
        and sides >= desk.invitations.keys()
        and all(id in seats for held in desk.holders.values() for id in held.values())
        and all(id in seats and id == idea.seat for id, idea in desk.proposals.items())
    )
