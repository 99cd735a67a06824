"""Times each interface, on small and large battles: python -m benchmarks.speed"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.fleets import fleet_action
from tests.browser.chromium import launch
from tests.browser.driving import DESKTOP, PHONE, Player
from tests.server import Server, seat_a_crew

TAP_TO_PAINT = """async (button) => {
    const stage = document.getElementById("stage"), start = performance.now();
    button.click();
    while (stage.ariaBusy === "true") await new Promise((next) => setTimeout(next));
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    return performance.now() - start;
}"""


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def spread(milliseconds):
    median, worst = statistics.median(milliseconds), max(milliseconds)
    return f"{median:.0f} ms median, {worst:.0f} ms worst, of {len(milliseconds)}"


def timed(action, *arguments, **keywords):
    start = time.perf_counter()
    result = action(*arguments, **keywords)
    return 1000 * (time.perf_counter() - start), result


def commands():
    for line in (
        "--help",
        "odds shot --chart W --range 5",
        "odds escape --dex 50 --end 60 --luc 40",
        "odds test --dice 3 --skill 3 --target 10",
        "ships list",
        "battle quick-skirmish --seed 1",
        "battle constitution-ii d-7m --seed 1",
    ):
        command = [sys.executable, "-m", "fullspread", *line.split()]
        row(f"`{line}`", spread([timed(subprocess.check_output, command)[0] for _ in range(9)]))


def requests(server, name, choices):
    with server.client() as client:
        url = client.post("/games", json=choices | {"seed": "1"}).json()["url"]
        state, times = client.get(f"{url}state").json(), []
        while len(times) < 300 and not state["outcome"]:
            since = {"since": state["log_length"]}
            if not state["decisions"]:
                state = client.get(f"{url}state", params=since).json()
                continue
            order = {"do": "order", "decision": state["decisions"][0]["id"], "then": "ready"}
            ms, response = timed(client.post, f"{url}messages", params=since, json=order)
            state = response.json()
            times.append(ms)
    row(f"JSON API: an order, and the state that follows; {name}", spread(times))


def taps(browser, server, name, button):
    player = Player(browser, server.link, DESKTOP)
    player.start(button, 1)
    times = []
    while player.step() != "end" and len(times) < 120:
        for target in (
            player.page.locator("[data-kind=move]").get_by_text("Suggest"),
            player.page.locator("footer .primary"),
        ):
            if target.count():
                times.append(target.evaluate(TAP_TO_PAINT))
    row(f"Page: tap to paint, animation off; {name}", spread(times))


def first_load(browser, server, scenario):
    """The bytes that Tactical's phone takes in, with no cache, until it can be used."""
    with server.client() as host:
        _, (seat,) = seat_a_crew(host, "1", {"Cy": ["tactical"]}, scenario=scenario)
    phone, loaded, frames = Player(browser, "about:blank", PHONE), [], []
    phone.page.on("requestfinished", lambda request: loaded.append(request))
    phone.page.on("websocket", lambda link: link.on("framereceived", lambda it: frames.append(it)))
    phone.page.goto(server.address + seat)
    phone.connected()
    sizes = [request.sizes() for request in loaded]
    fetched = sum(its["responseHeadersSize"] + its["responseBodySize"] for its in sizes)
    return fetched + sum(len(frame.encode()) for frame in frames)


def main():
    print("| What | Measured |\n|---|---|")
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["FULLSPREAD_HOME"] = home
        folder = Path(home) / "scenarios"
        folder.mkdir()
        fleet_action(folder, 20)
        commands()
        ms, server = timed(Server, home)
        try:
            row("`serve`, to the printed link", f"{ms:.0f} ms")
            time.sleep(2)  # it compiles its templates in the background at first
            requests(server, "duel", {"blue": "v-27-1", "red": "loknar-v"})
            requests(server, "20 a side", {"scenario": "fleet-20.toml"})
            browser = launch(playwright)
            for scenario in ("bridge-crew", "quick-skirmish", "fleet-20.toml"):
                kilobytes = first_load(browser, server, scenario) / 1000
                row(f"A station's first load; `{scenario}`", f"{kilobytes:.0f} kB")
            taps(browser, server, "duel", "Start the duel")
            taps(browser, server, "20 a side", "20 a side: Command blue")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
