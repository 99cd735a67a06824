"""Finds a Chromium for the browser tests. Run as a script, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.server import HOST

ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find(playwright):
    lightest = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [lightest, "chromium", "chromium-browser", "google-chrome"]
    paths = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=ARGUMENTS)


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(find(started) is None)
