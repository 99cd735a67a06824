"""Q1: dice, dramatic results, opposed tests, courage and typed totals."""

import pytest

from fullspread.library.files import BadInput
from tests.quick.rules.kit import (
    ASKED,
    Table,
    Typed,
    do,
    duel,
    hold,
    officer,
    refused,
    ship,
    spend,
)


@pytest.mark.parametrize(
    ("dice", "faces", "worth"),
    [
        (3, (2, 5, 3), 5),
        (3, (5, 4, 4), 5),
        (3, (5, 6, 6), 6),
        (3, (6, 2, 4), 10),
        (3, (6, 4, 2), 10),
        (3, (6, 6, 6), 12),
        (4, (1, 1, 1, 1), 1),
        (1, (5,), 5),
        (1, (6, 3), 9),
        (1, (6, 6), 12),
    ],
)
def test_a_roll_is_the_highest_die_and_the_skill_with_more_for_a_drama_six(dice, faces, worth):
    table = duel(officer("tactical", dice, skill=4)).play(tactical=faces)
    assert table.total("tactical") == worth + 4
    assert table.dice.rolled.count(("tactical", "blue", "tactical", "action", 6)) == len(faces)


def test_nobody_has_fewer_than_one_die():
    with pytest.raises(BadInput):
        duel(officer("helm", dice=0))
    with refused("from 1"):
        duel().set("blue", helm_dice=0)


@pytest.mark.parametrize(
    ("total", "success", "dramatic"),
    [(6, False, False), (7, True, False), (12, True, False), (13, True, True)],
)
def test_meeting_the_difficulty_succeeds_and_six_over_is_dramatic(total, success, dramatic):
    facts = duel().play(command=total).result("coordinate").facts
    assert (facts["success"], facts["dramatic"]) == (success, dramatic)


@pytest.mark.parametrize(("faces", "ones"), [((1, 1), True), ((1, 2), False), ((2, 1), False)])
def test_all_ones_is_told_as_a_dramatic_failure_but_the_total_stands(faces, ones):
    table = duel(officer("tactical", skill=6)).play(tactical=faces)
    assert ("All ones" in table.result("phasers").text) == ones
    assert table.lost("red") == 10


def position(roll):
    return do("position", roll, "their aft")


def winners(table):
    return [id for id in ("blue", "red") if table.succeeded("position", id)]


@pytest.mark.parametrize(
    ("blue", "red", "winner"),
    [
        ((1, 5), (4, 4), "blue"),
        ((4, 4), (1, 5), "red"),
        ((3, 5), (2, 5), "blue"),
        ((2, 5), (3, 5), "red"),
    ],
)
def test_an_opposed_test_goes_by_total_and_then_by_drama_die(blue, red, winner):
    assert winners(duel().play(helm=position(blue), red={"helm": position(red)})) == [winner]


@pytest.mark.parametrize("players", ["blue", "red"])
def test_the_players_began_a_test_that_both_began(players):
    table = duel(players=[players]).play(helm=position((3, 5)), red={"helm": position((3, 5))})
    assert winners(table) == [players]


@pytest.mark.parametrize("players", [(), ("blue", "red")])
def test_a_dead_heat_between_like_sides_has_one_winner(players):
    table = duel(players=players).play(helm=position((3, 5)), red={"helm": position((3, 5))})
    assert len(winners(table)) == 1


@pytest.mark.parametrize(
    ("aim", "resistance", "wins"),
    [
        ((3, 5), (3, 5), True),
        ((2, 5), (3, 5), False),
        (Typed(7), (5, 5), True),
        ((1, 5), Typed(7), True),
        (Typed(7), Typed(7), True),
        (Typed(6), Typed(7), False),
    ],
)
def test_a_tie_that_no_drama_die_breaks_goes_to_whoever_began_even_an_enemy(aim, resistance, wins):
    table = duel(opposed_attacks=True).play(free={"sensors": resistance}, red={"sensors": aim})
    assert table.succeeded("aim", "red") == wins


def test_a_typed_total_stands_for_dice_and_skill_and_still_takes_modifiers():
    table = duel(officer("tactical", 4, 5)).play(sensors=Typed(10), tactical=Typed(7))
    assert table.total("tactical") == 9
    assert table.lost("red") == 20
    assert table.rollers() == ["command", "engineering", "helm"]


def test_a_typed_takeover_and_a_typed_reroll_keep_their_penalties():
    table = duel().play(command=do("take-over", None, "tactical"), tactical=Typed(9))
    assert table.total("tactical") == 8
    table = duel().play(command=hold(), sensors=7, tactical=do(roll=Typed(4), reroll=Typed(11)))
    assert [throw.total for throw in table.throws("tactical")] == [5, 9]
    assert table.lost("red") == 20


def test_each_officer_on_the_players_side_has_three_courage_and_no_enemy_has_any():
    table = Table(ship("blue", officer("helm")), ship("blue2"), ship("red", officer("helm")))
    table.play(tactical=6, blue2={"tactical": 6}, red={"tactical": 6})
    for id, courage in {"blue": 3, "blue2": 3, "red": 0}.items():
        assert {who.courage for who in table.ships[id].officers.values()} == {courage}
        assert table.offered("tactical", id) == ([{"tactical"}] if courage else [])


@pytest.mark.parametrize(("roll", "points", "damage"), [(6, 1, 10), (4, 3, 10), (6, 3, 20)])
def test_courage_adds_one_a_point_after_the_roll(roll, points, damage):
    table = duel().play(tactical=do(roll=roll, then=[spend("tactical", points)]))
    assert table.lost("red") == damage
    assert table.blue.officers["tactical"].courage == 3 - points
    assert table.blue.officers["helm"].courage == 3


def test_courage_lasts_the_battle_and_does_not_come_back():
    table = duel().play(tactical=do(roll=5, then=[spend("tactical", 2)]))
    assert table.play(tactical=5).offered("tactical") == []
    assert table.play(tactical=6).offered("tactical") == [{"tactical"}]


@pytest.mark.parametrize(
    ("console", "roll", "costs"),
    [
        ("tactical", 4, [3]),
        ("tactical", 6, [1, 3]),
        ("tactical", 7, [2]),
        ("sensors", 9, [1]),
        ("sensors", 10, [3]),
        ("command", 5, [2]),
    ],
)
def test_courage_is_offered_in_the_amounts_that_change_the_result(console, roll, costs):
    assert duel().play(ASKED, **{console: roll}).costs() == costs


@pytest.mark.parametrize(("console", "roll"), [("tactical", 3), ("sensors", 13), ("command", 7)])
def test_courage_is_not_offered_where_it_changes_nothing(console, roll):
    assert duel().play(**{console: roll}).offered(console) == []


@pytest.mark.parametrize("answer", [spend("tactical", 5), spend("helm", 1), spend("tactical", -1)])
def test_an_officer_spends_only_the_courage_they_have_and_on_their_own_roll(answer):
    with refused("Courage"):
        duel().play(tactical=do(roll=6, then=[answer]))


def test_courage_can_better_a_free_roll():
    resist = do(roll=(2, 5), then=[spend("sensors", 2, "free")])
    table = duel(opposed_attacks=True).play(free={"sensors": resist}, red={"sensors": (3, 6)})
    assert not table.succeeded("aim", "red")
    assert table.blue.officers["sensors"].courage == 1


def test_a_crew_whose_win_is_undone_by_the_enemys_courage_may_answer_it():
    table = duel(players=["blue", "red"]).play(
        helm=do("position", 6, "their aft", then=[spend("helm", 1)]),
        red={"helm": do("position", (2, 4), "their aft", then=[spend("helm", 1)])},
    )
    assert winners(table) == ["red"]
    assert [table.ships[id].officers["helm"].courage for id in ("blue", "red")] == [2, 2]
