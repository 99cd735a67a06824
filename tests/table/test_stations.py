"""How a crew puts its orders together."""

import pytest

from fullspread.captains.officer import Officer
from fullspread.core.orders import IllegalOrder, MalformedOrder
from fullspread.table.club import HOST, PLAYERS
from fullspread.table.desk import GM
from fullspread.tactical import power
from tests.table.kit import FIVE, Evening

SHARES = {"shares": {"helm": 8, "tactical": 20, "navigation": 12}}


def spending(evening, who="Ann"):
    decision = evening.table.attended()[0]
    plan = evening.table.assemble(decision, evening.decision(who)["draft"])
    return power.spending(evening.ships["halcyon"], plan)


def test_an_order_is_given_when_the_last_station_is_ready(evening):
    for name in FIVE:
        assert evening.kinds() == {"power"}
        assert name in evening.awaited()
        evening.order(name)
    assert "Halcyon puts" in evening.log("Bo")


def test_stations_that_have_not_begun_follow_engineerings_shares(evening):
    evening.order("Di", "save", engineering=SHARES)
    assert spending(evening, "Bo") == SHARES["shares"] | {"engineering": 0}


def test_a_changed_share_unreadies_only_whom_it_affects(evening):
    evening.order("Di", "save", engineering=SHARES)
    for name in ("Bo", "Cy", "Ed"):
        evening.order(name)
    evening.order("Di", "save", engineering={"shares": SHARES["shares"] | {"tactical": 15}})
    assert evening.awaited() == {"Ann", "Cy", "Di"}
    assert evening.decision("Cy")["problem"] == "Tactical spends 20 power, and its share is 15."


def test_raising_one_share_on_the_screen_takes_it_from_the_others(evening):
    evening.touch("Di", verb="share", name="tactical", value=30)
    shares = evening.decision("Di")["draft"]["engineering"]["shares"]
    assert (shares["tactical"], sum(shares.values())) == (30, 47)
    assert evening.decision("Di")["problem"] == ""


def test_shares_lapse_when_one_person_takes_every_station_that_spends(evening):
    evening.order("Di", "save", engineering=SHARES)
    evening.send("gm", "assign", ship="halcyon", to=evening.ids["Di"])
    evening.touch("Di", verb="speed", value=3)
    assert evening.decision("Di")["draft"]["engineering"]["shares"] == {}
    assert evening.decision("Di")["problem"] == ""


def test_a_station_cannot_change_anothers_part(evening):
    with pytest.raises(IllegalOrder, match="Tactical's"):
        evening.order("Bo", tactical={"charges": [0] * 8})
    with pytest.raises(IllegalOrder, match="Only Command"):
        evening.order("Bo", "commit")
    assert evening.awaited() == set(FIVE)


@pytest.mark.parametrize(
    "part", [{"charges": [1]}, {"charges": [99] * 8}, {"aimed_bank": 10**30}, {"colour": 1}]
)
def test_a_draft_that_could_never_be_given_is_not_kept(evening, part):
    before = evening.state("Ann")
    with pytest.raises((IllegalOrder, MalformedOrder)):
        evening.order("Cy", "save", tactical=part)
    assert evening.state("Ann") == before


def test_command_sees_a_draft_and_overrules_it(evening):
    evening.until("move")
    evening.order("Bo", "save", helm={"steps": ["port"]})
    assert evening.decision("Ann")["draft"] == {"helm": {"steps": ["port"]}}
    assert evening.state("Cy")["decisions"] == []
    evening.order("Ann", "commit", helm={"steps": ["starboard"]})
    assert "Halcyon turns to head NE" in evening.log("Bo")


@pytest.mark.parametrize(
    ("word", "moving", "firing"),
    [
        ("weighty", {"Bo"}, {"Ann", "Cy"}),
        ("ask", {"Ann", "Bo"}, {"Ann", "Cy"}),
        ("pass", {"Bo"}, {"Cy"}),
    ],
)
def test_command_chooses_which_orders_wait_for_its_word(evening, word, moving, firing):
    evening.send("Ann", "standing", topic="word", answer=word)
    evening.until("move")
    assert evening.awaited() == moving
    evening.until("fire")
    assert evening.awaited() == firing


@pytest.mark.parametrize("movement", [0, 24, 44])
def test_the_computer_fits_empty_stations_around_a_persons_part(store, movement):
    evening = Evening(store, {"Bo": ["helm"]})
    evening.order("Bo", "save", helm={"movement": movement})
    spent = spending(evening, "Bo")
    assert (spent["helm"], sum(spent.values())) == (movement, 47)
    evening.finish()


def test_sensors_holds_an_answer_until_it_passes_it_on(evening):
    evening.until("sensors")
    evening.touch("Ed", "ready", verb="set", name="question", value="power")
    assert "sensors read Iron Oath: it has" in evening.log("Ed")
    assert "it has" not in str(evening.state("Ann")) + str(evening.state("s2"))
    assert "power" not in evening.state("Ann")["knowledge"]["contacts"]["iron-oath"]["answers"]
    assert "findings" not in evening.state("Ann")["knowledge"]["ships"]["halcyon"]
    report = {"ship": "halcyon", "target": "iron-oath", "question": "power"}
    with pytest.raises(IllegalOrder, match="for Sensors"):
        evening.act("Ann", "report", **report)
    evening.act("Ed", "report", **report)
    assert "Sensors reports on Iron Oath: it has" in evening.log("Ann")
    assert "power" in evening.state("Ann")["knowledge"]["contacts"]["iron-oath"]["answers"]


def test_a_character_chooses_a_post_between_turns(evening):
    move = {"ship": "halcyon", "character": "Lt Varga", "post": "emergency-bridge"}
    with pytest.raises(IllegalOrder, match="for Helm"):
        evening.act("Cy", "post", **move)
    evening.act("Bo", "post", **move)
    assert evening.ships["halcyon"].skill("helm") == 70
    evening.until("move")
    with pytest.raises(IllegalOrder, match="between turns"):
        evening.act("Bo", "post", **move | {"post": "bridge"})


def test_a_hail_reaches_every_side(evening):
    with pytest.raises(IllegalOrder, match="for Communications"):
        evening.act("Bo", "hail", ship="halcyon", text="Stand down.")
    evening.join("Flo", "communications")
    evening.join("Kor", ship="iron-oath")
    evening.act("Flo", "hail", ship="halcyon", text="Stand down.")
    assert all("Stand down." in evening.log(who) for who in ("Kor", "s1", "gm"))


def test_people_join_late_swap_and_hand_over_to_the_computer(evening):
    evening.until("move")
    evening.join("Flo")
    with pytest.raises(IllegalOrder, match="Someone else holds"):
        evening.send("Flo", "assign", ship="halcyon", station="helm", to=evening.ids["Flo"])
    evening.order("Bo", "save", helm={"steps": ["port"]})
    evening.send("Bo", "assign", ship="halcyon", station="helm", to=evening.ids["Flo"])
    assert evening.awaited() == {"Flo"}
    assert evening.decision("Flo")["draft"] == {"helm": {"steps": ["port"]}}
    evening.send("Flo", "assign", ship="halcyon")
    assert "Halcyon moves" in evening.log("Flo")


def test_the_order_goes_when_the_one_who_was_not_ready_leaves(evening):
    for name in ("Ann", "Bo", "Di", "Ed"):
        evening.order(name)
    evening.send("Cy", "assign", ship="halcyon")
    assert "Halcyon puts" in evening.log("Bo")


def test_nobody_takes_a_station_on_the_other_side(evening):
    evening.join("Kor", ship="iron-oath")
    with pytest.raises(IllegalOrder, match="no such ship"):
        evening.send("Bo", "assign", ship="iron-oath", to=evening.ids["Bo"])
    for to in (evening.ids["Kor"], GM):
        with pytest.raises(IllegalOrder, match="own side"):
            evening.send("Bo", "assign", ship="halcyon", station="helm", to=to)


@pytest.mark.parametrize("red", [GM, PLAYERS, "cadet"])
def test_a_crew_fights_to_the_end_against_anyone(store, red):
    evening = Evening(store, sides={"blue": PLAYERS, "red": red})
    if red == PLAYERS:
        evening.join("Kor", "helm", "tactical", ship="iron-oath")
    evening.finish()
    assert evening.state("Bo")["outcome"] == evening.state("gm")["outcome"] is not None


def test_standing_orders_decide_what_a_person_is_asked(store):
    def asked(**standing):
        evening, found = Evening(store, {}, sides={"blue": HOST}), []
        for topic, answer in standing.items():
            evening.send("s2", "standing", topic=topic, answer=answer)
        while evening.table.battle.outcome() is None:
            found += evening.table.attended()
            evening.carry_on()
        return found

    usual = asked()
    assert "sensors" not in {decision.kind for decision in usual}
    assert not any(decision.routine for decision in usual)
    assert "sensors" in {decision.kind for decision in asked(sensors="ask")}
    assert {decision.kind for decision in asked(fire="always") if decision.routine} == {"fire"}


def test_a_message_sent_twice_applies_once_even_across_a_restart(evening):
    evening.until("move")
    step = {"decision": evening.decision("Bo")["id"], "edit": {"verb": "step", "name": "port"}}
    evening.send("Bo", "touch", key="a", **step)
    evening.reopen()
    evening.send("Bo", "touch", key="a", **step)
    assert evening.decision("Bo")["draft"]["helm"]["steps"] == ["port"]
    evening.order("Bo")
    with pytest.raises(IllegalOrder, match="no longer awaited"):
        evening.send("Bo", "touch", key="b", **step)


@pytest.mark.plain
def test_a_captain_that_fails_gives_the_default_order(store, monkeypatch, caplog):
    monkeypatch.setattr(Officer, "allocate", lambda *_: 1 / 0)
    evening = Evening(store)
    assert evening.table.battle.to_data()["orders"]["iron-oath"]["helm"]["movement"] == 0
    assert "ZeroDivisionError" in caplog.text
