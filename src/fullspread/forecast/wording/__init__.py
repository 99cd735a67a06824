"""A report's figures as sentences and tables, for the page and the terminal alike."""

from fullspread.core.events import Data
from fullspread.forecast.wording import balance, compare, forecast, ladder
from fullspread.forecast.wording.cells import Section, percent

__all__ = ["headline", "percent", "preamble", "sections"]

_SECTIONS = {
    "forecast": forecast.sections,
    "compare": compare.sections,
    "balance": balance.sections,
    "ladder": ladder.sections,
}


def sections(figures: Data) -> list[Section]:
    return _SECTIONS[figures["kind"]](figures)


def preamble(figures: Data) -> str:
    """Who played, and how often."""

    def captains(of: Data) -> str:
        if "sides" not in of:
            return f"every ship: {of['captains']['blue']}"
        return ", ".join(f"{of['sides'][side]}: {level}" for side, level in of["captains"].items())

    who, battles = captains(figures), f"{figures['battles']:,} computer-played battle"
    battles += "" if figures["battles"] == 1 else "s"
    if figures["kind"] == "compare":
        battles += " of each version"
        who += f"; then {second}" if (second := captains(figures["second"])) != who else ""
    battles += ", from where it stood" if figures.get("from_here") else ""
    return f"{battles} ({who}; seed {figures['seed']}). People play differently."


def headline(figures: Data) -> str:
    """The gist, for a progress bar."""
    kind = figures["kind"]
    if kind == "ladder":
        return f"{figures['ships'][0]['name']} leads"
    if kind == "balance":
        return "Confirming" if figures["suggestions"] else f"{figures['tried']} enemies tried"
    side, name = next(iter(figures["sides"].items()))
    if kind == "compare":
        wins = figures["differences"]["wins"][side]
        return f"{name} wins {wins['first']:.0%}, then {wins['second']:.0%}"
    return f"{name} wins {figures['wins'][side] / figures['battles']:.0%}"
