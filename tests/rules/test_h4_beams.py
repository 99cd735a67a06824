"""H4: a beam's power may be spent across the phases."""

import pytest

from fullspread.tactical.orders import Fire, Shot
from tests.rules.kit import HULL, PHASER, TWIN, Always, duel, power, refused, shoot


def charged(gap=3, **rules):
    table = duel(gap, **rules)
    table.allocate(blue=power(weapons={PHASER: 6, TWIN: 6}))
    return table


def fire(table, *weapons, charge):
    before = table.red.superstructure
    table.fire(blue=shoot(*weapons, charge=charge), to_hit=1, location=Always(HULL))
    return before - table.red.superstructure


@pytest.mark.parametrize("split", [[6], [2, 2, 2], [1, 4, 1], [5, 1]])
def test_6_points_each_in_a_bank_may_be_spent_in_any_split(split):
    table = charged()
    assert [fire(table, PHASER, TWIN, charge=part) for part in split] == [2 * n for n in split]
    assert [weapon.charge for weapon in table.blue.weapons] == [0, 0, 0]


def test_the_turns_shots_cannot_total_more_than_the_charge():
    table = charged()
    fire(table, PHASER, charge=4)
    with refused("only 2 power left"):
        fire(table, PHASER, charge=3)
    assert fire(table, TWIN, charge=6) == 6


def test_the_turns_total_is_at_most_the_weapons_maximum():
    with refused("at most 6 power"):
        duel().allocate(blue=power(weapons={PHASER: 12}))


def test_what_is_left_at_the_end_of_the_turn_is_lost():
    table = charged()
    table.end_turn()
    assert table.blue.weapons[PHASER].charge == 0
    with refused("no power left"):
        fire(table, PHASER, charge=1)


def test_a_beam_fires_one_shot_in_a_phase():
    with refused("one shot in a phase"):
        charged().fire(blue=Fire([Shot(PHASER, "red", 3), Shot(PHASER, "red", 3)]))


@pytest.mark.parametrize(("rules", "least"), [({}, 1), ({"least_beam_power": 3}, 3)])
def test_a_shot_takes_at_least_1_power(rules, least):
    table = charged(**rules)
    with refused(f"at least {least} power"):
        fire(table, PHASER, charge=least - 1)
    assert fire(table, PHASER, charge=least) == least


def test_each_shot_gets_the_range_bonus():
    table = charged(gap=1)
    assert [fire(table, PHASER, charge=2) for _ in range(3)] == [4, 4, 4]


def test_without_h4_a_beam_fires_its_whole_charge_once_in_any_phase():
    table = charged(split_beams=False)
    with refused("without H4"):
        fire(table, PHASER, charge=2)
    table.end_phase()
    assert fire(table, PHASER, charge=6) == 6
    with refused("no power left"):
        fire(table, PHASER, charge=6)
