"""T4: movement points, manoeuvres, heading changes and warping out."""

import pytest

from tests.rules.kit import (
    ENGINEERING,
    HULL,
    MANOEUVRE_GRID,
    NE,
    NW,
    PHASER,
    PORT,
    PORT_WARP,
    SE,
    STARBOARD,
    SW,
    N,
    S,
    duel,
    power,
    refused,
    shoot,
    under_fire,
)

STRESSED = {"engine_stress": (0, 0, 0, 2, *[9] * 7), "hull_stress": (0, 0, 0, 3, *[9] * 7)}


def under_way(points=9, blue=None, gap=20, **rules):
    table = duel(gap, blue, **rules)
    table.allocate(blue=power(movement=points, weapons={PHASER: 6}))
    return table


def at_rest_for_a_turn(last_turn=(), **rules):
    table = under_way(**rules)
    table.move(blue=list(last_turn))
    table.allocate(blue=power(movement=9))
    return table


@pytest.mark.parametrize(
    ("points", "phases"),
    [
        (1, [0, 1, 0]),
        (2, [1, 0, 1]),
        (3, [1, 1, 1]),
        (4, [1, 2, 1]),
        (5, [2, 1, 2]),
        (10, [3, 4, 3]),
    ],
)
def test_each_phase_gets_a_third_of_the_points(points, phases):
    table = under_way(points)
    for share in phases:
        if share:
            with refused(f"Blue has {share}"):
                table.move(blue=["ahead"] * (share + 1))
            table.move(blue=["ahead"] * share)
        else:
            assert "blue" not in table.asked("move")
        table.end_phase()
    assert table.pose("blue") == (0, -points, N)


def test_unspent_points_hold_station_and_do_not_carry_over():
    table = under_way(6)
    table.move(blue=[])
    assert table.pose("blue") == (0, 0, N)
    with refused("Blue has 2"):
        table.move(blue=["ahead"] * 3)


@pytest.mark.parametrize(
    ("manoeuvre", "pose"),
    [
        ("ahead", (0, -1, N)),
        ("ahead-port", (0, -1, NW)),
        ("ahead-starboard", (0, -1, NE)),
        ("port-ahead", (-1, 0, NW)),
        ("starboard-ahead", (1, -1, NE)),
        ("port", (0, 0, NW)),
        ("starboard", (0, 0, NE)),
        ("hold", (0, 0, N)),
        ("slip-port", (-1, -1, N)),
        ("slip-starboard", (1, -2, N)),
    ],
)
def test_one_point_buys_one_manoeuvre_without_stress(manoeuvre, pose):
    table = under_way(3, {"warp": 3, **STRESSED})
    table.move(blue=[manoeuvre])
    assert table.pose("blue") == pose
    assert (table.blue.engines, table.blue.superstructure) == ([20, 20, 10], 40)


def test_manoeuvres_follow_on_from_each_other():
    table = under_way()
    table.move(blue=["ahead-starboard", "starboard-ahead", "slip-starboard"])
    assert table.pose("blue") == (2, 0, SE)


def test_an_unknown_manoeuvre_is_refused_with_the_known_ones():
    with refused("slip-port"):
        under_way().move(blue=["barrel roll"])


def test_a_ship_that_kept_its_hex_last_turn_may_go_astern_once():
    table = at_rest_for_a_turn(["port", "starboard"])
    with refused("as far astern as it can"):
        table.move(blue=["astern", "astern"])
    table.move(blue=["astern"])
    assert table.pose("blue") == (0, 1, N)
    with refused("as far astern as it can"):
        table.move(blue=["astern"])


def test_no_ship_goes_astern_in_the_first_turn():
    with refused("whole turn in one hex"):
        under_way().move(blue=["astern"])


def test_a_ship_that_left_its_hex_last_turn_cannot_go_astern():
    with refused("whole turn in one hex"):
        at_rest_for_a_turn(["ahead"]).move(blue=["astern"])


def test_going_astern_is_leaving_the_hex():
    table = at_rest_for_a_turn()
    table.move(blue=["astern"])
    table.allocate(blue=power(movement=3))
    with refused("whole turn in one hex"):
        table.move(blue=["astern"])
    table.allocate(blue=power(movement=3))
    table.move(blue=["astern"])
    assert table.pose("blue") == (0, 2, N)


def test_a_ship_that_has_gone_ahead_this_turn_cannot_go_astern():
    table = at_rest_for_a_turn()
    with refused("gone ahead"):
        table.move(blue=["ahead", "astern"])
    table.move(blue=["slip-port"])
    with refused("gone ahead"):
        table.move(blue=["astern"])


def test_going_ahead_in_an_earlier_turn_does_not_bar_going_astern():
    table = at_rest_for_a_turn(["ahead"])
    table.allocate(blue=power(movement=3))
    table.move(blue=["astern"])
    assert table.pose("blue") == (0, 0, N)


def test_astern_hexes_setting_allows_more():
    table = at_rest_for_a_turn(astern_hexes=2)
    table.move(blue=["astern", "astern"])
    assert table.pose("blue") == (0, 2, N)


@pytest.mark.parametrize(
    ("manoeuvre", "pose"),
    [
        ("hard-port", (0, 0, SW)),
        ("hard-starboard", (0, 0, SE)),
        ("ahead-hard-port", (0, -1, SW)),
        ("ahead-hard-starboard", (0, -1, SE)),
        ("hard-port-ahead", (-1, 1, SW)),
        ("hard-starboard-ahead", (1, 0, SE)),
    ],
)
def test_an_emergency_heading_change_turns_two_hexsides_for_1_from_each_warp_engine(
    manoeuvre, pose
):
    table = under_way(3, STRESSED)
    table.move(blue=[manoeuvre])
    assert table.pose("blue") == pose
    assert (table.blue.engines, table.blue.superstructure) == ([19, 19, 10], 40)


def test_an_emergency_heading_change_at_warp_adds_the_stress_charts():
    table = under_way(3, {"warp": 3, **STRESSED})
    table.move(blue=["hard-port"])
    assert (table.blue.engines, table.blue.superstructure) == ([17, 17, 10], 37)


def test_an_emergency_heading_change_is_minus_2_to_hit_for_that_phase():
    table = under_way(3, {"facing": SE}, gap=3)
    table.move(blue=["hard-port"])
    assert table.number(shoot(PHASER)) == 6
    table.end_phase()
    assert table.number(shoot(PHASER)) == 8


def test_one_emergency_heading_change_is_allowed_in_each_phase():
    table = under_way()
    with refused("No more emergency heading changes"):
        table.move(blue=["hard-port", "hard-port"])
    table.move(blue=["hard-port"])
    table.move(blue=["hard-port"])
    assert (table.blue.facing, table.blue.engines) == (SE, [18, 18, 10])


def test_emergency_turns_setting_allows_more():
    table = under_way(emergency_turns=2)
    table.move(blue=["hard-port", "hard-port"])
    assert (table.blue.facing, table.blue.engines) == (SE, [18, 18, 10])


def test_stress_can_disable_a_ship_in_mid_move_and_then_explode_it():
    table = under_way(9, {"warp": 3, "superstructure": 2, **STRESSED})
    table.move(blue=["hard-port", "ahead"])
    assert (table.blue.status, table.pose("blue")) == ("disabled", (0, 0, SW))
    table.explosions(explosion=1)
    assert table.blue.status == "exploded"


@pytest.mark.parametrize(("turn", "facing"), [(PORT, NW), (STARBOARD, NE)])
def test_a_tactical_heading_change_costs_each_warp_engine_and_the_superstructure_1(turn, facing):
    table = under_way(1, {"warp": 3, **STRESSED})  # its one point falls in phase 2
    table.fire(blue=shoot(turn=turn))
    assert table.pose("blue") == (0, 0, facing)
    assert (table.blue.engines, table.blue.superstructure) == ([19, 19, 10], 39)


def test_a_tactical_heading_change_brings_weapons_to_bear_without_penalty():
    table = under_way(3, {"facing": NE}, gap=3)
    with refused("outside its arc"):
        table.fire(blue=shoot(PHASER))
    assert table.number(shoot(PHASER, turn=PORT)) == 8


def test_a_tactical_heading_change_can_take_the_target_out_of_arc():
    with refused("outside its arc"):
        under_way(gap=3).fire(blue=shoot(PHASER, turn=PORT))


def test_a_tactical_heading_change_shows_the_enemys_shots_another_shield():
    table = under_fire()
    table.allocate(red=power(movement=1, shields={1: 5, 2: 5}))
    table.hit(4, red=shoot(turn=STARBOARD))
    assert table.red.shields[:2] == [1, 5]


def test_a_tactical_heading_change_needs_movement_points():
    with refused("needs movement points"):
        under_way(0).fire(blue=shoot(turn=PORT))


def test_a_tactical_heading_change_is_only_one_hexside():
    with refused("one hexside"):
        under_way().fire(blue=shoot(turn=2))


@pytest.mark.parametrize("manoeuvre", ["ahead", "port-ahead", "slip-port"])
def test_a_station_only_turns_in_place(manoeuvre):
    table = under_way(3, {"station": True})
    with refused("only turn in place"):
        table.move(blue=[manoeuvre])
    table.move(blue=["port"])
    assert table.pose("blue") == (0, 0, NW)


def test_a_station_cannot_warp_out():
    with refused("station cannot warp out"):
        duel(blue={"station": True}).allocate(blue=power(warp_out=True))


@pytest.mark.parametrize(
    ("engines", "rules", "left"),
    [((20, 20, 10), {}, 25), ((20, 20, 9), {}, 24), ((20, 20, 10), {"warp_out_percent": 80}, 10)],
)
def test_warping_out_takes_half_the_available_power(engines, rules, left):
    table = duel(blue={"engines": engines}, **rules)
    with refused("Take 1 off"):
        table.allocate(blue=power(warp_out=True, movement=left + 1))
    table.allocate(blue=power(warp_out=True, movement=left))
    assert table.blue.movement == left


def test_a_ship_warps_out_in_plain_view_at_the_end_of_the_turn():
    table = duel()
    table.allocate(red=power(warp_out=True))
    assert table.contact("blue", "red").warping_out
    assert "Red is preparing to warp out" in table.words("blue")
    table.until("end of turn")
    assert table.red.status == "fighting"
    table.end_turn()
    assert (table.red.status, table.outcome.winner) == ("warped out", "blue")


@pytest.mark.parametrize(
    ("engines", "dice", "status"),
    [
        ((20, 20, 10), {"location": PORT_WARP}, "warped out"),
        ((20, 10), {"location": PORT_WARP}, "fighting"),
        ((20, 10), {"location": HULL}, "warped out"),
        ((20, 10), {"location": ENGINEERING, "system": MANOEUVRE_GRID}, "fighting"),
    ],
)
def test_warping_out_needs_a_live_warp_engine_and_the_manoeuvre_grid(engines, dice, status):
    table = under_fire({"engines": engines})
    table.allocate(red=power(warp_out=True))
    table.hit(20, **dice)
    table.end_turn()
    assert (table.red.status, table.red.facing) == (status, S)
    assert not table.contact("blue", "red").warping_out


def test_the_power_for_warping_out_counts_engineerings_extra():
    table = duel()
    table.skills(crew_efficiency={"blue": 1})
    with refused("spends 54 power, and Blue has 53"):
        table.allocate(blue=power(crew_benefit="engineering", warp_out=True, movement=27))
