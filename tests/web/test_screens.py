"""The screens, without a browser."""

import html
import json
import random
import re

import pytest

from fullspread.library.files import DATA
from fullspread.tactical.crew import SKILLS
from fullspread.web.keepsakes import Keepsakes
from tests.sweeps import thorough
from tests.web.kit import as_host, start


def duel(client, **choices):
    return start(client, blue="constitution-ii", red="d-7m", **choices).connect()


def controls(seat, chance):
    """An edit for each control on the page, as the page's script would send it."""
    edits = []
    for tag, attributes, inner in re.findall(
        r"<(button|input|select)\b([^>]*)>(?=(.*?</select>)?)", seat.orders, re.S
    ):
        found = re.search("data-act='(.+?)'", attributes)
        if not found or "disabled" in attributes or "data-commit" in attributes:
            continue
        edit = json.loads(found[1])
        if tag == "select":
            edit["value"] = json.loads(chance.choice(re.findall("value='(.*?)'", inner)))
        elif "range" in attributes:
            edit["value"] = chance.randint(0, int(re.search(r'max="(\d+)"', attributes)[1]))
        elif "checkbox" in attributes:
            edit["value"] = "checked" not in attributes
        if edit["name"] != "surrender" and edit["verb"] != "last-resort":
            edits.append(edit)
    hexes = re.findall('data-hex="(.+?)"', seat.panels["pieces"])
    return edits + [{"verb": "plot", "name": at} for at in hexes[:: max(1, len(hexes) // 5)]]


def fiddle(seat, chance, times):
    for _ in range(times):
        if edits := controls(seat, chance):
            assert seat.touch(**chance.choice(edits)) == ""


@pytest.mark.parametrize(
    ("side", "rules"), [("blue", "house"), ("red", "house"), ("gold", "house"), ("blue", "base")]
)
def test_every_control_that_the_chair_offers_works(client, side, rules):
    chance = random.Random(side)
    settings = {"turn_limit": 5}
    seat = start(client, scenario="melee.toml", side=side, rules=rules, settings=settings).connect()
    for topic in ("sensors", "evasion"):
        seat.say("standing", topic=topic, answer="ask")
    orders = 0
    while seat.decision:
        fiddle(seat, chance, 4)
        if 'class="problem"' in seat.orders or chance.random() < 0.6:
            seat.touch(verb="advice")
        assert seat.touch("ready") == ""
        orders += 1
    assert orders > 10
    assert 'id="result"' in seat.get().text


def assert_as_fresh(client, seats, chance):
    """Panels are kept between orders, so one could go stale."""
    room = client.house.rooms[seats[0].game]
    looks = [{"tab": chance.choice(["crew", "hand"]) if seat.headers else "crew"} for seat in seats]
    for seat, look in zip(seats, looks, strict=True):
        seat.look(**look)
    kept, room.kept, room.shown = room.kept, Keepsakes(), {}
    for seat, look in zip(seats, looks, strict=True):
        seat.frames = []
        seat.look(**look)
        assert seat.frames == []
    room.kept, room.shown = kept, {}


@pytest.mark.parametrize(
    ("seed", "enemy"), [("3", "players"), ("7", "cadet"), *thorough(("1", "officer"), ("2", "gm"))]
)
def test_every_stations_controls_work_and_no_screen_goes_stale(client, seed, enemy):
    chance = random.Random(seed)
    settings = {"turn_limit": 3, "late_refit": True}
    gm = start(
        client, scenario="bridge-crew", mode="table", captain=enemy, seed=seed, settings=settings
    )
    stations = list(SKILLS)
    chance.shuffle(stations)
    crew = [gm.join(f"P{n}", halcyon=stations[n:7:5]) for n in range(5)]
    if enemy == "players":
        crew.append(gm.join("Kor", "red", **{"iron-oath": ["helm", "engineering", "sensors"]}))
    seats = [seat.connect() for seat in [gm, gm.other("s1"), gm.other("s2"), *crew]]
    gm.say("hold", on=False)
    crew[0].say("prefer", typed=True)
    while 'id="result"' not in gm.orders:
        assert_as_fresh(client, seats, chance)
        awaited = [seat for seat in [gm, *crew] if "data-yours" in seat.orders]
        if not awaited:
            break
        seat = chance.choice(awaited)
        if chance.random() < 0.2:
            meddle(client, gm, seat, chance)
        elif not seat.decision:
            assert seat.say("roll") == ""
        else:
            fiddle(seat, chance, 2)
            assert_as_fresh(client, seats, chance)
            if 'class="problem"' in seat.orders:
                assert gm.say("hurry", seat=seat.state()["seat"]["id"]) == ""
            else:
                assert seat.touch("ready") == ""
    assert gm.state()["outcome"]


def meddle(client, gm, seat, chance):
    dial = chance.choice(client.house.rooms[gm.game].table.battle.dials("halcyon"))
    value = max(dial.low, dial.value - 1) or min(dial.high, int(dial.label != "status"))
    act = {"kind": "set", "ship": "halcyon", "dial": dial.id, "value": value, "announce": True}
    assert gm.say("act", act=act) == ""
    ship, stations = next(iter(seat.state()["seat"]["stations"].items()))
    seat.say("propose", ship=ship, station=stations[0], text=f"Plan {chance.random()}")
    seat.say("prefer", name=f"Name {chance.random()}")


def test_the_player_chooses_who_goes_back_into_a_breach(client):
    seat = start(client, scenario="frail.toml").connect()
    while ".rescue." not in seat.decision:
        seat.touch(
            "ready", **({"verb": "preset", "name": "Clear"} if ".power." in seat.decision else {})
        )
    assert "Who goes back for Fir?" in seat.orders
    assert "Only someone who got out of that section" in seat.touch(
        verb="send", name="Fir", value="Ash"
    )
    assert seat.touch("ready", verb="send", name="Fir", value="Elm") == ""
    assert "Elm goes back" in seat.log


def test_a_consorts_damage_can_be_inspected(client):
    seat = start(client, scenario="melee.toml").connect()
    assert seat.panels["ships"].count('class="diagram"') == 1
    seat.look(inspected="wing")
    assert seat.panels["ships"].count('class="diagram"') == 2


def test_an_overspent_allocation_is_explained_and_refused(client):
    seat = duel(client)
    seat.touch(verb="preset", name="Clear")
    seat.touch(verb="speed", value=11)
    seat.touch(verb="shield", index=1, value=16)
    assert "16 of 16 +8 reinforced" in " ".join(seat.orders.split())
    assert "That spends 60 power" in seat.orders
    assert seat.touch("ready").startswith("That spends 60 power")
    assert seat.decision == "0:1.0.power.blue"


def test_as_last_turn_repeats_the_allocation(client):
    seat = duel(client, captain="cadet")
    seat.touch(verb="preset", name="Clear")
    seat.touch(verb="shield", index=4, value=5)
    while not seat.decision.startswith("0:2.0"):
        seat.touch("ready")
    seat.touch(verb="preset", name="As last turn")
    assert "<b>5</b> of" in seat.orders
    assert "10 of 16" in seat.orders


@pytest.mark.parametrize(
    "edit",
    [
        {"verb": "warp"},
        {"verb": "set", "name": "charges", "value": 1},
        {"verb": "set", "name": "charges", "index": 99, "value": 1},
        {"verb": "set", "name": "general", "value": "lots"},
        {"verb": "set", "name": "full_lock", "value": "nobody"},
        {"verb": "medical", "name": "field", "value": 1},
        {"verb": "share", "name": "helm", "value": 1},
        {"verb": "speed", "value": 10**30},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(client, edit):
    seat = duel(client)
    before = seat.get().text
    assert seat.touch(**edit).endswith(".")
    assert seat.get().text == before


def test_a_long_log_is_sent_in_part_until_the_rest_is_asked_for(client):
    gm = start(client, scenario="melee.toml", mode="table")
    gm.send("hold", on=False)
    page = gm.get().text
    assert "Show earlier lines" in page
    assert gm.connect().log.count("<details") > page.count('<details class="event')


def test_names_and_notes_stay_text(client, tmp_path):
    name = "<img src=x onerror='alert(1)'>"
    text = (DATA / "scenarios/bridge-crew.toml").read_text(encoding="utf-8")
    for old in ('"Halcyon"', '"Bridge crew"', '"Orrin IV"', '"Lt Varga"', '"The Federation"'):
        text = text.replace(old, f'"{name}"')
    (tmp_path / "scenarios/odd.toml").write_text(text, encoding="utf-8")
    gm = start(client, scenario="odd.toml", mode="table", settings={"turn_limit": 2})
    crew = [gm.join(name, halcyon=["helm", "communications"]), gm.join(name, halcyon=["command"])]
    seats = [seat.connect() for seat in [gm, gm.other("s2"), *crew]]
    gm.send("hold", on=False)
    gm.send("note", seat="s3", text=name)
    crew[0].send("propose", ship="halcyon", station="helm", text=name)
    crew[0].send("act", act={"kind": "hail", "ship": "halcyon", "text": name})
    while any(seat.carry_on() for seat in crew):
        gm.look("hand")
        for seat in seats:
            seat.look()
    pages = [client.get("/", headers=as_host(client)), client.get(gm.invitation())]
    pages += [seat.get(route) for seat in seats for route in ("", "replay", "report")]
    frames = [seat.get("replay/9").json() for seat in seats]
    frames += [frame for seat in seats for frame in seat.frames]
    # An effect's words go into the page as text.
    markup = str([frame | {"effects": None} for frame in frames])
    for sent in [page.raise_for_status().text for page in pages] + [markup]:
        assert "<img src=x" not in sent
        assert "<img src=x" in html.unescape(sent)


def test_a_broken_scenario_file_is_reported_on_the_home_page(client, tmp_path):
    (tmp_path / "scenarios/broken.toml").write_text("title = 3", encoding="utf-8")
    home = client.get("/", headers=as_host(client)).text
    assert "broken.toml: title" in home
    assert "Melee" in home


def test_the_ships_and_rules_have_pages_for_every_seat(client):
    seat = duel(client)
    assert seat.get("ships").text.count('class="sheet"') == 59
    assert '<h3 id="H8">H8 Hull breach' in seat.get("rules").text
