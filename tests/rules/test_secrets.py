"""T2, T9 and H3: what each side is and is not told.

A secret is kept if two battles that differ only in it look the same to the other side.
"""

import pytest

from fullspread.core.events import REFEREE
from fullspread.tactical.orders import Cloak, Evasion, Repair, Sweep
from tests.rules.kit import (
    BEAM_WEAPON,
    BRIDGE,
    CREWED_HULL,
    ENGINEERING,
    GENERATOR,
    GUNBOAT,
    HULL,
    LAUNCHER,
    MANOEUVRE_GRID,
    PHASER,
    PORT_WARP,
    SE,
    SENSORS,
    TORPEDO,
    WEAPONS_GRID,
    Always,
    S,
    Table,
    duel,
    on_map,
    person,
    power,
    ship,
    shoot,
)


def _is_figure(thing, name):
    return not (name.startswith("__") or callable(getattr(thing, name)))


class WatchedTable(Table):
    """After every step it notes all that Blue and Green could know, down to who is being asked."""

    def __init__(self, red=None, **setup):
        people = (person("Ada", "helm"), person("Bo", post="hull-2", end=10))
        sheet = {"people": people, "refit": True, "cloak_power": 5, "casualty_percent": 2}
        blue = ship("blue", (0, 0), design=GUNBOAT)
        super().__init__(
            blue, ship("red", (0, -5), S, **sheet, **(red or {})), ship("green", (9, 0)), **setup
        )
        self.seen = []

    def advance(self, orders=None):
        told = len(self.log)
        super().advance(orders)
        for side in ("blue", "green"):
            events = [event.to_data() for event in self.log[told:] if side in event.audience]
            contacts = [
                repr([getattr(contact, name) for name in dir(contact) if _is_figure(contact, name)])
                for contact in self.view(side).contacts.values()
            ]
            asked = [decision.id for decision in self.battle.awaiting()]
            self.seen.append((self.step, side, events, contacts, asked))

    def finish(self):
        self.end_turn()
        self.until("power")
        return self.seen


def after_allocating(rolls=None, **spending):
    table = WatchedTable()
    table.skills(**(rolls or {}))
    table.allocate(red=power(movement=3, **spending))
    return table.finish()


@pytest.mark.parametrize(
    "spending",
    [
        {"shields": {2: 10}},
        {"general": 2, "specific": {1: 3}},
        {"weapons": {PHASER: 6, TORPEDO: 4}, "proximity": [TORPEDO]},
        {"field": 9},
        {"cloak": True},
        {"rolls": {"crew_efficiency": {"red": 1}, "helm": 1}, "crew_benefit": "navigation"},
        {"rolls": {"sensors": {"red": 1}}},
    ],
)
def test_an_allocation_shows_the_enemy_only_its_movement_points(spending):
    assert after_allocating(**spending) == after_allocating()


def after_a_hit(breach=None, repair=None, **dice):
    table = WatchedTable()
    table.allocate(red=power(movement=3, weapons={TORPEDO: 2}))
    table.hit(12, **dice)
    table.end_phase(**(breach or {}))
    table.repair(**(repair or {}))
    return table.finish()


@pytest.mark.parametrize(
    "harm",
    [
        {"location": CREWED_HULL},
        {"location": GENERATOR, "repair": {"red": Repair("generator-2"), "repair": 1}},
        {"location": BEAM_WEAPON, "system": 1},
        {"location": [LAUNCHER, HULL, HULL]},
        {"location": SENSORS},
        {"location": ENGINEERING, "system": WEAPONS_GRID},
        {"location": ENGINEERING, "system": MANOEUVRE_GRID},
        {"location": BRIDGE, "dex": 99, "injury": [9, 9]},
        {"location": HULL, "breach": {"breach": 1, "dex": 99, "injury": [9, 9, 9]}},
    ],
)
def test_damage_repairs_and_breaches_are_secret(harm):
    assert after_a_hit(**harm) == after_a_hit(location=PORT_WARP)


def after_a_cloaked_turn(movement, course, evade=False, **dice):
    table = WatchedTable(asteroids=[(-1, -4)])
    table.allocate(red=power(cloak=True))
    table.cloak(red=Cloak(True))
    # The others outrun it, for the order of movement is one thing that a cloak cannot hide.
    faster = {"blue": power(movement=30), "green": power(movement=20)}
    table.allocate(red=power(cloak=True, movement=movement), **faster)
    table.evade(red=Evasion(evade))
    table.move(red=course, **dice)
    return table.finish()


@pytest.mark.parametrize(
    "deeds",
    [
        {"movement": 6, "course": ["ahead", "hard-port"]},
        {"movement": 3, "course": [], "evade": True},
        {
            "movement": 3,
            "course": ["starboard-ahead"],
            **{"asteroids": 1, "asteroid_damage": [3, 3], "location": HULL},
        },
    ],
)
def test_what_a_cloaked_ship_does_is_secret(deeds):
    assert after_a_cloaked_turn(**deeds) == after_a_cloaked_turn(0, [])


def test_a_crews_rating_is_secret():
    assert WatchedTable({"crew": 40}).finish() == WatchedTable({"crew": 60}).finish()


def test_being_asked_about_is_secret():
    seen = []
    for sweep in (Sweep(), Sweep(question="weapons")):
        table = WatchedTable()
        table.allocate(sensors={"red": 1})
        table.sense(red=sweep)
        seen.append(table.finish())
    assert seen[0] == seen[1]


def test_the_target_learns_of_a_miss_but_not_its_power_fuse_or_number():
    seen = []
    for charge, fuse in [(1, []), (6, [TORPEDO])]:
        table = WatchedTable()
        table.allocate(red=power(weapons={PHASER: charge, TORPEDO: 1}, proximity=fuse))
        table.fire(red=shoot(PHASER, TORPEDO), to_hit=Always(9))
        seen.append(table.finish())
    assert seen[0] == seen[1]
    assert [throw.faces for throw in table.told("blue", "shots")[0].throws] == [[9], [9]]
    assert "Red fires 1 phaser and 1 torpedo at Blue, range 5: no hits." in table.words("blue")


@pytest.mark.parametrize(
    ("step", "order"),
    [("power", power(movement=9, warp_out=True)), ("fire", shoot(surrender=True))],
)
def test_an_order_shows_nothing_until_its_step_resolves(step, order):
    table = duel()
    table.until(step)
    before = table.battle.to_data()
    table.battle.submit(table.battle.awaiting()[1], order(table, table.red))
    after = table.battle.to_data()
    assert [part for part in before if before[part] != after[part]] == ["orders"]


def test_class_position_facing_movement_points_and_shots_are_public():
    table = duel()
    table.allocate(red=power(movement=5, weapons={PHASER: 2}))
    table.fire(red=shoot(PHASER), to_hit=10)
    table.move(red=["ahead-port"])
    red = table.contact("blue", "red")
    assert (red.design.id, (red.q, red.r), red.facing) == ("cruiser", on_map((0, -2)), SE)
    assert (red.movement, red.fired) == (5, [PHASER])
    assert "Red moves 1 hex" in table.words("blue", "move")


def test_a_side_knows_its_own_ships_in_full_and_others_as_contacts():
    view = Table(ship("blue", (0, 0)), ship("blue2", (1, 0)), ship("red", (0, -3))).view("blue")
    assert (list(view.ships), list(view.contacts)) == (["blue", "blue2"], ["red"])


def test_a_ships_own_side_and_the_referee_are_told_what_a_hit_did():
    table = WatchedTable()
    table.hit(7, location=PORT_WARP)
    for audience in ("red", REFEREE):
        assert table.words(audience, "damage").endswith("port warp engine: 7 power lost.")
    assert len(table.told(REFEREE, "shots")) == 1


def test_the_enemy_sees_that_a_ship_is_disabled_but_not_why():
    table = WatchedTable()
    table.hit(40, location=HULL)
    assert table.words("blue", "out") == table.words("green", "out") == "Red is disabled."
    assert "superstructure is gone" in table.words("red", "out")
    assert table.contact("green", "red").status == "disabled"
