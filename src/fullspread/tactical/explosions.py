"""T8: explosions and self-destruction."""

from typing import Final

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING
from fullspread.core.hexes import distance
from fullspread.tactical import damage, sensors
from fullspread.tactical.crew import EXPLOSION
from fullspread.tactical.narration import harm as tell
from fullspread.tactical.narration import people as tell_people
from fullspread.tactical.ship import EXPLODED, Ship
from fullspread.tactical.state import State
from fullspread.tactical.step import Step
from fullspread.tactical.victory import disable_crippled

BLAST_RADIUS: Final = 10


def blast_damage(power: int, gap: int) -> int:
    if gap == 0:
        return 2 * power
    if gap <= 6:
        return -(-power >> (gap - 1))
    return 1 if gap <= BLAST_RADIUS and power > 0 else 0


class Exploding(Step):
    def resolve(self, state: State, dice: Dice) -> None:
        _cook_off_wrecks(state, dice)
        for ship in state.advantage:
            if ship.self_destructing:
                _explode(state, dice, ship, 0)
        rolled: list[Ship] = []
        while True:
            worst: Ship | None = None
            for ship in state.ships:
                at_risk = ship.superstructure < 0 and ship.lost_superstructure and ship.on_map()
                deeper = worst is None or ship.superstructure < worst.superstructure
                if at_risk and deeper and ship not in rolled:
                    worst = ship
            if worst is None:
                break
            rolled.append(worst)
            face = dice.roll_now(10, worst.id, BOOKKEEPING, "explosion")
            if face <= -worst.superstructure:
                _explode(state, dice, worst, face)
            elif state.narrated:
                tell.holds_together(state, worst, face)
        disable_crippled(state)


def _cook_off_wrecks(state: State, dice: Dice) -> None:
    """H5: a destroyed ship's hot launchers go off before it rolls to explode."""
    for ship in state.ships:
        if ship.superstructure <= 0 and ship.on_map():
            for weapon in ship.weapons:
                if weapon.hot():
                    damage.cook_off(state, dice, ship, weapon, weapon.charge)


def _explode(state: State, dice: Dice, ship: Ship, face: int) -> None:
    ship.status = EXPLODED
    ship.cloaked = False
    ship.self_destructing = False
    state.show(ship)
    if state.narrated:
        tell.explosion(state, ship, face)
    aboard = [character for character in ship.characters if not character.lost]
    for character in aboard:
        character.lose(EXPLOSION)
    if aboard and state.narrated:
        tell_people.lost_with_ship(state, ship, aboard)
    sensors.break_hidden_locks(state)
    group, power = state.rules.blast_group, ship.power()
    for other in state.ships:
        seen = state.views[ship.side].contacts.get(other.id)
        measured = None if seen is None else seen.measured.get(ship.id)
        gap = distance(other.q - ship.q, other.r - ship.r) if measured is None else measured[0]
        other.exposed = other.exposed or gap <= BLAST_RADIUS
        points = blast_damage(power, gap)
        if not (points and other.on_map()):
            continue
        if state.narrated:
            tell.blast(state, other, gap, points)
        if gap == 0:
            for shield in range(6):
                damage.strike(state, dice, other, shield, points // 6, group)
        else:
            damage.strike(state, dice, other, state.shield_struck(ship, other), points, group)
    _cook_off_wrecks(state, dice)
