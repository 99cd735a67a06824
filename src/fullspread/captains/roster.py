"""The levels of computer captain."""

from hashlib import sha256
from typing import Final

from fullspread.captains.cadet import Cadet
from fullspread.captains.erratic import Erratic
from fullspread.captains.officer import Officer
from fullspread.core.battle import Captain

LEVELS: Final = ("random", "cadet", "officer")


def whim_seed(seed: str) -> str:
    """What to seed captains with, given the dice's seed. That cannot be worked out from it."""
    return sha256(f"captains/{seed}".encode()).hexdigest()


def hire(level: str, seed: str) -> Captain:
    if level == "random":
        return Erratic(seed)
    if level == "cadet":
        return Cadet(seed)
    if level == "officer":
        return Officer(seed)
    raise ValueError(f"There is no captain {level!r}. The captains are {', '.join(LEVELS)}.")
