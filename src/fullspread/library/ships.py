"""Ship sheets: the file format, its cross-checks, and the engine's Design from a sheet."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.files import BadInput, blaming, bundled, bundled_ids, locate, read_toml
from fullspread.library.forms import Form, Name, Prose, fill
from fullspread.library.holdings import Holding
from fullspread.tactical.arcs import ARCS
from fullspread.tactical.design import BEAM, Bank, Design, WeaponType

MAX_WEAPONS = 60
MAX_MOVEMENT = 30
_SOURCED = ("kind", "chart", "max_power", "bonus", "power_to_arm", "damage")


def _pair(text: str, pattern: str, example: str) -> tuple[int, int]:
    found = re.fullmatch(pattern, text.replace(" ", ""))
    if not found:
        raise ValueError(f'write it like "{example}"')
    return int(found[1]), int(found[2])


@lru_cache(maxsize=256)
def _ratio(text: str) -> tuple[int, int]:
    return _pair(text, r"([1-9]\d?)/([1-9]\d?)", "4/1")


def _band(text: str) -> tuple[int, int]:
    return _pair(text, r"([1-9]\d?)-([1-9]\d?)", "1-10")


@lru_cache(maxsize=4096)
def read_mounts(text: str) -> tuple[tuple[int, tuple[str, ...]], ...]:
    banks = []
    for mount in text.lower().split() or [""]:
        count, _, arcs = mount.partition("x")
        if not re.fullmatch("[1-9]", count) or not set(arcs.split("/")) <= set(ARCS):
            raise ValueError(f'write mounts like "2xf 1xp/a", with the arcs {", ".join(ARCS)}')
        banks.append((int(count), tuple(arcs.split("/"))))
    return tuple(banks)


Ratio = Annotated[str, AfterValidator(lambda text: _ratio(text) and text)]
Band = Annotated[str, AfterValidator(lambda text: _band(text) and text)]
Mounts = Annotated[str, AfterValidator(lambda text: read_mounts(text) and text)]
Points = Annotated[int, Field(ge=0, le=1000)]
Measure = Annotated[float, Field(ge=0, le=1_000_000)]


@cache
def _weapon_types() -> dict[str, Data]:
    return {name.lower(): figures for name, figures in bundled("weapons.toml").items()}


def known_figures(weapon_type: str) -> Data:
    """Empty for a type that is not bundled."""
    return _weapon_types().get(weapon_type.lower(), {})


class Armament(Form):
    """A known `type` fills in its own figures; any that the sheet gives win."""

    type: Name
    mounts: Mounts
    kind: Literal["beam", "photon", "plasma", "cannon"]
    noun: Name = "weapon"
    chart: str
    max_power: Points = Field(default=0, validate_default=True)
    bonus: dict[Literal["plus1", "plus2", "plus3"], Band] = {}
    power_to_arm: Points = Field(default=0, validate_default=True)
    damage: Points | list[Points] = Field(default=0, validate_default=True)
    spread: int = Field(default=1, ge=1, le=10)
    wdf: Measure | None = None
    standing: Name = "from the sheet"

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "type" not in data:
            return data
        figures = known_figures(str(data["type"]))
        if not figures and "kind" not in data:
            raise ValueError(f"{data['type']!r} is not a known type, so give its kind and figures")
        if any(data.get(name, figures.get(name)) != figures.get(name) for name in _SOURCED):
            figures = {name: value for name, value in figures.items() if name != "standing"}
        return {**figures, **data}

    @field_validator("max_power", "power_to_arm", "damage")
    @classmethod
    def _needed(cls, value: Any, info: ValidationInfo) -> Any:
        kind = info.data.get("kind")
        if kind and not value and (kind == BEAM) == (info.field_name == "max_power"):
            raise ValueError(f"a {kind} weapon needs {info.field_name}")
        return value

    @field_validator("spread")
    @classmethod
    def _photons_only(cls, spread: int, info: ValidationInfo) -> int:
        if spread > 1 and info.data.get("kind", "photon") != "photon":
            raise ValueError("only a photon launcher fires spreads")
        return spread

    def count(self) -> int:
        return sum(count for count, _ in read_mounts(self.mounts))

    def banks(self, charts: Charts) -> list[Bank]:
        """A complaint begins with its field."""
        with blaming("chart"):
            to_hit = charts.firing(self.chart)
        damage = [self.damage] * len(to_hit) if isinstance(self.damage, int) else self.damage
        if self.kind == BEAM:
            damage = [0] * len(to_hit)
            for bonus, band in self.bonus.items():
                near, far = _band(band)
                if not near <= far <= len(to_hit):
                    raise BadInput(
                        f"bonus {bonus}: {self.type}'s +{bonus[-1]} is for ranges {band}, "
                        f"but chart {self.chart} runs from 1 to {len(to_hit)}."
                    )
                if any(damage[near - 1 : far]):
                    raise BadInput(f"bonus {bonus}: ranges {band} overlap another band.")
                damage[near - 1 : far] = [int(bonus[-1])] * (far - near + 1)
        if len(damage) != len(to_hit):
            raise BadInput(
                f"damage: {self.type} lists damage for {len(damage)} ranges, "
                f"but chart {self.chart} has {len(to_hit)}."
            )
        kind = WeaponType(
            id=self.type,
            kind=self.kind,
            noun=self.noun,
            chart=self.chart.upper(),
            to_hit=to_hit,
            damage=tuple(damage),
            max_power=self.max_power,
            power_to_arm=self.power_to_arm,
            spread=self.spread,
        )
        return [Bank(kind, count, arcs) for count, arcs in read_mounts(self.mounts)]


class Sheet(Form):
    name: Name
    nickname: Name | None = None
    faction: Name = "Independent"
    role: Name = "Ship"
    crew: int | None = Field(default=None, ge=0, le=1_000_000_000)
    superstructure: int = Field(ge=1, le=1000)
    damage_chart: str
    warp_engines: int = Field(ge=0, le=6)
    warp_power_each: Points
    impulse_power: Points
    total_power: int = Field(ge=1, le=1000)
    movement_ratio: Ratio
    stress_charts: str | None = None
    shield_ratio: Ratio
    max_shield: Points
    cloak_power: Points | None = None
    integrity_field: Points | None = None
    d: Measure | None = None
    wdf: Measure | None = None
    combat_efficiency: Measure | None = None
    doubts: list[Prose] = []
    weapons: list[Armament] = []

    @field_validator("total_power")
    @classmethod
    def _from_the_engines(cls, total: int, info: ValidationInfo) -> int:
        parts = [info.data.get(f) for f in ("warp_engines", "warp_power_each", "impulse_power")]
        count, each, impulse = (part or 0 for part in parts)
        if None not in parts and (given := count * each + impulse) != total:
            raise ValueError(f"the engines give {given} power, as {count} x {each} + {impulse}")
        return total

    @field_validator("movement_ratio")
    @classmethod
    def _not_too_fast(cls, ratio: str, info: ValidationInfo) -> str:
        power, points = _ratio(ratio)
        if info.data.get("total_power", 0) * points // power > MAX_MOVEMENT:
            raise ValueError(f"it buys more than the limit of {MAX_MOVEMENT} points")
        return ratio

    @field_validator("stress_charts")
    @classmethod
    def _both_charts(cls, charts: str | None) -> str | None:
        if charts is not None and charts.count("/") != 1:
            raise ValueError("write the engine's and the hull's, like \"G/L\"")
        return charts

    @field_validator("weapons")
    @classmethod
    def _not_too_many(cls, weapons: list[Armament]) -> list[Armament]:
        if sum(arms.count() for arms in weapons) > MAX_WEAPONS:
            raise ValueError(f"a ship may carry {MAX_WEAPONS} at most")
        return weapons

    def count(self, beams: bool) -> int:
        return sum(arms.count() for arms in self.weapons if (arms.kind == BEAM) == beams)

    def defence(self) -> float:
        """An estimate of D."""
        (cost, points), (power, hexes) = _ratio(self.shield_ratio), _ratio(self.movement_ratio)
        speed = self.total_power * hexes / power
        return round(1.43 * (self.superstructure + speed * points / cost + self.max_shield), 1)

    def firepower(self) -> float | None:
        """WDF from the weapons, if each has one."""
        if any(arms.wdf is None for arms in self.weapons):
            return None
        total = sum((arms.wdf or 0) * arms.count() for arms in self.weapons)
        return round(total * 1.5 if self.cloak_power and self._romulan() else total, 1)

    def _romulan(self) -> bool:
        """Most sheets name no faction, but their weapons tell."""
        if self.faction != Sheet.model_fields["faction"].default:
            return self.faction.lower().startswith("romulan")
        return all(arms.type.upper().startswith(("RB-", "RP-", "RPL-")) for arms in self.weapons)

    def efficiency(self) -> float | None:
        """Combat efficiency. What the sheet does not state is worked out."""
        if self.combat_efficiency is not None:
            return self.combat_efficiency
        wdf = self.firepower() if self.wdf is None else self.wdf
        return None if wdf is None else round((self.d or self.defence()) * wdf / 100, 1)

    def outline(self, id: str) -> dict[str, Any]:
        return {
            "id": id,
            "name": self.name,
            "superstructure": self.superstructure,
            "total_power": self.total_power,
            "beams": self.count(beams=True),
            "missiles": self.count(beams=False),
            "max_shield": self.max_shield,
            "cloak_power": self.cloak_power,
            "combat_efficiency": self.efficiency(),
        }

    def design(self, id: str, charts: Charts) -> Design:
        stress: list[tuple[int, ...]] = [(0,) * 11] * 2
        if self.stress_charts:
            with blaming("stress_charts"):
                stress = [charts.stress(name.strip()) for name in self.stress_charts.split("/")]
        with blaming("damage_chart"):
            damage_chart = charts.damage(self.damage_chart)
        banks: list[Bank] = []
        for number, arms in enumerate(self.weapons, 1):
            try:
                banks += arms.banks(charts)
            except BadInput as error:
                raise BadInput(f"weapons #{number} {error}") from error
        return Design(
            id=id,
            name=self.name,
            faction=self.faction,
            station=self.damage_chart.lower() == "station",
            superstructure=self.superstructure,
            casualty_percent=charts.casualty_percent(self.superstructure),
            damage_chart=damage_chart,
            engines=(*[self.warp_power_each] * self.warp_engines, self.impulse_power),
            engine_stress=stress[0],
            hull_stress=stress[1],
            movement_ratio=_ratio(self.movement_ratio),
            shield_ratio=_ratio(self.shield_ratio),
            max_shield=self.max_shield,
            cloak_power=self.cloak_power or 0,
            field_rating=self.integrity_field or 0,
            banks=tuple(banks),
        )


def check_ship(data: Data, source: str) -> Sheet:
    sheet = fill(Sheet, data, source)
    with blaming(source):
        sheet.design("", Charts())
    return sheet


def load_ship(name: str, beside: Path = Path()) -> Sheet:
    """A bundled ship or one of the user's by its id, or a ship file."""
    path = locate(name, "ships", beside)
    return check_ship(read_toml(path), str(path))


@cache
def bundled_fleet() -> dict[str, Sheet]:
    """Shared between callers, so not to be changed."""
    return {id: load_ship(id) for id in bundled_ids("ships")}


OWN_SHIPS = Holding("ships", check_ship)


def fleet() -> dict[str, Sheet]:
    """Every ship by its id: the bundled ones, then those of the user's that can be read."""
    return bundled_fleet() | OWN_SHIPS.read()[0]


def is_ship_id(name: str) -> bool:
    """A page may name only these, so that it cannot make the server read any other file."""
    return name in bundled_ids("ships") or name in OWN_SHIPS.files()
