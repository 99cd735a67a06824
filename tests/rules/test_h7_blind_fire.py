"""H7: firing without a lock."""

import pytest

from fullspread.tactical.orders import Cloak, Evasion, Sweep
from tests.rules.kit import (
    HULL,
    PHASER,
    TORPEDO,
    TWIN,
    S,
    Table,
    duel,
    officers,
    power,
    refused,
    ship,
    shoot,
)


def blinded(gap=3, skill=63, blue=None, red=None, **rules):
    table = duel(gap, {"people": officers(tactical=skill), **(blue or {})}, red, **rules)
    table.blue.sensors.take_hit(25)
    table.allocate(
        blue=power(weapons={PHASER: 5, TWIN: 2, TORPEDO: 1}),
        red=power(movement=3, cloak=bool(table.red.design.cloak_power)),
    )
    return table


def test_skill_63_and_a_roll_of_38_hits_on_1_or_2():
    assert blinded().damage_by_face(shoot(PHASER), blind_fire=38) == [5, 5] + [0] * 8


@pytest.mark.parametrize(("roll", "number"), [(3, 6), (4, 5), (53, 1), (54, 0), (63, 0), (99, 0)])
def test_each_full_10_points_of_margin_gives_1(roll, number):
    assert blinded().number(shoot(PHASER), blind_fire=roll) == number


def test_there_is_a_skill_roll_for_each_weapon_or_bank():
    table = blinded()
    assert table.damage_by_face(shoot(PHASER, TWIN, TORPEDO), blind_fire=[23, 43]) == [
        *[17, 17, 7, 7],
        *[0] * 6,
    ]


def test_crew_efficiency_stands_in_for_a_missing_weapons_officer():
    assert blinded(blue={"people": (), "crew": 45}).number(shoot(PHASER), blind_fire=5) == 4


def test_the_number_never_exceeds_what_a_locked_shot_would_need():
    assert blinded(gap=8, skill=95).number(shoot(PHASER), blind_fire=1) == 3


def test_the_targets_evasion_lowers_that_ceiling():
    table = blinded(skill=95, red={"crew": 80})
    table.evade(red=Evasion(True))
    assert table.number(shoot(PHASER), blind_fire=1) == 8 - 3


def test_arc_and_range_still_apply():
    with refused("out of range"):
        blinded(gap=11).fire(blue=shoot(PHASER))
    with refused("outside its arc"):
        blinded(blue={"facing": S}).fire(blue=shoot(PHASER))


def test_the_power_is_spent_even_when_the_skill_roll_fails():
    table = blinded()
    table.fire(blue=shoot(PHASER, TORPEDO), blind_fire=[99, 99], to_hit=[1, 1])
    assert [weapon.charge for weapon in table.blue.weapons] == [0, 2, 0]


def test_an_untracked_cloaked_ship_cannot_be_a_target():
    table = blinded(red={"cloak_power": 5})
    table.cloak(red=Cloak(True))
    with refused("not on the map"):
        table.fire(blue=shoot(PHASER))


def test_a_cloaked_ship_that_only_a_friend_tracks_is_fired_on_blind():
    table = Table(ship("blue", (0, 0)), ship("blue2", (0, 1)), ship("red", (0, -3), cloak_power=5))
    table.allocate(blue=power(weapons={PHASER: 5}), red=power(cloak=True, movement=1))
    table.cloak(red=Cloak(True))
    table.sense(blue2=Sweep(scan=2), scan=1)
    assert table.number(shoot(PHASER), blind_fire=30) == 2


@pytest.mark.parametrize(("face", "dice", "number"), [(5, {}, 8), (6, {"blind_fire": 20}, 3)])
def test_damaged_sensors_fire_blind_only_when_their_roll_fails(face, dice, number):
    table = duel()
    table.blue.sensors.take_hit(1)
    table.allocate(blue=power(weapons={PHASER: 5}))
    table.sense(weapons_lock=face)
    assert table.number(shoot(PHASER), **dice) == number


def test_without_h3_a_ship_that_has_no_lock_may_fire_blind():
    table = duel(weapons_lock=False)
    table.allocate(blue=power(weapons={PHASER: 5}))
    table.fire(blue=shoot(PHASER), blind_fire=40, to_hit=1, location=HULL)
    assert table.red.superstructure == 35


def test_without_h7_there_is_no_fire_without_a_lock():
    with refused("no lock"):
        blinded(blind_fire=False).fire(blue=shoot(PHASER))
