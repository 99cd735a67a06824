"""A real server in its own process, and a player's hands on its pages."""

import os
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.chromium import HOST

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}


class Server:
    def __init__(self, home, port=0):
        self.home = home
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fullspread", "serve", "--no-browser", "--port", str(port)],
            env=os.environ | {"FULLSPREAD_HOME": str(home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        found = re.search(r"http://127.0.0.1:(\d+)(\S+)", self.process.stdout.readline())
        self.port = int(found[1])
        self.link = f"http://{HOST}:{self.port}{found[2]}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Player:
    def __init__(self, browser, server, device, motion="reduce"):
        self.page = browser.new_context(**device, reduced_motion=motion).new_page()
        self.touch = device.get("has_touch", False)
        self.taps = 0
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.goto(server.link)

    def start(self, button, seed, captain="", settings=None, **ships):
        page = self.page
        for name, ship in ships.items():
            page.select_option(f"[name={name}]", ship)
        page.get_by_text("House rules, rulings and dice").click()
        page.get_by_label("Dice seed").fill(str(seed))
        page.select_option("[name=captain]", captain)
        for name, value in (settings or {}).items():
            page.select_option(f"[data-setting={name}]", value)
        page.get_by_role("button", name=button).click()
        page.wait_for_selector("#map[viewBox]")  # the chair's script is running

    def step(self):
        return self.page.locator(".console").get_attribute("data-kind")

    def settle(self):
        expect(self.page.locator("#chair")).not_to_have_attribute(
            "aria-busy", "true", timeout=20_000
        )

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.taps += 1
        self.settle()

    def confirm(self):
        self.page.locator(".console footer :is(.primary, .danger)").click()
        self.taps += 1
        self.settle()

    def tap_hex_nearest_the_enemy(self):
        def centre(element):
            box = element.bounding_box()
            return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

        enemy = centre(self.page.locator(".piece.theirs .halo").first)
        hexes = [centre(element) for element in self.page.locator(".reach:not(.strains)").all()]
        spot = min(hexes, key=lambda at: abs(at - enemy))
        touch = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        touch(spot.real, spot.imag)
        self.taps += 1
        self.settle()

    def play_step(self):
        """As a newcomer would: head for the enemy, and accept whatever is offered."""
        if self.step() == "move":
            self.tap_hex_nearest_the_enemy()
        self.confirm()

    def play_until(self, kind):
        while self.step() not in (kind, "end"):
            self.play_step()
        assert self.step() == kind
