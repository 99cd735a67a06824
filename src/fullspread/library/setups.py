"""A set-up is all that a battle starts from, as plain data that stands on its own: the scenario,
its ships' sheets, the charts and every setting. Battles are built from it and records keep it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from fullspread.core.battle import Battle
from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.files import BadInput, blaming, bundled_ids, locate, own_files, read_toml
from fullspread.library.forms import fill
from fullspread.library.quick import scenarios as quick
from fullspread.library.rulesets import RuleSet, load_rules
from fullspread.library.scenarios import ArrivalForm, ScenarioForm
from fullspread.library.settings import RULE_SETS, SETTINGS, Value
from fullspread.library.ships import Sheet, is_ship_id, load_ship
from fullspread.tactical.design import Design
from fullspread.tactical.scenario import Scenario
from fullspread.tactical.settings import Rules

AnyScenario = ScenarioForm | quick.QuickScenarioForm


def scenario_form(data: Data, source: str) -> AnyScenario:
    if data.get("game", "tactical") == "tactical":
        return fill(ScenarioForm, data, source)
    if data["game"] == "quick":
        return fill(quick.QuickScenarioForm, data, source)
    raise BadInput(f"{source}: game: use tactical or quick (found {data['game']!r:.60}).")


def load_scenario(name: str) -> AnyScenario:
    """A bundled scenario by its id, or a scenario file."""
    path = locate(name, "scenarios")
    form = scenario_form(read_toml(path), str(path))
    with blaming(path):
        load_rules(form.rules).settings(form.game, form.settings)
        for design in _classes(form):
            locate(design, "ships")
        for ship in form.ships() if isinstance(form, ScenarioForm) else []:
            if ship.damage:  # it can be checked only against the ship's class
                ship.deployment("", load_ship(ship.design, path.parent).design("", Charts()))
    return form


def _classes(form: AnyScenario) -> list[str]:
    ships = form.ships() if isinstance(form, ScenarioForm) else []
    return list(dict.fromkeys(ship.design for ship in ships))


def scenarios() -> dict[str, AnyScenario]:
    return {id: load_scenario(id) for id in bundled_ids("scenarios")}


def duel(blue: str, red: str) -> ScenarioForm:
    """Two ships, bows on, 20 hexes apart in the middle of the map."""
    names = [load_ship(blue).name, load_ship(red).name]
    title = f"{names[0]} against {names[1]}"
    if names[0] == names[1]:
        names = [f"Blue {names[0]}"[:60], f"Red {names[1]}"[:60]]
    sides = [
        {
            "id": side,
            "name": side.capitalize(),
            "ships": [{"id": side, "name": name, "class": design, "at": [30, row], "facing": way}],
        }
        for side, name, design, row, way in [
            ("blue", names[0], blue, 40, "N"),
            ("red", names[1], red, 20, "S"),
        ]
    ]
    return fill(ScenarioForm, {"title": title, "sides": sides}, "the duel")


def prepare(
    battle: list[str], rules: str | None = None, changes: Mapping[str, Value] | None = None
) -> Data:
    """The set-up for a scenario id or file, or for two ship ids or files."""
    if len(battle) == 2:
        return set_up(duel(battle[0], battle[1]), rules, changes)
    if len(battle) != 1 or (is_ship_id(name := battle[0].lower()) and not _is_scenario(name)):
        raise BadInput("Name one scenario, or two ships for a duel.")
    beside = locate(battle[0], "scenarios").parent
    return set_up(load_scenario(battle[0]), rules, changes, beside)


def _is_scenario(id: str) -> bool:
    return id in bundled_ids("scenarios") or id in own_files("scenarios")[0]


def set_up(
    form: AnyScenario,
    rules: str | None = None,
    changes: Mapping[str, Value] | None = None,
    beside: Path = Path(),
) -> Data:
    """`rules` replaces the scenario's rule set, and `changes` go over its own settings."""
    rule_set = load_rules(rules or form.rules)
    setup: Data = {
        "game": form.game,
        "scenario": form.model_dump(by_alias=True),
        "settings": rule_set.settings(form.game, form.settings, changes or {}),
    }
    if (chosen := rules or form.rules).lower() not in RULE_SETS:
        setup["rule_set"] = chosen  # only so that it can be named if the scenario is saved
    if form.rules not in RULE_SETS:  # a set-up must not need the rule set's file again
        setup["scenario"]["rules"] = rule_set.start_from
    if isinstance(form, ScenarioForm):
        setup["classes"] = {name: load_ship(name, beside).model_dump() for name in _classes(form)}
        setup["charts"] = rule_set.charts().data
        if rule_set.firing:
            build_designs(setup)
    return setup


def reread(setup: Data) -> Data:
    """A saved set-up, checked, and with the default for any field or setting that it lacks."""
    form = scenario_form(setup["scenario"], "the scenario")
    usual = {name: setting.default for name, setting in SETTINGS[form.game].fields.items()}
    if isinstance(form, ScenarioForm):
        fill(RuleSet, {"name": "Saved", **setup["charts"]}, "the charts")
    scenario = form.model_dump(by_alias=True)
    return setup | {"scenario": scenario, "settings": usual | setup["settings"]}


def build_designs(setup: Data) -> dict[str, Design]:
    charts = Charts(setup["charts"])
    designs = {}
    for name, data in setup["classes"].items():
        sheet = fill(Sheet, data, name)
        with blaming(f"{sheet.name} does not fit these rules' charts"):
            designs[name] = sheet.design(name, charts)
    return designs


def build_scenario(setup: Data) -> Scenario:
    designs = build_designs(setup)
    settings: dict[str, Any] = setup["settings"]
    form = fill(ScenarioForm, setup["scenario"], "the scenario")
    scenario = form.scenario(designs, Rules(**settings))
    arrivals = [fill(ArrivalForm, ship, "the new ship") for ship in setup.get("arrivals", [])]
    ships = [ship.deployment(ship.side, designs[ship.design]) for ship in arrivals]
    miniatures = setup.get("miniatures", False)
    return replace(scenario, ships=(*scenario.ships, *ships), miniatures=miniatures)


def battle_maker(
    setup: Data, narrated: bool = True, ask_routine: bool = True
) -> Callable[[], Battle]:
    """It reads the set-up once, for any number of battles."""
    if setup["game"] == "quick":
        from fullspread.quick.battle import QuickBattle

        return partial(QuickBattle, quick.build_scenario(setup), narrated)
    from fullspread.tactical.battle import TacticalBattle

    return partial(TacticalBattle, build_scenario(setup), narrated, ask_routine)


def new_battle(setup: Data, narrated: bool = True, ask_routine: bool = True) -> Battle:
    return battle_maker(setup, narrated, ask_routine)()


def resumer(make: Callable[[], Battle], snapshot: Data) -> Callable[[], Battle]:
    """Makes battles that go on from a table's snapshot, with computers in the people's places.

    Orders that were given stand. So do any spare consoles that people brought to a quick fight.
    """
    from fullspread.quick.names import SPARE_CONSOLES

    battle = make()
    battle.restore(snapshot)
    spares = {
        id: {console: "computer" for console in ship.get("people", ()) if console in SPARE_CONSOLES}
        for id, ship in snapshot["ships"].items()
    }
    battle.occupy(spares)
    start = battle.to_data()

    def resume() -> Battle:
        battle = make()
        battle.restore(start)
        return battle

    return resume
