"""The pages outside a game."""

import re
from datetime import datetime
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fullspread.library import describe, setups
from fullspread.library.files import BadInput, bundled_ids
from fullspread.library.rulebook import rulebook
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import fleet
from fullspread.table.club import MAX_FILE
from fullspread.table.store import Store
from fullspread.web.rendering import page
from fullspread.web.rooms import TheHouse

router = APIRouter()


def scenario_choices(store: Store) -> dict[str, str]:
    """What a page may start, with where to load it from: bundled scenarios, then the user's own."""
    own: list[Path] = sorted((store.path.parent / "scenarios").glob("*.toml"))
    bundled = sorted(bundled_ids("scenarios"), key=lambda id: id != "first-contact")
    return {id: id for id in bundled} | {path.name: str(path) for path in own}


@router.get("/")
def home(house: TheHouse) -> HTMLResponse:
    scenarios, faults = {}, []
    for name, source in scenario_choices(house.store).items():
        try:
            scenarios[name] = setups.load_scenario(source)
        except BadInput as error:
            faults.append(str(error))
    games = [(game, datetime.fromtimestamp(game.played)) for game in house.store.listings()]
    return page(
        "home.html",
        scenarios=scenarios,
        faults=faults,
        games=games,
        fleet=fleet(),
        settings=SETTINGS,
        most=MAX_FILE,
        usual_mode="alone" if house.premises.is_local() else "table",
    )


@router.get("/ships")
def ships() -> HTMLResponse:
    return ships_page(guest=False)


@router.get("/rules")
def rules() -> HTMLResponse:
    return rules_page(guest=False)


def ships_page(guest: bool) -> HTMLResponse:
    return page("ships.html", fleet=fleet(), describe=describe, guest=guest)


def rules_page(guest: bool) -> HTMLResponse:
    from markdown_it import MarkdownIt

    html = MarkdownIt("js-default").render(rulebook())
    text = re.sub(r"<h3>([TH]\d+) ", r'<h3 id="\1">\1 ', html)
    return page("rules.html", text=text, guest=guest)
