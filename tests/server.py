"""A real server in its own process."""

import os
import re
import socket
import subprocess
import sys

# Phones reach the server by a name that is not a secure context, as localhost would be.
HOST = "fullspread.test"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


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
