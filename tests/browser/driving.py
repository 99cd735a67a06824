"""A person's hands on the pages."""

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}


class Player:
    def __init__(self, browser, link, device, motion="reduce"):
        self.page = browser.new_context(**device, reduced_motion=motion).new_page()
        self.touch = device.get("has_touch", False)
        self.taps = 0
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(link)

    def connected(self):
        self.page.wait_for_selector("[data-link=up] :is(#map[viewBox], #bridge)")
        self.settle()
        return self

    def join(self, name, *stations, typed=False):
        self.page.get_by_label("Your name").fill(name)
        for station in stations:
            self.page.locator(f"input[value={station}]").check()
        self.page.get_by_label("I roll real dice").set_checked(typed)
        self.page.get_by_role("button", name="Take my seat").click()
        return self.connected()

    def link(self, label):
        """From the GM's screen."""
        return self.page.locator(f'input[aria-label="{label}"]').input_value()

    def start(self, button, seed, captain="", settings=None, mode="Alone", **ships):
        page = self.page
        page.locator(".modes").get_by_text(mode).click()
        for name, ship in ships.items():
            page.select_option(f"[name={name}]", ship)
        page.get_by_text("House rules, rulings and dice").click()
        page.get_by_label("Dice seed").fill(str(seed))
        if captain:
            page.select_option("[name=captain]", captain)
        for name, value in (settings or {}).items():
            page.select_option(f"[data-setting={name}]", value)
        page.get_by_role("button", name=button).click()
        return self.connected()

    def step(self):
        expect(self.page.locator("#awaited")).not_to_contain_text("thinking", timeout=20_000)
        return self.page.locator(".console").get_attribute("data-kind")

    def settle(self):
        expect(self.page.locator("#stage")).not_to_have_attribute(
            "aria-busy", "true", timeout=20_000
        )

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.taps += 1
        self.settle()

    def confirm(self):
        self.page.locator(".console footer :is(.primary, .danger)").last.click()
        self.taps += 1
        self.settle()

    def tap_hex_nearest_the_enemy(self):
        def centre(element):
            box = element.bounding_box()
            return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

        enemy = centre(self.page.locator(".piece.theirs .halo").first)
        hexes = [centre(element) for element in self.page.locator(".reach:not(.strains)").all()]
        spot = min(hexes, key=lambda at: abs(at - enemy))
        touch = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        touch(spot.real, spot.imag)
        self.taps += 1
        self.settle()

    def play_step(self):
        """As a newcomer would: head for the enemy, and accept whatever is offered."""
        if self.step() == "move":
            self.tap_hex_nearest_the_enemy()
        self.confirm()

    def play_until(self, kind):
        while self.step() not in (kind, "end"):
            self.play_step()
        assert self.step() == kind

    def awaited(self):
        self.settle()
        return self.page.locator(".console[data-yours]").count() > 0

    def open(self, summary):
        self.page.locator("summary:visible", has_text=summary).first.click()

    def type_dice(self, *faces):
        """The last face serves for any further dice."""
        for i, field in enumerate(self.page.locator(".wanted input").all()):
            field.fill(str(faces[min(i, len(faces) - 1)]))
        self.tap("Enter the dice")

    def shown(self):
        """Every panel in view, as text."""
        parts = self.page.locator("#status, #awaited, #cards, #orders, #board, #log")
        places = self.page.locator(".piece").evaluate_all("all => all.map(p => p.style.translate)")
        return [text.split() for text in parts.all_text_contents()], places
