"""Cloaks, locks, scans and the answers to questions."""

from fullspread.core.events import REFEREE, Data, Throw, at_station
from fullspread.core.words import counted, listed, verdict
from fullspread.tactical.arcs import SHIELD_NAMES
from fullspread.tactical.crew import SENSORS
from fullspread.tactical.design import Design
from fullspread.tactical.narration.audiences import to_all, to_own
from fullspread.tactical.settings import Rules
from fullspread.tactical.ship import Ship, mount_weapons
from fullspread.tactical.state import State


def cloak(state: State, ship: Ship) -> None:
    text = f"{ship.name} cloaks." if ship.cloaked else f"{ship.name} drops its cloak."
    to_all(state, "cloak", text, "T9", {"ship": ship.id, "cloaked": ship.cloaked})


def lock_lost(state: State, ship: Ship) -> None:
    if ship.fighting() and state.by_id[ship.lock].on_map():
        name = "full lock" if state.rules.weapons_lock else "lock"
        text = f"{ship.name} loses its {name} on {state.by_id[ship.lock].name}."
        to_own(state, ship, "lock", text, "T9")


def lock_roll(state: State, ship: Ship, target: str, face: int, needed: int) -> None:
    damaged = state.rules.weapons_lock
    base = [("base", 6), ("sensor hits" if damaged else "sensors skill", needed - 6)]
    found = base if needed != 6 else None
    throw = Throw(
        "Lock", 6 if damaged else 10, [face], needed, found, verdict(face, needed), SENSORS
    )
    subject = f"{ship.name}'s damaged sensors" if damaged else f"{ship.name}'s sensors"
    text = (
        f"{subject} {'lock' if face <= needed else 'fail to lock'} on {state.by_id[target].name}."
    )
    to_own(state, ship, "lock", text, "H3" if damaged else "T9", [throw])


def scan(state: State, ship: Ship, sector: int, face: int, found: list[tuple[Ship, int]]) -> None:
    throws = [
        Throw(f"Scan for {o.name}", 10, [face], needed, None, "found", SENSORS)
        for o, needed in found
    ]
    result = f"tracks {listed([other.name for other, _ in found])}" if found else "finds nothing"
    text = f"{ship.name} scans its {SHIELD_NAMES[sector]} sector and {result}."
    to_own(state, ship, "scan", text, "T9", throws or [Throw("Scan", 10, [face], owner=SENSORS)])


def _found(state: State, finding: Data) -> str:
    target = state.by_id[finding["target"]]
    words = reading(state.rules, target.design, finding["question"], finding["answer"])
    return f"{target.name}: {words}."


def answer(state: State, ship: Ship, finding: Data, held: bool) -> None:
    to_own(state, ship, "answer", f"{ship.name}'s sensors read {_found(state, finding)}", "T9")
    if held:
        state.events[-1].audience = [at_station(ship.id, SENSORS), REFEREE]


def passed_on(state: State, ship: Ship, finding: Data) -> None:
    to_own(state, ship, "answer", f"Sensors reports on {_found(state, finding)}", "T9")


def reading(rules: Rules, design: Design, question: str, answer: list[int]) -> str:
    """An answer about a ship of this design, in words."""
    figures = answer[2:]
    if question == "power":
        return f"it has {figures[0]} power"
    if question == "priorities":
        uses = ["movement", "weapons", "shields", "its cloak or field"]
        places = sorted({place for place in figures if place})
        ranked = [listed([uses[i] for i in range(4) if figures[i] == place]) for place in places]
        return f"most power goes to {', then '.join(ranked)}" if ranked else "nothing is powered"
    if question == "shields":
        if not figures[0]:
            return "every shield is down"
        return f"{counted(figures[0], 'shield')} up, with {counted(figures[1], 'point')} in all"
    if question == "shield":
        return f"its {SHIELD_NAMES[figures[0] - 1]} shield is {'up' if figures[1] else 'down'}"
    if question == "weapons":
        if not figures[0]:
            return "no weapon is armed"
        return f"{counted(figures[0], 'weapon')} armed, with {figures[1]} power in all"
    if question == "weapon":
        name = mount_weapons(design, rules, False)[figures[0] - 1].name
        return f"its {name} is {'armed' if figures[1] else 'not armed'}"
    if question == "damage":
        harm = [
            f"{figures[0]} engine power lost",
            f"{counted(figures[1], 'shield generator')} out",
            f"{counted(figures[2], 'weapon')} out",
            f"{figures[3]} superstructure lost",
        ]
        return listed([harm[i] for i in range(4) if figures[i]]) or "it shows no damage"
    if question == "crew":
        return f"{figures[0]}% of its crew are alive" if figures else "its shield hides the crew"
    return "its transporters are not powered"
