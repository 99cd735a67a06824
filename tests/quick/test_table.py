"""The quick game at the same table as the first: seats, dice, the GM's hand, saves and rewinds."""

import re
from pathlib import Path

import pytest

from fullspread.core.orders import IllegalOrder
from fullspread.library.files import BadInput
from fullspread.quick.names import MAIN_CONSOLES
from fullspread.table import club
from fullspread.table.record import FORMAT
from tests.table.kit import Evening
from tests.table.test_gm import rewind
from tests.table.test_storage import screens

FIVE = {console.capitalize(): [console] for console in MAIN_CONSOLES}


def fight(store, crew=FIVE, **more):
    return Evening(store, crew, ("quick-skirmish",), **more)


@pytest.fixture
def evening(store):
    return fight(store)


def pick(evening, **actions):
    """Everyone picks: an action's name, or its whole part."""
    usual = {"command": "coordinate", "helm": "dodge", "tactical": "phasers", "sensors": "aim"}
    for console, action in (usual | {"engineering": "extra-power"} | actions).items():
        if console.capitalize() in evening.awaited():
            part = {"action": action} if isinstance(action, str) else action
            evening.order(console.capitalize(), **{console: part})


def until_roll(evening, who):
    while not evening.state(who)["rolls"]:
        evening.carry_on()


def type_in(evening, who, *faces):
    evening.send(who, "prefer", typed=True)
    until_roll(evening, who)
    ids = [roll["id"] for roll in evening.state(who)["rolls"]]
    evening.send(who, "roll", faces=dict(zip(ids, faces, strict=True)))


def test_everyone_picks_at_once_and_then_each_rolls_in_turn(evening):
    assert evening.awaited() == set(FIVE)
    pick(evening)
    rollers = []
    while "Round 2" not in evening.log("Helm"):
        rollers += [seat.name for seat, roll in evening.table.rolls() if not roll.index]
        evening.carry_on()
    assert rollers == ["Command", "Engineering", "Helm", "Sensors", "Tactical"]


def test_a_further_console_exists_only_while_someone_sits_there(evening):
    assert "Medical" not in evening.awaited()
    evening.join("Doc", "medical")
    assert "Doc" in evening.awaited()
    evening.order("Command", "save", command={"action": "coordinate", "option": "medical"})
    evening.reopen()
    assert evening.decision("Command")["draft"]["command"]["option"] == "medical"
    evening.send("Doc", "assign", ship="meridian", station="medical")
    assert evening.decision("Command")["draft"]["command"]["option"] != "medical"
    evening.finish()
    assert evening.ships["meridian"].officers["medical"].rolls == 0


def test_a_console_that_is_taken_over_is_not_waited_for_and_command_rolls_it(evening):
    takeover = {"action": "take-over", "option": "helm"}
    evening.order("Command", "save", command=takeover)
    assert "Helm" not in evening.awaited()
    evening.order("Command", "save", command={"action": "reroll"})
    assert "Helm" in evening.awaited()
    evening.order("Command", command=takeover, helm={"action": "attack-run"})
    pick(evening)
    until_roll(evening, "Command")
    evening.send("Command", "roll")
    assert re.search(r"Command rolls \d+ for Attack run", evening.log("Helm"))
    assert evening.ships["meridian"].officers["helm"].rolls == 0


def test_courage_and_the_reroll_are_one_decision_in_which_nobody_answers_for_another(evening):
    pick(evening, command={"action": "reroll", "option": "tactical"})
    type_in(evening, "Engineering", 2, 1, 1)
    assert evening.awaited() == {"Command", "Engineering"}
    assert evening.decision("Command")["id"] == evening.decision("Engineering")["id"]
    with pytest.raises(IllegalOrder, match="Engineering's"):
        evening.order("Command", engineering={"spend": 0, "system": "sensors"})
    with pytest.raises(IllegalOrder, match="before every station"):
        evening.order("Command", "commit")
    evening.order("Engineering", engineering={"spend": 2, "system": "sensors"})
    evening.order("Command", command={"reroll": ""})
    assert "2 courage makes it 7" in evening.log("Helm")
    assert "An extra point for sensors" in evening.log("Helm")


def test_engineering_places_a_point_that_commands_reroll_has_won(evening):
    evening.set("meridian", "Engineering/engineering courage", 0)
    pick(evening, command={"action": "reroll", "option": "tactical"})
    type_in(evening, "Engineering", 2, 1, 1)
    evening.send("Command", "prefer", typed=True)
    evening.order("Command", command={"reroll": "action"})
    type_in(evening, "Command", 6, 5, 1)
    assert evening.awaited() == {"Engineering"}
    evening.order("Engineering", engineering={"system": "sensors"})
    assert "An extra point for sensors" in evening.log("Helm")


def test_command_can_surrender_whatever_the_state_of_the_draft(evening):
    evening.set("meridian", "Ship/fore shield", 50)
    evening.order("Engineering", "save", engineering={"action": "reinforce", "option": "fore"})
    assert "second point" in evening.decision("Command")["problem"]
    evening.order("Command", "commit", command={"surrender": True})
    assert evening.state("Helm")["outcome"] == {
        "winner": "red",
        "reason": "Meridian has surrendered.",
        "grade": "",
    }


def test_a_player_may_leave_courage_to_the_computer(evening):
    evening.send("Command", "standing", topic="second-thoughts", answer="delegate")
    pick(evening)
    type_in(evening, "Command", 3, 1, 1)
    assert "1 courage makes it 7" in evening.log("Helm")


def test_a_total_from_other_dice_stands_for_the_dice_and_skill(evening):
    pick(evening, tactical="torpedoes")
    until_roll(evening, "Tactical")
    roll = evening.state("Tactical")["rolls"][1]
    assert roll["takes_total"]
    with pytest.raises(IllegalOrder, match="real dice"):
        evening.send("Tactical", "roll", totals={roll["id"]: 15})
    evening.send("Tactical", "prefer", typed=True)
    evening.send("Tactical", "roll", totals={roll["id"]: 15})
    evening.reopen()
    rolls = [event for event in evening.state("Helm")["log"] if event["kind"] == "roll"]
    throw = rolls[-1]["throws"][0]
    assert (throw["faces"], throw["modifiers"][0]) == ([], ["Dice and skill", 15])
    assert ["Torpedoes", -2] in throw["modifiers"]
    assert throw["total"] == sum(amount for _, amount in throw["modifiers"])


def test_the_hex_games_dice_take_no_total(store):
    evening = Evening(store)
    evening.send("Bo", "prefer", typed=True)
    until_roll(evening, "Bo")
    with pytest.raises(IllegalOrder, match="not a total"):
        evening.send("Bo", "roll", totals={evening.state("Bo")["rolls"][0]["id"]: 9})


def test_an_improvised_action_replaces_the_consoles_own(evening):
    evening.send("Sensors", "propose", ship="meridian", station="sensors", text="Blind them")
    terms = {"difficulty": 9, "effect": "damage", "target": "talon", "amount": 47}
    evening.send("gm", "rule", seat=evening.ids["Sensors"], terms=terms)
    assert "47" not in str(evening.state("Sensors")["knowledge"])
    pick(evening, sensors="improvise", tactical="covering-fire")
    type_in(evening, "Sensors", 5, 6, 1)
    evening.until("actions")
    assert "Blind them\u201d It works." in evening.log("Helm")
    assert "for Aim" not in evening.log("Helm")
    assert evening.ships["talon"].taken == 47


def test_the_gm_adds_a_ship_and_changes_a_rule_and_only_the_ship_is_announced(evening):
    before = evening.state("Helm")
    evening.send("gm", "amend", change={"settings": {"heavy_margin": 4}})
    assert evening.state("Helm") == before
    assert evening.table.battle.state.rules.heavy_margin == 4
    ship = {"name": "Shrike", "side": "red", "dice": 2, "skill": 1}
    evening.send("gm", "amend", change={"ship": ship})
    assert "Shrike" in evening.log("Helm")
    with pytest.raises(BadInput, match="already a ship"):
        evening.send("gm", "amend", change={"ship": ship})
    evening.finish()
    assert "Shrike's Tactical rolls" in evening.log("gm")


def test_a_gm_who_flies_the_enemy_is_asked_only_for_its_actions(store):
    evening, asked = fight(store, sides={"blue": "players", "red": "gm"}), set()
    while evening.table.battle.outcome() is None:
        asked |= {decision["kind"] for decision in evening.state("gm")["decisions"]}
        assert not evening.state("gm")["rolls"]
        evening.carry_on()
    assert asked == {"actions"}


def test_the_gm_can_hurry_every_seat_to_the_end(evening):
    for _ in range(500):
        for name in sorted(evening.awaited())[:1]:
            evening.send("gm", "hurry", seat=evening.ids[name])
    assert evening.table.battle.outcome()


def test_a_fight_reopened_after_every_message_goes_as_one_played_straight_through(store):
    straight, broken = (fight(store, opposed_attacks=True) for _ in range(2))
    while straight.table.battle.outcome() is None:
        straight.carry_on()
        broken.carry_on()
        broken.reopen()
        assert screens(broken.table) == screens(straight.table)
    assert screens(club.adopt(store, club.export(broken.table))) == screens(straight.table)


@pytest.mark.parametrize("line", ["Round 2", "Helm rolls"])
def test_after_a_rewind_the_same_picks_meet_the_same_dice(evening, line):
    evening.finish()
    first = evening.table.battle.to_data()
    rewind(evening, line)
    assert evening.table.battle.outcome() is None
    evening.send("gm", "hold", on=False)
    evening.finish()
    assert evening.table.battle.to_data() == first


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_an_old_save_opens_whole_and_plays_to_its_end(evening, format):
    saved = Path(f"tests/fixtures/quick-{format}.fullspread.json").read_bytes()
    evening.table = club.adopt(evening.store, saved)
    evening.reopen()
    assert evening.awaited() == {"Command", "Helm"}
    assert evening.ships["meridian"].ideas["helm"].text == "Skim the wreck"
    evening.finish()
    for words in ("Helm rolls 5", "Medical rolls", "Shrike's Helm", "Talon's Tactical rolls 19"):
        assert words in evening.log("gm")
