"""Templates. They call the engine's own functions for every figure, and hold no rule."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fullspread.core.hexes import COMPASS
from fullspread.library.rulebook import rule_titles
from fullspread.tactical import (
    breaches,
    crew,
    dodging,
    evasion,
    gunnery,
    power,
    repairs,
    sensors,
    stress,
)
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.narration import words
from fullspread.tactical.narration.people import section_name
from fullspread.tactical.narration.sensing import reading
from fullspread.tactical.narration.turns import BENEFITS, earned
from fullspread.tactical.questions import QUESTIONS
from fullspread.tactical.ship import mount_weapons, phase_share


def _percent(chance: Fraction | float) -> str:
    return f"{float(chance):.0%}"


def _faces(number: int) -> str:
    return "no roll" if number < 1 else "1" if number == 1 else f"1\N{EN DASH}{number}"


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "percent": _percent,
    "faces": _faces,
    "signed": _signed,
    "counted": words.counted,
    "listed": words.listed,
    "lookup": lambda key, table: table[key],
    "numbered": lambda items: enumerate(items, 1),
    "zip": zip,
}
_templates.globals |= {
    "BENEFITS": BENEFITS,
    "COMPASS": COMPASS,
    "QUESTIONS": QUESTIONS,
    "SHIELD_NAMES": SHIELD_NAMES,
    "breaches": breaches,
    "crew": crew,
    "dodging": dodging,
    "earned": earned,
    "evasion": evasion,
    "gunnery": gunnery,
    "mount_weapons": mount_weapons,
    "phase_share": phase_share,
    "power": power,
    "reading": reading,
    "repairs": repairs,
    "rule_titles": rule_titles,
    "section_name": section_name,
    "sensors": sensors,
    "stress": stress,
}


def render(template: str, **context: Any) -> str:
    return _templates.get_template(template).render(context)


def page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **context), status)
