"""The crews' pages: the list, the editor, the cards and the next battle."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fullspread.captains.roster import LEVELS
from fullspread.core.events import Data
from fullspread.library import drafts
from fullspread.library.crews import Crew, load_crew
from fullspread.library.files import BadInput
from fullspread.library.folders import CREWS
from fullspread.library.forms import fill
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import fleet
from fullspread.web import cards
from fullspread.web.editing import Saving, deleter, editor_page
from fullspread.web.pages import readable_crews, readable_scenarios
from fullspread.web.rendering import page
from fullspread.web.rooms import TheHouse

router = APIRouter()

Game = Literal["tactical", "quick"]


class SavingCrew(Saving):
    def checked(self, own: drafts.Classes) -> Crew:
        return drafts.check_crew(self.data, self.file or "The new crew", own)


def classes_in(file: str) -> drafts.Classes:
    with suppress(BadInput):
        return drafts.classes_of(load_crew(CREWS.path(file)), CREWS.place())
    return {}


@router.get("/crews")
def listing(house: TheHouse) -> HTMLResponse:
    crews, faults = readable_crews()
    games = [game for game in house.store.listings() if game.result]
    return page("editor/crews.html", crews=crews, faults=faults, games=games, fleet=fleet())


def _editor(game: str, data: Data, **origin: str) -> HTMLResponse:
    own = classes_in(origin.get("source", ""))
    context = {"game": game, "value": data, "origin": origin, "carried": None}
    return editor_page("editor/crew.html", own, **context)


@router.get("/crews/new")
def new(game: Game = "tactical", copy: str = "") -> HTMLResponse:
    if not copy:
        return _editor(game, drafts.blank_crew(game))
    crew = load_crew(CREWS.path(copy))
    return _editor(crew.game, drafts.as_written(crew), source=copy)


@router.get("/crews/{file}")
def edit(file: str) -> HTMLResponse:
    stamp, crew = CREWS.stamp(file), load_crew(CREWS.path(file))
    return _editor(crew.game, drafts.as_written(crew), file=file, stamp=stamp, source=file)


@router.post("/crews")
def save(sent: Data) -> Data:
    saving = fill(SavingCrew, sent, "That request")
    crew = saving.checked(classes_in(saving.source))
    return saving.keep(CREWS, drafts.as_written(crew), crew.name)


router.delete("/crews/{file}")(deleter(CREWS))


@router.get("/crews/{file}/cards")
def crew_cards(file: str) -> HTMLResponse:
    crew = load_crew(CREWS.path(file))
    return page("print/cards.html", title=crew.name, cards=cards.of_crew(crew, CREWS.place()))


@router.get("/crews/{file}/battle")
def next_battle(file: str, house: TheHouse) -> HTMLResponse:
    crew = load_crew(CREWS.path(file))
    scenarios = readable_scenarios(house.store)[0]
    return page(
        "editor/next.html",
        file=file,
        ours=crew,
        crews={name: it for name, it in readable_crews()[0].items() if it.game == crew.game},
        scenarios={name: form for name, form in scenarios.items() if form.game == crew.game},
        fleet=fleet(),
        levels=LEVELS,
        settings=SETTINGS[crew.game].fields,
        local=house.premises.is_local(),
    )
