"""Puts a saved crew into a battle, and reads it out again afterwards.

A set-up notes under `crews`, by ship id, each crew's `file`, that file's `stamp` and its `data`.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from pydantic import TypeAdapter, ValidationError

from fullspread.core.battle import Battle, Ending
from fullspread.core.events import Data
from fullspread.core.words import counted
from fullspread.library.crews import FORMS, MAX_RECORD, HexCrew, aboard, check_fit, load_crew
from fullspread.library.drafts import as_written
from fullspread.library.files import BadInput, blaming
from fullspread.library.folders import CREWS
from fullspread.library.forms import Prose, Title, fill
from fullspread.library.quick.crews import CrewForm
from fullspread.library.quick.opposition import OUR_SHIP, Fight, arrange
from fullspread.library.settings import Value
from fullspread.library.setups import build_designs, set_up
from fullspread.library.ships import load_ship
from fullspread.library.variants import reclass
from fullspread.tactical.crew import SECTIONS
from fullspread.tactical.design import Design
from fullspread.tactical.ship import EXPLODED, FIGHTING


def ships_of(setup: Data) -> dict[str, Data]:
    ships = [ship for side in setup["scenario"]["sides"] for ship in side["ships"]]
    return {ship["id"]: ship for ship in ships + setup.get("arrivals", [])}


def enlist(setup: Data, files: Mapping[str, str]) -> Data:
    """A copy, with saved crews in place of the ships that have these ids.

    Each keeps that ship's position, its time of arrival and its part in the goals and briefings.
    """
    if not files:
        return setup
    setup = setup | {"scenario": deepcopy(setup["scenario"]), "crews": {}}
    ships = ships_of(setup)
    replaced = {id: ship["name"] for id, ship in ships.items() if id in files}
    for id, file in files.items():
        if id not in ships:
            raise BadInput(f"The battle has no ship {id!r:.60}. Its ships are {', '.join(ships)}.")
        stamp, crew = CREWS.stamp(file), load_crew(CREWS.path(file))
        if crew.game != setup["game"]:
            raise BadInput(f"{file} is a crew for the {crew.game} game, and this battle is not.")
        if isinstance(crew, HexCrew):
            with blaming(CREWS.path(file)):
                reclass(setup, ships[id], _add_class(setup, id, crew))
        ships[id].update({key: value for key, value in aboard(crew).items() if key != "class"})
        setup["crews"][id] = {"file": file, "stamp": stamp, "data": as_written(crew)}
    names = [ship["name"] for ship in ships.values()]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadInput(f"Two ships would be named {twice}. Put the crew in its namesake's place.")
    _reword(setup["scenario"], {old: ships[id]["name"] for id, old in replaced.items()}, names)
    return setup


def _reword(scenario: Data, renamed: dict[str, str], names: list[str]) -> None:
    """All at once and longest first, so that ships may swap names, and "Kite II" outlasts Kite."""
    choices = "|".join(map(re.escape, sorted({*renamed, *names}, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)")
    tips, sides = scenario.get("tips", {}), scenario["sides"]
    lines = [(scenario, "title"), *((goal, "text") for side in sides for goal in side["goals"])]
    prose = [(scenario, "summary"), *((side, "briefing") for side in sides)]
    for form, texts in [(Title, lines), (Prose, prose + [(tips, step) for step in tips])]:
        check = TypeAdapter[str](form).validate_python
        for table, key in texts:
            text = pattern.sub(lambda name: renamed.get(name[0], name[0]), table[key] or "")
            with suppress(ValidationError):  # one that would grow too long stays as it was
                table[key] = check(text)


def _add_class(setup: Data, id: str, crew: HexCrew) -> str:
    sheet, name = load_ship(crew.design, CREWS.place()).model_dump(), crew.design
    if setup["classes"].get(name, sheet) != sheet:  # the scenario has another file of that name
        name = f"{id}/{name}"
    setup["classes"] = setup["classes"] | {name: sheet}
    check_fit(crew, build_designs(setup)[name], setup["settings"]["disabling_casualties"])
    return name


def set_up_fight(fight: Fight, rules: str | None, changes: Mapping[str, Value]) -> Data:
    """With the saved crew that it names, if any."""
    if not fight.crew:
        return set_up(arrange(fight), rules, changes)
    named = CrewForm(name=load_crew(CREWS.path(fight.crew)).name)
    return enlist(set_up(arrange(fight, named), rules, changes), {OUR_SHIP: fight.crew})


def can_carry(status: str) -> bool:
    return status != EXPLODED


def survivor(setup: Data, battle: Battle, id: str) -> Data:
    """A crew file's data for a ship as the battle left it, which may be unfit to fight."""
    ship, outcome = ships_of(setup).get(id), battle.outcome()
    if outcome is None:
        raise BadInput("That battle is not over yet.")
    if ship is None:
        raise BadInput("That battle has no such ship.")
    ending = next(ending for ending in battle.endings() if ending.name == ship["name"])
    if not can_carry(ending.status):
        raise BadInput(f"{ship['name']} exploded, and cannot be carried into another battle.")
    crew = deepcopy(setup.get("crews", {}).get(id, {}).get("data")) or _unfiled(setup, ship)
    now = battle.to_data()["ships"][id]
    if setup["game"] == "quick":
        _bear_quick(crew, ship, now, setup["settings"]["salvos"])
    else:
        _bear(crew, build_designs(setup)[ship["class"]], now)
        _muster(crew, now, ending)
    verdict = "Drew" if not outcome.winner else "Won" if outcome.winner == ending.side else "Lost"
    length = counted(outcome.turns, "round" if setup["game"] == "quick" else "turn")
    notes = [f"{verdict} in {length}"] + [f"Ship {ending.status}"] * (ending.status != FIGHTING)
    notes += [f"{fate.name} died" for fate in ending.characters if fate.death]
    entry = {"title": setup["scenario"]["title"], "result": f"{'. '.join(notes)}."}
    crew["battles"] = [*crew.get("battles", []), entry][-MAX_RECORD:]
    return crew


def _unfiled(setup: Data, ship: Data) -> Data:
    form = FORMS[setup["game"]]
    known = {field.alias or name for name, field in form.model_fields.items()}
    crew = fill(form, {key: value for key, value in ship.items() if key in known}, ship["name"])
    data = crew.model_dump(by_alias=True, exclude_defaults=True)
    for who, sheet in zip(data.get("characters", []), ship["characters"], strict=True):
        who["skill"] = sheet["skill"]  # an officer must state it, even at the default
    return data


def _note(table: Data, key: str, value: object) -> None:
    """A file leaves out whatever is nil."""
    if value:
        table[key] = value
    else:
        table.pop(key, None)


def _note_damage(crew: Data, damage: Data) -> None:
    _note(crew, "damage", {name: value for name, value in damage.items() if value})


def _bear(crew: Data, design: Design, now: Data) -> None:
    engines = [full - left for full, left in zip(design.engines, now["engines"], strict=True)]
    systems = now["systems"]
    damage = {
        "superstructure": design.superstructure - now["superstructure"],
        "engines": engines if any(engines) else [],
        "casualties": now["casualties"],
        "marks": {
            id: min(2, system["marks"]) if id.startswith("weapon-") else system["marks"]
            for id, system in systems.items()
        },
        "out": [id for id, system in systems.items() if system["out"]],
        "breached": [SECTIONS[section] for section in now["breached"]],
    }
    _note_damage(crew, damage)


def _muster(crew: Data, now: Data, ending: Ending) -> None:
    """Where nobody dies, those who are out of action come through with 1 END."""
    living: list[Data] = []
    fallen = crew.get("fallen", [])
    people = crew.get("characters", [])
    for who, state, fate in zip(people, now["characters"], ending.characters, strict=True):
        left = 1 if state["lost"] else max(1, state["end"])
        _note(who, "wounds", 0 if fate.death else who["end"] - left)
        (fallen if fate.death else living).append(who)
    _note(crew, "characters", living)
    _note(crew, "fallen", fallen[-MAX_RECORD:])


def _bear_quick(crew: Data, ship: Data, now: Data, salvos: int) -> None:
    left = now["shields"] | {"hull": now["hull"]}
    damage = {part: min(ship[part], max(0, ship[part] - left[part])) for part in left}
    _note_damage(
        crew, damage | {"salvos": max(0, salvos - now["salvos"]), "systems": now["damaged"]}
    )
    for who in crew.get("characters", []):
        _note(who, "shaken", now["officers"][who["station"]]["shaken"])
