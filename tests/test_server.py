"""The real server: killed without warning, and beset by a phone that has stopped reading."""

import itertools
import json
import random
import signal
import socket
import sqlite3
import threading
from contextlib import suppress

import httpx2
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from fullspread.cli.main import app
from fullspread.table.store import sole_use
from tests.quick.test_table import FIVE as CONSOLES
from tests.server import Server, seat_a_crew
from tests.table.kit import FIVE


class Crew:
    """Plays one battle, and notes each message that the server acknowledged."""

    def __init__(self, client, seed, **battle):
        self.seed, self.battle = seed, battle
        self.gm, self.seats = seat_a_crew(client, seed, CONSOLES if battle else FIVE, **battle)
        self.keys = itertools.count()
        self.unanswered = None
        self.done = []
        self.log = []

    def play(self, client):
        while True:
            if self.unanswered is None:
                state = client.get(f"{self.gm}state").json()
                assert state["log"][: len(self.log)] == self.log, "the log lost a line"
                self.log = state["log"]
                if state["outcome"]:
                    return state
                self.unanswered = self.next_message(client, state["waiting"]["seats"])
            if self.unanswered:
                seat, message = self.unanswered
                client.post(f"{seat}messages", json=message).raise_for_status()
                self.done.append((seat, message.get("decision")))
                self.unanswered = None

    def next_message(self, client, awaited):
        if not awaited:
            return None
        seat = self.seats[int(min(awaited)[1:]) - 3]
        state = client.get(f"{seat}state").json()
        if state["rolls"]:
            return seat, {"do": "roll", "key": str(next(self.keys))}
        id = state["decisions"][0]["id"]
        assert (seat, id) not in self.done, "an acknowledged order was asked for again"
        return seat, {"do": "order", "decision": id, "then": "ready", "key": str(next(self.keys))}


def test_no_acknowledged_order_is_lost_when_the_server_is_killed(tmp_path):
    chance, server = random.Random(1), Server(tmp_path)
    try:
        with server.client() as client:
            crews = [Crew(client, str(seed)) for seed in range(3)]
            crews.insert(0, Crew(client, "1", scenario="quick-skirmish"))
        for _ in range(16):
            with server.client() as client:
                client.get(f"{crews[0].gm}state")
                killer = threading.Timer(chance.uniform(0.01, 0.35), server.process.kill)
                killer.start()
                with suppress(httpx2.TransportError):
                    for crew in crews:
                        crew.play(client)
                killer.join()
            server.kill()
            server = Server(tmp_path, server.port)
        assert sum(len(crew.done) for crew in crews) > 10
        with server.client() as client:
            for crew in [crew for crew in crews if crew.done]:
                ending = crew.play(client)
                unbroken = Crew(client, crew.seed, **crew.battle).play(client)
                assert ending["knowledge"] == unbroken["knowledge"]
                assert [e["text"] for e in ending["log"]] == [e["text"] for e in unbroken["log"]]
    finally:
        server.kill()
    assert sqlite3.connect(tmp_path / "games.sqlite").execute(
        "PRAGMA integrity_check"
    ).fetchall() == [("ok",)]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


def test_a_phone_that_stops_reading_holds_up_nobody_and_catches_up(server):
    with server.client() as client:
        crew = Crew(client, "1")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.port))
        url = f"ws://127.0.0.1:{server.port}{crew.seats[1]}live"
        with connect(url, sock=narrow, max_queue=1, max_size=None, ping_interval=None) as phone:
            # Far more than the sockets can hold: each note is sent again with the next nine.
            for number in range(150):
                note = {"do": "note", "seat": "s4", "text": f"{number} " + "x" * 4900}
                client.post(
                    f"{crew.gm}messages", json=note, params={"since": 10**6}
                ).raise_for_status()
            client.post(f"{crew.seats[1]}messages", json={"do": "read"})
            crew.log = []
            assert crew.play(client)["outcome"]
            frames = 1
            while 'id="result"' not in json.loads(phone.recv(60)).get("panels", {}).get(
                "orders", ""
            ):
                frames += 1
        assert frames < 150, "it was sent every state in turn, and not just the latest"


def test_requests_that_are_cut_short_or_stall_hold_up_nothing_not_even_ctrl_c(tmp_path, capfd):
    server = Server(tmp_path)
    try:
        with server.client() as client:
            gm, crew = seat_a_crew(client, "1", FIVE)
            half = (
                f"POST {crew[0]}messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{"
            )
            dropped, stalled = (socket.create_connection(("127.0.0.1", server.port)) for _ in "12")
            with dropped, stalled:
                dropped.sendall(half.encode())
                stalled.sendall(half.encode())
                dropped.close()
                assert client.get(f"{gm}state").is_success
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(60) == 0
    finally:
        server.kill()
    assert capfd.readouterr().err == ""


def test_a_second_server_on_one_folder_is_refused(home):
    with sole_use(home):
        result = CliRunner().invoke(app, ["serve", "--no-browser", "--port", "0"])
    assert (result.exit_code, "already running" in result.stderr) == (2, True)


def test_a_socket_message_past_the_limit_closes_that_link(server):
    with server.client() as client:
        _, crew = seat_a_crew(client, "1", FIVE)
    with connect(f"ws://127.0.0.1:{server.port}{crew[0]}live", proxy=None) as phone:
        phone.send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            while True:
                phone.recv(60)


@pytest.mark.parametrize(("lan", "bound"), [([], "127.0.0.1"), (["--lan"], "")])
def test_it_listens_beyond_loopback_only_when_told_to(monkeypatch, lan, bound):
    asked = []

    def refuse(address, **_):
        asked.append(address[0])
        raise OSError(98, "")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert "Choose another with --port" in CliRunner().invoke(app, ["serve", *lan]).stderr
    assert asked == [bound]


def test_a_public_address_with_a_path_is_refused():
    result = CliRunner().invoke(app, ["serve", "--url", "https://example.test/game"])
    assert (result.exit_code, "no path" in result.stderr) == (2, True)
