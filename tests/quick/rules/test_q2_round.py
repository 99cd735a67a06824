"""Q2: consoles, the order of a round, targets and improvised actions."""

import pytest

from tests.quick.rules.kit import FURTHER, MAIN, do, duel, fleet, officer, refused, shot


def test_each_of_the_five_consoles_rolls_once_a_round():
    table = duel()
    for _ in range(2):
        table.play()
        assert sorted(table.rollers("blue")) == sorted(table.rollers("red")) == sorted(MAIN)
        assert len(table.dice.rolled) == 2 * 5 * 2


def test_every_ship_picks_at_once_before_anything_is_rolled():
    table = fleet("blue", "blue2", "red").play("picking")
    decisions = table.battle.awaiting()
    assert [decision.ship for decision in decisions] == ["blue", "blue2", "red"]
    assert all({decision.station, *decision.others} == set(MAIN) for decision in decisions)
    assert table.dice.rolled == []


def test_the_consoles_roll_in_order_on_all_ships_together_and_damage_comes_last():
    crew = {"characters": [officer(console) for console in FURTHER]}
    table = duel(blue=crew, red=crew).play(tactical=7)
    order = "command medical transporters security engineering helm sensors communications tactical"
    rolls = [(e.facts["console"], e.facts["ship"]) for e in table.told("*", "roll")]
    assert rolls == [(console, id) for console in order.split() for id in ("blue", "red")]
    assert table.told("*")[-1].kind == "damage"


def test_damage_is_simultaneous_so_a_ship_that_is_disabled_still_fires():
    table = duel().set("red", fore_shield=0, hull=10).play(tactical=7, red={"tactical": shot(30)})
    assert (table.red.status, table.lost("blue")) == ("disabled", 30)


def test_a_console_with_no_named_officer_rolls_the_crew_rating():
    table = duel(officer("helm", 1, 1), blue={"dice": 4, "skill": 5}).play()
    for console in MAIN:
        (throw,) = table.throws(console)
        assert (len(throw.faces), throw.total) == ((1, 2) if console == "helm" else (4, 6))


def test_each_of_several_ships_fires_at_the_target_it_names():
    table = fleet("blue", "blue2", "red", "red2", "green").play(
        tactical=shot(10, "red2"),
        blue2={"tactical": shot(20, "red2")},
        red={"tactical": shot(40, "green")},
        green={"tactical": shot(10, "blue2")},
    )
    assert [table.lost(id) for id in table.ships] == [0, 10, 0, 30, 40]


@pytest.mark.parametrize("target", ["blue", "blue2", "nobody"])
def test_only_an_enemy_can_be_attacked(target):
    with refused("targets: red"):
        fleet("blue", "blue2", "red").play(tactical=shot(10, target))


def test_a_console_has_only_its_own_actions():
    with refused("Helm's actions"):
        duel().play(helm=do("phasers"))


def test_an_action_with_no_target_takes_tacticals():
    table = fleet("blue", "red", "red2").play(sensors=10, tactical=shot(10, "red2"))
    assert table.result("aim").facts["target"] == "red2"
    assert table.lost("red2") == 20


def test_an_action_whose_target_has_left_takes_another():
    fire = do("torpedoes", 9, at="red")
    table = fleet("blue", "red", "red2").play(tactical=fire, red={"surrender": True})
    assert (table.lost("red"), table.lost("red2")) == (0, 30)


def test_an_action_that_has_become_impossible_is_replaced_by_the_consoles_first():
    table = duel().seat("communications").set("red", fore_shield=0)
    table.play(communications=do("demand", 14), red={"engineering": do("shift", 7, "fore")})
    assert table.succeeded("jam")
    assert table.red.status == "fighting"


def improvise(roll):
    return do("improvise", roll)


def test_an_improvised_action_needs_the_gms_terms_and_uses_them_up():
    table = duel()
    with refused("Helm's actions"):
        table.play(helm=improvise(None))
    table.allow("helm").play(helm=improvise(3))
    with refused("Helm's actions"):
        table.play(helm=improvise(None))


@pytest.mark.parametrize("console", MAIN + FURTHER)
@pytest.mark.parametrize(("roll", "damage"), [(10, 0), (11, 25)])
def test_any_console_may_improvise_against_the_gms_difficulty(console, roll, damage):
    table = duel().seat(console)
    table.allow(console, difficulty=11, effect="damage", target="red", amount=25)
    table.play(**{console: improvise(roll)})
    assert table.shields("red") == (100 - damage, 100)
    assert len(table.throws(console)) == 1


@pytest.mark.parametrize(
    ("effect", "target", "change"), [("bonus", "blue", 3), ("penalty", "red", -3)]
)
def test_an_improvised_bonus_or_penalty_is_for_one_roll(effect, target, change):
    table = duel().allow("helm", effect=effect, target=target, subject="tactical", amount=3)
    assert table.play(helm=improvise(7)).bonus("tactical", target) == change
    assert table.play().bonus("tactical", target) == 0


def test_an_improvised_bonus_waits_for_a_console_that_has_already_rolled():
    table = duel().allow("sensors", effect="bonus", subject="helm", amount=2)
    assert table.play(sensors=improvise(7)).bonus("helm") == 0
    assert table.play().bonus("helm") == 2


@pytest.mark.parametrize(("by", "on"), [("red", "blue"), ("blue", "red")])
def test_an_improvised_penalty_on_the_enemys_same_console_tells_next_round(by, on):
    table = duel().allow("helm", by, effect="penalty", target=on, subject="helm", amount=2)
    assert table.play(**{by: {"helm": improvise(7)}}).bonus("helm", on) == 0
    assert table.play().bonus("helm", on) == -2


@pytest.mark.parametrize(
    ("subject", "amount", "after"),
    [
        ("hull", 15, (35, 50, ["weapons"])),
        ("hull", 25, (40, 50, ["weapons"])),
        ("aft", 15, (20, 65, ["weapons"])),
        ("aft", 60, (20, 100, ["weapons"])),
        ("weapons", 1, (20, 50, [])),
    ],
)
def test_an_improvised_repair_mends_what_the_gm_names(subject, amount, after):
    table = duel().set("blue", hull=20, aft_shield=50, weapons_damaged=True)
    table.allow("helm", effect="repair", subject=subject, amount=amount).play(helm=improvise(7))
    assert (table.blue.hull, table.blue.shields["aft"], table.blue.damaged) == after


def test_an_improvised_story_changes_no_figure():
    table = duel().allow("tactical", effect="story").play(tactical=improvise(14))
    assert table.succeeded("improvise")
    assert "A wild idea." in table.result("improvise").text
    assert (table.lost("blue"), table.lost("red")) == (0, 0)


def test_an_improvised_bonus_to_a_console_helps_whoever_takes_it_over():
    table = duel().allow("helm", effect="bonus", subject="tactical", amount=3)
    table.play(helm=improvise(7), command=do("take-over", None, "tactical"))
    assert table.bonus("tactical") == 3 - 1


@pytest.mark.parametrize("console", ["sensors", "engineering"])
def test_improvised_damage_meets_the_shield_that_position_says(console):
    table = duel().allow(console, effect="damage", target="red", amount=25)
    table.play(helm=do("position", 7, "their aft"), **{console: improvise(7)})
    assert table.shields("red") == (100, 75)
