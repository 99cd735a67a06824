"""T7: casualties, and what they cost."""

import pytest

from fullspread.library.charts import Charts
from fullspread.tactical.orders import Repair
from tests.rules.kit import (
    BRIDGE,
    CREWED_HULL,
    ENGINEERING,
    PHASER,
    duel,
    place,
    power,
    refused,
    shoot,
    under_fire,
)


def casualties(points, location, percent=1, engines=(20, 20, 10), **rules):
    red = {"damage_chart": ((location,) * 10,) * 6, "casualty_percent": percent, "engines": engines}
    table = under_fire(red, **rules)
    table.hit(points, location=1)
    return table.red.casualties


@pytest.mark.parametrize(
    ("smallest", "largest", "percent"),
    [
        *[(1, 1, 100), (2, 2, 50), (3, 3, 30), (4, 4, 25), (5, 5, 20), (6, 6, 18), (7, 8, 14)],
        *[(9, 11, 10), (12, 14, 8), (15, 19, 6), (20, 34, 4), (35, 50, 2), (51, 500, 1)],
    ],
)
def test_the_percentage_goes_by_original_superstructure(smallest, largest, percent):
    charts = Charts()
    assert charts.casualty_percent(smallest) == charts.casualty_percent(largest) == percent


@pytest.mark.parametrize(("points", "lost"), [(1, 3), (4, 12), (5, 15), (6, 15), (30, 15)])
def test_a_c_result_costs_the_percentage_for_each_point_up_to_5(points, lost):
    assert casualties(points, place("superstructure", casualties=1), percent=3) == lost


def test_a_2c_result_doubles_it():
    assert casualties(9, place("superstructure", casualties=2)) == 10


def test_a_result_without_c_costs_no_crew():
    assert casualties(9, place("superstructure")) == 0
    assert casualties(15, place("impulse")) == 0


def test_only_the_superstructures_share_counts():
    assert casualties(5, place("superstructure", halved=True, casualties=1)) == 3
    assert casualties(5, place("port_warp", split=True, casualties=1)) == 2


def test_a_hit_on_nothing_is_a_c_result():
    assert casualties(6, place("port_warp"), engines=(0, 20, 10)) == 3


@pytest.mark.parametrize("dice", [{"location": BRIDGE}, {"location": ENGINEERING, "system": 2}])
def test_the_bridge_and_engineering_count_the_points_that_penetrated(dice):
    table = under_fire({"casualty_percent": 1})
    table.allocate(red=power(shields={2: 3}))
    table.hit(7, **dice)
    assert table.red.casualties == 8


@pytest.mark.parametrize(("rules", "lost"), [({}, 20), ({"casualty_cap": 35}, 35)])
def test_one_hit_costs_at_most_20_percent(rules, lost):
    assert casualties(5, place("superstructure", casualties=2), percent=4, **rules) == lost


def test_casualties_are_a_running_total():
    table = under_fire({"casualty_percent": 6})
    table.hit(5, 5, location=[CREWED_HULL] * 2)
    table.end_turn()
    table.hit(1, location=CREWED_HULL)
    assert table.red.casualties == 46


BANDS = [(19, 0), (20, 1), (39, 1), (40, 2), (59, 2), (60, 5), (69, 5)]


@pytest.mark.parametrize(("lost", "penalty"), BANDS)
def test_casualties_lower_the_to_hit_number(lost, penalty):
    table = duel()
    table.blue.casualties = lost
    table.allocate(blue=power(weapons={PHASER: 1}))
    assert table.number(shoot(PHASER)) == 8 - penalty


@pytest.mark.parametrize(("lost", "penalty"), BANDS)
def test_casualties_lower_the_repair_number(lost, penalty):
    for face, still_out in [(8 - penalty, False), (9 - penalty, True)]:
        table = duel()
        table.blue.casualties = lost
        table.blue.sensors.take_hit(1)
        table.end_phase()
        table.repair(blue=Repair("sensors"), repair=face)
        assert table.blue.sensors.out == still_out


@pytest.mark.parametrize(
    ("crew", "lost", "rating"),
    [(70, 19, 70), (70, 20, 60), (70, 40, 50), (70, 60, 20), (70, 70, 20), (45, 60, 10)],
)
def test_casualties_lower_crew_efficiency_but_never_below_10(crew, lost, rating):
    for face, earned in [(rating, True), (rating + 1, False)]:
        table = duel(blue={"crew": crew})
        table.blue.casualties = lost
        table.skills(crew_efficiency={"blue": face})
        assert bool(table.blue.crew_offers) == earned


def test_at_70_percent_a_ship_that_fights_on_can_neither_fire_nor_repair():
    table = duel(disabling_casualties=100)
    table.blue.casualties = 70
    table.blue.generators[0].take_hit(1)
    table.allocate(blue=power(weapons={PHASER: 1}))
    table.end_phase()
    with refused("Too few of the crew"):
        table.fire(blue=shoot(PHASER))
    with refused("too few of the crew"):
        table.repair(blue=Repair("generator-1"))
