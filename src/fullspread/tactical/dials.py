"""The figures of a ship that the GM may change."""

from typing import Final

from fullspread.core.dials import Panel, Wire
from fullspread.core.goals import EXPECTED
from fullspread.core.hexes import COMPASS
from fullspread.tactical import power
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.crew import DISPLACED, POSTS, SECTIONS, SKILLS
from fullspread.tactical.narration.people import post_name, section_name
from fullspread.tactical.ship import EXPLODED, LEFT_THE_MAP, ON_MAP, WARPED_OUT, WITHDRAWN, Ship
from fullspread.tactical.skills import OFFICER_BENEFITS
from fullspread.tactical.systems import MARKS_TO_DESTROY, System, Weapon

_STATUSES: Final = (*ON_MAP, EXPLODED, WARPED_OUT, LEFT_THE_MAP, WITHDRAWN)


def turn(wire: Wire, value: int) -> None:
    wire.turn(value)
    system = wire.thing
    if isinstance(system, System) and wire.name == "marks":
        system.out = value > 0
    elif isinstance(system, System) and wire.name == "out":
        system.marks = max(system.marks, value)
        system.out = system.out or system.destroyed()


def panel_of(ship: Ship) -> Panel:
    panel = Panel()
    _hull(panel, ship)
    _this_turn(panel, ship)
    _shields(panel, ship)
    _damage(panel, ship)
    _people(panel, ship)
    return panel


def _hull(panel: Panel, ship: Ship) -> None:
    design = ship.design
    panel.group = "Ship"
    panel.number("superstructure", ship, "superstructure", design.superstructure, low=-99)
    for engine, full in enumerate(design.engines):
        if full:
            panel.number(design.engine_name(engine), ship, "engines", full, engine)
    panel.number("percent casualties", ship, "casualties", 100)
    panel.number("crew efficiency", ship, "rating", 100)
    panel.choice("heading", ship, "facing", list(range(6)), list(COMPASS))
    if ship.status == EXPECTED:
        panel.number("turn of arrival", ship, "arrives", 201, low=2)
        return
    panel.choice("status", ship, "status", list(_STATUSES), list(_STATUSES))
    if design.cloak_power:
        panel.switch("cloaked", ship, "cloaked")


def _this_turn(panel: Panel, ship: Ship) -> None:
    panel.group = "This turn"
    panel.number("to-hit modifier", ship, "edge", 10, low=-10)
    panel.number("movement points", ship, "movement", 30)
    for weapon in ship.weapons:
        panel.number(f"{weapon.name} charge", weapon, "charge", weapon.capacity())
    if ship.field_rating:
        panel.number("integrity field", ship, "field", ship.field_rating)
    panel.switch("evading", ship, "evading")
    panel.switch("warping out", ship, "warping_out")
    for station in OFFICER_BENEFITS:
        panel.member(f"{station} benefit", ship, "benefits", station)


def _shields(panel: Panel, ship: Ship) -> None:
    design = ship.design
    cap = power.reinforcement_cap(ship)
    panel.group = "Shields, until the phase ends"
    for shield, name in enumerate(SHIELD_NAMES):
        panel.number(f"{name} shield", ship, "shields", 2 * design.max_shield, shield)
    if cap:
        for shield, name in enumerate(SHIELD_NAMES):
            panel.number(f"{name} reinforcement", ship, "specific", cap, shield)
        panel.number("general reinforcement", ship, "general", cap)
    panel.group = "Shields, until the turn ends"
    most = design.shield_cost(design.max_shield)
    for shield, name in enumerate(SHIELD_NAMES):
        panel.number(f"{name} shield power", ship.allocation, "shields", most, shield)


def _damage(panel: Panel, ship: Ship) -> None:
    panel.group = "Systems"
    for system in ship.systems:
        most = 2 if isinstance(system, Weapon) else MARKS_TO_DESTROY
        panel.switch(f"{system.name} out", system, "out")
        panel.number(f"{system.name} marks", system, "marks", most)
    if ship.rules.hull_breach:
        panel.group = "Sections"
        for section in range(len(SECTIONS)):
            name = section_name(section)
            panel.number(f"{name} damage", ship, "section_damage", 999, section)
            panel.member(f"{name} breached", ship, "breached", section)


def _people(panel: Panel, ship: Ship) -> None:
    posts = [*POSTS, DISPLACED]
    for character in ship.characters:
        name = character.person.name
        panel.group = name
        panel.number(f"{name}'s END", character, "end", character.person.end, low=-99)
        if character.person.station:
            panel.number(f"{name}'s {SKILLS[character.person.station]}", character, "rating", 100)
        panel.number(f"{name}'s DEX", character, "dex", 100)
        panel.number(f"{name}'s LUC", character, "luc", 100)
        panel.choice(f"{name}'s post", character, "post", posts, [post_name(p) for p in posts])
        panel.switch(f"{name} lost", character, "lost")
