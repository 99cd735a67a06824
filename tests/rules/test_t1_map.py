"""T1: range, shields and arcs."""

import pytest

from fullspread.tactical.orders import Cloak
from tests.rules.kit import (
    BEAM,
    GUNBOAT,
    HULL,
    NE,
    PHASER,
    SE,
    N,
    S,
    Table,
    bank,
    duel,
    power,
    refused,
    ship,
    shoot,
)


def shield_struck(source, facing=N, **allocation):
    """The number of the shield that a 1-point shot from `source` wears down."""
    table = Table(ship("red", (0, 0), facing), ship("blue", source, design=GUNBOAT))
    table.allocate(red=power(**{"shields": dict.fromkeys(range(1, 7), 4), **allocation}))
    before = [table.red.protection(i) for i in range(6)]
    table.hit(1)
    (number,) = [i + 1 for i in range(6) if table.red.protection(i) < before[i]]
    return number


def aimed(arcs, target, station=False, **rules):
    table = Table(
        ship("blue", (0, 0), banks=(bank(BEAM, arcs),), station=station),
        ship("red", target),
        **rules,
    )
    table.allocate(blue=power(weapons={PHASER: 1}))
    return table


@pytest.mark.parametrize(("target", "gap"), [((0, -4), 4), ((2, -4), 4), ((1, -5), 5)])
def test_range_is_hex_distance(target, gap):
    assert aimed("f", target).number(shoot(PHASER)) == 11 - gap


@pytest.mark.parametrize(
    ("source", "number"),
    [((-2, 0), 1), ((0, -2), 2), ((2, -2), 3), ((2, 0), 4), ((0, 2), 5), ((-2, 2), 6)],
)
def test_shields_are_numbered_clockwise_from_forward_port(source, number):
    assert shield_struck(source) == number


@pytest.mark.parametrize(("facing", "number"), [(N, 2), (NE, 1), (SE, 6), (S, 5)])
def test_shields_turn_with_the_ship(facing, number):
    assert shield_struck((0, -2), facing) == number


@pytest.mark.parametrize(
    ("corner", "number"),
    [((1, -2), 2), ((2, -1), 3), ((1, 1), 4), ((-1, 2), 6), ((-2, 1), 1), ((-1, -1), 2)],
)
def test_a_corner_between_equal_shields_strikes_the_one_nearer_the_bow(corner, number):
    assert shield_struck(corner) == number


def test_a_corner_strikes_the_stronger_shield():
    assert shield_struck((1, -2), shields={2: 4, 3: 5}) == 3


def test_reinforcement_counts_towards_the_stronger_shield():
    assert shield_struck((1, -2), shields={2: 5, 3: 4}, specific={3: 2}) == 3


def test_a_line_just_off_a_corner_has_no_choice_of_shield():
    assert shield_struck((2, -5), shields={2: 1, 3: 10}) == 2


def test_the_stronger_shield_is_judged_as_the_firing_step_begins():
    table = Table(ship("red", (0, 0)), ship("blue", (1, -2), design=GUNBOAT))
    table.allocate(red=power(shields={2: 4, 3: 5}))
    table.hit(5, 3, location=HULL)
    assert table.red.shields[1:3] == [4, 0]
    assert table.red.superstructure == 37


def test_ships_in_one_hex_cannot_fire_at_each_other():
    table = duel(gap=0)
    table.allocate(blue=power(weapons={PHASER: 3}))
    with refused("same hex"):
        table.fire(blue=shoot(PHASER))


def test_a_move_cannot_end_in_a_visible_enemys_hex():
    table = duel(gap=1)
    table.allocate(blue=power(movement=6))
    with refused("cannot end in the same hex as Red"):
        table.move(blue=["ahead"])


def test_a_move_may_pass_through_an_enemys_hex():
    table = duel(gap=1)
    table.allocate(blue=power(movement=6))
    table.move(blue=["ahead", "ahead"])
    assert table.pose("blue") == (0, -2, N)


def test_a_move_may_end_in_a_friends_hex():
    table = Table(ship("blue", (0, 0)), ship("blue2", (0, -1)), ship("red", (0, -5)))
    table.allocate(blue=power(movement=3))
    table.move(blue=["ahead"])
    assert table.pose("blue") == table.pose("blue2")


def test_a_move_may_end_on_a_cloaked_enemy_and_both_may_then_stay():
    table = duel(gap=1, red={"cloak_power": 5})
    table.allocate(blue=power(movement=3), red=power(movement=3, cloak=True))
    table.cloak(red=Cloak(True))
    table.move(blue=["ahead"])
    table.cloak(red=Cloak(False))
    table.move(blue=["port"], red=["hold"])
    assert table.pose("blue")[:2] == table.pose("red")[:2] == (0, -1)


def test_a_move_cannot_leave_the_map():
    table = Table(ship("blue", (0, -40)), ship("red", (0, 0)))
    table.allocate(blue=power(movement=3))
    with refused("leaves the map"):
        table.move(blue=["ahead"])


@pytest.mark.parametrize(
    ("arc", "inside", "outside"),
    [
        ("f", [(0, -3), (1, -2), (-2, -2)], [(1, -1), (3, -5), (-3, -2), (0, 3)]),
        ("a", [(0, 3), (1, 1), (-2, 4)], [(1, 0), (3, 2), (-3, 5), (0, -3)]),
        ("p", [(-1, -7), (-3, 0), (-1, 8)], [(0, -3), (0, 3), (1, 0)]),
        ("s", [(1, -8), (3, 0), (1, 7)], [(0, -3), (0, 3), (-1, 0)]),
        ("arc2", [(0, -3), (3, -3), (-3, 0)], [(4, -3), (-4, 1)]),
        ("arc1", [(-3, 0), (-3, 3), (0, 3)], [(-3, -1), (1, 3)]),
        ("arc3", [(3, -3), (3, 0), (0, 3)], [(3, -4), (-1, 4)]),
    ],
)
def test_each_arc_reaches_its_edges_and_no_further(arc, inside, outside):
    station = arc.startswith("arc")
    for target in inside:
        table = aimed(arc, target, station)
        table.fire(blue=shoot(PHASER), to_hit=1, location=HULL)
        assert table.red.superstructure < 40
    for target in outside:
        with refused("outside its arc"):
            aimed(arc, target, station).fire(blue=shoot(PHASER))


@pytest.mark.parametrize(("arc", "target"), [("f", (3, -3)), ("a", (3, 0))])
def test_bow_arc_setting_widens_the_forward_and_aft_arcs(arc, target):
    assert aimed(arc, target, bow_arc=120).number(shoot(PHASER)) == 8


def test_station_arc_setting_widens_a_stations_arcs():
    assert aimed("arc2", (4, -2), True, station_arc=180).number(shoot(PHASER)) == 7


def test_a_move_cannot_end_on_an_enemy_that_is_out_of_the_fight_either():
    table = Table(ship("blue", (0, 0)), ship("red", (0, -1)), ship("red2", (0, -5)))
    table.allocate(blue=power(movement=3), red=power(surrender=True))
    with refused("same hex as Red"):
        table.move(blue=["ahead"])
