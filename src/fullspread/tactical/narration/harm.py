"""Damage, repairs and explosions. Only a full lock shows outsiders where a hit landed."""

from fullspread.core.events import Throw
from fullspread.core.words import counted, listed, verdict
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.crew import COMMUNICATIONS
from fullspread.tactical.narration.audiences import enemies, lock_holders, to_own, to_sides
from fullspread.tactical.ship import Ship
from fullspread.tactical.state import State
from fullspread.tactical.systems import System, Weapon


class Before:
    """A ship's figures ahead of some harm, so that the telling is what really changed."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.engines = list(ship.engines)
        self.superstructure = ship.superstructure
        self.casualties = ship.casualties
        self.field = ship.field

    def losses(self) -> list[str]:
        ship = self.ship
        changes = [
            (sum(self.engines) - ship.power(), " power"),
            (self.superstructure - ship.superstructure, " superstructure"),
            (ship.casualties - self.casualties, "% of the crew"),
            (self.field - ship.field, " of the integrity field"),
        ]
        return [f"{amount}{what}" for amount, what in changes if amount]


class Penetration:
    """One located hit. The rules note on it what was struck, and then close it."""

    def __init__(self, ship: Ship, shield: int, points: int, face: int, part: str) -> None:
        self.before = Before(ship)
        self.shield = shield
        self.points = points
        self.part = part.replace("_", " ")
        label = f"Location, through shield {shield + 1}"
        self.throws = [Throw(label, 10, [face], None, None, self.part)]
        self.system: System | None = None
        self.engine = -1
        self.wasted = False

    def picked(self, sides: int, face: int, system: System) -> None:
        self.throws.append(Throw("Which one", sides, [face], None, None, system.name))

    def close(self, state: State) -> None:
        ship = self.before.ship
        system = self.system
        place = "superstructure" if self.wasted else self.part
        results = []
        if self.wasted:
            self.throws[0].result += ": none is left there, so half goes to the superstructure"
        if self.engine >= 0:
            place = ship.design.engine_name(self.engine)
        if system is not None:
            place = system.name
            marks = "" if isinstance(system, Weapon) else f" ({counted(system.marks, 'mark')})"
            results.append("destroyed" if system.destroyed() else f"knocked out{marks}")
        if self.before.losses():
            results.append(f"{listed(self.before.losses())} lost")
        verb = "strikes" if self.points == 1 else "strike"
        text = f"{counted(self.points, 'point')} {verb} {ship.name}'s {place}"
        text += f": {'; '.join(results)}." if results else ", to no effect."
        facts = {"shield": self.shield + 1, "points": self.points, "place": place}
        facts["system"] = system is not None
        to_own(state, ship, "damage", text, "T7", self.throws, facts)
        text = f"A hit gets through to {ship.name}'s {place}."
        to_sides(state, lock_holders(state, ship), ship, "damage", text, "H3", {"place": place})


def shield_stops(
    state: State, ship: Ship, shield: int, general: int, specific: int, own: int
) -> None:
    layers = [general, specific, own]
    # Hits that one shield stops in a row are told together.
    while state.events and state.events[-1].kind == "shield":
        facts = state.events[-1].facts
        if facts["ship"] != ship.id or facts["shield"] != shield + 1:
            break
        earlier = state.events.pop().facts.get("layers", [0, 0, 0])
        layers = [layers[i] + earlier[i] for i in range(3)]
    name = f"{ship.name}'s {SHIELD_NAMES[shield]} shield"
    extra = layers[0] + layers[1]
    left = ship.protection(shield)
    text = f"{name} stops {sum(layers)}{f' ({extra} by reinforcement)' if extra else ''}"
    text += f", and has {left} left." if left else ", and falls."
    facts = {"shield": shield + 1, "layers": layers}
    to_own(state, ship, "shield", text, "H1" if extra else "T6", None, facts)
    holders = lock_holders(state, ship)
    to_sides(state, holders, ship, "shield", f"Fire lands on {name}.", "H3", {"shield": shield + 1})


def field_absorbs(state: State, ship: Ship, points: int) -> None:
    text = f"{ship.name}'s integrity field absorbs {points}, and has {ship.field} left."
    to_own(state, ship, "field", text, "H9")


def cook_off(state: State, ship: Ship, weapon: Weapon, torpedoes: int) -> None:
    text = f"{ship.name}'s {weapon.name} is hot: {torpedoes} torpedoes explode inside the ship."
    to_own(state, ship, "cook-off", text, "H5")


def stress(state: State, ship: Ship, before: Before, cause: str, rule: str) -> None:
    if before.losses():
        text = f"The stress of {cause} costs {ship.name} {listed(before.losses())}."
        to_own(state, ship, "stress", text, rule)


def repair(
    state: State, ship: Ship, system: System, face: int, found: list[tuple[str, int]]
) -> None:
    needed = sum(amount for _, amount in found)
    throw = Throw("Repair", 10, [face], needed, found, verdict(face, needed), COMMUNICATIONS)
    text = f"{ship.name}'s crew {'fails to repair' if system.out else 'repairs'} its {system.name}."
    to_own(state, ship, "repair", text, "T8", [throw])


def _explosion_throw(ship: Ship, face: int, result: str) -> Throw:
    deficit = -ship.superstructure
    return Throw("Explosion", 10, [face], min(10, deficit), [("deficit", deficit)], result)


def holds_together(state: State, ship: Ship, face: int) -> None:
    throws = [_explosion_throw(ship, face, "holds")]
    to_own(state, ship, "wreck", f"{ship.name}'s wreck holds together.", "T8", throws)


def explosion(state: State, ship: Ship, face: int) -> None:
    """`face` is 0 for self-destruction."""
    facts = {"at": [ship.q, ship.r]}
    text = f"{ship.name} {'explodes' if face else 'destroys itself'}."
    throws = [_explosion_throw(ship, face, "explodes")] if face else None
    to_own(state, ship, "explosion", text, "T8", throws, facts)
    to_sides(state, enemies(state, ship), ship, "explosion", text, "T8", facts)


def blast(state: State, ship: Ship, gap: int, points: int) -> None:
    text = f"The blast reaches {ship.name} at range {gap}, for {points} damage."
    to_own(state, ship, "blast", text, "T8")
