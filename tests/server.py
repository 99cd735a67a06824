"""A real server in its own process."""

import os
import re
import secrets
import socket
import subprocess
import sys
from contextlib import suppress

import httpx2

# Phones reach the server by a name that is not a secure context, as localhost would be.
HOST = "fullspread.test"


def free_port():
    """Below the ports that the system gives to outgoing connections, so that it stays free."""
    while True:
        port = 15_000 + secrets.randbelow(15_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Server:
    def __init__(self, home, port=0):
        self.home = home
        self.port = port or free_port()
        self.address = f"http://{HOST}:{self.port}"
        self.loopback = f"http://127.0.0.1:{self.port}"
        options = ["--no-browser", "--port", str(self.port), "--url", self.address]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fullspread", "serve", *options],
            env=os.environ | {"FULLSPREAD_HOME": str(home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.token = re.search(r"token=(\S+)", self.process.stdout.readline())[1]
        self.link = f"{self.address}/?token={self.token}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def client(self):
        """With the host's token."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx2.Client(base_url=self.loopback, headers=headers, trust_env=False, timeout=60)


def seat_a_crew(client, seed, people, **battle):
    """Begins `bridge-crew` or another battle, and returns the GM's path and the players'."""
    new = (battle or {"scenario": "bridge-crew"}) | {"mode": "table", "seed": seed}
    gm = client.post("/games", json=new).json()["url"]
    state = client.get(f"{gm}state").json()
    (code,), ship = state["invitations"].values(), next(iter(state["knowledge"]["ships"]))
    guest = {"Authorization": ""}
    crew = [
        client.post(
            f"/join/{code}/", json={"name": name, "stations": {ship: stations}}, headers=guest
        ).json()["url"]
        for name, stations in people.items()
    ]
    client.post(f"{gm}messages", json={"do": "hold", "on": False}).raise_for_status()
    return gm, crew
