"""The pages outside a game."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fullspread.library import describe, setups
from fullspread.library.crews import Crew, load_crew
from fullspread.library.files import BadInput, bundled, bundled_ids, legible_name, toml_files
from fullspread.library.folders import CREWS
from fullspread.library.importing.reading import MAX_IMPORT
from fullspread.library.quick.opposition import WINS
from fullspread.library.rulebook import rulebook
from fullspread.library.rulesets import OWN_RULES
from fullspread.library.settings import SETTINGS
from fullspread.library.ships import OWN_SHIPS, Sheet, bundled_fleet, fleet
from fullspread.quick import names
from fullspread.table.club import MAX_FILE
from fullspread.table.store import Store
from fullspread.web.rendering import page
from fullspread.web.rooms import TheHouse

router = APIRouter()


def scenario_choices(store: Store) -> dict[str, str]:
    """What a page may start, with where to load it from: bundled scenarios, then the user's own."""
    own = toml_files(store.path.parent / "scenarios")
    ours = sorted(bundled_ids("scenarios"), key=lambda id: id != "first-contact")
    return {id: id for id in ours} | {legible_name(path): str(path) for path in own}


def _read[T, F](choices: Mapping[str, T], load: Callable[[T], F]) -> tuple[dict[str, F], list[str]]:
    """Those that can be read, and why the rest cannot."""
    found, faults = {}, []
    for name, source in choices.items():
        try:
            found[name] = load(source)
        except BadInput as error:
            faults.append(str(error))
    return found, faults


def readable_scenarios(store: Store) -> tuple[dict[str, setups.AnyScenario], list[str]]:
    return _read(scenario_choices(store), setups.load_scenario)


def readable_crews() -> tuple[dict[str, Crew], list[str]]:
    return _read(CREWS.paths(), load_crew)


def _scenarios(store: Store, game: str) -> tuple[dict[str, setups.AnyScenario], list[str]]:
    found, faults = readable_scenarios(store)
    return {name: form for name, form in found.items() if form.game == game}, faults


@router.get("/quick")
def quick(house: TheHouse, crew: str = "") -> HTMLResponse:
    scenarios, faults = _scenarios(house.store, "quick")
    crews, crew_faults = readable_crews()
    return page(
        "quick.html",
        scenarios=scenarios,
        crews={file: it for file, it in crews.items() if it.game == "quick"},
        chosen_crew=crew,
        faults=faults + crew_faults,
        settings=SETTINGS["quick"].fields,
        lengths={row: enemy["rounds"] for row, enemy in bundled("opposition.toml").items()},
        wins=WINS,
        names=names,
        usual_mode="screen" if house.premises.is_local() else "table",
    )


@router.get("/")
def home(house: TheHouse) -> HTMLResponse:
    scenarios, faults = _scenarios(house.store, "tactical")
    games = [(game, datetime.fromtimestamp(game.played)) for game in house.store.listings()]
    return page(
        "home.html",
        scenarios=scenarios,
        faults=faults,
        games=games,
        fleet=fleet(),
        settings=SETTINGS["tactical"].fields,
        most=MAX_FILE,
        usual_mode="alone" if house.premises.is_local() else "table",
    )


@router.get("/ships")
def ships() -> HTMLResponse:
    return ships_page(*OWN_SHIPS.read(), guest=False)


@router.get("/rules")
def rules() -> HTMLResponse:
    return rules_page(guest=False)


def ships_page(own: Mapping[str, Sheet], faults: list[str], guest: bool) -> HTMLResponse:
    files = OWN_SHIPS.file_names()
    listing = {"bundled": bundled_fleet(), "own": own, "files": files, "faults": faults}
    return page("ships.html", 200, **listing, describe=describe, most=MAX_IMPORT, guest=guest)


def rules_page(guest: bool) -> HTMLResponse:
    from markdown_it import MarkdownIt

    html = MarkdownIt("js-default").render(rulebook())
    text = re.sub(r"<h3>([THQ]\d+) ", r'<h3 id="\1">\1 ', html)
    own, faults = OWN_RULES.read()
    files = OWN_RULES.file_names()
    return page("rules.html", text=text, own=own, files=files, faults=faults, guest=guest)
