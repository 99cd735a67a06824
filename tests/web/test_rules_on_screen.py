"""Each choice that the rules give is on the screen, in the captain's chair and at its station."""

import json
import re

import pytest

from fullspread.library.files import DATA
from fullspread.tactical.crew import SKILLS
from tests.web.kit import start


class Bridge:
    """The first ship of a scenario. It touches only controls that a screen offers."""

    def __init__(self, client, crewed, scenario="bridge-crew", **choices):
        self.gm = start(client, scenario=scenario, mode="table", captain="gm", **choices)
        self.gm.state()
        self.table = client.house.rooms[self.gm.game].table
        self.id = next(iter(self.table.battle.knowledge("blue").ships))
        groups = [[station] for station in SKILLS] if crewed else [list(SKILLS)]
        self.crew = [self.gm.join(held[0], **{self.id: held}) for held in groups]
        self.seats = {s: seat for seat, held in zip(self.crew, groups, strict=True) for s in held}
        self.gm.send("hold", on=False)

    @property
    def ship(self):
        return self.table.battle.knowledge("blue").ships[self.id]

    def rule(self, kind, **terms):
        self.gm.send("act", act={"kind": kind, **terms})

    def set(self, dial, value):
        self.rule("set", ship=self.id, dial=dial, value=value, announce=False)

    def decision(self):
        return next((d for d in self.table.attended() if d.ship == self.id), None)

    def until(self, kind):
        """Everyone else gives the order that does nothing, and the crew takes what is offered."""
        for _ in range(200):
            ours = self.decision()
            if ours and ours.kind == kind:
                return
            if ours:
                self.give()
            elif theirs := self.table.attended():
                self.enemy(**self.table.battle.default(theirs[0]).to_parts())
            else:
                assert any(seat.carry_on() for seat in self.crew)
        raise AssertionError(f"no {kind} order was asked for")

    def enemy(self, **parts):
        self.gm.order("commit", **parts)

    def give(self):
        ticket = self.table.ticket(self.decision().id)
        self.seats["command"].send("touch", decision=ticket, then="commit")

    def screen(self, station):
        seat = self.seats[station]
        if seat.socket is None:
            seat.connect()
        seat.look("orders")
        return seat.orders

    def use(self, station, verb, name="", value="", index=None):
        offered = [
            json.loads(found)
            for found in re.findall(r"(?<!disabled )data-act='(.+?)'", self.screen(station))
        ]
        assert (verb, name, index) in [(e["verb"], e["name"], e["index"]) for e in offered]
        assert self.seats[station].touch(verb=verb, name=name, value=value, index=index) == ""

    def log(self):
        self.screen("command")
        return self.seats["command"].log


@pytest.fixture(params=[False, True], ids=["chair", "stations"])
def crewed(request):
    return request.param


def test_reinforcement_a_fused_spread_and_the_field_are_bought_and_part_of_a_beam_is_fired(
    client, crewed
):
    bridge = Bridge(client, crewed, settings={"late_refit": True, "least_beam_power": 2})
    bridge.rule("place", ship="iron-oath", column=30, row=35)
    bridge.until("power")
    bridge.use("helm", "speed", value=0)
    for index, charge in enumerate([5, 0, 0, 0, 0, 0, 3, 0]):
        bridge.use("tactical", "set", "charges", charge, index)
    bridge.use("tactical", "set", "proximity", True, 6)
    assert "is hot" in bridge.screen("tactical")
    for shield in range(6):
        bridge.use("navigation", "shield", value=10 * (shield == 4), index=shield)
    bridge.use("navigation", "set", "general", 1)
    bridge.use("engineering", "set", "field", 4)
    if crewed:
        bridge.use("engineering", "share", "helm", 0)
        bridge.use("engineering", "share", "navigation", 12)
    bridge.give()
    bridge.until("fire")
    ship = bridge.ship
    assert (ship.general, ship.specific[4], ship.shields[4], ship.field) == (1, 2, 16, 4)

    # The stepper passes over what the least power forbids.
    bridge.use("tactical", "charge", value=1, index=0)
    bridge.use("tactical", "charge", value=1, index=0)
    bridge.give()
    bridge.until("fire")
    assert [weapon.charge for weapon in bridge.ship.weapons] == [3, *[0] * 7]
    volley = re.search("Halcyon fires 3 torpedoes and 1 phaser.*?</details>", bridge.log(), re.S)
    assert re.findall('rules#(.+?)"', volley[0]) == ["T5", "H2", "H5", "H4"]


def test_a_ship_evades_turns_hard_swings_and_fires_blind(client, crewed):
    bridge = Bridge(client, crewed)
    bridge.rule("place", ship="iron-oath", column=30, row=38)
    bridge.set("Systems/sensors marks", 5)
    bridge.until("evasion")
    bridge.use("helm", "set", "on", True)
    bridge.give()
    bridge.until("move")
    bridge.use("helm", "step", "hard-port")
    bridge.give()
    bridge.until("fire")
    bridge.use("tactical", "set", "turn", 1)
    assert "fire blind" in bridge.screen("tactical")
    bridge.give()
    bridge.until("evasion")
    log = bridge.log()
    for told in ("begins evasive", "emergency heading change", "swings to starboard", "blind at"):
        assert told in log
    assert "rules#H7" in log


def test_command_chooses_who_rolls_to_evade_missiles(client, crewed):
    bridge = Bridge(client, crewed)
    bridge.seats["helm"].send("standing", topic="evasion", answer="pass")
    bridge.rule("place", ship="iron-oath", column=30, row=38)
    bridge.until("power")
    bridge.enemy(tactical={"charges": [0, 0, 0, 0, 1, 0]}, helm={"movement": 0})
    bridge.until("fire")
    bridge.enemy(tactical={"shots": [{"weapon": 4, "target": "halcyon", "charge": 1}]})
    bridge.use("tactical", "charge", value=False, index=0)
    bridge.until("dodge")
    bridge.use("command", "set", "roller", "command")
    bridge.use("helm", "set", "turn", -1)
    bridge.give()
    dodge = re.search("twists away.*?</details>", bridge.log(), re.S)[0]
    assert "Captain Okonkwo" in dodge and "rules#H12" in dodge


def test_helm_is_warned_of_asteroids_and_the_log_tells_of_the_strike(client, crewed):
    bridge = Bridge(client, crewed, "the-sieve", settings={"asteroid_percent": 100})
    bridge.rule("place", ship=bridge.id, column=27, row=1)
    bridge.until("move")
    assert "asteroid hex" not in bridge.screen("helm")
    bridge.use("helm", "step", "ahead")
    assert "1 asteroid hex: a 100% chance" in bridge.screen("helm")
    bridge.give()
    bridge.until("power")
    assert re.search("An asteroid strikes Aspirin.*?rules#T10", bridge.log(), re.S)


@pytest.mark.parametrize("grazes", [True, False])
def test_tactical_is_told_when_its_missiles_may_only_graze(client, crewed, grazes):
    bridge = Bridge(client, crewed, settings={"torpedo_grazes": grazes})
    bridge.gm.send("standing", topic="evasion", answer="ask")
    bridge.rule("place", ship="iron-oath", column=30, row=32)
    bridge.until("power")
    bridge.enemy(helm={"movement": 12}, tactical={"charges": [0] * 6})
    for index, charge in enumerate([0, 0, 0, 0, 0, 0, 1, 0]):
        bridge.use("tactical", "set", "charges", charge, index)
    bridge.use("helm", "speed", value=3)
    if crewed:
        bridge.use("engineering", "share", "tactical", 1)
        bridge.use("engineering", "share", "helm", 3)
    bridge.until("evasion")
    bridge.enemy(helm={"on": True})
    bridge.until("fire")
    assert "The target is evading" in bridge.screen("tactical")
    assert ("may only graze" in bridge.screen("tactical")) == grazes


def test_a_ship_with_no_shot_can_destroy_itself_and_sensors_can_ask(client, crewed):
    bridge = Bridge(client, crewed, rules="base")
    bridge.rule("place", ship="iron-oath", column=30, row=12)
    bridge.seats["tactical"].send("standing", topic="fire", answer="always")
    bridge.seats["sensors"].send("standing", topic="sensors", answer="ask")
    bridge.until("power")
    assert "rules#T3" in bridge.screen("helm") and "rules#H1" not in bridge.screen("helm")
    bridge.until("sensors")
    bridge.use("sensors", "set", "lock", "iron-oath")
    bridge.use("sensors", "set", "question", "shield")
    bridge.use("sensors", "set", "subject", 5)
    bridge.until("fire")
    bridge.use("command", "last-resort", value="self-destruct")
    bridge.give()
    while not bridge.table.battle.outcome():
        assert bridge.gm.carry_on()
    assert "lock on Iron Oath" in bridge.log() and "Halcyon destroys itself" in bridge.log()


def test_command_can_self_destruct_with_no_enemy_in_range(client):
    bridge = Bridge(client, crewed=True)
    bridge.rule("place", ship=bridge.id, column=0, row=0)
    bridge.seats["command"].send("standing", topic="word", answer="always")
    bridge.until("fire")
    assert bridge.decision().routine and list(bridge.table.parties(bridge.decision())) == [
        "command"
    ]
    bridge.use("command", "last-resort", value="self-destruct")
    bridge.give()
    while not bridge.table.battle.outcome():
        assert bridge.gm.carry_on()
    assert "Halcyon destroys itself" in bridge.log()


def test_a_tapped_target_takes_every_bank_and_one_that_cannot_bear_may_be_given_another(client):
    bridge = Bridge(client, False, "melee.toml")
    for ship, column, row in (("talon", 14, 17), ("shade", 14, 25)):
        bridge.rule("place", ship=ship, column=column, row=row)
    bridge.until("power")
    bridge.use("engineering", "preset", "Clear")
    astern = next(w for w in bridge.ship.weapons if w.bears(12) and not w.bears(0))
    for index in (0, astern.index):
        bridge.use("tactical", "set", "charges", 1, index)
    bridge.until("fire")
    bridge.use("tactical", "target", value="talon")
    assert "Talon: no shot" in bridge.screen("tactical")
    bridge.use("tactical", "target", value="shade", index=astern.bank)
    assert re.findall("<h3>At (.+?)<", bridge.screen("tactical")) == ["Talon", "Shade"]


def test_where_shields_are_dear_the_slider_buys_reinforcement_first(client, tmp_path):
    sheet = (DATA / "ships/constitution-ii.toml").read_text(encoding="utf-8")
    (tmp_path / "ships").mkdir()
    (tmp_path / "ships/dear.toml").write_text(sheet.replace('"1/2"', '"2/1"'), encoding="utf-8")
    seat = start(client, blue="dear", red="d-7m").connect()
    seat.touch(verb="preset", name="Clear")
    seat.touch(verb="shield", index=0, value=12)
    assert "2 of 16 +8 reinforced" in " ".join(seat.orders.split())


def test_the_bright_button_holds_fire_when_the_computer_would_until_a_shot_is_chosen(client):
    bridge = Bridge(client, False, "first-contact")
    bridge.until("fire")

    def bright():
        return re.search('class="primary even".*?>([A-Za-z ]+)', bridge.screen("tactical"))[1]

    assert "would wait" in bridge.screen("tactical") and bright() == "Hold fire"
    bridge.use("tactical", "charge", value=False, index=0)
    assert bright() == "Fire"
