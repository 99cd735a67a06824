"""The GM's hand."""

import random

import pytest

from fullspread.core.orders import IllegalOrder
from fullspread.library.files import BadInput
from fullspread.table.desk import GM
from fullspread.table.hand import GM_MESSAGES
from fullspread.table.replay import Replay
from tests.table.kit import Evening

HULL = "Ship/superstructure"
RELIEF = {
    "name": "Relief",
    "side": "blue",
    "class": "loknar-ii",
    "column": 33,
    "row": 30,
    "facing": "N",
}


def entry_of(evening, words):
    return next(line["entry"] for line in evening.state("gm")["log"] if words in line["text"])


def rewind(evening, words):
    evening.send("gm", "rewind", entry=entry_of(evening, words))


@pytest.mark.parametrize("kind", GM_MESSAGES)
def test_only_the_gm_has_these(evening, kind):
    with pytest.raises(IllegalOrder, match="Only the GM"):
        kind.model_construct().deliver(evening.table, evening.seat("Ann"))


def test_a_player_cannot_make_the_gms_acts(evening):
    with pytest.raises(Exception, match="one of: post, hail, report"):
        evening.act("Ann", "end", winner="blue", reason="")


def test_a_hidden_change_is_kept_and_only_the_gm_is_told(evening):
    evening.set("halcyon", HULL, 7)
    evening.reopen()
    assert evening.state("Ann")["knowledge"]["ships"]["halcyon"]["superstructure"] == 7
    assert "superstructure goes from 20 to 7" in evening.log("gm")
    assert "goes from" not in evening.log("Ann")
    evening.set("halcyon", HULL, 9, announce=True)
    assert "superstructure goes from 7 to 9" in evening.log("Ann")
    with pytest.raises(IllegalOrder, match="runs from -99 to 20"):
        evening.set("halcyon", HULL, 21)


def test_every_dial_can_be_turned(evening):
    evening.until("move")
    evening.send("gm", "hold", on=True)
    for dial in evening.table.battle.dials("halcyon"):
        now = next(d for d in evening.table.battle.dials("halcyon") if d.id == dial.id)
        value = now.value - 1 if now.value > now.low else now.value + 1
        if now.low < now.high:
            evening.set("halcyon", dial.id, value)
            turned = next(d for d in evening.table.battle.dials("halcyon") if d.id == dial.id)
            assert turned.value == value, dial.id


def test_a_change_that_spoils_an_order_asks_for_it_again(store):
    evening = Evening(store, {}, sides={"blue": GM, "red": GM})
    evening.order("gm")
    assert [d["ship"] for d in evening.state("gm")["decisions"]] == ["iron-oath"]
    evening.set("halcyon", "Ship/port warp engine", 1)
    assert [d["ship"] for d in evening.state("gm")["decisions"]] == ["halcyon", "iron-oath"]


def test_a_disabled_ship_can_be_brought_back(store):
    evening = Evening(store)
    evening.until("move")
    evening.set("iron-oath", HULL, 0)
    assert evening.ships["iron-oath"].status == "disabled"
    evening.set("iron-oath", HULL, 20)
    evening.set("iron-oath", "Ship/status", 0)
    evening.finish()
    assert "Iron Oath fires" in evening.log("gm")


def test_a_rewind_restores_the_exact_state_and_buys_no_fresh_roll(evening):
    evening.until("fire")
    evening.table.battle.withdraw()
    before, ticket = evening.table.battle.to_data(), evening.decision("Cy")["id"]

    def fire():
        evening.touch("Cy", "ready")
        evening.order("Ann")
        return [line for line in evening.state("Cy")["log"] if line["kind"] == "shots"]

    shots = fire()
    evening.finish()
    rewind(evening, "Halcyon fires")
    evening.reopen()
    assert evening.table.battle.to_data() == before
    assert "Halcyon fires" not in evening.log("Cy")
    with pytest.raises(IllegalOrder, match="no longer awaited"):
        evening.send("Cy", "order", decision=ticket, then="ready")
    evening.send("gm", "hold", on=False)
    assert fire() == shots != []


def test_a_battle_can_be_rewound_to_any_line_and_ends_the_same(store):
    evening = Evening(store, {}, sides={"blue": "officer"})
    ending, lines = evening.table.battle.to_data(), evening.state("gm")["log"]
    entries = sorted({line["entry"] for line in lines}, reverse=True)
    assert len(entries) > 40
    for entry in entries:
        evening.send("gm", "rewind", entry=entry)
        assert evening.state("gm")["log"][:-1] == [line for line in lines if line["entry"] < entry]
        if entry in entries[::9]:
            evening.send("gm", "hold", on=False)
            assert evening.table.battle.to_data() == ending


def test_a_note_reaches_one_seat(evening):
    evening.send("gm", "note", seat=evening.ids["Bo"], text="You smell smoke.")
    assert evening.state("Bo")["seat"]["notes"] == ["You smell smoke."]
    assert not any("smoke" in str(evening.state(who)) for who in ("Ann", "s1", "s2"))
    evening.send("Bo", "read")
    assert evening.state("Bo")["seat"]["notes"] == []
    assert "smoke" in evening.log("Bo")


def test_hurrying_a_seat_keeps_the_others_work(evening):
    evening.order("Bo", helm={"movement": 4})
    for name in ("Cy", "Di", "Ed", "Ann"):
        evening.send("gm", "hurry", seat=evening.ids[name])
    assert "Halcyon puts 4 to movement" in evening.log("Bo")
    with pytest.raises(IllegalOrder, match="not waiting for Di"):
        evening.send("gm", "hurry", seat=evening.ids["Di"])


def test_the_gm_takes_a_ship_and_gives_it_back(evening):
    evening.send("gm", "assign", ship="iron-oath", to=GM)
    while "The GM" not in evening.awaited():
        evening.carry_on()
    assert evening.state("Bo")["waiting"].sides == ["red"]
    evening.send("gm", "assign", ship="iron-oath")
    assert "The GM" not in evening.awaited()


def test_nothing_is_resolved_while_the_table_is_held(evening):
    evening.send("gm", "hold", on=True)
    evening.order("Ann", "commit")
    assert "Halcyon puts" not in evening.log("Ann")
    evening.send("gm", "hold", on=False)
    assert "Halcyon puts" in evening.log("Ann")


def test_a_ship_arrives_in_mid_turn_with_power_and_a_rewind_takes_it_away(evening):
    evening.until("move")
    evening.send("gm", "amend", change={"ship": RELIEF})
    evening.send("Bo", "assign", ship="arrival-1", to=evening.ids["Bo"])
    evening.reopen()
    assert sum(evening.ships["arrival-1"].shields) > 0
    assert "arrival-1" in evening.state("s1")["knowledge"]["contacts"]
    evening.finish()
    assert "Relief fires" in evening.log("Bo")
    rewind(evening, "Relief joins")
    assert list(evening.ships) == ["halcyon", "iron-oath"]
    assert evening.state("Bo")["seat"]["stations"] == {"halcyon": ["helm"]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "Halcyon"}, "already a ship"),
        ({"side": "green"}, "no such side"),
        ({"class": "tests/fixtures/frail.toml"}, "from the list"),
        ({"column": 22, "row": 29}, "inside a planet"),
        ({"facing": "up"}, "use one of"),
    ],
)
def test_a_bad_new_ship_is_refused(evening, change, cause):
    with pytest.raises(BadInput, match=cause):
        evening.send("gm", "amend", change={"ship": RELIEF | change})
    assert len(evening.ships) == 2


def test_removing_the_last_enemy_ends_the_battle_with_the_phase(evening):
    evening.until("move")
    evening.act("gm", "remove", ship="iron-oath")
    assert "Iron Oath leaves the battle" in evening.log("Bo")
    evening.finish()
    assert (evening.table.battle.outcome().winner, evening.table.battle.outcome().turns) == (
        "blue",
        1,
    )


def test_a_setting_changes_in_mid_battle(evening):
    evening.send("gm", "amend", change={"settings": {"turn_limit": 1}})
    evening.reopen()
    evening.finish()
    assert evening.state("Bo")["outcome"]["reason"] == "The turn limit is reached."


@pytest.mark.parametrize(("winner", "listed"), [("red", "The Klingon Empire won"), ("", "Drawn")])
def test_the_gm_ends_the_battle_with_any_result(evening, store, winner, listed):
    evening.act("gm", "end", winner=winner, reason="A truce is called.")
    assert evening.state("Bo")["outcome"] == {
        "winner": winner or None,
        "reason": "A truce is called.",
        "grade": "",
    }
    assert store.listings()[0].result == listed


@pytest.mark.parametrize(("face", "edge"), [(50, 2), (51, 0)])
def test_an_improvised_action_is_rolled_by_its_station_and_has_the_gms_effect(evening, face, edge):
    evening.send("Di", "prefer", typed=True)
    evening.send("Di", "propose", ship="halcyon", station="engineering", text="Cross the feeds")
    effect = {"target": "halcyon", "dial": "This turn/to-hit modifier", "change": 2}
    skill = {"skill": "warp drive technology", "modifier": -20}
    evening.send("gm", "rule", seat=evening.ids["Di"], terms=skill | effect)
    evening.reopen()
    evening.send("Di", "roll", faces={evening.state("Di")["rolls"][0]["id"]: face})
    assert f"Cross the feeds\u201d It {'works' if edge else 'fails'}." in evening.log("Bo")
    evening.send("Di", "prefer", typed=False)
    evening.until("fire")
    evening.touch("Cy", "ready")
    evening.order("Ann")
    assert ("the GM's ruling', 2]" in str(evening.state("Cy")).replace('"', "'")) == bool(edge)


def test_the_gm_may_name_a_skill_that_no_sheet_has(evening):
    evening.send("Ann", "propose", ship="halcyon", station="command", text="Bluff")
    terms = {"other": "Negotiation", "rating": 45, "modifier": 10}
    evening.send("gm", "rule", seat=evening.ids["Ann"], terms=terms)
    throw = evening.state("Ann")["log"][-1]["throws"][0]
    assert (throw["label"], throw["needed"]) == ("Captain Okonkwo, Negotiation", 55)


def test_an_improvised_action_can_be_turned_down(evening):
    evening.send("Di", "propose", ship="halcyon", station="engineering", text="Eject the core")
    evening.send("gm", "rule", seat=evening.ids["Di"])
    assert "cannot be tried" in evening.state("Di")["seat"]["notes"][0]
    assert evening.state("gm")["proposals"] == []


def test_the_replay_shows_each_sides_secrets_but_not_the_gms(evening):
    evening.set("iron-oath", HULL, 19)
    evening.send("gm", "note", seat=evening.ids["Bo"], text="You smell smoke.")
    evening.finish()
    for for_gm in (False, True):
        replay = Replay(
            evening.table, evening.table.entries(), evening.seat("gm" if for_gm else "Bo")
        )
        told = " ".join(event["text"] for event in replay.events())
        assert "Iron Oath puts" in told
        assert ("smoke" in told, "goes from" in told) == (for_gm, for_gm)
        assert replay.after(len(replay.steps) - 1)[1].to_data() == evening.table.battle.to_data()


@pytest.fixture
def models(store):
    evening = Evening(store, {}, sides={"blue": GM, "red": GM})
    evening.send("gm", "amend", change={"miniatures": True})
    evening.until("fire")
    return evening


def test_with_miniatures_a_typed_range_and_shield_replace_the_map(models):
    assert "moves" not in models.log("gm")
    models.act("gm", "measure", ship="halcyon", target="iron-oath", range=3, shield=5)
    models.send("gm", "prefer", typed=True)
    charge = models.ships["halcyon"].weapons[0].charge
    models.order("gm", tactical={"shots": [{"weapon": 0, "target": "iron-oath", "charge": charge}]})
    models.order("gm", tactical={"shots": []})
    models.send("gm", "roll", faces={models.state("gm")["rolls"][0]["id"]: 1})
    assert "at Iron Oath, range 3: 1 hit" in models.log("gm")
    assert models.ships["iron-oath"].last_struck == 4


def test_placing_a_model_forgets_its_typed_ranges(models):
    models.act("gm", "measure", ship="halcyon", target="iron-oath", range=3, shield=5)
    seen = models.table.battle.knowledge("red").contacts["halcyon"]
    assert seen.range_from(models.ships["iron-oath"]) == 3
    models.act("gm", "place", ship="halcyon", column=30, row=27)
    assert seen.range_from(models.ships["iron-oath"]) == 7


@pytest.mark.parametrize("seed", range(12))
def test_a_battle_survives_whatever_the_gm_does_to_it(store, seed):
    chance = random.Random(seed)
    evening = Evening(
        store, {}, ["tests/fixtures/melee.toml"], {"blue": GM}, str(seed), turn_limit=3
    )
    table = evening.table
    while table.battle.outcome() is None:
        ship = chance.choice(list(evening.ships))
        dials = table.battle.dials(ship)
        for dial in [chance.choice(dials[:30]), chance.choice(dials)]:
            now = next(d for d in table.battle.dials(ship) if d.id == dial.id)
            if table.battle.outcome() is None:
                evening.set(ship, dial.id, chance.randint(max(now.low, -3), min(now.high, 40)))
        if table.battle.outcome() is None:
            evening.carry_on()
    saved = table.battle.to_data()
    evening.reopen()
    assert evening.table.battle.to_data() == saved
