"""Times each interface, on small and large battles: python -m benchmarks.speed

If catanatron is installed, its random two-player games are timed in the same run.
"""

import os
import statistics
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.sparring import match
from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.library.setups import new_battle, prepare
from tests.browser.chromium import launch
from tests.browser.driving import DESKTOP, Player
from tests.server import Server

FLEETS = {
    "blue": ["enterprise-i", "baker-ii", "kiev-i", "loknar-v", "andor-ii"],
    "red": ["d-10h", "l-9f", "v-27-1", "l-24a", "v-30-1"],
}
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
    return f"{statistics.median(milliseconds):.0f} ms median, {max(milliseconds):.0f} ms worst"


def timed(action, *arguments, **keywords):
    start = time.perf_counter()
    result = action(*arguments, **keywords)
    return 1000 * (time.perf_counter() - start), result


def fleet_action(folder, size):
    text = f'title = "{size} a side"\n[map]\nwidth = 80\nheight = 80\n'
    for side, row_, back, facing in (("blue", 50, 2, "N"), ("red", 30, -2, "S")):
        text += f'[[sides]]\nid = "{side}"\nname = "{side}"\n'
        for n in range(size):
            text += f'[[sides.ships]]\nid = "{side}{n}"\nname = "{side} {n}"\nfacing = "{facing}"\n'
            at = [20 + n % 20 * 2, row_ + n // 20 * back]
            text += f'class = "{FLEETS[side][n % 5]}"\nat = {at}\n'
    path = folder / f"fleet-{size}.toml"
    path.write_text(text, encoding="utf-8")
    return str(path)


def engine(folder):
    ms, tally = timed(match, "constitution-ii", "d-7m", "officer", "officer", range(500))
    rate = f"{500_000 / ms:,.0f} duels and {1000 * tally['orders'] / ms:,.0f} orders a second"
    row(
        "Python: `constitution-ii d-7m`, officers",
        f"{rate}; {tally['orders'] / 500:.0f} orders a duel",
    )
    for size in (20, 100):
        battle = new_battle(prepare([fleet_action(folder, size)]), False, False)
        crew = {side: hire("officer", side) for side in battle.sides()}
        ms, (_, orders) = timed(play, battle, crew, StreamDice("1"))
        row(
            f"Python: {size} ships a side",
            f"{ms / 1000:.2f} s; {1000 * orders / ms:,.0f} orders a second",
        )
    if find_spec("catanatron"):
        from catanatron import Color, Game, RandomPlayer

        games = [
            Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=n) for n in range(1, 101)
        ]
        ms, _ = timed(lambda: [game.play() for game in games])
        actions = sum(len(game.state.actions) for game in games)
        row("catanatron, random players", f"{1000 * actions / ms:,.0f} actions a second")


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


def main():
    print("| What | Measured |\n|---|---|")
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["FULLSPREAD_HOME"] = home
        folder = Path(home) / "scenarios"
        folder.mkdir()
        engine(folder)
        commands()
        ms, server = timed(Server, home)
        try:
            row("`serve`, to the printed link", f"{ms:.0f} ms")
            time.sleep(2)  # it compiles its templates in the background at first
            requests(server, "duel", {"blue": "v-27-1", "red": "loknar-v"})
            requests(server, "20 a side", {"scenario": "fleet-20.toml"})
            browser = launch(playwright)
            taps(browser, server, "duel", "Start the duel")
            taps(browser, server, "20 a side", "Play 20 a side as blue")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
