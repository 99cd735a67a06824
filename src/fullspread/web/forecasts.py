"""The forecast page and its routes. Like all outside /play and /join, they are the host's alone.

The tools are imported when needed, or by `warm_up`, so that the server is ready no later for them.
"""

import asyncio
from typing import TYPE_CHECKING, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from fullspread.captains.roster import LEVELS
from fullspread.core.events import Data
from fullspread.library.forms import fill
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import fleet
from fullspread.web.bureau import Run, TheBureau
from fullspread.web.pages import readable_scenarios
from fullspread.web.rendering import page, render
from fullspread.web.rooms import TheHouse

if TYPE_CHECKING:
    from fullspread.forecast.reports import Report

router = APIRouter()

Shape = Literal["json", "html"]


@router.get("/forecast")
def forecast_page(house: TheHouse, bureau: TheBureau) -> HTMLResponse:
    from fullspread.library.duels import warships
    from fullspread.web.questions import MOST_BATTLES

    bureau.stand_by()
    scenarios, faults = readable_scenarios(house.store)
    return page(
        "forecast/page.html",
        scenarios=scenarios,
        faults=faults,
        games=[game for game in house.store.listings() if not game.result],
        fleet=fleet(),
        warships=warships(),
        levels=LEVELS,
        settings=SETTINGS["tactical"].fields,
        most=MOST_BATTLES,
    )


@router.post("/forecast/terms")
async def terms(battle: Data, house: TheHouse, second: bool = False) -> Data:
    """The part of the form that depends on the battle."""
    from fullspread.forecast.balance import Target
    from fullspread.library import variants
    from fullspread.web.questions import Version

    trial = await fill(Version, battle, "The battle").trial(house)
    context = {
        "trial": trial,
        "second": second,
        "target": Target().settled(trial.setup),
        "levels": LEVELS,
        "settings": SETTINGS[trial.setup["game"]].fields,
        "variants": variants,
    }
    return {"html": await asyncio.to_thread(render, "forecast/terms.html", context)}


@router.post("/forecasts")
async def start(question: Data, house: TheHouse, bureau: TheBureau) -> Data:
    from fullspread.web.questions import Question

    begin = await fill(Question, question, "The forecast").prepared(house)
    run = await asyncio.to_thread(bureau.start, begin)
    return {"id": run.id, "url": f"/forecasts/{run.id}"}


def _news(run: Run, form: Shape) -> Data:
    from fullspread.forecast import wording

    # The state is read first: once it is over, the report is the last.
    news: Data = {"state": run.state, "error": run.error}
    report = run.report
    news["done"] = report.done if report else 0
    if form == "json":
        return news | {"figures": report.figures if report else None}
    running = news["state"] == "running"
    if report is None:
        return news | {"html": render("forecast/waiting.html", {}) if running else ""}
    context = {"id": run.id, "running": running, "left": run.seconds_left(), "wording": wording}
    return news | {"html": render("forecast/report.html", context, figures=report.figures)}


@router.get("/forecasts/{id}")
def news(id: str, bureau: TheBureau, form: Shape = "json") -> Data:
    return _news(bureau.watch(id), form)


@router.delete("/forecasts/{id}")
def cancel(id: str, bureau: TheBureau, form: Shape = "json") -> Data:
    run = bureau.watch(id)
    bureau.cancel(run)
    return _news(run, form)


def _report(run: Run, kind: str) -> Report:
    if run.report is None or run.report.figures["kind"] != kind:
        raise HTTPException(404, f"That forecast has no {kind} figures")
    return run.report


@router.get("/forecasts/{id}/ladder.csv")
def spreadsheet(id: str, bureau: TheBureau) -> Response:
    from fullspread.forecast.ladder import as_csv

    text = as_csv(_report(bureau.watch(id), "ladder").figures)
    return Response(text, media_type="text/csv", headers={"Content-Disposition": "attachment"})


@router.post("/forecasts/{id}/suggestions/{number}")
def keep(id: str, number: int, house: TheHouse, bureau: TheBureau) -> Data:
    from fullspread.forecast.balance import save_suggestion

    report = _report(bureau.watch(id), "balance")
    if number not in range(len(report.setups)):
        raise HTTPException(404, "There is no such suggestion")
    path = save_suggestion(report, number, house.store.path.parent / "scenarios")
    return {"file": path.name, "url": "/quick" if report.figures["game"] == "quick" else "/"}
