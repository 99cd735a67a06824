"""H9: the structural integrity field."""

import pytest

from fullspread.tactical.orders import Dodge
from tests.rules.kit import (
    HULL,
    PORT,
    SENSORS,
    TORPEDO,
    duel,
    power,
    refused,
    shoot,
    under_fire,
)

RATED = {"field_rating": 8}


def protected():
    table = under_fire(RATED)
    table.allocate(red=power(field=8, shields={2: 3}))
    return table


@pytest.mark.parametrize(
    ("blue", "rules", "rating"),
    [
        (RATED, {}, 8),
        ({"refit": True}, {}, 20),
        ({"refit": True, "superstructure": 25}, {}, 13),
        ({}, {"late_refit": True}, 20),
        ({"refit": True}, {"refit_field_percent": 25}, 10),
        ({"refit": True}, {"spreads": False}, 20),
    ],
)
def test_a_field_is_rated_on_the_sheet_or_at_half_the_superstructure_by_a_refit(
    blue, rules, rating
):
    table = duel(blue=blue, **rules)
    with refused(f"rated for {rating} points"):
        table.allocate(blue=power(field=rating + 1))
    table.allocate(blue=power(field=rating))
    assert table.blue.field == rating


@pytest.mark.parametrize(
    ("blue", "rules"), [({}, {}), ({"refit": True, **RATED}, {"integrity_field": False})]
)
def test_without_a_rating_or_without_h9_there_is_no_field(blue, rules):
    with refused("no structural integrity field"):
        duel(blue=blue, **rules).allocate(blue=power(field=1))


@pytest.mark.parametrize(("rules", "cost"), [({}, 8), ({"field_cost": 3}, 24)])
def test_the_field_costs_1_power_a_point(rules, cost):
    with refused(f"spends {50 + cost}"):
        duel(blue=RATED, **rules).allocate(blue=power(field=8, movement=50))


def test_the_field_absorbs_point_for_point_what_passes_the_shields():
    table = protected()
    table.hit(5)
    assert (table.red.shields[1], table.red.field) == (0, 6)
    table.hit(3 + 6 + 2, location=HULL)
    assert (table.red.field, table.red.superstructure) == (0, 38)


def test_only_what_passes_the_field_marks_a_system():
    table = protected()
    table.hit(3 + 8 + 9, location=SENSORS)
    assert table.red.sensors.marks == 1


def test_a_hit_that_the_field_absorbs_whole_breaks_no_lock():
    table = under_fire(RATED)
    table.allocate(red=power(field=8), sensors={"red": 1})
    table.hit(8)
    assert table.red.lock == "blue"


def test_the_field_does_not_return_until_the_next_allocation():
    table = protected()
    table.hit(11)
    table.end_phase()
    assert table.red.field == 0
    table.allocate(red=power(field=5))
    assert table.red.field == 5
    table.allocate()
    assert table.red.field == 0


def test_the_field_absorbs_stress():
    table = duel(blue={"hull_stress": (2,) * 11, **RATED})
    table.allocate(blue=power(field=8, movement=3), red=power(weapons={TORPEDO: 1}))
    table.move(blue=["hard-port"])
    assert table.blue.field == 4
    table.roll_to_hit(blue=shoot(turn=PORT), red=shoot(TORPEDO), to_hit=1)
    assert (table.blue.field, table.blue.superstructure, table.blue.power()) == (1, 40, 50)
    table.dodge(blue=Dodge(PORT), evade_missiles=1, location=SENSORS)
    assert (table.blue.field, table.blue.superstructure) == (0, 40)
