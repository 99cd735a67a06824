"""The levels of computer captain."""

from typing import Final

from fullspread.captains.cadet import Cadet
from fullspread.captains.erratic import Erratic
from fullspread.captains.officer import Officer
from fullspread.core.battle import Captain

LEVELS: Final = ("random", "cadet", "officer")


def hire(level: str, seed: str) -> Captain:
    """`seed` drives the captain's whims. It must tell nothing of the dice's seed."""
    if level == "random":
        return Erratic(seed)
    if level == "cadet":
        return Cadet(seed)
    if level == "officer":
        return Officer(seed)
    raise ValueError(f"There is no captain {level!r}. The captains are {', '.join(LEVELS)}.")
