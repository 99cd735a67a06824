"""T8: repair, disabling, explosions and self-destruction."""

import pytest

from fullspread.tactical.orders import Repair
from tests.rules.kit import (
    BEAM_WEAPON,
    CREWED_HULL,
    ENGINEERING,
    GENERATOR,
    GUNBOAT,
    HULL,
    IMPULSE,
    LAUNCHER,
    PHASER,
    PORT_WARP,
    SENSORS,
    Always,
    S,
    Table,
    duel,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)


def repair_number(table, id):
    """The highest face on which Red's next try would succeed."""
    table.until("repair")
    mended = []
    for face in range(1, 11):
        trial = table.copy()
        trial.repair(red=Repair(id), repair=face)
        mended += [face for system in trial.red.systems if system.id == id and not system.out]
    assert mended == list(range(1, len(mended) + 1))
    return len(mended)


@pytest.mark.parametrize(
    ("points", "dice", "system", "number"),
    [
        (5, {"location": SENSORS}, "sensors", 8),
        (10, {"location": SENSORS}, "sensors", 6),
        (15, {"location": GENERATOR}, "generator-2", 4),
        (20, {"location": ENGINEERING, "system": 1}, "shields-grid", 2),
        (20, {"location": BEAM_WEAPON, "system": 1}, "weapon-0", 8),
        (20, {"location": LAUNCHER}, "weapon-2", 6),
    ],
)
def test_the_repair_number_goes_by_marks_or_kind_of_weapon(points, dice, system, number):
    table = under_fire()
    table.hit(points, **dice)
    table.end_phase()
    assert repair_number(table, system) == number


def test_nothing_is_repaired_in_the_phase_in_which_it_was_hit():
    table = under_fire()
    table.hit(1, location=GENERATOR)
    table.hit(1, location=SENSORS)
    with refused("hit in this phase"):
        table.repair(red=Repair("sensors"))
    table.repair(red=Repair("generator-2"), repair=1)
    assert not table.red.generators[1].out


def test_there_is_one_repair_attempt_in_a_step():
    table = under_fire()
    table.hit(1, 1, location=[GENERATOR, SENSORS])
    table.end_phase()
    table.end_phase()
    table.repair(red=Repair("sensors"), repair=1)
    assert (table.step, table.red.generators[1].out) == ("end of phase", True)


def test_each_failure_eases_the_next_try_on_that_system_until_one_succeeds():
    table = under_fire()
    table.hit(15, 15, location=[SENSORS, GENERATOR])
    table.end_phase()
    table.repair(red=Repair("sensors"), repair=10)
    table.repair(red=Repair("sensors"), repair=10)
    assert (repair_number(table, "sensors"), repair_number(table, "generator-2")) == (6, 4)
    table.repair(red=Repair("sensors"), repair=6)
    table.hit(1, location=SENSORS)
    table.end_phase()
    assert repair_number(table, "sensors") == 2


@pytest.mark.parametrize(("system", "reason"), [("sensors", "is working"), ("tea", "no such")])
def test_only_a_broken_system_can_be_repaired(system, reason):
    table = under_fire()
    table.hit(1, location=HULL)
    with refused(reason):
        table.repair(red=Repair(system))


@pytest.mark.parametrize(("points", "status"), [(39, "fighting"), (40, "disabled")])
def test_a_ship_with_no_superstructure_is_disabled_and_at_zero_does_not_explode(points, status):
    table = under_fire()
    table.hit(points, location=HULL)
    table.end_phase()
    assert table.red.status == status


@pytest.mark.parametrize(("points", "status"), [(9, "fighting"), (10, "disabled")])
def test_a_ship_with_no_power_is_disabled(points, status):
    table = under_fire({"engines": (20, 10)})
    table.hit(20, points, location=[PORT_WARP, IMPULSE])
    assert table.red.status == status


@pytest.mark.parametrize(
    ("before", "rules", "status"),
    [
        (68, {}, "fighting"),
        (69, {}, "disabled"),
        (29, {"disabling_casualties": 30}, "disabled"),
        (98, {"disabling_casualties": 100}, "fighting"),
        (99, {"disabling_casualties": 100}, "disabled"),
    ],
)
def test_a_ship_is_disabled_at_70_percent_casualties(before, rules, status):
    table = under_fire({"casualty_percent": 1}, **rules)
    table.red.casualties = before
    table.hit(1, location=CREWED_HULL)
    assert table.red.status == status


def with_bystanders(*others, red=None, **rules):
    """Red at the centre, and the gunboat out of reach of any blast."""
    blue = ship("blue", (0, 15), design=GUNBOAT)
    reserve = ship("red9", (20, 0))
    return Table(blue, ship("red", (0, 0), **(red or {})), *others, reserve, **rules)


def blast(table, **given):
    """Red destroys itself."""
    table.fire(red=shoot(self_destruct=True))
    table.explosions(**given)


@pytest.mark.parametrize(("face", "status"), [(3, "exploded"), (4, "disabled")])
def test_a_ship_below_zero_explodes_at_or_under_the_deficit(face, status):
    table = with_bystanders()
    table.hit(43, location=HULL)
    table.explosions(explosion=face)
    assert table.red.status == status


def test_a_wreck_rolls_again_only_in_a_phase_in_which_it_loses_superstructure():
    table = with_bystanders()
    table.hit(41, location=HULL)
    table.end_phase(explosion=2)
    table.hit(5, location=PORT_WARP)
    table.end_phase()
    assert table.red.status == "disabled"
    table.hit(1, location=HULL)
    table.end_phase(explosion=2)
    assert table.red.status == "exploded"


def test_a_disabled_ship_gives_no_more_orders():
    table = with_bystanders()
    table.allocate(red=power(movement=9, weapons={PHASER: 5}))
    table.hit(40, location=HULL)
    for step in ["repair", "sensors", "evasion", "fire", "power"]:
        assert "red" not in table.asked(step)


def test_an_exploded_ship_is_no_longer_a_target():
    table = with_bystanders()
    blast(table)
    with refused("not on the map"):
        table.hit(1)


@pytest.mark.parametrize(
    ("gap", "damage"),
    [(1, 50), (2, 25), (3, 13), (4, 7), (5, 4), (6, 2), (7, 1), (10, 1), (11, 0)],
)
def test_a_blast_is_the_ships_power_halved_for_each_hex_beyond_the_first(gap, damage):
    table = with_bystanders(ship("green", (0, -gap), superstructure=100))
    blast(table, location=Always(HULL))
    assert (table.red.status, table.green.superstructure) == ("exploded", 100 - damage)


def test_a_great_blast_is_still_only_1_point_at_range_7():
    near, far = ship("green", (0, -6)), ship("green2", (0, -7))
    table = with_bystanders(near, far, red={"engines": (200, 200)})
    blast(table, location=Always(HULL))
    assert (table.green.superstructure, table.green2.superstructure) == (27, 39)


def test_a_blast_in_its_own_hex_is_doubled_and_a_sixth_falls_on_each_shield():
    table = with_bystanders(ship("red2", (0, 0), superstructure=200, max_shield=20))
    table.allocate(red2=power(shields={1: 20, 2: 16, 3: 10}))
    blast(table, location=Always(HULL))
    assert table.red2.shields == [4, 0, 0, 0, 0, 0]
    assert table.red2.superstructure == 200 - 6 - 3 * 16


def test_a_blast_uses_the_power_that_is_left_and_strikes_the_facing_shield_as_it_stands():
    table = with_bystanders(ship("green", (0, -2)))
    table.allocate(green=power(shields={2: 10, 5: 10}))
    table.hit(20, 10, 41, location=[PORT_WARP, IMPULSE, HULL])
    table.green.shields[4] = 7
    table.explosions(explosion=1, location=HULL)
    assert (table.green.shields, table.green.superstructure) == ([0, 10, 0, 0, 0, 0], 37)


def test_a_ship_with_no_power_left_makes_no_blast():
    table = with_bystanders(ship("green", (0, -8)), red={"engines": (10,)})
    table.hit(10, 41, location=[IMPULSE, HULL])
    table.explosions(explosion=1)
    assert (table.red.status, table.green.superstructure) == ("exploded", 40)


@pytest.mark.parametrize(
    ("rules", "faces", "after"),
    [
        ({}, [HULL, PORT_WARP, IMPULSE], (35, [15, 20, 7])),
        ({"blast_group": 10}, [HULL, PORT_WARP], (30, [17, 20, 10])),
    ],
)
def test_a_blast_is_located_in_groups_of_5(rules, faces, after):
    table = with_bystanders(ship("green", (0, -3)), **rules)
    blast(table, location=faces)
    assert (table.green.superstructure, table.green.engines) == after


def test_one_blast_can_set_off_another():
    table = with_bystanders(ship("green", (0, -7), superstructure=1), ship("green2", (0, -14)))
    table.green.superstructure = 0
    blast(table, explosion={"green": 1}, location={"green": HULL, "green2": HULL})
    assert (table.green.status, table.green2.superstructure) == ("exploded", 39)


def two_wrecks(first, second):
    table = with_bystanders(ship("green", (7, 0), S))
    table.until("fire")
    for wreck, deficit in [(table.red, first), (table.green, second)]:
        wreck.superstructure, wreck.lost_superstructure = -deficit, True
    return table


def test_a_chain_resolves_from_the_greatest_deficit_down():
    table = two_wrecks(1, 4)
    table.explosions(explosion={"green": 4, "red": 2}, location={"red": HULL})
    assert table.rolls("explosion") == ["green", "red"]
    assert table.red.status == "exploded"  # the first blast deepened its deficit to 2


def test_a_ship_rolls_to_explode_once_in_a_phase():
    table = two_wrecks(1, 4)
    table.explosions(explosion={"green": 5, "red": 1}, location={"green": HULL})
    assert (table.green.status, table.green.superstructure) == ("disabled", -5)


def test_a_ship_cannot_fire_as_it_destroys_itself():
    table = duel()
    table.allocate(red=power(weapons={PHASER: 1}))
    with refused("only one"):
        table.fire(red=shoot(PHASER, self_destruct=True))


def test_self_destruction_loses_the_battle_if_the_enemy_lives():
    table = duel(gap=11)
    blast(table)
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_disabled_ship_keeps_its_shields_until_the_turn_ends():
    table = Table(
        ship("blue", (0, 0), design=GUNBOAT), ship("red", (0, -3), S), ship("red2", (9, 0))
    )
    table.allocate(red=power(shields={2: 5}))
    table.hit(45, location=HULL)
    table.end_phase()
    assert (table.red.status, table.red.shields[1]) == ("disabled", 5)
    table.end_turn()
    assert table.red.shields[1] == 0
