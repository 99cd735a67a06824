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


def seat_a_crew(client, seed, people):
    """Begins `bridge-crew`, and returns the paths of the GM's seat and the players'."""
    game = client.post("/games", json={"scenario": "bridge-crew", "mode": "table", "seed": seed})
    gm = game.json()["url"]
    door = f"/join/{client.get(f'{gm}state').json()['invitations']['blue']}/"
    guest = {"Authorization": ""}
    crew = [
        client.post(
            door, json={"name": name, "stations": {"halcyon": stations}}, headers=guest
        ).json()["url"]
        for name, stations in people.items()
    ]
    client.post(f"{gm}messages", json={"do": "hold", "on": False}).raise_for_status()
    return gm, crew
