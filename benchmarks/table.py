"""Times a live table over loopback: python -m benchmarks.table

Each table plays `bridge-crew` against the computer, on eight screens: the GM's, a viewscreen and
six phones. The `quick` part plays quick fights instead. The screens are WebSocket clients that are
sent just what a browser would be.
"""

import asyncio
import gc
import random
import re
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import orjson
from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect

from benchmarks.speed import TAP_TO_PAINT, row, timed
from fullspread.library.setups import prepare
from fullspread.quick.names import CONSOLES, MAIN_CONSOLES
from fullspread.table import club, drafts
from fullspread.table.desk import GM
from fullspread.table.store import Store
from tests.browser.chromium import launch
from tests.browser.driving import PHONE, Player
from tests.server import Server, seat_a_crew
from tests.table.kit import play_on

CREW = {
    "Ann": ["command"],
    "Bo": ["helm"],
    "Cy": ["tactical"],
    "Di": ["engineering", "communications"],
    "Ed": ["navigation", "medical"],
    "Flo": ["sensors"],
}
QUICK = {
    "A quick fight, five phones and one enemy": (MAIN_CONSOLES, {"damage": "fast"}),
    "A quick fight, nine phones and three enemies": (
        CONSOLES,
        {"enemies": 3, "attacks": "opposed"},
    ),
}


def screens_of(client, seed, people=CREW, **battle):
    """Starts a game, and returns the paths of the GM's screen, the viewscreen and the phones."""
    gm, crew = seat_a_crew(client, seed, people, **battle)
    return [gm, f"/play/{client.get(f'{gm}state').json()['tokens']['s2']}/", *crew]


def percentiles(ms):
    high = statistics.quantiles(ms, n=100, method="inclusive")[98]
    figures = statistics.median(ms), high, max(ms), len(ms)
    return "{:.1f} ms median, {:.1f} at the 99th percentile, {:.0f} worst, of {:,}".format(*figures)


class Screen:
    def __init__(self, socket):
        self.socket = socket
        self.inbox = []
        self.console = ""
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        async for text in self.socket:
            if text != '{"replies":[{"key":"pulse","error":""}]}':
                self.inbox.append((perf_counter(), text))

    async def pulse(self, look):
        """As the page does, to learn whether its link is alive."""
        await asyncio.sleep(4 * random.random())
        while True:
            await self.socket.send(orjson.dumps(look | {"key": "pulse"}), text=True)
            await asyncio.sleep(4)

    async def say(self, message, pause):
        """Waits out the pause, and as many more as its answer takes."""
        await self.socket.send(
            orjson.dumps(message | {"key": (key := str(perf_counter()))}), text=True
        )
        async with asyncio.timeout(30):
            while not any(key in text for _, text in self.inbox):
                await asyncio.sleep(pause)

    def take_in(self):
        news = [(when, orjson.loads(text)) for when, text in self.inbox]
        self.inbox = []
        for _, message in news:
            self.console = message.get("panels", {}).get("orders", self.console)
            assert not any(reply["error"] for reply in message.get("replies", [])), message
        return news


class Crew:
    async def sit(self, server, paths):
        self.screens = []
        for path in paths:
            is_gm = path.startswith("/games")
            url = f"ws://127.0.0.1:{server.port}{path}live" + (f"?token={server.token}" * is_gm)
            socket = await connect(url, proxy=None, compression=None, max_size=None)
            look = {"do": "look", "tab": "orders", "wide": is_gm}
            await socket.send(orjson.dumps(look), text=True)
            screen = Screen(socket)
            screen.pulsing = asyncio.create_task(screen.pulse(look))
            self.screens.append(screen)
        return self

    async def leave(self):
        for screen in self.screens:
            screen.pulsing.cancel()
            await screen.socket.close()

    async def give_an_order(self, pause):
        """The milliseconds until the last screen had all that followed, and if the battle moved."""
        for screen in self.screens:
            screen.take_in()
        phone = next((s for s in reversed(self.screens) if "data-yours" in s.console), None)
        if phone is None:
            return None
        message = {"do": "roll"}
        if decision := re.search('data-decision="(.+?)"', phone.console):
            message = {"do": "touch", "decision": decision[1], "then": "ready"}
            if re.search('data-kind="(actions|second-thoughts)"', phone.console):
                message["do"] = "order"
            if ".move." in decision[1]:  # the helm plots a course before confirming it
                plot = message | {"edit": {"verb": "advice"}, "then": "save"}
                await phone.say(plot, pause := pause / 2)
                for screen in self.screens:
                    screen.take_in()
        start = perf_counter()
        await phone.say(message, pause)
        news = [arrival for screen in self.screens for arrival in screen.take_in()]
        return 1000 * (max(when for when, _ in news) - start), any("log" in m for _, m in news)


def report(what, samples):
    row(f"{what}: every order", percentiles([ms for ms, _ in samples]))
    row(f"{what}: orders that resolve a step", percentiles([ms for ms, moved in samples if moved]))


async def one_table(server, client, orders, what="One table of 8 screens", **table):
    samples, seed = [], 0
    while len(samples) < orders:
        crew = await Crew().sit(server, screens_of(client, f"one {(seed := seed + 1)}", **table))
        await asyncio.sleep(0.2)
        while sample := await crew.give_an_order(0.1):
            samples.append(sample)
        await crew.leave()
    report(f"{what}, from an order to every screen", samples)


async def convention(server, client, seconds):
    crews = [await Crew().sit(server, screens_of(client, f"con {n}")) for n in range(50)]
    await asyncio.sleep(1)
    samples = []

    async def play(crew, offset):
        await asyncio.sleep(offset)
        for _ in range(seconds):
            if sample := await crew.give_an_order(1):
                samples.append(sample)

    chance = random.Random(1)
    await asyncio.gather(*(play(crew, chance.random()) for crew in crews))
    report("50 tables, an order a second at each", samples)
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000
    row("The server's peak memory by then", f"{peak:.0f} MB")
    for crew in crews:
        await crew.leave()


def tap_through(phone):
    """Times each tap of the phone's present decision."""
    if phone.step() in ("actions", "second-thoughts"):
        buttons = phone.page.locator(".action.chosen > button, .answers button")
        return [buttons.last.evaluate(TAP_TO_PAINT)]
    footer = phone.page.locator(".console footer")
    taps = [footer.get_by_text("Suggest")] if phone.step() == "move" else []
    return [button.evaluate(TAP_TO_PAINT) for button in [*taps, footer.locator(".primary").last]]


def taps(server, client, what="One table", fights=18, **table):
    """Each station in turn is a real page. The rest of its crew use the JSON API."""
    with sync_playwright() as playwright:
        browser, times = launch(playwright), []
        for number in range(fights):
            paths = screens_of(client, f"taps {number}", **table)[2:]
            own = paths[number % len(paths)]
            phone = Player(browser, server.address + own, PHONE).connected()
            while phone.step() != "end":
                for path in reversed(paths):
                    state = client.get(f"{path}state", params={"since": 10**6}).json()
                    mine = [decision for decision in state["decisions"] if decision["yours"]]
                    if path == own and (mine or state["rolls"]):
                        sleep(0.15)  # nobody taps before they have seen the screen
                        times += tap_through(phone) if phone.awaited() else []
                    elif state["rolls"]:
                        client.post(f"{path}messages", json={"do": "roll"})
                    elif mine:
                        order = {"do": "order", "decision": mine[0]["id"], "then": "ready"}
                        client.post(f"{path}messages", json=order)
            phone.page.close()
    row(f"{what}: tap to paint on a phone, animation off", percentiles(times))


def long_game(home):
    """Both ships manoeuvre and hold their fire, until people have given 1,000 orders."""
    store = Store(Path(home))
    setup = prepare(["bridge-crew"], None, {"turn_limit": 200})
    table = club.start(store, setup, {"blue": GM, "red": GM}, "long")
    for _ in range(1000):
        play_on(table)
        hand = drafts.hands(table, table.desk.seats[GM])[0]
        peaceful = hand.decision.kind == "fire"
        order = table.battle.default(hand.decision) if peaceful else table.advice(hand.decision)
        if hand.decision.kind == "move":
            order.steps = [step for step in order.steps if "hard" not in step][:1]
            if table.problem(hand.decision, order):
                order.steps = []
        table.give(hand.decision, order)
    play_on(table)
    store.close()
    return table.id


def resume():
    with TemporaryDirectory() as home:
        id, times = long_game(home), []
        for _ in range(5):
            server = Server(home)
            try:
                sleep(2)
                with server.client() as client:
                    ms, page = timed(client.get, f"/games/{id}/")
                assert "data-decision" in page.text
                times.append(ms)
            finally:
                server.kill()
    row("A 1,000-order game's first page from a new server", f"{max(times):.0f} ms, the worst of 5")


def main(parts):
    gc.disable()  # a pause in the screens' own process would be charged to the server
    print("| What | Measured |\n|---|---|")
    with TemporaryDirectory() as home:
        server = Server(home)
        try:
            sleep(2)
            with server.client() as client:
                if "one" in parts:
                    asyncio.run(one_table(server, client, 600))
                if "convention" in parts:
                    asyncio.run(convention(server, client, 40))
                if "taps" in parts:
                    taps(server, client)
                for what, (consoles, fight) in QUICK.items() if "quick" in parts else ():
                    table = {"people": {c: [c] for c in consoles}, "fight": fight}
                    asyncio.run(one_table(server, client, 400, what, **table))
                    taps(server, client, what, len(consoles), **table)
        finally:
            server.kill()
    if "resume" in parts:
        resume()


if __name__ == "__main__":
    main(sys.argv[1:] or ["one", "convention", "taps", "quick", "resume"])
