"""T3: allocating power."""

import pytest

from fullspread.core.orders import MalformedOrder
from fullspread.tactical.orders import Allocation
from tests.rules.kit import (
    HULL,
    PHASER,
    PORT_WARP,
    TORPEDO,
    duel,
    power,
    refused,
    under_fire,
)


def test_movement_shields_weapons_and_cloak_share_the_engines_power():
    table = duel(blue={"cloak_power": 12})
    spending = {"shields": {1: 10, 2: 10}, "weapons": {PHASER: 6, TORPEDO: 1}, "cloak": True}
    with refused("spends 51 power, and Blue has 50"):
        table.allocate(blue=power(movement=11, **spending))
    table.allocate(blue=power(movement=10, **spending))
    assert (table.blue.movement, table.blue.shields) == (10, [10, 10, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("ratio", "spent", "points"), [((4, 1), 11, 2), ((4, 1), 12, 3), ((3, 2), 4, 2), ((1, 2), 3, 6)]
)
def test_fractions_of_a_movement_or_shield_point_are_dropped(ratio, spent, points):
    table = duel(blue={"movement_ratio": ratio, "shield_ratio": ratio})
    table.allocate(blue=power(movement=spent, shields={4: spent}))
    assert (table.blue.movement, table.blue.shields[3]) == (points, points)


def test_no_shield_exceeds_its_maximum():
    table = duel(blue={"shield_ratio": (1, 3)})
    with refused("maximum of 10 with 4 power"):
        table.allocate(blue=power(shields={2: 5}))
    table.allocate(blue=power(shields={2: 4}))
    assert table.blue.shields[1] == 10


def test_power_is_split_afresh_each_turn():
    table = duel()
    table.allocate(blue=power(movement=6, shields={2: 5}, weapons={PHASER: 6, TORPEDO: 1}))
    table.allocate(blue=power(shields={5: 3}))
    assert (table.blue.movement, table.blue.shields) == (0, [0, 0, 0, 0, 3, 0])
    assert [weapon.charge for weapon in table.blue.weapons] == [0, 0, 0]


def test_unspent_power_is_lost():
    table = duel()
    table.end_turn()
    with refused("Blue has 50"):
        table.allocate(blue=power(movement=51))


def test_engine_damage_bites_at_the_next_allocation():
    table = under_fire()
    table.allocate(red=power(movement=40, shields={5: 10}))
    table.hit(15, location=PORT_WARP)
    table.end_phase()
    assert (table.red.movement, table.red.shields[4]) == (40, 10)
    with refused("Red has 35"):
        table.allocate(red=power(movement=36))


def test_superstructure_damage_costs_no_power():
    table = under_fire()
    table.hit(15, location=HULL)
    table.allocate(red=power(movement=50))
    assert table.red.movement == 50


@pytest.mark.parametrize(
    "spending",
    [
        {"movement": -1},
        {"shields": {3: -1}},
        {"specific": {3: -1}},
        {"weapons": {PHASER: -1}},
        {"general": -1},
        {"field": -1},
    ],
)
def test_power_cannot_be_negative(spending):
    with refused("less than nothing"):
        duel().allocate(blue=power(**spending))


def test_a_ship_without_a_cloak_cannot_power_one():
    with refused("has no cloak"):
        duel().allocate(blue=power(cloak=True))


def test_a_station_cannot_spend_more_than_engineering_gave_it():
    table = duel()
    with refused("Helm spends 7 power, and its share is 6"):
        table.allocate(blue=power(movement=7, shares={"helm": 6}))
    table.allocate(blue=power(movement=6, shares={"helm": 6}))
    assert table.blue.movement == 6


def test_an_allocation_for_another_ships_weapons_is_refused():
    with pytest.raises(MalformedOrder, match="each of the 3 weapons"):
        duel().allocate(blue=Allocation(2))
