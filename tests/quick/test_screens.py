"""The quick game's pages, without a browser."""

import copy
import html
import json
import random
import re

import pytest

from fullspread.quick.names import BAYS, CONSOLES
from tests.sweeps import thorough
from tests.web.kit import as_host, start
from tests.web.test_screens import assert_as_fresh
from tests.web.test_wild_messages import mangled


def buttons(seat):
    """The message of each button that gives an order, but for the last resorts."""
    tags = re.findall(r"<button\b[^>]*data-send='(.+?)'", seat.orders)
    found = [json.loads(html.unescape(tag)) for tag in tags]
    return [m for m in found if m["do"] in ("order", "roll") and m.get("then") != "commit"]


def move_power(seat, chance):
    power = dict(seat.state()["decisions"][0]["draft"]["engineering"]["power"])
    power[chance.choice([bay for bay in BAYS if power[bay]])] -= 1
    power[chance.choice(BAYS)] += 1
    refusal = seat.say("order", decision=seat.decision, parts={"engineering": {"power": power}})
    assert refusal in ("", "Life Support can be drained only in an emergency.")


@pytest.mark.parametrize(
    ("seed", "fight", "enemy", "players"),
    [
        *thorough(("1", {"damage": "fast"}, "officer", 9)),
        ("2", {"enemies": 3, "attacks": "opposed"}, "gm", 4),
        ("3", {"enemies": 2, "rating": "weak", "damage": "fast"}, "random", 2),
    ],
)
def test_every_button_works_and_no_screen_goes_stale(client, seed, fight, enemy, players):
    chance = random.Random(seed)
    settings = {"round_limit": 5}
    gm = start(client, fight=fight, mode="table", captain=enemy, seed=seed, settings=settings)
    crew = [gm.join(f"P{n}", "crew", ship=list(CONSOLES[n::players])) for n in range(players)]
    seats = [seat.connect() for seat in [gm, gm.other("s1"), gm.other("s2"), *crew]]
    gm.say("hold", on=False)
    while not gm.state()["outcome"]:
        if chance.random() < 0.25:
            assert_as_fresh(client, seats, chance)
        seat = chance.choice([gm, *crew])
        seat.look()
        if "data-yours" not in seat.orders:
            continue
        if 'class="bays"' in seat.orders and chance.random() < 0.3:
            move_power(seat, chance)
        message = chance.choice(buttons(seat) or [{"do": "roll"}])
        if "Engage" in seat.orders and chance.random() < 0.3:
            message = buttons(seat)[-1]
        assert seat.say(**message) == "", message
    for seat in (gm, crew[0], seats[1]):
        steps = int(re.search(r'id="scrub" min="0" max="(\d+)"', seat.get("replay").text)[1])
        assert all(seat.get(f"replay/{step}").is_success for step in range(0, steps + 1, 7))
        assert "Round 1" in seat.get("report").text


def twin(client, seed):
    """Two players and both viewscreens, against an enemy that the GM flies."""
    fight = {"enemies": 2, "attacks": "opposed" if seed % 2 else "plain", "damage": "fast"}
    gm = start(client, fight=fight, mode="table", captain="gm", seed=str(seed))
    crew = [
        gm.join("Ann", "crew", ship=["command", "helm", "communications"]),
        gm.join("Bo", "crew", ship=["tactical", "sensors", "security"]),
    ]
    watchers = [*crew, gm.other("s1"), gm.other("s2")]
    for seat in watchers:
        seat.connect()
    gm.send("standing", topic="second-thoughts", answer="delegate")
    gm.send("hold", on=False)
    return gm, crew, watchers


def seen(gm, watchers, routes=("", "state")):
    """Every byte that they are sent, but for the game's own links."""
    shown = []
    for seat in watchers:
        seat.look()
        shown += [*(seat.get(route).text for route in routes), json.dumps(seat.frames)]
        seat.frames = []
    text = "\n".join(shown)
    return re.sub(rf"{gm.game}\.[\w-]+|<svg[^>]*code.*?</svg>", "", text)


def enemy_picks(gm):
    parts = {"command": {"action": "coordinate", "option": "tactical"}}
    while decisions := gm.state()["decisions"]:
        gm.send("order", decision=decisions[0]["id"], parts=parts, then="ready")


def round_of(gm, crew, watchers):
    shown = [seen(gm, watchers)]
    enemy_picks(gm)
    now = gm.state()["knowledge"]["round"]
    while gm.state()["knowledge"]["round"] == now and any(seat.carry_on() for seat in crew):
        shown.append(seen(gm, watchers, ["state"]))
    return shown


def enemy_totals(gm, since):
    """The first of each enemy console's own rolls. Free rolls are left to the dice."""
    rolls = [e for e in gm.state()["log"][since:] if e["kind"] == "roll"]
    return {
        (event["facts"]["ship"], event["facts"]["console"]): event["throws"][0]["total"]
        for event in rolls
        if event["facts"]["ship"] != "ship" and event["throws"][0]["label"] != "Free roll"
    }


def set_dial(gm, ship, dial, value):
    gm.send("act", act={"kind": "set", "ship": ship, "dial": dial, "value": value})


def compare(client, seed, fudge=0):
    """In one game the enemy rolls. In its twin, the GM decides each total to be the same."""
    rolled, decided = twin(client, seed), twin(client, seed)
    gm, count = decided[0], 0
    while not rolled[0].state()["outcome"]:
        since = rolled[0].state()["log_length"]
        first = round_of(*rolled)
        for (ship, console), total in enemy_totals(rolled[0], since).items():
            set_dial(gm, ship, f"Decide its next rolls/{console} total", max(1, total + fudge))
            count += 1
        assert round_of(*decided) == first, "the players could tell"
    afterwards = ["", "replay", "replay/3", "replay/9", "report", "report.md"]
    assert seen(gm, decided[2], afterwards) == seen(rolled[0], rolled[2], afterwards)
    assert sum("You decided it" in event["text"] for event in gm.state()["log"]) == count > 10


@pytest.mark.parametrize("seed", [2, *thorough(5)])
def test_players_get_the_same_bytes_whether_an_enemy_rolled_or_the_gm_decided(client, seed):
    compare(client, seed)


def test_that_comparison_notices_a_result_that_does_differ(client):
    with pytest.raises(AssertionError, match="the players could tell"):
        compare(client, 2, fudge=6)


def test_an_enemys_figures_reach_the_players_only_as_words(client):
    first, second = twin(client, 1), twin(client, 1)
    for gm, strength in ((first[0], 21), (second[0], 24)):
        set_dial(gm, "enemy-1", "Systems/full fore shield", 100)
        set_dial(gm, "enemy-1", "Ship/fore shield", strength)
    for dial, value in [
        ("Helm/helm skill", 9),
        ("Tactical/tactical dice", 7),
        ("Systems/torpedo salvos", 0),
    ]:
        set_dial(second[0], "enemy-1", dial, value)
    for gm, _, _ in (first, second):
        gm.send("act", act={"kind": "end", "winner": "", "reason": "A truce."})
    routes = ["", "state", "replay", "replay/1", "replay/2", "report"]
    shown = [seen(gm, watchers, routes) for gm, _, watchers in (first, second)]
    assert "failing" in shown[0]
    assert shown[0] == shown[1]
    assert first[0].get("report").text != second[0].get("report").text


def test_the_spotlight_puts_first_whoever_has_had_least_to_do(client):
    gm = start(client, fight={}, mode="table", seed="4")
    ann, bo = gm.join("Ann", "crew", ship=["helm"]), gm.join("Bo", "crew", ship=["sensors"])
    di = gm.join("Di", "crew", ship=["engineering"])
    gm.send("hold", on=False)
    power = dict.fromkeys(BAYS, 1) | {"sensors": 0, "reserve": 2}
    di.order(engineering={"action": "extra-power", "power": power})
    while gm.state()["knowledge"]["round"] == 1:
        assert any(seat.carry_on() for seat in (ann, bo, di))
    listed = re.search(r'id="spotlight".*?</ol>', gm.get().text, re.S)[0]
    assert re.findall("<b>(.+?)</b>", listed)[0] == "Bo"
    assert "spotlight" not in ann.get().text


def test_a_saved_crew_is_offered_and_played_and_its_names_stay_text(client):
    name = "<i>{who}</i> & 'Co'"
    officer = {"name": name, "station": "medical", "dice": 5, "skill": 4}
    crew = {"data": {"name": "<b>Kestrel</b>", "characters": [officer]}}
    files = [client.post("/crews", json=crew, headers=as_host(client)).json()["file"] for _ in "12"]
    assert len(set(files)) == 2
    assert client.post("/crews", json=crew).status_code == 403
    assert files[1] in client.get("/quick", headers=as_host(client)).text
    seat = start(client, fight={"crew": files[0], "enemy_name": "<u>{ship}"})
    pages = [seat.get().text]
    while seat.carry_on():
        pages.append(seat.get().text)
    pages += [seat.get("report").text, seat.get("replay/4").text]
    assert f"{name} rolls" in " ".join(event["text"] for event in seat.state()["log"])
    assert not re.search("<i>{|<b>Kestrel|<u>", "".join(pages))


@pytest.mark.parametrize(
    ("new", "why"),
    [
        ({"fight": {"crew": "../games.sqlite"}}, "in the list of your crews"),
        ({"fight": {"enemies": 4}}, "enemies"),
        ({"fight": {"enemy_name": "Meridian"}}, "own ship is named"),
        ({"fight": {}, "mode": "miniatures"}, "no map"),
        ({"fight": {}, "settings": {"H4": "off"}}, "tactical game only"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(client, new, why):
    response = client.post("/games", json=new, headers=as_host(client))
    assert response.status_code == 422
    assert why in response.json()["error"]


def test_a_broken_crew_file_is_named_on_the_page(client, tmp_path):
    (tmp_path / "crews").mkdir()
    (tmp_path / "crews/ours.toml").write_text('name = "A"\ndice = 0\n')
    assert "ours.toml: dice:" in client.get("/quick", headers=as_host(client)).text


WILD = [
    {"do": "propose", "ship": "ship", "station": "helm", "text": "Ram them"},
    {"do": "rule", "seat": "s3", "terms": {"effect": "repair", "subject": "hull", "amount": 5}},
    {"do": "rule", "seat": "s3", "terms": {"effect": "damage", "target": "enemy-1", "amount": 5}},
    {"do": "amend", "change": {"ship": {"name": "New", "side": "crew", "hull": 5}}},
    {"do": "amend", "change": {"settings": {"opposed_attacks": True, "collapse_under": 0}}},
    {"do": "amend", "change": {"settings": {"opposed_attacks": False, "fast_damage": True}}},
    {"do": "assign", "ship": "ship", "station": "security", "to": "s3"},
    {"do": "assign", "ship": "ship", "station": "security"},
    {"do": "touch", "decision": "0:1.picking.0.ship", "edit": {"verb": "advice"}},
    {"do": "rewind", "entry": 9},
]


@pytest.mark.parametrize("seed", [0, *thorough(1, 2)])
def test_no_message_or_dial_causes_a_fault(client, seed):
    chance = random.Random(seed)
    gm = start(client, fight={"enemies": 2}, mode="table", captain="gm", seed=str(seed))
    crew = [
        gm.join("Bo", "crew", ship=["helm", "sensors", "medical"]),
        gm.join("Di", "crew", ship=["command", "engineering", "transporters"]),
    ]
    seats, taken = [seat.connect() for seat in (gm, *crew)], 0
    for _ in range(40):
        if gm.send("hold", on=False)["outcome"]:
            break
        for seat in seats:
            battle = client.house.rooms[gm.game].table.battle
            ship = chance.choice(battle.berths()).id
            dial = chance.choice(battle.dials(ship))
            value = chance.choice([dial.low, dial.high, (dial.low + dial.value) // 2])
            act = {"kind": "set", "ship": ship, "dial": dial.id, "value": value}
            wild = copy.deepcopy(chance.choice(WILD))
            sent = [(gm, {"do": "act", "act": act})]
            sent += [(seat, mangled(wild, chance) if chance.random() < 0.3 else wild)]
            for decision in seat.state()["decisions"][:1] * 2:
                parts = mangled(copy.deepcopy(decision["draft"]), chance)
                sent.insert(0, (seat, {"do": "order", "decision": decision["id"], "parts": parts}))
            for sender, message in sent:
                url = f"{sender.url}messages"
                response = client.post(url, json=message, headers=sender.headers)
                assert response.status_code in (200, 422), message
                taken += response.status_code == 200
            seat.look(chance.choice(["crew", "hand"]))
            gm.post("hurry", seat=seat.state()["seat"]["id"])
    assert taken > 5
    assert gm.get("report").is_success
