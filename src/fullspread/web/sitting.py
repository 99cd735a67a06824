"""A seat as its token opens it, and the messages that come from it."""

from functools import cache
from time import monotonic
from typing import Annotated, Any, Union

from fastapi import Depends, HTTPException
from pydantic import Field, TypeAdapter, ValidationError
from starlette.requests import HTTPConnection

from fullspread.library.forms import complaint
from fullspread.table.desk import GM, Seat
from fullspread.table.hand import GM_MESSAGES
from fullspread.table.messages import SEAT_MESSAGES, Message
from fullspread.table.store import NoSuchGame
from fullspread.table.table import Table
from fullspread.web.chair.touch import Touch
from fullspread.web.moments import Look
from fullspread.web.rooms import House, Room, TheHouse

RATE = 100  # messages a second from one seat, after the first BURST
BURST = 1000
PAGE = 10  # what a whole page counts as


class Revoked(HTTPException):
    def __init__(self) -> None:
        super().__init__(403, "This link does not open a seat. Ask the GM for a new one")


class Sitting:
    """`secret` is the seat's own, or for the GM the host's token."""

    def __init__(self, room: Room, seat_id: str, secret: str) -> None:
        self.room = room
        self.seat_id = seat_id
        self.secret = secret

    @property
    def seat(self) -> Seat:
        """The token is checked anew at each use."""
        if self.room.closed:
            raise self.room.closed
        seat = self.room.table.desk.seats.get(self.seat_id)
        host = self.room.house.premises.token
        if seat is None or self.secret != (host if seat.id == GM else seat.secret):
            raise Revoked
        return seat

    def saved_table(self) -> Table:
        self.room.retry()
        self.room.publish()
        return self.room.table

    def read(self, raw: str | bytes) -> Message | Look:
        try:
            message: Message | Look = message_reader().validate_json(raw)
        except ValidationError as error:
            raise complaint(error, "That message") from error
        return message

    def ration(self, cost: int = 1) -> None:
        now = monotonic()
        left, then = self.room.allowances.get(self.seat.id, (BURST, now))
        left = min(BURST, left + (now - then) * RATE)
        if left < cost:
            raise HTTPException(429, f"A seat may send {RATE} messages a second")
        self.room.allowances[self.seat_id] = left - cost, now


@cache
def message_reader() -> TypeAdapter[Any]:
    kinds: Any = Union[(*SEAT_MESSAGES, *GM_MESSAGES, Touch, Look)]
    return TypeAdapter(Annotated[kinds, Field(discriminator="do")])


async def sit(key: str, visit: HTTPConnection, house: TheHouse) -> Sitting:
    sitting = await _open(key, visit, house)
    sitting.ration()
    return sitting


async def _open(key: str, visit: HTTPConnection, house: House) -> Sitting:
    if visit.scope["path"].startswith("/games/"):  # the gate has checked the host's token
        return Sitting(await house.room(key), GM, house.premises.token)
    id, _, secret = key.partition(".")
    try:
        room = await house.room(id)
    except NoSuchGame:
        raise Revoked from None
    seat = room.table.seating.opened_by(secret)
    if seat is None:
        raise Revoked
    return Sitting(room, seat.id, secret)


TheSitting = Annotated[Sitting, Depends(sit)]
