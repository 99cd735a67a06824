"""Ship sheets: the file format, its cross-checks, and the engine's Design from a sheet."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from fullspread.library.charts import Charts
from fullspread.library.files import BadInput, blaming, bundled, bundled_ids, locate, read_toml
from fullspread.library.forms import Form, Name, Prose, fill
from fullspread.tactical.arcs import ARCS
from fullspread.tactical.design import BEAM, Bank, Design, WeaponType

MAX_WEAPONS = 60
MAX_MOVEMENT = 30


def _pair(text: str, pattern: str, example: str) -> tuple[int, int]:
    found = re.fullmatch(pattern, text.replace(" ", ""))
    if not found:
        raise ValueError(f'write it like "{example}"')
    return int(found[1]), int(found[2])


def _ratio(text: str) -> tuple[int, int]:
    return _pair(text, r"([1-9]\d?)/([1-9]\d?)", "4/1")


def _band(text: str) -> tuple[int, int]:
    return _pair(text, r"([1-9]\d?)-([1-9]\d?)", "1-10")


def _mounts(text: str) -> list[tuple[int, tuple[str, ...]]]:
    banks = []
    for mount in text.lower().split() or [""]:
        count, _, arcs = mount.partition("x")
        if not re.fullmatch("[1-9]", count) or not set(arcs.split("/")) <= set(ARCS):
            raise ValueError(f'write mounts like "2xf 1xp/a", with the arcs {", ".join(ARCS)}')
        banks.append((int(count), tuple(arcs.split("/"))))
    return banks


Ratio = Annotated[str, AfterValidator(lambda text: _ratio(text) and text)]
Band = Annotated[str, AfterValidator(lambda text: _band(text) and text)]
Mounts = Annotated[str, AfterValidator(lambda text: _mounts(text) and text)]
Points = Annotated[int, Field(ge=0, le=1000)]


class Armament(Form):
    """A known `type` fills in its own figures; any that the sheet gives win."""

    type: Name
    mounts: Mounts
    kind: Literal["beam", "photon", "plasma", "cannon"]
    noun: Name = "weapon"
    chart: str
    max_power: Points = 0
    bonus: dict[Literal["plus1", "plus2", "plus3"], Band] = {}
    power_to_arm: Points = 0
    damage: Points | list[Points] = 0
    spread: int = Field(default=1, ge=1, le=10)
    wdf: float | None = None
    standing: Name = "from the sheet"

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "type" not in data:
            return data
        known = {name.lower(): figures for name, figures in bundled("weapons.toml").items()}
        figures = known.get(str(data["type"]).lower(), {})
        if not figures and "kind" not in data:
            raise ValueError(f"{data['type']!r} is not a known type, so give its kind and figures")
        return {**figures, **data}

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for figure in ["max_power"] if self.kind == BEAM else ["power_to_arm", "damage"]:
            if not getattr(self, figure):
                raise ValueError(f"a {self.kind} weapon needs {figure}")
        if self.spread > 1 and self.kind != "photon":
            raise ValueError("only a photon launcher fires spreads")
        return self

    def banks(self, charts: Charts) -> list[Bank]:
        to_hit = charts.firing(self.chart)
        damage = [self.damage] * len(to_hit) if isinstance(self.damage, int) else self.damage
        if self.kind == BEAM:
            damage = [0] * len(to_hit)
            for bonus, band in self.bonus.items():
                near, far = _band(band)
                if not near <= far <= len(to_hit):
                    raise BadInput(
                        f"{self.type}'s {bonus} is for ranges {band}, "
                        f"but chart {self.chart} runs from 1 to {len(to_hit)}."
                    )
                damage[near - 1 : far] = [int(bonus[-1])] * (far - near + 1)
        if len(damage) != len(to_hit):
            raise BadInput(
                f"{self.type} lists damage for {len(damage)} ranges, "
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
        return [Bank(kind, count, arcs) for count, arcs in _mounts(self.mounts)]


class Sheet(Form):
    name: Name
    nickname: Name | None = None
    faction: Name = "Independent"
    role: Name = "Ship"
    crew: int | None = Field(default=None, ge=0)
    superstructure: int = Field(ge=1, le=1000)
    damage_chart: str
    total_power: int = Field(ge=1, le=1000)
    warp_engines: int = Field(ge=0, le=6)
    warp_power_each: Points
    impulse_power: Points
    movement_ratio: Ratio
    stress_charts: str | None = None
    shield_ratio: Ratio
    max_shield: Points
    cloak_power: Points | None = None
    integrity_field: Points | None = None
    d: float | None = Field(default=None, allow_inf_nan=False)
    wdf: float | None = Field(default=None, allow_inf_nan=False)
    combat_efficiency: float | None = Field(default=None, allow_inf_nan=False)
    doubts: list[Prose] = []
    weapons: list[Armament] = []

    @model_validator(mode="after")
    def _cross_check(self) -> Self:
        engines = self.warp_engines * self.warp_power_each + self.impulse_power
        if engines != self.total_power:
            raise ValueError(f"total_power is {self.total_power}, but the engines give {engines}")
        power, points = _ratio(self.movement_ratio)
        if self.total_power * points // power > MAX_MOVEMENT:
            raise ValueError(f"movement_ratio buys more than the limit of {MAX_MOVEMENT} points")
        if self.count(beams=True) + self.count(beams=False) > MAX_WEAPONS:
            raise ValueError(f"weapons: a ship may carry {MAX_WEAPONS} at most")
        if self.stress_charts is not None and self.stress_charts.count("/") != 1:
            raise ValueError("stress_charts: write the engine's and the hull's, like \"G/L\"")
        return self

    def count(self, beams: bool) -> int:
        chosen = [arms for arms in self.weapons if (arms.kind == BEAM) == beams]
        return sum(count for arms in chosen for count, _ in _mounts(arms.mounts))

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
            "combat_efficiency": self.combat_efficiency,
        }

    def design(self, id: str, charts: Charts) -> Design:
        stress: list[tuple[int, ...]] = [(0,) * 11] * 2
        if self.stress_charts:
            stress = [charts.stress(name.strip()) for name in self.stress_charts.split("/")]
        return Design(
            id=id,
            name=self.name,
            faction=self.faction,
            station=self.damage_chart.lower() == "station",
            superstructure=self.superstructure,
            casualty_percent=charts.casualty_percent(self.superstructure),
            damage_chart=charts.damage(self.damage_chart),
            engines=(*[self.warp_power_each] * self.warp_engines, self.impulse_power),
            engine_stress=stress[0],
            hull_stress=stress[1],
            movement_ratio=_ratio(self.movement_ratio),
            shield_ratio=_ratio(self.shield_ratio),
            max_shield=self.max_shield,
            cloak_power=self.cloak_power or 0,
            field_rating=self.integrity_field or 0,
            banks=tuple(bank for arms in self.weapons for bank in arms.banks(charts)),
        )


def load_ship(name: str, beside: Path = Path()) -> Sheet:
    """A bundled ship by its id, or a ship file."""
    path = locate(name, "ships", beside)
    sheet = fill(Sheet, read_toml(path), str(path))
    with blaming(path):
        sheet.design(name, Charts())
    return sheet


@cache
def fleet() -> dict[str, Sheet]:
    """Shared between callers, so not to be changed."""
    return {id: load_ship(id) for id in bundled_ids("ships")}
