"""The message that the hex game's controls send."""

from typing import Any, Literal

from fullspread.core.orders import MalformedOrder
from fullspread.table import drafts
from fullspread.table.desk import Seat
from fullspread.table.messages import OnDecision
from fullspread.table.table import Table
from fullspread.web.chair.draft import Draft, Edit
from fullspread.web.chair.engineering import PowerDraft
from fullspread.web.chair.helm import MoveDraft
from fullspread.web.chair.posts import RescueDraft, SweepDraft
from fullspread.web.chair.weapons import FireDraft

_DRAFTS: dict[str, type[Draft[Any]]] = {
    "power": PowerDraft,
    "move": MoveDraft,
    "fire": FireDraft,
    "sensors": SweepDraft,
    "rescue": RescueDraft,
}


def draft_of(hand: drafts.Drafting) -> Draft[Any]:
    return _DRAFTS.get(hand.decision.kind, Draft)(hand)


class Touch(OnDecision):
    """One touch of a control on an order's screen."""

    do: Literal["touch"]
    edit: Edit = Edit()

    def apply(self, table: Table, seat: Seat) -> None:
        hand = drafts.hand_in(table, seat, self.decision)
        if table.setup["game"] != "tactical":
            raise MalformedOrder("This game's controls send orders.")
        draft = draft_of(hand)
        if self.edit.verb:
            before = table.assemble(hand.decision, draft.order.to_parts())
            draft.edit(self.edit)
            hand.revise(before, draft.order, draft.notes)
        else:
            hand.accept(draft.order, draft.notes)
        self.finish(hand)
