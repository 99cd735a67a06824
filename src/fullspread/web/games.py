"""The host's own routes: starting, listing, importing, exporting and deleting games."""

import asyncio
import re
from dataclasses import asdict
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from fullspread.core.events import Data
from fullspread.library import setups
from fullspread.library.files import BadInput, bundled_ids
from fullspread.library.scenarios import Level
from fullspread.library.settings import Value
from fullspread.table import club
from fullspread.table.club import HOST, PLAYERS
from fullspread.table.desk import GM
from fullspread.table.table import Table
from fullspread.web.joining import seat_url
from fullspread.web.pages import scenario_choices
from fullspread.web.rooms import TheHouse

router = APIRouter()


class NewGame(BaseModel):
    """A scenario, or else a duel of `blue` and `red`. Blanks take the scenario's own.

    `side` is the one that the host plays alone, or that is opened to players at a table.
    """

    scenario: str = ""
    blue: str = ""
    red: str = ""
    mode: Literal["alone", "table", "miniatures"] = "alone"
    side: str = ""
    captain: Literal["", Level, "gm", "players"] = ""
    rules: str = ""
    settings: dict[str, Value] = Field(default={})
    seed: str = Field(default="", max_length=100)


def _way_in(table: Table) -> Data:
    """The host goes to a seat of their own if they have one, where they see no secrets."""
    own = [seat for seat in table.desk.seats.values() if seat.host]
    url = seat_url(table, own[0]) if own and table.desk.begun else f"/games/{table.id}/"
    return {"id": table.id, "url": url}


@router.get("/games")
def listings(house: TheHouse) -> list[Data]:
    return [asdict(listing) for listing in house.store.listings()]


@router.post("/games")
def start(new: NewGame, house: TheHouse) -> Data:
    # Only names from the lists: a page must not be able to make the server read any file.
    battle = [new.blue, new.red]
    known = set(battle) <= set(bundled_ids("ships"))
    if new.scenario:
        battle = [scenario_choices(house.store).get(new.scenario, "")]
        known = battle != [""]
    if not known:
        raise BadInput("Choose a scenario or two ships from the lists.")
    setup = setups.prepare(battle, new.rules or None, new.settings)
    ids = [side["id"] for side in setup["scenario"]["sides"]]
    sides: dict[str, str] = dict.fromkeys(ids, new.captain) if new.captain else {}
    sides[new.side or ids[0]] = HOST if new.mode == "alone" else PLAYERS
    if new.mode == "miniatures":
        setup["miniatures"] = True
        sides = dict.fromkeys(ids, GM)
    return _way_in(club.start(house.store, setup, sides, new.seed.strip()))


@router.post("/games/import")
async def adopt(request: Request, house: TheHouse) -> Data:
    return _way_in(await asyncio.to_thread(club.adopt, house.store, await request.body()))


@router.get("/games/{id}/resume")
async def resume(id: str, house: TheHouse) -> RedirectResponse:
    return RedirectResponse(_way_in((await house.room(id)).table)["url"])


@router.get("/games/{id}/export")
def export(id: str, house: TheHouse) -> Response:
    table = club.load(house.store, id)
    name = "-".join(re.findall("[a-z0-9]+", table.title().lower()))[:60] or "battle"
    headers = {"Content-Disposition": f'attachment; filename="{name}.fullspread.json"'}
    return Response(club.export(table), media_type="application/json", headers=headers)


@router.post("/games/{id}/again")
def again(id: str, house: TheHouse) -> Data:
    """The same battle with fresh dice, for a host who played alone."""
    old = club.load(house.store, id)
    sides = old.desk.captains | {seat.side: HOST for seat in old.desk.seats.values() if seat.host}
    return _way_in(club.start(house.store, old.header["setup"], sides))


@router.delete("/games/{id}")
async def delete(id: str, house: TheHouse) -> Data:
    house.delete(id)
    return {"url": "/"}


@router.post("/token")
async def renew_token(house: TheHouse) -> Data:
    """The old link, and every browser that it let in, stop working."""
    house.premises.token = house.store.host_token(renew=True)
    for room in house.rooms.values():
        room.wake()
    return {"url": f"/?token={house.premises.token}"}
