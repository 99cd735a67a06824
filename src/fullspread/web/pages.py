"""The pages outside a game."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from fullspread.library import describe, setups
from fullspread.library.files import BadInput, bundled_ids
from fullspread.library.rulebook import rulebook
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import fleet
from fullspread.table.club import Club
from fullspread.web.rendering import page

router = APIRouter()

_fleet = cache(fleet)


async def _club(request: Request) -> Club:
    club: Club = request.app.state.club
    return club


TheClub = Annotated[Club, Depends(_club)]


def scenario_choices(club: Club) -> dict[str, str]:
    """What a page may start, with where to load it from: bundled scenarios, then the user's own."""
    own: list[Path] = sorted((club.store.path.parent / "scenarios").glob("*.toml"))
    bundled = sorted(bundled_ids("scenarios"), key=lambda id: id != "first-contact")
    return {id: id for id in bundled} | {path.name: str(path) for path in own}


@router.get("/")
def home(club: TheClub) -> HTMLResponse:
    scenarios, faults = {}, []
    for name, source in scenario_choices(club).items():
        try:
            scenarios[name] = setups.load_scenario(source)
        except BadInput as error:
            faults.append(str(error))
    games = [(game, datetime.fromtimestamp(game.played)) for game in club.store.listings()]
    return page(
        "home.html",
        scenarios=scenarios,
        faults=faults,
        games=games,
        fleet=_fleet(),
        settings=SETTINGS,
    )


@router.get("/ships")
def ships() -> HTMLResponse:
    return page("ships.html", fleet=_fleet(), describe=describe)


@router.get("/rules")
def rules() -> HTMLResponse:
    from markdown_it import MarkdownIt

    html = MarkdownIt("js-default").render(rulebook())
    return page("rules.html", text=re.sub(r"<h3>([TH]\d+) ", r'<h3 id="\1">\1 ', html))
