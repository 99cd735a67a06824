"""Starting a game, and playing it from the captain's chair."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from fullspread.core.events import Data
from fullspread.library import setups
from fullspread.library.files import BadInput, bundled_ids
from fullspread.library.settings import Value
from fullspread.table.club import Club
from fullspread.table.table import PERSON
from fullspread.web.chair import standing
from fullspread.web.chair.chair import Chair
from fullspread.web.chair.draft import Edit
from fullspread.web.pages import TheClub, scenario_choices
from fullspread.web.rendering import page

router = APIRouter(prefix="/games")


class NewGame(BaseModel):
    """A scenario, or else a duel of `blue` and `red`. Blanks take the scenario's own."""

    scenario: str = ""
    blue: str = ""
    red: str = ""
    side: str = ""
    captain: Literal["", "random", "cadet", "officer"] = ""
    rules: str = ""
    settings: dict[str, Value] = Field(default={})
    seed: str = Field(default="", max_length=100)


class Action(Edit):
    """An edit to the draft of a decision. With a `key`, the draft is then given as the order."""

    decision: str = ""
    key: str = Field(default="", max_length=100)
    seen: int = Field(default=0, ge=0)  # how much of the log the page has
    inspected: str = ""  # a ship that the player is looking at


@router.post("")
def start(new: NewGame, club: TheClub) -> Data:
    # Only names from the lists: a page must not be able to make the server read any file.
    battle = [new.blue, new.red]
    known = set(battle) <= set(bundled_ids("ships"))
    if new.scenario:
        battle = [scenario_choices(club).get(new.scenario, "")]
        known = battle != [""]
    if not known:
        raise BadInput("Choose a scenario or two ships from the lists.")
    setup = setups.prepare(battle, new.rules or None, new.settings)
    seats = {side["id"]: new.captain or side["captain"] for side in setup["scenario"]["sides"]}
    side = new.side or next(iter(seats))
    if side not in seats:
        raise BadInput(f"The sides are {', '.join(seats)}.")
    return _sit_down(club, setup, seats | {side: PERSON}, side, new.seed.strip())


@router.post("/{id}/again")
def again(id: str, club: TheClub) -> Data:
    with club.sit(id) as table:
        return _sit_down(club, table.header["setup"], table.seats, Chair(table).side, "")


def _sit_down(club: Club, setup: Data, seats: dict[str, str], side: str, seed: str) -> Data:
    orders = standing.to_begin_with(setups.new_battle(setup).knowledge(side))
    return {"url": f"/games/{club.start(setup, seats, {side: orders}, seed)}"}


@router.get("/{id}")
def chair(id: str, club: TheClub) -> HTMLResponse:
    with club.sit(id) as table:
        return page("chair/chair.html", **Chair(table).context())


@router.post("/{id}")
def act(id: str, action: Action, club: TheClub) -> Data:
    with club.sit(id) as table:
        seat = Chair(table)
        refusal = seat.act(action.decision, action, action.key)
        return seat.update(action.seen, action.inspected) | {"error": refusal}


@router.delete("/{id}")
def delete(id: str, club: TheClub) -> Data:
    club.delete(id)
    return {"url": "/"}
