"""How a ship's stations put one order together."""

from collections.abc import Iterable

from fullspread.core.battle import COMMAND, Decision
from fullspread.core.events import Data
from fullspread.core.orders import IllegalOrder, Order
from fullspread.table.desk import Seat, Worksheet
from fullspread.table.table import Table


class Drafting:
    """One seat's hand in one open decision."""

    def __init__(self, table: Table, seat: Seat, decision: Decision) -> None:
        self.table = table
        self.seat = seat
        self.decision = decision
        self.parties = table.parties(decision)
        self.held = table.seating.stations(seat, decision.ship)
        self.whole = table.seating.holds_whole(seat, decision.ship)
        self.commands = COMMAND in self.held and decision.overseen
        self.awaited = [station for station, party in self.parties.items() if party is seat]

    @property
    def sheet(self) -> Worksheet | None:
        return self.table.desk.worksheets.get(self.decision.id)

    def version(self) -> object:
        """It differs whenever the draft may."""
        return self.table.moment, self.decision.id, self.sheet.edits if self.sheet else 0

    def order(self) -> Order:
        """The draft. Until someone works on it, it is what the computer advises."""
        if self.sheet is None:
            return self.table.advice(self.decision)
        return self.table.assemble(self.decision, self.sheet.parts)

    def may_edit(self, station: str) -> bool:
        return self.commands or station in self.held or self.decision.joint

    def spoken_for(self) -> list[str]:
        """The seat's own stations, and for Command those at which nobody sits."""
        seating, ship = self.table.seating, self.decision.ship
        whole = seating.berths[ship].whole()
        empty = [s for s in whole if self.commands and seating.holder(ship, s) is None]
        return whole if self.decision.joint else [*self.held, *empty]

    def unready(self) -> list[str]:
        return unready(self.table, self.decision)

    def is_ready(self) -> bool:
        return set(self.awaited).isdisjoint(self.unready())

    def is_last(self) -> bool:
        """Whether the order is given as soon as this seat is ready."""
        return self.decision.joint or set(self.unready()) <= set(self.awaited)

    def accept(self, order: Order, notes: Data | None = None) -> Worksheet:
        """Start the draft from this order, unless there is one already."""
        sheet = self.sheet or Worksheet(order.to_parts(), notes or {})
        self.table.desk.worksheets[self.decision.id] = sheet
        return sheet

    def revise(
        self, before: Order, order: Order, notes: Data | None = None, meant: Iterable[str] = ()
    ) -> None:
        """Keep `order` as the draft. The seat answers for all that differs from `before`, and for
        its own stations among those `meant`."""
        table, decision = self.table, self.decision
        table.problem(decision, order)
        old, new = before.to_parts(), order.to_parts()
        changed = [station for station in new if new[station] != old[station]]
        for station in changed:
            if not self.may_edit(station):
                raise IllegalOrder(f"That part of the order is {station.capitalize()}'s.")
        sheet = self.accept(before)
        sheet.notes = sheet.notes if notes is None else notes
        sheet.touched = sorted({*sheet.touched, *changed, *(s for s in meant if s in self.held)})
        overruled = [s for s in changed if s not in self.held and not decision.joint]
        sheet.overruled = sorted(set(sheet.overruled) - set(changed) | set(overruled))
        if changed and not self.whole:
            _fit(table, decision, order, sheet)
        sheet.keep(order)
        briefs, old_briefs = order.briefs(), before.briefs()
        sheet.ready = [
            station
            for station in sheet.ready
            if sheet.parts.get(station) == old.get(station)
            and briefs.get(station) == old_briefs.get(station)
            and not (changed and station in self.held)
        ]

    def take_advice(self, order: Order) -> None:
        """Have the computer fill the seat's own parts of a draft."""
        fill(self.table, self.decision, order, [s for s in self.held if s in order.layout()])

    def set_ready(self, ready: bool) -> None:
        order = self.order()
        if ready and self.is_last():
            self.table.give(self.decision, order)
            return
        sheet = self.accept(order)
        sheet.ready = [station for station in sheet.ready if station not in self.held]
        if ready:
            sheet.ready += self.awaited
            sheet.touched = sorted({*sheet.touched, *self.held})

    def commit(self) -> None:
        if not (self.commands or self.is_last()):
            raise IllegalOrder("Only Command can give an order before every station is ready.")
        self.table.give(self.decision, self.order())

    def hurry(self) -> None:
        """The computer chooses for the seat."""
        table, decision, order = self.table, self.decision, self.order()
        self.take_advice(order)
        if self.is_last():
            table.give(
                decision, table.advice(decision) if table.problem(decision, order) else order
            )
            return
        sheet = self.accept(order)
        sheet.keep(order)
        self.set_ready(True)


def unready(table: Table, decision: Decision) -> list[str]:
    sheet = table.desk.worksheets.get(decision.id)
    done = [*sheet.ready, *sheet.excused] if sheet else []
    return [station for station in table.parties(decision) if station not in done]


def hands(table: Table, seat: Seat) -> list[Drafting]:
    """The open decisions that a seat may work on, most pressing first."""
    if not table.seating.held(seat):
        return []
    found = [
        Drafting(table, seat, decision)
        for decision in table.attended()
        if any(party is seat for party in table.parties(decision).values())
        or (decision.overseen and table.seating.holder(decision.ship, COMMAND) is seat)
    ]
    return sorted(found, key=lambda hand: (hand.is_ready(), not hand.awaited))


def hand_in(table: Table, seat: Seat, ticket: str) -> Drafting:
    for hand in hands(table, seat):
        if table.ticket(hand.decision.id) == ticket:
            return hand
    raise IllegalOrder("That decision is no longer awaited.")


def fill(table: Table, decision: Decision, order: Order, stations: list[str]) -> None:
    view = table.battle.knowledge(decision.side)
    table.captain(decision).fit(view, decision, order, table.advice(decision), stations)


def _fit(table: Table, decision: Decision, order: Order, sheet: Worksheet) -> None:
    """Where stations share out one ship's means, the parts that nobody has made follow the rest."""
    if decision.joint or not decision.others:
        return
    led = table.seating.holder(decision.ship, decision.station) is not None
    made = {*sheet.touched, decision.station} if led else set(sheet.touched)
    fill(table, decision, order, [station for station in order.layout() if station not in made])


def reseat(table: Table) -> None:
    """Bring the drafts into line once stations have changed hands."""
    table.touch()
    for decision in table.attended():
        sheet = table.desk.worksheets.get(decision.id)
        if sheet is None:
            continue
        manned = table.desk.holders[decision.ship]
        order = table.assemble(decision, sheet.parts)
        sheet.touched = [s for s in sheet.touched if s in manned or s in sheet.overruled]
        _fit(table, decision, order, sheet)
        sheet.keep(order)
        if not unready(table, decision):
            sheet.ready = []
            if not table.problem(decision, order):
                table.give(decision, order)
