"""The server in this process, and its seats as a client has them."""

import os
import re
import shutil
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from fastapi.testclient import TestClient

from fullspread.table.store import Store
from fullspread.web.app import create_app

ADDRESS = "http://fullspread.test"


@contextmanager
def serving(home):
    (home / "scenarios").mkdir(parents=True, exist_ok=True)
    for name in ("melee", "frail"):
        shutil.copy(f"tests/fixtures/{name}.toml", home / "scenarios")
    store = Store(home)
    app = create_app(store, ADDRESS)
    with (
        patch.dict(os.environ, FULLSPREAD_HOME=str(home)),
        TestClient(app, ADDRESS, headers={"Host": "fullspread.test"}) as client,
        ExitStack() as sockets,
    ):
        client.house = app.state.house
        client.sockets = sockets
        yield client
    store.close()


def as_host(client):
    return {"Authorization": f"Bearer {client.house.premises.token}"}


def start(client, **choices):
    """Returns the host's own seat, or the GM's."""
    response = client.post("/games", json={"seed": "1"} | choices, headers=as_host(client))
    return Seat(client, response.raise_for_status().json()["url"])


class Seat:
    def __init__(self, client, url):
        self.client = client
        self.url = url
        self.headers = as_host(client) if url.startswith("/games") else {}
        self.game = re.split("[/.]", url)[2]
        self.socket = None
        self.panels = {}
        self.log = ""
        self.frames = []

    def get(self, route="", **options):
        return self.client.get(self.url + route, headers=self.headers, **options)

    def state(self):
        return self.get("state").raise_for_status().json()

    def post(self, do, **fields):
        return self.client.post(
            f"{self.url}messages", json={"do": do, **fields}, headers=self.headers
        )

    def send(self, do, **fields):
        response = self.post(do, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def order(self, then="ready", **parts):
        return self.send(
            "order", decision=self.state()["decisions"][0]["id"], parts=parts, then=then
        )

    def carry_on(self):
        """Accepts what is offered, and says whether anything was."""
        state = self.state()
        if state["rolls"]:
            return bool(self.send("roll"))
        awaited = [decision for decision in state["decisions"] if decision["yours"]]
        return bool(awaited and self.send("order", decision=awaited[0]["id"], then="ready"))

    # The GM's.

    def invitation(self, side="blue"):
        return f"/join/{self.state()['invitations'][side]}/"

    def join(self, name, side="blue", **stations):
        response = self.client.post(
            self.invitation(side), json={"name": name, "stations": stations}
        )
        self.client.cookies.clear()
        return Seat(self.client, response.raise_for_status().json()["url"])

    def other(self, id):
        return Seat(self.client, f"/play/{self.state()['tokens'][id]}/")

    # The live link, as the page's script uses it.

    def connect(self, query=""):
        link = self.client.websocket_connect(f"{self.url}live{query}", headers=self.headers)
        self.socket = self.client.sockets.enter_context(link)
        self.look()
        return self

    def say(self, do, **fields):
        """Returns why it was refused, if it was, once the page would have caught up."""
        self.socket.send_json({"do": do, **fields})
        while True:
            news = self.socket.receive_json()
            replies = news.pop("replies", [])
            self.panels |= news.get("panels", {})
            self.log = news.get("whole_log", self.log) + news.get("log", "")
            self.frames += [news] if news else []
            if replies:
                return replies[0]["error"]

    def look(self, tab="crew", **more):
        self.say("look", tab=tab, wide=True, whole_log=True, **more)

    @property
    def orders(self):
        return self.panels["orders"]

    @property
    def decision(self):
        return "".join(re.findall('data-decision="(.+?)"', self.orders))

    def touch(self, then="save", **edit):
        return self.say("touch", decision=self.decision, edit=edit, then=then)
