import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, Player
from tests.server import Server

FIRST_CONTACT = "First contact: Command Meridian"

NOTE_EFFECTS = """() => {
    window.drawn = new Set();
    new MutationObserver((changes) => changes.forEach((change) =>
        change.addedNodes.forEach((shape) => drawn.add(shape.getAttribute("class")))
    )).observe(document.getElementById("effects"), { childList: true });
}"""


@pytest.fixture
def player(browser, server):
    player = Player(browser, server.link, DESKTOP)
    player.start(FIRST_CONTACT, 1)
    return player


def on_a_phone(browser, server, scenario):
    with server.client() as host:
        url = host.post("/games", json={"scenario": scenario, "seed": "1"}).json()["url"]
    return Player(browser, server.address + url, PHONE).connected()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_first_contact_is_played_to_its_end_in_about_a_dozen_taps_a_turn(browser, server, device):
    player = Player(browser, server.link, device)
    player.start(FIRST_CONTACT, 1)
    page = player.page
    taps_by_turn = {}
    while player.step() != "end":
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        expect(page.locator(".console footer")).to_be_in_viewport(ratio=1)
        turn, before = page.locator(".turn").inner_text(), player.taps
        player.play_step()
        taps_by_turn[turn] = taps_by_turn.get(turn, 0) + player.taps - before

    expect(page.locator(".verdict")).to_have_text("Victory")
    expect(page.locator(".event.end")).to_contain_text("The Federation wins.")
    assert len(taps_by_turn) > 1
    assert max(taps_by_turn.values()) <= 13
    assert player.faults == []


def test_two_ships_are_picked_and_fought_with_animation(browser, server):
    player = Player(browser, server.link, DESKTOP, motion="no-preference")
    player.start("Start the duel", 1, "cadet", blue="excelsior-ii", red="k-22a")
    player.page.evaluate(NOTE_EFFECTS)
    player.play_until("end")

    expect(player.page.locator("h1")).to_have_text("Excelsior Mk II against K-22A")
    assert {"beam", "spark"} <= set(player.page.evaluate("[...drawn]"))
    expect(player.page.locator("#effects *")).to_have_count(0)
    assert player.faults == []


def test_self_destruction_takes_a_deliberate_order_and_is_animated(browser, server):
    player = Player(browser, server.link, DESKTOP, motion="no-preference")
    player.start(FIRST_CONTACT, 1)
    page = player.page
    player.play_until("fire")
    page.get_by_text("Advice and last resorts").click()
    page.get_by_role("combobox", name="Last resort").select_option(label="Self-destruct")
    page.evaluate(NOTE_EFFECTS)
    player.tap("Self-destruct")
    assert "blast" in page.evaluate("[...drawn]")
    expect(page.locator(".verdict")).to_have_text("Defeat")
    expect(page.locator(".event.explosion")).to_contain_text("Meridian destroys itself.")


def test_power_shows_a_running_total_and_keeps_the_keyboards_place(player):
    page = player.page
    player.tap("Clear")
    expect(page.locator(".budget output")).to_contain_text("0 of 44")
    speed = page.get_by_role("slider", name="Speed")
    for _ in range(11):
        speed.press("ArrowRight")
    expect(page.locator(".budget output")).to_have_text("44 of 44")
    expect(speed).to_be_focused()

    player.tap("More: Forward")
    expect(page.locator(".problem")).to_contain_text("Take 1 off")
    expect(page.get_by_role("button", name="Commit power")).to_be_disabled()
    player.settle()
    page.reload()
    expect(page.locator(".budget output")).to_contain_text("1 over")


def test_a_tapped_hex_is_previewed_before_the_ship_goes_there(player):
    page = player.page
    player.play_until("move")
    ship = page.locator(".piece.ours")
    start = ship.get_attribute("data-y")
    player.tap_hex_nearest_the_enemy()
    x, y = re.match(
        r"translate\((\S+) (\S+)\)", page.locator(".ghost").get_attribute("transform")
    ).groups()
    assert ship.get_attribute("data-y") == start != y

    player.confirm()
    assert (ship.get_attribute("data-x"), ship.get_attribute("data-y")) == (x, y)


def test_a_shot_shows_its_odds_and_the_log_then_shows_its_dice(player):
    page = player.page
    player.play_until("fire")
    shot = page.locator(".shot", has_text="Phaser 1").inner_text()
    to_hit, chance = re.search(r"hits on 1.(\d+)\s+(\d+)%", shot).groups()
    assert int(chance) == 10 * int(to_hit)

    page.get_by_role("button", name=re.compile("^Fire")).click()
    event = page.locator(".event.shots.ours")
    event.locator("summary").click()
    expect(event.locator("li", has_text="Phaser 1")).to_contain_text(
        re.compile(f"needs 1.{to_hit}\\).*chart W at range", re.S)
    )
    expect(event.get_by_role("link")).to_have_text("Rule T5: Fire")


def test_the_map_pans_zooms_and_fits(player):
    page = player.page

    def view():
        return [float(figure) for figure in page.locator("#map").get_attribute("viewBox").split()]

    fitted = view()
    page.mouse.move(600, 300)
    page.mouse.down()
    page.mouse.move(700, 300, steps=4)
    page.mouse.up()
    assert view()[0] < fitted[0]
    player.tap("Zoom in")
    assert view()[2] < fitted[2]
    player.tap("Fit all ships in view")
    assert view() == pytest.approx(fitted)


def test_two_fingers_zoom_the_map(browser, server):
    player = Player(browser, server.link, PHONE)
    player.start(FIRST_CONTACT, 1)
    chart = player.page.locator("#map")
    width = float(chart.get_attribute("viewBox").split()[2])
    screen = player.page.context.new_cdp_session(player.page)
    for kind, apart in [("touchStart", 20), ("touchMove", 40), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": 160 + side * apart, "y": 140, "id": side + 1} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert float(chart.get_attribute("viewBox").split()[2]) == pytest.approx(width / 4, rel=0.05)


def test_on_a_phone_names_keep_apart_a_briefing_opens_once_and_an_exit_shows(browser, server):
    player = on_a_phone(browser, server, "line-of-battle")
    page = player.page
    boxes = [name.bounding_box() for name in page.locator("#map .name:visible").all()]
    assert len(boxes) >= 5
    for a, b in combinations(boxes, 2):
        across = min(a["x"] + a["width"], b["x"] + b["width"]) - max(a["x"], b["x"])
        down = min(a["y"] + a["height"], b["y"] + b["height"]) - max(a["y"], b["y"])
        assert min(across, down) < 5  # a line's box is a little more than its letters
    expect(page.locator(".piece.active .name")).to_be_visible()

    expect(page.locator("#orders .briefing p")).to_be_visible()
    player.confirm()
    expect(page.locator("#orders .briefing p")).to_be_hidden()

    name = on_a_phone(browser, server, "long-way-home").page.locator(".exit .name")
    expect(name).to_contain_text("Exit: 88 hexes")
    expect(name).to_be_in_viewport()


def test_tapping_an_enemy_shows_its_firing_arcs(player):
    page = player.page
    expect(page.locator(".arc.hostile")).to_have_count(0)
    box = page.locator(".piece.theirs .halo").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".arc.hostile")).to_have_count(4)
    player.tap("Show its firing arcs")
    expect(page.locator(".arc.hostile")).to_have_count(0)


def test_an_order_given_while_the_server_is_down_applies_once_when_it_returns(player, server):
    page = player.page
    player.play_until("move")
    server.kill()
    page.get_by_role("button", name="Hold station").click()
    expect(page.get_by_role("alert")).to_contain_text("link to the table is down")

    restarted = Server(server.home, server.port)
    try:
        player.settle()
        expect(page.get_by_role("alert")).to_be_hidden()
        assert page.locator("#log").inner_text().count("Meridian holds station") == 1
        shown = page.locator("#orders").text_content().split()
        page.get_by_role("link", name="Fullspread home").click()
        page.get_by_role("link", name="First contact").first.click()
        player.connected()
        assert page.locator("#orders").text_content().split() == shown
    finally:
        restarted.kill()
