"""What happens outside the turn's decisions: a station's asides, and the GM's hand."""

from typing import Final

from fullspread.core.dials import Wire
from fullspread.core.dice import Dice
from fullspread.core.events import REFEREE, Data, at_station
from fullspread.core.goals import EXPECTED
from fullspread.core.hexes import from_grid
from fullspread.core.orders import IllegalOrder, MalformedOrder, check_shape
from fullspread.tactical import allocation, damage, dials, power, questions, sensors, victory
from fullspread.tactical.crew import COMMAND, COMMUNICATIONS, POSTS, SECTIONS, SENSORS, SKILLS
from fullspread.tactical.narration import people as tell_people
from fullspread.tactical.narration import rulings as tell
from fullspread.tactical.orders import Allocation
from fullspread.tactical.sequence import TURN, position
from fullspread.tactical.ship import WITHDRAWN, Ship
from fullspread.tactical.state import State
from fullspread.tactical.stress import emergency_turn

_ASIDES: Final[dict[str, Data]] = {
    "post": {"ship": str, "character": str, "post": str},
    "hail": {"ship": str, "text": str},
    "report": {"ship": str, "target": str, "question": str},
}
_RULINGS: Final[dict[str, Data]] = {
    "set": {"ship": str, "dial": str, "value": int, "announce": bool},
    "place": {"ship": str, "column": int, "row": int},
    "measure": {"ship": str, "target": str, "range": int, "shield": int},
    "damage": {"ship": str, "shield": int, "points": int},
    "hard-turn": {"ship": str},
    "arrive": {"ship": str},
    "remove": {"ship": str},
    "improvise": {
        "ship": str,
        "station": str,
        "text": str,
        "skill": str,
        "other": str,
        "rating": int,
        "modifier": int,
        "target": str,
        "dial": str,
        "change": int,
    },
    "end": {"winner": str, "reason": str},
}


# An improvised action is rolled against a `skill` on the ship's sheets, or any `other` at `rating`.
_USUAL_TERMS: Final[Data] = {"skill": "", "other": "", "rating": 50, "modifier": 0}
_NO_EFFECT: Final[Data] = {"target": "", "dial": "", "change": 0}


def perform(state: State, dice: Dice, act: Data, by: list[str]) -> None:
    """It may raise part-way: the caller undoes it."""
    kind = str(act.get("kind"))
    shapes = {**_ASIDES, **_RULINGS} if REFEREE in by else _ASIDES
    if kind not in shapes:
        raise MalformedOrder(f"An act's kind is one of: {', '.join(shapes)}.")
    if kind == "improvise":
        act = {**_USUAL_TERMS, **_NO_EFFECT, **act}
    fields = {name: value for name, value in act.items() if name not in ("kind", "parts")}
    check_shape(kind, fields, shapes[kind])
    if state.outcome is not None:
        raise IllegalOrder("The battle is over.")
    if kind == "end":
        _end(state, act["winner"], act["reason"])
        return
    ship = _ship(state, act["ship"], by, kind not in ("set", "place", "post"))
    if kind == "post":
        _take_post(state, ship, act["character"], act["post"], by)
    elif kind == "hail":
        _require(by, ship, [COMMUNICATIONS])
        if not (ship.on_map() and act["text"].strip()):
            raise IllegalOrder("A hail needs words, and a ship on the map.")
        tell_people.hail(state, ship, act["text"].strip())
    elif kind == "report":
        _require(by, ship, [SENSORS])
        questions.pass_on(state, ship, act["target"], act["question"])
    else:
        _rule(state, dice, ship, act)
        _reconcile(state)


def _rule(state: State, dice: Dice, ship: Ship, act: Data) -> None:
    kind = act["kind"]
    if kind == "set":
        wire = dials.panel_of(ship).wire(act["dial"])
        _turn(ship, wire, act["value"])
        tell.changed(state, ship, wire.dial, act["value"], act["announce"])
    elif kind == "place":
        _place(state, ship, act["column"], act["row"])
    elif kind == "measure":
        _measure(state, ship, _ship(state, act["target"], [REFEREE]), act["range"], act["shield"])
    elif kind == "damage":
        if not (1 <= act["shield"] <= 6 and 1 <= act["points"] <= 500 and ship.on_map()):
            raise IllegalOrder("Damage is 1 to 500 points, on shield 1 to 6 of a ship on the map.")
        _ready_dice(state, dice)
        tell.struck(state, ship, act["shield"] - 1, act["points"])
        damage.strike(state, dice, ship, act["shield"] - 1, act["points"], 0)
    elif kind == "hard-turn":
        tell.hard_turn(state, ship)
        emergency_turn(state, ship)
    elif kind == "remove":
        victory.leave_fight(state, ship, WITHDRAWN)
    elif kind == "arrive":
        _arrive(state, ship, act.get("parts"))
    else:
        _improvise(state, dice, ship, act)


def _ship(state: State, id: str, by: list[str], arrived: bool = True) -> Ship:
    if id not in state.by_id or not (REFEREE in by or state.by_id[id].side in by):
        raise IllegalOrder("You have no such ship.")
    ship = state.by_id[id]
    if arrived and ship.status == EXPECTED:
        raise IllegalOrder(f"{ship.name} arrives in turn {ship.arrives}.")
    return ship


def _require(by: list[str], ship: Ship, stations: list[str]) -> None:
    if REFEREE not in by and not any(at_station(ship.id, s) in by for s in stations):
        raise IllegalOrder(f"That is for {stations[0].capitalize()} to do.")


def open_posts(ship: Ship) -> list[str]:
    sealed = [SECTIONS[section] for section in ship.breached]
    return [post for post in POSTS if post not in sealed]


def _take_post(state: State, ship: Ship, name: str, post: str, by: list[str]) -> None:
    """H8."""
    found = [character for character in ship.characters if character.person.name == name]
    if not found:
        raise IllegalOrder(f"There is nobody of that name aboard {ship.name}.")
    character = found[0]
    _require(by, ship, [character.person.station or COMMAND, COMMAND])
    if state.phase:
        raise IllegalOrder("Posts change between turns, while power is allocated.")
    if not character.conscious():
        raise IllegalOrder(f"{name} is {character.condition(ship.rules)}.")
    if post not in open_posts(ship):
        raise IllegalOrder(f"The posts still open are: {', '.join(open_posts(ship))}.")
    character.post = post
    tell_people.takes_post(state, ship, character)


def _turn(ship: Ship, wire: Wire, value: int) -> None:
    before = [power.allocated_protection(ship, ship.allocation, i) for i in range(6)]
    dials.turn(wire, value)
    if before != [power.allocated_protection(ship, ship.allocation, i) for i in range(6)]:
        power.repower(ship)
    for weapon in ship.weapons:
        weapon.charge = min(weapon.charge, weapon.capacity())


def _place(state: State, ship: Ship, column: int, row: int) -> None:
    q, r = from_grid(column, row)
    if not state.map.passable(q, r):
        raise IllegalOrder("That hex is off the map, or inside a planet or moon.")
    ship.q, ship.r = q, r
    ship.left_hex = True
    for view in state.views.values():
        for contact in view.contacts.values():
            contact.measured.pop(ship.id, None)
            if contact.id == ship.id:
                contact.measured = {}
    state.show(ship)
    tell.placed(state, ship)


def _measure(state: State, ship: Ship, target: Ship, gap: int, shield: int) -> None:
    """The range holds both ways, until either ship is placed on the map again."""
    if not state.scenario.miniatures or target.side == ship.side:
        raise IllegalOrder("Ranges are typed in only with miniatures, and between enemies.")
    if not (1 <= gap <= 99 and 1 <= shield <= 6):
        raise IllegalOrder("A range is from 1 to 99, and a shield from 1 to 6.")
    back = state.shield_struck(target, ship)
    state.views[ship.side].contacts[target.id].measured[ship.id] = [gap, shield - 1]
    state.views[target.side].contacts[ship.id].measured[target.id] = [gap, back]


def _arrive(state: State, ship: Ship, parts: object) -> None:
    """A ship that joins in mid-turn comes with its power allocated."""
    tell.arrives(state, ship)
    if not (isinstance(parts, dict) and all(isinstance(part, dict) for part in parts.values())):
        raise MalformedOrder("An arrival needs the parts of its power allocation.")
    if state.phase:
        plan = Allocation(len(ship.weapons))
        plan.fill(parts)
        TURN[position(0, "power")].check(state.views[ship.side], ship, plan)
        allocation.apply(state, ship, plan)


def skills(ship: Ship, station: str) -> dict[str, int]:
    found = {SKILLS[s]: ship.skill(s) for s in [station, *SKILLS] if s in SKILLS}
    officer = ship.officer(station)
    if officer is not None:
        found.update({"DEX": officer.dex, "LUC": officer.luc, "END": officer.end})
    found["crew efficiency"] = ship.crew_efficiency()
    return found


def _ready_dice(state: State, dice: Dice) -> None:
    state.asides += 1
    dice.begin(state.turn, state.phase, f"aside {state.asides}")


def _improvise(state: State, dice: Dice, ship: Ship, act: Data) -> None:
    station = act["station"]
    if station not in SKILLS:
        raise IllegalOrder("There is no such station.")
    known = skills(ship, station)
    if act["other"]:
        act["skill"] = act["other"]
    elif act["skill"] in known:
        act["rating"] = known[act["skill"]]
    else:
        raise IllegalOrder(f"The skills are: {', '.join(known)}.")
    if not (0 <= act["rating"] <= 100 and -100 <= act["modifier"] <= 100):
        raise IllegalOrder("A rating runs from 0 to 100, and a modifier from -100 to 100.")
    target = _ship(state, act["target"], [REFEREE]) if act["dial"] else ship
    wire = dials.panel_of(target).wire(act["dial"]) if act["dial"] else None
    _ready_dice(state, dice)
    face = dice.roll_now(100, ship.id, station, "improvised action")
    tell.improvised(state, ship, act, face)
    if wire is not None and face <= act["rating"] + act["modifier"]:
        value = max(wire.dial.low, min(wire.dial.high, wire.dial.value + act["change"]))
        _turn(target, wire, value)
        tell.changed(state, target, wire.dial, value, True)


def _end(state: State, winner: str, reason: str) -> None:
    if winner and winner not in [side.id for side in state.scenario.sides]:
        raise IllegalOrder("There is no such side.")
    victory.end_battle(state, winner or None, reason or "The GM ends the battle.")


def _reconcile(state: State) -> None:
    """Let the rest of the battle follow from a change."""
    victory.disable_crippled(state)
    for ship in state.ships:
        if state.phase and ship.fighting() and ship not in state.advantage:
            state.advantage.append(ship)
        if not ship.fighting():
            ship.lock = ""
            ship.self_destructing = ship.self_destructing and ship.on_map()
        state.show(ship)
    state.hits = [hit for hit in state.hits if state.by_id[hit.target].on_map()]
    sensors.break_hidden_locks(state)
