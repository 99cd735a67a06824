"""Checks what an editor sends. Its classes must be listed ones, or named by the file it came from."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.crews import FORMS, Crew, HexCrew, check_fit
from fullspread.library.files import BadInput, blaming, read_toml
from fullspread.library.forms import Form, fill
from fullspread.library.scenarios import ScenarioForm
from fullspread.library.settings import SETTINGS
from fullspread.library.setups import AnyScenario, scenario_form
from fullspread.library.ships import Sheet, fleet, load_ship
from fullspread.tactical.design import Design
from fullspread.tactical.settings import Rules

Classes = Mapping[str, Sheet]


def as_written(form: Form) -> Data:
    """What its file states, with no default filled in."""
    return form.model_dump(by_alias=True, exclude_unset=True, exclude_none=True)


def classes_of(form: AnyScenario | Crew, beside: Path) -> dict[str, Sheet]:
    """Those that it names and that can be read."""
    ships: Iterable[object] = form.ships() if isinstance(form, ScenarioForm) else [form]
    found = {}
    for name in {getattr(ship, "design", "") for ship in ships} - {""}:
        with suppress(BadInput):
            found[name] = load_ship(name, beside)
    return found


def open_scenario(path: Path) -> tuple[AnyScenario, dict[str, Sheet]]:
    """It may name a class that is gone, since the editor is where to mend that."""
    form = scenario_form(read_toml(path), str(path))
    return form, classes_of(form, path.parent)


def _design(name: str, classes: Classes, where: str) -> Design:
    if name not in classes:
        raise BadInput(f"{where}class: choose one from the list (found {name!r:.60}).")
    return classes[name].design(name, Charts())


def check_scenario(data: Data, source: str, own: Classes) -> AnyScenario:
    form, classes = scenario_form(data, source), fleet() | dict(own)
    with blaming(source):
        for name, value in form.settings.items():
            with blaming(f"settings {name}"):
                SETTINGS[form.game].resolve("house", {name: value})
        for s, side in enumerate(form.sides if isinstance(form, ScenarioForm) else [], 1):
            for n, ship in enumerate(side.ships, 1):
                where = f"sides #{s} ships #{n}"
                design = _design(ship.design, classes, f"{where} ")
                if ship.damage:
                    ship.damage.damage(where, design)
    return form


def check_crew(data: Data, game: str, source: str, own: Classes) -> Crew:
    crew: Crew = fill(FORMS[game], data, source)  # type: ignore[assignment]
    if isinstance(crew, HexCrew):
        with blaming(source):
            design = _design(crew.design, fleet() | dict(own), "")
            check_fit(crew, design, Rules().disabling_casualties)
    return crew
