"""Bringing a ship in, on a phone."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from tests.ships.sheets import MANUAL


def test_a_doubtful_sheet_is_mended_in_the_editor_and_flown(browser, server):
    host = Player(browser, server.link, PHONE)
    page = host.page
    page.get_by_role("link", name="Ships", exact=True).click()
    page.get_by_label("Paste a stat block").fill(
        MANUAL.replace(". 36", ". 38").replace("4, in 2", "6, in 3")
    )
    page.get_by_role("button", name="Import", exact=True).click()

    expect(page.locator("#doubts li")).to_have_count(2)
    expect(page.locator("#doubts")).to_contain_text("total power: the engines give 36")
    expect(page.get_by_label("Total power")).to_have_attribute("aria-invalid", "true")
    banks = page.locator("[data-list=mounts]").first
    expect(banks).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Total power").fill("36")
    expect(page.locator("#strength")).to_contain_text("Combat efficiency 23.8")
    banks.get_by_role("button", name="Add a bank").click()
    banks.get_by_label("Weapons").last.fill("2")
    expect(banks.locator(".arcs")).to_have_count(3)
    expect(page.locator("#strength")).to_contain_text("Combat efficiency 32.4")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Harrier Mk II").click()
    expect(page.locator("#harrier-mk-ii")).to_contain_text("2xf/p 2xf/s 2xf")
    page.get_by_role("link", name="Fly it in a duel").click()
    host.start("Start the duel", 1)
    expect(page.locator(".piece.ours")).to_contain_text("Harrier Mk II")
    assert host.faults == []
