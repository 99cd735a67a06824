"""T7: where a hit lands and what it does there."""

import pytest

from fullspread.tactical.orders import Dodge, Evasion, Repair
from tests.rules.kit import (
    BEAM,
    BEAM_WEAPON,
    BRIDGE,
    ENGINEERING,
    GENERATOR,
    HULL,
    LAUNCHER,
    MANOEUVRE_GRID,
    NE,
    NW,
    PHASER,
    PHOTON,
    PORT,
    PORT_WARP,
    SE,
    SENSORS,
    SHIELDS_GRID,
    SW,
    TORPEDO,
    TWIN,
    WEAPONS_GRID,
    N,
    S,
    bank,
    duel,
    person,
    place,
    power,
    refused,
    shoot,
    under_fire,
)


def struck(points, location, engines=(20, 20, 10), **rules):
    """Red's engines and lost superstructure, after a hit on a chart that has only one result."""
    table = under_fire({"damage_chart": ((location,) * 10,) * 6, "engines": engines}, **rules)
    table.hit(points, location=1)
    return table.red.engines, 40 - table.red.superstructure


@pytest.mark.parametrize(("facing", "number"), [(SW, 1), (S, 2), (SE, 3), (NE, 4), (N, 5), (NW, 6)])
def test_the_location_is_read_from_the_row_of_the_shield_struck(facing, number):
    chart = [[place("impulse")] * 10 for _ in range(6)]
    chart[number - 1][3] = place("superstructure")
    table = under_fire({"facing": facing, "damage_chart": chart})
    table.hit(3, location=4)
    assert table.red.superstructure == 37


@pytest.mark.parametrize(
    ("points", "location", "engines", "lost"),
    [
        (7, place("port_warp"), [13, 20, 10], 0),
        (7, place("starboard_warp"), [20, 13, 10], 0),
        (7, place("impulse"), [20, 20, 3], 0),
        (7, place("port_warp", halved=True), [16, 20, 10], 0),
        (7, place("superstructure"), [20, 20, 10], 7),
        (7, place("superstructure", halved=True), [20, 20, 10], 4),
    ],
)
def test_engines_and_superstructure_lose_a_point_a_point_or_half(points, location, engines, lost):
    assert struck(points, location) == (engines, lost)


def test_excess_engine_damage_goes_to_the_superstructure_halved():
    assert struck(15, place("impulse")) == ([20, 20, 0], 3)
    assert struck(27, place("impulse", halved=True)) == ([20, 20, 0], 2)


@pytest.mark.parametrize("part", ["port_warp", "starboard_warp", "either_warp"])
def test_a_lone_warp_engine_takes_every_warp_result(part):
    assert struck(5, place(part), (20, 10)) == ([15, 10], 0)


@pytest.mark.parametrize(
    ("before", "after"),
    [((20, 20, 30), [15, 20, 30]), ((19, 20, 30), [19, 15, 30]), ((20, 19, 30), [15, 19, 30])],
)
def test_either_warp_strikes_the_stronger_and_port_if_equal(before, after):
    assert struck(5, place("either_warp"), before) == (after, 0)


def test_an_engine_and_superstructure_hit_is_split_once_with_the_odd_point_to_the_engine():
    assert struck(7, place("port_warp", split=True)) == ([16, 20, 10], 3)


@pytest.mark.parametrize("how", [{}, {"halved": True}, {"split": True}])
def test_a_hit_on_a_dead_engine_goes_to_the_superstructure_halved_once(how):
    assert struck(9, place("port_warp", **how), (0, 20, 10)) == ([0, 20, 10], 5)


def test_a_warp_hit_on_a_ship_without_warp_engines_goes_to_the_superstructure():
    assert struck(9, place("either_warp"), (10,)) == ([10], 5)


def test_halves_round_down_setting_drops_the_odd_point():
    assert struck(7, place("superstructure", halved=True), halves_round_down=True)[1] == 3


@pytest.mark.parametrize(("points", "marks"), [(1, 1), (9, 1), (10, 2), (24, 4), (25, 5), (60, 5)])
def test_a_system_takes_a_mark_for_each_full_5_points_and_at_least_one(points, marks):
    table = under_fire()
    dice = {"location": [GENERATOR, SENSORS, ENGINEERING], "system": WEAPONS_GRID}
    table.hit(points, points, points, **dice)
    hurt = {system.id: system.marks for system in table.red.systems if system.out}
    assert hurt == {"generator-2": marks, "sensors": marks, "weapons-grid": marks}
    assert table.red.superstructure == 40


def test_the_generator_hit_is_that_of_the_shield_struck():
    table = under_fire({"facing": N})
    table.hit(1, location=GENERATOR)
    assert [generator.out for generator in table.red.generators] == [0, 0, 0, 0, 1, 0]


def test_marks_stay_after_repair_and_the_fifth_destroys():
    table = under_fire()
    table.hit(20, location=SENSORS)
    table.end_phase()
    table.repair(red=Repair("sensors"), repair=1)
    assert (table.red.sensors.out, table.red.sensors.marks) == (False, 4)
    table.hit(1, location=SENSORS)
    table.end_phase()
    with refused("destroyed"):
        table.repair(red=Repair("sensors"))


def test_a_system_that_is_out_takes_more_marks():
    table = under_fire()
    table.hit(1, 10, location=[SENSORS, SENSORS])
    assert (table.red.sensors.marks, table.red.superstructure) == (3, 40)


@pytest.mark.parametrize(
    "dice",
    [
        {"location": [GENERATOR] * 2},
        {"location": [SENSORS] * 2},
        {"location": [ENGINEERING] * 2, "system": [SHIELDS_GRID] * 2},
    ],
)
def test_a_hit_on_a_destroyed_system_goes_to_the_superstructure_halved(dice):
    table = under_fire()
    table.hit(25, 7, **dice)
    assert table.red.superstructure == 36


def test_a_generator_that_is_out_may_be_given_power_but_a_destroyed_one_may_not():
    table = under_fire()
    table.hit(1, location=GENERATOR)
    table.allocate(red=power(shields={2: 6}))
    assert table.red.shields[1] == 0
    table.repair(red=Repair("generator-2"), repair=1)
    assert table.red.shields[1] == 6
    table.hit(26, location=GENERATOR)
    with refused("generator is destroyed"):
        table.allocate(red=power(shields={2: 6}))


@pytest.mark.parametrize(
    ("rules", "odds"),
    [
        ({}, (1, 1, 1)),
        ({"shields_grid_odds": 2}, (2, 1, 1)),
        ({"weapons_grid_odds": 3}, (1, 3, 1)),
        ({"manoeuvre_grid_odds": 4}, (1, 1, 4)),
    ],
)
def test_an_engineering_hit_picks_one_grid_at_the_set_odds(rules, odds):
    out = []
    for face in range(1, sum(odds) + 1):
        table = under_fire(**rules)
        table.hit(1, location=ENGINEERING, system=face)
        assert ("system", "red", sum(odds)) in table.dice.rolled
        out += [system.id for system in table.red.systems if system.out]
    assert tuple(out.count(f"{grid}-grid") for grid in ("shields", "weapons", "manoeuvre")) == odds


def test_weapons_keep_their_power_but_cannot_fire_while_their_grid_is_out():
    table = under_fire()
    table.allocate(red=power(weapons={PHASER: 5}))
    table.hit(1, location=ENGINEERING, system=WEAPONS_GRID)
    with refused("weapons grid is out"):
        table.fire(red=shoot(PHASER))
    table.repair(red=Repair("weapons-grid"), repair=1)
    table.fire(red=shoot(PHASER), to_hit=1, location=HULL)
    assert table.blue.superstructure == 35


def test_a_ship_cannot_move_turn_or_evade_while_its_manoeuvre_grid_is_out():
    table = duel()
    table.red.manoeuvre_grid.take_hit(1)
    table.allocate(blue=power(weapons={TORPEDO: 1}), red=power(movement=6))
    with refused("need a movement point"):
        table.evade(red=Evasion(True))
    with refused("manoeuvre grid is out"):
        table.move(red=["port"])
    with refused("working manoeuvre grid"):
        table.fire(red=shoot(turn=PORT))
    table.roll_to_hit(blue=shoot(TORPEDO), to_hit=1)
    with refused("working manoeuvre grid"):
        table.dodge(red=Dodge(PORT))
    table.end_phase(location=HULL)
    table.repair(red=Repair("manoeuvre-grid"), repair=1)
    table.move(red=["ahead", "ahead"])
    assert table.pose("red") == (0, -1, S)


def test_a_grid_hit_leaves_the_other_grids_working():
    table = under_fire()
    table.allocate(red=power(weapons={PHASER: 5}, shields={1: 4}))
    table.hit(1, location=ENGINEERING, system=MANOEUVRE_GRID)
    table.fire(red=shoot(PHASER), to_hit=1, location=HULL)
    assert (table.blue.superstructure, table.red.shields[0]) == (35, 4)


def damaged(table):
    return [weapon.index for weapon in table.red.weapons if weapon.out]


@pytest.mark.parametrize(("face", "weapon"), [(1, PHASER), (2, TWIN)])
def test_a_weapon_hit_damages_one_at_random_and_it_loses_its_charge(face, weapon):
    table = under_fire()
    table.allocate(red=power(weapons={PHASER: 5, TWIN: 5, TORPEDO: 1}))
    table.hit(30, location=BEAM_WEAPON, system=face)
    assert (damaged(table), table.red.superstructure) == ([weapon], 40)
    with refused("it is damaged"):
        table.fire(red=shoot(weapon))
    table.repair(red=Repair(f"weapon-{weapon}"), repair=1)
    with refused("no power left"):
        table.fire(red=shoot(weapon, charge=1))


@pytest.mark.parametrize(("facing", "weapon"), [(S, 0), (SW, 1), (NW, 1), (SE, 2), (NE, 2), (N, 3)])
def test_the_weapon_hit_bears_on_the_hex_next_to_the_shield_struck(facing, weapon):
    table = under_fire({"facing": facing, "banks": tuple(bank(BEAM, arc) for arc in "fpsa")})
    table.hit(1, location=BEAM_WEAPON)
    assert damaged(table) == [weapon]


def test_a_missile_weapon_hit_damages_a_launcher():
    table = under_fire()
    table.allocate(red=power(weapons={TORPEDO: 1}))
    table.hit(1, location=LAUNCHER)
    assert (damaged(table), table.red.superstructure) == ([TORPEDO], 40)


@pytest.mark.parametrize("location", [BEAM_WEAPON, LAUNCHER])
def test_a_weapon_hit_where_none_bears_goes_to_the_superstructure_halved(location):
    table = under_fire({"facing": N})
    table.hit(7, location=location)
    assert (damaged(table), table.red.superstructure) == ([], 36)


def test_working_weapons_are_hit_before_damaged_ones():
    table = under_fire()
    table.hit(1, 1, location=[BEAM_WEAPON] * 2, system=1)
    assert [weapon.marks for weapon in table.red.weapons] == [1, 1, 0]


def test_with_no_working_weapon_there_a_damaged_one_is_destroyed_and_then_the_hull_is_hit():
    table = under_fire()
    table.hit(1, 1, 6, location=[LAUNCHER] * 3)
    assert table.red.weapons[TORPEDO].destroyed()
    assert table.red.superstructure == 37


def test_a_damaged_weapon_can_be_given_no_power():
    table = under_fire()
    table.hit(1, location=LAUNCHER)
    with refused("damaged and can take no power"):
        table.allocate(red=power(weapons={TORPEDO: 1}))


def repaired(weapon, location):
    table = under_fire({"banks": (weapon,)})
    table.hit(1, location=location)
    table.end_phase()
    table.repair(red=Repair("weapon-0"), repair=1)
    return table


def test_a_repaired_beam_is_minus_1_to_hit_at_half_its_maximum_rounded_up():
    table = repaired(bank(BEAM, max_power=5), BEAM_WEAPON)
    with refused("at most 3"):
        table.allocate(red=power(weapons={0: 4}))
    table.allocate(red=power(weapons={0: 3}))
    assert table.damage_by_face(shoot(0), "red", "blue") == [3] * 7 + [0] * 3


def test_a_repaired_launcher_is_minus_1_to_hit_at_full_damage():
    table = repaired(bank(PHOTON), LAUNCHER)
    table.allocate(red=power(weapons={0: 1}))
    assert table.damage_by_face(shoot(0), "red", "blue") == [10] * 7 + [0] * 3


def test_a_second_hit_destroys_a_repaired_weapon():
    table = repaired(bank(BEAM), BEAM_WEAPON)
    table.hit(1, location=BEAM_WEAPON)
    with refused("destroyed"):
        table.allocate(red=power(weapons={0: 1}))


@pytest.mark.parametrize("points", [1, 30])
def test_a_bridge_hit_costs_1_superstructure_whatever_its_size(points):
    table = under_fire()
    table.hit(points, location=BRIDGE)
    assert table.red.superstructure == 39


def test_a_bridge_hit_stops_repair_for_that_phase_only():
    table = under_fire()
    table.hit(1, location=SENSORS)
    table.hit(1, location=BRIDGE)
    with refused("bridge was hit"):
        table.repair(red=Repair("sensors"))
    table.end_phase()
    table.repair(red=Repair("sensors"), repair=1)
    assert not table.red.sensors.out


def test_each_character_on_a_struck_bridge_rolls_dex_or_takes_2d10():
    people = (person("Ada", dex=70), person("Bo", dex=70), person("Cy", post="engineering"))
    table = under_fire({"people": people})
    table.hit(1, location=BRIDGE, dex={"Ada": 70, "Bo": 71}, injury={"Bo": [4, 9]})
    assert [character.end for character in table.red.characters] == [60, 47, 60]


def test_an_unconscious_character_on_the_bridge_can_be_hurt_again():
    table = under_fire({"people": (person("Ada", end=5),)})
    table.hit(1, location=BRIDGE, dex=100, injury=[2, 3])
    assert table.fates("red") == {"Ada": "mortally wounded"}


def test_bridge_hit_dice_setting_changes_the_injury():
    table = under_fire({"people": (person("Ada"),)}, bridge_hit_dice=3)
    table.hit(1, location=BRIDGE, dex=100, injury=[1, 2, 3])
    assert table.red.characters[0].end == 54


def test_other_hits_hurt_no_character():
    table = under_fire({"people": (person("Ada"), person("Cy", post="engineering"))})
    table.hit(5, 5, 5, location=[HULL, PORT_WARP, ENGINEERING], system=1)
    assert set(table.fates("red").values()) == {"unhurt"}
