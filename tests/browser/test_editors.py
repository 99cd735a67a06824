"""A GM builds scenarios and crews on the page, and runs a campaign."""

import re
import tomllib

from playwright.sync_api import expect

from fullspread.library.setups import prepare, scenarios
from tests.browser.driving import DESKTOP, PHONE, Player

SHEET = """\
Class: Ironside
Superstructure Points: 40
Damage Chart: C
Total Power Units Available: 44
Movement Point Ratio: 4/1
Warp Engines: 2
Power Units Available: 20 each
Stress Charts: G/L
Impulse Power Units: 4
Beam Weapon Type: FH-3
Number: 6, in 3 banks of 2
Firing Arcs: 2f/p, 2f, 2f/s
Missile Weapon Type: None
Shield Point Ratio: 1/2
Maximum Shield Power: 1
"""


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).click()


def follow(player, name):
    player.page.get_by_role("link", name=name).first.click()


def spot(player, column, row):
    """Where a hex is on the screen."""
    player.page.locator("#map[viewBox]").evaluate("map => map.scrollIntoView({block: 'center'})")
    place = [15 * column, 17.32 * (row + column % 2 / 2)]
    script = """(map, [x, y]) => {
        const on = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
        return [on.x, on.y];
    }"""
    return player.page.locator("#map").evaluate(script, place)


def place(player, tool, column, row):
    page = player.page
    page.locator(".tools").get_by_text(tool, exact=True).click()
    (page.touchscreen.tap if player.touch else page.mouse.click)(*spot(player, column, row))


def saved(player, folder):
    press(player, "Save")
    status = player.page.locator(".savebar [role=status]")
    expect(status).to_contain_text("Saved as")
    return folder / status.text_content().removeprefix("Saved as ")


def own_ship(player):
    (ship,) = player.page.evaluate("fetch('state').then(r => r.json())")["knowledge"][
        "ships"
    ].values()
    return ship


def test_a_pasted_ship_fights_a_built_scenario_and_carries_its_damage_on(browser, server):
    gm = Player(browser, server.link, DESKTOP)
    page = gm.page
    follow(gm, "Ships")
    page.get_by_label("Paste a stat block").fill(SHEET)
    press(gm, "Import")
    expect(page.locator("#imported")).to_contain_text("Imported 1 ship")

    page.goto(server.link)
    follow(gm, "Build a scenario")
    follow(gm, "New scenario on the map")
    page.get_by_label("Title").fill("Shakedown")
    page.get_by_label("The ship's name").fill("Old Faithful")
    page.get_by_role("combobox", name="Class").select_option("ironside")
    page.mouse.move(*spot(gm, 20, 24))
    page.mouse.down()
    page.mouse.move(*spot(gm, 20, 9), steps=4)
    page.mouse.up()
    expect(page.locator("#ship").get_by_label("Row")).to_have_value("9")
    page.get_by_label("Ship to edit").select_option(label="Red One")
    page.get_by_role("combobox", name="Class").select_option("loknar-ii")
    place(gm, "Moon", 30, 20)
    gm.open("Rules and length")
    page.get_by_label("Turns before a draw").fill("1")
    expect(page.locator("#report")).to_contain_text("Old Faithful", timeout=30_000)

    # The dice are fixed, so that the ship is sure to come through, and hurt.
    page.route(
        "**/games", lambda it: it.continue_(post_data=it.request.post_data_json | {"seed": "1"})
    )
    press(gm, "Play")
    gm.connected().play_until("end")
    left = own_ship(gm)
    assert 0 < left["superstructure"] < 38

    follow(gm, "Carry a ship on")
    follow(gm, "Carry it on: Old Faithful")
    lost = page.get_by_label("Superstructure lost, of 40")
    expect(lost).to_have_value(str(40 - left["superstructure"]))
    lost.fill(str(39 - left["superstructure"]))
    press(gm, "Save")
    page.locator(".modes").get_by_text("Alone").click()
    page.get_by_role("combobox", name="Battle", exact=True).select_option("bridge-crew")
    press(gm, "Start the battle")
    begun = own_ship(gm.connected())
    expect(page.locator(".piece.ours")).to_contain_text("Old Faithful")
    assert begun["superstructure"] == left["superstructure"] + 1
    assert (begun["engines"], begun["casualties"]) == (left["engines"], left["casualties"])
    assert left["casualties"] > 0
    assert not gm.faults


def test_a_scenario_is_laid_out_by_touch_and_keyboard_and_a_fault_is_marked(browser, server):
    gm = Player(browser, server.link, PHONE)
    page = gm.page
    page.goto(f"{server.address}/scenarios/new")
    page.get_by_role("combobox", name="Forecast").select_option("")
    for tool, *at in [("Planet", 8, 8), ("Asteroid", 3, 20), ("Asteroid", 31, 3), ("Goal", 33, 14)]:
        place(gm, tool, *at)
    place(gm, "Erase", 3, 20)
    place(gm, "Erase", 8, 8)
    press(gm, "Undo")
    page.get_by_label("The side to place for").select_option(label="Red")
    place(gm, "Mine", 11, 25)
    place(gm, "Ship", 30, 26)
    for tool, start, end in [("Asteroid", 4, 12), ("Erase", 9, 13), ("Mine", 4, 6)]:
        page.locator(".tools").get_by_text(tool).click()
        page.mouse.move(*spot(gm, 8, start))
        page.mouse.down()
        page.mouse.move(*spot(gm, 8, end))
        page.mouse.up()
    press(gm, "Undo")  # the whole stroke of mines
    page.locator(".tools").get_by_text("Move").click()
    page.locator("#map").focus()
    for key in ("Enter", "ArrowUp", "ArrowLeft", "Enter", "ArrowUp", "e"):
        page.keyboard.press(key)

    gm.open("Sides, briefings and goals")
    blue = page.get_by_role("group", name="Side", exact=True).first
    blue.get_by_label("North").check()
    blue.get_by_role("button", name="Add a goal").click()
    blue.get_by_label("Ship 3").check()
    page.get_by_label("Crew efficiency").fill("101")
    page.get_by_label("Ship to edit").select_option(label="Blue One")
    press(gm, "Save")
    expect(page.get_by_role("alert")).to_contain_text("sides #2 ships #2 crew_efficiency")
    expect(page.locator("[aria-invalid]:focus")).to_have_value("101")
    page.get_by_label("Crew efficiency").fill("60")

    data = tomllib.loads(saved(gm, server.home / "scenarios").read_text())
    assert data["map"]["planets"] == [{"name": "Planet 1", "at": [8, 8], "radius": 2}]
    assert data["map"]["asteroids"] == [[31, 3], [8, 4], [8, 5]]  # none inside the planet
    ours, theirs = data["sides"]
    assert ours["exits"] == ["N"]
    assert ours["goals"] == [
        {"kind": "reach", "at": [33, 14], "within": 1},
        {"kind": "destroy", "ships": ["ship-3"]},
    ]
    assert theirs["mines"] == [[11, 25]]
    added = theirs["ships"][1]
    assert (added["at"], added["facing"], added["crew_efficiency"]) == ([29, 25], "SW", 60)
    assert [page.locator(f"#pieces .{kind}").count() for kind in ("rocks", "mine")] == [3, 1]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all("422" in fault for fault in gm.faults)


def test_the_page_loses_nothing_of_each_games_fullest_scenario(browser, server):
    gm = Player(browser, server.link, DESKTOP)
    gm.page.route("**/forecasts", lambda it: it.fulfill(status=429, json={"error": "Not now."}))
    by_size = sorted(scenarios().items(), key=lambda item: len(item[1].model_dump_json()))
    for id in {form.game: id for id, form in by_size}.values():
        gm.page.goto(f"{server.address}/scenarios/new?copy={id}")
        gm.page.get_by_label("Ship to edit").select_option(index=1)
        assert prepare([str(saved(gm, server.home / "scenarios"))]) == prepare([id]), id
    assert all("429" in fault for fault in gm.faults)


SCARRED = """\
name = "Wren"
class = "constitution-ii"
damage = { superstructure = 5, engines = [3, 0, 1], out = ["sensors", "weapon-7"] }
characters = [{ name = "Ito", station = "helm", skill = 60, dex=5, luc=5, end=40, wounds=9 }]
fallen = [{ name = "Rao", dex = 50, luc = 50, end = 50 }]
"""


def test_a_crew_is_mended_item_by_item_or_all_at_once_and_its_cards_fit_the_paper(browser, server):
    path = server.home / "crews/wren.toml"
    path.parent.mkdir()
    path.write_text(SCARRED)
    gm = Player(browser, server.link, PHONE)
    page = gm.page
    follow(gm, "Crews")
    follow(gm, "Edit Wren")
    page.get_by_label("Port warp engine").fill("")
    page.get_by_role("group", name="sensors").get_by_label("Out").uncheck()
    press(gm, "Bring back")
    crew = tomllib.loads(saved(gm, path.parent).read_text())
    assert crew["damage"] == {"superstructure": 5, "engines": [0, 0, 1], "out": ["weapon-7"]}
    assert [(who["name"], who.get("wounds")) for who in crew["characters"]] == [
        ("Ito", 9),
        ("Rao", None),
    ]

    press(gm, "Repair everything")
    press(gm, "Heal everyone")
    for number in range(4):
        press(gm, "Add a character")
        page.keyboard.insert_text(f"Lieutenant Commander Montgomery Featherstonehaugh {number}")
    with page.expect_event("dialog") as asked:
        path.write_text(f"# Changed by hand\n{path.read_text()}")
        press(gm, "Cards")
    assert "changed meanwhile" in asked.value.message
    expect(page.locator(".character")).to_have_count(6)
    assert not re.search("damage|wounds|fallen", path.read_text())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
