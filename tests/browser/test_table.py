"""A whole table, in real browsers."""

import re
from time import monotonic

import pytest
from playwright.sync_api import expect

from fullspread.library.setups import build_scenario, prepare
from tests.browser.driving import DESKTOP, PHONE, TELEVISION, Player
from tests.server import Server

expect.set_options(timeout=20_000)

HOST_A_CREW = "Bridge crew: Host a crew for Halcyon"
FIVE = {
    "Ann": ["command"],
    "Bo": ["helm"],
    "Cy": ["tactical"],
    "Di": ["engineering", "communications"],
    "Ed": ["navigation", "sensors"],
}


def face_for(ship, shield, part):
    design = build_scenario(prepare(["bridge-crew"])).ships[ship].design
    return 1 + [location.part for location in design.damage_chart[shield - 1]].index(part)


@pytest.fixture
def gm(browser, server):
    return Player(browser, server.link, DESKTOP).start(HOST_A_CREW, 3, mode="Host a table")


def seat(browser, gm, name, *stations, typed=False):
    phone = Player(browser, gm.link("Invitation to The Federation"), PHONE)
    return phone.join(name, *stations, typed=typed)


def play_until(crew, done, dice=(3,)):
    """Whoever is awaited accepts what is offered. Command has the last word."""
    deadline = monotonic() + 120
    while not done():
        assert monotonic() < deadline, crew[0].shown()
        for phone in reversed(crew):
            if phone.awaited() and not done():
                page = phone.page
                assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
                expect(page.locator(".console footer")).to_be_in_viewport(ratio=1)
                if page.locator(".wanted input").count():
                    phone.type_dice(*dice)
                    break
                if phone.step() == "move":
                    phone.tap("Suggest")
                phone.confirm()
                break


def says(player, text):
    return lambda: text in player.page.locator("#log").text_content()


def test_a_gm_a_viewscreen_and_five_phones_finish_bridge_crew_with_a_breach_and_a_rescue(
    browser, gm
):
    tv = Player(browser, gm.link("Viewscreen: The Federation"), TELEVISION).connected()
    expect(tv.page.locator(".lobby .code")).to_be_visible()
    crew = [
        seat(browser, gm, name, *held, typed=name in ("Bo", "Cy")) for name, held in FIVE.items()
    ]
    ann, bo, cy, di, ed = crew
    gm.tap("Begin")
    bo.type_dice(1)
    cy.type_dice(1)

    # Engineering moves a share, and Tactical sees it at once.
    expect(cy.page.locator(".budget")).to_contain_text("15 of your 15")
    di.tap("More: Tactical")
    expect(cy.page.locator(".budget")).to_contain_text("16 of your 16")

    # A bomb on the bridge, by the GM's hand and the GM's own die.
    gm.page.get_by_label("Real dice for bookkeeping").check()
    gm.tap("GM's hand")
    gm.open("Deal damage")
    gm.page.get_by_label("Points", exact=True).fill("20")
    gm.tap("Strike Halcyon")
    gm.tap("Orders")
    gm.type_dice(face_for(0, 2, "bridge"))
    gm.tap("Table")
    gm.page.get_by_label("Real dice for bookkeeping").uncheck()
    play_until(crew, lambda: bo.page.locator(".console.alarm").count())

    for screen in (bo, di, tv):
        expect(screen.page.locator(".card.alarm")).to_contain_text("Halcyon's bridge is breached!")
    others = [ann, cy, di, ed]
    for faces in ([100], [9], [100], [7]):  # Varga fails twice, and is left with END 4
        play_until(others, bo.awaited)
        bo.type_dice(*faces)
    play_until(others, lambda: cy.step() == "rescue")
    expect(bo.page.locator(".card.alarm")).to_contain_text(
        "Lt Varga lies unconscious in the breach."
    )
    cy.page.get_by_role("button", name="Lt Cdr Shral (you)").first.click()
    cy.confirm()
    play_until(crew, says(bo, "pulls Lt Varga clear"))
    for screen in (bo, tv):
        expect(screen.page.locator(".card.alarm")).to_contain_text(
            "Lt Cdr Shral goes back and pulls Lt Varga clear."
        )

    play_until(crew, lambda: ann.step() == "end")
    for screen in (gm, tv, *crew):
        expect(screen.page.locator(".verdict")).to_have_count(1)
    assert "sensors read" not in ann.page.locator("#log").text_content()

    ed.page.get_by_role("link", name="Replay").click()
    ed.page.wait_for_selector("#map[viewBox]")
    for _ in range(2):
        ed.tap("Step on")
    ed.page.get_by_role("slider").press("End")
    expect(ed.page.locator(".event.end")).to_be_visible()
    ed.page.get_by_role("link", name="Report").click()
    expect(ed.page.locator(".report")).to_contain_text("pulls Lt Varga clear")
    assert [screen.faults for screen in (gm, tv, *crew)] == [[]] * 7


def test_the_gm_resolves_a_turn_of_miniatures_with_typed_dice(browser, server):
    gm = Player(browser, server.link, DESKTOP)
    gm.start("Bridge crew: Run it with miniatures", 3, mode="Miniatures")
    page = gm.page
    gm.tap("Table")
    page.get_by_label("For the ships that you run").check()
    page.get_by_label("Real dice for bookkeeping").check()
    page.get_by_label("Evasive manoeuvres").select_option(label="Never")
    gm.tap("Orders")
    play_until([gm], lambda: gm.step() == "fire")

    box = page.locator('[data-ship="iron-oath"] .halo').bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 80, steps=4)
    page.mouse.up()
    expect(page.locator(".event.placed")).to_contain_text(
        re.compile(r"Iron Oath now stands at \(30, 2[1-9]\)")
    )

    page.get_by_label("Range to Iron Oath").fill("18")
    page.get_by_label("Range to Iron Oath").press("Tab")
    page.get_by_label("Shield struck on Iron Oath").select_option(label="5 aft")
    expect(page.locator(".console h2")).to_contain_text("range 18")
    gm.confirm()
    gm.tap("Hold fire")
    gm.type_dice(1)
    play_until([gm], says(gm, "Turn 2"), dice=[face_for(1, 5, "impulse")])

    log = page.locator("#log").text_content()
    assert re.search(r"Halcyon fires .* at Iron Oath, range 18: [1-9] hits", log)
    assert "Location, through shield 5 (d10, typed in)" in " ".join(log.split())
    assert "strike Iron Oath's impulse engine" in log
    assert " moves " not in log
    assert gm.faults == []


def test_the_gm_sends_a_note_rules_on_an_idea_changes_a_figure_and_rewinds(browser, gm):
    bo = seat(browser, gm, "Bo", "helm")
    gm.tap("Begin")
    gm.open("Bo")
    gm.page.get_by_label("Note for Bo").fill("You smell <smoke>.")
    bo.confirm()  # what the GM is typing outlasts the news
    gm.page.get_by_label("Note for Bo").press("Enter")
    expect(bo.page.locator("#notes")).to_contain_text("You smell <smoke>.")
    bo.tap("Put away")

    bo.open("Improvise")
    bo.page.get_by_label("What do you try?").fill("Skim the moon")
    bo.tap("Ask the GM")
    gm.page.get_by_label("Modifier", exact=True).fill("20")
    gm.page.get_by_label("If it works").select_option(label="to-hit modifier (0)")
    gm.tap("Call for the roll")
    expect(bo.page.locator("#caption")).to_contain_text("Skim the moon\u201d It works.")
    assert "to-hit modifier goes from 0 to 1" in bo.page.locator("#log").text_content()

    gm.tap("GM's hand")
    gm.page.get_by_label("Superstructure", exact=True).fill("11")
    gm.page.keyboard.press("Enter")
    bo.tap("Ships")
    expect(bo.page.locator("#ships .gauge").first).to_contain_text("11/20")
    gm.open("Halcyon puts")
    gm.tap("Rewind to before this")
    expect(bo.page.locator("#ships .gauge").first).to_contain_text("20/20")
    expect(bo.page.locator("#awaited")).to_contain_text("paused")
    gm.tap("Play on")
    gm.tap("Hurry Bo")
    expect(bo.page.locator("#log")).to_contain_text("The computer acts for Bo.")

    gm.open("Add a ship")
    gm.page.locator("#new-ship").get_by_label("Name").fill("Relief")
    gm.tap("Bring it in")
    expect(bo.page.locator(".piece.ours")).to_have_count(2)
    gm.open("End the battle")
    gm.tap("End it")
    expect(bo.page.locator(".verdict")).to_have_text("A draw")
    assert gm.faults == bo.faults == []


def test_after_a_restart_in_mid_turn_every_screen_equals_a_fresh_load(browser, server, gm):
    tv = Player(browser, gm.link("Viewscreen: The Federation"), TELEVISION).connected()
    crew = [seat(browser, gm, "Bo", "helm"), seat(browser, gm, "Cy", "tactical")]
    gm.tap("Begin")
    play_until(crew, lambda: crew[0].step() == "move")
    server.kill()
    screens = [gm, tv, *crew]
    for screen in screens:
        expect(screen.page.get_by_role("alert")).to_contain_text("link to the table is down")
    crew[0].page.get_by_role("button", name="Hold station").click()
    expect(crew[0].page.locator("#stage")).to_have_class(re.compile("pending"))

    restarted = Server(server.home, server.port)
    try:
        for screen in screens:
            expect(screen.page.locator("#log")).to_contain_text("Halcyon holds station")
            expect(screen.page.get_by_role("alert")).to_be_hidden()
        crew[0].step()
        for screen in screens:
            screen.settle()
            live = screen.shown()
            screen.page.reload()
            assert screen.connected().shown() == live
    finally:
        restarted.kill()


def test_a_link_that_has_gone_silent_is_noticed_and_made_again(browser, gm):
    phone = seat(browser, gm, "Bo", "helm")
    page, links = phone.page, []

    def first_goes_deaf(link):
        links.append(link)
        if len(links) > 1:
            link.connect_to_server()

    page.clock.install()
    page.route_web_socket("**/live", first_goes_deaf)
    page.reload()
    page.wait_for_selector("#map[viewBox]")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    while not page.get_by_role("alert").is_visible():
        page.clock.run_for(100)
    expect(page.get_by_role("alert")).to_contain_text("link to the table is down")
    page.clock.resume()
    gm.tap("Begin")
    expect(page.locator("[data-yours]")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_page_says_why_when_websockets_are_blocked_or_the_seat_is_revoked(browser, gm):
    blocked, revoked = seat(browser, gm, "Bo", "helm"), seat(browser, gm, "Cy", "tactical")
    blocked.page.route_web_socket("**/live", lambda link: link.close())
    blocked.page.reload()
    expect(blocked.page.get_by_role("alert")).to_contain_text("blocks WebSockets")
    expect(blocked.page.locator(".briefing").first).to_be_visible()

    gm.open("Cy")
    gm.tap("Revoke its link")
    expect(revoked.page.get_by_role("alert")).to_contain_text("Ask the GM for a new one")


def test_rival_crews_codes_both_fit_on_the_public_viewscreen(browser, gm):
    gm.tap("Open The Klingon Empire to players")
    tv = Player(browser, gm.link("Viewscreen: Public"), TELEVISION).connected()
    expect(tv.page.locator(".lobby .code")).to_have_count(2)
    for code in tv.page.locator(".lobby .code").all():
        expect(code).to_be_in_viewport(ratio=1)


def test_a_game_is_exported_and_imported_from_the_home_page(browser, server, gm, tmp_path):
    seat(browser, gm, "Bo", "helm")
    page = gm.page
    page.get_by_role("link", name="Fullspread home").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export Bridge crew").click()
    (tmp_path / "cut.json").write_bytes(download.value.path().read_bytes()[:500])
    page.get_by_label("Import a saved game").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.get_by_label("Import a saved game").set_input_files(download.value.path())
    expect(page.locator("#crew .player")).to_contain_text("Bo")
