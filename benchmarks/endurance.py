"""Whether a long game slows down: python -m benchmarks.endurance

Eight ships manoeuvre and hold their fire, all run from the GM's seat, whose page is kept up to date
over a live link. A new game is played turn about with the long one's last orders, so that both
meet the same machine.
"""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson
from websockets.sync.client import connect

from benchmarks.fleets import fleet_action
from benchmarks.speed import row, timed
from tests.server import Server

ORDERS, SAMPLE = 5000, 300
MOVES = {"move": {"helm": {"steps": []}}, "fire": {"tactical": {"shots": [], "turn": 0}}}


def order_times(server, host):
    """Of a new game, for as long as they are asked for."""
    new = {"scenario": "fleet-4.toml", "mode": "table", "captain": "gm", "seed": "1"}
    url = host.post("/games", json=new | {"settings": {"turn_limit": 200}}).json()["url"]
    for message in (
        *({"do": "assign", "ship": f"blue{n}", "to": "gm"} for n in range(4)),
        {"do": "hold", "on": False},
    ):
        state = host.post(f"{url}messages", json=message).raise_for_status().json()
    link = f"ws://127.0.0.1:{server.port}{url}live?token={server.token}"
    with connect(link, proxy=None, max_size=None, max_queue=None) as page:
        page.send(orjson.dumps({"do": "look", "tab": "orders", "wide": True}).decode())
        while not state["outcome"]:
            since = {"since": state["log_length"]}
            if not state["decisions"]:
                state = host.get(f"{url}state", params=since).json()
                continue
            decision = state["decisions"][0]
            order = {"do": "order", "decision": decision["id"], "then": "ready"}
            order["parts"] = MOVES.get(decision["kind"], {})
            ms, response = timed(host.post, f"{url}messages", params=since, json=order)
            if response.status_code != 429:
                state = response.raise_for_status().json()
                yield ms, url


def main():
    with TemporaryDirectory() as home:
        (folder := Path(home, "scenarios")).mkdir()
        fleet_action(folder, 4)
        server = Server(home)
        try:
            with server.client() as host:
                old, new = order_times(server, host), order_times(server, host)
                for _ in range(ORDERS - SAMPLE):
                    _, url = next(old)
                pairs = [(next(new)[0], next(old)[0]) for _ in range(SAMPLE)]
                first, last = map(statistics.median, zip(*pairs, strict=True))
                row(f"The first {SAMPLE} orders", f"{first:.2f} ms median")
                row(f"The {SAMPLE} up to the {ORDERS:,}th", f"{last:.2f} ms median")
                for what in ("", "replay", "replay/1000", "report", "export"):
                    ms, response = timed(host.get, url + what)
                    response.raise_for_status()
                    row(f"Then `GET /games/ID/{what}`", f"{ms:.0f} ms")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
