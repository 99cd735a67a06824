"""T9: cloaks, and hunting a cloaked ship."""

import pytest

from fullspread.tactical.orders import Cloak, Sweep
from tests.rules.kit import (
    HULL,
    PHASER,
    SE,
    SENSORS,
    S,
    Table,
    duel,
    on_map,
    power,
    refused,
    ship,
    shoot,
)


def hunt(gap=3, movement=0, blue=None, **setup):
    table = duel(gap, blue, {"cloak_power": 15}, **setup)
    table.allocate(
        blue=power(weapons={PHASER: 5}),
        red=power(cloak=True, movement=movement, weapons={PHASER: 5}),
    )
    table.cloak(red=Cloak(True))
    return table


def tracks(table, face, sector=2):
    trial = table.copy()
    trial.sense(blue=Sweep(scan=sector), scan=face)
    return trial.contact("blue", "red").visible


def test_a_cloak_needs_its_power_for_the_turn():
    table = duel(red={"cloak_power": 15})
    with refused("no power this turn"):
        table.cloak(red=Cloak(True))


def test_a_cloak_may_be_switched_in_any_sensors_step():
    table = hunt()
    assert not table.contact("blue", "red").visible
    table.cloak(red=Cloak(False))
    assert table.contact("blue", "red").visible
    table.cloak(red=Cloak(True))
    assert not table.contact("blue", "red").visible


@pytest.mark.parametrize("powered", [True, False])
def test_a_cloak_stays_up_into_the_next_turn_only_if_powered(powered):
    table = hunt()
    table.allocate(red=power(cloak=powered))
    assert table.contact("blue", "red").visible != powered


def test_a_cloaked_ship_moves_off_the_enemys_map():
    table = hunt(movement=6)
    table.move(red=["port-ahead", "ahead"])
    contact = table.contact("blue", "red")
    assert (contact.q, contact.r, contact.facing) == (*on_map((0, -3)), S)
    assert table.told("blue", "move") == []
    table.cloak(red=Cloak(False))
    assert (contact.q, contact.r, contact.facing) == (*on_map((2, -3)), SE)


def test_a_cloaked_ship_cannot_fire():
    with refused("cloaked ship cannot fire"):
        hunt().fire(red=shoot(PHASER))


def test_a_ship_that_drops_its_cloak_to_fire_escapes_that_phases_fire_but_cannot_cloak_again():
    table = hunt()
    with refused("not on the map"):
        table.fire(blue=shoot(PHASER))
    table.fire(red=shoot(PHASER, decloak=True), to_hit=8, location=HULL)
    assert (table.blue.superstructure, table.contact("blue", "red").visible) == (35, True)
    with refused("cannot cloak again"):
        table.cloak(red=Cloak(True))
    table.allocate(red=power(cloak=True))
    table.cloak(red=Cloak(True))
    assert table.red.cloaked


def test_only_a_cloaked_ship_can_drop_its_cloak():
    with refused("not cloaked"):
        duel().fire(red=shoot(decloak=True))


@pytest.mark.parametrize(
    ("gap", "stationary", "moving"),
    [(1, 3, 5), (10, 3, 5), (11, 2, 4), (20, 2, 4), (21, 1, 3), (30, 1, 3)],
)
def test_the_scan_number_goes_by_range_and_movement_and_is_3_more_once_tracked(
    gap, stationary, moving
):
    for movement, number in [(0, stationary), (1, moving)]:
        table = hunt(gap, movement)
        assert (tracks(table, number), tracks(table, number + 1)) == (True, False)
        table.sense(blue=Sweep(scan=2), scan=1)
        assert (tracks(table, number + 3), tracks(table, number + 4)) == (True, False)


def test_no_scan_reaches_past_30_hexes():
    assert not tracks(hunt(31, movement=3), 1)


def test_tracking_helps_only_in_the_very_next_phase():
    table = hunt()
    table.sense(blue=Sweep(scan=2), scan=1)
    table.sense()
    assert not tracks(table, 4)


def test_a_scan_finds_a_ship_only_in_that_shields_sector():
    table = hunt(blue={"facing": SE})
    assert [sector for sector in range(1, 7) if tracks(table, 1, sector)] == [6]


def test_a_ship_on_the_line_between_two_sectors_is_found_in_either():
    table = Table(ship("blue", (0, 0)), ship("red", (2, -4), cloak_power=5))
    table.allocate(red=power(cloak=True))
    table.cloak(red=Cloak(True))
    assert [sector for sector in range(1, 7) if tracks(table, 1, sector)] == [2, 3]


def test_a_sensor_hit_loses_the_track():
    table = hunt(asteroids=[(0, -1)])
    table.allocate(blue=power(movement=3), red=power(cloak=True))
    table.sense(blue=Sweep(scan=2), scan=1)
    table.move(blue=["ahead"], asteroids=1, asteroid_damage=[1, 1], location=SENSORS)
    assert not table.contact("blue", "red").visible


def test_a_wrong_sector_and_a_failed_roll_give_the_same_answer():
    reports = []
    for facing in (0, 3):
        table = hunt(blue={"facing": facing})
        table.sense(blue=Sweep(scan=2), scan=4)
        reports.append([event.to_data() for event in table.told("blue", "scan")])
    assert reports[0] == reports[1] != []


def test_a_scan_needs_working_sensors():
    table = hunt()
    table.blue.sensors.take_hit(1)
    with refused("sensors are out"):
        table.sense(blue=Sweep(scan=2))


@pytest.mark.parametrize("rules", [{}, {"weapons_lock": False, "blind_fire": False}])
@pytest.mark.parametrize(("movement", "number"), [(1, 8 - 3), (0, 8 - 5)])
def test_a_tracked_ship_is_fired_on_at_minus_3_or_at_minus_5_if_stationary(movement, number, rules):
    table = hunt(movement=movement, **rules)
    table.sense(blue=Sweep(scan=2), scan=1)
    assert table.number(shoot(PHASER)) == number


def test_the_penalty_stands_against_a_ship_that_decloaks_after_the_order_is_given():
    table = hunt()
    table.sense(blue=Sweep(scan=2), scan=1)
    assert table.number(shoot(PHASER), red=shoot(decloak=True)) == 3


def test_tracking_follows_the_ships_move_and_ends_with_the_phase():
    table = hunt(movement=3)
    table.sense(blue=Sweep(scan=2), scan=1)
    table.move(red=["ahead"])
    assert table.contact("blue", "red").r == table.red.r
    table.end_phase()
    with refused("not on the map"):
        table.fire(blue=shoot(PHASER))


def test_neither_the_hunted_ship_nor_a_third_side_learns_of_the_tracking():
    table = Table(ship("blue", (0, 0)), ship("red", (0, -3), cloak_power=5), ship("green", (5, 0)))
    table.allocate(blue=power(weapons={PHASER: 5}), red=power(cloak=True, movement=3))
    table.cloak(red=Cloak(True))
    table.sense(blue=Sweep(scan=2), scan=1)
    table.move(red=["ahead"])
    table.fire(blue=shoot(PHASER), to_hit=10)
    assert table.told("red", "scan") == table.told("green", "scan", "move", "shots") == []
    assert "Blue fires 1 phaser at something unseen" in table.words("green")
    assert not table.contact("green", "red").visible
