"""T12: evading missiles that have hit. H12: officers make the roll."""

import pytest

from fullspread.tactical.orders import Dodge, Evasion
from tests.rules.kit import (
    HULL,
    PHASER,
    PHOTON,
    PLASMA,
    PORT,
    SE,
    STARBOARD,
    SW,
    TORPEDO,
    Always,
    S,
    Table,
    bank,
    duel,
    officers,
    person,
    power,
    refused,
    ship,
    shoot,
)

OFFICERS = {"people": officers(command=40, helm=75)}


def loaded(red=None, movement=1, shields=None, **rules):
    table = duel(red=red, **rules)
    table.allocate(
        blue=power(weapons={PHASER: 6, TORPEDO: 1}), red=power(movement=movement, shields=shields)
    )
    return table


def torpedoed(*args, **kwargs):
    table = loaded(*args, **kwargs)
    table.roll_to_hit(blue=shoot(TORPEDO), to_hit=1)
    return table


def loss(table, dodge, face):
    table.dodge(red=dodge, evade_missiles=face, location=Always(HULL))
    return 40 - table.red.superstructure


@pytest.mark.parametrize(("face", "lost"), [(3, 5 + 1), (4, 10 + 1)])
@pytest.mark.parametrize(("turn", "facing"), [(PORT, SE), (STARBOARD, SW)])
def test_3_or_less_grazes_and_win_or_lose_it_costs_1_and_a_turn(face, lost, turn, facing):
    table = torpedoed()
    assert loss(table, Dodge(turn), face) == lost
    assert (table.red.facing, table.red.engines) == (facing, [20, 20, 10])


def test_a_ship_that_does_not_try_pays_nothing():
    table = torpedoed()
    table.dodge(red=Dodge(0), location=HULL)
    assert (table.red.superstructure, table.red.facing) == (30, S)


def test_the_turn_comes_after_the_damage():
    table = torpedoed(shields={1: 10, 2: 10, 3: 10})
    table.dodge(red=Dodge(PORT), evade_missiles=4)
    assert table.red.shields[:3] == [10, 0, 10]


def test_one_roll_covers_every_missile_that_hit_the_ship_but_no_beam_and_no_other_ship():
    table = Table(
        ship("blue", (0, 0)),
        ship("blue2", (0, 1), banks=(bank(PLASMA),)),
        ship("red", (0, -3), S),
    )
    table.allocate(
        blue=power(weapons={PHASER: 6, TORPEDO: 1}),
        blue2=power(weapons={0: 1}),
        red=power(movement=1, weapons={TORPEDO: 1}),
    )
    orders = {"blue": shoot(PHASER, TORPEDO), "blue2": shoot(0), "red": shoot(TORPEDO)}
    table.roll_to_hit(**orders, to_hit=Always(1))
    assert loss(table, Dodge(PORT), 1) == 6 + 5 + 7 + 1  # the plasma's 13 is halved upwards
    assert table.blue.superstructure == 30


def test_a_ship_may_try_again_in_a_later_phase():
    table = Table(ship("blue", (0, 0)), ship("blue2", (0, 1)), ship("red", (0, -3), S))
    torpedo = power(weapons={TORPEDO: 1})
    table.allocate(blue=torpedo, blue2=torpedo, red=power(movement=1))
    for firer, lost in [("blue", 6), ("blue2", 12)]:
        table.roll_to_hit(**{firer: shoot(TORPEDO)}, to_hit=1)
        assert loss(table, Dodge(PORT), 1) == lost


@pytest.mark.parametrize(("weapon", "face"), [(PHASER, 1), (TORPEDO, 9)])
def test_there_is_nothing_to_evade_unless_a_missile_hit(weapon, face):
    table = loaded()
    table.roll_to_hit(blue=shoot(weapon), to_hit=face)
    assert table.asked("dodge") == []


def test_last_phases_missiles_cannot_be_evaded():
    table = torpedoed()
    table.end_phase(location=HULL)
    assert table.asked("dodge") == []


@pytest.mark.parametrize(("rules", "graze"), [({}, 5), ({"halves_round_down": True}, 4)])
def test_an_odd_graze_rounds_like_any_halved_damage(rules, graze):
    table = duel(blue={"banks": (bank(PHOTON, damage=(9,) * 10),)}, **rules)
    table.allocate(blue=power(weapons={0: 1}), red=power(movement=1))
    table.roll_to_hit(blue=shoot(0), to_hit=1)
    assert loss(table, Dodge(PORT), 1) == graze + 1


def test_a_ship_without_movement_points_cannot_evade_missiles():
    assert torpedoed(movement=0).asked("dodge") == []


def test_a_station_cannot_evade_missiles():
    assert torpedoed({"station": True}, movement=3).asked("dodge") == []


def test_a_ship_in_evasive_manoeuvres_cannot_also_evade_missiles():
    table = loaded(movement=3)
    table.evade(red=Evasion(True))
    table.roll_to_hit(blue=shoot(TORPEDO), to_hit=1)
    assert table.asked("dodge") == []


@pytest.mark.parametrize(("rules", "frail"), [({}, 1), ({"frail_superstructure": 5}, 5)])
def test_a_ship_at_1_superstructure_cannot_evade_missiles(rules, frail):
    with refused("too weak"):
        torpedoed({"superstructure": frail}, **rules).dodge(red=Dodge(PORT))
    table = torpedoed({"superstructure": frail + 1}, shields={2: 10}, **rules)
    table.dodge(red=Dodge(PORT), evade_missiles=1)
    assert table.red.superstructure == frail


def test_graze_percent_setting_changes_what_an_evaded_missile_does():
    assert loss(torpedoed(graze_percent=0), Dodge(PORT), 1) == 1


@pytest.mark.parametrize(
    ("dodge", "reason"), [(Dodge(2), "one hexside"), (Dodge(1, "medical"), "Command or helm")]
)
def test_a_senseless_attempt_is_refused(dodge, reason):
    with refused(reason):
        torpedoed(OFFICERS).dodge(red=dodge)


@pytest.mark.parametrize(
    ("roller", "face", "lost"),
    [("command", 40, 6), ("command", 41, 11), ("helm", 75, 6), ("helm", 76, 11)],
)
def test_officers_roll_the_captains_tactics_or_the_helmsmans_skill(roller, face, lost):
    table = torpedoed(OFFICERS)
    assert loss(table, Dodge(PORT, roller), face) == lost
    assert (table.rolls("evade_missiles"), table.red.facing) == (["red"], SE)


@pytest.mark.parametrize(("face", "lost"), [(50, 6), (51, 11)])
def test_crew_efficiency_stands_in_for_a_missing_helmsman(face, lost):
    assert loss(torpedoed({"people": officers(command=90)}), Dodge(PORT, "helm"), face) == lost


def test_officers_still_need_movement_points():
    assert torpedoed(OFFICERS, movement=0).asked("dodge") == []


@pytest.mark.parametrize(
    ("red", "rules"), [(OFFICERS, {"officers_evade": False}), ({"people": (person("Ada"),)}, {})]
)
def test_without_h12_or_with_only_passengers_the_roll_is_the_d10(red, rules):
    table = torpedoed(red, **rules)
    assert loss(table, Dodge(PORT), 4) == 11
    assert ("evade_missiles", "red", 10) in table.dice.rolled


def test_the_firer_sees_the_attempt_but_not_whether_it_worked():
    told = []
    for face in (3, 4):
        table = torpedoed()
        loss(table, Dodge(PORT), face)
        told.append(table.words("blue", "dodge"))
    assert told == ["Red twists away from the missiles."] * 2
