"""T6 and T7: what a hit does. With H1's reinforcement, H5's hot launchers and H9's field."""

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING
from fullspread.tactical import medicine, sensors
from fullspread.tactical.arcs import shield_bearing
from fullspread.tactical.crew import BRIDGE, BRIDGE_HIT, BRIDGE_SECTION, ENGINEERING_SECTION
from fullspread.tactical.design import Location
from fullspread.tactical.narration import harm as tell
from fullspread.tactical.narration import people as tell_people
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.systems import System, Weapon


def strike(state: State, dice: Dice, ship: Ship, shield: int, damage: int, group: int) -> None:
    """Damage from outside. What penetrates is located `group` points at a time, or whole if 0."""
    ship.exposed = True
    if damage <= 0:
        return
    ship.last_struck = shield
    general = min(damage, ship.general)
    specific = min(damage - general, ship.specific[shield])
    own = min(damage - general - specific, ship.shields[shield])
    ship.general -= general
    ship.specific[shield] -= specific
    ship.shields[shield] -= own
    stopped = general + specific + own
    if stopped and state.narrated:
        tell.shield_stops(state, ship, shield, general, specific, own)
    _inside(state, dice, ship, shield, damage - stopped, group)


def through_field(ship: Ship, damage: int) -> int:
    """H9: what the integrity field lets by."""
    absorbed = min(damage, ship.field)
    ship.field -= absorbed
    return damage - absorbed


def cook_off(state: State, dice: Dice, ship: Ship, weapon: Weapon, torpedoes: int) -> None:
    """H5: the torpedoes of a hot launcher explode inside the ship."""
    weapon.charge = 0
    if state.narrated:
        tell.cook_off(state, ship, weapon, torpedoes)
    for _ in range(torpedoes):
        _inside(state, dice, ship, ship.last_struck, weapon.type.damage[0], 0)


def _inside(state: State, dice: Dice, ship: Ship, shield: int, damage: int, group: int) -> None:
    left = through_field(ship, damage)
    if left < damage and state.narrated:
        tell.field_absorbs(state, ship, damage - left)
    if left == 0:
        return
    while left > 0:
        points = min(left, group) if group else left
        _locate(state, dice, ship, shield, points)
        left -= points
    sensors.break_lock(state, ship)


def _locate(state: State, dice: Dice, ship: Ship, shield: int, points: int) -> None:
    face = dice.roll_now(10, ship.id, BOOKKEEPING, "damage location")
    location = ship.design.damage_chart[shield][face - 1]
    part = location.part
    report = tell.Penetration(ship, shield, points, face, part) if state.narrated else None
    system: System | None = None
    torpedoes = 0
    if part == "superstructure":
        lost = state.rules.half(points) if location.halved else points
        _lose_superstructure(ship, shield, lost, location.casualties)
    elif part == "bridge":
        ship.bridge_hit = True
        _lose_superstructure(ship, shield, 1, 0)
        _hurt_section(ship, BRIDGE_SECTION, points)
        _lose_crew(ship, points, location.casualties)
    elif part == "impulse" or part.endswith("warp"):
        _hit_engine(ship, shield, points, location, report)
    else:
        system = _pick_system(dice, ship, shield, part, report)
        if system is None or system.destroyed():
            _hit_nothing(ship, shield, points, report)
        else:
            if isinstance(system, Weapon) and system.hot():
                torpedoes = system.charge
            _hit_system(state, ship, shield, points, system)
            if part == "engineering":
                _hurt_section(ship, ENGINEERING_SECTION, points)
                _lose_crew(ship, points, location.casualties)
            if report is not None:
                report.system = system
    if report is not None:
        report.close(state)
    if part == "bridge":
        _shake_bridge(state, dice, ship)
    if torpedoes and isinstance(system, Weapon):
        cook_off(state, dice, ship, system, torpedoes)


def _hit_nothing(ship: Ship, shield: int, points: int, report: tell.Penetration | None) -> None:
    """A hit on something absent or destroyed."""
    _lose_superstructure(ship, shield, ship.rules.half(points), 1)
    if report is not None:
        report.wasted = True


def _hit_engine(
    ship: Ship, shield: int, points: int, location: Location, report: tell.Penetration | None
) -> None:
    engine = _pick_engine(ship, location.part)
    if engine < 0 or ship.engines[engine] == 0:
        _hit_nothing(ship, shield, points, report)
        return
    hull = points // 2 if location.split else 0
    share = ship.rules.half(points) if location.halved else points - hull
    taken = min(share, ship.engines[engine])
    ship.engines[engine] -= taken
    _lose_superstructure(ship, shield, hull + ship.rules.half(share - taken), location.casualties)
    if report is not None:
        report.engine = engine


def _pick_engine(ship: Ship, part: str) -> int:
    """The engine struck, or -1. Of several on that side, the strongest; port if equal."""
    warps = len(ship.engines) - 1
    if part == "impulse":
        return warps
    first = warps // 2 if part == "starboard_warp" else 0
    last = (warps + 1) // 2 if part == "port_warp" else warps
    best = -1
    for engine in range(first, last):
        if best < 0 or ship.engines[engine] > ship.engines[best]:
            best = engine
    return best


def _pick_system(
    dice: Dice, ship: Ship, shield: int, part: str, report: tell.Penetration | None
) -> System | None:
    if part == "shield_generator":
        return ship.generators[shield]
    if part == "sensors":
        return ship.sensors
    candidates: list[System] = []
    if part == "engineering":
        candidates.extend([ship.shields_grid] * ship.rules.shields_grid_odds)
        candidates.extend([ship.weapons_grid] * ship.rules.weapons_grid_odds)
        candidates.extend([ship.manoeuvre_grid] * ship.rules.manoeuvre_grid_odds)
    else:
        beam = part == "beam_weapon"
        side = shield_bearing(shield)
        bearing = [
            w for w in ship.weapons if w.beam == beam and w.bears(side) and not w.destroyed()
        ]
        candidates.extend([weapon for weapon in bearing if not weapon.out] or bearing)
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    face = dice.roll_now(len(candidates), ship.id, BOOKKEEPING, "system struck")
    if report is not None:
        report.picked(len(candidates), face, candidates[face - 1])
    return candidates[face - 1]


def _hit_system(state: State, ship: Ship, shield: int, points: int, system: System) -> None:
    system.take_hit(points)
    if system is ship.sensors:
        ship.weapons_locks = []
        ship.tracking = []
        state.show_cloaked()
    elif system is ship.shields_grid:
        ship.general = 0
        ship.shields = [0] * 6
        ship.specific = [0] * 6
    elif system is ship.generators[shield]:
        ship.shields[shield] = 0
        ship.specific[shield] = 0


def _lose_superstructure(ship: Ship, shield: int, points: int, casualties: int) -> None:
    if points > 0:
        ship.superstructure -= points
        ship.lost_superstructure = True
        _hurt_section(ship, shield, points)
        _lose_crew(ship, points, casualties)


def _hurt_section(ship: Ship, section: int, points: int) -> None:
    """H8."""
    ship.section_damage[section] += points
    if section not in ship.sections_hit:
        ship.sections_hit.append(section)


def _lose_crew(ship: Ship, points: int, multiple: int) -> None:
    percent = min(ship.rules.casualty_cap, ship.design.casualty_percent * min(5, points) * multiple)
    ship.casualties = min(100, ship.casualties + medicine.casualties(ship, percent))


def _shake_bridge(state: State, dice: Dice, ship: Ship) -> None:
    present = [
        (index, character)
        for index, character in enumerate(ship.characters)
        if character.post == BRIDGE and character.end > 0 and not character.lost
    ]
    faces = [dice.roll(100, ship.id, c.person.name, "DEX", index) for index, c in present]
    dice.settle()
    for i, (index, character) in enumerate(present):
        injury: list[int] = []
        if faces[i] > character.dex:
            count = state.rules.bridge_hit_dice
            injury = dice.handful(count, ship.id, character.person.name, "injury", index)
        harm = medicine.injure(ship, character, injury, BRIDGE_HIT)
        if state.narrated:
            tell_people.thrown(state, ship, character, faces[i], injury, harm)
    dice.settle()
