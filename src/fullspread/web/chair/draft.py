"""An order in the making, and the edits that any order takes."""

from functools import cached_property
from typing import Any, cast

from pydantic import Field

from fullspread.core.events import Data
from fullspread.core.orders import LARGEST, MalformedOrder, Order
from fullspread.library.forms import Form
from fullspread.library.settings import SETTINGS
from fullspread.table.desk import Worksheet
from fullspread.table.drafts import Drafting
from fullspread.tactical.knowledge import Knowledge

_RULES = {
    "power": ("T3", "T6", "T11", "H1", "H2", "H5", "H9"),
    "cloak": ("T9",),
    "sensors": ("T9", "H3"),
    "evasion": ("H10", "H11"),
    "move": ("T1", "T4", "T10"),
    "fire": ("T5", "T7", "H4", "H6", "H7"),
    "dodge": ("T12", "H12"),
    "rescue": ("H8",),
    "repair": ("T8",),
}


class Edit(Form):
    """One touch of a control. `verb` says what to do; the rest is as that verb needs."""

    verb: str = ""
    name: str = Field(default="", max_length=100)
    index: int | None = Field(default=None, ge=0)
    value: bool | int | str = ""

    def number(self) -> int:
        if type(self.value) is not int or abs(self.value) > LARGEST:
            raise MalformedOrder("That control takes a whole number.")
        return self.value

    def place(self, items: int) -> int:
        if self.index is None or self.index >= items:
            raise MalformedOrder("There is no such control.")
        return self.index


class Draft[T: Order]:
    """`notes` holds what the screen must remember that is no part of the order."""

    def __init__(self, hand: Drafting) -> None:
        self.hand = hand
        self.table = hand.table
        self.decision = hand.decision
        self.view: Knowledge = self.table.battle.knowledge(self.decision.side)
        self.ship = self.view.ships[self.decision.ship]
        sheet = hand.sheet
        self.notes: Data = {}
        if sheet is None:
            manned = tuple(self.table.desk.holders[self.ship.id].items())
            sheet = self.table.remember(("start", self.decision.id, manned), self._first_sheet)
        self.notes = dict(sheet.notes)
        self.order = cast(T, self.table.assemble(self.decision, sheet.parts))

    def _first_sheet(self) -> Worksheet:
        self.start()
        return Worksheet(self.order.to_parts(), self.notes)

    def start(self) -> None:
        """Set the first suggestion, which one tap accepts."""
        self.order = self.advice()

    def advice(self) -> T:
        return cast(T, self.table.advice(self.decision))

    def rules_cited(self) -> tuple[str, ...]:
        """Those in play that bear on this kind of order."""
        switches = SETTINGS["tactical"].house_rules
        return tuple(
            id
            for id in _RULES[self.decision.kind]
            if id not in switches or getattr(self.view.rules, switches[id])
        )

    def manned(self, station: str) -> bool:
        return self.table.seating.holder(self.ship.id, station) is not None

    def edit(self, edit: Edit) -> None:
        if edit.verb == "advice" and self.hand.commands:
            self.order = self.advice()
        elif edit.verb == "advice":
            self.hand.take_advice(self.order)
        elif edit.verb == "set":
            self._set(edit)
        else:
            raise MalformedOrder("There is no such control.")

    def _set(self, edit: Edit) -> None:
        for station, part in self.order.to_parts().items():
            if edit.name in part:
                value: Any = edit.number() if type(edit.value) is int else edit.value
                held = part[edit.name]
                if isinstance(held, list):
                    held[edit.place(len(held))] = value
                    value = held
                self.order.fill({station: {edit.name: value}})
                return
        raise MalformedOrder("There is no such control.")

    @cached_property
    def problem(self) -> str:
        """Why the order would be refused as it stands, if it would."""
        return self.table.problem(self.decision, self.order)

    def blocked(self) -> bool:
        """Whether the seat must mend that before it can be ready."""
        return bool(self.problem)
