"""Saving, resuming, exporting and importing."""

import json
import sqlite3
from datetime import datetime
from pathlib import Path

import pytest

from fullspread.library.files import BadInput
from fullspread.table import club, views
from fullspread.table.record import FORMAT
from fullspread.table.store import StorageError, Store
from tests.table.kit import FIVE, Evening

SAVES = sorted(Path("tests/fixtures").glob("format-*.fullspread.json"))


def screens(table):
    """What each seat is told, but for the tokens."""
    states = [views.state(table, seat) for seat in table.desk.seats.values()]
    return [state | {"tokens": None, "invitations": None} for state in states]


@pytest.mark.parametrize("red", ["random", "gm"])
def test_a_game_reopened_after_every_message_goes_as_one_played_straight_through(store, red):
    straight, broken = (Evening(store, sides={"blue": "players", "red": red}) for _ in range(2))
    while straight.table.battle.outcome() is None:
        straight.carry_on()
        broken.carry_on()
        broken.reopen()
        assert screens(broken.table) == screens(straight.table)


def test_a_full_disk_refuses_the_order_and_keeps_the_game(evening, store):
    store.db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        while True:
            before = screens(evening.table)
            evening.carry_on()
    assert screens(club.load(store, evening.table.id)) == before

    store.db.execute("PRAGMA max_page_count = 100000")
    evening.reopen()
    evening.finish()


def test_two_servers_on_one_folder_cannot_fork_a_game(evening, tmp_path):
    other = club.load(Store(tmp_path), evening.table.id)
    evening.order("Bo")
    with pytest.raises(StorageError, match="Another server"):
        other.save()
    assert screens(club.load(other.store, other.id)) == screens(evening.table)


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


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE entries SET entry = 'garbage' WHERE number = 1",
        "DELETE FROM entries WHERE number = 0",
        "DELETE FROM entries WHERE number = 1",
        "UPDATE desks SET desk = '{}'",
        "UPDATE desks SET revision = 'x', title = x'ff', played = 1e308",
        "UPDATE entries SET number = -1 WHERE number = 1",
        "UPDATE entries SET entry = replace(entry, 'audience', 'audiencf')",
        "UPDATE entries SET entry = replace(entry, ':20,', ':21,')",
        "UPDATE games SET header = replace(header, 'Halcyon', 'Halcyom')",
        "UPDATE desks SET desk = replace(desk, 'Ann', 'Anm')",
        "DELETE FROM entries WHERE number = (SELECT max(number) FROM entries)",
    ],
)
def test_a_damaged_game_is_named_and_harms_no_other(evening, store, harm):
    with store.db:
        store.db.execute(harm)
    sound = Evening(store)
    with pytest.raises(StorageError, match="damaged"):
        evening.reopen()
    sound.reopen()
    assert len(store.listings()) == 2
    assert all(datetime.fromtimestamp(game.played) and game.title for game in store.listings())


def test_a_damaged_token_is_replaced_so_that_the_host_can_get_in(store):
    store.host_token()
    with store.db:
        store.db.execute("UPDATE host SET token = ''")
    assert store.host_token() == store.host_token() != ""


@pytest.fixture
def exported(evening):
    evening.until("fire")
    evening.touch("Cy", verb="hold")
    return club.export(evening.table)


AS_SAVED = {
    "as it was": lambda text: text.encode(),
    "laid out by an editor": lambda text: (
        json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode()
    ),
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "as UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_an_exported_game_goes_on_elsewhere_with_new_tokens(evening, exported, tmp_path, way):
    elsewhere = Store(tmp_path / "elsewhere")
    copy = club.load(elsewhere, club.adopt(elsewhere, AS_SAVED[way](exported.decode())).id)
    assert screens(copy) == screens(evening.table)
    for name in FIVE:
        secret = evening.seat(name).secret
        assert secret.encode() not in exported
        assert copy.desk.seats[evening.ids[name]].secret not in ("", secret)
    assert evening.table.desk.invitations["blue"].encode() not in exported


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-100], "cut short"),
        (lambda file: b"", "not a Fullspread save"),
        (lambda file: b"[1, 2]", "not a Fullspread save"),
        (lambda file: b"[" * 100_000, "not a Fullspread save"),
        (lambda file: file.replace(b'"fullspread":1', b'"fullspread":2'), "newer Fullspread"),
        (lambda file: file.replace(b'"superstructure":20', b'"superstructure":21'), "damaged"),
        (lambda file: b'{"fullspread": 1}', "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, store, spoil, cause):
    with pytest.raises(BadInput, match=cause):
        club.adopt(store, spoil(exported))
    assert len(store.listings()) == 1


def test_there_is_a_save_of_every_format():
    assert [path.name.split(".")[0] for path in SAVES] == [f"format-{n + 1}" for n in range(FORMAT)]


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
@pytest.mark.parametrize("held_as", ["export", "database"])
def test_an_old_save_opens_whole_and_plays_to_its_end(evening, tmp_path, path, held_as):
    if held_as == "export":
        evening.table = club.adopt(evening.store, path.read_bytes())
    else:
        (tmp_path / "old").mkdir()
        with sqlite3.connect(tmp_path / "old/games.sqlite") as db:
            db.executescript(path.with_name(path.name.split(".")[0] + ".sql").read_text("utf-8"))
        evening.store = Store(tmp_path / "old")
        evening.table = club.load(evening.store, evening.store.listings()[0].id)
    evening.reopen()
    for words in (
        "Halcyon fires",
        "Relief joins",
        "You smell smoke",
        "rewinds",
        "goes from 20 to 18",
    ):
        assert words in evening.log("gm")
    assert evening.decision("Bo")["draft"] == {"helm": {"steps": ["port"]}}
    assert evening.seat("Cy").typed
    evening.finish()
