"""Changes to a set-up in the middle of its battle. Like the set-up, each stands on its own."""

from typing import Annotated

from pydantic import Field

from fullspread.core.events import Data
from fullspread.core.hexes import from_grid
from fullspread.library.files import BadInput
from fullspread.library.forms import Form, Name, fill
from fullspread.library.quick import scenarios as quick
from fullspread.library.quick.crews import CrewForm
from fullspread.library.scenarios import MAX_SHIPS, ArrivalForm
from fullspread.library.settings import SETTINGS, Value
from fullspread.library.setups import build_designs, build_scenario
from fullspread.library.ships import is_ship_id, load_ship


class NewShip(Form):
    name: Name
    side: str
    design: str = Field(alias="class")
    column: int
    row: int
    facing: str
    crew_efficiency: int = 50


class NewQuickShip(CrewForm):
    side: str


class Request(Form):
    settings: Annotated[dict[str, Value], Field(max_length=100)] = {}

    def amendment(self, setup: Data) -> Data:
        if not self.settings:
            return {}
        catalogue = SETTINGS[setup["game"]]
        return {"settings": catalogue.resolve("house", setup["settings"], self.settings)}


class TacticalRequest(Request):
    ship: NewShip | None = None
    miniatures: bool | None = None


class QuickRequest(Request):
    ship: NewQuickShip | None = None


def draw_up(setup: Data, request: Data) -> Data:
    """Check what the GM asks for, and return it as an amendment."""
    asked = fill(TacticalRequest, request, "That change")
    amendment = asked.amendment(setup)
    if asked.miniatures is not None:
        amendment["miniatures"] = asked.miniatures
    if asked.ship is not None:
        amendment |= _new_ship(setup, asked.ship)
    return amendment


def draw_up_quick(setup: Data, request: Data) -> Data:
    asked = fill(QuickRequest, request, "That change")
    amendment = asked.amendment(setup)
    if asked.ship is not None:
        id = _admit(setup, asked.ship.name, asked.ship.side, quick.MAX_SHIPS)
        amendment["arrivals"] = [asked.ship.model_dump() | {"id": id}]
    return amendment


def _admit(setup: Data, name: str, side: str, most: int) -> str:
    """Returns an id for the newcomer."""
    sides = setup["scenario"]["sides"]
    ships = [ship for its in sides for ship in its["ships"]] + setup.get("arrivals", [])
    if len(ships) >= most:
        raise BadInput(f"A battle may have {most} ships at most.")
    if side not in [its["id"] for its in sides]:
        raise BadInput("There is no such side.")
    if name in [ship["name"] for ship in ships]:
        raise BadInput(f"There is already a ship named {name}.")
    taken = {ship["id"] for ship in ships}
    return next(id for n in range(1, most + 1) if (id := f"arrival-{n}") not in taken)


def _new_ship(setup: Data, new: NewShip) -> Data:
    id = _admit(setup, new.name, new.side, MAX_SHIPS)
    if not build_scenario(setup).map.passable(*from_grid(new.column, new.row)):
        raise BadInput("That hex is off the map, or inside a planet or moon.")
    if not is_ship_id(new.design):
        raise BadInput("Choose a class from the list.")
    given = new.model_dump(by_alias=True, exclude={"column", "row"})
    ship = fill(ArrivalForm, given | {"id": id, "at": [new.column, new.row]}, "The new ship")
    sheet = setup["classes"].get(new.design) or load_ship(new.design).model_dump()
    build_designs(setup | {"classes": {new.design: sheet}})  # it must fit this table's charts
    return {"arrivals": [ship.model_dump(by_alias=True)], "classes": {new.design: sheet}}


def amended(setup: Data, amendments: list[Data]) -> Data:
    for amendment in amendments:
        grown = {
            "arrivals": setup.get("arrivals", []) + amendment.get("arrivals", []),
            "classes": setup.get("classes", {}) | amendment.get("classes", {}),
        }
        setup = setup | amendment | grown
    return setup
