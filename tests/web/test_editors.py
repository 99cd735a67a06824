"""The crew and scenario editors' routes, and a campaign through them."""

import html
import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fullspread.library.files import DATA, bundled_ids
from fullspread.library.rewriting import rewritten
from fullspread.library.setups import prepare
from fullspread.web import campaigns, crews, editing, scenarios
from tests.web.kit import as_host, start

WREN = """\
# The Thursday group.
name = "Wren"
class = "Baker-II"  # bought used
characters = [
    { name = "Rao", station = "command", skill = 70, dex = 50, luc = 50, end = 50 },  # Sam's
    { name = "Ito", station = "helm", skill = 60, dex = 50, luc = 50, end = 40 },  # Jo's
]
"""


class Editor:
    """As the page's script has it."""

    def __init__(self, client, url):
        self.client = client
        self.page = client.get(url, headers=as_host(client)).raise_for_status().text
        self.url = re.search('data-save="(.+?)"', self.page)[1]
        self.data, self.origin = (
            json.loads(html.unescape(re.search(f"data-{name}='(.+?)'", self.page)[1]))
            for name in ("value", "origin")
        )

    def post(self, **more):
        sent = self.origin | {"data": self.data} | more
        return self.client.post(self.url, json=sent, headers=as_host(self.client))

    def save(self, **more):
        response = self.post(**more)
        assert response.status_code == 200, response.text
        self.origin = response.json()["origin"]
        return response.json()["file"]

    def refusal(self):
        response = self.post()
        assert response.status_code == 422
        return response.json()["error"]


@pytest.fixture
def wren(tmp_path):
    path = tmp_path / "crews/our wren.toml"
    path.parent.mkdir()
    path.write_text(WREN)
    return path


def test_every_bundled_scenario_is_saved_unchanged(client, tmp_path):
    for id in bundled_ids("scenarios"):
        file = Editor(client, f"/scenarios/new?copy={id}").save()
        assert prepare([str(tmp_path / "scenarios" / file)]) == prepare([id]), id


def test_saving_a_hand_written_scenario_unchanged_leaves_every_byte(client, tmp_path):
    path = tmp_path / "scenarios/melee.toml"
    before = b"# Ours\r\n" + path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(before)
    assert Editor(client, "/scenarios/melee.toml").save() == "melee.toml"
    assert path.read_bytes() == before


def test_an_edit_keeps_the_comments_with_their_lines(client, wren):
    editor = Editor(client, "/crews/our wren.toml")
    del editor.data["characters"][0]
    editor.data["characters"][0]["skill"] = 65
    editor.data["damage"] = {"superstructure": 3}
    editor.save()
    text = wren.read_text()
    assert text.startswith(
        '# The Thursday group.\nname = "Wren"\nclass = "Baker-II"  # bought used'
    )
    assert re.search("Ito.*skill = 65.*# Jo's", text)
    assert "Rao" not in text
    assert tomllib.loads(text) == editor.data


def test_a_comment_above_a_heading_follows_its_own_table():
    old = '[[sides]]\nid = "a"\n[[sides.ships]]\nid = "x"\n\n# The foe\n[[sides]]\nid = "b"\n'
    for ships in ([{"id": "x"}, {"id": "y"}], []):
        text = rewritten(old, {"sides": [{"id": "a", "ships": ships}, {"id": "b"}]})
        assert text.endswith('\n# The foe\n[[sides]]\nid = "b"\n')


KEYS = st.sampled_from(["id", "name", "sides", "ships", "map", "goals", "a b"])
LEAVES = st.booleans() | st.integers(0, 2) | st.text("a\n\"'\\#é", max_size=4)
TABLES = st.recursive(
    st.dictionaries(KEYS, LEAVES),
    lambda tables: st.dictionaries(KEYS, LEAVES | tables | st.lists(tables, max_size=3)),
    max_leaves=6,
)


@settings(max_examples=60, deadline=None)
@given(TABLES, TABLES)
@example(
    {"a": {"b": True}, "c": [True], "d": [{"e": 0}]}, {"a": {"b": 1}, "c": [1], "d": [{"e": False}]}
)
def test_whatever_was_there_a_file_comes_to_say_the_new_data(old, new):
    text = rewritten(f"# Kept\n{rewritten('', old)}", new)
    assert json.dumps(tomllib.loads(text), sort_keys=True) == json.dumps(new, sort_keys=True)
    assert "# Kept" in text


def test_a_file_changed_meanwhile_is_overwritten_only_when_asked(client, wren):
    editor = Editor(client, "/crews/our wren.toml")
    wren.write_text(changed := f"{WREN}crew_efficiency = 80\n")
    editor.data["name"] = "Robin"
    assert editor.post().status_code == 409
    assert wren.read_text() == changed
    editor.save(overwrite=True)
    assert tomllib.loads(wren.read_text()) == editor.data
    editor.save()


def test_the_manuals_crew_plays(client, wren):
    wren.write_text(re.search("```toml\n(.*?)```", Path("docs/editors.md").read_text(), re.S)[1])
    seat = start(client, blue="d-7m", red="d-7a", crews={"blue": wren.name})
    assert seat.state()["knowledge"]["ships"]["blue"]["characters"][0]["end"] == 38


def test_a_copy_never_takes_another_files_name_and_can_be_deleted(client, wren):
    files = [Editor(client, "/crews/new?copy=our wren.toml").save() for _ in range(2)]
    assert files == ["wren-1.toml", "wren-2.toml"]
    client.delete("/crews/wren-1.toml", headers=as_host(client)).raise_for_status()
    assert sorted(path.name for path in wren.parent.iterdir()) == ["our wren.toml", "wren-2.toml"]
    assert wren.read_text() == WREN


def test_a_failed_write_leaves_the_old_file_and_nothing_else(client, wren, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    editors = [Editor(client, f"/crews/{url}our wren.toml") for url in ("", "new?copy=")]
    monkeypatch.setattr("os.fsync", full)
    for editor in editors:
        editor.data["name"] = "Robin"
        assert "No space left" in editor.refusal()
    assert [path.read_text() for path in wren.parent.iterdir()] == [WREN]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"facing": "up"}, "frail.toml: sides #2 ships #1 facing: use one of N, NE"),
        ({"at": [99, 1]}, "Gun at [99, 1] is off the 60 by 60 map"),
        ({"damage": {"superstructure": 99}}, "sides #2 ships #1: damage: superstructure must be"),
        ({"class": "gone"}, "sides #2 ships #1 class: choose one from the list"),
    ],
)
def test_a_fault_names_the_file_and_field_and_saves_nothing(client, tmp_path, change, why):
    editor = Editor(client, "/scenarios/frail.toml")
    editor.data["sides"][1]["ships"][0] |= change
    assert why in editor.refusal()
    kept = (tmp_path / "scenarios/frail.toml").read_text()
    assert kept == Path("tests/fixtures/frail.toml").read_text()


def test_a_page_can_name_a_ship_file_only_if_its_source_does(client, tmp_path, wren):
    shutil.copy(DATA / "ships/d-7a.toml", tmp_path / "odd.toml")
    editor, crew = Editor(client, "/scenarios/frail.toml"), Editor(client, "/crews/our wren.toml")
    editor.data["sides"][1]["ships"][0]["class"] = crew.data["class"] = "../odd.toml"
    draft = {"draft": editor.data, "scenario": "frail.toml"}
    assert "from the list" in editor.refusal()
    assert "from the list" in crew.refusal()
    for url, sent in (("/games", draft), ("/forecasts", {"battle": draft})):
        assert "from the list" in client.post(url, json=sent, headers=as_host(client)).text
    for url in ("/scenarios/new?copy=", "/crews/new?copy=", "/damage-fields?design="):
        assert "list" in client.get(f"{url}../odd.toml", headers=as_host(client)).json()["error"]

    path = tmp_path / "scenarios/frail.toml"
    path.write_text(path.read_text().replace("loknar-ii", "../odd.toml"))
    assert Editor(client, "/scenarios/new?copy=frail.toml").save() == "frail-1.toml"
    assert start(client, **draft).state()["title"] == "Frail"


def test_only_the_host_opens_the_editors_and_campaigns(client):
    gm = start(client, scenario="bridge-crew", mode="table")
    token = gm.join("Bo").url.split("/")[2]
    found = [it for module in (campaigns, crews, editing, scenarios) for it in module.router.routes]
    assert len(found) > 10
    for route in found:
        url = re.sub("{.+?}", gm.game, route.path)
        assert client.request(*route.methods, url, params={"token": token}).status_code == 403
    assert "not over" in client.get(f"/campaign/{gm.game}", headers=as_host(client)).text


def turn_dials(gm, ship, dials):
    for dial, value in dials.items():
        act = {"kind": "set", "ship": ship, "dial": dial, "value": value, "announce": False}
        gm.send("act", act=act)


def drawn_battle(client, dials, **battle):
    gm = start(client, mode="table", captain="gm", settings={"turn_limit": 1}, **battle)
    player = gm.join("Bo")
    turn_dials(gm, "blue", dials)
    gm.send("hold", on=False)
    while gm.carry_on():
        pass
    assert gm.state()["outcome"]
    return gm, player


def test_a_campaign_updates_its_crews_file_once_and_players_see_none_of_it(client, wren):
    duel = {"blue": "d-7m", "red": "d-7a", "crews": {"blue": wren.name}}
    dials = {"Ship/superstructure": 4, "Ito/Ito's END": 25, "Rao/Rao lost": 1}
    gm, player = drawn_battle(client, dials, **duel)
    assert f"/campaign/{gm.game}" in gm.get().text
    seen = player.get().text + player.get("report").text + json.dumps(player.state())
    assert "Replay" in seen
    assert not re.search("/campaign|our wren", seen)
    assert "Rao dead" in client.get(f"/campaign/{gm.game}", headers=as_host(client)).text

    editor = Editor(client, f"/campaign/{gm.game}/blue")
    editor.data["damage"]["superstructure"] -= 2
    assert editor.save() == wren.name
    crew = tomllib.loads(wren.read_text())
    assert [who["name"] for who in crew["fallen"]] == ["Rao"]
    assert crew["battles"][0]["result"] == "Drew in 1 turn. Rao died."
    assert "# Jo's" in wren.read_text()
    assert Editor(client, f"/campaign/{gm.game}/blue").post().status_code == 409

    ship = start(client, **duel).state()["knowledge"]["ships"]["blue"]
    assert (ship["superstructure"], [who["end"] for who in ship["characters"]]) == (6, [25])


def test_a_survivor_keeps_a_class_that_has_since_been_deleted(client, tmp_path):
    (tmp_path / "ships").mkdir()
    sheet = Path(shutil.copy(DATA / "ships/d-7a.toml", tmp_path / "ships/prize.toml"))
    gm, _ = drawn_battle(client, {"Ship/superstructure": 4}, blue="prize", red="d-7m")
    sheet.unlink()
    file = Editor(client, f"/campaign/{gm.game}/blue").save()
    seat = start(client, blue="d-7m", red="v-8-4", crews={"blue": file})
    assert seat.state()["knowledge"]["ships"]["blue"]["superstructure"] == 4
    assert Editor(client, f"/crews/{file}").save() == file


def test_names_stay_text_on_every_page(client):
    name = "<i>'Q' & \"Co\"</i>"
    crew = Editor(client, "/crews/new")
    crew.data |= {"name": name, "characters": [{"name": name, "dex": 1, "luc": 1, "end": 9}]}
    scenario = Editor(client, "/scenarios/new")
    scenario.data["title"] = scenario.data["sides"][0]["name"] = name
    urls = [f"/crews/{crew.save()}{end}" for end in ("", "/cards", "/battle")]
    for url in (*urls, "/crews", "/scenarios", f"/scenarios/{scenario.save()}"):
        page = client.get(url, headers=as_host(client)).text
        assert "<i>'Q" not in page
        assert name in html.unescape(page), url
    assert Editor(client, urls[0]).data == crew.data


def test_cards_give_the_engines_own_figures(client, wren):
    def cards(url):
        page = client.get(f"{url}/cards", headers=as_host(client)).text
        return " ".join(html.unescape(re.sub("<.+?>", " ", page)).split())

    wren.write_text(
        WREN.replace("dex = 50, luc = 50, end = 40", "dex = 0, luc = 9, end = 40, wounds = 7")
    )
    assert "Skill 60 DEX 0 LUC 9 END 40 END now 33" in cards("/crews/our wren.toml")
    assert "your chance of death is 100%" in cards("/crews/our wren.toml")
    quick = Editor(client, "/crews/new?game=quick")
    pilot = {"name": "Ito", "station": "helm", "dice": 1, "skill": 3}
    quick.data |= {"name": "Kestrel", "characters": [pilot]}
    assert "Dice 1 Skill +3 To make 7 50% To make 10 17%" in cards(f"/crews/{quick.save()}")
    assert "12 character cards" in cards("/scenarios/bridge-crew")
