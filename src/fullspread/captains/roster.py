"""The levels of computer captain."""

from hashlib import sha256
from typing import Final

from fullspread.core.battle import Captain

LEVELS: Final = ("random", "cadet", "officer")


def whim_seed(seed: str) -> str:
    """What to seed captains with, given the dice's seed. That cannot be worked out from it."""
    return sha256(f"captains/{seed}".encode()).hexdigest()


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"There is no captain {level!r}. The captains are {', '.join(LEVELS)}.")


def hire(level: str, seed: str, game: str = "tactical") -> Captain:
    """Only that game's captains are loaded, so that commands start sooner."""
    check_level(level)
    return _quick(level, seed) if game == "quick" else _tactical(level, seed)


def _tactical(level: str, seed: str) -> Captain:
    from fullspread.captains.cadet import Cadet
    from fullspread.captains.erratic import Erratic
    from fullspread.captains.officer import Officer

    if level == "officer":
        return Officer(seed)
    return Cadet(seed) if level == "cadet" else Erratic(seed)


def _quick(level: str, seed: str) -> Captain:
    from fullspread.captains.quick import cadet, erratic, officer

    if level == "officer":
        return officer.Officer(seed)
    return cadet.Cadet(seed) if level == "cadet" else erratic.Erratic(seed)
