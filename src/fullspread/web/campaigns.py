"""Carrying a ship out of a finished battle. Like all outside /play and /join, it is the host's."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.library import campaigns, drafts
from fullspread.library.crews import HexCrew
from fullspread.library.files import BadInput, write_new_toml
from fullspread.library.folders import CREWS
from fullspread.library.forms import fill
from fullspread.library.ships import Sheet, fleet
from fullspread.table import club
from fullspread.table.table import Table
from fullspread.web.crews import SavingCrew, classes_in
from fullspread.web.editing import editor_page
from fullspread.web.rendering import page
from fullspread.web.rooms import House, TheHouse

router = APIRouter()


def _finished(house: House, id: str) -> Table:
    table = club.load(house.store, id)
    if table.battle.outcome() is None:
        raise BadInput("That battle is not over yet.")
    return table


def _classes(table: Table, ship: str) -> drafts.Classes:
    """The ship's class as the battle had it, unless it is a listed one."""
    name = campaigns.survivor(table.setup, table.battle, ship).get("class")
    if name is None:
        return {}
    sheet = table.setup["classes"][campaigns.ships_of(table.setup)[ship]["class"]]
    return {name: fleet().get(name) or fill(Sheet, sheet, name)}


@router.get("/campaign/{id}")
def survivors(id: str, house: TheHouse) -> HTMLResponse:
    table = _finished(house, id)
    return page("editor/survivors.html", table=table, can_carry=campaigns.can_carry)


@router.get("/campaign/{id}/{ship}")
def refit(id: str, ship: str, house: TheHouse) -> HTMLResponse:
    table = _finished(house, id)
    game, value = table.setup["game"], campaigns.survivor(table.setup, table.battle, ship)
    noted = table.setup.get("crews", {}).get(ship, {})
    origin = {key: noted[key] for key in ("file", "stamp") if noted}
    carried = next(fate for fate in table.battle.summary() if fate["id"] == ship)
    context = {"game": game, "value": value, "origin": origin, "carried": carried, "id": id}
    own = _classes(table, ship)
    return editor_page("editor/crew.html", own, disabling=drafts.DISABLING, **context)


@router.post("/campaign/{id}/{ship}")
def carry(id: str, ship: str, sent: Data, house: TheHouse) -> Data:
    saving, own = fill(SavingCrew, sent, "That request"), _classes(_finished(house, id), ship)
    crew = saving.checked(own)
    data = drafts.as_written(crew)
    if isinstance(crew, HexCrew) and crew.design not in {**fleet(), **classes_in(saving.file)}:
        sheet = own[crew.design]  # only the battle has it, so it goes beside the crew
        path = write_new_toml(CREWS.place() / "ships", sheet.name, drafts.as_written(sheet))
        data["class"] = f"ships/{path.name}"
    saved = saving.keep(CREWS, data, crew.name)
    return saved | {"url": f"{saved['url']}/battle", "leave": True}
