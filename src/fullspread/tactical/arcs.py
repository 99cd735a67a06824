"""T1: firing arcs, and which shield a line strikes.

Shields are held by index, one less than the rulebook's number.
"""

from typing import Final

from fullspread.core.hexes import wedge
from fullspread.tactical.settings import Rules

SHIELD_NAMES: Final = (
    "forward-port",
    "forward",
    "forward-starboard",
    "aft-starboard",
    "aft",
    "aft-port",
)
FORWARD: Final = 1
ARCS: Final = ("f", "p", "s", "a", "arc1", "arc2", "arc3")

_STARBOARD: Final = sum(1 << code for code in range(1, 12))


def arc_mask(arcs: tuple[str, ...], rules: Rules) -> int:
    """The bearings, from the bow, that these arcs cover."""
    mask = 0
    for arc in arcs:
        if arc == "s":
            mask |= _STARBOARD
        elif arc == "p":
            mask |= _STARBOARD << 12
        elif arc in ("f", "a"):
            mask |= wedge(0 if arc == "f" else 12, rules.bow_arc)
        else:
            mask |= wedge({"arc1": 16, "arc2": 0, "arc3": 8}[arc], rules.station_arc)
    return mask


def shield_bearing(shield: int) -> int:
    """The bearing of the hex next to a shield."""
    return (shield - 1) % 6 * 4


def shields_facing(bearing: int) -> tuple[int, int]:
    """The shield on a bearing, twice; or through a corner both, the one nearer the bow first."""
    before = ((bearing + 1) // 4 + 1) % 6
    after = ((bearing + 2) // 4 + 1) % 6
    return (before, after) if bearing < 12 else (after, before)
