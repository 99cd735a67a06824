"""Q4 and Q5: dodging, attack runs, position, aiming and targeting a location."""

import pytest

from tests.quick.rules.kit import MAIN, do, duel, fleet, officer, shot

ASSISTS = [("helm", "attack-run"), ("sensors", "aim")]


@pytest.mark.parametrize(
    ("total", "adds"), [(3, 0), (4, 1), (6, 1), (7, 2), (9, 2), (10, 3), (12, 3), (13, 4), (14, 4)]
)
@pytest.mark.parametrize(("over", "damage"), [(-1, 0), (0, 10)])
def test_a_dodge_adds_to_the_number_needed(total, adds, over, damage):
    table = duel().play(helm=do("dodge", total), red={"tactical": 7 + adds + over})
    assert table.lost("blue") == damage


def test_a_dodge_adds_four_at_most():
    table = duel(officer("helm", skill=10)).play(helm=do("dodge", (6, 6)), red={"tactical": 11})
    assert table.lost("blue") == 10


def test_a_dodge_tells_against_every_attacker_for_one_round_and_gives_tactical_nothing():
    table = fleet("blue", "red", "red2")
    table.play(helm=do("dodge", 10), red={"tactical": 9}, red2={"tactical": 9})
    assert (table.lost("blue"), table.bonus("tactical")) == (0, 0)
    assert table.play(red={"tactical": 7}).lost("blue") == 10


@pytest.mark.parametrize(("console", "action"), ASSISTS)
@pytest.mark.parametrize(
    ("total", "bonus"), [(6, 0), (7, 1), (9, 1), (10, 2), (12, 2), (13, 3), (16, 3)]
)
def test_an_attack_run_or_aim_helps_tactical_for_the_round(console, action, total, bonus):
    table = duel(officer(console, skill=4)).play(**{console: do(action, total - 2)})
    assert (table.total(console), table.bonus("tactical")) == (total, bonus)
    assert table.play().bonus("tactical") == 0


def test_an_attack_run_and_aim_add_up_and_defend_nothing():
    table = duel().play(helm=13, sensors=10, tactical=4, red={"tactical": 7})
    assert (table.lost("red"), table.lost("blue")) == (20, 10)


@pytest.mark.parametrize(("console", "action"), ASSISTS)
@pytest.mark.parametrize(("target", "bonus"), [("red", 0), ("red2", 2)])
def test_an_attack_run_or_aim_counts_only_against_its_own_target(console, action, target, bonus):
    table = fleet("blue", "blue2", "red", "red2")
    fire = {"tactical": do("phasers", at=target)}
    table.play(**fire, **{console: do(action, 10, at="red2")}, blue2=fire)
    assert (table.bonus("tactical"), table.bonus("tactical", "blue2")) == (bonus, 0)


FORE, AFT = (90, 100), (100, 90)


@pytest.mark.parametrize(
    ("roll", "option", "ours", "theirs"),
    [
        (6, "their aft", FORE, FORE),
        (7, "their aft", FORE, AFT),
        (7, "their fore", FORE, FORE),
        (6, "our aft", FORE, FORE),
        (7, "our aft", AFT, FORE),
        (7, "our fore", FORE, FORE),
    ],
)
def test_an_uncontested_position_needs_seven_and_picks_one_shield(roll, option, ours, theirs):
    table = duel().play(helm=do("position", roll, option), tactical=7, red={"tactical": 7})
    assert (table.shields("blue"), table.shields("red")) == (ours, theirs)


def test_position_lasts_the_round():
    table = duel().play(helm=do("position", 7, "their aft")).play(tactical=7)
    assert table.shields("red") == FORE


@pytest.mark.parametrize(
    ("blue", "red", "option", "ours", "theirs"),
    [
        (5, 4, "their aft", FORE, AFT),
        (13, 14, "their aft", AFT, FORE),
        (13, 14, "our aft", FORE, AFT),
        (14, 13, "our fore", FORE, AFT),
    ],
)
def test_only_the_winner_of_a_contested_position_gains(blue, red, option, ours, theirs):
    table = duel().play(
        helm=do("position", blue, "their aft"),
        tactical=7,
        red={"helm": do("position", red, option), "tactical": 7},
    )
    assert (table.shields("blue"), table.shields("red")) == (ours, theirs)


@pytest.mark.parametrize(
    "red",
    [
        {"helm": do("position", 14, "their aft", at="blue2")},
        {"helm": do("attack-run", 14, at="blue")},
        {"helm": do("position", None, "their aft", at="blue"), "power": {"manoeuvring": 0}},
    ],
)
@pytest.mark.parametrize("roll", [6, 7])
def test_position_is_contested_only_by_position_against_this_ship(red, roll):
    table = fleet("blue", "blue2", "red").play(helm=do("position", roll, "their aft"), red=red)
    assert table.succeeded("position") == (roll == 7)


def test_position_holds_between_those_two_ships_alone():
    table = fleet("blue", "blue2", "red", "red2").play(
        helm=do("position", 7, "their aft", at="red"),
        tactical=shot(10, "red"),
        blue2={"helm": do("position", 7, "our aft", at="red2"), "tactical": shot(20, "red")},
        red={"tactical": shot(30, "blue2")},
        red2={"tactical": shot(40, "blue2")},
    )
    assert (table.shields("red"), table.shields("blue2")) == ((80, 90), (70, 60))


@pytest.mark.parametrize(
    ("roll", "fire", "damaged", "lost"),
    [
        (9, do("phasers", 7), [], 10),
        (10, do("phasers", 7), ["weapons"], 10),
        (10, do("torpedoes", 9), ["weapons"], 30),
        (14, do("phasers", 6), [], 0),
        (10, do("covering-fire", 7), [], 0),
    ],
)
def test_targeting_a_location_needs_ten_and_then_a_hit(roll, fire, damaged, lost):
    table = duel().play(sensors=do("locate", roll, "weapons"), tactical=fire)
    assert (table.red.damaged, table.lost("red")) == (damaged, lost)


def test_a_location_is_targeted_on_one_ship_for_one_round():
    table = fleet("blue", "red", "red2")
    table.play(sensors=do("locate", 10, "weapons", at="red"), tactical=shot(10, "red2"))
    table.play(tactical=shot(10, "red"))
    assert table.red.damaged == table.red2.damaged == []


@pytest.mark.parametrize(
    ("system", "console"),
    [("manoeuvring", "helm"), ("weapons", "tactical"), ("sensors", "sensors"), ("shields", "")],
)
def test_a_damaged_system_is_at_minus_two_until_it_is_repaired(system, console):
    table = duel().play(sensors=do("locate", 10, system), tactical=7)
    assert table.bonus("tactical", "red") == 0
    table.play(sensors=do("locate", 10, system), tactical=7).play()
    assert [table.bonus(c, "red") for c in MAIN] == [-2 * (c == console) for c in MAIN]
    table.play(red={"engineering": do("repair", 7, system)})
    assert [table.bonus(c, "red") for c in MAIN if c != "engineering"] == [0] * 4
    assert table.red.damaged == []


@pytest.mark.parametrize("action", ["reinforce", "shift"])
def test_damaged_shields_hinder_reinforcing_and_shifting(action):
    table = duel().set("blue", shields_damaged=True, fore_shield=50)
    table.play(power={"shields": 2}, engineering=do(action, None, "fore"))
    assert table.bonus("engineering") == -2
