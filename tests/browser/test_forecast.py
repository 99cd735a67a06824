"""The forecast page."""

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, Player


def finished(page):
    expect(page.get_by_role("status")).to_have_text("Finished.", timeout=60_000)
    return page.locator("#report")


def test_a_gm_forecasts_compares_and_rates_from_a_phone_and_then_from_here(browser, server):
    gm = Player(browser, server.link, PHONE)
    page = gm.page
    page.select_option("[name=rules]", "base")
    page.get_by_role("button", name="Forecast it: Bridge crew").click()
    page.get_by_role("img", name="%").wait_for()
    page.get_by_role("spinbutton", name="Battles").fill("100000")
    page.get_by_role("spinbutton", name="Seed").fill("77")
    page.get_by_role("button", name="Run").click()
    page.get_by_text("seed 77)").wait_for()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("status")).to_contain_text("figures so far")
    expect(page.locator(".risks")).to_contain_text("Captain Okonkwo")
    expect(page.locator("#battle [name=rules]")).to_have_value("base")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("spinbutton", name="Battles").fill("4")
    page.locator(".modes").get_by_text("Compare").click()
    second = page.get_by_role("group", name="The second version")
    second.get_by_text("Ships, crews and posts").click()
    second.get_by_label("Captain Okonkwo's post").select_option("emergency-bridge")
    page.get_by_role("button", name="Run").click()
    expect(finished(page).locator(".finding").first.locator("p")).to_have_text(
        ["Captain Okonkwo's post: bridge to emergency bridge."]
    )

    page.locator(".modes").get_by_text("Ladder").click()
    page.locator("#ladder").get_by_text("Ships", exact=True).click()
    for faction in ("Federation", "Klingon", "Romulan", "Gorn"):
        page.get_by_role("checkbox", name=faction).click()
    page.get_by_role("spinbutton", name="Rounds").fill("1")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#report")).to_contain_text("A ladder of 2 ships")
    with page.expect_download() as download:
        finished(page).get_by_role("link", name="Download as CSV").click()
    assert ",Wanderer,Orion," in download.value.path().read_text("utf-8")

    with server.client() as client:
        table = client.post("/games", json={"fight": {}, "mode": "screen"}).json()["url"]
    page.set_viewport_size(DESKTOP["viewport"])
    page.goto(server.address + table)
    gm.connected().tap("GM's hand")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Forecast from here").click()
    expect(opened.value.locator("#report")).to_contain_text("from where it stood", timeout=60_000)
    assert gm.faults == []
