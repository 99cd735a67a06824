"""T2: the ways in which a scenario can say otherwise about who wins."""

from dataclasses import replace

import pytest

from fullspread.core.goals import Goal
from fullspread.tactical.scenario import Damage
from tests.rules.kit import (
    GUNBOAT,
    HULL,
    S,
    Table,
    duel,
    on_map,
    person,
    power,
    refused,
    ship,
    shoot,
    under_fire,
)


def convoy(**goals):
    blue = ship("blue", (0, 0), design=GUNBOAT)
    return Table(
        blue, ship("red", (0, -3)), ship("red2", (0, 3)), ship("red3", (3, 0)), goals=goals
    )


def test_defeating_every_named_ship_wins_though_their_escort_fights_on():
    table = convoy(blue=Goal("destroy", ("red", "red2")))
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome is None
    table.fire(red2=shoot(surrender=True))
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_named_ship_that_warps_out_is_out_of_reach_and_the_hunter_has_lost():
    table = convoy(blue=Goal("destroy", ("red",)))
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert (table.red.status, table.outcome.winner) == ("warped out", "red")
    assert table.outcome.reason == "Blue can no longer achieve its goal."


def test_surviving_wins_at_the_end_of_the_named_turn():
    table = duel(goals={"red": Goal("survive", turn=2)})
    table.end_turn()
    table.until("end of turn")
    assert table.outcome is None
    table.end_turn()
    assert (table.outcome.winner, table.outcome.turns) == ("red", 2)


def test_surviving_to_the_turn_limit_is_a_win_and_not_a_draw():
    table = duel(goals={"red": Goal("survive", turn=1)}, turn_limit=1)
    table.end_turn()
    assert table.outcome.winner == "red"


def test_a_side_that_must_survive_loses_if_disabled():
    table = under_fire(goals={"red": Goal("survive", turn=1)})
    table.hit(40, location=HULL)
    table.end_turn()
    assert table.outcome.winner == "blue"


def test_only_the_named_ship_counts_as_surviving():
    table = convoy(red=Goal("survive", ("red",), turn=1))
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome.winner == "blue"


@pytest.mark.parametrize(("turn", "winner"), [(1, "blue"), (2, "red"), (3, "red")])
def test_escaping_wins_from_the_named_turn_on(turn, winner):
    table = duel(goals={"red": Goal("escape", turn=2)})
    for _ in range(turn - 1):
        table.end_turn()
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert table.outcome.winner == winner


def test_an_early_escape_does_not_ripen_into_a_win():
    table = convoy(red=Goal("escape", turn=2))
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    table.end_turn()
    assert table.outcome is None


def test_reaching_the_place_wins_at_the_end_of_the_phase():
    table = duel(gap=9, goals={"blue": Goal("reach", at=on_map((0, -3)), within=1)})
    table.allocate(blue=power(movement=3))
    table.move(blue=["ahead"])
    table.end_phase()
    table.move(blue=["ahead"])
    table.fire()
    assert table.outcome is None
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_a_ship_disabled_as_it_arrives_has_not_reached_the_place():
    table = under_fire(goals={"red": Goal("reach", at=on_map((0, -2)))})
    table.allocate(red=power(movement=3))
    table.move(red=["ahead"])
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome.winner == "blue"


def test_two_goals_met_at_once_are_a_draw():
    table = duel(goals={"blue": Goal("survive", turn=1), "red": Goal("escape", turn=1)})
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert table.outcome.winner is None


def test_unarmed_ships_play_on_while_a_goal_can_be_met():
    table = duel(blue={"banks": ()}, red={"banks": ()}, goals={"red": Goal("survive", turn=1)})
    table.end_turn()
    assert table.outcome.winner == "red"


def test_any_two_of_three_will_do_where_a_goal_counts():
    table = convoy(blue=Goal("destroy", ("red", "red2", "red3"), count=2))
    table.fire(red=shoot(surrender=True))
    table.end_phase()
    assert table.outcome is None
    assert "1 of 2" in table.words("blue", "goal")
    assert not table.told("red", "goal")
    table.fire(red3=shoot(surrender=True))
    table.end_phase()
    assert table.outcome.winner == "blue"


@pytest.mark.parametrize(("points", "winner"), [(40, "blue"), (60, "red")])
def test_a_prize_must_not_blow_up(points, winner):
    blue = ship("blue", (0, 0), design=GUNBOAT)
    far = ship("red", (0, -12)), ship("red2", (0, 12))
    table = Table(blue, *far, goals={"blue": Goal("disable", ("red",))})
    table.hit(points, location=HULL)
    table.end_phase(**({"explosion": 1} if points > 40 else {}))
    assert table.outcome.winner == winner


def test_protecting_wins_at_the_turn_limit_and_loses_with_the_ward():
    def escorted():
        reds = ship("red", (0, -3)), ship("red2", (0, 3))
        goals = {"red": Goal("protect", ("red",))}
        return Table(ship("blue", (0, 0), design=GUNBOAT), *reds, goals=goals, turn_limit=2)

    table = escorted()
    table.end_turn()
    assert table.outcome is None
    table.end_turn()
    assert table.outcome.winner == "red"

    table = escorted()
    table.hit(40, location=HULL)
    table.end_phase()
    assert table.outcome.winner == "blue"


@pytest.mark.parametrize(("gap", "blind", "phases"), [(5, False, 2), (6, False, 0), (5, True, 0)])
def test_a_scan_takes_its_phases_in_range_with_working_sensors(gap, blind, phases):
    table = duel(gap, goals={"blue": Goal("scan", ("red",), count=2, within=5)}, weapons_lock=False)
    table.blue.sensors.out = blind
    table.blue.sensors.marks = 5 * blind
    table.end_phase()
    assert table.outcome is None
    table.end_phase()
    assert table.view("blue").progress.done == [phases]
    assert (table.outcome is not None) == (phases == 2)


@pytest.mark.parametrize(
    ("facing", "side", "leaves"), [(0, "blue", True), (2, "blue", False), (0, "red", False)]
)
def test_a_ship_leaves_by_its_own_exit_if_it_points_out(facing, side, leaves):
    ships = ship("blue", (0, -40), facing), ship("red", (0, 0))
    table = Table(*ships, goals={"blue": Goal("escape")}, exits={side: ("N",)})
    table.end_phase()
    assert table.blue.status == ("left the map" if leaves else "fighting")
    assert (table.outcome and table.outcome.winner) == ("blue" if leaves else None)


def test_warping_out_is_no_escape_for_a_side_with_an_exit():
    table = duel(goals={"red": Goal("escape")}, exits={"red": ("N",)})
    table.allocate(red=power(warp_out=True))
    table.end_turn()
    assert table.outcome.winner == "blue"


@pytest.mark.parametrize(
    ("needed", "turns", "winner"), [(7, 1, "blue"), (8, 2, None), (0, 2, "blue")]
)
def test_points_win_on_reaching_their_count_or_by_leading_at_the_limit(needed, turns, winner):
    reds = replace(ship("red", (0, -3)), worth=7), ship("red2", (0, 3))
    goals = {"blue": Goal("points", count=needed), "red": Goal("points")}
    table = Table(ship("blue", (0, 0), design=GUNBOAT), *reds, goals=goals, turn_limit=2)
    table.hit(40, location=HULL)
    table.end_phase()
    while table.outcome is None:
        table.end_turn()
    assert (table.outcome.turns, table.outcome.winner) == (turns, winner)


@pytest.mark.parametrize(
    ("ours", "theirs", "grade"),
    [
        ("", "", ""),
        ("y", "n", "decisive"),
        ("y", "y", "clear"),
        ("yn", "", "clear"),
        ("n", "", "marginal"),
        ("y", "yy", "marginal"),
    ],
)
def test_bonus_goals_grade_a_victory(ours, theirs, grade):
    def bonuses(marks):
        return tuple(Goal("survive", turn=1 if mark == "y" else 9, bonus=True) for mark in marks)

    table = duel(goals={"blue": (Goal("survive", turn=2), *bonuses(ours)), "red": bonuses(theirs)})
    table.end_turn()
    assert table.outcome is None
    table.end_turn()
    assert (table.outcome.winner, table.outcome.grade) == ("blue", grade)


def reinforced():
    late = replace(ship("red2", (5, 0), S), arrives=2)
    return Table(ship("blue", (0, 0), design=GUNBOAT), ship("red", (0, -3)), late)


def test_a_reinforcement_is_a_secret_until_its_turn_and_again_after_going_back():
    table = reinforced()
    before = table.battle.to_data()
    assert table.asked("power") == ["blue", "red"]
    table.until("end of turn")
    assert "red2" not in repr([table.battle.known("blue", []), table.words("blue")]).lower()
    table.end_turn()
    assert table.asked("power") == ["blue", "red", "red2"]
    assert table.contact("blue", "red2").on_map()
    assert "Red2 joins the battle" in table.words("blue")
    table.battle.restore(before)
    assert list(table.view("blue").contacts) == ["red"]


def test_a_reinforcement_comes_too_late_for_a_beaten_side():
    table = reinforced()
    table.hit(40, location=HULL)
    table.end_phase()
    assert (table.outcome.winner, table.red2.status) == ("blue", "expected")


def test_the_gm_can_put_off_an_arrival_but_not_harm_the_ship():
    table = reinforced()
    delay = {"kind": "set", "dial": "Ship/turn of arrival", "value": 3, "announce": True}
    table.battle.act(delay | {"ship": "red2"}, table.dice, ["*"])
    with refused("arrives in turn 3"):
        table.battle.act({"kind": "remove", "ship": "red2"}, table.dice, ["*"])
    table.end_turn()
    assert table.red2.status == "expected"


def test_prior_damage_is_borne_from_the_start_and_is_a_secret():
    damage = Damage(15, (5, 0, 2), 20, (("weapon-0", 1), ("weapon-1", 2)), ("sensors",), (6,))
    hurt = replace(person("Kay"), wounds=45)
    table = Table(
        ship("blue", (0, 0)), replace(ship("red", (0, -3), people=(hurt,)), damage=damage)
    )
    red = table.red
    assert (red.superstructure, red.engines, red.casualties) == (25, [15, 20, 8], 20)
    assert [(s.id, s.marks) for s in red.systems if s.out] == [("sensors", 1), ("weapon-1", 2)]
    assert (red.weapons[0].marks, red.breached, red.characters[0].end) == (1, [6], 15)
    assert table.battle.endings()[1].characters[0].wounds == []
    assert table.battle.known("blue", []) == duel(red={"facing": 0}).battle.known("blue", [])
