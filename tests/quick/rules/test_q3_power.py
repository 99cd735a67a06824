"""Q3: six points of power, Life Support, and the extra point."""

import pytest

from tests.quick.rules.kit import FURTHER, MAIN, do, duel, place, refused, shot, spend

WORKED_BY = [("manoeuvring", "helm"), ("weapons", "tactical"), ("sensors", "sensors")]
AIRLESS = {"life_support": 0}


def test_a_ship_starts_with_a_point_in_each_of_six_places_and_no_bonus():
    table = duel().play()
    places = ["manoeuvring", "weapons", "shields", "sensors", "life support", "reserve"]
    assert table.blue.power == dict.fromkeys(places, 1)
    assert [table.bonus(console) for console in MAIN] == [0] * 5


@pytest.mark.parametrize("power", [{"reserve": 0}, {"reserve": 2}, {"weapons": 3}])
def test_exactly_six_points_are_placed(power):
    with refused("points"):
        duel().play(power=power)


@pytest.mark.parametrize(("system", "console"), WORKED_BY)
@pytest.mark.parametrize(("points", "shields"), [(2, 1), (3, 0)])
def test_each_further_point_adds_one_to_that_system_alone(system, console, points, shields):
    table = duel().play(power={system: points, "shields": shields})
    assert {c: table.bonus(c) for c in MAIN} == dict.fromkeys(MAIN, 0) | {console: points - 1}


def test_further_points_on_shields_add_nothing_to_a_roll_or_a_shield():
    table = duel().set("blue", aft_shield=50)
    power = {"shields": 3, "sensors": 0}
    table.play(power=power, engineering=do("reinforce", None, "aft"), red={"tactical": shot(20)})
    assert (table.bonus("engineering"), table.shields("blue")) == (0, (80, 50))


def test_power_moves_freely_each_round_without_engineerings_roll():
    table = duel().play(power={"weapons": 2})
    table.play(power={"sensors": 2})
    assert (table.bonus("tactical"), table.bonus("sensors")) == (0, 1)
    assert "extra-power" in table.actions()


@pytest.mark.parametrize(("system", "console"), WORKED_BY)
def test_a_console_with_no_power_does_not_roll(system, console):
    assert set(duel().play(power={system: 0}).rollers()) == set(MAIN) - {console}


def test_shields_with_no_power_stop_nothing_and_lose_nothing():
    table = duel().play(power={"shields": 0}, red={"tactical": shot(30)})
    assert (table.shields("blue"), table.blue.hull) == ((100, 100), 10)
    assert len(table.shaken("blue")) == 1


@pytest.mark.parametrize("figures", [{}, {"fore_shield": 10, "weapons_damaged": True}])
def test_life_support_cannot_be_drained_without_an_emergency(figures):
    with refused("emergency"):
        duel().set("blue", **figures).play(power=AIRLESS)


@pytest.mark.parametrize(
    "figures", [{"fore_shield": 0}, {"aft_shield": 0}, {"hull": 39}, {"emergency": True}]
)
def test_life_support_can_be_drained_in_an_emergency(figures):
    table = duel().set("blue", **figures).play(power={**AIRLESS, "weapons": 3})
    assert table.bonus("tactical") == 2


def test_life_support_gets_its_point_back_when_the_emergency_ends():
    table = duel().set("blue", hull=30).play(power=AIRLESS, engineering=do("repair", 7, "hull"))
    assert table.play().blue.power["life support"] == 1


def test_every_roll_is_at_minus_one_from_the_third_round_in_a_row_without_life_support():
    table = duel().seat(*FURTHER).set("blue", emergency=True)
    for points, penalty in [(0, 0), (0, 0), (1, 0), (0, 0), (0, 0), (0, -1), (0, -1), (1, 0)]:
        table.play(power={"life_support": points})
        assert {table.bonus(console) for console in MAIN + FURTHER} == {penalty}


def test_a_free_roll_feels_power_damage_nerves_and_bad_air():
    table = duel(opposed_attacks=True).set("red", emergency=True, rounds_without_life_support=2)
    table.set("red", manoeuvring_damaged=True, helm_shaken=True)
    table.play(red={"power": {**AIRLESS, "sensors": 3}, "free": {"helm": 10, "sensors": 10}})
    assert table.throws("helm", "red")[1].total == 10 - 2 - 1 - 1
    assert table.throws("sensors", "red")[1].total == 10 + 2 - 1


@pytest.mark.parametrize(("taken", "number"), [(0, 7), (49, 7), (50, 10), (99, 10), (100, 13)])
@pytest.mark.parametrize("over", [-1, 0])
@pytest.mark.parametrize(("action", "option"), [("extra-power", ""), ("repair", "hull")])
def test_engineerings_number_rises_with_the_damage_taken(taken, number, over, action, option):
    table = duel().set("blue", damage_taken_in_all=taken, hull=30)
    table.play(engineering=do(action, number + over, option))
    assert table.succeeded(action) == (over == 0)


def test_damage_in_all_counts_shields_and_hull_and_is_not_undone_by_mending():
    table = duel().set("blue", aft_shield=0).play(red={"tactical": shot(40)})
    table.play(red={"helm": do("position", 7, "their aft"), "tactical": shot(10)})
    assert table.throws("engineering")[0].needed == 7
    table.play(power={"shields": 2}, engineering=do("reinforce", 9, "fore"))
    assert table.play().throws("engineering")[0].needed == 10


@pytest.mark.parametrize(("system", "console"), WORKED_BY)
def test_the_extra_point_is_placed_after_the_roll_and_lasts_the_round(system, console):
    table = duel().play(engineering=do("extra-power", 7, then=[place(system)]))
    assert [table.bonus(c) for _, c in WORKED_BY] == [c == console for _, c in WORKED_BY]
    assert table.play().bonus(console) == 0


def test_a_failed_roll_gives_no_point():
    table = duel().play(engineering=do("extra-power", 6, then=[place("weapons")]))
    assert table.bonus("tactical") == 0


def test_a_point_won_by_courage_is_placed_too():
    deed = do("extra-power", 6, then=[spend("engineering", 1), place("sensors")])
    assert duel().play(engineering=deed).bonus("sensors") == 1


def test_the_extra_point_runs_a_system_that_had_none():
    table = duel().play(power={"weapons": 0}, engineering=do(roll=7, then=[place("weapons")]))
    assert table.bonus("tactical") == 0
    deed = do(roll=7, then=[place("shields")])
    table.play(power={"shields": 0}, engineering=deed, red={"tactical": shot(20)})
    assert (table.shields("blue"), table.blue.hull) == ((80, 100), 40)


def test_the_extra_point_on_life_support_breaks_the_run():
    table = duel().set("blue", emergency=True, rounds_without_life_support=2)
    table.play(power=AIRLESS, engineering=do(roll=8, then=[place("life support")]))
    assert (table.bonus("command"), table.bonus("helm")) == (-1, 0)
    assert table.play(power=AIRLESS).bonus("helm") == 0


def test_the_extra_point_cannot_pay_for_reinforcing():
    with refused("extra point can go to"):
        duel().set("blue", fore_shield=50).play(engineering=do(roll=7, then=[place("shields")]))
