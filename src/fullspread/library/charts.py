"""The firing, stress, casualty and damage charts."""

from functools import cache
from typing import Any

from fullspread.core.events import Data
from fullspread.library.files import BadInput, bundled
from fullspread.tactical.design import Location

_ENGINES = ("port_warp", "starboard_warp", "either_warp", "impulse")
_CREWED = ("superstructure", "superstructure/2", "engineering", "bridge")
LOCATIONS = (
    *("shield_generator", "sensors", "beam_weapon", "missile_weapon"),
    *(f"{engine}{half}" for engine in _ENGINES for half in ("", "/2")),
    *(
        f"{place}{casualties}"
        for place in (*_CREWED, *(f"{engine}+superstructure" for engine in _ENGINES))
        for casualties in ("", " C", " 2C")
    ),
)


def location_name(location: str) -> str:
    words = location.replace("_", " ").replace("/2", " \N{VULGAR FRACTION ONE HALF}")
    return words[0].upper() + words[1:].replace("+", " + ")


class Charts:
    """A battle keeps its own copy of `data`, so that a corrected chart never alters it."""

    def __init__(self, data: Data | None = None) -> None:
        self.data = data or bundled("charts.toml")

    def _row(self, kind: str, name: str) -> Any:
        for known, row in self.data[kind].items():
            if known.lower() == name.lower():
                return row
        choices = ", ".join(self.data[kind])
        raise BadInput(f"There is no {kind} chart {name!r}. The charts are {choices}.")

    def firing(self, name: str) -> tuple[int, ...]:
        return tuple(self._row("firing", name))

    def stress(self, name: str) -> tuple[int, ...]:
        return tuple(self._row("stress", name))

    def casualty_percent(self, superstructure: int) -> int:
        rows = self.data["casualties"]
        return int(rows[max((k for k in rows if int(k) <= superstructure), key=int)])

    def damage_rows(self, name: str) -> dict[str, list[str]]:
        """By shield, or else under "any"."""
        return dict(self._row("damage", name))

    def damage(self, name: str) -> tuple[tuple[Location, ...], ...]:
        chart = self.damage_rows(name)
        rows = [chart.get("any") or chart[str(shield)] for shield in range(1, 7)]
        return tuple(tuple(_location(text) for text in row) for row in rows)


@cache
def _location(text: str) -> Location:
    place, _, casualties = text.partition(" ")
    part = place.removesuffix("/2").removesuffix("+superstructure")
    return Location(part, place.endswith("/2"), "+" in place, ["", "C", "2C"].index(casualties))
