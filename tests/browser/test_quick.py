"""The quick game, in real browsers."""

import re
from time import monotonic

import pytest
from playwright.sync_api import expect

from fullspread.quick.names import MAIN_CONSOLES
from tests.browser.driving import DESKTOP, PHONE, TELEVISION, Player

expect.set_options(timeout=20_000)

WATCH_THE_TRAY = """() => {
  const tray = document.getElementById("tray");
  const moving = () => [...tray.children].filter((die) => die.getAnimations().length);
  window.tumbled = [];
  new MutationObserver(() => window.tumbled.push(...moving().map((die) => die.className)))
    .observe(tray, { childList: true });
}"""


def red_alert(browser, server, *choices, seed="3"):
    gm = Player(browser, server.link, DESKTOP)
    gm.page.get_by_role("link", name="Quick fight").click()
    return launch(gm, *choices, seed=seed)


def launch(gm, *choices, seed="3"):
    for choice in choices:
        gm.page.locator(".modes").get_by_text(choice, exact=True).click()
    gm.open("The enemy, rulings and dice")
    gm.page.get_by_label("Dice seed").fill(seed)
    gm.page.get_by_role("button", name="Red alert").click()
    return gm.connected()


def seat(browser, gm, console, **more):
    phone = Player(browser, gm.link("Invitation to The crew"), PHONE, **more)
    return phone.join(console.capitalize(), console)


def press(player, selector):
    player.page.locator(selector).first.click()
    player.taps += 1
    player.settle()


def let_stand_until(player, done):
    deadline = monotonic() + 60
    while not done():
        assert monotonic() < deadline, player.shown()
        if player.step() == "second-thoughts" and player.awaited():
            player.tap("Let it stand")


def round_of(player):
    return player.page.locator(".turn").text_content()


def test_five_phones_finish_a_fight_at_three_taps_a_round(browser, server):
    gm = red_alert(browser, server, "On phones")
    tv = Player(browser, gm.link("Viewscreen: The crew"), TELEVISION).connected()
    crew = [seat(browser, gm, console) for console in MAIN_CONSOLES]
    gm.tap("Begin")
    deadline, taps, kinds = monotonic() + 200, {}, set()
    while not tv.page.locator(".verdict").count():
        assert monotonic() < deadline, crew[0].shown()
        for phone in crew:
            if not phone.awaited():
                continue
            kind, now, before = phone.step(), round_of(phone), phone.taps
            assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            if kind == "actions":
                expect(phone.page.locator(".action.chosen")).to_contain_text(re.compile("%|reroll"))
                press(phone, ".action.chosen > button")
            elif kind == "rolls":
                phone.confirm()
            else:
                expect(phone.page.locator(".cast .drama").first).to_be_visible()
                saving = phone.page.get_by_role("button", name="Save it for the attack").count()
                press(phone, ".stand-answer" if saving else ".answers button:not(.reroll-answer)")
            taps[phone, now] = taps.get((phone, now), 0) + phone.taps - before
            kinds.add(kind)
    assert kinds == {"actions", "rolls", "second-thoughts"}
    assert max(taps.values()) <= 3
    assert len(taps) >= 15

    for phone in crew:
        expect(phone.page.locator(".verdict")).to_have_text(re.compile("Victory|Defeat"))
    enemy = tv.page.locator(".far .readings").text_content()
    assert re.search("down|failing", enemy)
    assert not re.search(r"\d", enemy)
    expect(gm.page.locator("#spotlight li")).to_have_count(5)
    crew[0].page.get_by_role("link", name="Replay").click()
    crew[0].page.locator("#scrub").fill("14")
    expect(crew[0].page.locator("#log")).to_contain_text("Round 2")
    assert not [fault for player in (gm, tv, *crew) for fault in player.faults]


def test_the_gm_alone_finishes_a_fight_with_a_saved_crew_and_typed_dice(browser, server):
    gm = Player(browser, server.link, DESKTOP)
    page = gm.page
    page.get_by_role("link", name="Quick fight").click()
    page.get_by_role("link", name="Make your own crew").click()
    page.get_by_label("The ship's name").fill("Kestrel")
    page.get_by_role("button", name="Add a character").click()
    page.get_by_label("Name", exact=True).fill("Lt Ito")
    page.get_by_label("Station").select_option("helm")
    page.get_by_label("Dice", exact=True).fill("4")
    page.get_by_role("button", name="Next battle").click()
    page.get_by_role("link", name="build a quick fight").click()
    expect(page.get_by_label("Crew", exact=True)).to_have_value("kestrel-1.toml")
    page.locator(".modes").get_by_text("On this screen").click()
    page.locator(".spares").get_by_label("Medical").check()
    launch(gm, "Two", "Weak", "Opposed")

    # An idea, the GM's terms for it, and an enemy's attack decided in advance.
    gm.open("Improvise")
    page.locator("#improvise select").select_option(label="Sensors")
    page.get_by_label("What do you try?").fill("Ignite the nebula")
    gm.tap("Ask the GM")
    page.get_by_label("If it works").select_option(label="Damage to Scourge")
    page.get_by_label("By how much").fill("25")
    gm.tap("Call for the roll")
    press(gm, "#sensors-improvise > button")
    gm.tap("GM's hand")
    gm.open("Decide its next rolls")
    page.locator("#hand").get_by_label("Tactical total").fill("30")
    page.keyboard.press("Enter")
    gm.tap("Orders")

    gm.confirm()
    page.keyboard.type("634\n")  # the first die has the focus, and each digit moves on
    expect(page.locator("#log")).to_contain_text("Command rolls 13 for Coordinate")
    gm.open("Other dice: type a total")
    page.get_by_label("Total of dice and skill").fill("12")
    gm.tap("Enter the total")
    expect(page.locator("#log")).to_contain_text("Medical rolls 12 for Steady an officer")
    deadline = monotonic() + 200
    while (kind := gm.step()) != "end":
        assert monotonic() < deadline, gm.shown()
        if kind == "rolls":
            gm.type_dice(6, 2, 3)
        elif kind == "actions":
            gm.confirm()
        else:
            press(gm, ".answers button")
    log = page.locator("#log")
    for told in ("Ignite the nebula\u201d It works.", "Talon's Tactical rolls 30", "Lt Ito rolls"):
        expect(log).to_contain_text(told)
    expect(page.locator(".verdict")).to_have_text("The crew wins")
    assert not gm.faults


def test_the_gms_hand_and_commands_choices_work_from_their_screens(browser, server):
    gm = red_alert(browser, server, "On phones")
    command, helm = (seat(browser, gm, console) for console in ("command", "helm"))
    gm.tap("Begin")
    gm.tap("GM's hand")
    hand = gm.page.locator("#hand")

    def dial(label, value):
        hand.get_by_label(label, exact=True).fill(str(value))
        gm.page.keyboard.press("Enter")
        gm.settle()

    dial("Fore shield", 20)
    expect(helm.page.locator(".far")).to_contain_text("failing")
    gm.open("Add a ship")
    hand.get_by_label("Name", exact=True).fill("Shrike")
    gm.tap("Bring it in")
    expect(helm.page.get_by_role("group", name="Helm's target")).to_contain_text("Shrike")
    hand.locator("[data-inspect]").select_option("ship")
    expect(hand.locator("#dials-ship")).to_be_visible()
    gm.open("Set its next difficulties")
    dial("Helm difficulty", 12)
    expect(helm.page.locator("#helm-attack-run")).to_contain_text("Needs 12")

    # Command takes over and gives back, and then holds a reroll and uses it.
    command.tap("Take over: helm")
    expect(helm.page.locator("#orders")).to_contain_text("Command has taken over")
    press(command, "#command-reroll > button")
    helm.tap("Shrike")
    press(helm, "#helm-attack-run > button")
    let_stand_until(command, lambda: helm.step() == "rolls")
    helm.tap("Roll")
    expect(command.page.locator(".cast")).to_contain_text("Needs 12")
    press(command, ".reroll-answer")
    expect(helm.page.locator("#log")).to_contain_text("Command rerolls for Helm")
    let_stand_until(command, lambda: command.step() == "actions")

    command.open("Hurry or surrender")
    command.tap("Surrender Meridian")
    expect(helm.page.locator(".verdict")).to_have_text("Defeat")
    gm.tap("Rewind to Round 2")
    gm.tap("Play on")
    expect(helm.page.locator("#helm-dodge")).to_be_visible()
    assert not gm.faults + command.faults + helm.faults


@pytest.fixture
def engineer(browser, server):
    gm = red_alert(browser, server, "On phones")
    phone = seat(browser, gm, "engineering", motion="no-preference")
    gm.tap("Begin")
    expect(phone.page.locator(".bays .point")).to_have_count(6)
    return phone


def test_engineering_moves_points_by_tapping_and_by_dragging_and_the_dice_tumble(engineer):
    page = engineer.page

    def bay(name):
        return page.locator(f'[data-bay="{name}"]')

    def middle(name):
        box = bay(name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    bay("weapons").tap()
    bay("sensors").tap()
    expect(bay("sensors").locator(".point")).to_have_count(2)

    finger = page.context.new_cdp_session(page)
    for phase, points in [
        ("Start", ["sensors"]),
        ("Move", ["reserve"]),
        ("Move", ["manoeuvring"]),
        ("End", []),
    ]:
        touch = {"type": f"touch{phase}", "touchPoints": [middle(name) for name in points]}
        finger.send("Input.dispatchTouchEvent", touch)
    expect(bay("manoeuvring").locator(".point")).to_have_count(2)

    bay("life support").tap()
    bay("weapons").tap()
    expect(page.locator("#alert")).to_contain_text("only in an emergency")
    page.locator("#alert").tap()

    press(engineer, "#engineering-extra-power > button")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    page.evaluate(WATCH_THE_TRAY)
    engineer.tap("Roll")
    expect(page.locator(".cast .d6")).to_have_count(3)
    assert page.evaluate("window.tumbled")[:3] == ["d6 drama", "d6", "d6"]
    engineer.tap("Ships")
    expect(page.locator("#ships")).to_contain_text("Manoeuvring 2")
    assert not engineer.faults
