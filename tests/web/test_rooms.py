"""A live table: many at once, a slow captain, a failing disk."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from fullspread.table.table import Table
from fullspread.web import rooms
from fullspread.web.screens import Screen
from tests.table.kit import FIVE
from tests.web.kit import ADDRESS, start


@pytest.fixture
def table(client):
    gm = start(client, scenario="bridge-crew", mode="table")
    crew = [gm.join(name, halcyon=stations) for name, stations in FIVE.items()]
    return gm, crew


def words(seat):
    return " ".join(event["text"] for event in seat.state()["log"])


def test_five_stations_send_at_once_and_each_counts(table):
    gm, crew = table
    gm.send("hold", on=False)
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda seat: seat.order(), crew))
    assert words(gm).count("Halcyon puts") == 1


def test_of_two_orders_at_once_one_is_taken_and_the_other_told_why(table):
    gm, (command, helm, *rest) = table
    gm.send("hold", on=False)
    while ".move." not in str(helm.state()["decisions"]):
        any(seat.carry_on() for seat in [command, helm, *rest])
    order = {"decision": helm.state()["decisions"][0]["id"], "then": "commit"}
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda seat: seat.post("order", **order).json(), [command, helm]))
    assert sorted(answer.get("error", "") for answer in answers) == [
        "",
        "That decision is no longer awaited.",
    ]


@pytest.fixture
def brooding(monkeypatch):
    """Iron Oath's captain thinks until it is told to stop."""
    thinking, go_on, think = threading.Event(), threading.Event(), Table.think

    def slowly(self, decision):
        order = think(self, decision)
        if (decision.ship, decision.kind) == ("iron-oath", "power"):
            thinking.set()
            assert go_on.wait(60)
        return order

    monkeypatch.setattr(Table, "think", slowly)
    monkeypatch.setattr(rooms, "PATIENCE", 0.01)
    yield thinking, go_on
    go_on.set()


def glance(seat):
    """A seat that looks too often is refused, which ends a wait that would be for ever."""
    time.sleep(0.005)
    assert seat.say("look") == ""


def wait_for(seat, text):
    while text not in seat.log:
        glance(seat)


def test_a_thinking_captain_holds_up_no_seat(client, table, brooding):
    (gm, crew), (thinking, go_on) = table, brooding
    gm.send("hold", on=False)
    assert thinking.wait(60)
    for seat in crew:
        seat.order()
    assert "The computer is thinking" in crew[0].connect().panels["awaited"]
    assert start(client, scenario="first-contact").state()["title"] == "First contact"
    assert "Halcyon puts" not in words(gm)
    go_on.set()
    wait_for(crew[0], "Halcyon puts")


def test_a_captain_thinks_again_if_the_battle_has_changed_under_it(table, brooding, caplog):
    (gm, crew), (thinking, go_on) = table, brooding
    gm.send("hold", on=False)
    assert thinking.wait(60)
    weakened = {"ship": "iron-oath", "dial": "Ship/port warp engine", "value": 1, "announce": False}
    gm.send("act", act={"kind": "set", **weakened})
    go_on.set()
    crew[0].order("commit")
    wait_for(gm.connect(), "Halcyon puts")
    assert "Iron Oath puts" in gm.log  # the stale plan would be refused, and it would power nothing
    assert caplog.text == ""


def test_an_order_that_cannot_be_saved_is_refused_and_shown_to_nobody(client, table):
    gm, crew = table
    gm.send("hold", on=False)
    command, watcher = crew[0].connect(), crew[1].connect()
    before = dict(watcher.panels)
    client.house.store.db.execute("PRAGMA max_page_count = 1")
    assert "disk is full" in command.touch("commit")
    watcher.look()
    assert watcher.panels | {"awaited": ""} == before | {"awaited": ""}
    assert "Halcyon puts" not in str(watcher.frames)

    client.house.store.db.execute("PRAGMA max_page_count = 100000")
    assert command.touch("commit") == ""
    assert command.log.count("Halcyon puts") == 1


def test_a_disk_that_fills_on_the_computers_move_is_named_and_play_goes_on_once_there_is_room(
    client, table, brooding, monkeypatch
):
    (gm, crew), (thinking, go_on) = table, brooding
    gm.send("hold", on=False)
    assert thinking.wait(60)
    seat = crew[0].connect()
    seat.touch("commit")
    client.house.store.db.execute("PRAGMA max_page_count = 1")
    go_on.set()
    while "disk is full" not in seat.panels["awaited"]:
        assert "Halcyon puts" not in seat.log
        glance(seat)

    client.house.store.db.execute("PRAGMA max_page_count = 100000")
    monkeypatch.setattr(rooms, "RETRY", 0)
    wait_for(seat, "Halcyon puts")
    assert "disk is full" not in seat.panels["awaited"]


def test_a_fault_in_the_rules_leaves_the_game_as_it_was_saved(table, monkeypatch):
    gm, crew = table
    before = gm.send("hold", on=False)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "marked", lambda *_: 1 / 0)
        refused = crew[0].post("order", decision="0:1.0.power.halcyon", then="commit")
    assert (refused.status_code, gm.state()["log"]) == (503, before["log"])
    crew[0].order("commit")
    assert "Halcyon puts" in words(gm)


def test_a_fault_in_a_page_is_answered_in_words(client, table, monkeypatch):
    gm, _ = table
    monkeypatch.setattr(Screen, "page", lambda *_: 1 / 0)
    browser = TestClient(client.app, ADDRESS, raise_server_exceptions=False)
    page = browser.get(gm.url, headers=gm.headers | {"Accept": "text/html"})
    assert (page.status_code, "The games stand as last saved" in page.text) == (500, True)


def test_a_table_that_nobody_watches_is_put_away_and_comes_back(client, table, monkeypatch):
    gm, _ = table
    before = gm.state()
    monkeypatch.setattr(rooms, "IDLE", -1)
    other = start(client, scenario="first-contact").connect()
    assert list(client.house.rooms) == [other.game]
    assert gm.state() == before
    assert other.game in client.house.rooms


def test_a_client_can_follow_the_state_as_json(table):
    gm, crew = table
    seat = crew[0].connect("?form=json")
    gm.send("hold", on=False)
    seat.say("order", decision="0:1.0.power.halcyon", then="commit")
    states = [frame["state"] for frame in seat.frames]
    assert [event for state in states for event in state["log"]] == seat.state()["log"]
    assert states[-1] | {"log": []} == seat.state() | {"log": []}
