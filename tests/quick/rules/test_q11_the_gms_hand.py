"""Q11: what the players are told, and what the GM can do unseen."""

import json
import re

import pytest

from fullspread.core.events import GM_ALONE, PUBLIC, REFEREE
from tests.quick.rules.kit import ASKED, MAIN, Typed, do, duel, fleet, hold, refused, shot


def seen(table, audience="blue"):
    """All that it has been told this round, and all that it knows."""
    return [event.to_data() for event in table.told(audience)], table.known(audience)


@pytest.mark.parametrize("audience", ["blue", PUBLIC])
def test_an_enemys_state_is_known_only_in_words(audience):
    table = duel().set("red", fore_shield=17, aft_shield=0, hull=23, weapons_damaged=True)
    known = table.known(audience)
    assert "red" not in known["ships"]
    assert known["contacts"]["red"]["shields"] == {"fore": "failing", "aft": "down"}
    assert not re.search(r"\d", json.dumps(known["contacts"]))
    assert table.known(REFEREE)["ships"]["red"]["hull"] == 23


def test_the_words_follow_the_damage():
    table = duel()
    words = [
        table.play(tactical=shot(30)).known()["contacts"]["red"]["shields"]["fore"]
        for _ in range(4)
    ]
    assert words == ["holding", "weakened", "failing", "down"]


@pytest.mark.parametrize("audience", ["blue", "green", PUBLIC])
@pytest.mark.parametrize("opposed", [False, True])
def test_nothing_told_of_an_enemy_has_its_dice_or_a_figure(audience, opposed):
    table = fleet("blue", "red", "green", opposed_attacks=opposed)
    table.set("red", fore_shield=0, hull=90)
    table.play(
        tactical=shot(30, "red"),
        green={"helm": do("position", 7, "their aft", at="red"), "tactical": shot(30, "red")},
        red={"command": hold(), "helm": do("dodge", 4), "tactical": do(roll=3, reroll=12)},
    )
    told = [event for event in table.told(audience) if event.facts.get("ship") == "red"]
    assert {event.kind for event in told} == {"result", "attack", "damage"}
    for event in told:
        assert not event.throws
        assert not re.search(r"\d", event.text + json.dumps(event.facts))
    assert len(table.told(REFEREE, "roll")) > len(table.told(audience, "roll"))


def test_a_crew_is_not_told_the_damage_that_it_does():
    table = duel().play(tactical=shot(30))
    assert not re.search(r"\d", table.result("phasers").text)
    assert "30" in table.told(REFEREE, "attack")[0].text


@pytest.mark.parametrize("opposed", [False, True])
@pytest.mark.parametrize("until", ["tactical", None])
def test_a_miss_looks_the_same_whatever_number_the_dodge_set(opposed, until):
    low, high = (
        seen(duel(opposed_attacks=opposed).play(until, red={"helm": do("dodge", roll)}))
        for roll in (7, 13)
    )
    assert low == high


def test_the_offer_of_a_reroll_does_not_name_the_number_that_the_dodge_set():
    low, high = (
        duel(courage=0).play("tactical", command=hold(), red={"helm": do("dodge", roll)})
        for roll in (4, 13)
    )
    assert seen(low.resume(ASKED)) == seen(high.resume(ASKED))


def test_a_crew_is_not_told_the_size_of_an_improvised_blow_to_the_enemy():
    small, large = (
        duel().allow("helm", effect="penalty", target="red", subject="sensors", amount=amount)
        for amount in (1, 2)
    )
    assert seen(small) == seen(large)
    assert seen(small.play(helm=do("improvise", 7))) == seen(large.play(helm=do("improvise", 7)))


def test_only_the_gm_has_a_hand():
    table = duel()
    with refused("Only the GM"):
        table.battle.act({"kind": "end", "winner": "blue", "reason": ""}, table.dice, ["blue"])
    table.act("end", winner="red", reason="The story says so.")
    assert table.outcome.winner == "red"


@pytest.mark.parametrize("id", ["blue", "red"])
def test_the_gm_can_change_every_figure_and_nobody_else_is_told(id):
    table = duel()
    start = table.battle.to_data()
    for dial in table.battle.dials(id):
        table.battle.restore(start)
        value = dial.value + 1 if dial.value < dial.high else dial.value - 1
        events = table.act("set", ship=id, dial=dial.id, value=value)
        assert {d.id: d.value for d in table.battle.dials(id)}[dial.id] == value
        if dial.label != "status":
            assert [event.audience for event in events] == [[GM_ALONE]]


def test_a_change_to_an_enemy_shows_only_in_the_usual_words():
    changed, plain = duel(), duel(red={"skill": 5, "hull": 90})
    changed.set("red", tactical_skill=5, hull=90, torpedo_salvos=9, helm_difficulty=20)
    assert seen(changed) == seen(plain)
    assert changed.play(red={"tactical": (1, 4)}).lost("blue") == 20


@pytest.mark.parametrize(
    ("console", "deed"),
    [
        ("command", ("coordinate", "helm")),
        ("helm", ("position", "their aft")),
        ("tactical", ("phasers", "")),
        ("engineering", ("extra-power", "")),
        ("sensors", ("locate", "weapons")),
    ],
)
@pytest.mark.parametrize(("difficulty", "roll"), [(4, 3), (4, 4), (12, 11), (12, 12)])
def test_the_gm_sets_a_consoles_next_difficulty(console, deed, difficulty, roll):
    action, option = deed
    table = duel().set("blue", **{f"{console}_difficulty": difficulty})
    table.play(**{console: do(action, roll, option)})
    assert table.succeeded(action) == (roll >= difficulty)
    table.play(**{console: do(action, None, option)})
    assert table.throws(console)[0].needed == (10 if action == "locate" else 7)


@pytest.mark.parametrize(
    ("console", "action"),
    [
        ("communications", "demand"),
        ("security", "raid"),
        ("helm", "break-off"),
        ("helm", "attack-run"),
        ("sensors", "aim"),
    ],
)
@pytest.mark.parametrize("roll", [10, 11])
def test_a_set_difficulty_takes_the_place_of_the_enemys_roll(console, action, roll):
    table = duel(opposed_attacks=True).seat(console).set("red", aft_shield=0)
    table.set("blue", **{f"{console}_difficulty": 11}).play(
        **{console: do(action, roll, "weapons")}
    )
    assert table.succeeded(action) == (roll == 11)
    assert [die for die in table.dice.rolled if die[:2] == (console, "red") and "free" in die] == []


def test_a_difficulty_set_for_an_opposed_attack_counts():
    table = duel(opposed_attacks=True).set("red", tactical_difficulty=30)
    assert table.play(helm=do("dodge", 5), red={"tactical": 9}).lost("blue") == 0


def test_a_decided_total_is_the_whole_of_the_next_roll_and_no_later_one():
    table = duel().set("red", tactical_total=11, tactical_shaken=True)
    assert table.play(red={"sensors": 13}).lost("blue") == 30
    assert table.play().lost("blue") == 30


@pytest.mark.parametrize("audience", ["blue", PUBLIC])
@pytest.mark.parametrize("console", MAIN)
def test_a_decided_enemy_roll_looks_just_like_a_real_one(audience, console):
    decided = duel().set("red", **{f"{console}_total": 13}).play(tactical=9)
    rolled = duel().play(tactical=9, red={console: 13})
    assert seen(decided, audience) == seen(rolled, audience)


@pytest.mark.parametrize(("total", "status"), [(9, "fled"), (11, "fighting")])
def test_the_gm_can_decide_a_free_roll(total, status):
    table = duel().set("red", free_roll_total=total).play(helm=do("break-off", 10))
    assert table.blue.status == status


def test_a_decided_total_cannot_be_rerolled():
    assert duel().play(red={"command": hold(), "tactical": 6}).offered("tactical", "red")
    table = duel().set("red", tactical_total=6).play(red={"command": hold()})
    assert table.offered("tactical", "red") == []


def test_the_gm_can_decide_a_roll_that_is_still_open():
    table = duel().play(ASKED, tactical=6, red={"tactical": Typed(19)})
    assert table.set("red", tactical_total=7).resume().lost("blue") == 10


def test_only_an_enemys_rolls_can_be_decided():
    battle = duel().battle
    assert [any("total" in dial.id for dial in battle.dials(id)) for id in ("blue", "red")] == [
        False,
        True,
    ]


def test_what_the_players_know_does_not_say_that_a_difficulty_was_set():
    assert duel().set("blue", sensors_difficulty=12).known() == duel().known()


@pytest.mark.parametrize(("drama", "status"), [(2, "fled"), (4, "fighting")])
def test_a_decided_total_still_has_a_drama_die_for_ties(drama, status):
    table = duel().set("red", free_roll_total=7)
    table.play(helm=do("break-off", (3, 5)), red={"free": {"helm": (drama,)}})
    assert table.blue.status == status


def test_deciding_an_open_roll_sets_its_reroll_aside():
    fire = do(roll=3, reroll=13)
    table = duel(players=()).set("blue", command_courage=3)
    table.play(ASKED, command=hold(), tactical=fire)
    while not table.blue.attempt("reroll"):
        table.step()
    assert table.set("blue", tactical_total=7).resume().lost("red") == 10


def test_an_opposed_roll_is_shown_with_no_number_to_reach():
    table = duel(opposed_attacks=True).play(red={"helm": do("dodge", 9)})
    assert [table.throws(c)[0].needed for c in ("helm", "sensors", "tactical")] == [None] * 3
