"""Changes to a set-up in the middle of its battle. Like the set-up, each stands on its own."""

from typing import Annotated

from pydantic import Field

from fullspread.core.events import Data
from fullspread.core.hexes import from_grid
from fullspread.library.files import BadInput, bundled_ids
from fullspread.library.forms import Form, Name, fill
from fullspread.library.scenarios import MAX_SHIPS, ArrivalForm
from fullspread.library.settings import Value, resolve
from fullspread.library.setups import build_scenario
from fullspread.library.ships import load_ship


class NewShip(Form):
    name: Name
    side: str
    design: str = Field(alias="class")
    column: int
    row: int
    facing: str
    crew_efficiency: int = 50


class Request(Form):
    ship: NewShip | None = None
    settings: Annotated[dict[str, Value], Field(max_length=100)] = {}
    miniatures: bool | None = None


def draw_up(setup: Data, request: Data) -> Data:
    """Check what the GM asks for, and return it as an amendment."""
    asked = fill(Request, request, "That change")
    amendment: Data = {}
    if asked.settings:
        amendment["settings"] = resolve("house", setup["settings"], asked.settings)
    if asked.miniatures is not None:
        amendment["miniatures"] = asked.miniatures
    if asked.ship is not None:
        amendment |= _new_ship(setup, asked.ship)
    return amendment


def _new_ship(setup: Data, new: NewShip) -> Data:
    scenario = build_scenario(setup)
    if len(scenario.ships) >= MAX_SHIPS:
        raise BadInput(f"A battle may have {MAX_SHIPS} ships at most.")
    if new.side not in [side.id for side in scenario.sides]:
        raise BadInput("There is no such side.")
    if new.name in [ship.name for ship in scenario.ships]:
        raise BadInput(f"There is already a ship named {new.name}.")
    if not scenario.map.passable(*from_grid(new.column, new.row)):
        raise BadInput("That hex is off the map, or inside a planet or moon.")
    # Only an id: a page must not be able to make the server read any file.
    if new.design not in bundled_ids("ships"):
        raise BadInput("Choose a class from the list.")
    taken = {ship.id for ship in scenario.ships}
    id = next(id for n in range(1, MAX_SHIPS + 1) if (id := f"arrival-{n}") not in taken)
    given = new.model_dump(by_alias=True, exclude={"column", "row"})
    ship = fill(ArrivalForm, given | {"id": id, "at": [new.column, new.row]}, "The new ship")
    sheet = setup["classes"].get(new.design) or load_ship(new.design).model_dump()
    return {"arrivals": [ship.model_dump(by_alias=True)], "classes": {new.design: sheet}}


def amended(setup: Data, amendments: list[Data]) -> Data:
    for amendment in amendments:
        grown = {
            "arrivals": setup.get("arrivals", []) + amendment.get("arrivals", []),
            "classes": setup["classes"] | amendment.get("classes", {}),
        }
        setup = setup | amendment | grown
    return setup
