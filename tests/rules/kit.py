"""A table for the rule tests: plain ships, scripted dice and a real battle.

Hexes are axial offsets from the middle of the map, so (0, -3) is three hexes due north. Each of
a table's verbs plays on to its step, with every ship doing nothing on the way. A keyword that
names a ship is its order, and any other is the faces of a kind of roll:

    table = duel()
    table.allocate(blue=power(weapons={PHASER: 5}))
    table.fire(blue=shoot(PHASER), to_hit=8, location=HULL)
    assert table.red.superstructure == 35
"""

from dataclasses import replace

import pytest

from fullspread.core.dice import Dice
from fullspread.core.hexes import disc
from fullspread.core.orders import IllegalOrder, OrderError
from fullspread.tactical.battle import TacticalBattle
from fullspread.tactical.design import Bank, Design, Location, WeaponType
from fullspread.tactical.orders import Allocation, Fire, Move, Repair, Shot, Sweep
from fullspread.tactical.scenario import Body, Deployment, Map, Person, Scenario, Side
from fullspread.tactical.sequence import TURN
from fullspread.tactical.settings import Rules

N, NE, SE, S, SW, NW = range(6)
PORT, STARBOARD = -1, 1
ALL_ROUND = ("f", "p", "s", "a")

# Every weapon needs 11 less the range, so 8 in a duel. A beam gains 2 at range 1 and 1 at range 2.
CHART = (10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
BEAM = WeaponType("beam", "beam", "phaser", "H", CHART, (2, 1, *[0] * 8), 6, 0, 1)
PHOTON = WeaponType("photon", "photon", "torpedo", "H", CHART, (10,) * 10, 0, 2, 1)
PLASMA = WeaponType("plasma", "plasma", "plasma", "H", CHART, tuple(range(16, 6, -1)), 0, 8, 1)
PHASER, TWIN, TORPEDO = range(3)  # the cruiser's weapons: a bank of two beams, and a launcher


def place(part, halved=False, split=False, casualties=0):
    return Location(part, halved, split, casualties)


GENERATOR, BEAM_WEAPON, LAUNCHER, PORT_WARP, IMPULSE = range(1, 6)
HULL, CREWED_HULL, ENGINEERING, SENSORS, BRIDGE = range(6, 11)
ROW = (
    *map(place, ["shield_generator", "beam_weapon", "missile_weapon", "port_warp", "impulse"]),
    place("superstructure"),
    place("superstructure", casualties=1),
    place("engineering", casualties=2),
    place("sensors"),
    place("bridge", casualties=2),
)
SHIELDS_GRID, WEAPONS_GRID, MANOEUVRE_GRID = 1, 2, 3  # faces of the `system` roll


def bank(weapon, *arcs, count=1, **changes):
    return Bank(replace(weapon, **changes), count, arcs or ("f",))


# 50 power, and every ratio one to one. It takes no casualties unless a test gives it a percentage.
CRUISER = Design(
    id="cruiser",
    name="Cruiser",
    faction="None",
    station=False,
    superstructure=40,
    casualty_percent=0,
    damage_chart=(ROW,) * 6,
    engines=(20, 20, 10),
    engine_stress=(0,) * 11,
    hull_stress=(0,) * 11,
    movement_ratio=(1, 1),
    shield_ratio=(1, 1),
    max_shield=10,
    cloak_power=0,
    field_rating=0,
    banks=(bank(BEAM, count=2), bank(PHOTON)),
)
# It arms itself each turn, and deals whatever damage a test asks of `Table.hit`.
GUNBOAT = replace(
    CRUISER,
    id="gunboat",
    engines=(400, 400, 100),
    banks=(bank(BEAM, *ALL_ROUND, to_hit=(10,) * 20, damage=(0,) * 20, max_power=100),) * 6,
)


def on_map(at):
    return at[0] + 40, at[1] + 20


def ship(id, at, facing=N, *, crew=50, people=(), warp=0, refit=False, design=CRUISER, **sheet):
    """`blue` and `blue2` are on the side `blue`. Other keywords alter the ship's sheet."""
    side = id.rstrip("0123456789")
    if "damage_chart" in sheet:
        sheet["damage_chart"] = tuple(map(tuple, sheet["damage_chart"]))
    design = replace(design, **sheet)
    return Deployment(id, id.title(), side, design, on_map(at), facing, crew, warp, refit, people)


def person(name, station="", skill=60, *, dex=50, luc=50, end=60, post="bridge"):
    return Person(name, station, skill, dex, luc, end, post)


def officers(**skills):
    """One on the bridge for each station, named after it."""
    return tuple(person(station.title(), station, skill) for station, skill in skills.items())


def power(*, weapons=None, shields=None, specific=None, proximity=(), **fields):
    """An allocation. Weapons go by index, and shields by the rulebook's number."""

    def build(table, ship):
        plan = Allocation(len(ship.weapons))
        plan.charges = [(weapons or {}).get(i, 0) for i in range(len(ship.weapons))]
        plan.proximity = [i in proximity for i in range(len(ship.weapons))]
        plan.shields = [(shields or {}).get(number, 0) for number in range(1, 7)]
        plan.specific = [(specific or {}).get(number, 0) for number in range(1, 7)]
        return _with(plan, fields)

    return build


def shoot(*weapons, at=None, charge=None, **fields):
    """A fire order: by default all that each weapon holds, at the first enemy listed."""

    def build(table, ship):
        target = at or next(iter(table.view(ship.side).contacts))
        charges = [ship.weapons[i].charge if charge is None else charge for i in weapons]
        shots = [Shot(i, target, spent) for i, spent in zip(weapons, charges, strict=True)]
        return _with(Fire(shots), fields)

    return build


def _with(order, fields):
    for name, value in fields.items():
        assert hasattr(order, name), f"no such field as {name}"
        setattr(order, name, value)
    return order


def refused(reason):
    """The table also checks that the refusal left the battle as it was."""
    return pytest.raises(IllegalOrder, match=reason)


class Always:
    """A face for however many rolls of its kind there are, if any."""

    def __init__(self, face):
        self.face = face


class ScriptedDice(Dice):
    """A script gives each kind of roll a face, a list of them, or either by ship or character.

    Unscripted skill, breach and damaged-sensor rolls come up highest, and ships listed earlier win
    ties for advantage. Any other unscripted roll fails the test, as does a face left over.
    """

    SHORT = (
        ("damage location", "location"),
        ("system struck", "system"),
        ("breach", "breach"),
        ("weapons-lock", "weapons_lock"),
    )
    BACKGROUND = (
        *("tactical", "engineering", "navigation", "communications", "sensors", "helm"),
        *("medical", "crew_efficiency", "breach", "weapons_lock"),
    )

    def __init__(self, ships):
        self.ships = ships
        self.script = {}
        self.rolled = []

    def load(self, script):
        self.script = {}
        self.rolled = []
        for kind, given in script.items():
            for who, faces in (given if isinstance(given, dict) else {None: given}).items():
                listed = [faces] if isinstance(faces, int | Always) else faces
                self.script[kind, who] = list(listed)

    def roll(self, sides, ship, owner, purpose, index=0):
        plain = purpose.lower().replace(" ", "_")
        kind = next((short for long, short in self.SHORT if purpose.startswith(long)), plain)
        self.rolled.append((kind, ship, sides))
        for who in (owner, ship, None):
            faces = self.script.get((kind, who))
            if faces:
                face = faces[0].face if isinstance(faces[0], Always) else faces.pop(0)
                assert 1 <= face <= sides, f"a d{sides} cannot show {face} for {kind}"
                return face
        if kind == "advantage":
            return 100 - 99 // (len(self.ships) - 1) * self.ships.index(ship)
        assert kind in self.BACKGROUND, f"{ship} made an unscripted {kind} roll"
        return sides

    def check_spent(self):
        left = {key: f for key, f in self.script.items() if f and not isinstance(f[0], Always)}
        assert not left, f"scripted faces were never rolled: {left}"


def _several(goals):
    return goals if isinstance(goals, tuple) else (goals,)


class Table:
    """`bodies` maps a centre to a radius; `mines`, `goals` and `exits` go by side. The rest are
    settings."""

    def __init__(
        self, *ships, bodies=None, asteroids=(), mines=None, goals=None, exits=None, **rules
    ):
        found = tuple(Body("Rock", on_map(at), radius) for at, radius in (bodies or {}).items())
        solid = frozenset(at for body in found for at in disc(*body.at, body.radius))
        board = Map(81, 81, found, solid, frozenset(map(on_map, asteroids)))
        sides = tuple(
            Side(
                id,
                id.title(),
                "",
                _several((goals or {}).get(id, ())),
                tuple(map(on_map, (mines or {}).get(id, ()))),
                (exits or {}).get(id, ()),
            )
            for id in dict.fromkeys(start.side for start in ships)
        )
        self._seat(TacticalBattle(Scenario("Test", Rules(**rules), board, sides, ships)))

    def _seat(self, battle):
        self.battle = battle
        self.ships = battle.state.by_id
        vars(self).update(self.ships)
        self.dice = ScriptedDice(list(self.ships))
        self.log = []

    def copy(self):
        twin = object.__new__(Table)
        twin._seat(self.battle.copy())
        return twin

    @property
    def step(self):
        return TURN[self.battle.state.step].kind

    @property
    def outcome(self):
        return self.battle.outcome()

    def view(self, side):
        return self.battle.knowledge(side)

    def contact(self, side, id):
        return self.view(side).contacts[id]

    def pose(self, id):
        ship, (q, r) = self.ships[id], on_map((0, 0))
        return ship.q - q, ship.r - r, ship.facing

    def told(self, side, *kinds):
        return [e for e in self.log if side in e.audience and (not kinds or e.kind in kinds)]

    def words(self, side, *kinds):
        return " ".join(event.text for event in self.told(side, *kinds))

    def rolls(self, kind):
        """Which ships made rolls of a kind during the last verb."""
        return [ship for rolled, ship, _ in self.dice.rolled if rolled == kind]

    def fates(self, id):
        return next(entry for entry in self.battle.summary() if entry["id"] == id)["characters"]

    def asked(self, step):
        self.until(step)
        return [decision.ship for decision in self.battle.awaiting()]

    def until(self, step):
        while self.step != step:
            self.advance()

    def advance(self, orders=None):
        """Resolve one step, taking from `orders` those that it awaits."""
        assert self.outcome is None, f"the battle is over: {self.outcome.reason}"
        for decision in self.battle.awaiting():
            if decision.ship in (orders or {}):
                self._submit(decision, orders.pop(decision.ship))
        for decision in self.battle.awaiting():
            self.battle.submit(decision, self._idle(decision))
        self.log.extend(self.battle.advance(self.dice))

    def _idle(self, decision):
        ship = self.ships[decision.ship]
        if decision.kind == "power" and ship.design.id == GUNBOAT.id:
            return power(weapons=dict.fromkeys(range(6), 100))(self, ship)
        idle = {"sensors": Sweep(), "repair": Repair()}
        return idle.get(decision.kind) or self.battle.default(decision)

    def _submit(self, decision, order):
        if isinstance(order, list):
            order = Move(order)
        elif callable(order):
            order = order(self, self.ships[decision.ship])
        before = self.battle.to_data()
        try:
            self.battle.submit(decision, order)
        except OrderError:
            assert self.battle.to_data() == before, "a refused order changed the battle"
            assert decision in self.battle.awaiting(), "a refused order closed its decision"
            raise

    def _play(self, step, given, through=None):
        orders = {id: given.pop(id) for id in self.ships if id in given}
        self.dice.load(given)
        while self.step != step and self.outcome is None:
            self.advance()
        while self.step == step and self.outcome is None:
            self.advance(orders)
        if through:
            self.until(through)
            self.advance()
        assert not orders, f"no {step} order was awaited from {list(orders)}"
        self.dice.check_spent()

    def skills(self, **given):
        self._play("skills", given)

    def allocate(self, **given):
        self._play("power", given)

    def advantage(self, **given):
        self._play("advantage", given)

    def cloak(self, **given):
        self._play("cloak", given)

    def sense(self, **given):
        self._play("sensors", given)

    def evade(self, **given):
        self._play("evasion", given)

    def move(self, **given):
        self._play("move", given)

    def roll_to_hit(self, **given):
        self._play("fire", given)

    def fire(self, **given):
        self._play("fire", given, through="damage")

    def dodge(self, **given):
        self._play("dodge", given, through="damage")

    def explosions(self, **given):
        self._play("explosions", given)

    def breaches(self, **given):
        self._play("breaches", given)

    def rescue(self, **given):
        self._play("rescue", given)

    def repair(self, **given):
        self._play("repair", given)

    def end_phase(self, **given):
        self._play("end of phase", given)

    def end_turn(self, **given):
        self._play("end of turn", given)

    def hit(self, *points, at="red", by="blue", **given):
        """The gunboat lands one hit of each size in the next fire step."""
        order = Fire([Shot(i, at, amount) for i, amount in enumerate(points)])
        self.fire(**{by: order}, to_hit=Always(1), **given)

    def damage_by_face(self, order, by="blue", at="red", **given):
        """What a fire order would cost an unshielded target, for each face of the d10."""
        self.until("fire")
        losses = []
        for face in range(1, 11):
            trial = self.copy()
            dice = {"to_hit": Always(face), "spread": Always(face), "location": Always(HULL)}
            trial.fire(**{by: order}, **dice, **given)
            losses.append(self.ships[at].superstructure - trial.ships[at].superstructure)
        return losses

    def number(self, order, **given):
        """The to-hit number, found by trying every face."""
        hits = [loss > 0 for loss in self.damage_by_face(order, **given)]
        assert hits == sorted(hits, reverse=True), "a higher roll hit where a lower one missed"
        return sum(hits)


def duel(gap=3, blue=None, red=None, **setup):
    """Two cruisers bow to bow, Red due north of Blue. `blue` and `red` are as for `ship`."""
    return Table(
        ship("blue", (0, 0), **{"facing": N, **(blue or {})}),
        ship("red", (0, -gap), **{"facing": S, **(red or {})}),
        **setup,
    )


def under_fire(red=None, gap=3, **setup):
    """A duel in which Blue is the gunboat."""
    return duel(gap, {"design": GUNBOAT}, red, **setup)
