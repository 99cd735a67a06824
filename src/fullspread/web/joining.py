"""Taking a seat, by a side's invitation."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel, Field

from fullspread.core.orders import IllegalOrder
from fullspread.library.forms import Name
from fullspread.table import drafts, views
from fullspread.table.desk import Seat
from fullspread.table.seating import same_secret
from fullspread.table.store import NoSuchGame
from fullspread.table.table import Table
from fullspread.web.access import COOKIE_TERMS
from fullspread.web.fronts import front_of
from fullspread.web.rendering import page
from fullspread.web.rooms import Room, TheHouse

router = APIRouter(prefix="/join/{key}")


class Newcomer(BaseModel):
    name: Name
    stations: dict[str, list[str]] = Field(default={})  # by ship
    typed: bool = False


async def _invitation(key: str, house: TheHouse) -> tuple[Room, str]:
    id, _, given = key.partition(".")
    try:
        room = await house.room(id)
        for side, secret in room.table.desk.invitations.items():
            if same_secret(given, secret):
                return room, side
    except NoSuchGame:
        pass
    raise HTTPException(403, "This code no longer opens the table. Ask the GM for the new one")


Invitation = Annotated[tuple[Room, str], Depends(_invitation)]


def _seated(request: Request, table: Table, side: str) -> Seat | None:
    """The seat that this browser took before, if it still has it."""
    seat = table.seating.opened_by(request.cookies.get(f"seat-{table.id}", ""))
    if seat is not None and seat.side != side:
        raise HTTPException(403, "This device already has a seat on another side")
    return seat


def seat_url(table: Table, seat: Seat) -> str:
    return f"/play/{views.token(table, seat.secret)}/"


@router.get("/")
async def welcome(request: Request, invitation: Invitation) -> Response:
    room, side = invitation
    room.publish()
    seat = _seated(request, room.table, side)
    if seat is not None:
        return RedirectResponse(seat_url(room.table, seat))
    duties = front_of(room.table.setup).duties
    return page("table/join.html", table=room.table, side=side, duties=duties, guest=True)


@router.post("/")
async def join(request: Request, invitation: Invitation, new: Newcomer) -> Response:
    room, side = invitation
    _seated(request, room.table, side)
    host = room.house.premises.is_host(request)
    seat = Seat("", "player", new.name, side, host=host, typed=new.typed)

    def take_seat(table: Table) -> None:
        seating = table.seating
        for ship, stations in new.stations.items():
            for station in stations:
                holder = seating.holder(seating.berth(ship, seat).id, station)
                if station not in seating.berths[ship].stations:
                    raise IllegalOrder("There is no such station.")
                if holder is not None:
                    raise IllegalOrder(f"{holder.name} has just taken {station.capitalize()}.")
        seating.add(seat)
        for ship, stations in new.stations.items():
            if stations:
                seating.assign(ship, stations, seat)
        drafts.reseat(table)

    await room.changed(take_seat)
    cookie = f"seat-{room.table.id}={seat.secret}; Path=/join/; {COOKIE_TERMS}"
    return JSONResponse({"url": seat_url(room.table, seat)}, headers={"Set-Cookie": cookie})
