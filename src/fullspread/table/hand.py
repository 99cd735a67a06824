"""The GM's hand: the messages that only the GM may send."""

from typing import ClassVar, Literal

from pydantic import Field

from fullspread.core.events import GM_ALONE, PUBLIC, REFEREE, Data, Event
from fullspread.core.orders import IllegalOrder
from fullspread.library.forms import Level, Prose
from fullspread.table import drafts, record
from fullspread.table.desk import GM, Seat
from fullspread.table.messages import Message, Word
from fullspread.table.seating import new_secret
from fullspread.table.table import Table

NOTES_KEPT = 10


class Ruling(Message):
    gm_only: ClassVar[bool] = True


def _everyone(table: Table) -> list[str]:
    return [*table.battle.sides(), PUBLIC, REFEREE]


def _side(table: Table, side: str) -> str:
    if side not in table.battle.sides():
        raise IllegalOrder("There is no such side.")
    return side


def _guest(table: Table, id: str) -> Seat:
    if id == GM:
        raise IllegalOrder("That is your own seat.")
    return table.seating.seat(id)


class Hold(Ruling):
    """While the table is held, people may give orders, but nothing is resolved."""

    do: Literal["hold"]
    on: bool

    def apply(self, table: Table, seat: Seat) -> None:
        desk = table.desk
        if not (desk.begun or self.on):
            desk.begun = True
            # Until now, rival crews may have had each other's codes in view.
            for side in list(desk.invitations) if table.seating.has_rivals() else []:
                table.seating.invite(side)
        desk.held = self.on


class ArrangeSide(Ruling):
    """`open` makes a fresh invitation, or withdraws it. Seats already taken stay."""

    do: Literal["side"]
    side: Word
    open: bool | None = None
    captain: Level | None = None

    def apply(self, table: Table, seat: Seat) -> None:
        side = _side(table, self.side)
        if self.open:
            table.seating.invite(side)
        elif self.open is not None:
            table.desk.invitations.pop(side, None)
        table.desk.captains[side] = self.captain or table.desk.captains[side]


class Revoke(Ruling):
    """The seat's link stops working. It gets a new one, or with `remove` is taken away."""

    do: Literal["revoke"]
    seat: Word
    remove: bool = False

    def apply(self, table: Table, seat: Seat) -> None:
        guest = _guest(table, self.seat)
        guest.secret = new_secret()
        # Whoever had the link may have the code that led to it, or was shown it.
        if guest.side in table.desk.invitations:
            table.seating.invite(guest.side)
        if self.remove and guest.role == "player":
            table.seating.remove(guest)
            drafts.reseat(table)


class SendNote(Ruling):
    do: Literal["note"]
    seat: Word
    text: Prose = Field(min_length=1)

    def apply(self, table: Table, seat: Seat) -> None:
        _send_note(table, _guest(table, self.seat), self.text)


def _send_note(table: Table, reader: Seat, text: str) -> None:
    if reader.role != "player":
        raise IllegalOrder("Notes go to players.")
    reader.notes = [*reader.notes[1 - NOTES_KEPT :], text]
    table.tell([f"@{reader.id}", GM_ALONE], "note", f"The GM to {reader.name}: {text}")


class Hurry(Ruling):
    """The computer makes the choices and the rolls for which the table waits on a seat."""

    do: Literal["hurry"]
    seat: Word

    def apply(self, table: Table, seat: Seat) -> None:
        slow = table.seating.seat(self.seat)
        rolls = table.rolls_of(slow)
        hands = [hand for hand in drafts.hands(table, slow) if not hand.is_ready()]
        if not (rolls or hands):
            raise IllegalOrder(f"The table is not waiting for {slow.name}.")
        if slow.side:
            table.tell([slow.side, REFEREE], "hurry", f"The computer acts for {slow.name}.")
        table.desk.faces |= {roll.key: 0 for roll in rolls}
        for hand in hands:
            hand.hurry()


class Rewind(Ruling):
    """Returns to just before an entry of the record, and holds the table there."""

    do: Literal["rewind"]
    entry: int

    def apply(self, table: Table, seat: Seat) -> None:
        if not any(line.entry == self.entry for line in table.log.lines):
            raise IllegalOrder("That line is no longer in the log.")
        table.return_to([pair for pair in record.timeline(table.entries()) if pair[0] < self.entry])
        table.battle.withdraw()
        desk = table.desk
        desk.rewinds += 1
        desk.worksheets, desk.faces, desk.act, desk.held = {}, {}, None, True
        desk.proposals = {s: p for s, p in desk.proposals.items() if p.ship in table.seating.berths}
        told = Event("rewind", _everyone(table), "The GM rewinds the battle to here.", "")
        table.write("rewind", [told.to_data()], to=self.entry)


class Rule(Ruling):
    """Answers a seat's improvised action. With no `terms`, which are the game's, it is refused."""

    do: Literal["rule"]
    seat: Word
    terms: Data | None = None

    def apply(self, table: Table, seat: Seat) -> None:
        idea = table.desk.proposals.get(self.seat)
        if idea is None:
            raise IllegalOrder("That seat has proposed nothing.")
        if self.terms is not None:
            tried = {"ship": idea.ship, "station": idea.station, "text": idea.text}
            table.act(self.terms | tried | {"kind": "improvise"}, [REFEREE])
        elif self.seat != GM:
            _send_note(table, table.seating.seat(self.seat), f"“{idea.text}” cannot be tried.")
        del table.desk.proposals[self.seat]


class Amend(Ruling):
    """Changes the set-up: adds a ship, or alters a setting."""

    do: Literal["amend"]
    change: Data

    def apply(self, table: Table, seat: Seat) -> None:
        if table.battle.outcome() is not None:
            raise IllegalOrder("The battle is over.")
        amendment = table.game.draw_up(table.setup, self.change)
        old = table.seating.berths
        runs = {old[ship].side for ship in table.seating.held(seat)}
        table.rebuild([*table.amendments, amendment], table.battle.to_data())
        arrivals = [berth for id, berth in table.seating.berths.items() if id not in old]
        if not arrivals:
            audience = [GM_ALONE] if table.game.hidden_hand else _everyone(table)
            told = Event("ruling", audience, "The GM changes the rules in play.", "")
            table.write("amendment", [told.to_data()])
        for berth in arrivals:
            if berth.side in runs:
                table.seating.assign(berth.id, berth.whole(), seat)
            table.act(table.game.arrival(table.battle.knowledge(berth.side), berth.id), [REFEREE])
        table.drop_spoilt_worksheets()


class TypeBookkeeping(Ruling):
    do: Literal["bookkeeping"]
    typed: bool

    def apply(self, table: Table, seat: Seat) -> None:
        table.desk.typed_bookkeeping = self.typed


GM_MESSAGES = (
    Hold,
    ArrangeSide,
    Revoke,
    SendNote,
    Hurry,
    Rewind,
    Rule,
    Amend,
    TypeBookkeeping,
)
