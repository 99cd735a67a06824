"""Q10: Communications, Medical, Security and Transporters."""

import pytest

from tests.quick.rules.kit import FURTHER, MAIN, do, duel, fleet, hold, officer, refused, shot


@pytest.mark.parametrize("console", FURTHER)
def test_a_further_console_exists_only_while_someone_sits_there(console):
    table = duel()
    assert set(table.play().rollers()) == set(MAIN)
    assert set(table.seat(console).play().rollers()) == {*MAIN, console}
    assert set(table.seat().play().rollers()) == set(MAIN)


def test_a_named_officer_counts_as_sitting_only_with_no_players_aboard():
    table = duel(officer("medical"))
    assert "medical" in table.play().rollers()
    assert "medical" not in table.seat("helm").play().rollers()


@pytest.mark.parametrize(
    ("aim", "jam", "left"),
    [
        (13, 6, 3),
        (13, 7, 2),
        (13, 9, 2),
        (13, 10, 1),
        (13, 12, 1),
        (13, 13, 0),
        (7, 13, 0),
        (3, 13, 0),
    ],
)
def test_jamming_takes_from_the_aim_bonus_and_no_other(aim, jam, left):
    table = duel().seat("communications")
    table.play(communications=do("jam", jam), red={"sensors": aim, "helm": 10})
    assert table.bonus("tactical", "red") == left + 2


def test_jamming_tells_on_its_target_alone():
    table = fleet("blue", "red", "red2").seat("communications")
    jam = do("jam", 10, at="red2")
    table.play(communications=jam, sensors=13, red={"sensors": 13}, red2={"sensors": 13})
    assert [table.bonus("tactical", id) for id in table.ships] == [3, 3, 1]


THROUGH_A_GAP = [
    ("communications", "demand"),
    ("security", "raid"),
    ("transporters", "beam-raid"),
    ("transporters", "beam-survivors"),
]


@pytest.mark.parametrize(("console", "action"), THROUGH_A_GAP)
@pytest.mark.parametrize("shield", ["fore_shield", "aft_shield"])
def test_some_actions_need_a_target_with_a_shield_at_zero(console, action, shield):
    table = fleet("blue", "red", "red2").seat(console, "security").set("red2", **{shield: 1})
    with refused("shield down"):
        table.play(**{console: do(action, None, "weapons")})
    table.set("red2", **{shield: 0})
    with refused("targets: red2"):
        table.play(**{console: do(action, None, "weapons", at="red")})
    table.play(**{console: do(action, None, "weapons")})
    assert table.result(action).facts["target"] == "red2"


@pytest.mark.parametrize(("roll", "status"), [(9, "fighting"), (11, "surrendered")])
def test_a_demand_is_opposed_by_the_enemys_command_and_a_beaten_ship_yields_at_once(roll, status):
    table = duel(red={"characters": [officer("command", 1, 6)]}).seat("communications")
    table.set("red", aft_shield=0)
    table.play(communications=do("demand", roll), red={"free": {"communications": (4,)}})
    assert table.red.status == status
    assert ("tactical" in table.rollers("red")) == (status == "fighting")


@pytest.mark.parametrize(("roll", "bonus"), [(6, -1), (7, 0)])
def test_treating_needs_seven_and_ends_one_officers_penalty(roll, bonus):
    table = duel().seat("medical").set("blue", helm_shaken=True, sensors_shaken=True)
    table.play(medical=do("treat", roll, "helm"))
    assert (table.bonus("helm"), table.bonus("sensors")) == (bonus, -1)
    assert table.play().bonus("helm") == bonus


@pytest.mark.parametrize(
    ("console", "action", "helped"),
    [("medical", "steady", "helm"), ("security", "damage-control", "engineering")],
)
@pytest.mark.parametrize(("roll", "bonus"), [(6, 0), (7, 1), (14, 1)])
def test_steadying_and_damage_control_give_one_this_round(console, action, helped, roll, bonus):
    table = duel().seat(console).play(**{console: do(action, roll, helped)})
    assert {c: table.bonus(c) for c in MAIN} == dict.fromkeys(MAIN, 0) | {helped: bonus}
    assert table.play().bonus(helped) == 0


def test_a_steadied_commander_gains_on_a_takeover_or_a_reroll():
    table, steady = duel().seat("medical"), do("steady", 7, "command")
    assert table.play(medical=steady, command=do("take-over", None, "helm")).bonus("helm") == 0
    table.play(medical=steady, command=hold(), helm=do(roll=3, reroll=10))
    assert table.throws("helm")[1].total == 10 - 3 + 1


@pytest.mark.parametrize(
    "red", [{"skill": 6}, {"characters": [officer("security", skill=6)]}], ids=["crew", "officer"]
)
@pytest.mark.parametrize(
    ("roll", "damaged", "shaken"), [(9, [], ["security"]), (11, ["sensors"], [])]
)
def test_a_raid_damages_a_system_or_shakes_its_leader(red, roll, damaged, shaken):
    table = duel(red=red).seat("security").set("red", aft_shield=0)
    table.play(security=do("raid", roll, "sensors"), red={"free": {"security": (1, 4)}})
    assert (table.red.damaged, table.shaken("blue")) == (damaged, shaken)
    assert "damage-control" in table.play().actions()


def test_a_commander_who_leads_a_raid_and_loses_is_the_one_shaken():
    table = duel().seat("security").set("red", aft_shield=0)
    table.play(command=do("take-over", None, "security"), security=do("raid", 3, "sensors"))
    assert table.shaken("blue") == ["command"]


@pytest.mark.parametrize(
    ("beam", "damaged"),
    [(do("beam-raid", 7), ["weapons"]), (do("beam-raid", 6), []), (do("beam-teams", 7), [])],
)
def test_with_someone_at_transporters_a_raid_must_be_beamed_over_that_round(beam, damaged):
    table = duel().seat("security", "transporters").set("red", aft_shield=0)
    table.play(transporters=do("beam-raid", 7))
    table.play(transporters=beam, security=do("raid", 14, "weapons"))
    assert (table.red.damaged, table.shaken("blue")) == (damaged, [])


def test_a_raid_lands_where_it_was_beamed():
    table = fleet("blue", "red", "red2").seat("security", "transporters")
    table.set("red", aft_shield=0).set("red2", aft_shield=0)
    table.play(transporters=do("beam-raid", 7, at="red2"), security=do("raid", 14, "weapons"))
    assert (table.red.damaged, table.red2.damaged) == ([], ["weapons"])


@pytest.mark.parametrize("target", ["blue2", "red2"])
@pytest.mark.parametrize("roll", [6, 7])
def test_beaming_survivors_off_friend_or_foe_needs_seven(target, roll):
    table = fleet("blue", "blue2", "red", "red2").seat("transporters")
    table.set(target, fore_shield=0, hull=0).play(
        transporters=do("beam-survivors", roll, at=target)
    )
    assert table.blue.rescued == ([target] if roll == 7 else [])


@pytest.mark.parametrize(
    ("roll", "option", "hull", "left"),
    [(6, "hull", 15, 3), (7, "hull", 25, 3), (6, "sensors", 5, 2), (7, "sensors", 5, 1)],
)
def test_repair_teams_double_a_repair(roll, option, hull, left):
    table = duel().seat("transporters").set("blue", hull=5)
    table.set("blue", weapons_damaged=True, shields_damaged=True, sensors_damaged=True)
    table.play(transporters=do("beam-teams", roll), engineering=do("repair", 7, option))
    assert (table.blue.hull, len(table.blue.damaged)) == (hull, left)
    assert option not in table.blue.damaged


def test_repair_teams_help_only_a_repair_and_only_that_round():
    table = duel().seat("transporters").set("blue", hull=5).play(red={"tactical": shot(40)})
    deed = do("reinforce", 7, "fore")
    table.play(transporters=do("beam-teams", 7), power={"shields": 2}, engineering=deed)
    table.seat().play(engineering=do("repair", 7, "hull"))
    assert (table.shields("blue"), table.blue.hull) == ((90, 100), 15)


def test_nobody_is_beamed_off_a_ship_that_has_fled():
    table = fleet("blue", "red", "red2").seat("transporters")
    table.set("red2", fore_shield=0, status="fled")
    with refused("shield down"):
        table.play(transporters=do("beam-survivors"))


def test_no_raid_is_beamed_over_with_nobody_at_security():
    table = duel().seat("transporters").set("red", fore_shield=0)
    with refused("Nobody is at Security"):
        table.play(transporters=do("beam-raid"))


def test_a_raids_damage_is_seen_and_felt_that_round():
    table = duel().seat("security").set("red", aft_shield=0)
    table.play("tactical", security=do("raid", 14, "sensors"))
    assert table.known()["contacts"]["red"]["damaged"] == ["sensors"]
    assert table.bonus("sensors", "red") == -2


def test_an_empty_security_post_resists_with_the_crew_rating_and_not_its_absent_officers():
    table = duel(officer("security", 4, 9), red={"characters": [officer("security")]}).seat("helm")
    table.set("blue", aft_shield=0).play(red={"security": do("raid", 5, "sensors")})
    assert table.throws("security")[0].total == 4
    assert table.blue.damaged == ["sensors"]
