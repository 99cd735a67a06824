"""The host's own routes: starting, listing, importing, exporting and deleting games."""

import asyncio
from dataclasses import asdict
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from fullspread.core.events import Data
from fullspread.library import campaigns, drafts, setups
from fullspread.library.files import BadInput, slug
from fullspread.library.folders import SCENARIOS
from fullspread.library.forms import Level, fill
from fullspread.library.quick.opposition import Fight
from fullspread.library.rulesets import listed_rules
from fullspread.library.settings import Value
from fullspread.library.ships import is_ship_id
from fullspread.table import club
from fullspread.table.club import HOST, PLAYERS, SCREEN
from fullspread.table.desk import GM
from fullspread.table.store import Store
from fullspread.table.table import Table
from fullspread.web.joining import seat_url
from fullspread.web.pages import scenario_choices
from fullspread.web.rooms import Room, TheHouse
from fullspread.web.screens import Screen

router = APIRouter()


class ChosenBattle(BaseModel):
    """A scenario, a quick `fight`, or else a duel of `blue` and `red`. Blanks take the usual.

    A `draft` from the editor stands for the scenario. `crews` are files, by the ships they replace.
    """

    scenario: str = ""
    draft: Data | None = None
    crews: dict[str, str] = Field(default={}, max_length=100)
    fight: Data | None = None
    blue: str = ""
    red: str = ""
    rules: str = ""
    settings: dict[str, Value] = Field(default={})

    def set_up(self, store: Store) -> Data:
        return campaigns.enlist(self._as_written(store), self.crews)

    def _as_written(self, store: Store) -> Data:
        """Only names from the lists: a page must not be able to make the server read any file."""
        rules = listed_rules(self.rules)
        if self.draft is not None:
            form = drafts.check_scenario(self.draft, "The draft", self.scenario)
            return setups.set_up(form, rules, self.settings, SCENARIOS.place())
        if self.fight is not None:
            fight = fill(Fight, self.fight, "The fight")
            return campaigns.set_up_fight(fight, rules, self.settings)
        battle = [self.blue, self.red]
        known = all(map(is_ship_id, battle))
        if self.scenario:
            battle = [scenario_choices(store).get(self.scenario, "")]
            known = battle != [""]
        if not known:
            raise BadInput("Choose a scenario or two ships from the lists.")
        return setups.prepare(battle, rules, self.settings)


class NewGame(ChosenBattle):
    """`side` is the one that the host plays alone, opens to players, or runs for them from one
    screen. In that last case, `stations` names any spare ones that they are to have."""

    mode: Literal["alone", "table", "screen", "miniatures"] = "alone"
    stations: list[str] = Field(default=[], max_length=20)
    side: str = ""
    captain: Literal["", Level, "gm", "players"] = ""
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
    setup = new.set_up(house.store)
    ids = [side["id"] for side in setup["scenario"]["sides"]]
    sides: dict[str, str] = dict.fromkeys(ids, new.captain) if new.captain else {}
    sides[new.side or ids[0]] = {"alone": HOST, "screen": SCREEN}.get(new.mode, PLAYERS)
    if new.mode == "miniatures":
        if setup["game"] != "tactical":
            raise BadInput("The quick game has no map, so it has no miniatures.")
        setup["miniatures"] = True
        sides = dict.fromkeys(ids, GM)
    return _way_in(club.start(house.store, setup, sides, new.seed.strip(), new.stations))


@router.post("/games/import")
async def adopt(request: Request, house: TheHouse) -> Data:
    def draw_screens(table: Table) -> None:
        room = Room(house, table)
        for seat in table.desk.seats.values():
            Screen(room).page(seat)

    file = await request.body()
    return _way_in(await asyncio.to_thread(club.adopt, house.store, file, draw_screens))


@router.get("/games/{id}/resume")
async def resume(id: str, house: TheHouse) -> RedirectResponse:
    return RedirectResponse(_way_in((await house.room(id)).table)["url"])


@router.get("/games/{id}/export")
def export(id: str, house: TheHouse) -> Response:
    table = club.load(house.store, id)
    name = slug(table.title()) or "battle"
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
