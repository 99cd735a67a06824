"""Tokens, origins and limits."""

import mimetypes
import re

import pytest
from starlette.websockets import WebSocketDisconnect

from fullspread.web import afterwards, forecasts, games, joining, pages, seats, sitting
from tests.web.kit import Seat, as_host, serving, start


@pytest.fixture
def gm(client):
    return start(client, scenario="bridge-crew", mode="table", captain="players")


def routes(*modules, prefix=""):
    found = [route for module in modules for route in module.router.routes]
    return [(m, prefix + r.path) for r in found for m in getattr(r, "methods", ())]


HOSTS = routes(pages, games, forecasts) + routes(seats, afterwards, prefix="/games/{key}")
GUESTS = routes(joining) + routes(seats, afterwards, prefix="/play/{key}")


def test_only_the_hosts_token_opens_the_hosts_routes(client, gm):
    player = gm.join("Bo").url.split("/")[2]
    assert len(HOSTS) > 15
    for method, path in HOSTS:
        url = re.sub("{(key|id)}", gm.game, path).replace("{step}", "0")
        for token in ("", "guess", player, player.partition(".")[2]):
            response = client.request(method, url, params={"token": token}, follow_redirects=False)
            assert response.status_code == 403, (method, url)
    assert gm.state()["title"] == "Bridge crew"


def test_a_guests_routes_want_their_own_kind_of_token(client, gm):
    seat, invitation = gm.join("Bo").url.split("/")[2], gm.invitation().split("/")[2]
    for method, path in GUESTS:
        wrong_kind = seat if path.startswith("/join") else invitation
        for key in (gm.game, f"{gm.game}.", f"{gm.game}.guess", "0.0", wrong_kind):
            url = path.replace("{key}", key).replace("{step}", "0")
            response = client.request(method, url, json={"name": "X"}, follow_redirects=False)
            assert response.status_code == 403, (method, url)


def test_the_live_link_wants_a_token_too(client, gm):
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"{gm.url}live"):
        pass
    with client.websocket_connect(f"/play/{gm.game}.guess/live") as socket:
        assert list(socket.receive_json()) == ["closed"]


def test_the_hosts_link_leaves_a_cookie(client, gm):
    assert client.get(gm.url).status_code == 403
    client.get(f"/?token={client.house.premises.token}")
    assert client.get(gm.url).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.test"}, 403),
        ({"Host": "[bad"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "192.168.1.5:8701", "Origin": "http://192.168.1.5:8701"}, 200),
        ({"Host": "localhost:8701", "Origin": "http://fullspread.test"}, 200),  # behind a proxy
    ],
)
def test_host_and_origin_are_checked(client, gm, headers, status):
    seat = gm.join("Bo")
    assert (
        client.post(f"{seat.url}messages", json={"do": "read"}, headers=headers).status_code
        == status
    )
    if status == 403:
        link = client.websocket_connect(f"{seat.url}live", headers=headers)
        with pytest.raises(WebSocketDisconnect), link:
            pass


def test_a_revoked_seat_is_cut_off_and_keeps_its_stations_under_a_new_link(gm, client):
    door = gm.invitation()
    seat = gm.join("Bo", halcyon=["helm"]).connect()
    id = seat.state()["seat"]["id"]
    gm.send("revoke", seat=id)
    assert list(seat.socket.receive_json()) == ["closed"]
    assert (seat.get("state").status_code, client.get(door).status_code) == (403, 403)
    assert gm.other(id).state()["seat"]["stations"] == {"halcyon": ["helm"]}
    gm.send("revoke", seat=id, remove=True)
    assert id not in gm.state()["tokens"]


def test_the_hosts_token_can_be_revoked(client, gm):
    gm.connect()
    link = client.post("/token", headers=gm.headers).json()["url"]
    assert list(gm.socket.receive_json()) == ["closed"]
    assert gm.get().status_code == 403
    assert client.get(link).status_code == 200
    assert client.house.store.host_token() in link


def test_a_viewscreen_only_watches(gm):
    assert gm.other("s2").post("prefer", name="TV").json() == {
        "error": "A viewscreen only watches."
    }


def test_two_players_may_share_a_name_but_not_a_station(client, gm):
    first, second = gm.join("Sam", halcyon=["helm"]), gm.join("Sam", halcyon=["tactical"])
    assert first.state()["seat"]["stations"] != second.state()["seat"]["stations"]
    late = client.post(gm.invitation(), json={"name": "Cy", "stations": {"halcyon": ["helm"]}})
    assert late.json() == {"error": "Sam has just taken Helm."}
    spy = client.post(gm.invitation(), json={"name": "Cy", "stations": {"iron-oath": ["helm"]}})
    assert spy.json() == {"error": "You have no such ship."}
    assert len(first.state()["seats"]) == 2


def test_scanning_again_returns_to_the_seat_and_never_to_the_other_side(client, gm):
    url = client.post(gm.invitation(), json={"name": "Bo"}).json()["url"]
    assert client.get(gm.invitation()).url.path == url
    assert client.post(gm.invitation("red"), json={"name": "Bo"}).status_code == 403


def test_rival_crews_codes_change_when_the_battle_begins_and_leave_the_public_screen(client, gm):
    seen = gm.invitation("red")
    assert gm.other("s1").get().text.count('class="code"') == 2
    gm.join("Bo", halcyon=["helm"])
    gm.send("hold", on=False)
    assert client.get(seen).status_code == 403
    assert [gm.other(id).get().text.count('class="code"') for id in ("s1", "s2")] == [0, 1]


@pytest.mark.parametrize("name", ["", "   ", "x" * 61, "\x1b[2J"])
def test_a_name_is_a_short_line_of_text(client, gm, name):
    assert client.post(gm.invitation(), json={"name": name}).status_code == 422


@pytest.mark.parametrize(
    "raw",
    [
        "",
        "[]",
        "{",
        '{"do": "warp"}',
        '{"do": "order"}',
        '{"do": "prefer", "name": "\\ud800"}',
        "[" * 5000,
    ],
)
def test_a_message_that_cannot_be_read_is_refused_and_the_link_lives_on(client, gm, raw):
    seat = gm.join("Bo").connect()
    assert (
        client.post(f"{seat.url}messages", content=raw).json()["error"].startswith("That message")
    )
    seat.socket.send_text(raw)
    assert seat.socket.receive_json()["replies"][0]["error"].startswith("That message")
    assert seat.say("read") == ""


def test_sizes_past_the_limits_are_refused_unread(client, gm):
    seat = gm.join("Bo")
    assert "65,536 bytes" in seat.post("prefer", name="x" * 70_000).json()["error"]
    claim = gm.headers | {"Content-Length": "256000001"}
    assert client.post("/games/import", headers=claim).status_code == 413


def test_a_flood_from_one_seat_is_refused_and_others_play_on(gm, monkeypatch):
    monkeypatch.setattr(sitting, "BURST", 5)
    monkeypatch.setattr(sitting, "RATE", 0)
    noisy, quiet = gm.join("Bo"), gm.join("Cy")
    assert [noisy.post("read").status_code for _ in range(7)] == [200] * 5 + [429] * 2
    assert quiet.post("read").status_code == 200


def test_a_table_has_only_so_many_seats(client, gm):
    door = gm.invitation()
    answers = [client.post(door, json={"name": "Sam"}) for _ in range(61)]
    assert answers[-2].status_code == 200
    assert answers[-1].json() == {"error": "A table has 64 seats at most."}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"blue": "tests/fixtures/melee.toml", "red": "d-7m"}, "from the lists"),
        ({"scenario": "tests/fixtures/melee.toml"}, "from the lists"),
        ({"scenario": "first-contact", "side": "green"}, "blue, red"),
        ({"scenario": "first-contact", "captain": "ensign"}, "captain"),
        ({"scenario": "first-contact", "settings": {"turn_limit": "0"}}, "1 to 200"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(client, choices, cause):
    response = client.post("/games", json=choices, headers=as_host(client))
    assert response.status_code == 422
    assert cause in response.json()["error"]


def test_games_are_listed_resumed_carried_fought_again_and_deleted(client):
    client.headers.update(as_host(client))
    seat = start(client, scenario="first-contact").connect()
    game = f"/games/{seat.game}"
    assert client.get(f"{game}/resume").url.path == seat.url
    copy = Seat(
        client,
        client.post("/games/import", content=client.get(f"{game}/export").content).json()["url"],
    )
    seat.touch("ready", verb="set", name="surrender", value=True)
    assert "Defeat" in seat.orders
    again = client.post(f"{game}/again").json()["id"]
    client.delete(game)
    assert list(seat.socket.receive_json()) == ["closed"]
    assert {listed["id"] for listed in client.get("/games").json()} == {copy.game, again}
    assert f"/games/{again}/resume" in client.get("/").text
    assert client.get(f"{game}/").status_code == 404
    assert copy.state()["decisions"][0]["kind"] == "power"


def test_scripts_keep_their_type_whatever_the_system_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")  # as some programs leave the Windows registry
    with serving(tmp_path) as client:
        assert client.get("/static/link.js").headers["content-type"].startswith("text/javascript")
