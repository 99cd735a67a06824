"""Templates. They call the engine's own functions for every figure, and hold no rule."""

from collections.abc import Callable, MutableMapping
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

import orjson
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from fullspread.core import words
from fullspread.core.hexes import COMPASS, to_grid
from fullspread.library.prospectus import Prospectus
from fullspread.library.rulebook import rule_titles
from fullspread.library.rulesets import rule_choices
from fullspread.tactical import (
    breaches,
    crew,
    dodging,
    evasion,
    gunnery,
    medicine,
    power,
    repairs,
    sensors,
    stress,
)
from fullspread.tactical.acts import open_posts, skills
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.narration.people import post_name, section_name
from fullspread.tactical.narration.sensing import reading
from fullspread.tactical.narration.turns import BENEFITS, earned
from fullspread.tactical.questions import QUESTIONS
from fullspread.tactical.ship import mount_weapons, phase_share
from fullspread.web.chair import chart


def _percent(chance: Fraction | float) -> str:
    return f"{float(chance):.0%}"


def chance_in_words(chance: Fraction) -> str:
    """Never rounded to a certainty."""
    shown = _percent(chance)
    return {"0%": "<1%", "100%": ">99%"}.get(shown, shown) if 0 < chance < 1 else shown


def _faces(number: int) -> str:
    return "no roll" if number < 1 else "1" if number == 1 else f"1\N{EN DASH}{number}"


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


@lru_cache(maxsize=256)
def _qr_code(link: str) -> Markup:
    import segno

    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="code", title="QR code"))


def _remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """For a macro that is given only plain values, and reads nothing else."""
    return lru_cache(maxsize=2048, typed=True)(macro)


class _Context(Context):
    def call(self, called: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Nothing that our templates call wants Jinja's context, so do not ask each time."""
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        return called(*args, **kwargs)


class _Templates(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of mappings takes longer to copy than a small panel takes to render."""
        return {**self.globals, **(d or {})}


_templates = _Templates(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()
_templates.filters |= {
    "remembered": _remembered,
    "percent": _percent,
    "chance": chance_in_words,
    "faces": _faces,
    "signed": _signed,
    "counted": words.counted,
    "listed": words.listed,
    "lookup": lambda key, table: table[key],
    "numbered": lambda items: enumerate(items, 1),
    "zip": zip,
    "tuple": tuple,
    "pairs": lambda items: tuple(map(tuple, items)),
    "lookup_by": lambda key, function: function(key),
    "runs": lambda items, name: [(k, list(run)) for k, run in groupby(items, attrgetter(name))],
    "qr_code": _qr_code,
    "post_name": post_name,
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
    "medicine": medicine,
    "skills_at": skills,
    "open_posts": open_posts,
    "to_grid": to_grid,
    "chart": chart,
    "mount_weapons": mount_weapons,
    "phase_share": phase_share,
    "power": power,
    "prospectus": Prospectus,
    "reading": reading,
    "repairs": repairs,
    "rule_choices": rule_choices,
    "rule_titles": rule_titles,
    "section_name": section_name,
    "sensors": sensors,
    "stress": stress,
}


def compile_templates() -> None:
    """Ahead of need, so that no player waits for it."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, context: dict[str, Any], **more: Any) -> str:
    return _templates.get_template(template).render(context, **more)


def page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    html = render(template, {"guest": False}, **context)
    return HTMLResponse(html.encode(errors="replace"), status)  # a path need not be Unicode
