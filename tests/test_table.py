import sqlite3

import pytest

from fullspread.captains.officer import Officer
from fullspread.core.orders import IllegalOrder
from fullspread.library.setups import prepare
from fullspread.table.club import Club
from fullspread.table.store import StorageError, Store
from fullspread.table.table import ALWAYS, DELEGATE, PERSON

SEATS = {"blue": PERSON, "red": "officer"}


@pytest.fixture
def club(tmp_path):
    return Club(Store(tmp_path))


def start(club, **standing):
    return club.start(prepare(["bridge-crew"]), SEATS, {"blue": standing}, "3")


def take_advice(club, id):
    with club.sit(id) as table:
        decision = table.awaiting("blue")[0]
        table.submit("blue", decision.id, table.advice(decision).to_parts(), decision.id)
        return decision


def standing_of(club, id):
    with club.sit(id) as table:
        return table.battle.to_data(), table.logs, table.desk


def over(club, id):
    return standing_of(club, id)[0]["outcome"] is not None


def test_a_game_reopened_after_every_order_ends_as_one_played_straight_through(club, tmp_path):
    straight, broken = start(club), start(club)
    while not over(club, straight):
        take_advice(club, straight)
        take_advice(Club(Store(tmp_path)), broken)
    assert standing_of(Club(Store(tmp_path)), broken) == standing_of(club, straight)
    assert {game.progress for game in club.store.listings()} <= {"Won", "Lost", "Drawn"}


def test_an_order_sent_twice_applies_once(club):
    id = start(club)
    decision = take_advice(club, id)
    after = standing_of(club, id)[0]
    with Club(club.store).sit(id) as table:
        table.submit("blue", decision.id, {}, decision.id)
        assert table.battle.to_data() == after
        with pytest.raises(IllegalOrder, match="no longer awaited"):
            table.submit("blue", decision.id, {}, "a new key")


def test_standing_orders_decide_what_a_person_is_asked(club):
    def asked(**standing):
        id, found = start(club, **standing), []
        while not over(club, id):
            found.append(take_advice(club, id))
        return found

    usual = asked()
    assert "sensors" in {decision.kind for decision in usual}
    assert not any(decision.routine for decision in usual)
    assert "sensors" not in {decision.kind for decision in asked(sensors=DELEGATE)}
    assert {decision.kind for decision in asked(fire=ALWAYS) if decision.routine} == {"fire"}


def test_a_full_disk_refuses_the_order_and_keeps_the_game(club):
    id = start(club)
    before = standing_of(club, id)[0]
    club.store.db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        take_advice(club, id)
    assert standing_of(club, id)[0] == before

    club.store.db.execute("PRAGMA max_page_count = 100000")
    take_advice(club, id)
    assert standing_of(club, id)[0] != before


def test_two_servers_on_one_folder_cannot_fork_a_game(club, tmp_path):
    id, other = start(club), Club(Store(tmp_path))
    standing_of(other, id)
    take_advice(club, id)
    with pytest.raises(StorageError, match="Another server"):
        take_advice(other, id)
    assert standing_of(other, id) == standing_of(club, id)


def test_a_captain_that_fails_gives_the_default_order(club, monkeypatch, caplog):
    monkeypatch.setattr(Officer, "allocate", lambda *_: 1 / 0)
    orders = standing_of(club, start(club))[0]["orders"]
    assert orders["iron-oath"]["helm"]["movement"] == 0
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("fault", ["newer Fullspread", "not a database"])
def test_a_store_that_cannot_be_used_is_named_and_left_alone(tmp_path, fault):
    path = tmp_path / "games.sqlite"
    if "newer" in fault:
        sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    else:
        path.write_bytes(b"scrambled" * 100)
    held = path.read_bytes()
    with pytest.raises(StorageError, match=fault):
        Store(tmp_path)
    assert path.read_bytes() == held
