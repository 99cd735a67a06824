"""What the labels on a sheet stand for. A table's headings are labels too."""

import re
from functools import lru_cache
from typing import NamedTuple

from fullspread.library.importing.spellings import unmarked

_SAME = {
    **dict.fromkeys(("maximum", "maxi"), "max"),
    **{"pwr": "power", "mod": "modifier", "bonu": "modifier", "qty": "number", "no": "number"},
    **{"count": "number", "quantity": "number", "num": "number", "dmg": "damage"},
    **{
        "torp": "torpedo",
        "imp": "impulse",
        "ea": "each",
        "cloaking": "cloak",
        "torpedoe": "torpedo",
        "move": "movement",
        "mount": "arc",
    },
}
_FILLERS = {"unit", "available", "point", "pt", "data", "of", "the", "device", "and", "deflector"}
_NUMBERED = {"first": 1, "primary": 1, "1st": 1, "second": 2, "secondary": 2, "2nd": 2}
_NUMBERED |= {"third": 3, "3rd": 3} | {str(number): number for number in range(1, 61)}
FAMILIES = dict.fromkeys(("beam", "phaser", "disruptor", "laser", "blaster"), "beam")
FAMILIES |= {"torpedo": "photon", "missile": "missile"}
FAMILIES |= {kind: kind for kind in ("photon", "plasma", "cannon")}


def _table(**spellings: str) -> dict[str, str]:
    return {
        spelling.replace(" ", ""): field
        for field, listed in spellings.items()
        for spelling in listed.split(",")
    }


# A field that begins with "about_" heads a section, and may hold that section's main figure.
_SHIP = _table(
    name="name, ship, ship name, vessel, vessel name, designation",
    ship_class="class, ship class, class name",
    model="model, model number, mark, mk, variant",
    nickname="nickname, known as, code name",
    faction="faction, race, empire, government, navy, affiliation",
    role="role, ship type, hull type",
    crew="crew, crew size, total crew, complement, crew complement",
    superstructure="superstructure, ss, hull, structure, superstructure strength",
    damage_chart="damage chart, damage location chart, damage table, dc",
    total_power="total power, tpa, tpu, power total, total engine power",
    movement_ratio="movement ratio, mpr, movement, mp ratio, movement ratio unloaded, unloaded",
    warp_engines="number warp engine, warp engine number, warp number",
    warp_power_each=(
        "warp power, warp power each, warp engine power, warp engine power each, warp each,"
        "power per warp engine, warp power per engine, power per engine"
    ),
    impulse_power="impulse power, impulse engine power",
    stress_charts="stress chart, stress, warp stress chart, stress column",
    shield_ratio="shield ratio, spr, shield power ratio",
    max_shield="max shield, max shield power, shield max, shield max power, max shield strength",
    cloak_power="cloak power, cloak power requirement, cloak cost, power to cloak",
    integrity_field="integrity field, structural integrity field, sif",
    d="d, defense factor, defence factor",
    wdf="wdf, weapon damage factor, total wdf",
    combat_efficiency="combat efficiency, ce",
    doubts="doubt",
    about_warp="warp engine, warp, warp engine type, warp type, warp drive",
    about_impulse="impulse engine, impulse, impulse engine type, impulse type, impulse drive",
    about_cloak="cloak, cloak type",
    about_shields="shield, shield type",
    about_nothing="construction, other, equipment, engine power, weapon firing, id",
)
_WEAPON = _table(
    heading="",  # nothing but the family, as in "Beams"
    type="type, name, model",
    number="number",
    mounts="arc, firing arc",
    chart="chart, firing chart",
    max_power="max power, power range",
    power="power",
    power_to_arm="power to arm, arming power, arming cost, arm, to arm",
    damage="damage",
    bonus="damage modifier, modifier, range modifier",
    **{
        f"plus{n}": f"+{n}, plus {n}, damage modifier +{n}, modifier +{n}, +{n} range, damage +{n}"
        for n in (1, 2, 3)
    },
    spread="spread, spread size",
    kind="kind",
    noun="noun",
    wdf="wdf",
    standing="source",
)
# These could be about anything, so they count only inside their section.
_WITHIN = {
    "": _table(total_power="power"),
    "about_warp": _table(
        warp_engines="number, number engine", warp_power_each="power, power each, power output"
    ),
    "about_impulse": _table(impulse_power="power, power output"),
    "about_cloak": _table(
        cloak_power="power, power requirement, power required, power cost, cost, power to arm",
        about_cloak="type",
    ),
    "about_shields": _table(shield_ratio="ratio", max_shield="max power, max"),
}
_WEIGHTY = ("cloak", "requirement")
_VAGUE = {"type", "name", "model", "number", "power", "chart", "damage", "kind", "source"}


@lru_cache(maxsize=4096)
def _words(label: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unmarked(label[:100])).lower()
    spaced = re.sub(r"plus[ _]?(?=\d)", "+", spaced).replace("#", " number ")
    words = re.findall(r"\+\d|\d(?:st|nd|rd)|\d+|[^\W\d_]+", spaced)
    words = [re.sub(r"(?<=\w\w[^s])s$", "", word).replace("pts", "pt") for word in words]
    return tuple(_SAME.get(word, word) for word in words if word not in _FILLERS)


@lru_cache(maxsize=4096)
def _about_a_weapon(words: tuple[str, ...]) -> tuple[str, int, str]:
    """Its family ("any" for just a weapon, or else empty), its number, and the rest."""
    family = next((FAMILIES[word] for word in words if word in FAMILIES), "")
    if not (family or "weapon" in words):
        return "", 1, "".join(words)
    number = next((_NUMBERED[word] for word in words if word in _NUMBERED), 1)
    rest = "".join(w for w in words if w not in FAMILIES and w not in _NUMBERED and w != "weapon")
    # In "Beam #2 Type", the sign is not the count.
    return family or "any", number, rest if rest in _WEAPON else rest.removeprefix("number")


@lru_cache(maxsize=4096)
def is_known(label: str) -> bool:
    words = _words(label)
    spelling = "".join(words)
    tables = (_SHIP, *_WITHIN.values())
    return bool(words) and (
        any(spelling in table for table in tables) or _about_a_weapon(words)[2] in _WEAPON
    )


@lru_cache(maxsize=4096)
def ship_field(label: str) -> str:
    """Empty unless it means the same wherever it stands."""
    return _SHIP.get("".join(_words(label)), "")


def _slips(spelling: str) -> set[str]:
    return {spelling, *(spelling[:at] + spelling[at + 1 :] for at in range(len(spelling)))}


_SLIPS = {slip for known in (*_SHIP, *_WEAPON) if len(known) > 6 for slip in _slips(known)}


@lru_cache(maxsize=4096)
def seems_to_matter(label: str) -> bool:
    """For an unknown label: it is a letter away from a known one, or names a weapon or a cloak."""
    words = _words(label)
    named = len(words) < 6 and any(word in FAMILIES or word in _WEIGHTY for word in words)
    return named or not _SLIPS.isdisjoint(_slips(_about_a_weapon(words)[2]))


class Key(NamedTuple):
    """`weapon` counts from 1, and is 0 for a field of the ship itself."""

    field: str
    weapon: int = 0
    family: str = ""


class Labeller:
    """Follows one ship's labels in order, since "Number" depends on what came before it."""

    def __init__(self) -> None:
        self.section = ""
        self.weapons: list[tuple[str, set[str]]] = []  # each one's family, and its fields so far
        self.places: dict[tuple[str, int], int] = {}
        self.current = 0

    def key(self, label: str) -> Key | None:
        words = _words(label)
        spelling = "".join(words)
        if not words:
            return None
        if spelling in _WITHIN.get(self.section, {}):
            return Key(_WITHIN[self.section][spelling])
        if spelling in _SHIP:
            field = _SHIP[spelling]
            if field.startswith("about_") or field == "combat_efficiency":
                self.section = field
            elif self.section == "weapon":
                self.section = "about_nothing"
            return Key(field)
        family, number, rest = _about_a_weapon(words)
        if rest not in _WEAPON:
            return None
        if family:
            self.section = "weapon"
            self.current = self.places.get((family, number), 0)
        elif rest in _VAGUE and self.section != "weapon":
            return None
        field = _WEAPON[rest]
        if not self.current or field in self.weapons[self.current - 1][1] & {"type", "heading"}:
            family = family or (self.weapons[self.current - 1][0] if self.current else "any")
            self.weapons.append((family, set()))
            self.current = self.places[family, number] = len(self.weapons)
        family, fields = self.weapons[self.current - 1]
        fields.add(field)
        return Key(field, self.current, family)
