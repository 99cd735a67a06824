"""Rule sets: a group's own switches, rulings and corrected charts, under a name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from fullspread.core.events import Data
from fullspread.library.charts import LOCATIONS, Charts
from fullspread.library.files import BadInput, blaming, bundled, read_toml
from fullspread.library.forms import Form, Name, Prose, fill, one_of
from fullspread.library.holdings import Holding
from fullspread.library.settings import SETTINGS, Value
from fullspread.library.ships import Armament

CHARTS = ("firing", "stress", "casualties", "damage")

ToHit = Annotated[list[Annotated[int, Field(ge=1, le=10)]], Field(min_length=1, max_length=30)]
Stress = Annotated[list[Annotated[int, Field(ge=0, le=20)]], Field(min_length=11, max_length=11)]
Hits = Annotated[list[Annotated[str, one_of(LOCATIONS)]], Field(min_length=10, max_length=10)]


class RuleSet(Form):
    """It holds only what differs from the bundled rules and charts."""

    name: Name
    notes: Prose = ""
    start_from: Literal["house", "base"] = "house"
    tactical: dict[str, Value] = {}
    quick: dict[str, Value] = {}
    firing: dict[str, ToHit] = {}
    stress: dict[str, Stress] = {}
    casualties: dict[str, Annotated[int, Field(ge=0, le=100)]] = {}
    damage: dict[str, dict[str, Hits]] = {}

    def settings(self, game: str, *changes: Mapping[str, Value]) -> dict[str, Value]:
        return SETTINGS[game].resolve(self.start_from, getattr(self, game), *changes)

    def charts(self) -> Charts:
        usual = Charts().data
        data = {kind: usual[kind] | getattr(self, kind) for kind in CHARTS}
        data["damage"] = {c: rows | self.damage.get(c, {}) for c, rows in usual["damage"].items()}
        return Charts(data)

    def misfits(self) -> list[str]:
        """The bundled weapon types whose figures no longer fit their charts."""
        found, charts = [], self.charts()
        for name, figures in bundled("weapons.toml").items():
            try:
                if figures["chart"] in self.firing:
                    Armament.model_validate({"type": name, "mounts": "1xf"}).banks(charts)
            except BadInput:
                found.append(name)
        return found


def check_rules(data: Data, source: str) -> RuleSet:
    rules, usual = fill(RuleSet, data, source), Charts().data
    with blaming(source):
        for game, catalogue in SETTINGS.items():
            for name, value in getattr(rules, game).items():
                with blaming(f"{game} {name!a:.62}".replace("'", "")):
                    catalogue.checked({name: value})
        for kind in ("firing", "stress", "damage"):
            _among(kind, getattr(rules, kind), usual[kind])
        for chart, rows in rules.damage.items():
            _among(f"damage {chart}", rows, usual["damage"][chart])
        for least in rules.casualties:
            if least not in map(str, range(1, 1001)):
                raise BadInput(f"casualties: a row is named 1 to 1000, not {least!r:.60}.")
    return rules


def _among(where: str, given: Data, known: Data) -> None:
    for name in given:
        if name not in known:
            raise BadInput(f"{where}: there is no {name!r:.60} to correct. Use {', '.join(known)}.")


OWN_RULES = Holding("rules", check_rules)
BUILT_IN = {"house": "All house rules", "base": "Base game"}


def rule_choices() -> dict[str, str]:
    """Each rule set's name by its id."""
    return BUILT_IN | {id: rules.name for id, rules in OWN_RULES.read()[0].items()}


def load_rules(name: str) -> RuleSet:
    """By its id, or from a file."""
    id = name.lower()
    if id in BUILT_IN:
        return fill(RuleSet, {"name": BUILT_IN[id], "start_from": id}, id)
    own = OWN_RULES.files()
    if id not in own and not id.endswith(".toml"):
        ids = ", ".join([*BUILT_IN, *own])
        raise BadInput(f"There is no rule set {name!r:.70}. Use {ids}, or a .toml file.")
    path = own.get(id) or Path(name)
    return check_rules(read_toml(path), str(path))


def listed_rules(name: str) -> str | None:
    """For a name from a page, which must not be able to make the server read any other file."""
    if name and name not in BUILT_IN and name not in OWN_RULES.files():
        raise BadInput("Choose the rules from the list.")
    return name or None
