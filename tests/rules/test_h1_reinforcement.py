"""H1: general and specific shield reinforcement."""

import pytest

from tests.rules.kit import (
    ENGINEERING,
    GENERATOR,
    HULL,
    SHIELDS_GRID,
    duel,
    power,
    refused,
    under_fire,
)


def reinforced(red=None):
    table = under_fire(red)
    table.allocate(red=power(general=2, specific={2: 3}, shields={2: 10}))
    return table


def layers(table):
    return table.red.general, table.red.specific[1], table.red.shields[1]


@pytest.mark.parametrize(("bought", "cost"), [({"general": 3}, 6), ({"specific": {1: 3, 5: 2}}, 5)])
def test_general_costs_2_power_a_point_and_specific_1(bought, cost):
    with refused(f"spends {50 + cost} power"):
        duel(blue={"shield_ratio": (1, 3)}).allocate(blue=power(movement=50, **bought))


@pytest.mark.parametrize("facing", range(6))
def test_general_reinforcement_stops_damage_from_any_direction(facing):
    table = under_fire({"facing": facing})
    table.allocate(red=power(general=4))
    table.hit(5, location=HULL)
    assert table.red.superstructure == 39


@pytest.mark.parametrize(("named", "lost"), [(2, 1), (3, 5)])
def test_specific_reinforcement_protects_only_the_named_shield(named, lost):
    table = under_fire()
    table.allocate(red=power(specific={named: 4}))
    table.hit(5, location=HULL)
    assert table.red.superstructure == 40 - lost


@pytest.mark.parametrize(
    ("points", "left"), [(1, (1, 3, 10)), (3, (0, 2, 10)), (6, (0, 0, 9)), (15, (0, 0, 0))]
)
def test_damage_takes_general_then_specific_then_the_shield(points, left):
    table = reinforced()
    table.hit(points)
    assert (layers(table), table.red.superstructure) == (left, 40)


def test_reinforcement_returns_at_repower():
    table = reinforced()
    table.hit(15)
    table.repair()
    assert layers(table) == (2, 3, 10)


def test_a_base_may_reinforce():
    assert layers(reinforced({"station": True})) == (2, 3, 10)


@pytest.mark.parametrize(
    ("maximum", "rules", "cap"), [(10, {}, 5), (9, {}, 5), (10, {"reinforcement_percent": 120}, 12)]
)
def test_reinforcement_of_any_one_shield_is_at_most_half_its_maximum_rounded(maximum, rules, cap):
    table = duel(red={"max_shield": maximum}, **rules)
    for too_much in [{"general": cap + 1}, {"general": 2, "specific": {6: cap - 1}}]:
        with refused(f"may total {cap} at most"):
            table.allocate(red=power(**too_much))
    table.allocate(red=power(general=2, specific={1: cap - 2, 6: cap - 2}))
    assert table.red.protection(0) == table.red.protection(5) == cap


def test_specific_reinforcement_needs_the_generator_but_general_does_not():
    table = reinforced()
    table.hit(16, location=GENERATOR)
    table.repair()
    assert layers(table) == (2, 0, 0)


def test_both_kinds_need_the_shield_grid():
    table = reinforced()
    table.hit(16, location=ENGINEERING, system=SHIELDS_GRID)
    table.repair()
    assert layers(table) == (0, 0, 0)


def test_a_grid_hit_drops_the_reinforcement_of_other_shields_at_once():
    table = under_fire()
    table.allocate(red=power(specific={5: 3}))
    table.hit(1, location=ENGINEERING, system=SHIELDS_GRID)
    assert table.red.protection(4) == 0


@pytest.mark.parametrize("bought", [{"general": 1}, {"specific": {2: 1}}])
def test_without_h1_there_is_no_reinforcement(bought):
    with refused("not in play"):
        duel(reinforcement=False).allocate(red=power(**bought))
