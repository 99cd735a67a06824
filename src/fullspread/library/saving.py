"""Writes a set-up out as a scenario file."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path

from fullspread.core.events import Data
from fullspread.library.files import BadInput, bundled_ids, write_new_toml
from fullspread.library.forms import fill
from fullspread.library.quick.scenarios import QuickScenarioForm
from fullspread.library.rulesets import load_rules, rule_choices
from fullspread.library.scenarios import ScenarioForm
from fullspread.library.ships import Sheet


def save_scenario(folder: Path, setup: Data, subtitle: str, levels: Mapping[str, str]) -> Path:
    """Under a name that no other file has. Ships that are not bundled go in `ships` beside it."""
    from fullspread.library.rewriting import laid_out

    scenario = deepcopy(setup["scenario"])
    scenario["rules"] = setup.get("rule_set", scenario["rules"]).lower()
    if scenario["rules"] not in rule_choices():
        raise BadInput("A scenario can name only a rule set that is in your `rules` folder.")
    usual = load_rules(scenario["rules"]).settings(setup["game"])
    scenario["settings"] = {k: value for k, value in setup["settings"].items() if value != usual[k]}
    scenario["title"] = f"{scenario['title'][:100]}: {subtitle}"[:200]
    files = {id: id for id in bundled_ids("ships")}
    for side in scenario["sides"]:
        side["captain"] = levels[side["id"]]
        for ship in side["ships"]:
            if "class" in ship:
                id = ship["class"]
                if id not in files:
                    sheet = fill(Sheet, setup["classes"][id], id).model_dump(exclude_none=True)
                    path = write_new_toml(folder / "ships", sheet["name"], sheet)
                    files[id] = f"ships/{path.name}"
                ship["class"] = files[id]
    form = QuickScenarioForm if setup["game"] == "quick" else ScenarioForm
    checked = fill(form, scenario, "The scenario")
    data = checked.model_dump(by_alias=True, exclude_defaults=True)
    for side, whole in zip(data["sides"], scenario["sides"], strict=True):
        for ship, its in zip(side["ships"], whole["ships"], strict=True):
            for who, sheet in zip(ship.get("characters", []), its["characters"], strict=True):
                who["skill"] = sheet["skill"]  # an officer must state it, even at the default
    return write_new_toml(folder, setup["scenario"]["title"], laid_out(data))
