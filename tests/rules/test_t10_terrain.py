"""T10: planets, moons, asteroids and mines."""

import pytest

from fullspread.tactical.orders import Cloak, Sweep
from tests.rules.kit import (
    HULL,
    PHASER,
    N,
    Table,
    duel,
    on_map,
    power,
    refused,
    ship,
    shoot,
)

SHIELDS = dict.fromkeys(range(1, 7), 6)


def across(target, bodies, **rules):
    table = Table(ship("blue", (0, 0)), ship("red", target, cloak_power=1), bodies=bodies, **rules)
    table.allocate(blue=power(weapons={PHASER: 5}, movement=9), red=power(cloak=True, movement=3))
    return table


@pytest.mark.parametrize("course", [["ahead"], ["ahead", "ahead"], ["slip-port"]])
def test_a_moon_blocks_movement(course):
    with refused("planet or moon"):
        across((0, -9), {(0, -1): 0}).move(blue=course)


def test_a_moon_fills_one_hex_and_a_planet_seven():
    table = across((0, -9), {(1, -2): 0})
    table.move(blue=["ahead"] * 3)
    assert table.pose("blue") == (0, -3, N)
    with refused("planet or moon"):
        across((0, -9), {(1, -2): 1}).move(blue=["ahead"])


def test_a_moon_blocks_fire_but_the_ship_behind_it_stays_on_the_map():
    table = across((0, -4), {(0, -2): 0})
    with refused("planet or moon is in the way"):
        table.fire(blue=shoot(PHASER))
    assert table.contact("blue", "red").on_map()


def test_a_line_that_only_skirts_an_edge_is_clear():
    assert across((1, -2), {(0, -1): 0}).number(shoot(PHASER)) == 9


def test_a_line_along_the_seam_between_two_of_a_planets_hexes_is_blocked():
    with refused("in the way"):
        across((3, -6), {(1, -3): 1}).fire(blue=shoot(PHASER))


def test_a_moon_blocks_locks_and_scans():
    table = across((0, -4), {(0, -2): 0}, weapons_lock=False)
    with refused("plain sight"):
        table.sense(blue=Sweep("red"))
    table.cloak(red=Cloak(True))
    table.sense(blue=Sweep(scan=2), scan=1)
    assert not table.contact("blue", "red").visible


def test_a_lock_breaks_when_a_moon_hides_the_target():
    table = across((1, -4), {(0, -3): 0}, weapons_lock=False)
    table.sense(blue=Sweep("red"), lock=1)
    table.move(red=["port-ahead"])
    assert table.blue.lock == ""


def flying(**setup):
    table = duel(20, **setup)
    table.allocate(blue=power(movement=9, shields=SHIELDS))
    return table


def test_entering_an_asteroid_hex_has_a_25_percent_chance_of_2d10():
    table = flying(asteroids=[(0, -1), (0, -2)])
    table.move(blue=["ahead"] * 3, asteroids=[26, 25], asteroid_damage=[4, 9], location=HULL)
    assert (table.blue.shields[1], table.blue.superstructure) == (0, 33)
    assert table.pose("blue") == (0, -3, N)


def test_staying_among_asteroids_is_safe():
    table = flying(asteroids=[(0, 0)])
    table.move(blue=["port", "hold"])
    assert not table.rolls("asteroids")


@pytest.mark.parametrize(
    ("manoeuvre", "rock", "number"),
    [
        ("ahead-port", (0, -1), 2),
        ("port-ahead", (-1, 0), 2),
        ("slip-port", (0, -1), 2),
        ("slip-port", (-1, -1), 1),
        ("slip-starboard", (1, -2), 3),
        ("astern", (0, 1), 5),
    ],
)
def test_an_asteroid_strikes_the_leading_shield(manoeuvre, rock, number):
    table = flying(asteroids=[rock])
    table.allocate(blue=power(movement=3, shields=SHIELDS))
    table.move(blue=[manoeuvre], asteroids=1, asteroid_damage=[1, 1])
    assert table.blue.shields == list({**SHIELDS, number: 4}.values())


def test_asteroid_settings_change_the_chance_and_the_dice():
    table = flying(asteroids=[(0, -1)], asteroid_percent=60, asteroid_dice=3)
    table.move(blue=["ahead"], asteroids=60, asteroid_damage=[1, 2, 2])
    assert table.blue.shields[1] == 1


def test_a_ship_disabled_by_an_asteroid_goes_no_further():
    table = flying(asteroids=[(0, -1)], blue={"superstructure": 14})
    table.move(blue=["ahead"] * 3, asteroids=1, asteroid_damage=[10, 10], location=HULL)
    assert (table.blue.status, table.pose("blue")) == ("disabled", (0, -1, N))


def test_an_enemy_sets_off_a_mine_on_5_or_less_for_10_on_the_leading_shield():
    table = flying(mines={"red": [(0, -1), (0, -2)]})
    table.move(blue=["ahead"] * 2, mine=[6, 5], location=HULL)
    assert (table.blue.shields[1], table.blue.superstructure) == (0, 36)
    assert table.view("red").mines == [on_map((0, -1))]


def test_mine_settings_change_the_trigger_and_the_damage():
    table = flying(mines={"red": [(0, -1)]}, mine_trigger=9, mine_damage=4)
    table.move(blue=["ahead"], mine=9)
    assert table.blue.shields[1] == 2


def test_a_side_is_safe_from_its_own_mines():
    table = flying(mines={"blue": [(0, -1)]})
    table.move(blue=["ahead"])
    assert not table.rolls("mine")


def test_a_mine_stays_secret_until_it_goes_off():
    table = flying(mines={"red": [(0, -1), (0, -2)]})
    table.move(blue=["ahead"], mine=6)
    assert table.view("blue").mines == table.told("blue", "mine") == []
    table.move(blue=["ahead"], mine=1, location=HULL)
    assert "Blue sets off a mine" in table.words("blue", "mine")
    assert "Blue sets off a mine" in table.words("red", "mine")
