"""The admiral at a table: as a hint for a seat, and as the enemy."""

import time

import pytest

from fullspread.builds import current_build
from fullspread.table import briefs
from tests.web.kit import start

pytestmark = pytest.mark.skipif(not current_build(), reason="the admiral is too slow uncompiled")


def ask(seat, decision=None):
    decision = decision or seat.state()["decisions"][0]["id"]
    return seat.get("hint", params={"decision": decision})


def follow_hints(seat):
    """To the end of the battle. Returns each kind of order with its reasons."""
    reasons, deadline = {}, time.monotonic() + 200
    while not (state := seat.state())["outcome"]:
        assert time.monotonic() < deadline
        if not state["decisions"]:
            seat.carry_on()
            continue
        decision = state["decisions"][0]
        hint = ask(seat).raise_for_status().json()
        assert "\n" not in hint["reason"]
        assert len(hint["reason"]) < 250
        seat.send("order", decision=decision["id"], parts=hint["parts"], then="ready")
        reasons.setdefault(decision["kind"], []).append(hint["reason"])
    return reasons


def test_a_whole_battle_can_be_played_on_hints(client):
    seat = start(client, scenario="bridge-crew", captain="cadet")
    for topic in ("sensors", "evasion"):
        seat.send("standing", topic=topic, answer="ask")
    reasons = follow_hints(seat)
    assert {"power", "move", "fire", "sensors", "evasion"} <= set(reasons)
    assert any("Likely loss" in reason for reason in reasons["fire"])
    assert seat.state()["outcome"]["winner"] == "blue"


def test_a_whole_quick_fight_can_be_played_on_hints(client):
    reasons = follow_hints(start(client, scenario="quick-skirmish"))
    assert set(reasons) == {"actions", "second-thoughts"}
    assert "damage in two rounds" in reasons["actions"][0]


def test_a_station_is_given_its_own_part_and_asking_changes_nothing(client):
    gm = start(client, scenario="bridge-crew", mode="table")
    ship = next(iter(gm.state()["knowledge"]["ships"]))
    helm, engineer = gm.join("Hal", **{ship: ["helm"]}), gm.join("Eve", **{ship: ["engineering"]})
    gm.send("hold", on=False)
    while helm.state()["rolls"] or engineer.state()["rolls"] or not helm.state()["decisions"]:
        helm.carry_on() or engineer.carry_on()
    before = helm.state()
    steering, sharing = ask(helm).json(), ask(engineer).json()
    assert helm.state() == before
    assert ask(helm).json() == steering
    assert (list(steering["parts"]), list(sharing["parts"])) == (["helm"], ["engineering"])
    assert (
        sharing["parts"]["engineering"]["shares"]["helm"] == steering["parts"]["helm"]["movement"]
    )

    engineer.order(**sharing["parts"])
    assert helm.order("save", **steering["parts"])["decisions"][0]["problem"] == ""


def test_a_hint_keeps_within_the_share_that_engineering_has_drafted(client):
    gm = start(client, scenario="bridge-crew", mode="table")
    gunner, engineer = gm.join("Tam", halcyon=["tactical"]), gm.join("Eve", halcyon=["engineering"])
    gm.send("hold", on=False)
    engineer.order("save", engineering={"shares": {"helm": 4, "tactical": 2, "navigation": 8}})
    hint = ask(gunner).json()
    assert "give 2 power to weapons" in hint["reason"]
    assert gunner.order("save", **hint["parts"])["decisions"][0]["problem"] == ""


def test_nobody_gets_a_hint_about_an_order_that_is_not_theirs(client):
    gm = start(client, blue="d-7m", red="reliant-i", mode="table", captain="players")
    blue, red = gm.join("Bo", blue=["helm"]), gm.join("Rae", "red", red=["helm"])
    gm.send("hold", on=False)
    theirs = red.state()["decisions"][0]["id"]
    screen = next(s["id"] for s in gm.state()["seats"] if s["role"] == "viewscreen")
    for seat in (blue, gm.other(screen)):
        assert ask(seat, theirs).json() == {"error": "That decision is no longer awaited."}
    assert ask(red, theirs).status_code == 200


@pytest.mark.parametrize("scenario", ["first-contact", "quick-skirmish"])
def test_the_admiral_flies_the_enemy_in_other_processes_and_outlives_them(client, scenario):
    seat, deadline, killed = start(client, scenario=scenario, captain="admiral"), 200, []
    deadline += time.monotonic()
    while not seat.state()["outcome"]:
        assert time.monotonic() < deadline
        if not seat.carry_on():
            time.sleep(0.01)
        if not killed and seat.state()["log_length"] > 12:
            killed = list(client.house.staff._pool._processes.values())
            for process in killed:
                process.kill()
    assert killed
    assert set(killed).isdisjoint(client.house.staff._pool._processes.values())


def test_an_admiral_that_fails_leaves_the_order_to_its_officer(client, monkeypatch, caplog):
    table = client.house.rooms[start(client, scenario="first-contact").connect().game].table
    decision = table.attended()[0]
    monkeypatch.setattr(briefs, "admiral", lambda *_: 1 / 0)
    assert table.briefs([decision], 1)[0].orders() == [table.advice(decision).to_parts()]
    assert "ZeroDivisionError" in caplog.text
