"""Every screen passes axe-core's checks, and none scrolls sideways on a phone.

axe is slow, so a screen that has been judged whole is afterwards judged by the panel that changed.
"""

import shutil
from importlib.resources import files
from itertools import pairwise
from time import sleep

import pytest
from playwright.sync_api import expect

from fullspread.quick.names import CONSOLES
from fullspread.table.store import Store
from fullspread.tactical.crew import SKILLS
from fullspread.web.app import create_app
from tests.browser.auditing import equip, faults
from tests.browser.driving import DESKTOP, PHONE, TELEVISION, Player
from tests.server import Server, seat_a_crew
from tests.ships.sheets import MANUAL, TOML

expect.set_options(timeout=20_000)

# Pages that are judged as they load, by route. `over` is a finished battle, with a `guest`.
PAGES = {
    "/": "/",
    "/quick": "/quick",
    "/rules": "/rules",
    "/rules/{file}": "/rules/club.toml",
    "/crews": "/crews",
    "/crews/new": "/crews/new?copy=kestrel.toml",
    "/crews/{file}/cards": "/crews/wren.toml/cards",
    "/crews/{file}/battle": "/crews/wren.toml/battle",
    "/scenarios": "/scenarios",
    "/campaign/{id}": "/campaign/{over}",
    "/campaign/{id}/{ship}": "/campaign/{over}/meridian",
    "/reference": "/reference?rules=club",
    "/sheets/{id}": "/sheets/d-7m",
    "/join/{key}/": "{invitation}",
    "/play/{key}/report": "{guest}report",
}
# Those that the tests below have to work first.
WORKED = {
    "/forecast",
    "/ships",
    "/ships/new",
    "/scenarios/new",
    "/play/{key}/",
    "/play/{key}/replay",
}
# Those that show the same template as one of those, with no more in it.
TWINS = {
    *("/rules/new", "/ships/{file}", "/crews/{file}"),
    *("/scenarios/{file}", "/scenarios/{name}/cards"),
    *(f"/play/{{key}}/{page}" for page in ("rules", "ships", "reference", "sheets/{id}")),
}
NOT_PAGES = {
    *("/games", "/games/{id}/resume", "/games/{id}/export", "/damage-fields", "/ships/export"),
    *("/forecasts/{id}", "/forecasts/{id}/ladder.csv"),
    *(f"/play/{{key}}/{rest}" for rest in ("state", "gm", "hint", "replay/{step}", "report.md")),
}

# axe cannot judge the colours of what is scrolled out of a panel.
TALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 1400}}
UNSHIELDED = {"navigation": {"shields": [0] * 6, "specific": [0] * 6, "general": 0}}
COARSE = {"device_scale_factor": 0.25}  # the same layout, for less drawing
TICK_THREE = "all => all.forEach((it, n) => it.checked = n < 3)"
CAMPAIGN = {"scenario": "first-contact", "crews": {"meridian": "wren.toml"}}
THE_END = {"kind": "end", "winner": "", "reason": "A truce."}

OWN_FILES = {
    "ships/harrier.toml": TOML,
    "rules/club.toml": 'name = "Club"\n[tactical]\nmine_damage = 12\nH4 = false',
    "crews/kestrel.toml": """
        name = "Kestrel"
        characters = [{ name = "Ito", station = "command", dice = 3, skill = 3 }]
    """,
    "crews/wren.toml": """
        name = "Wren"
        class = "baker-ii"
        damage = { superstructure = 3, out = ["sensors", "weapon-1"] }
        characters = [{ name = "Ito", station = "helm", skill = 60, dex = 5, luc = 5, end = 40 }]
        fallen = [{ name = "Rao", dex = 50, luc = 50, end = 50 }]
        battles = [{ title = "The picket", result = "Won." }]
    """,
    "scenarios/broken.toml": "title = 1",
}


class Tour:
    """A phone and a desktop, and what is wrong with all that they have been shown."""

    def __init__(self, browser, server):
        self.server, self.api = server, server.client()
        blank = f"{server.address}/games?token={server.token}"
        self.phone, self.desk = (
            Player(browser, blank, it | COARSE) for it in (TALL_PHONE, DESKTOP)
        )
        for player in (self.phone, self.desk):
            equip(player.page)
        self.found = {}

    def judge(self, player, screen, part="html"):
        for rule, place, summary in faults(player.page, part):
            self.found.setdefault(f"{rule} at {place}", f"{screen}: {summary}")

    def visit(self, player, path):
        player.page.goto(self.server.address + path)
        return player.page

    def sit(self, player, seat):
        self.visit(player, seat)
        return player.connected()

    def judge_tabs(self, player, screen, *tabs):
        self.judge(player, screen)
        for tab in tabs:
            player.page.locator(f".tabs [data-tab={tab}]").click()
            player.settle()
            self.judge(player, f"{screen}, {tab}", f"#{tab}")

    def start(self, **choices):
        return (
            self.api.post("/games", json={"seed": "1"} | choices).raise_for_status().json()["url"]
        )

    def send(self, seat, do, /, **fields):
        reply = self.api.post(f"{seat}messages?since=99999", json={"do": do, **fields})
        return reply.raise_for_status().json()

    def state(self, seat):
        return self.api.get(f"{seat}state?since=99999").json()

    def viewscreen(self, gm):
        return f"/play/{self.state(gm)['tokens']['s2']}/"

    def play(self, seat, kinds):
        """Accepts what is offered, and stops once at each of `kinds`, which it strikes off."""
        state = self.state(seat)
        while kinds and not state["outcome"]:
            mine = next((it for it in state["decisions"] if it["yours"]), None)
            kind = "rolls" if state["rolls"] else mine and mine["kind"]
            if kind in kinds:
                kinds.remove(kind)
                yield kind
            if state["rolls"]:
                state = self.send(seat, "roll")
            elif mine:
                parts = UNSHIELDED if kind == "power" else {}
                state = self.send(seat, "order", decision=mine["id"], parts=parts, then="ready")
            else:
                sleep(0.02)  # the computer is thinking
                state = self.state(seat)

    def judge_orders(self, player, screen, kind):
        expect(player.page.locator(".console")).to_have_attribute("data-kind", kind)
        self.judge(player, f"{screen} at {kind}", ":is(#orders, #cards, #awaited)")


@pytest.fixture(scope="module")
def premises(launched, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for name, text in OWN_FILES.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)
    for name in ("frail", "melee"):
        shutil.copy(f"tests/fixtures/{name}.toml", home / "scenarios")
    server = Server(home)
    try:
        yield Tour(launched, server)
    finally:
        server.kill()


@pytest.fixture
def tour(premises):
    premises.found = {}
    return premises


def templates(folder):
    found = files("fullspread.web").joinpath("templates", folder).iterdir()
    return {path.name.removesuffix(".html") for path in found}


def test_no_route_is_left_out(tmp_path):
    store = Store(tmp_path)
    paths = create_app(store, "http://fullspread.test").openapi()["paths"]
    store.close()
    routes = {path.replace("/games/{key}", "/play/{key}") for path in paths if "get" in paths[path]}
    assert routes == {*PAGES, *WORKED, *TWINS, *NOT_PAGES}


def test_the_problem_page_passes_until_faults_are_planted_in_it(tour):
    page = tour.visit(tour.phone, "/no-such-page")
    assert faults(page) == []
    page.locator("main").evaluate("""main => main.innerHTML += `
        <details><summary>More</summary><p><input></p></details>
        <p style="color: #234">Faint</p><p style="width: 400px">Wide</p>`""")
    assert {rule for rule, *_ in faults(page)} == {"label", "color-contrast", "sideways"}


def test_the_pages_around_the_table(tour):
    gm, (guest,) = seat_a_crew(tour.api, "1", {"Bo": ["helm"]}, **CAMPAIGN)
    invitation = f"/join/{tour.state(gm)['invitations']['blue']}/"
    tour.send(gm, "act", act=THE_END)
    tour.start(scenario="first-contact")
    over = gm.split("/")[2]
    for route, path in PAGES.items():
        tour.visit(tour.phone, path.format(over=over, guest=guest, invitation=invitation))
        assert "That did not work" not in tour.phone.page.title(), route
        tour.judge(tour.phone, route)
    assert tour.found == {}


def test_an_import_in_doubt_and_the_scenario_editors(tour):
    page = tour.visit(tour.phone, "/ships")
    tour.judge(tour.phone, "the ships")
    page.get_by_label("Paste a stat block").fill(MANUAL.replace(". 36", ". 38"))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#doubts li")).to_have_count(1)
    tour.judge(tour.phone, "a ship in doubt")
    for player, copy in [(tour.phone, "close-look"), (tour.desk, "quick-skirmish")]:
        player.page.route("**/forecasts", lambda it: it.fulfill(status=429, json={"error": "No."}))
        tour.visit(player, f"/scenarios/new?copy={copy}")
        tour.judge(player, f"editing {copy}")
        player.page.unroute("**/forecasts")
    assert tour.found == {}


def test_each_forecast_with_its_results(tour):
    page = tour.visit(tour.phone, "/forecast")
    page.locator("#battle [name=which]").select_option(label="Frail (frail.toml)")
    page.locator("[name=battles]").fill("2")
    for tool in page.locator("[name=tool]").evaluate_all("all => all.map(it => it.value)"):
        page.locator(f".modes label:has([value={tool}])").click()
        if tool == "compare":
            page.locator("#battle [name=which]").select_option('{"scenario":"quick-skirmish"}')
        if tool == "ladder":
            page.locator("[name=rounds]").fill("1")
            page.locator("[name=ships]").evaluate_all(TICK_THREE)
        status = page.locator(".progress p")
        status.evaluate("it => it.textContent = ''")  # so that the last one's is not taken for it
        page.locator("#question > button").click()
        expect(status).to_have_text("Finished.", timeout=60_000)
        own = {"forecast": "html", "compare": "#versus", "balance": "#target", "ladder": "#ladder"}
        tour.judge(tour.phone, tool, f":is({own[tool]}, #answer)")
    assert tour.found == {}


def test_the_chair_at_each_kind_of_order(tour):
    kinds = templates("chair/orders") | {"rolls"}
    for battle in [
        CAMPAIGN,
        {"scenario": "melee.toml", "side": "red"},
        {"scenario": "frail.toml"},
    ]:
        seat = tour.start(**battle)
        for topic in kinds & {"sensors", "evasion", "repair"}:
            tour.send(seat, "standing", topic=topic, answer="ask")
        tour.send(seat, "prefer", typed="rolls" in kinds)
        tour.sit(tour.phone, seat)
        for kind in tour.play(seat, kinds):
            tour.judge_orders(tour.phone, "the chair", kind)
    assert kinds == set()
    tour.judge_tabs(tour.phone, "the chair", "ships", "log", "crew")
    tour.judge(tour.sit(tour.desk, seat), "the chair on a desktop")
    assert tour.found == {}


def tour_the_table(tour, gm, seat, ship, station, *tabs):
    """The GM's screen, the viewscreen, and all that follows the battle."""
    tour.send(gm, "note", seat=tour.state(seat)["seat"]["id"], text="You smell smoke.")
    tour.send(seat, "propose", ship=ship, station=station, text="Skim the moon")
    tour.judge_tabs(tour.sit(tour.desk, gm), "the GM's screen", *tabs)
    tour.send(gm, "act", act=THE_END)
    tour.judge_orders(tour.phone, "a station", "end")
    tour.desk.page.set_viewport_size(TELEVISION["viewport"])
    tour.judge(tour.sit(tour.desk, tour.viewscreen(gm)), "the viewscreen")
    tour.desk.page.set_viewport_size(DESKTOP["viewport"])
    tour.visit(tour.phone, f"{seat}replay").get_by_role("slider").press("End")
    expect(tour.phone.page.locator(".event.end")).to_be_visible()
    tour.judge(tour.phone, "the replay")


def tour_the_stations(tour, gm, seat, ship, stations):
    """One phone is moved from each to the next."""
    me = tour.state(seat)["seat"]["id"]
    tour.sit(tour.phone, seat)
    tour.judge(tour.phone, stations[0])
    for before, station in pairwise(stations):
        tour.send(gm, "assign", ship=ship, station=before)
        tour.send(gm, "assign", ship=ship, station=station, to=me)
        expect(tour.phone.page.locator(f".console.{station}")).to_be_visible()
        tour.judge(tour.phone, station, "#orders")


def test_a_table_on_the_map(tour):
    stations = list(SKILLS)
    gm, (seat,) = seat_a_crew(tour.api, "1", {"Bo": stations[:1]})
    tour.send(gm, "hold", on=True)
    tour_the_stations(tour, gm, seat, "halcyon", stations)
    tour.send(gm, "hold", on=False)
    tour_the_table(tour, gm, seat, "halcyon", stations[-1], "crew", "hand")
    assert tour.found == {}


def test_a_table_in_the_quick_game(tour):
    stations = sorted(CONSOLES, key=lambda console: console == "tactical")
    gm, (seat,) = seat_a_crew(tour.api, "1", {"Bo": stations[:1]}, fight={"enemies": 2})
    tour.send(gm, "hold", on=True)
    tour_the_stations(tour, gm, seat, "ship", stations)
    tour.send(gm, "hold", on=False)
    kinds = {"rolls", "second-thoughts"}
    for kind in tour.play(seat, kinds):
        tour.judge_orders(tour.phone, "a console", kind)
    assert kinds == set()
    tour_the_table(tour, gm, seat, "ship", stations[-1], "hand")
    tour.judge(tour.sit(tour.desk, tour.start(scenario="mercy-run")), "all the consoles at once")
    assert tour.found == {}
