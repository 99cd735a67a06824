"""Changes a set-up's ships and characters without editing a file, and says how two differ."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import NamedTuple

from fullspread.core.events import Data
from fullspread.library import scenarios
from fullspread.library.files import BadInput
from fullspread.library.forms import Form, fill
from fullspread.library.quick import crews
from fullspread.library.quick import scenarios as quick
from fullspread.library.settings import SETTINGS, Value
from fullspread.library.ships import fleet
from fullspread.tactical.crew import POSTS
from fullspread.tactical.narration import people

# By game and whether it is a character's: the form, and the fields that may be changed.
_FIELDS: dict[tuple[str, bool], tuple[type[Form], list[str]]] = {
    ("tactical", False): (scenarios.ShipForm, ["class", "crew_efficiency"]),
    ("tactical", True): (scenarios.CharacterForm, ["post", "skill", "dex", "luc", "end"]),
    ("quick", False): (quick.ShipForm, ["dice", "skill", "fore", "aft", "hull"]),
    ("quick", True): (crews.CharacterForm, ["dice", "skill"]),
}


class Member(NamedTuple):
    """A ship or a character. `data` is its own table in the set-up."""

    key: str
    side: str
    character: bool
    data: Data
    fields: list[str]


def roster(setup: Data) -> Iterator[Member]:
    """Each ship, followed by its characters."""
    ships, characters = (_FIELDS[setup["game"], kind][1] for kind in (False, True))
    for side in setup["scenario"]["sides"]:
        for ship in side["ships"]:
            yield Member(ship["id"], side["id"], False, ship, ships)
            for who in ship["characters"]:
                yield Member(f"{ship['id']}/{who['name']}", side["id"], True, who, characters)


def post_name(post: str) -> str:
    return people.post_name(post)


def field_name(field: str) -> str:
    return field.upper() if field in ("dex", "luc", "end") else field.replace("_", " ")


def choices(setup: Data, field: str) -> dict[str, str]:
    """A field's values with their names. A number has none."""
    if field == "class":
        listed = {id: sheet.name for id, sheet in fleet().items()}
        return listed | {id: sheet["name"] for id, sheet in setup["classes"].items()}
    return {post: post_name(post) for post in POSTS} if field == "post" else {}


def vary(setup: Data, changes: Mapping[str, Value]) -> Data:
    """A copy, with changes such as {"Okonkwo.post": "sickbay", "red.crew_efficiency": 70}."""
    if not changes:
        return setup
    setup = setup | {"scenario": deepcopy(setup["scenario"])}
    members = list(roster(setup))
    for key, value in changes.items():
        who, _, field = key.rpartition(".")
        if not who.strip():
            raise BadInput(f"Write a change as WHO.FIELD=VALUE, not {key!r}.")
        for member in _named(members, who.strip()):
            _change(setup, member, field.strip().lower().replace("-", "_"), str(value).strip())
    return setup


def _named(members: list[Member], who: str) -> list[Member]:
    """By its key, its side's id, its name, or failing those a part of its name."""
    wanted = who.lower()
    exact = [m for m in members if m.key == who]
    side = [m for m in members if m.side == wanted and not m.character]
    if exact or side:
        return exact or side
    found = [m for m in members if wanted in (m.key.lower(), m.data["name"].lower())]
    found = found or [m for m in members if wanted in m.data["name"].lower()]
    if not found:
        names = ", ".join(m.data["name"] for m in members[:20])
        raise BadInput(f"There is no side, ship or character {who!r}. The battle has {names}.")
    if len(found) > 1:
        raise BadInput(f"{who!r} could be any of: {', '.join(m.key for m in found[:10])}.")
    return found


def _change(setup: Data, member: Member, field: str, text: str) -> None:
    name = member.data["name"]
    if field not in member.fields:
        raise BadInput(f"{name} has no {field!r} to change. Use {', '.join(member.fields)}.")
    if field == "class":
        reclass(setup, member.data, text if text in setup["classes"] else text.lower())
        return
    value = int(text) if text.removeprefix("-").isdecimal() and len(text) < 9 else text
    form = _FIELDS[setup["game"], member.character][0]
    member.data.update(fill(form, member.data | {field: value}, name).model_dump(include={field}))


def reclass(setup: Data, ship: Data, design: str) -> None:
    """In place. A duel's ship and title, being named after the class, follow it."""
    # Only an id: a page must not be able to make the server read any file.
    if design not in setup["classes"]:
        sheet = fleet().get(design)
        if sheet is None:
            raise BadInput(f"There is no class {design!r}. `fullspread ships list` has the ids.")
        setup["classes"] = setup["classes"] | {design: sheet.model_dump()}
    scenario, classes = setup["scenario"], setup["classes"]
    leaders = [side["ships"][0] for side in scenario["sides"]]

    def duel_title() -> str:
        return " against ".join(classes[leader["class"]]["name"] for leader in leaders)

    is_duel, old = scenario["title"] == duel_title(), classes[ship["class"]]["name"]
    if ship["class"] != design:
        ship["class"], ship["damage"] = design, None
    if is_duel:
        scenario["title"] = duel_title()
        name = ship["name"].replace(old, classes[design]["name"])
        if name != ship["name"]:
            taken = name in [leader["name"] for leader in leaders]
            ship["name"] = (f"{ship['id'].capitalize()} {name}" if taken else name)[:60]


def contrasts(first: Data, second: Data) -> list[str]:
    """What the second set-up changes, in words."""

    def shown(setup: Data, field: str, value: Value) -> str:
        if field == "class":
            return str(setup["classes"][value]["name"])
        if isinstance(value, bool):
            return "on" if value else "off"
        return post_name(str(value)) if field == "post" else str(value)

    def contrast(what: str, field: str, old: Data, new: Data) -> list[str]:
        before, after = shown(first, field, old[field]), shown(second, field, new[field])
        return [f"{what}: {before} to {after}"] if old[field] != new[field] else []

    found = []
    for name, setting in SETTINGS[first["game"]].fields.items():
        what = f"{setting.metadata['rule']} {setting.metadata['about']}"
        found += contrast(what, name, first["settings"], second["settings"])
    for kind, charts in first.get("charts", {}).items():
        if second.get("charts", {}).get(kind, charts) != charts:
            found.append(f"Other {kind} charts")
    if _outline(first) != _outline(second):
        old, new = (setup["scenario"]["title"] for setup in (first, second))
        return [f"Another battle: {new}" if old != new else "Another version of the file", *found]
    for id, sheet in first.get("classes", {}).items():
        if second["classes"].get(id, sheet) != sheet:
            found.append(f"Another sheet for the class {sheet['name']}")
    for old, new in zip(roster(first), roster(second), strict=True):
        for field in old.fields:
            what = f"{old.data['name']}'s {field_name(field)}"
            found += contrast(what, field, old.data, new.data)
    return found


def _outline(setup: Data) -> Data:
    """The scenario, less what `contrasts` can put into words and what has no effect on play."""
    scenario = deepcopy(setup["scenario"])
    for member in roster(setup | {"scenario": scenario}):
        member.data.update(dict.fromkeys(member.fields + ([] if member.character else ["name"])))
    return {name: scenario.get(name) for name in ("map", "sides")}
