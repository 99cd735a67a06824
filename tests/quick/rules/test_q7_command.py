"""Q7: coordinating, taking over, and the reroll."""

import pytest

from tests.quick.rules.kit import (
    ASKED,
    FURTHER,
    MAIN,
    REROLL,
    Typed,
    do,
    duel,
    hold,
    officer,
    place,
    refused,
    spend,
)

OTHERS = MAIN[1:] + FURTHER


def take_over(console):
    return do("take-over", None, console)


@pytest.mark.parametrize("console", OTHERS)
@pytest.mark.parametrize(("roll", "bonus"), [(6, 0), (7, 1), (14, 1)])
def test_coordinating_needs_seven_and_gives_one_console_one_this_round(console, roll, bonus):
    table = duel().seat(*FURTHER).play(command=do("coordinate", roll, console))
    assert {c: table.bonus(c) for c in OTHERS} == dict.fromkeys(OTHERS, 0) | {console: bonus}
    assert table.play().bonus(console) == 0


@pytest.mark.parametrize("console", OTHERS)
def test_a_takeover_is_the_commanders_one_roll_at_their_skill_for_that_console_less_one(console):
    table = duel(officer("command", 3, 9, **{console: 5}), officer(console, 1, 0)).seat(*FURTHER)
    table.play(command=take_over(console), **{console: (2, 1, 4)})
    assert [throw.total for throw in table.throws(console)] == [4 + 5 - 1]
    assert table.rollers().count("command") == 1
    assert console not in table.rollers()


def test_a_commander_with_no_skill_listed_for_a_console_has_the_crews():
    table = duel(officer("command", skill=9)).play(command=take_over("helm"))
    assert table.bonus("helm") == -1


def test_a_takeover_does_the_consoles_action_with_its_bonuses():
    table = duel().play(command=take_over("tactical"), sensors=10, tactical=do("torpedoes", 8))
    assert (table.total("tactical"), table.lost("red")) == (8 + 2 - 2 - 1, 30)


def test_the_officer_who_is_taken_over_is_not_waited_for():
    table = duel().play("picking")
    order = table.battle.default(table.battle.awaiting()[0])
    assert order.excused() == []
    order.fill({"command": {"action": "take-over", "option": "helm"}})
    assert order.excused() == ["helm"]


@pytest.mark.parametrize(("who", "bonus"), [("helm", -1), ("command", -2)])
def test_a_takeover_feels_the_commanders_nerves_and_not_the_officers(who, bonus):
    table = duel().set("blue", **{f"{who}_shaken": True}).play(command=take_over("helm"))
    assert table.bonus("helm") == bonus


def test_a_takeover_spends_the_commanders_courage():
    fire = do(roll=7, then=[spend("command", 1)])
    table = duel().play(command=take_over("tactical"), tactical=fire)
    assert table.lost("red") == 10
    assert [table.blue.officers[c].courage for c in ("command", "tactical")] == [2, 3]


@pytest.mark.parametrize("console", ["command", "medical"])
def test_only_another_console_that_exists_can_be_taken_over(console):
    with refused("options"):
        duel().play(command=take_over(console))


@pytest.mark.parametrize("command", [do("coordinate", 7, "helm"), take_over("helm")])
def test_there_is_no_reroll_once_commands_roll_has_gone_on_something_else(command):
    assert duel(courage=0).play(command=command).asked == []


def test_a_reroll_is_the_commanders_dice_and_command_skill_less_three():
    table = duel(officer("command", 3, 6, tactical=0))
    table.play(command=hold(), tactical=do(roll=3, reroll=(1, 2, 4)))
    assert [throw.total for throw in table.throws("tactical")] == [3, 4 + 6 - 3]
    assert table.lost("red") == 10
    assert table.rollers(purpose="reroll") == ["command"]
    assert "command" not in table.rollers()


@pytest.mark.parametrize(
    ("first", "again", "damage"), [(9, 3, 20), (7, 12, 20), (3, 9, 0), (3, 10, 10)]
)
def test_the_better_total_stands(first, again, damage):
    table = duel().play(command=hold(), tactical=do(roll=first, reroll=again))
    assert table.lost("red") == damage


def test_a_reroll_keeps_the_first_rolls_bonuses_and_penalties():
    table = duel().set("blue", weapons_damaged=True)
    fire = do("torpedoes", 3, reroll=12)
    table.play(command=hold(), power={"weapons": 2}, helm=7, sensors=13, tactical=fire)
    assert table.throws("tactical")[1].total == 12 - 3 + 1 + 1 + 3 - 2 - 2
    assert (table.lost("red"), table.blue.salvos) == (40, 1)


@pytest.mark.parametrize(("who", "total"), [("tactical", 9), ("command", 8)])
def test_a_reroll_feels_the_commanders_nerves_and_not_the_first_rollers(who, total):
    table = duel().set("blue", **{f"{who}_shaken": True})
    table.play(command=hold(), tactical=do(roll=3, reroll=12))
    assert table.throws("tactical")[1].total == total


def test_the_reroll_is_offered_at_each_console_until_it_is_used():
    table = duel(courage=0).play(command=hold(), helm=do(roll=3, reroll=10))
    assert table.asked == [("blue", "engineering", {"command"}), ("blue", "helm", {"command"})]
    assert table.bonus("tactical") == 1
    assert "coordinate" not in table.actions()


def test_the_commander_may_keep_the_reroll_for_the_attack():
    keep = do(then=[{"command": {"save_for_attack": True}}])
    table = duel(courage=0).play(command=hold(), engineering=keep)
    assert [stage for _, stage, _ in table.asked] == ["engineering", "tactical"]


def test_the_reroll_is_offered_once_every_ship_has_rolled_at_that_console():
    table = duel().play(ASKED, command=hold())
    assert table.stage == "engineering"
    assert table.rollers("red")[-1] == "engineering"


# The best reroll is 12, plus the skill, less 3.
@pytest.mark.parametrize(
    ("skill", "console", "deed", "offered"),
    [
        (2, "sensors", do("aim", 9), True),
        (2, "sensors", do("aim", 10), False),
        (4, "sensors", do("aim", 10), True),
        (9, "sensors", do("aim", 13), False),
        (2, "sensors", do("locate", 10, "weapons"), False),
        (1, "sensors", do("locate", 9, "weapons"), True),
        (0, "sensors", do("locate", 3, "weapons"), False),
        (2, "tactical", do("phasers", 10), True),
        (2, "tactical", do("phasers", 11), False),
        (9, "tactical", do("covering-fire", 7), False),
        (-2, "helm", do("attack-run", 3), True),
        (-3, "helm", do("attack-run", 3), False),
    ],
)
def test_the_reroll_is_offered_only_where_it_could_change_something(skill, console, deed, offered):
    table = duel(officer("command", skill=skill), courage=0).play(command=hold(), **{console: deed})
    assert table.offered(console) == ([{"command"}] if offered else [])


@pytest.mark.parametrize(
    ("theirs", "offered"),
    [((5, 4), True), ((5, 6), True), ((6, 1), False)],
)
def test_a_reroll_is_offered_if_it_could_win_a_contest_even_on_the_drama_die(theirs, offered):
    table = duel(red={"characters": [officer("helm", skill=5)]}, courage=0).play(
        command=hold(),
        helm=do("position", 3, "their aft"),
        red={"helm": do("position", theirs, "their aft")},
    )
    assert bool(table.offered("helm")) == offered


def test_a_reroll_that_is_not_on_offer_is_refused():
    with refused("no such reroll"):
        duel().play(tactical=do(roll=6, reroll=12))


def test_a_reroll_brings_its_own_drama_die_to_a_tie():
    table = duel(officer("command", skill=5)).play(
        command=hold(),
        helm=do("position", 3, "their aft", reroll=(5, 1)),
        red={"helm": do("position", (4, 5), "their aft")},
    )
    assert (table.succeeded("position"), table.succeeded("position", "red")) == (True, False)


def test_a_rerolled_dodge_is_what_an_opposed_attack_must_meet():
    table = duel(opposed_attacks=True)
    table.play(command=hold(), helm=do("dodge", 4, reroll=14), red={"tactical": 10})
    assert table.lost("blue") == 0


def test_a_rerolled_dodge_meets_a_tie_with_the_rerolls_drama_die():
    table = duel(officer("command", skill=5), opposed_attacks=True)
    table.play(command=hold(), helm=do("dodge", 3, reroll=(5, 1)), red={"tactical": (4, 5)})
    assert table.lost("blue") == 0


def test_a_reroll_that_only_equals_the_first_roll_cannot_lose_its_tie():
    table = duel(officer("command", skill=5), opposed_attacks=True)
    fire = do(roll=(5, 1), reroll=(1, 5))
    table.play(command=hold(), tactical=fire, red={"helm": do("dodge", (3, 5))})
    assert table.lost("red") == 10


def test_an_enemy_commander_can_reroll_too():
    table = duel().play(red={"command": hold(), "tactical": do(roll=3, reroll=10)})
    assert table.lost("blue") == 10


def test_a_free_roll_can_be_rerolled():
    resist = do(roll=3, reroll=14, then=[{"command": {"reroll": "free"}}])
    table = duel(opposed_attacks=True)
    table.play(command=hold(), free={"sensors": resist}, red={"sensors": 10})
    assert not table.succeeded("aim", "red")


def test_a_point_won_by_the_reroll_is_placed():
    deed = do("extra-power", 3, reroll=10, then=[REROLL, place("sensors")])
    assert duel().play(command=hold(), engineering=deed).bonus("sensors") == 1


def test_the_commander_may_spend_courage_on_the_reroll():
    fire = do(roll=3, reroll=9, then=[REROLL, spend("command", 1, "reroll")])
    table = duel().play(command=hold(), tactical=fire)
    assert (table.lost("red"), table.blue.officers["command"].courage) == (10, 2)


@pytest.mark.parametrize(("again", "courage"), [(9, 2), (10, 3)])
def test_courage_given_with_a_reroll_is_spent_only_if_still_needed(again, courage):
    fire = do(roll=6, reroll=Typed(again), then=[REROLL | spend("tactical", 1)])
    table = duel().play(command=hold(), tactical=fire)
    assert (table.lost("red"), table.blue.officers["tactical"].courage) == (10, courage)


@pytest.mark.parametrize(("roll", "bonus"), [(6, 0), (7, 1)])
def test_an_unused_reroll_coordinates_after_the_damage_for_the_next_round(roll, bonus):
    table = duel().play(command=hold("helm", roll), red={"tactical": 7})
    assert [event.kind for event in table.told("blue")[-3:]] == ["damage", "roll", "result"]
    assert (table.total("command"), table.bonus("helm")) == (roll, 0)
    assert [table.play().bonus("helm") for _ in range(2)] == [bonus, 0]


def test_the_leftover_coordinate_leaves_next_rounds_roll_free_and_cannot_itself_be_rerolled():
    table = duel(courage=0).play(command=hold("helm", 7))
    assert table.play(command=do("coordinate", 7, "helm")).bonus("helm") == 2
    assert table.play(command=hold("helm", 3)).offered("command") == []
