"""Hints, in a real browser."""

import pytest
from playwright.sync_api import expect

from fullspread.builds import current_build
from tests.browser.driving import PHONE, Player

pytestmark = pytest.mark.skipif(not current_build(), reason="the admiral is too slow uncompiled")


def test_a_hint_gives_its_reason_plots_its_move_and_goes_with_its_order(browser, server):
    player = Player(browser, server.link, PHONE).start("Start the duel", 1, "admiral")
    hint = player.page.locator("#hint")
    player.tap("Hint")
    expect(hint).to_contain_text("power to weapons", timeout=60_000)
    player.confirm()
    expect(hint).to_be_hidden()

    player.play_until("move")
    player.tap("Hint")
    expect(hint).to_contain_text("range", timeout=60_000)
    primary = player.page.locator("footer .primary")
    expect(primary).to_have_text("Hold station")
    player.tap("Use it")
    expect(hint).to_be_hidden()
    expect(primary).to_have_text("Confirm move")
    assert player.faults == []
