"""Times every feature through every interface, at the usual size and at ten times that.

python -m benchmarks.scale [api] [pages] [commands] [python]

The usual data folder has 20 ships of the user's own, 4 crews, 6 scenarios and 20 games, and the
usual battle has 4 ships. Ships and places are drawn at random, so nothing was tuned on them.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit
from playwright.sync_api import sync_playwright

from benchmarks.speed import timed
from fullspread.captains.roster import hire
from fullspread.core.dice import StreamDice
from fullspread.core.play import play
from fullspread.forecast.reports import final, outlook
from fullspread.forecast.running import Trial
from fullspread.library.exporting import as_csv, as_toml
from fullspread.library.files import bundled
from fullspread.library.setups import new_battle, prepare
from fullspread.library.ships import bundled_fleet
from fullspread.table import club
from fullspread.table.store import Store
from tests.browser.chromium import launch
from tests.browser.driving import DESKTOP, Player
from tests.server import Server
from tests.table.kit import play_on

BATTLE, FIGHT = "battle-0.toml", "fight.toml"


def scenario(chance, classes, size):
    columns = chance.sample(range(10, 50), size)
    sides = [
        {
            "id": side,
            "name": side.title(),
            "ships": [
                {"id": f"{side}{n}", "name": f"{side} {n}", "class": chance.choice(classes)}
                | {"at": [column, row + chance.randrange(4)], "facing": facing}
                for n, column in enumerate(columns)
            ],
        }
        for side, row, facing in (("blue", 40, "N"), ("red", 18, "S"))
    ]
    return {"title": f"Battle {chance.randrange(10**6)}", "sides": sides}


def fight(size):
    sides = [
        {"id": side, "name": side, "players": side == "crew"}
        | {"ships": [{"id": f"{side}{n}", "name": f"{side} {n}"} for n in range(size)]}
        for side in ("crew", "enemy")
    ]
    return {"title": "Fight", "game": "quick", "sides": sides}


def stock(home, times):
    """Fills a data folder, and returns the id of a finished battle."""
    chance = random.Random(times)
    warships = [s for s in bundled_fleet().values() if s.weapons and s.damage_chart != "station"]
    own = [
        chance.choice(warships).model_copy(update={"name": f"Own {n}"}) for n in range(20 * times)
    ]
    ids = [f"own-{n}" for n in range(len(own))]
    officers = bundled("scenarios/bridge-crew.toml")["sides"][0]["ships"][0]["characters"]
    files = {f"ships/{id}.toml": as_toml([sheet]) for id, sheet in zip(ids, own, strict=True)}
    files["new.csv"] = as_csv([s.model_copy(update={"name": f"New {s.name}"}) for s in own])
    files[f"scenarios/{FIGHT}"] = tomlkit.dumps(fight(times))
    for n in range(5 * times):
        size = 2 * times if n == 0 else 2
        files[f"scenarios/battle-{n}.toml"] = tomlkit.dumps(scenario(chance, ids, size))
    for n in range(4 * times):
        crew = {"name": f"Crew {n}", "class": chance.choice(ids), "characters": officers}
        files[f"crews/crew-{n}.toml"] = tomlkit.dumps(crew)
    for name, text in files.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
    store, duel = Store(home), prepare(["d-7m", "baker-ii"])
    for _ in range(20 * times):
        club.start(store, duel, {"blue": club.HOST})
    finished = club.start(store, prepare([str(home / "scenarios" / BATTLE)]), {}, "1")
    play_on(finished)
    store.close()
    return finished.id


def median(action, tries=5):
    return statistics.median(timed(action)[0] for _ in range(tries))


def begin(host, file, mode="alone"):
    new = {"scenario": file, "seed": "1", "mode": mode}
    return host.post("/games", json=new).raise_for_status().json()["url"]


def orders(host, url):
    """The median order's time, and the first hint's."""
    state, times, hint = host.get(f"{url}state").json(), [], None
    while len(times) < 60 and not state["outcome"]:
        since = {"since": state["log_length"]}
        if not state["decisions"]:
            state = host.get(f"{url}state", params=since).json()
            continue
        id = state["decisions"][0]["id"]
        hint = hint or timed(host.get, f"{url}hint", params={"decision": id})[0]
        order = {"do": "order", "decision": id, "then": "ready"}
        ms, response = timed(host.post, f"{url}messages", params=since, json=order)
        state = response.raise_for_status().json()
        times.append(ms)
    return statistics.median(times), hint


def forecast(host, file):
    """Until the first figures, and until the last."""
    start, first = time.perf_counter(), None
    question = {"battle": {"scenario": file}, "battles": 200, "seed": 1}
    url = host.post("/forecasts", json=question).raise_for_status().json()["url"]
    while True:
        news, ms = host.get(url).json(), 1000 * (time.perf_counter() - start)
        first = first or (news["figures"] and ms)
        if news["state"] != "running":
            return first, ms
        time.sleep(0.02)


def api(home, server, done):
    with server.client() as host:

        def ask(method, url, **more):
            return median(lambda: host.request(method, url, **more).raise_for_status())

        yield "List the games", ask("GET", "/games")
        yield "Start a game", median(lambda: begin(host, BATTLE))
        for game, file in (("", BATTLE), (" in a quick fight", FIGHT)):
            order, hint = orders(host, begin(host, file))
            yield f"An order{game}", order
            yield f"A hint{game}", hint
        game = f"/games/{done}"
        yield "A finished game's whole state", ask("GET", f"{game}/state")
        yield "A step of its replay", ask("GET", f"{game}/replay/20")
        yield "Its report", ask("GET", f"{game}/report.md")
        yield "Export it", ask("GET", f"{game}/export")
        file = host.get(f"{game}/export").content
        yield "Import it", ask("POST", "/games/import", content=file)
        copy = f"/games/{host.post('/games/import', content=file).json()['id']}"
        rewind = {"do": "rewind", "entry": host.get(f"{copy}/state").json()["log"][-1]["entry"]}
        response = host.post(f"{copy}/messages?since=1000000", json=rewind).raise_for_status()
        yield "Rewind it", 1000 * response.elapsed.total_seconds()
        data = tomlkit.parse((home / "scenarios" / BATTLE).read_text(encoding="utf-8")).unwrap()
        yield "Save a scenario", ask("POST", "/scenarios", json={"data": data})
        yield "Export own ships", ask("GET", "/ships/export?own=true")
        ships = (home / "new.csv").read_bytes()
        yield "Import as many", ask("POST", "/ships/import?replace=true", content=ships)
        for path in home.glob("ships/new-*"):
            path.unlink()
        first, last = forecast(host, BATTLE)
        yield "A forecast's first figures", first
        yield "Its 200 battles", last


def pages(home, server, done):
    with server.client() as host, sync_playwright() as playwright:
        page = Player(launch(playwright), server.link, DESKTOP).page
        for name, url in {
            "Home": "/",
            "Quick fight": "/quick",
            "Ships": "/ships",
            "Ship editor": "/ships/own-0.toml",
            "Crews": "/crews",
            "Crew editor": "/crews/crew-0.toml",
            "A crew's next battle": "/crews/crew-0.toml/battle",
            "Scenarios": "/scenarios",
            "Scenario editor": f"/scenarios/{BATTLE}",
            "Forecast": "/forecast",
            "Rules": "/rules",
            "Control sheet": "/sheets/own-0",
            "Captain's chair": begin(host, BATTLE),
            "Quick consoles": begin(host, FIGHT),
            "GM's screen": begin(host, BATTLE, "table"),
            "Replay": f"/games/{done}/replay",
            "Report": f"/games/{done}/report",
            "Survivors": f"/campaign/{done}",
        }.items():

            def load(url=url):
                assert page.goto(server.address + url).ok, url

            yield name, median(load)


def commands(home, server, done):
    battle, quick = (f"scenarios/{file}" for file in (BATTLE, FIGHT))
    for name, line in {
        "`ships list`": "ships list",
        "`ships export --own`": "ships export --own",
        "`ships import`": "ships import new.csv --dry-run",
        "`scenarios list`": "scenarios list",
        "`battle`": f"battle {battle} --seed 1",
        "`battle`, quick": f"battle {quick} --seed 1",
        "`forecast`, 200 battles": f"forecast {battle} --battles 200 --seed 1",
        "`forecast`, quick": f"forecast {quick} --battles 200 --seed 1",
        "`compare`, 200 of each": f"compare {battle} --vs-set H4=off --battles 200 --seed 1",
        "`balance`, 50 to confirm": f"balance {battle} --battles 50 --seed 1",
    }.items():

        def run(line=line):
            words = [sys.executable, "-m", "fullspread", *line.split()]
            subprocess.run(words, cwd=home, capture_output=True, check=True)

        yield name, median(run, 3)


def python(home, server, done):
    path = [str(home / "scenarios" / BATTLE)]
    setup = prepare(path)

    def fought():
        crews = {side: hire("officer", side) for side in ("blue", "red")}
        play(new_battle(setup), crews, StreamDice("1"))

    yield "`prepare`", median(lambda: prepare(path))
    yield "`play`, narrated", median(fought)
    yield "`outlook`, 200 battles, one job", median(lambda: final(outlook(Trial(setup), 200)), 1)


INTERFACES = {"api": api, "pages": pages, "commands": commands, "python": python}


def measure(times, parts):
    with TemporaryDirectory() as folder:
        os.environ["FULLSPREAD_HOME"], home = folder, Path(folder)
        done = stock(home, times)
        ready, server = timed(Server, home)
        try:
            time.sleep(3)  # it warms up in the background
            found = {(p, what): ms for p in parts for what, ms in INTERFACES[p](home, server, done)}
        finally:
            server.kill()
    return found | {("commands", "`serve`, to the printed link"): ready}


def main(parts):
    usual, large = measure(1, parts), measure(10, parts)
    print("| Interface | Feature | Usual, ms | Ten times, ms |\n|---|---|---|---|")
    for key, ms in usual.items():
        print(f"| {' | '.join(key)} | {ms:,.0f} | {large[key]:,.0f} |")


if __name__ == "__main__":
    main(sys.argv[1:] or list(INTERFACES))
