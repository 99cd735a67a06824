"""Q9: the round's hits land together."""

from fullspread.core.dice import Dice
from fullspread.core.events import BOOKKEEPING
from fullspread.quick.names import FACINGS, SHIELDS
from fullspread.quick.narration import harm as tell
from fullspread.quick.ship import Ship
from fullspread.quick.state import State


def resolve(state: State, dice: Dice) -> None:
    hits, state.hits = state.hits, []
    for ship in state.fighting():
        own = [hit for hit in hits if hit.target == ship.id]
        if not own:
            continue
        holed = False
        for facing in FACINGS:
            met = [hit for hit in own if state.by_id[hit.attacker].facing_struck(ship) == facing]
            damage = sum(hit.damage for hit in met)
            if damage:
                holed = _strike(state, ship, facing, damage) or holed
        for hit in own:
            ship.suppressed = ship.suppressed or not hit.damage
            if hit.system and hit.system not in ship.damaged:
                ship.damaged.append(hit.system)
                tell.system_damaged(state, ship, hit.system)
        if holed:
            _shake(state, dice, ship)
        state.show(ship)


def _strike(state: State, ship: Ship, facing: str, damage: int) -> bool:
    """Says whether it reached the hull."""
    strength, hull = ship.shields[facing], ship.hull
    ship.taken += damage
    if not ship.points(ship.power, SHIELDS):
        ship.hull -= damage
    else:
        ship.set_shield(facing, strength - damage)
        if facing not in ship.now.shielded:
            ship.hull -= max(0, damage - strength)
    tell.struck(state, ship, facing, damage, hull)
    return ship.hull < hull


def _shake(state: State, dice: Dice, ship: Ship) -> None:
    steady = [console for console in ship.consoles() if not ship.officers[console].shaken]
    if steady:
        face = dice.roll_now(len(steady), ship.id, BOOKKEEPING, "shaken") if len(steady) > 1 else 1
        ship.officers[steady[face - 1]].shake("hit on the hull")
        tell.shaken(state, ship, steady[face - 1], face, len(steady))
