"""The scenarios' pages: the list, the editor and the cards."""

from typing import get_args

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fullspread.captains.roster import LEVELS
from fullspread.core.events import Data
from fullspread.core.goals import Goal
from fullspread.library import drafts, goals, setups
from fullspread.library.crews import FORMS, aboard
from fullspread.library.folders import SCENARIOS
from fullspread.library.forms import fill
from fullspread.library.scenarios import Lesson, MapForm
from fullspread.tactical.scenario import EDGES
from fullspread.web import cards
from fullspread.web.bureau import Bureau, TheBureau
from fullspread.web.crews import Game
from fullspread.web.editing import Saving, deleter, editor_page
from fullspread.web.pages import readable_crews, readable_scenarios
from fullspread.web.rendering import page
from fullspread.web.rooms import TheHouse

router = APIRouter()


@router.get("/scenarios")
def listing(house: TheHouse) -> HTMLResponse:
    scenarios, faults = readable_scenarios(house.store)
    return page("editor/scenarios.html", scenarios=scenarios, faults=faults, own=SCENARIOS.paths())


def _editor(bureau: Bureau, data: Data, own: drafts.Classes, **origin: str) -> HTMLResponse:
    bureau.stand_by()
    game = data.get("game", "tactical")
    goal = goals.QuickGoalForm if game == "quick" else goals.GoalForm
    kinds = {
        kind: {"fields": goals.FIELDS[kind], "hostile": Goal(kind).is_hostile()}
        for kind in get_args(goal.model_fields["kind"].annotation)
    }
    crews = {file: crew for file, crew in readable_crews()[0].items() if crew.game == game}
    return editor_page(
        "editor/scenario.html",
        own,
        game=game,
        value=data,
        origin=origin,
        kinds=kinds,
        crews={file: aboard(crew, whole=False) for file, crew in crews.items()},
        crew_fields=[field.alias or name for name, field in FORMS[game].model_fields.items()],
        settings=drafts.settings_as_written(data),
        levels=LEVELS,
        lessons=get_args(Lesson),
        edges=EDGES,
        usual_map=MapForm().model_dump(),
    )


@router.get("/scenarios/new")
def new(bureau: TheBureau, game: Game = "tactical", copy: str = "") -> HTMLResponse:
    if not copy:
        return _editor(bureau, drafts.blank_scenario(game), {})
    form, own = drafts.open_scenario(copy)
    return _editor(bureau, drafts.as_written(form), own, source=copy)


@router.get("/scenarios/{file}")
def edit(file: str, bureau: TheBureau) -> HTMLResponse:
    stamp, (form, own) = SCENARIOS.stamp(file), drafts.open_scenario(file)
    return _editor(bureau, drafts.as_written(form), own, file=file, stamp=stamp, source=file)


@router.post("/scenarios")
def save(sent: Data) -> Data:
    saving = fill(Saving, sent, "That request")
    form = drafts.check_scenario(saving.data, saving.file or "The new scenario", saving.source)
    return saving.keep(SCENARIOS, drafts.as_written(form), form.title)


router.delete("/scenarios/{file}")(deleter(SCENARIOS))


@router.get("/scenarios/{name}/cards")
def scenario_cards(name: str) -> HTMLResponse:
    setup = setups.prepare([str(drafts.scenario_path(name))])
    title = setup["scenario"]["title"]
    return page("print/cards.html", title=title, cards=cards.of_setup(setup))
