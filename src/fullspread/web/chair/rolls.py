"""How a die that the table waits for is put to its roller."""

from fullspread.core.dice import Roll
from fullspread.core.events import BOOKKEEPING
from fullspread.core.words import listed
from fullspread.tactical import crew
from fullspread.tactical.ship import Ship


def describe(ship: Ship, roll: Roll) -> tuple[str, str]:
    """What it is for, and what it needs where that is simple to say."""
    purpose = roll.purpose
    if purpose in crew.SKILLS:
        return crew.SKILLS[purpose].capitalize(), _under(ship.skill(purpose))
    if purpose == "crew efficiency":
        return "Crew efficiency", _under(ship.crew_efficiency())
    if purpose in ("to hit", "blind fire"):
        names = [weapon.name for weapon in ship.weapons if weapon.bank == roll.index]
        return f"{listed(names).capitalize()}: {purpose}", "low is good"
    if purpose == "spread":
        return f"{ship.weapons[roll.index].name.capitalize()}: to hit", "low is good"
    if purpose == "advantage":
        return "Tie for tactical advantage", "high is good"
    who = next((c for c in ship.characters if c.person.name == roll.owner), None)
    if who is not None and purpose == "DEX":
        return f"{roll.owner}: DEX", _under(who.dex)
    if who is not None and purpose == "LUC":
        victim = ship.characters[roll.index].person.name
        return f"{roll.owner} goes back for {victim}: LUC", _under(who.luc)
    if who is not None:
        return f"{roll.owner}: {purpose}", "for a failed DEX roll"
    if roll.owner == BOOKKEEPING:
        return f"{ship.name}: {purpose}", ""
    return purpose.capitalize(), ""


def _under(number: int) -> str:
    return f"needs {number} or less"
