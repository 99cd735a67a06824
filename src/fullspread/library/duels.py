"""Duels between any two of a set of ships."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from fullspread.core.battle import Battle
from fullspread.core.events import Data
from fullspread.library.files import BadInput, bundled_ids, locate, read_toml
from fullspread.library.settings import Value
from fullspread.library.setups import build_designs, build_scenario, prepare
from fullspread.library.ships import Sheet, bundled_fleet, fleet, load_ship

MAX_RATED = 200


def warships() -> dict[str, Sheet]:
    """The bundled ships, but for freighters and stations."""
    return {
        id: sheet
        for id, sheet in bundled_fleet().items()
        if sheet.role != "Freighter" and sheet.damage_chart.lower() != "station"
    }


def muster(ships: Sequence[str], rules: str | None, changes: Mapping[str, Value] | None) -> Data:
    """A duel's set-up whose `classes` are all these ids or files, or else all the warships."""
    known = fleet()
    names = list(dict.fromkeys(n.lower() if n.lower() in known else n for n in ships or warships()))
    for name in (name for name in names if name not in known):
        if name in bundled_ids("scenarios") or "superstructure" not in read_toml(
            locate(name, "ships")
        ):
            raise BadInput(
                f"{name} is not a ship of the hex game. A ladder rates only those, "
                "and not scenarios or the quick game's crews."
            )
    if not 2 <= len(names) <= MAX_RATED:
        raise BadInput(f"A ladder needs 2 to {MAX_RATED} different ships.")
    sheets = {name: (known.get(name) or load_ship(name)).model_dump() for name in names}
    return prepare(names[:2], rules, changes) | {"classes": sheets}


def duel_maker(setup: Data) -> Callable[[int, int], Battle]:
    """Makes an unnarrated duel from the places of blue's and red's ships among the `classes`."""
    from fullspread.tactical.battle import TacticalBattle

    scenario, designs = build_scenario(setup), build_designs(setup).values()
    blues, reds = ([replace(ship, design=design) for design in designs] for ship in scenario.ships)

    def make(blue: int, red: int) -> Battle:
        return TacticalBattle(replace(scenario, ships=(blues[blue], reds[red])), False, False)

    return make
