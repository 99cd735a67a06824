"""A seat asks the admiral about the order in front of it."""

import asyncio

from fastapi import APIRouter

from fullspread.core.events import Data
from fullspread.core.orders import Order
from fullspread.table import drafts
from fullspread.table.messages import Word
from fullspread.web.fronts import front_of
from fullspread.web.sitting import PAGE, TheSitting

router = APIRouter()


def _within_shares(hand: drafts.Drafting, advice: Order, stations: list[str]) -> Order | None:
    """The advice, cut to what a crewmate has given these stations, if one has."""
    table, decision, sheet = hand.table, hand.decision, hand.sheet
    if sheet is None or decision.station in stations or decision.station not in sheet.touched:
        return None
    order = table.assemble(decision, sheet.parts)
    if order.briefs().keys().isdisjoint(stations):
        return None
    own = [station for station in stations if station in order.layout()]
    table.captain(decision).fit(table.battle.knowledge(decision.side), decision, order, advice, own)
    return order


@router.get("/hint")
async def hint(sitting: TheSitting, decision: Word) -> Data:
    """It changes nothing. Its `parts` are the seat's own, to be sent in an `order`."""
    sitting.ration(PAGE)
    table, staff = sitting.saved_table(), sitting.room.house.staff
    hand = drafts.hand_in(table, sitting.seat, decision)
    asked, stations = hand.decision, hand.spoken_for()
    order, foreseen = table.battle.default(asked), None
    if not asked.routine:
        key, (brief,) = ("hint", asked.id, *stations), table.briefs([asked], 1)
        work = table.remember(key, lambda: asyncio.create_task(staff.run(brief.hint, stations)))
        parts, foreseen = await asyncio.shield(work)
        order.fill(parts)
        # Meanwhile the table may have moved on, or the GM may have changed the ship.
        table = sitting.saved_table()
        hand = drafts.hand_in(table, sitting.seat, decision)
        table.battle.check(hand.decision, order)
        if (fitted := _within_shares(hand, order, stations)) is not None:
            order, foreseen = fitted, None
    view = table.battle.knowledge(asked.side)
    reason = front_of(table.setup).reason(view, view.ships[asked.ship], order, stations, foreseen)
    parts = {station: part for station, part in order.to_parts().items() if station in stations}
    return {"reason": reason, "parts": parts}
