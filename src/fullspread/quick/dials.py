"""Q11: the figures of a ship that the GM may change."""

from typing import Final

from fullspread.core.dials import Panel
from fullspread.core.goals import EXPECTED
from fullspread.quick.names import BAYS, FACINGS, FREE, STATUSES, SYSTEMS
from fullspread.quick.scenario import MOST, MOST_DICE, MOST_SKILL
from fullspread.quick.ship import Ship
from fullspread.quick.state import State

TOTALS: Final = "Decide its next rolls"
DIFFICULTIES: Final = "Set its next difficulties"


def panel_of(state: State, ship: Ship) -> Panel:
    panel = Panel()
    panel.group = "Ship"
    for facing in FACINGS:
        panel.number(f"{facing} shield", ship, "shields", MOST, facing)
    panel.number("hull", ship, "hull", MOST)
    if ship.status == EXPECTED:
        panel.number("round of arrival", ship, "arrives", 201, low=2)
    else:
        panel.choice("status", ship, "status", list(STATUSES), list(STATUSES))
    panel.group = TOTALS
    for key in [] if ship.start.side.players else [*ship.consoles(), FREE]:
        panel.number(
            f"{'free roll' if key == FREE else key} total",
            state.decided[ship.id],
            "totals",
            40,
            key,
        )
    panel.group = DIFFICULTIES
    for console in ship.consoles():
        panel.number(f"{console} difficulty", ship.officers[console], "difficulty", 30)
    _systems(panel, ship)
    for console in ship.consoles():
        officer = ship.officers[console]
        panel.group = console.capitalize()
        panel.number(f"{console} dice", officer, "dice", MOST_DICE, low=1)
        panel.number(f"{console} skill", officer, "skill", MOST_SKILL, low=-5)
        panel.number(f"{console} courage", officer, "courage", 10)
        panel.number(f"{console} modifier, next roll", officer, "favour", 20, low=-20)
        panel.switch(f"{console} shaken", officer, "shaken")
    return panel


def _systems(panel: Panel, ship: Ship) -> None:
    panel.group = "Systems"
    panel.switch("emergency", ship, "emergency")
    for system in SYSTEMS:
        panel.member(f"{system} damaged", ship, "damaged", system)
    panel.number("torpedo salvos", ship, "salvos", 20)
    panel.switch("under covering fire", ship, "suppressed")
    panel.number("power tied up", ship, "tied", len(BAYS) - 1)
    panel.number("rounds without life support", ship, "airless", 200)
    panel.number("damage taken in all", ship, "taken", MOST)
    for facing in FACINGS:
        panel.number(f"full {facing} shield", ship, "full", MOST, facing)
    panel.number("full hull", ship, "full_hull", MOST, low=1)
    panel.number("crew dice", ship, "dice", MOST_DICE, low=1)
    panel.number("crew skill", ship, "skill", MOST_SKILL, low=-5)
