"""An order in the making, and the edits that any order takes."""

from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel, Field

from fullspread.core.battle import Decision
from fullspread.core.events import Data
from fullspread.core.orders import MalformedOrder, Order, OrderError
from fullspread.table.table import Table
from fullspread.tactical.knowledge import Knowledge

O = TypeVar("O", bound=Order)  # noqa: E741


class Edit(BaseModel):
    """One touch of a control. `verb` says what to do; the rest is as that verb needs."""

    verb: str = ""
    name: str = Field(default="", max_length=100)
    index: int | None = Field(default=None, ge=0)
    value: bool | int | str = ""

    def number(self) -> int:
        if type(self.value) is not int or abs(self.value) > 10_000:
            raise MalformedOrder("That control takes a whole number.")
        return self.value

    def place(self, items: int) -> int:
        if self.index is None or self.index >= items:
            raise MalformedOrder("There is no such control.")
        return self.index


class Draft(Generic[O]):
    """`notes` holds what the screen must remember that is no part of the order."""

    def __init__(self, table: Table, decision: Decision) -> None:
        self.table = table
        self.decision = decision
        self.view: Knowledge = table.battle.knowledge(decision.side)
        self.ship = self.view.ships[decision.ship]
        saved = table.desk["drafts"].get(decision.id)
        self.notes: Data = dict(saved["notes"]) if saved else {}
        self.order = cast(O, table.assemble(decision, saved["parts"] if saved else {}))
        if not saved:
            self.start()

    def start(self) -> None:
        """Set the first suggestion, which one tap accepts."""
        self.order = self.advice()

    def advice(self) -> O:
        return cast(O, self.table.advice(self.decision))

    def edit(self, edit: Edit) -> None:
        if edit.verb == "advice":
            self.order = self.advice()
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

    def save(self) -> None:
        self.table.save_draft(self.decision, {"parts": self.order.to_parts(), "notes": self.notes})

    def problem(self) -> str:
        """Why the order would be refused as it stands, if it would."""
        try:
            self.table.battle.check(self.decision, self.order)
        except OrderError as error:
            return str(error)
        return ""
