"""Q9: shields, hull, shaken officers, and the ways that a battle ends."""

import pytest

from fullspread.captains.roster import LEVELS, hire
from tests.quick.rules.kit import MAIN, Table, Typed, do, duel, fleet, officer, ship, shot

FLEE = "break-off"


def test_a_ship_has_shields_of_100_and_a_hull_of_40_unless_the_scenario_says_otherwise():
    table = duel(red={"fore": 60, "aft": 30, "hull": 75})
    assert (table.shields("blue"), table.blue.hull) == ((100, 100), 40)
    assert (table.shields("red"), table.red.hull) == ((60, 30), 75)


@pytest.mark.parametrize(("before", "after"), [(50, 10), (49, 0), (40, 0), (10, 0), (1, 0)])
def test_a_shield_left_under_ten_collapses_but_stops_all_of_that_rounds_damage(before, after):
    table = duel().set("red", fore_shield=before).play(tactical=shot(40))
    assert (table.shields("red"), table.red.hull, table.shaken("red")) == ((after, 100), 40, [])


def test_a_falling_shield_stops_every_ships_fire_and_the_next_round_none():
    table = fleet("blue", "blue2", "red").set("red", fore_shield=10)
    assert table.play(tactical=shot(40), blue2={"tactical": shot(40)}).red.hull == 40
    assert table.play(tactical=shot(10), blue2={"tactical": shot(20)}).red.hull == 10
    assert len(table.shaken("red")) == 1


def test_a_shield_emptied_by_shifting_still_began_the_round_above_zero():
    table = duel().set("blue", fore_shield=40, aft_shield=50)
    table.play(engineering=do("shift", 7, "aft"), red={"tactical": shot(30)})
    assert (table.shields("blue"), table.blue.hull) == ((0, 70), 40)


@pytest.mark.parametrize(("damage", "shield", "hull"), [(20, 10, 40), (30, 0, 40), (40, 0, 30)])
def test_a_shield_raised_from_zero_stops_only_its_strength(damage, shield, hull):
    table = duel().set("blue", fore_shield=0)
    deed = do("reinforce", 7, "fore")
    table.play(power={"shields": 2}, engineering=deed, red={"tactical": shot(damage)})
    assert (table.shields("blue"), table.blue.hull) == ((shield, 100), hull)
    assert len(table.shaken("blue")) == (hull < 40)


def test_each_shield_answers_only_for_the_fire_that_meets_it():
    table = fleet("blue", "blue2", "red").set("red", fore_shield=0)
    table.play(helm=do("position", 7, "their aft"), tactical=shot(40), blue2={"tactical": 7})
    assert (table.shields("red"), table.red.hull) == ((0, 60), 30)
    assert len(table.shaken("red")) == 1


def holed(table, face):
    return table.set("blue", fore_shield=0, hull=40).play(shaken=face, red={"tactical": 7})


@pytest.mark.parametrize("seated", [(), ("medical",)])
def test_a_hull_hit_is_as_likely_to_shake_any_officer_who_is_there(seated):
    there = MAIN + seated
    tables = [holed(duel().seat(*seated), face + 1) for face in range(len(there))]
    assert sorted(who for table in tables for who in table.shaken("blue")) == sorted(there)
    assert tables[0].dice.rolled[-1][3:] == ("shaken", len(there))


def test_each_hull_hit_shakes_someone_new_who_stays_at_minus_one():
    table = duel().set("blue", fore_shield=0)
    for count in range(6):
        before = table.shaken("blue")
        assert len(before) == count
        table.set("blue", hull=40).play(red={"tactical": 7})
        assert [table.bonus(c) for c in MAIN] == [-(c in before) for c in MAIN]
    assert {table.play().bonus(console) for console in MAIN} == {-1}


@pytest.mark.parametrize(("hull", "status"), [(11, "fighting"), (10, "disabled"), (1, "disabled")])
def test_a_ship_is_disabled_at_zero_hull(hull, status):
    table = duel().set("red", fore_shield=0, hull=hull).play(tactical=7)
    assert (table.red.status, table.red.hull) == (status, max(0, hull - 10))
    assert (table.outcome and table.outcome.winner) == ("blue" if hull <= 10 else None)


def test_no_damage_destroys_a_ship_or_kills_anyone():
    table = duel(*map(officer, MAIN)).set("blue", fore_shield=0).play(red={"tactical": Typed(200)})
    summary = table.battle.summary()[0]
    assert (summary["status"], table.outcome.winner) == ("disabled", "red")
    assert sorted(summary["characters"].values()) == ["shaken", *["unhurt"] * 4]


def test_a_disabled_ship_is_out_and_the_last_side_in_the_fight_wins():
    table = fleet("blue", "red", "red2", "green")
    for id in ("red", "green", "red2"):
        assert table.outcome is None
        table.set(id, fore_shield=0, hull=10).play(tactical=shot(10, id))
    assert table.rollers("red") == table.rollers("green") == []
    assert (table.outcome.winner, table.outcome.turns) == ("blue", 3)


def last_stand(table, blue_hull, red_hull, blue=None, red=None):
    table.set("blue", fore_shield=0, hull=blue_hull).set("red", fore_shield=0, hull=red_hull)
    fire = {"tactical": shot(20)}
    table.play(blue=fire | (blue or {}), red=fire | (red or {}))
    winner = table.outcome.winner
    assert {id: (it.hull, it.status) for id, it in table.ships.items()} == {
        id: (1, "fighting") if id == winner else (0, "disabled") for id in table.ships
    }
    return winner


@pytest.mark.parametrize(
    ("players", "blue", "red", "winner"),
    [
        ("blue", 10, 11, "red"),
        ("red", 11, 10, "blue"),
        ("blue", 19, 20, "red"),
        ("blue", 10, 10, "blue"),
        ("red", 10, 10, "red"),
    ],
)
def test_of_two_last_ships_the_less_hurt_or_the_players_keeps_one_hull(players, blue, red, winner):
    assert last_stand(duel(players=[players]), blue, red) == winner


@pytest.mark.parametrize("players", [(), ("blue", "red")])
@pytest.mark.parametrize(
    ("blue", "red", "winner"),
    [
        ((1, 5), (1, 3), "blue"),
        ((1, 5), (1, 5), "red"),
        ((2, 5), (3, 4), "red"),
        ((4, 5), (3, 4), "blue"),
    ],
)
def test_a_tie_that_the_players_do_not_settle_is_an_opposed_command_roll(
    players, blue, red, winner
):
    table = duel(red={"characters": [officer("command", skill=3)]}, players=players)
    blue, red = ({"free": {"damage": roll}, "shaken": 2} for roll in (blue, red))
    assert last_stand(table, 10, 10, blue, red) == winner


def test_nobody_is_spared_while_another_ship_is_left():
    table = fleet("blue", "red", "red2")
    table.set("blue", fore_shield=0, hull=10).set("red", fore_shield=0, hull=1)
    table.play(tactical=shot(10, "red"), red={"tactical": 7})
    assert (table.blue.status, table.red.status) == ("disabled", "disabled")
    assert table.outcome.winner == "red"


def test_it_is_a_draw_after_a_hundred_rounds():
    table = duel()
    for _ in range(100):
        table.play()
    assert (table.outcome.winner, table.outcome.turns) == (None, 100)


def test_a_ship_may_surrender_as_actions_are_picked():
    table = duel().play(surrender=True)
    assert (table.blue.status, table.outcome.winner) == ("surrendered", "red")
    assert table.dice.rolled == []


@pytest.mark.parametrize(
    ("roll", "pursuit", "status"),
    [
        (5, (4, 3), "fled"),
        (12, (11, 11), "fled"),
        (12, (13, 3), "fighting"),
        (12, (3, 13), "fighting"),
        ((2, 5), ((3, 5), 3), "fighting"),
    ],
)
def test_breaking_off_must_beat_each_pursuers_free_helm_roll(roll, pursuit, status):
    red, red2 = ({"free": {"helm": free}} for free in pursuit)
    table = fleet("blue", "blue2", "red", "red2").play(helm=do(FLEE, roll), red=red, red2=red2)
    assert table.blue.status == status
    assert table.rollers("blue2", "free") == []


def test_a_ship_that_breaks_off_still_takes_that_rounds_fire():
    table = duel().play(helm=do(FLEE, 14), red={"tactical": 7})
    assert (table.blue.status, table.lost("blue"), table.outcome.winner) == ("fled", 10, "red")
    table = duel().set("blue", fore_shield=0, hull=10).play(helm=do(FLEE, 14), red={"tactical": 7})
    assert table.blue.status == "disabled"


@pytest.mark.parametrize(
    ("red", "winner"), [({"helm": do(FLEE)}, None), ({"power": {"manoeuvring": 0}}, "red")]
)
def test_an_enemy_that_is_breaking_off_too_or_has_no_power_does_not_pursue(red, winner):
    table = duel().play(helm=do(FLEE, 3), red=red)
    assert (table.blue.status, table.outcome.winner) == ("fled", winner)
    assert table.rollers("red", "free") == []


def test_a_ship_that_has_won_meanwhile_stays():
    table = duel().set("red", fore_shield=0, hull=10).play(helm=do(FLEE, 14), tactical=7)
    assert (table.blue.status, table.outcome.winner) == ("fighting", "blue")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hull", "has_failed", "fights_on", "flees", "surrenders"),
    [
        (39, False, (), True, False),
        (20, False, (), True, False),
        (21, True, (), True, False),
        (20, True, (), True, True),
        (40, False, (), False, False),
        (10, True, ("red",), False, False),
    ],
)
def test_a_computer_crew_runs_and_then_yields(
    level, hull, has_failed, fights_on, flees, surrenders
):
    table = Table(ship("blue"), ship("red"), fights_on=fights_on)
    table.set("red", fore_shield=0, hull=hull).play(red={"helm": do(FLEE, 3)} if has_failed else {})
    decision = table.play("picking").battle.awaiting()[1]
    order = hire(level, "seed", "quick").decide(table.battle.knowledge("red"), decision)
    assert (order.picks["helm"].action == FLEE, order.surrender) == (flees, surrenders)


def test_a_ship_that_is_out_of_the_fight_does_not_pursue():
    table = fleet("blue", "red", "red2").set("red2", hull=0).play(helm=do(FLEE, 5))
    assert table.blue.status == "fled"
    assert (table.rollers("red", "free"), table.rollers("red2", "free")) == (["helm"], [])
