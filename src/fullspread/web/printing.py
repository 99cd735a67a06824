"""Pages for paper: a ship's control sheet, and the rules as a table plays them."""

from typing import Literal, NamedTuple

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse

from fullspread.core.events import Data
from fullspread.library import describe
from fullspread.library.charts import Charts, location_name
from fullspread.library.files import blaming
from fullspread.library.reference import rules_in_play
from fullspread.library.rulesets import listed_rules, load_rules
from fullspread.library.ships import bundled_fleet, fleet
from fullspread.table.desk import GM
from fullspread.table.views import may_look_up
from fullspread.tactical.scenario import Deployment
from fullspread.tactical.settings import Rules
from fullspread.tactical.ship import Ship
from fullspread.tactical.systems import MARKS_TO_DESTROY
from fullspread.web.rendering import page
from fullspread.web.sitting import PAGE, Sitting, TheSitting

router = APIRouter()
seat_router = APIRouter()


class Terms(NamedTuple):
    """What a table plays by."""

    name: str
    game: str
    settings: Data
    charts: Charts


def _of_rule_set(id: str, game: str = "tactical") -> Terms:
    rules = load_rules(listed_rules(id) or "house")
    return Terms(rules.name, game, rules.settings(game), rules.charts())


def _of_table(sitting: Sitting) -> Terms:
    sitting.ration(PAGE)
    table = sitting.saved_table()
    secret = table.game.hidden_hand and sitting.seat.id != GM
    setup = table.header["setup"] if secret else table.setup
    return Terms(table.title(), setup["game"], setup["settings"], Charts(setup.get("charts")))


@router.get("/reference")
def reference(rules: str = "", game: Literal["tactical", "quick"] = "tactical") -> HTMLResponse:
    return _reference(_of_rule_set(rules, game))


@seat_router.get("/reference")
async def table_reference(sitting: TheSitting) -> HTMLResponse:
    return _reference(_of_table(sitting))


@router.get("/sheets/{id}")
def control_sheet(id: str, rules: str = "") -> HTMLResponse:
    return _control_sheet(id, _of_rule_set(rules), choosing=rules or "house")


@seat_router.get("/sheets/{id}")
async def table_control_sheet(id: str, sitting: TheSitting) -> HTMLResponse:
    """Any bundled ship, or one that the seat has met: asking tells nothing of the battle."""
    terms = _of_table(sitting)
    if id not in bundled_fleet() and not may_look_up(sitting.saved_table(), sitting.seat, [id]):
        raise HTTPException(404, "There is no such ship")
    return _control_sheet(id, terms if terms.game == "tactical" else _of_rule_set("house"))


def _reference(terms: Terms) -> HTMLResponse:
    from markdown_it import MarkdownIt

    rules, unused = rules_in_play(terms.game, terms.settings)
    return page(
        "print/reference.html",
        terms=terms,
        rules=rules,
        unused=unused,
        markdown=MarkdownIt("js-default").render,
        usual=Charts().data,
        location_name=location_name,
    )


def _control_sheet(id: str, terms: Terms, choosing: str = "") -> HTMLResponse:
    sheet = fleet().get(id)
    if sheet is None:
        raise HTTPException(404, "There is no such ship")
    with blaming(f"{sheet.name} does not fit these charts"):
        design = sheet.design(id, terms.charts)
    ship = Ship(Deployment("", "", "", design, (0, 0), 0, 0, 0, False, ()), Rules(**terms.settings))
    return page(
        "print/ship.html",
        sheet=sheet,
        ship=ship,
        terms=terms,
        choosing=choosing,
        hits=terms.charts.damage_rows(sheet.damage_chart),
        marks=MARKS_TO_DESTROY,
        figures=dict(describe.figures(sheet)),
        location_name=location_name,
    )
