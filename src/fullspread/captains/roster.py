"""The levels of computer captain."""

from hashlib import sha256
from typing import TYPE_CHECKING, Final

from fullspread.core.battle import Captain

if TYPE_CHECKING:
    from fullspread.captains.admiral import Admiral
    from fullspread.captains.quick.admiral import Admiral as QuickAdmiral

ADMIRAL: Final = "admiral"
LEVELS: Final = ("random", "cadet", "officer", ADMIRAL)


def whim_seed(seed: str) -> str:
    """What to seed captains with, given the dice's seed. That cannot be worked out from it."""
    return sha256(f"captains/{seed}".encode()).hexdigest()


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"There is no captain {level!r}. The captains are {', '.join(LEVELS)}.")


def hire(level: str, seed: str, game: str = "tactical") -> Captain:
    """Only that game's captains are loaded, so that commands start sooner."""
    check_level(level)
    if level == ADMIRAL:
        return admiral(seed, game)
    return _quick(level, seed) if game == "quick" else _tactical(level, seed)


def admiral(seed: str, game: str = "tactical", effort: float = 1.0) -> Admiral | QuickAdmiral:
    if game == "quick":
        from fullspread.captains.quick.admiral import Admiral as QuickAdmiral

        return QuickAdmiral(seed, effort)
    from fullspread.captains.admiral import Admiral

    return Admiral(seed, effort)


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
