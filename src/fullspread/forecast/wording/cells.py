"""What the reports are made of."""

from dataclasses import dataclass, field
from typing import Any

from fullspread.core.events import Data
from fullspread.forecast.statistics import interval

Cell = str | tuple[str, str]  # lines of text, or a figure and an aside such as its interval


@dataclass
class Section:
    """A page may draw the `plot` that is named, from `marks`. A table has one for each row."""

    heading: str
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)
    plot: str = ""
    marks: list[Any] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # on each row, if any


def percent(share: float) -> str:
    """Never rounded to a certainty."""
    shown = f"{share:.1%}"
    return (
        {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < share < 1 else f"{share:.0%}"
    )


def span(low: float, high: float) -> str:
    return f"{100 * low:.1f} to {100 * high:.1f}"


def share_of(count: int, of: int) -> Cell:
    return percent(count / of), span(*interval(count, of))


def unit_of(figures: Data) -> str:
    return "round" if figures["game"] == "quick" else "turn"


def hurt_verb(figures: Data) -> str:
    return "is shaken" if figures["game"] == "quick" else "is hurt"
