"""What a character's printed card says, in either game."""

from dataclasses import dataclass
from pathlib import Path

from fullspread.core.events import Data
from fullspread.library.charts import Charts
from fullspread.library.crews import Crew, HexCrew, aboard
from fullspread.library.forms import fill
from fullspread.library.quick import scenarios as quick
from fullspread.library.scenarios import ShipForm
from fullspread.library.setups import build_scenario
from fullspread.library.ships import load_ship
from fullspread.quick import odds, settings
from fullspread.quick.actions.catalogue import AT_CONSOLE
from fullspread.quick.names import COMMAND, MAIN_CONSOLES
from fullspread.quick.scenario import Side
from fullspread.quick.ship import Ship as QuickShip
from fullspread.tactical import crew as people
from fullspread.tactical.narration.people import post_name
from fullspread.tactical.narration.turns import earned
from fullspread.tactical.odds import death_in_breach
from fullspread.tactical.settings import Rules
from fullspread.tactical.ship import Ship
from fullspread.web.rendering import chance_in_words

DIFFICULTIES = (7, 10, 13)


@dataclass(frozen=True)
class Card:
    """`tracks` have a label, and what is already written in each of their boxes."""

    name: str
    station: str
    ship: str
    figures: list[tuple[str, str]]
    tracks: list[tuple[str, list[str]]]
    notes: list[tuple[str, str]]


def _hex_card(ship: Ship, who: people.Character) -> Card:
    person, rules = who.person, ship.rules
    figures = [("DEX", str(person.dex)), ("LUC", str(person.luc)), ("END", str(person.end))]
    notes = [("Post", f"{post_name(person.post).capitalize()}.")]
    if person.station:
        figures.insert(0, ("Skill", str(person.skill)))
        use = "Counts toward evasion, and settles who moves first at equal speeds."
        if person.station != people.COMMAND:
            ship.benefits = [person.station]
            use = f"Each turn, a d100 roll of your skill or less earns {earned(ship)[0]}."
        notes.append((people.SKILLS[person.station].capitalize(), use))
    worst = "out of action" if rules.nobody_dies else "mortally wounded"
    hurt = f"At END {rules.wounded_end} or less, skills are {rules.wound_penalty} lower."
    notes.append(
        ("Wounds", f"{hurt} At {people.UNCONSCIOUS_END} you are unconscious, at 0 {worst}.")
    )
    if rules.hull_breach and person.post in people.SECTIONS:
        risk = chance_in_words(death_in_breach(person.dex, who.end))
        lost = "being put out of action" if rules.nobody_dies else "death"
        escape = f"Roll DEX to get out. With no rescuer, your chance of {lost} is {risk}."
        notes.append(("In a breach", f"{escape} Roll LUC to drag another clear."))
    tracks = [("END now", [str(who.end), *[""] * 6])]
    vessel = f"{ship.name}, {ship.design.name} class"
    return Card(person.name, person.station or "passenger", vessel, figures, tracks, notes)


def _quick_card(ship: QuickShip, console: str) -> Card:
    who = ship.officers[console]
    figures = [("Dice", str(who.dice)), ("Skill", f"{who.skill:+}")]
    for target in DIFFICULTIES:
        chance = chance_in_words(odds.chance(who.dice, who.skill, target))
        figures.append((f"To make {target}", chance))
    tracks = [("Courage", [""] * who.courage)] if who.courage else []
    tracks.append((f"Shaken, -{ship.rules.shaken_penalty}", ["X" if who.shaken else ""]))
    notes = [(action.title, action.about(ship.rules)) for action in AT_CONSOLE[console]]
    if console == COMMAND:
        others = [f"{c} {ship.skill_at(c):+}" for c in MAIN_CONSOLES if c != COMMAND]
        notes.append(("Other skills", f"{', '.join(others).capitalize()}."))
    return Card(who.name, console, ship.name, figures, tracks, notes)


def _cards(ship: Ship | QuickShip) -> list[Card]:
    if isinstance(ship, Ship):
        return [_hex_card(ship, who) for who in ship.characters]
    return [_quick_card(ship, who.console) for who in ship.start.people]


def of_crew(crew: Crew, beside: Path) -> list[Card]:
    """By the usual rules."""
    if not isinstance(crew, HexCrew):
        start = crew.deployment("", Side("", "", "", players=True, fights_on=False))
        return _cards(QuickShip(start, settings.Rules()))
    form = fill(ShipForm, aboard(crew) | {"id": "ship", "at": [0, 0], "facing": "N"}, crew.name)
    design = load_ship(crew.design, beside).design(crew.design, Charts())
    return _cards(Ship(form.deployment("", design), Rules()))


def of_setup(setup: Data) -> list[Card]:
    """By the scenario's own rules."""
    ships: list[Ship | QuickShip]
    if setup["game"] == "quick":
        fight = quick.build_scenario(setup)
        ships = [QuickShip(start, fight.rules) for start in fight.ships]
    else:
        battle = build_scenario(setup)
        ships = [Ship(start, battle.rules) for start in battle.ships]
    return [card for ship in ships for card in _cards(ship)]
