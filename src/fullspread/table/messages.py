"""What any seat that plays may send. `do` names the message."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from fullspread.core.events import REFEREE, Data
from fullspread.core.orders import IllegalOrder, MalformedOrder, Parts
from fullspread.library.forms import Form, Name, Title
from fullspread.table import drafts
from fullspread.table.desk import GM, Proposal, Seat
from fullspread.table.table import Table

KEYS_KEPT = 16

Word = Annotated[str, Field(max_length=200)]


class Message(Form):
    """Sent again with the same `key`, a message does nothing more."""

    gm_only: ClassVar[bool] = False

    key: str = Field(default="", max_length=64)

    def deliver(self, table: Table, seat: Seat) -> None:
        if seat.role == "viewscreen":
            raise IllegalOrder("A viewscreen only watches.")
        if self.gm_only and seat.id != GM:
            raise IllegalOrder("Only the GM can do that.")
        if self.key in seat.keys:
            return
        try:
            self.apply(table, seat)
        finally:
            table.touch()
        if self.key:
            seat.keys = [*seat.keys[1 - KEYS_KEPT :], self.key]

    def apply(self, table: Table, seat: Seat) -> None:
        """Raises OrderError or BadInput to refuse."""
        raise NotImplementedError


class OnDecision(Message):
    decision: Word
    then: Literal["save", "ready", "unready", "commit"] = "save"

    def finish(self, hand: drafts.Drafting) -> None:
        if self.then == "commit":
            hand.commit()
        elif self.then != "save":
            hand.set_ready(self.then == "ready")


class GiveOrder(OnDecision):
    do: Literal["order"]
    parts: Parts = {}

    def apply(self, table: Table, seat: Seat) -> None:
        hand = drafts.hand_in(table, seat, self.decision)
        order = hand.order()
        order.fill(self.parts)
        hand.revise(hand.order(), order, meant=list(self.parts))
        self.finish(hand)


class RollDice(Message):
    """With no faces or totals, the program rolls all that the seat is asked for."""

    do: Literal["roll"]
    faces: dict[str, int] = {}
    totals: dict[str, Annotated[int, Field(ge=-20, le=99)]] = {}  # by any die that it stands for
    rolls: list[Word] = []  # with no faces: only these

    def apply(self, table: Table, seat: Seat) -> None:
        asked = {table.ticket(roll.key): roll for roll in table.rolls_of(seat)}
        if not asked or not {*self.faces, *self.totals, *self.rolls} <= set(asked):
            raise IllegalOrder("That roll is no longer awaited.")
        typed = self.faces or self.totals
        if typed and not (seat.typed or seat.id == GM):
            raise IllegalOrder("Choose real dice before typing a roll.")
        for id, face in self.faces.items():
            if reason := asked[id].obstacle(face):
                raise IllegalOrder(reason)
        if not all(asked[id].pool for id in self.totals):
            raise IllegalOrder("That roll takes each die's face, not a total.")
        faces = self.faces if typed else dict.fromkeys(self.rolls or asked, 0)
        table.desk.faces |= {asked[id].key: face for id, face in faces.items()}
        table.desk.faces |= {asked[id].pool: total for id, total in self.totals.items()}


class Assign(Message):
    """Gives a station, or with none named the whole ship, to a seat or else to the computer."""

    do: Literal["assign"]
    ship: Word
    station: Word = ""
    to: Word = ""

    def apply(self, table: Table, seat: Seat) -> None:
        seating = table.seating
        berth = seating.berth(self.ship, seat)
        if self.station and self.station not in berth.stations:
            raise MalformedOrder(f"The stations are: {', '.join(berth.stations)}.")
        allowed = [player.id for player in seating.players(berth.side)]
        if self.to and self.to not in allowed and not self.to == seat.id == GM:
            raise IllegalOrder("A station can go only to a player on its own side.")
        taken = table.desk.holders.get(berth.id, {})
        stations = [self.station] if self.station else [*dict.fromkeys([*berth.whole(), *taken])]
        if seat.id != GM:
            holders = [seating.holder(berth.id, station) for station in stations]
            stations = [s for s, h in zip(stations, holders, strict=True) if h in (None, seat)]
            if not stations:
                raise IllegalOrder("Someone else holds that. They or the GM can hand it over.")
        seating.assign(berth.id, stations, table.desk.seats.get(self.to))
        drafts.reseat(table)


class Prefer(Message):
    """A seat's own name and dice. The GM may name another `seat`."""

    do: Literal["prefer"]
    seat: Word = ""
    name: Name | None = None
    typed: bool | None = None

    def apply(self, table: Table, seat: Seat) -> None:
        if self.seat and seat.id != GM:
            raise IllegalOrder("Only the GM can do that.")
        whose = table.seating.seat(self.seat or seat.id)
        whose.name = self.name or whose.name
        whose.typed = whose.typed if self.typed is None else self.typed


class GiveStandingOrder(Message):
    do: Literal["standing"]
    topic: Word
    answer: Word

    def apply(self, table: Table, seat: Seat) -> None:
        topic = table.seating.topics(seat).get(self.topic)
        if topic is None or self.answer not in topic.answers:
            raise MalformedOrder("There is no such standing order.")
        seat.standing[self.topic] = self.answer
        drafts.reseat(table)


class Act(Message):
    """Something outside the decisions. The game says what there is, and who may do it."""

    do: Literal["act"]
    act: Data

    def apply(self, table: Table, seat: Seat) -> None:
        table.act(self.act, [REFEREE] if seat.id == GM else list(table.seating.audiences(seat)))


class Propose(Message):
    """An improvised action. It replaces the seat's last, if the GM has not ruled on that."""

    do: Literal["propose"]
    ship: Word
    station: Word
    text: Title

    def apply(self, table: Table, seat: Seat) -> None:
        if table.seating.holder(self.ship, self.station) is not seat:
            raise IllegalOrder("You do not hold that station.")
        if not self.text:
            raise MalformedOrder("Say what you try.")
        table.desk.proposals[seat.id] = Proposal(seat.id, self.ship, self.station, self.text)


class PutNotesAway(Message):
    do: Literal["read"]

    def apply(self, table: Table, seat: Seat) -> None:
        seat.notes = []


SEAT_MESSAGES = (GiveOrder, RollDice, Assign, Prefer, GiveStandingOrder, Act, Propose, PutNotesAway)
