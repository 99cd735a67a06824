"""H8: hull breaches, escapes and rescues."""

from typing import Final, cast

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING
from fullspread.core.orders import IllegalOrder, Order
from fullspread.tactical import medicine
from fullspread.tactical.crew import (
    BRIDGE,
    DECOMPRESSION,
    DISPLACED,
    SECTIONS,
    UNCONSCIOUS_END,
    Character,
)
from fullspread.tactical.knowledge import Knowledge
from fullspread.tactical.narration import people as tell
from fullspread.tactical.orders import Rescue
from fullspread.tactical.settings import rounded
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import CHOICE, NOTHING, ROUTINE, Step
from fullspread.tactical.victory import end_phase

DECOMPRESSION_DICE: Final = 3

KILLED: Final = "killed"
COLLAPSED: Final = "collapsed"
STRUGGLING: Final = "struggling"


def breach_percent(superstructure: int, damage: int) -> int:
    if 4 * damage < superstructure:
        return 0
    return min(100, rounded(100 * damage, superstructure))


def plight(end: int, failures: int) -> str:
    """How a character still inside a breached section stands."""
    if failures >= 3:
        return KILLED
    return COLLAPSED if end <= UNCONSCIOUS_END else STRUGGLING


class Breaching(Step):
    def is_scene(self, state: State) -> bool:
        return any(ship.characters and ship.sections_hit for ship in state.ships)

    def resolve(self, state: State, dice: Dice) -> None:
        if not state.rules.hull_breach:
            return
        for ship in state.ships:
            if not ship.sections_hit:
                continue
            for section in sorted(ship.sections_hit):
                percent = breach_percent(ship.design.superstructure, ship.section_damage[section])
                if not (percent and ship.on_map()) or section in ship.breached:
                    continue
                face = dice.roll_now(100, ship.id, BOOKKEEPING, f"breach of {SECTIONS[section]}")
                if state.narrated:
                    tell.breach(state, ship, section, face, percent)
                if face <= percent:
                    ship.breached.append(section)
                    _evacuate(state, dice, ship, SECTIONS[section])


def _evacuate(state: State, dice: Dice, ship: Ship, post: str) -> None:
    """Everyone inside rolls together, a round at a time."""
    inside = [c for c in ship.characters if c.post == post and not c.lost]
    failures = 0
    while inside:
        runners: list[Character] = []
        for character in inside:
            fate = plight(character.end, failures)
            if fate == STRUGGLING:
                runners.append(character)
                continue
            if fate == KILLED:
                character.lose(DECOMPRESSION)
            character.trapped_in = post if fate == COLLAPSED else ""
            if state.narrated:
                tell.overcome(state, ship, character)
        inside = _roll_to_escape(state, dice, ship, runners)
        failures += 1


def _roll_to_escape(
    state: State, dice: Dice, ship: Ship, runners: list[Character]
) -> list[Character]:
    """Returns those who failed."""
    seats = [ship.characters.index(character) for character in runners]
    faces = [
        dice.roll(100, ship.id, runners[i].person.name, "DEX", seats[i]) for i in range(len(seats))
    ]
    dice.settle()
    failed: list[Character] = []
    for i, character in enumerate(runners):
        injury: list[int] = []
        if faces[i] <= character.dex:
            character.escaped_from = character.post
            _get_clear(character)
        else:
            name = character.person.name
            injury = dice.handful(DECOMPRESSION_DICE, ship.id, name, "injury", seats[i])
            failed.append(character)
        harm = medicine.injure(ship, character, injury, DECOMPRESSION)
        if state.narrated:
            tell.escape(state, ship, character, faces[i], injury, harm)
    dice.settle()
    return failed


def _get_clear(character: Character) -> None:
    if character.post == BRIDGE:
        character.post = DISPLACED


def victims(ship: Ship) -> list[Character]:
    return [character for character in ship.characters if character.trapped_in]


def rescuers(ship: Ship, victim: Character) -> list[Character]:
    """Those who could go back for the victim, luckiest first."""
    able = [c for c in ship.characters if c.escaped_from == victim.trapped_in]
    return sorted(able, key=lambda character: -character.luc)


class Rescuing(Step):
    def needs(self, view: Knowledge, ship: Ship) -> int:
        if not (ship.characters and ship.rules.hull_breach and ship.on_map()):
            return NOTHING
        if not victims(ship):
            return ROUTINE if ship.exposed or ship.cloaked else NOTHING
        choice = any(len(rescuers(ship, victim)) > 1 for victim in victims(ship))
        return CHOICE if choice else ROUTINE

    def others(self, view: Knowledge, ship: Ship) -> dict[str, bool]:
        able = [c for victim in victims(ship) for c in rescuers(ship, victim)]
        return {c.person.station: c in able for c in ship.characters if c.person.station}

    def joint(self) -> bool:
        return True

    def is_scene(self, state: State) -> bool:
        return any(victims(ship) for ship in state.ships)

    def default(self, view: Knowledge, ship: Ship) -> Order:
        chosen: dict[str, str] = {}
        for victim in victims(ship):
            able = rescuers(ship, victim)
            if able:
                chosen[victim.person.name] = able[0].person.name
        return Rescue(chosen)

    def check(self, view: Knowledge, ship: Ship, order: Order) -> None:
        trapped = {victim.person.name: victim for victim in victims(ship)}
        for name, rescuer in cast(Rescue, order).rescuers.items():
            if name not in trapped:
                raise IllegalOrder("Only someone who collapsed in the breach needs a rescue.")
            if all(able.person.name != rescuer for able in rescuers(ship, trapped[name])):
                raise IllegalOrder(
                    f"Only someone who got out of that section conscious can go back for {name}."
                )

    def resolve(self, state: State, dice: Dice) -> None:
        for ship in state.ships:
            if ship.id in state.orders:
                chosen = cast(Rescue, state.orders[ship.id]).rescuers
                for victim in victims(ship):
                    _rescue(state, dice, ship, victim, chosen.get(victim.person.name, ""))
            for character in ship.characters:
                character.escaped_from = ""
        end_phase(state)


def _rescue(state: State, dice: Dice, ship: Ship, victim: Character, name: str) -> None:
    rescuer = next((c for c in ship.characters if c.person.name == name), None)
    face = 0
    if rescuer is not None:
        face = dice.roll(100, ship.id, name, "LUC", ship.characters.index(victim))
    victim.trapped_in = ""
    if rescuer is None or face > rescuer.luc:
        victim.lose(DECOMPRESSION)
    else:
        _get_clear(victim)
    if state.narrated:
        tell.rescue(state, ship, victim, rescuer, face)
