"""The server's answers, without a browser."""

import html
import json
import random
import re
import shutil

import pytest
from fastapi.testclient import TestClient

from fullspread.library.files import DATA
from fullspread.library.setups import prepare
from fullspread.table.store import Store
from fullspread.table.table import PERSON
from fullspread.web.app import create_app


@pytest.fixture
def client(tmp_path):
    (tmp_path / "scenarios").mkdir()
    for name in ("melee", "frail"):
        shutil.copy(f"tests/fixtures/{name}.toml", tmp_path / "scenarios")
    with TestClient(create_app(Store(tmp_path), "key")) as client:
        client.get("/?token=key")
        yield client


class Game:
    def __init__(self, client, url=None, **choices):
        self.client = client
        self.url = url or client.post("/games", json={"seed": "1"} | choices).json()["url"]
        self.decision = ""
        self.act()

    def act(self, **edit):
        response = self.client.post(self.url, json={"decision": self.decision} | edit)
        assert response.status_code == 200, response.text
        self.reply = response.json()
        self.orders = self.reply["panels"]["orders"]
        self.decision = "".join(re.findall(r'data-decision="(.+?)"', self.orders))
        return self.reply["error"]

    def commit(self, **edit):
        return self.act(key=self.decision, **edit)


def duel(client, **choices):
    return Game(client, blue="constitution-ii", red="d-7m", **choices)


def controls(game, chance):
    """An edit for each control on the page, as the page's script would send it."""
    edits = []
    for tag, attributes, inner in re.findall(
        r"<(button|input|select)\b([^>]*)>(?=(.*?</select>)?)", game.orders, re.S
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
    hexes = re.findall('data-hex="(.+?)"', game.reply["panels"]["pieces"])
    return edits + [{"verb": "plot", "name": at} for at in hexes[:: max(1, len(hexes) // 5)]]


@pytest.mark.parametrize(
    ("side", "rules"), [("blue", "house"), ("red", "house"), ("gold", "house"), ("blue", "base")]
)
def test_every_control_that_the_chair_offers_works(client, side, rules):
    chance = random.Random(side)
    settings = {"turn_limit": 5}
    game = Game(client, scenario="melee.toml", side=side, rules=rules, settings=settings)
    for topic in ("sensors", "evasion"):
        game.act(verb="standing", name=topic, value="ask")
    orders = 0
    while game.decision:
        for _ in range(4):
            assert game.act(**chance.choice(controls(game, chance))) == ""
        if 'class="problem"' in game.orders or chance.random() < 0.6:
            game.act(verb="advice")
        assert game.commit() == ""
        orders += 1
    assert orders > 10
    assert 'id="result"' in client.get(game.url).text


def test_the_player_chooses_who_goes_back_into_a_breach(client):
    game = Game(client, scenario="frail.toml")
    while ".rescue." not in game.decision:
        game.commit(**({"verb": "preset", "name": "Clear"} if ".power." in game.decision else {}))
    assert "Who goes back for Fir?" in game.orders
    game.act(verb="send", name="Fir", value="Ash")
    assert "Only someone who got out of that section" in game.orders
    assert game.commit(verb="send", name="Fir", value="Elm") == ""
    assert "Elm goes back" in game.reply["log"]


def test_a_consorts_damage_can_be_inspected(client):
    game = Game(client, scenario="melee.toml")
    assert game.reply["panels"]["ships"].count('class="diagram"') == 1
    game.act(inspected="wing")
    assert game.reply["panels"]["ships"].count('class="diagram"') == 2


def test_an_overspent_allocation_is_explained_and_refused(client):
    game = duel(client)
    game.act(verb="preset", name="Clear")
    game.act(verb="speed", value=11)
    game.act(verb="shield", index=1, value=16)
    assert "16 of 16 +8 reinforced" in " ".join(game.orders.split())
    assert "That spends 60 power" in game.orders
    assert game.commit().startswith("That spends 60 power")
    assert game.decision == "1.0.power.blue"


def test_as_last_turn_repeats_the_allocation(client):
    game = duel(client, captain="cadet")
    game.act(verb="preset", name="Clear")
    game.act(verb="shield", index=4, value=5)
    while not game.decision.startswith("2.0"):
        game.commit()
    game.act(verb="preset", name="As last turn")
    assert "<b>5</b> of" in game.orders
    assert "10 of 16" in game.orders


@pytest.mark.parametrize(
    "edit",
    [
        {"verb": "warp"},
        {"verb": "set", "name": "charges", "value": 1},
        {"verb": "set", "name": "charges", "index": 99, "value": 1},
        {"verb": "set", "name": "general", "value": "lots"},
        {"verb": "speed", "value": 10**30},
        {"verb": "standing", "name": "power", "value": "pass"},
        {"verb": "advice", "decision": "9.9.fire.red"},
        {"key": "k", "decision": "1.0.power.red"},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(client, edit):
    game = duel(client)
    before = client.get(game.url).text
    assert game.act(**edit).endswith(".")
    assert client.get(game.url).text == before


def test_an_enemys_secrets_change_nothing_that_the_chair_is_sent(client):
    def seen(red_parts):
        club = client.app.state.club
        setup = prepare(["constitution-ii", "d-7m"], None, {"turn_limit": 1})
        quiet = dict.fromkeys(["sensors", "evasion", "move", "fire", "dodge", "repair"], "pass")
        standing = {"red": quiet, "blue": {"sensors": "pass"}}
        id = club.start(setup, {"blue": PERSON, "red": PERSON}, standing, "2")
        with club.sit(id) as table:
            table.submit("red", "1.0.power.red", red_parts, "red's")
        game, sent = Game(client, f"/games/{id}"), []
        game.act(verb="preset", name="Clear")
        game.act(verb="speed", value=6)
        for weapon in range(6):
            game.act(verb="set", name="charges", index=weapon, value=3)
        while game.decision:
            sent += [game.reply, client.get(game.url).text]
            if ".move." in game.decision:
                game.act(verb="step", name="slip-port")
                game.act(verb="step", name="slip-starboard")
            game.commit(verb="hold" if game.decision.startswith(("1.1.fire", "1.2.fire")) else "")
        assert " damage." in sent[-1] + game.reply["log"]
        assert "full lock" not in sent[-1]
        return [*sent, game.reply["log"]]

    shielded = {"navigation": {"shields": [6, 6, 6, 0, 0, 0], "general": 4}}
    armed = {"tactical": {"charges": [7, 7, 7, 7, 1, 1]}}
    assert seen(shielded) == seen(armed)
    assert seen(shielded) != seen({"helm": {"movement": 3}})  # speed is no secret


def test_names_stay_text(client, tmp_path):
    name = "<img src=x onerror='alert(1)'>"
    text = (DATA / "scenarios/bridge-crew.toml").read_text(encoding="utf-8")
    for old in ('"Halcyon"', '"Bridge crew"', '"Orrin IV"', '"Lt Varga"', '"The Federation"'):
        text = text.replace(old, f'"{name}"')
    (tmp_path / "scenarios/odd.toml").write_text(text, encoding="utf-8")
    game = Game(client, scenario="odd.toml")
    while game.decision:
        assert "<img src=x" not in client.get(game.url).text
        game.commit(verb="advice")
    for page in (client.get("/").text, client.get(game.url).text):
        assert "<img src=x" not in page
        assert name in html.unescape(page)


def test_a_broken_scenario_file_is_reported_on_the_home_page(client, tmp_path):
    (tmp_path / "scenarios/broken.toml").write_text("title = 3", encoding="utf-8")
    home = client.get("/").text
    assert "broken.toml: title" in home
    assert "Melee" in home


def test_nothing_is_served_without_the_key(client):
    game = duel(client)
    client.cookies.clear()
    for method, url in [("GET", "/"), ("GET", game.url), ("POST", game.url), ("DELETE", game.url)]:
        assert client.request(method, f"{url}?token=guess").status_code == 403
    assert client.get(f"{game.url}?token=key").status_code == 200


def test_another_site_cannot_give_orders(client):
    response = client.post(duel(client).url, json={}, headers={"Origin": "http://elsewhere.test"})
    assert response.status_code == 403


@pytest.mark.parametrize(
    ("choices", "status", "cause"),
    [
        ({"blue": "tests/fixtures/melee.toml", "red": "d-7m"}, 422, "from the lists"),
        ({"scenario": "tests/fixtures/melee.toml"}, 422, "from the lists"),
        ({"scenario": "first-contact", "side": "green"}, 422, "blue, red"),
        ({"scenario": "first-contact", "captain": "ensign"}, 422, "captain"),
        ({"scenario": "first-contact", "settings": {"turn_limit": "0"}}, 422, "1 to 200"),
        ({"scenario": "x" * 70_000}, 413, "65,536 bytes"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(client, choices, status, cause):
    response = client.post("/games", json=choices)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_games_are_listed_fought_again_and_deleted(client):
    game = duel(client)
    game.commit(verb="set", name="surrender", value=True)
    assert "Defeat" in game.orders
    again = client.post(f"{game.url}/again").json()["url"]
    client.delete(game.url)
    home = client.get("/").text
    assert again in home
    assert game.url not in home
    assert client.get(game.url).status_code == 404


def test_the_ships_and_rules_have_pages(client):
    assert client.get("/ships").text.count('class="sheet"') == 59
    assert '<h3 id="H8">H8 Hull breach' in client.get("/rules").text
