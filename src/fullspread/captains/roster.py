"""The levels of computer captain."""

from hashlib import sha256
from typing import Final

from fullspread.captains import cadet, erratic, officer
from fullspread.captains.quick import cadet as quick_cadet
from fullspread.captains.quick import erratic as quick_erratic
from fullspread.captains.quick import officer as quick_officer
from fullspread.core.battle import Captain

LEVELS: Final = ("random", "cadet", "officer")


def whim_seed(seed: str) -> str:
    """What to seed captains with, given the dice's seed. That cannot be worked out from it."""
    return sha256(f"captains/{seed}".encode()).hexdigest()


def hire(level: str, seed: str, game: str = "tactical") -> Captain:
    quick = game == "quick"
    if level == "random":
        return quick_erratic.Erratic(seed) if quick else erratic.Erratic(seed)
    if level == "cadet":
        return quick_cadet.Cadet(seed) if quick else cadet.Cadet(seed)
    if level == "officer":
        return quick_officer.Officer(seed) if quick else officer.Officer(seed)
    raise ValueError(f"There is no captain {level!r}. The captains are {', '.join(LEVELS)}.")
