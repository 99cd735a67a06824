"""What the editors open and send. A draft's classes are listed ones, or those its source names."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import Field
from pathlib import Path
from typing import Any

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.crews import Crew, HexCrew, check_fit, crew_form
from fullspread.library.files import BadInput, blaming, bundled_ids, locate, read_toml
from fullspread.library.folders import SCENARIOS
from fullspread.library.forms import Form
from fullspread.library.rulesets import load_rules
from fullspread.library.scenarios import ScenarioForm
from fullspread.library.settings import SETTINGS
from fullspread.library.setups import AnyScenario, scenario_form
from fullspread.library.ships import Sheet, fleet, load_ship
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules

Classes = Mapping[str, Sheet]

DISABLING = Rules().disabling_casualties


def as_written(form: Form) -> Data:
    """What its file states, with no default filled in."""
    return form.model_dump(by_alias=True, exclude_unset=True, exclude_none=True)


def blank_crew(game: str) -> Data:
    return {} if game == "quick" else {"class": "constitution-ii"}


def blank_scenario(game: str) -> Data:
    blue: Data = {"id": "blue", "name": "Blue", "ships": [{"id": "ship-1", "name": "Blue One"}]}
    red: Data = {"id": "red", "name": "Red", "ships": [{"id": "ship-2", "name": "Red One"}]}
    if game == "quick":
        red["ships"][0] |= {"look": "warbird", "skill": 4}
        return {"title": "A new fight", "game": game, "sides": [blue | {"players": True}, red]}
    blue["ships"][0] |= {"class": "constitution-ii", "at": [20, 24], "facing": "N"}
    red["ships"][0] |= {"class": "d-7m", "at": [20, 5], "facing": "S"}
    return {"title": "A new battle", "map": {"width": 40, "height": 30}, "sides": [blue, red]}


def settings_as_written(scenario: Data) -> dict[str, tuple[str, Field[Any]]]:
    """Each setting by name, with the key that the scenario has for it: perhaps a rule's id."""
    catalogue = SETTINGS[scenario.get("game", "tactical")]
    keys: dict[str, str] = {}
    for key, value in scenario.get("settings", {}).items():
        with suppress(BadInput):  # saving will say what is wrong
            keys |= dict.fromkeys(catalogue.checked({key: value}), key)
    return {name: (keys.get(name, name), setting) for name, setting in catalogue.fields.items()}


def classes_of(form: AnyScenario | Crew, beside: Path) -> Classes:
    """Those that it names and that can be read."""
    names = {ship.design for ship in form.ships()} if isinstance(form, ScenarioForm) else set()
    found = {}
    for name in {form.design} if isinstance(form, HexCrew) else names:
        with suppress(BadInput):
            found[name] = load_ship(name, beside)
    return found


def scenario_path(name: str) -> Path:
    """From a bundled one's id, or the name of one of the user's files."""
    return locate(name, "scenarios") if name in bundled_ids("scenarios") else SCENARIOS.path(name)


def open_scenario(name: str) -> tuple[AnyScenario, Classes]:
    """It may name a class that is gone, since the editor is where to mend that."""
    path = scenario_path(name)
    form = scenario_form(read_toml(path), str(path))
    return form, classes_of(form, path.parent)


def _design(name: str, classes: Classes, where: str) -> Design:
    if name not in classes:
        raise BadInput(f"{where}class: choose one from the list (found {name!r:.60}).")
    return classes[name].design(name, Charts())


def check_scenario(data: Data, label: str, source: str) -> AnyScenario:
    """`label` begins any complaint. `source` is the scenario that the editor opened, if any."""
    form, classes = scenario_form(data, label), fleet()
    with suppress(BadInput):
        classes |= open_scenario(source)[1]
    with blaming(label):
        with blaming("rules"):
            load_rules(form.rules)
        for name, value in form.settings.items():
            with blaming(f"settings {name}"):
                SETTINGS[form.game].checked({name: value})
        for s, side in enumerate(form.sides if isinstance(form, ScenarioForm) else [], 1):
            for n, ship in enumerate(side.ships, 1):
                where = f"sides #{s} ships #{n}"
                design = _design(ship.design, classes, f"{where} ")
                if ship.damage:
                    ship.damage.damage(where, design)
    return form


def check_crew(data: Data, label: str, own: Classes) -> Crew:
    crew = crew_form(data, label)
    if isinstance(crew, HexCrew):
        with blaming(label):
            design = _design(crew.design, {**fleet(), **own}, "")
            check_fit(crew, design, DISABLING)
    return crew
