"""T5: what a shot needs and what it does. T6: what shields stop."""

import pytest

from fullspread.tactical.orders import Evasion, Fire, Repair, Shot
from tests.rules.kit import (
    BEAM,
    ENGINEERING,
    GENERATOR,
    HULL,
    IMPULSE,
    PHASER,
    PHOTON,
    PLASMA,
    PORT_WARP,
    SHIELDS_GRID,
    TORPEDO,
    TWIN,
    Table,
    bank,
    duel,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)


def armed(gap=3, blue=None, **rules):
    table = duel(gap, blue, **rules)
    table.allocate(blue=power(weapons={PHASER: 5, TWIN: 2, TORPEDO: 1}))
    return table


@pytest.mark.parametrize("weapon", [PHASER, TORPEDO])
@pytest.mark.parametrize(("gap", "number"), [(1, 10), (3, 8), (10, 1)])
def test_a_shot_hits_at_or_under_the_charts_number(weapon, gap, number):
    assert armed(gap).number(shoot(weapon)) == number


@pytest.mark.parametrize(("weapon", "reason"), [(PHASER, "no power"), (TORPEDO, "not loaded")])
def test_a_weapon_needs_power(weapon, reason):
    with refused(reason):
        duel().fire(blue=shoot(weapon, charge=1))


def test_there_is_no_shot_beyond_the_chart():
    with refused("out of range"):
        armed(11).fire(blue=shoot(PHASER))


@pytest.mark.parametrize(
    ("shot", "reason"),
    [
        (Shot(3, "red", 1), "no such weapon"),
        (Shot(-1, "red", 1), "no such weapon"),
        (Shot(PHASER, "blue", 5), "no such enemy"),
        (Shot(PHASER, "nobody", 5), "no such enemy"),
    ],
)
def test_a_shot_needs_a_real_weapon_and_a_real_enemy(shot, reason):
    with refused(reason):
        armed().fire(blue=Fire([shot]))


def test_modifiers_are_summed_before_the_number_is_held_to_10():
    table = duel(gap=1)
    table.allocate(blue=power(movement=3, weapons={TORPEDO: 1}, proximity=[TORPEDO]))
    assert table.copy().number(shoot(TORPEDO)) == 10
    table.evade(blue=Evasion(True))
    assert table.number(shoot(TORPEDO)) == 10 + 2 - 5


def test_a_number_below_1_never_hits():
    table = duel(gap=8)
    table.allocate(blue=power(movement=3, weapons={PHASER: 1}))
    table.evade(blue=Evasion(True))
    table.fire(blue=shoot(PHASER), to_hit=1)
    assert table.told("blue", "shots")[0].facts["needed"] == [0]


def test_a_miss_spends_the_power():
    table = armed()
    table.fire(blue=shoot(PHASER), to_hit=9)
    with refused("no power left"):
        table.fire(blue=shoot(PHASER, charge=1))


def test_a_bank_shares_one_roll_and_each_weapon_does_its_own_damage():
    table = armed()
    table.fire(blue=shoot(PHASER, TWIN), to_hit=8, location=[HULL, IMPULSE])
    assert (table.red.superstructure, table.red.engines[2]) == (35, 8)


def test_separate_banks_roll_separately():
    table = armed()
    table.fire(blue=shoot(PHASER, TORPEDO), to_hit=[9, 8], location=HULL)
    assert table.red.superstructure == 30


def test_each_weapon_of_a_bank_compares_the_roll_with_its_own_number():
    table = duel()
    table.blue.weapons[TWIN].marks = 1  # repaired
    table.allocate(blue=power(weapons={PHASER: 5, TWIN: 2}))
    assert table.damage_by_face(shoot(PHASER, TWIN)) == [7] * 7 + [5, 0, 0]


def test_a_bank_shares_a_target_but_another_bank_need_not():
    table = Table(ship("blue", (0, 0)), ship("red", (0, -3)), ship("green", (0, -4)))
    table.allocate(blue=power(weapons={PHASER: 5, TWIN: 2, TORPEDO: 1}))
    with refused("share a target"):
        table.fire(blue=Fire([Shot(PHASER, "red", 5), Shot(TWIN, "green", 2)]))
    order = Fire([Shot(PHASER, "red", 5), Shot(TORPEDO, "green", 1)])
    table.fire(blue=order, to_hit=[1, 1], location=[HULL, HULL])
    table.fire(blue=shoot(TWIN, at="green"), to_hit=1, location=HULL)
    assert (table.red.superstructure, table.green.superstructure) == (35, 28)


@pytest.mark.parametrize(("gap", "damage"), [(1, 7), (2, 6), (3, 5)])
def test_a_beam_does_its_power_plus_its_range_bonus(gap, damage):
    assert armed(gap).damage_by_face(shoot(PHASER))[0] == damage


def test_a_beam_takes_no_more_than_its_maximum():
    with refused("at most 6 power"):
        duel().allocate(blue=power(weapons={PHASER: 7}))


def test_a_missile_costs_its_arming_power_and_does_its_listed_damage():
    table = duel(blue={"banks": (bank(PHOTON, power_to_arm=7),)})
    with refused("spends 51"):
        table.allocate(blue=power(weapons={0: 1}, movement=44))
    table.allocate(blue=power(weapons={0: 1}, movement=43))
    assert table.damage_by_face(shoot(0)) == [10] * 8 + [0, 0]


@pytest.mark.parametrize(("gap", "damage"), [(1, 16), (4, 13), (10, 7)])
def test_plasma_damage_falls_with_range(gap, damage):
    table = duel(gap, {"banks": (bank(PLASMA),)})
    table.allocate(blue=power(weapons={0: 1}))
    assert table.damage_by_face(shoot(0))[0] == damage


def test_plasma_that_penetrates_is_located_in_groups_of_5():
    table = duel(blue={"banks": (bank(PLASMA),)})
    table.allocate(blue=power(weapons={0: 1}), red=power(shields={2: 2}))
    table.fire(blue=shoot(0), to_hit=1, location=[HULL, PORT_WARP, IMPULSE])
    assert (table.red.superstructure, table.red.engines) == (35, [15, 20, 8])


def test_a_station_fires_like_a_ship():
    table = duel(blue={"station": True, "banks": (bank(BEAM, "arc2"),)})
    table.allocate(blue=power(weapons={0: 4}))
    assert table.damage_by_face(shoot(0)) == [4] * 8 + [0, 0]


def shielded():
    table = under_fire()
    table.allocate(red=power(shields={1: 3, 2: 8}))
    return table


def test_a_shield_stops_damage_point_for_point():
    table = shielded()
    table.hit(8)
    assert (table.red.shields[:2], table.red.superstructure) == ([3, 0], 40)


def test_a_shield_is_worn_down_by_each_hit():
    table = shielded()
    table.hit(5, 5, location=HULL)
    assert table.red.superstructure == 38


def test_a_shield_returns_to_its_allocated_strength_in_each_repower_step():
    table = shielded()
    for _ in range(3):
        table.hit(8)
        table.until("repair")
        assert table.red.shields[1] == 0
        table.repair()
        assert table.red.shields[1] == 8


@pytest.mark.parametrize(
    ("dice", "system", "left"),
    [
        ({"location": GENERATOR}, "generator-2", [3, 0]),
        ({"location": ENGINEERING, "system": SHIELDS_GRID}, "shields-grid", [0, 0]),
    ],
)
def test_a_shield_stays_down_until_its_generator_and_grid_work(dice, system, left):
    table = shielded()
    table.hit(9, **dice)
    assert table.red.shields[:2] == left
    table.end_phase()
    assert table.red.shields[:2] == left
    table.repair(red=Repair(system), repair=1)
    assert table.red.shields[:2] == [3, 8]
